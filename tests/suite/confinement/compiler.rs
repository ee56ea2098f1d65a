//! The caps on the compiler, and what it can see.
