//! The Smiley Arcade library.
