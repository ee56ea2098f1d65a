//! Changes places in a source, and leaves every other line at its number.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub place: Range<usize>,
    /// It must be one line.
    pub text: String,
}

impl Edit {
    pub fn replace(place: Range<usize>, text: &str) -> Edit {
        Edit {
            place,
            text: text.to_owned(),
        }
    }

    pub fn insert(at: usize, text: &str) -> Edit {
        Edit::replace(at..at, text)
    }
}

/// The source with the edits made. All of their places are places in `source` as it is given.
///
/// Of two edits that overlap, only the one that starts first is made. Texts that are inserted at
/// one place stand in the order of `edits`.
pub fn edit(source: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| (edit.place.start, edit.place.end));
    let mut edited = String::new();
    let mut copied = 0;
    for Edit { place, text } in edits {
        if place.start >= copied {
            edited += &source[copied..place.start];
            edited += &text;
            copied = place.end;
            edited.extend(source[place].matches('\n'));
        }
    }
    edited + &source[copied..]
}
