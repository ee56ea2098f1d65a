//! A watched text that is too long to keep whole in every frame.

use std::borrow::Cow;

/// Two are equal if their whole texts were, however much of each is kept.
#[derive(Clone, Debug)]
pub struct LongText {
    /// All of it, until [`keep_only`](LongText::keep_only) is called.
    kept: String,
    letters: usize,
    code: u32,
}

impl LongText {
    pub fn new(text: String) -> LongText {
        LongText {
            letters: text.chars().count(),
            code: code_of(text.as_bytes()),
            kept: text,
        }
    }

    pub fn kept(&self) -> &str {
        &self.kept
    }

    pub fn keep_only(&mut self, letters: usize) {
        // A copy, since a large block that has shrunk may still hold on to its pages.
        self.kept = start_of(&self.kept, letters).to_owned();
    }

    /// If it has more letters than this, its start and a mark that tells it from other texts.
    pub fn cut_to(&self, letters: usize) -> Cow<'_, str> {
        let start = start_of(&self.kept, letters);
        if start.chars().count() == self.letters {
            return Cow::Borrowed(start);
        }
        let (letters, code) = (self.letters, self.code);
        Cow::Owned(format!("{start}… [{letters} letters, code {code:08x}]"))
    }
}

impl PartialEq for LongText {
    fn eq(&self, other: &LongText) -> bool {
        self.letters == other.letters && self.code == other.code
    }
}

pub fn start_of(text: &str, letters: usize) -> &str {
    match text.char_indices().nth(letters) {
        Some((end, _)) => &text[..end],
        None => text,
    }
}

/// It is the same on every machine, and takes eight bytes at a time, since a text may have millions.
fn code_of(bytes: &[u8]) -> u32 {
    let mix = |code: u64, part: u64| {
        let mixed = (code ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ (mixed >> 32)
    };
    let (words, rest) = bytes.as_chunks();
    let mut code = 1;
    for word in words {
        code = mix(code, u64::from_le_bytes(*word));
    }
    for byte in rest {
        code = mix(code, u64::from(*byte));
    }
    mix(code, 0) as u32
}

#[cfg(test)]
mod tests {
    use super::LongText;

    #[test]
    fn a_change_in_any_place_shows_after_the_cut() {
        let text = "é".repeat(3) + &"0".repeat(200);
        let mut seen = vec![LongText::new(text.clone()).cut_to(2).into_owned()];
        for place in 6..text.len() {
            let mut changed = text.clone();
            changed.replace_range(place..=place, "1");
            let mut long = LongText::new(changed);
            long.keep_only(2);
            assert_ne!(long, LongText::new(text.clone()));
            let shown = long.cut_to(1000).into_owned();
            assert!(shown.starts_with("éé… [203 letters, code "), "{shown}");
            assert!(!seen.contains(&shown), "{shown}");
            seen.push(shown);
        }
        assert_eq!(LongText::new(text.clone()).cut_to(203), text);
    }
}
