//! Plain values. Nothing here knows about SDL or about any other layer.

pub mod color;
pub mod direction;
pub mod input;
pub mod key;
pub mod language;
pub mod limits;
pub mod long_text;
pub mod message;
pub mod number;
pub mod random;
pub mod rect;
pub mod saved;
pub mod saved_list;
pub mod text;
pub mod vec2;
pub mod words;
