//! Words for a learner, kept as data until they are shown.
//!
//! Each is written with [`message!`], [`counted!`] or [`label!`], so that a program can list them
//! all for a translator. `docs/writing-messages.md` has the rules.

use super::language;
pub use crate::{__counted as counted, __label as label, __message as message};
use std::borrow::Cow;
use std::fmt::{self, Display};

/// Some words, with the values that fill their blanks. `to_string` gives the finished text, in
/// the [current language](language::current).
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Our own words, with blanks such as `{file}`. `{{` and `}}` stand for braces.
    Template {
        /// The words as the source has them.
        english: Cow<'static, str>,
        /// The name and the value of each blank.
        blanks: Vec<(Cow<'static, str>, Message)>,
    },
    /// Text that is not ours to translate: a name, a piece of code, or another program's words.
    Verbatim(String),
    /// A number, as it is to be shown.
    Number(String),
    /// Messages that follow each other.
    Joined {
        /// What stands between two of them.
        separator: &'static str,
        /// None of them is empty.
        parts: Vec<Message>,
    },
}

impl Message {
    /// No words at all.
    pub const EMPTY: Message = Message::Verbatim(String::new());

    /// For the macros. It is a function so that each of their many uses is little code.
    pub fn template(english: &'static str, blanks: &[(&'static str, &dyn Blank)]) -> Message {
        let mut filled = Vec::new();
        for (name, value) in blanks {
            filled.push((Cow::Borrowed(*name), value.to_message()));
        }
        Message::Template {
            english: Cow::Borrowed(english),
            blanks: filled,
        }
    }

    /// For our own English that comes from a file, such as the reason of a check.
    pub fn from_file(english: &str, blanks: Vec<(Cow<'static, str>, Message)>) -> Message {
        let english = english.to_owned().into();
        Message::Template { english, blanks }
    }

    /// Text that is shown as it is, in every language.
    pub fn verbatim(text: impl Display) -> Message {
        Message::Verbatim(text.to_string())
    }

    /// The parts that are not empty, with `separator` between them.
    pub fn joined(separator: &'static str, mut parts: Vec<Message>) -> Message {
        parts.retain(|part| !part.is_empty());
        Message::Joined { separator, parts }
    }

    /// This message, and then another sentence.
    pub fn and(self, next: Message) -> Message {
        Message::joined(" ", vec![self, next])
    }

    /// This message, and then another on a line of its own.
    pub fn and_line(self, next: Message) -> Message {
        Message::joined("\n", vec![self, next])
    }

    /// Would it show nothing?
    pub fn is_empty(&self) -> bool {
        match self {
            Message::Verbatim(text) => text.is_empty(),
            Message::Joined { parts, .. } => parts.is_empty(),
            Message::Template { .. } | Message::Number(_) => false,
        }
    }

    /// Ends a game that has misused the library.
    #[cold]
    #[track_caller]
    pub fn panic(self) -> ! {
        let text = language::in_programs_language(|| self.to_string());
        panic!("{text}")
    }

    /// The same words with `…` for each number, so that messages of one kind are equal.
    pub fn without_numbers(&self) -> Message {
        match self {
            Message::Template { english, blanks } => Message::Template {
                english: english.clone(),
                blanks: blanks
                    .iter()
                    .map(|(name, value)| (name.clone(), value.without_numbers()))
                    .collect(),
            },
            Message::Verbatim(_) => self.clone(),
            Message::Number(_) => Message::verbatim('…'),
            Message::Joined { separator, parts } => Message::Joined {
                separator,
                parts: parts.iter().map(Message::without_numbers).collect(),
            },
        }
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = match self {
            Message::Template { english, blanks } => in_current_language(english, blanks),
            Message::Verbatim(text) | Message::Number(text) => text.clone(),
            Message::Joined { separator, parts } => {
                let texts: Vec<String> = parts.iter().map(Message::to_string).collect();
                texts.join(separator)
            }
        };
        // `pad` obeys a width, as in `{label:20}`.
        out.pad(&text)
    }
}

impl std::error::Error for Message {}

fn in_current_language(english: &str, blanks: &[(Cow<str>, Message)]) -> String {
    let count = blanks.iter().find_map(|blank| match blank {
        (name, Message::Number(number)) if name == "count" => number.parse().ok(),
        _ => None,
    });
    let language = language::current();
    match language.find(english, count) {
        Some(template) => language.finished(fill(template, blanks)),
        None => fill(english, blanks),
    }
}

/// Goes through the template once, so that braces in a value are never taken for a blank.
fn fill(template: &str, blanks: &[(Cow<str>, Message)]) -> String {
    let mut text = String::new();
    let mut rest = template;
    while let Some(brace) = rest.find(['{', '}']) {
        text += &rest[..brace];
        rest = &rest[brace..];
        if rest.starts_with("{{") || rest.starts_with("}}") {
            text += &rest[..1];
            rest = &rest[2..];
        } else if let Some((name, after)) = rest[1..].split_once('}')
            && let Some((_, value)) = blanks.iter().find(|(blank, _)| blank == name)
        {
            text += &value.to_string();
            rest = after;
        } else {
            text += &rest[..1];
            rest = &rest[1..];
        }
    }
    text + rest
}

/// A value that can fill a blank.
pub trait Blank {
    /// The value as it is to be shown.
    fn to_message(&self) -> Message;
}

impl Blank for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl<T: Blank + ?Sized> Blank for &T {
    fn to_message(&self) -> Message {
        (**self).to_message()
    }
}

macro_rules! blanks {
    ($kind:ident: $($type:ty),*) => {
        $(impl Blank for $type {
            fn to_message(&self) -> Message {
                Message::$kind(self.to_string())
            }
        })*
    };
}

blanks!(Verbatim: str, String, char, Cow<'_, str>, std::path::Display<'_>);
blanks!(Number: u8, u16, u32, u64, usize, i32, i64, f64);

/// An error as a person reads it: what went wrong, and then each of its reasons on a line.
pub fn explain(error: &anyhow::Error) -> String {
    let mut text = error.to_string();
    for reason in error.chain().skip(1) {
        let line = label!("reason: {reason}", reason = reason.to_string());
        text += &format!("\n  {line}");
    }
    text
}

/// One or more whole sentences: `message!("There is no {name} in {file}.", name, file = shown(path))`.
///
/// Every blank must be given after the text, and every value must have a blank.
#[doc(hidden)]
#[macro_export]
macro_rules! __message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // This makes the compiler compare the blanks with the names. `concat!` keeps it from
        // filling a forgotten blank from a variable.
        if false {
            let _ = format_args!(concat!($english) $(, $name = "")*);
        }
        $crate::__Message::template(
            $english,
            &[$((stringify!($name), &&$crate::__message!(@value $name $($value)?))),*],
        )
    }};
}

/// A sentence about a number of things, in its forms for one and for any other number:
/// `counted!("It has {count} error.", "It has {count} errors.", count = errors.len())`.
#[doc(hidden)]
#[macro_export]
macro_rules! __counted {
    ($one:literal, $other:literal, count = $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count = $count;
        if count == 1 {
            $crate::__message!($one, count = count $(, $name $(= $value)?)*)
        } else {
            $crate::__message!($other, count = count $(, $name $(= $value)?)*)
        }
    }};
}

/// Words that stand alone and are no sentence, such as a heading or a button: `label!("Play it:")`.
#[doc(hidden)]
#[macro_export]
macro_rules! __label {
    ($($all:tt)*) => { $crate::__message!($($all)*) };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_with_braces_stays_as_it_is() {
        let name = "{line}";
        let words = message!("Write {{ {name} }} in line {line}.", name, line = 3);
        assert_eq!(words.to_string(), "Write { {line} } in line 3.");
    }

    #[test]
    fn a_count_chooses_its_form() {
        let errors = |number: usize| counted!("{count} error.", "{count} errors.", count = number);
        assert_eq!(errors(1).and(errors(0)).to_string(), "1 error. 0 errors.");
    }

    #[test]
    fn only_numbers_are_left_out_of_a_kind_of_message() {
        let words = message!("{name} is {x}, not 5.", name = "ball_2", x = -1.5);
        assert_eq!(words.without_numbers().to_string(), "ball_2 is …, not 5.");
    }

    #[test]
    fn each_reason_of_an_error_has_its_own_line() {
        let error = anyhow::anyhow!("The disk is full.").context(message!("It was not saved."));
        assert_eq!(
            explain(&error),
            "It was not saved.\n  reason: The disk is full."
        );
    }
}
