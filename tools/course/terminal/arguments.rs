//! The words after a command's name, read as its usage line says.

use crate::base::messages::Usage;
use arcade::internal::quoted;
use lexopt::{Arg, Parser};
use std::ffi::{OsStr, OsString};

#[derive(Default)]
pub struct Arguments {
    /// As many as the usage line asks for, at least.
    pub operands: Vec<OsString>,
    /// What `[FLAGS]` stands for: the words that go to a game.
    pub flags: Vec<OsString>,
    options: Vec<(String, OsString)>,
}

impl Arguments {
    /// A usage line has `NAME`, `[NAME]`, `NAME...`, `[--switch]`, `[--option VALUE]` and `[FLAGS]`.
    pub fn parse(usage: &str, mut parser: Parser) -> Result<Arguments, Usage> {
        let is_operand = |word: &&str| !word.starts_with("[--") && *word != "[FLAGS]";
        let names: Vec<&str> = usage.split_whitespace().take_while(is_operand).collect();
        let mut found = Arguments::default();
        if usage.ends_with("[FLAGS]") {
            let mut words = parser.raw_args()?;
            found
                .operands
                .extend(words.next_if(|word| !word.to_string_lossy().starts_with('-')));
            // Those who know `cargo run` put `--` before a game's flags.
            words.next_if(|word| word == "--");
            found.flags.extend(words);
        }
        while let Some(word) = parser.next()? {
            let has_room = found.operands.len() < names.len() || usage.contains("...");
            match word {
                Arg::Value(word) if has_room && !word.is_empty() => found.operands.push(word),
                Arg::Long(name) if usage.contains(&format!("[--{name}]")) => {
                    found.options.push((name.to_owned(), OsString::new()));
                }
                Arg::Long(name) if usage.contains(&format!("[--{name} ")) => {
                    found.options.push((name.to_owned(), parser.value()?));
                }
                _ => return Err(word.unexpected().into()),
            }
        }
        match names.get(found.operands.len()) {
            Some(name) if !name.starts_with('[') => {
                Err(Usage(arcade::internal::Message::verbatim(format!(
                    "{} is missing.",
                    name.trim_end_matches('.')
                ))))
            }
            _ => Ok(found),
        }
    }

    /// The first operand, as text.
    pub fn word(&self) -> Option<String> {
        Some(self.operands.first()?.to_string_lossy().into_owned())
    }

    pub fn value(&self, option: &str) -> Option<&OsStr> {
        let (_, value) = self.options.iter().rfind(|(name, _)| name == option)?;
        Some(value)
    }

    /// Of an option that may be given several times.
    pub fn values(&self, option: &str) -> impl Iterator<Item = &OsStr> {
        let given = self.options.iter().filter(move |(name, _)| name == option);
        given.map(|(_, value)| value.as_os_str())
    }

    /// All of an option's values, with commas between them.
    pub fn list(&self, option: &str) -> Option<String> {
        let values: Vec<_> = self.values(option).map(OsStr::to_string_lossy).collect();
        self.has(option).then(|| values.join(","))
    }

    pub fn has(&self, switch: &str) -> bool {
        self.value(switch).is_some()
    }
}

impl From<lexopt::Error> for Usage {
    fn from(error: lexopt::Error) -> Usage {
        use lexopt::Error::*;
        Usage(arcade::internal::Message::verbatim(match error {
            MissingValue { option } => {
                format!("{} needs a value after it.", option.unwrap_or_default())
            }
            UnexpectedOption(word) => format!("{} was not expected.", quoted(&word)),
            UnexpectedArgument(word) | UnexpectedValue { value: word, .. } => {
                format!("{} was not expected.", quoted(&word.to_string_lossy()))
            }
            other => format!("{other}."),
        }))
    }
}
