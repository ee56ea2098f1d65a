//! Warns of a controller's button that is not in `CLAIMED_KEYS`. A game panics if it asks about
//! one, but a `match` on its presses would only wait for that button for ever.

use super::shown_files::shown_files;
use crate::base::file_set::FileSet;
use crate::compile::diagnostic::{Diagnostic, Mark, Tip};
use crate::syntax::{ProgramOutline, lexer};
use arcade::internal::message;

/// `shown_sources` is what errors call the folder `src`.
pub fn warnings(sources: &FileSet, shown_sources: &str) -> Vec<Diagnostic> {
    let files = shown_files(sources, shown_sources);
    // Most programs name no button, and then need not be parsed.
    if !files.iter().any(|(_, source)| source.contains("Button")) {
        return Vec::new();
    }

    let mut warnings = Vec::new();
    for button in ProgramOutline::of(sources).unclaimed_buttons() {
        let name = format!("{button:?}");
        let mark = files.iter().find_map(|(file, source)| {
            let tokens = lexer::code(source);
            let token = tokens.iter().find(|token| token.text == name)?;
            Some(Mark::at(&file.to_string_lossy(), source, token.place()))
        });
        warnings.push(warning(&name, mark));
    }
    warnings
}

fn warning(name: &str, mark: Option<Mark>) -> Diagnostic {
    let problem = message!("the game will never get `Key::{name}`.", name);
    let words = message!(
        "A controller's button has its own name only if the game claims it. Add it to \
         `CLAIMED_KEYS`, in `impl Game`."
    );
    Diagnostic {
        is_error: false,
        tip: Some(Tip {
            rust: vec![format!("const CLAIMED_KEYS: &[Key] = &[Key::{name}];")],
            ..Tip::saying(&words)
        }),
        ..Diagnostic::error(problem, mark)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_button_that_is_surely_not_claimed_gets_a_warning() {
        for (claim, count) in [
            ("", 1),
            ("const CLAIMED_KEYS: &[Key] = &[Key::H, Key::ButtonA];", 1),
            ("const CLAIMED_KEYS: &[Key] = &[arcade::Key::ButtonB];", 0),
            ("const CLAIMED_KEYS: &[Key] = keys::OURS;", 0),
        ] {
            let source = format!(
                "impl Game for Mine {{ {claim}
                    // Key::ButtonX
                    fn update() {{ match key {{ Key::ButtonB => Menu::ButtonY }} }}
                }}"
            );
            let sources = FileSet::from([("src/bin/mine.rs".to_owned(), source.into_bytes())]);
            assert_eq!(warnings(&sources, "work/src").len(), count, "{claim}");
        }
    }
}
