//! Warns of `"Score {self.score}"` with no `format!`. To the compiler it is a text like any other.

use super::shown_files::shown_files;
use crate::base::file_set::FileSet;
use crate::compile::diagnostic::{Diagnostic, Mark, Tip};
use crate::syntax::{Unfilled, may_fill_blanks, unfilled_texts};
use arcade::internal::message;

const MOST_WARNINGS: usize = 20;

/// `shown_sources` is what errors call the folder `src`.
pub fn warnings(sources: &FileSet, shown_sources: &str) -> Vec<Diagnostic> {
    let files = shown_files(sources, shown_sources);
    let has_templates = files.iter().any(|(_, source)| may_fill_blanks(source));

    let mut warnings = Vec::new();
    for (file, source) in files {
        let room = MOST_WARNINGS - warnings.len();
        for unfilled in unfilled_texts(source, has_templates).into_iter().take(room) {
            let mark = Mark::at(&file.to_string_lossy(), source, unfilled.place.clone());
            warnings.push(warning(unfilled, mark));
        }
    }
    warnings
}

fn warning(unfilled: Unfilled, mark: Mark) -> Diagnostic {
    let mut words = message!(
        "Only `format!` puts values into a text, like Python's `f\"…\"`. Write this in place of \
         the marked part."
    );
    if unfilled.lacks_value {
        words = words.and(message!("Put your own value where it says `value`."));
    }
    if unfilled.may_need_other_type {
        words = words.and(message!(
            "It gives a `String`, so a field that keeps it must be a `String`, and a call that \
             takes a `&str` needs `&` before it."
        ));
    }
    let problem = message!("this text will show its braces, and not a value.");
    Diagnostic {
        is_error: false,
        tip: Some(Tip {
            rust: vec![unfilled.call],
            ..Tip::saying(&words)
        }),
        ..Diagnostic::error(problem, Some(mark))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn calls_for(code: &str) -> Vec<String> {
        let source = format!(
            "const GOAL: i32 = 5; const HELP: &str = \"Get {{GOAL}}\";
             struct Pong {{ score: i32 }}
             impl Pong {{
                 fn other(&self, hidden: i32) {{}}
                 /// It shows {{self.score}}.
                 fn draw(&self, x: i32) {{ {{ let gone = 1; }} {code} }}
             }}"
        );
        assert!(syn::parse_file(&source).is_ok(), "{code}");
        let sources = FileSet::from([("src/bin/pong.rs".to_owned(), source.into_bytes())]);
        let tips = warnings(&sources, "work/src").into_iter();
        tips.flat_map(|warning| warning.tip.unwrap().rust).collect()
    }

    /// `tests/suite/plain_text.rs` compiles the usual ones.
    #[test]
    fn a_blank_that_names_a_value_is_found_wherever_it_stands() {
        for (code, call) in [
            (r#"self.say("Got {x}");"#, r#"format!("Got {x}")"#),
            (
                r#"self.note = "{score}!";"#,
                r#"format!("{}!", self.score)"#,
            ),
            (
                r#"s.text(if over { "Over" } else { "To {GOAL}" }, 0, 0);"#,
                r#"format!("To {GOAL}")"#,
            ),
            (
                r#"s.text("You got {}", 0, 0);"#,
                r#"format!("You got {}", value)"#,
            ),
            (
                r#"if let Some(y) = a && b { s.set_title("{y}"); }"#,
                r#"format!("{y}")"#,
            ),
            (
                r#"s.text("{x}", 0, 0); t.replace("{x}", "1");"#,
                r#"format!("{x}")"#,
            ),
            (
                r#"let t = "{x}"; name.replace("a", "b");"#,
                r#"&format!("{x}")"#,
            ),
        ] {
            assert_eq!(calls_for(code), [call], "{code}");
        }
    }

    #[test]
    fn other_braces_get_no_warning() {
        for text in [
            r#""{""#,
            r#""}{""#,
            r#""{}""#,
            r#""{{x}}""#,
            r#""{x: 1}""#,
            r#""{\"score\": 1}""#,
            r#""\"list\": {}""#,
            r#""\u{2665}""#,
            r##""#..{}..#""##,
            r##""#.{x}.#""##,
            r##""# PK {} #""##,
            r#""Press {Space}""#,
            r#""{hidden} {gone}""#,
            r#""fn main() {}""#,
            r#""the set {1, 2}""#,
            r#"format!("Score {}", x)"#,
            r#"format!("{}", "{x}")"#,
        ] {
            let code = format!("s.text({text}, 0, 0); let t = {text}; {text}.to_string();");
            assert_eq!(calls_for(&code), [""; 0], "{text}");
        }
        for code in [
            r#"let t = "Hello {x}"; s.text(t.replace("{x}", name), 0, 0);"#,
            r#"let t = "Hello {}".to_string(); t.replacen(&key, name, 1);"#,
            r#"match name { "{x}" => 1, _ => 2 };"#,
            r#"let score = 1; fn inner() { s.text("{score} {self.score}", 0, 0); }"#,
        ] {
            assert_eq!(calls_for(code), [""; 0], "{code}");
        }
    }
}
