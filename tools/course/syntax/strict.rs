//! Gives the lexer's tokens for only as long as every compiler must see the same ones.
//!
//! After a stray sign or a lone quotation mark, the compiler reports an error and goes on. What it
//! then takes for a string or a comment is its own choice, so here the tokens stop.

use super::lexer::{self, Kind, Language, Token};

/// The signs of Rust, except those that need a closer look.
const SIGNS: &str = ";,.(){}[]@~?:$=!<>-&|+*/^%";

#[derive(Clone)]
pub struct Tokens<'a> {
    source: &'a str,
    at: usize,
    previous: Option<Token<'a>>,
    /// The end of all that has been read, even in vain.
    furthest: usize,
}

/// The byte of the source at which the tokens stop being certain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Doubt(pub usize);

impl<'a> Tokens<'a> {
    /// From the start of a file. The compiler may or may not skip a first line such as `#!/bin/x`,
    /// and all that lies between two `---` at the top.
    pub fn of_file(source: &'a str) -> Result<Tokens<'a>, Doubt> {
        let code = source.strip_prefix('\u{feff}').unwrap_or(source);
        let start = source.len() - code.len();
        let has_shebang = code.starts_with("#!") && !code.starts_with("#![");
        if has_shebang || code.trim_start_matches(is_space).starts_with("---") {
            return Err(Doubt(start));
        }
        Ok(Tokens::from(source, start))
    }

    /// The tokens that follow, if one ends at this byte.
    pub fn from(source: &'a str, at: usize) -> Tokens<'a> {
        Tokens {
            source,
            at,
            previous: None,
            furthest: at,
        }
    }

    /// The next token that is no comment. At the end of the source, its text is empty.
    pub fn read(&mut self) -> Result<Token<'a>, Doubt> {
        loop {
            let rest = self.source[self.at..].trim_start_matches(is_space);
            let start = self.source.len() - rest.len();
            let (kind, length) = lexer::first_token(rest, self.previous.as_ref(), Language::Rust);
            let (text, after) = rest.split_at(length);
            self.furthest = start + length;
            let token = Token { kind, text, start };
            if !text.is_empty() && !is_certain(&token, after) {
                return Err(Doubt(start));
            }
            self.at = start + length;
            self.previous = Some(token);
            if kind != Kind::Comment {
                return Ok(token);
            }
        }
    }

    pub fn furthest(&self) -> usize {
        self.furthest
    }
}

fn is_space(letter: char) -> bool {
    matches!(letter, ' ' | '\t'..='\r')
}

/// `after` is all the source that follows the token.
fn is_certain(token: &Token, after: &str) -> bool {
    let text = token.text;
    match token.kind {
        Kind::Comment => text.starts_with("//") || text.ends_with("*/"),
        Kind::Word if text == "b" && after.starts_with('\'') => starts_with_letter_in_quotes(after),
        Kind::Word => is_name(text.strip_prefix("r#").unwrap_or(text)) && ends_word(after),
        Kind::Number => text.is_ascii() && ends_word(after) && !has_empty_exponent(text, after),
        Kind::Text => text.ends_with(['"', '#']) && !may_be_suffix(after),
        Kind::Quoted => is_letter_in_quotes(text) && !may_be_suffix(after),
        Kind::Sign if text == "'" => starts_with_lifetime(after),
        Kind::Sign if text == "#" => !after.starts_with(['"', '#']),
        Kind::Sign => text.starts_with(|first| SIGNS.contains(first)),
    }
}

fn is_name(word: &str) -> bool {
    let can_start = |letter| letter == '_' || unicode_ident::is_xid_start(letter);
    word.starts_with(can_start) && word.chars().all(unicode_ident::is_xid_continue)
}

/// Before a quotation mark or `#`, a word is a prefix. An accent or an emoji may be part of it.
fn ends_word(after: &str) -> bool {
    !after.starts_with(|next: char| matches!(next, '"' | '\'' | '#') || !next.is_ascii())
}

/// In `1e+r"…"`, the compiler takes both the `+` and the `r` for parts of the number.
fn has_empty_exponent(number: &str, after: &str) -> bool {
    let Some(exponent) = after.strip_prefix(['+', '-']) else {
        return false;
    };
    number.ends_with(['e', 'E']) && !exponent.starts_with(|next: char| next.is_ascii_digit())
}

fn may_be_suffix(after: &str) -> bool {
    after.starts_with(|next: char| is_in_ascii_word(next) || !next.is_ascii())
}

pub fn is_in_ascii_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn starts_with_letter_in_quotes(text: &str) -> bool {
    let (kind, length) = lexer::first_token(text, None, Language::Rust);
    kind == Kind::Quoted && is_letter_in_quotes(&text[..length])
}

/// `'x'`, `'\n'` or `'\u{e9}'`.
fn is_letter_in_quotes(quoted: &str) -> bool {
    let mut inside = quoted[1..quoted.len() - 1].chars();
    if inside.next() == Some('\\') {
        inside.next();
        return inside.all(|letter| is_in_ascii_word(letter) || matches!(letter, '{' | '}'));
    }
    inside.next().is_none()
}

/// `text` is what follows the `'`.
fn starts_with_lifetime(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && ends_word(text.trim_start_matches(is_in_ascii_word))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The source from the first doubt on.
    fn doubtful_part(source: &str) -> Option<&str> {
        let read_all = || {
            let mut tokens = Tokens::of_file(source)?;
            while !tokens.read()?.text.is_empty() {}
            Ok(())
        };
        read_all().err().map(|Doubt(at)| &source[at..])
    }

    #[test]
    fn rust_is_certain_to_its_end() {
        for source in [
            "",
            "\u{feff}#![allow(unused)]\r\nfn größe<'a>(r#type: &'a u8) { 'outer: loop {} }",
            r###"('"', '\'', '\\', '\u{e9}', '😀', b'/', "\"", r#"a"b"#, br"\", c"x")"###,
            "/* a /* ' */ \" */ // it's `\n 1e-5 + 1.5E+3f64 + 0xFE + pair.0.1 + 1..=2",
        ] {
            assert_eq!(doubtful_part(source), None, "{source}");
        }
    }

    #[test]
    fn the_tokens_stop_where_a_compiler_may_see_others() {
        for (certain, doubtful) in [
            ("", "#!/bin/x /*\n"),
            ("", "#! /** */ [x]"),
            ("", "\n---\n\"\n---"),
            ("a ", r#""x"r"\" b ""#),
            ("a ", r#"1e+r"\" b ""#),
            ("a ", r#"'r"\" b ""#),
            ("a ", r##"#"x"#"##),
            ("a ", "'word'"),
            ("a ", "'-\"-'"),
            ("a ", "b'x \" '"),
            ("a ", "f\"x\""),
            ("a ", "r##x"),
            ("a ", "x² !"),
            ("a ", "Ⓐ"),
            ("a ", "“x”"),
            ("a ", "\u{a0}b"),
            ("a ", "`b`"),
            ("a ", "\\"),
            ("a ", "\"open"),
            ("a ", "/* open"),
        ] {
            let source = format!("{certain}{doubtful}");
            let found = doubtful_part(&source).unwrap_or_else(|| panic!("{source}"));
            assert!(found.len() >= doubtful.len() - 1, "{source}");
        }
    }
}
