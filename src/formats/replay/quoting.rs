//! The words of a line, and the value at its end: the rest of it, or what stands in double quotes.

use crate::values::message::{Message, message};
use crate::values::text::is_lost_in_reading;

pub fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before)
}

pub fn wrong_shape(example: &str) -> Message {
    message!(
        "this line has too few or too many words. Write it like \"{example}\".",
        example
    )
}

/// The first word, and all that follows it.
pub fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

/// Reads an option's value. A `\` is itself, since a value may be a path of Windows.
pub fn read_option(rest: &str) -> Result<String, Message> {
    read(rest, false)
}

/// Reads typed or saved text. In quotes, `\` starts an escape as it does in Rust.
pub fn read_text(rest: &str) -> Result<String, Message> {
    read(rest, true)
}

fn read(rest: &str, has_escapes: bool) -> Result<String, Message> {
    let mut letters = rest.trim_start().chars();
    let closing: &[char] = match letters.next() {
        Some('"') => &['"'],
        // What a word processor makes of quotes.
        Some('“' | '„') if has_escapes => &['”', '“', '"'],
        _ => return Ok(without_comment(rest).trim().to_owned()),
    };
    let mut value = String::new();
    while let Some(letter) = letters.next() {
        let after = letters.as_str();
        if letter == '"' && after.starts_with('"') {
            // Two quotes stand for one.
            value.push('"');
            letters.next();
        } else if letter == '\\'
            && has_escapes
            && let Some((meant, rest)) = unescape(after)
        {
            value.push(meant);
            letters = rest.chars();
        } else if !closing.contains(&letter) {
            value.push(letter);
        } else if without_comment(after).trim().is_empty() {
            return Ok(value);
        } else {
            return Err(message!(
                "there are words after the closing \". Put them inside the quotes."
            ));
        }
    }
    Err(message!("the value has no closing \". Add one."))
}

/// Takes what follows a `\`, and gives the letter that is meant and the rest.
fn unescape(text: &str) -> Option<(char, &str)> {
    if let Some(code) = text.strip_prefix("u{") {
        let end = code.bytes().take(7).position(|byte| byte == b'}')?;
        let letter = char::from_u32(u32::from_str_radix(&code[..end], 16).ok()?)?;
        return Some((letter, &code[end + 1..]));
    }
    let letter = match text.chars().next()? {
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        itself @ ('\\' | '"') => itself,
        _ => return None,
    };
    Some((letter, &text[1..]))
}

pub fn write_option(value: &str) -> String {
    if value.is_empty() || value.contains(['#', '"']) || value.trim() != value {
        format!("\"{}\"", value.replace('"', "\"\""))
    } else {
        value.to_owned()
    }
}

/// A number or a plain word needs no quotes.
pub fn write_text(text: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_.".contains(letter);
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else {
        in_quotes(text)
    }
}

pub fn in_quotes(text: &str) -> String {
    let mut line = String::from('"');
    for letter in text.chars() {
        if letter == '"' {
            line += "\"\"";
        } else if letter == '\\' || letter.is_control() || is_lost_in_reading(letter) {
            line.extend(letter.escape_default());
        } else {
            line.push(letter);
        }
    }
    line + "\""
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::values::text::decode;

    #[test]
    fn every_value_is_read_back_as_it_was_written() {
        let options = [
            "",
            "my room.txt",
            " a ",
            "#1",
            "\"",
            "a\"\"b # c",
            r"C:\new\Phòng\",
        ];
        for value in options {
            let line = format!(" {} # note", write_option(value));
            assert_eq!(read_option(&line).unwrap(), value);
        }
        let texts = [
            "a\r\n\tb\0",
            "“so”",
            "\u{feff}\u{200b}\u{fffd}",
            r#"\"\u{41}"#,
            "-1.5",
        ];
        for value in options.iter().chain(&texts) {
            let line = decode(format!(" {} # note", write_text(value)).as_bytes());
            assert_eq!(read_text(&line).unwrap(), *value);
        }
    }

    #[test]
    fn text_is_read_as_people_type_it() {
        for line in [
            "“Hà \\\"Nội”",
            "\"Hà \\\"Nội\"",
            "\"Hà \"\"Nội\"",
            "Hà \"Nội # a city",
        ] {
            assert_eq!(read_text(line).unwrap(), "Hà \"Nội");
        }
    }
}
