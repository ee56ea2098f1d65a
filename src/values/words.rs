//! Help with the wording of messages.

use std::io::Write;

/// Tells the user something on standard error. Unlike `eprintln!`, it survives a closed pipe.
pub fn tell(message: &str) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// A user's word, made short and safe to show in a terminal.
pub fn quoted(word: &str) -> String {
    const LONGEST: usize = 60;
    let printable = |letter: char| if letter.is_control() { '?' } else { letter };
    let shown: String = word.chars().take(LONGEST).map(printable).collect();
    let rest = if word.chars().nth(LONGEST).is_some() {
        "..."
    } else {
        ""
    };
    format!("\"{shown}{rest}\"")
}

/// ` Did you mean "x"?` for the nearest of `choices`, or nothing if none is near.
pub fn did_you_mean<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let word: Vec<char> = word
        .chars()
        .take(100)
        .flat_map(char::to_lowercase)
        .collect();
    let near = choices.into_iter().filter_map(|choice| {
        let letters: Vec<char> = choice.chars().flat_map(char::to_lowercase).collect();
        let distance = edit_distance(&word, &letters);
        let is_near = distance * 2 <= word.len().max(letters.len());
        is_near.then_some((distance, choice))
    });
    match near.min_by_key(|(distance, _)| *distance) {
        Some((_, choice)) => format!(" Did you mean \"{choice}\"?"),
        None => String::new(),
    }
}

/// How many slips of the fingers (one letter added, lost, changed or swapped) part two words.
fn edit_distance(a: &[char], b: &[char]) -> usize {
    let mut table = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            table[i][j] = if i == 0 || j == 0 {
                i + j
            } else {
                let changed = table[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
                let best = changed.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1);
                let swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
                if swapped {
                    best.min(table[i - 2][j - 2] + 1)
                } else {
                    best
                }
            };
        }
    }
    table[a.len()][b.len()]
}

/// A word that this system's shell reads as one argument, and as nothing more.
pub fn shell_word(word: &str) -> String {
    let is_plain = |letter: char| {
        letter.is_alphanumeric() || "-_./:".contains(letter) || (cfg!(windows) && letter == '\\')
    };
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_word_is_suggested_only_if_it_is_near() {
        let words = ["press", "release", "mouse"];
        assert_eq!(did_you_mean("PRSES", words), " Did you mean \"press\"?");
        assert_eq!(did_you_mean("relase", words), " Did you mean \"release\"?");
        assert_eq!(did_you_mean("jump", words), "");
    }
}
