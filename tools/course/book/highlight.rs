//! Colours the listings. It knows words, not grammar, which is enough for excerpts.

use crate::base::html::escape;
use crate::syntax::lexer::{self, Kind, Language, Token};

const RUST_KEYWORDS: &[&str] = &[
    "as", "break", "const", "continue", "crate", "dyn", "else", "enum", "false", "fn", "for", "if",
    "impl", "in", "let", "loop", "match", "mod", "move", "mut", "pub", "ref", "return", "self",
    "Self", "static", "struct", "super", "trait", "true", "type", "unsafe", "use", "where",
    "while",
];
const PYTHON_KEYWORDS: &[&str] = &[
    "and", "as", "break", "class", "continue", "def", "elif", "else", "False", "for", "from",
    "global", "if", "import", "in", "is", "lambda", "None", "not", "or", "pass", "return", "self",
    "True", "while", "with",
];

/// A stretch of code that has one colour.
pub struct Piece<'a> {
    pub text: &'a str,
    /// Its CSS class, if it has a colour.
    pub class: Option<&'static str>,
}

/// Together they are the whole of `code`.
pub fn pieces_of_rust(code: &str) -> Vec<Piece<'_>> {
    pieces(code, Language::Rust, RUST_KEYWORDS)
}

/// The HTML for the inside of a `<code>` element.
pub fn highlight(language: &str, code: &str) -> String {
    match language {
        "rust" => color_tokens(code, Language::Rust, RUST_KEYWORDS),
        "python" => color_tokens(code, Language::Python, PYTHON_KEYWORDS),
        "diff" => code.split_inclusive('\n').map(color_change).collect(),
        _ => escape(code),
    }
}

fn color_change(line: &str) -> String {
    let code = highlight("rust", line);
    match line.chars().next() {
        Some('+') => span("added", &code),
        Some('-') => span("removed", &code),
        _ => code,
    }
}

fn color_tokens(code: &str, language: Language, keywords: &[&str]) -> String {
    let mut html = String::new();
    for piece in pieces(code, language, keywords) {
        match piece.class {
            Some(class) => html += &span(class, &escape(piece.text)),
            None => html += &escape(piece.text),
        }
    }
    html
}

fn pieces<'a>(code: &'a str, language: Language, keywords: &[&str]) -> Vec<Piece<'a>> {
    let plain = |text| Piece { text, class: None };
    let mut pieces = Vec::new();
    let mut copied = 0;
    for token in lexer::tokens(code, language) {
        let place = token.place();
        let class = class_of(&token, &code[place.end..], keywords);
        if class.is_some() {
            pieces.push(plain(&code[copied..place.start]));
            pieces.push(Piece {
                text: token.text,
                class,
            });
            copied = place.end;
        }
    }
    pieces.push(plain(&code[copied..]));
    pieces
}

/// The CSS class of a token, if it has a colour. `after` is the code that follows it.
fn class_of(token: &Token, after: &str, keywords: &[&str]) -> Option<&'static str> {
    match token.kind {
        Kind::Comment => Some("comment"),
        Kind::Text | Kind::Quoted => Some("string"),
        Kind::Number => Some("number"),
        Kind::Word => class_of_word(token.text, after, keywords),
        Kind::Sign => None,
    }
}

fn class_of_word(word: &str, after: &str, keywords: &[&str]) -> Option<&'static str> {
    let has_capital = word.starts_with(|first: char| first.is_ascii_uppercase());
    if keywords.contains(&word) {
        Some("keyword")
    } else if has_capital && word.contains(char::is_lowercase) {
        Some("type")
    } else if has_capital {
        // A constant has the colour of the number that it usually is.
        Some("number")
    } else if after.starts_with('(') || after.starts_with("!(") {
        Some("call")
    } else {
        None
    }
}

fn span(class: &str, html: &str) -> String {
    format!("<span class=\"{class}\">{html}</span>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_comments_and_strings() {
        let rust = span("comment", "/* if */") + " &amp;" + &escape("'") + "a";
        assert_eq!(highlight("rust", "/* if */ &'a"), rust);
        let python = span("string", &escape("'a b'")) + " // n " + &span("comment", "# if");
        assert_eq!(highlight("python", "'a b' // n # if"), python);
    }
}
