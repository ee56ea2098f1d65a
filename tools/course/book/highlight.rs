//! Colours the listings. It knows words, not grammar, which is enough for excerpts.

use crate::base::html::escape;

const RUST_WORDS: &str = "as break const continue crate dyn else enum false fn for if impl in let \
    loop match mod move mut pub ref return self Self static struct super trait true type unsafe \
    use where while";
const PYTHON_WORDS: &str = "and as break class continue def elif else False for from global if \
    import in is lambda None not or pass return self True while with";

/// The HTML for the inside of a `<code>` element.
pub fn highlight(language: &str, code: &str) -> String {
    match language {
        "rust" => color_words(code, RUST_WORDS, "//"),
        "python" => color_words(code, PYTHON_WORDS, "#"),
        "diff" => code.split_inclusive('\n').map(color_change).collect(),
        _ => escape(code),
    }
}

fn color_change(line: &str) -> String {
    let code = highlight("rust", line);
    match line.chars().next() {
        Some('+') => format!("<span class=\"added\">{code}</span>"),
        Some('-') => format!("<span class=\"removed\">{code}</span>"),
        _ => code,
    }
}

fn color_words(mut code: &str, keywords: &str, comment: &str) -> String {
    let mut html = String::new();
    while !code.is_empty() {
        let (length, class) = next_token(code, keywords, comment);
        let text = escape(&code[..length]);
        html += &match class {
            Some(class) => format!("<span class=\"{class}\">{text}</span>"),
            None => text,
        };
        code = &code[length..];
    }
    html
}

/// The length and class of what `code` starts with.
fn next_token(code: &str, keywords: &str, comment: &str) -> (usize, Option<&'static str>) {
    if code.starts_with(comment) {
        return (code.find('\n').unwrap_or(code.len()), Some("comment"));
    }
    if let Some(length) = quotation(code) {
        return (length, Some("string"));
    }
    let length = code.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let (word, rest) = code.split_at(length.unwrap_or(code.len()));
    let class = match word.chars().next() {
        None => return (rest.chars().next().map_or(0, char::len_utf8), None),
        Some('0'..='9') => Some("number"),
        _ if keywords.split(' ').any(|keyword| keyword == word) => Some("keyword"),
        Some('A'..='Z') if word.contains(char::is_lowercase) => Some("type"),
        Some('A'..='Z') => Some("number"),
        _ if rest.starts_with('(') || rest.starts_with("!(") => Some("call"),
        _ => None,
    };
    (word.len(), class)
}

/// The length of a leading string or character. A lifetime's `'` is neither.
fn quotation(code: &str) -> Option<usize> {
    let quote = code
        .chars()
        .next()
        .filter(|first| ['"', '\''].contains(first))?;
    let mut letters = code.char_indices().skip(1);
    while let Some((index, letter)) = letters.next() {
        match letter {
            '\\' => drop(letters.next()),
            ' ' | '>' | ',' | '\n' if quote == '\'' && index > 1 => return None,
            _ if letter == quote => return Some(index + 1),
            _ => {}
        }
    }
    None
}
