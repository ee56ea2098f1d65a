//! What is refused before the compiler starts, and the ordinary code that is not.
