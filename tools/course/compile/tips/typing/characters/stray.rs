//! A key that was pressed while the keyboard still typed Korean. Rust takes its letter for a name.

use super::scan::Scan;
use crate::compile::tips::typing::places::Blamed;
use crate::compile::tips::typing::suspect::Suspect;
use crate::syntax::Edit;
use arcade::internal::{label, message};

/// A Korean word has whole syllables, and none of these single letters.
fn is_single_letter(letter: char) -> bool {
    ('ㄱ'..='ㅣ').contains(&letter)
}

/// The last one up to the end of the line that is blamed. The compiler may notice it only there.
pub fn suspect(blamed: &Blamed, source: &str, scan: &Scan) -> Option<Suspect> {
    let stray = scan.names.iter().rfind(|name| {
        name.start < blamed.line.end && source[(*name).clone()].chars().all(is_single_letter)
    })?;
    let name = label!("Korean letter");
    Some(Suspect {
        place: stray.clone(),
        message: message!("Rust cannot read this character: {name}.", name),
        label: name,
        tip: message!("Delete it, and switch your keyboard to English to type code."),
        edits: vec![Edit::replace(stray.clone(), "")],
        is_guess: false,
    })
}
