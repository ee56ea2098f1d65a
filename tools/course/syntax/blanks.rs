//! Reads the blanks in a string, such as `{self.score}`, as a learner means them.

use syn::Expr;

/// This also keeps the parser from going deep.
const LONGEST_BLANK: usize = 80;

/// What stands between two braces.
pub struct Blank<'a> {
    /// The source of the string from the blank before, or from its start.
    pub before: &'a str,
    /// It is empty for `{}`.
    pub value: &'a str,
    /// Such as `:.1`. It may be empty.
    pub format: &'a str,
}

impl Blank<'_> {
    /// `self`, for `self.score`.
    pub fn first_name(&self) -> &str {
        let mut names = self.value.split(|letter| !is_in_name(letter));
        names.next().unwrap_or_default()
    }

    /// `Score`, for `Score: {}`.
    pub fn word_before(&self) -> &str {
        let words = self.before.trim_end_matches([' ', ':', '=']);
        let mut words = words.rsplit(|letter| !is_in_name(letter));
        words.next().unwrap_or_default()
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The blanks in the source of a string, and the source after the last. `None` if it has no blank,
/// or has any other brace. Call it inside [`super::tree::read`].
pub fn blanks_in(string: &str) -> Option<(Vec<Blank<'_>>, &str)> {
    let has_escapes = string.starts_with('"');
    let mut blanks = Vec::new();
    let mut rest = string;
    while let Some(open) = next_brace(rest, has_escapes) {
        let (inside, after) = rest[open..].strip_prefix('{')?.split_once('}')?;
        let (value, format) = value_and_format(inside)?;
        blanks.push(Blank {
            before: &rest[..open],
            value,
            format,
        });
        rest = after;
    }
    (!blanks.is_empty()).then_some((blanks, rest))
}

fn next_brace(text: &str, has_escapes: bool) -> Option<usize> {
    let mut letters = text.char_indices();
    while let Some((place, letter)) = letters.next() {
        if letter == '{' || letter == '}' {
            return Some(place);
        }
        // The braces of `\u{2665}` are no blank.
        if has_escapes && letter == '\\' && letters.next()?.1 == 'u' {
            letters.find(|(_, letter)| *letter == '}')?;
        }
    }
    None
}

fn value_and_format(inside: &str) -> Option<(&str, &str)> {
    let (value, format) = inside.split_at(inside.find(':').unwrap_or(inside.len()));
    // Python writes `:.1f` and `:02d`.
    let format = format.strip_suffix(['f', 'd']).unwrap_or(format);
    if inside.len() > LONGEST_BLANK || !is_format(format) {
        return None;
    }
    let starts_with_name =
        value.starts_with(|letter: char| letter.is_alphabetic() || letter == '_');
    let is_value = value.is_empty() || (starts_with_name && syn::parse_str::<Expr>(value).is_ok());
    is_value.then_some((value, format))
}

/// A side, a width, a number of decimals and a `?`, in that order. Each may be left out.
fn is_format(format: &str) -> bool {
    let rest = format.strip_prefix(':').unwrap_or(format);
    let rest = rest.strip_prefix(['<', '^', '>']).unwrap_or(rest);
    let rest = rest.strip_suffix('?').unwrap_or(rest);
    let (width, decimals) = rest.split_once('.').unwrap_or((rest, "0"));
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    is_number(width) && is_number(decimals) && !decimals.is_empty()
}
