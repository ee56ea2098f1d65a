//! Tells a slip of spelling from another name.

/// Are they the same, but for capitals and `_`?
pub fn has_same_letters(typed: &str, known: &str) -> bool {
    plain(typed) == plain(known)
}

/// `speed_x` is no slip for `speed_y`, nor `min_hp` for `max_hp`, nor `enemy2` for `enemy1`.
pub fn is_slip(typed: &str, known: &str) -> bool {
    if has_same_letters(typed, known) {
        return true;
    }
    let digits = |name: &str| name.replace(|letter: char| !letter.is_ascii_digit(), "");
    let mut words = typed.split('_').zip(known.split('_'));
    let has_other_word = words.any(|(typed, known)| is_other_short_word(typed, known));
    let edits = strsim::osa_distance(&plain(typed), &plain(known));
    edits <= known.len() / 3 && digits(typed) == digits(known) && !has_other_word
}

/// Short words of the same length are alike only if they have the same letters, in any order.
fn is_other_short_word(typed: &str, known: &str) -> bool {
    let sorted = |word: &str| {
        let mut letters: Vec<char> = plain(word).chars().collect();
        letters.sort_unstable();
        letters
    };
    typed.len() <= 3 && typed.len() == known.len() && sorted(typed) != sorted(known)
}

fn plain(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}
