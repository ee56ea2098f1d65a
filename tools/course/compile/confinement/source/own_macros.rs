//! Finds the rules and the calls of the program's own macros.

use super::ahead::Ahead;
use super::macro_names::{Use, simple_name, use_of};
use super::mentions::closer_of;
use super::problem::{Fault, Problem};
use super::words::{Refused, Word, Words};
use crate::syntax::lexer::Kind;
use std::collections::{BTreeMap, BTreeSet};

/// The compiler takes any of these for `use`.
const IMPORTS: [&str; 4] = ["use", "import", "using", "require"];
/// A macro of the library that calls one of these would call the program's own of that name.
const MACROS_OF_RUST: &str = "assert assert_eq assert_ne cfg cfg_select column compile_error concat \
    dbg debug_assert debug_assert_eq debug_assert_ne env eprint eprintln file format format_args \
    include include_bytes include_str is_x86_feature_detected line matches module_path option_env \
    panic print println stringify thread_local todo try unimplemented unreachable vec write writeln";

#[derive(Default)]
pub struct OwnMacros<'a> {
    /// Also those that `use … as` gives them.
    names: BTreeSet<&'a str>,
    /// For each file, where their rules and their arguments start and end. No two overlap.
    parts: BTreeMap<&'a str, BTreeMap<usize, usize>>,
}

impl<'a> OwnMacros<'a> {
    /// An `Err` means that there may be more of them than can be found.
    pub fn among(words: &Words<'a>) -> Result<OwnMacros<'a>, Refused<'a>> {
        let mut macros = OwnMacros::default();
        for word in words.of_watched_files() {
            macros
                .add_definition(word)
                .map_err(|fault| (word.file, fault))?;
        }
        if !macros.exist() {
            return Ok(macros);
        }
        let mut waiting: Vec<&str> = macros.names.iter().copied().collect();
        while let Some(name) = waiting.pop() {
            let is_taken = MACROS_OF_RUST.split(' ').any(|taken| taken == name);
            for &word in words.named(name) {
                if is_taken {
                    return Err(word.refuse(Problem::TakenName));
                }
                let new_name = macros.add_use(word).map_err(|fault| (word.file, fault))?;
                waiting.extend(new_name.filter(|name| macros.names.insert(name)));
            }
        }
        macros.check_that_they_make_no_more(words)?;
        Ok(macros)
    }

    pub fn exist(&self) -> bool {
        !self.names.is_empty()
    }

    /// Is the word in the rules or the arguments of one of them?
    pub fn hold(&self, word: Word) -> bool {
        let at = word.mention.place.start;
        let parts = self.parts.get(word.file.path.as_str());
        let last_before = parts.and_then(|parts| parts.range(..=at).next_back());
        last_before.is_some_and(|(_, &end)| at < end)
    }

    fn add_definition(&mut self, word: Word<'a>) -> Result<(), Fault> {
        let odd = || Problem::OddMacro.at(word.mention.place.clone());
        if word.is_keyword("macro") {
            let mut ahead = word.file.after(word.mention);
            if ahead.name()?.is_some() && closer_of(ahead.peek()?.text).is_some() {
                return Err(odd());
            }
        } else if word.is_keyword("macro_rules") {
            let mut ahead = word.file.after(word.mention);
            let has_bang = ahead.take("!")?;
            let name = simple_name(&ahead.read()?).ok_or_else(odd)?;
            if !has_bang || !has_only_plain_rules(ahead.clone())? {
                return Err(odd());
            }
            self.names.insert(name);
            self.add_brackets(word, ahead)?;
        }
        Ok(())
    }

    /// Gives the macro's new name, if it gets one here.
    fn add_use(&mut self, word: Word<'a>) -> Result<Option<&'a str>, Fault> {
        match use_of(word.file, word.mention)? {
            Use::Call(ahead) => self.add_brackets(word, ahead)?,
            Use::Renamed(name) => return Ok(Some(name)),
            Use::Unclear => return Err(Problem::OddMacro.at(word.mention.place.clone())),
            Use::Other => {}
        }
        Ok(None)
    }

    fn add_brackets(&mut self, word: Word<'a>, mut ahead: Ahead) -> Result<(), Fault> {
        let mut start = ahead.at();
        ahead.skip_brackets()?;
        let mut end = ahead.at();
        let parts = self.parts.entry(&word.file.path).or_default();
        while let Some((&other_start, &other_end)) = parts.range(..end).next_back()
            && other_end > start
        {
            parts.remove(&other_start);
            start = start.min(other_start);
            end = end.max(other_end);
        }
        parts.insert(start, end);
        Ok(())
    }

    /// A macro can define another, or give one a new name.
    fn check_that_they_make_no_more(&self, words: &Words<'a>) -> Result<(), Refused<'a>> {
        let mut import = None;
        let mut has_as = false;
        for word in words.all().filter(|&word| self.hold(word)) {
            if word.is_keyword("macro") || word.is_keyword("macro_rules") {
                return Err(word.refuse(Problem::OddMacro));
            }
            if IMPORTS.iter().any(|keyword| word.is_keyword(keyword)) {
                import.get_or_insert(word);
            }
            has_as |= word.is_keyword("as");
        }
        match import {
            Some(word) if has_as => Err(word.refuse(Problem::OddMacro)),
            _ => Ok(()),
        }
    }
}

/// A rule that starts with a word, such as `attr() (…) => …`, is called in another way.
fn has_only_plain_rules(mut ahead: Ahead) -> Result<bool, Fault> {
    let Some(closer) = closer_of(ahead.read()?.text) else {
        return Ok(false);
    };
    loop {
        let next = ahead.peek()?;
        if next.text == closer {
            return Ok(true);
        }
        if next.kind != Kind::Sign || next.text.is_empty() {
            return Ok(false);
        }
        ahead.skip_brackets()?;
    }
}
