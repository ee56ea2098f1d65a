//! Refuses what is plain in one file, but may be changed by the macros and imports of a program.
//!
//! A macro can take the tokens that it is given apart, and put them together in any order. So
//! nothing is plain in the rules or the arguments of the program's own macros. The macros of Rust
//! and of the library do no such thing.

use super::file::File;
use super::includes::{self, Includes};
use super::macro_names::{Use, use_of};
use super::own_macros::OwnMacros;
use super::problem::Problem;
use super::words::{Refused, Word, Words};
use std::collections::BTreeSet;

/// What a variable named `include` may be turned into with `as`. No macro of the library calls these.
const TYPES: [&str; 15] = [
    "char", "f32", "f64", "i128", "i16", "i32", "i64", "i8", "isize", "u128", "u16", "u32", "u64",
    "u8", "usize",
];

/// `includes` has one entry for each file.
pub fn check<'a>(files: &'a [File], includes: &'a [Includes]) -> Result<(), Refused<'a>> {
    let words = Words::of(files);
    let macros = match OwnMacros::among(&words) {
        Ok(macros) => macros,
        // Then any token may be in a macro's hands.
        Err(unclear)
            if words
                .all()
                .any(|word| opens_files(word) || word.text() == "concat") =>
        {
            return Err(unclear);
        }
        Err(_) => return Ok(()),
    };
    if macros.exist() {
        for word in words.all().filter(|&word| macros.hold(word)) {
            if opens_files(word) || may_make_a_name(word) {
                return Err(word.refuse(Problem::InOwnMacro));
            }
        }
    }

    let mut new_names = BTreeSet::new();
    for (file, found) in files.iter().zip(includes) {
        for (name, place) in &found.new_names {
            if may_be_called(name, &words, &macros, &mut new_names) {
                return Err((file, Problem::RenamedInclude.at(place.clone())));
            }
        }
    }
    let first_joined = files
        .iter()
        .zip(includes)
        .find_map(|(file, found)| Some((file, Problem::OwnJoiner.at(found.joined_path.clone()?))));
    match first_joined {
        Some(refused) if has_own_joiner(&words) => Err(refused),
        _ => Ok(()),
    }
}

fn opens_files(word: Word) -> bool {
    includes::NAMES.contains(&word.text()) || word.is_keyword("mod") || word.is_keyword("extern")
}

/// `${concat(inc, lude)}` is unstable, but the compiler says so and then does it.
fn may_make_a_name(word: Word) -> bool {
    let Word { file, mention } = word;
    let is_call = || {
        file.after(mention)
            .peek()
            .is_ok_and(|next| next.text == "!")
    };
    word.text() == "concat" && !file.before(mention).ends_with('.') && !is_call()
}

/// Might a macro of this name be called? `seen` holds the names that are known not to be.
fn may_be_called<'a>(
    name: &'a str,
    words: &Words<'a>,
    macros: &OwnMacros,
    seen: &mut BTreeSet<&'a str>,
) -> bool {
    let mut waiting = vec![name];
    while let Some(name) = waiting.pop() {
        if !TYPES.contains(&name) {
            return true;
        }
        if !seen.insert(name) {
            continue;
        }
        for &word in words.named(name) {
            match use_of(word.file, word.mention) {
                _ if macros.hold(word) => return true,
                Ok(Use::Other) => {}
                Ok(Use::Renamed(other)) => waiting.push(other),
                Ok(Use::Call(_) | Use::Unclear) | Err(_) => return true,
            }
        }
    }
    false
}

/// Might `use … as` give the name `concat` or `env` to another macro?
fn has_own_joiner(words: &Words) -> bool {
    let is_joiner = |name: &str| {
        includes::JOINERS
            .iter()
            .any(|joiner| name.ends_with(joiner))
    };
    let gives_that_name = |word: Word| match word.file.after(word.mention).name() {
        Ok(name) => name.is_some_and(|name| is_joiner(name.text)),
        Err(_) => true,
    };
    words
        .all()
        .filter(|word| word.is_keyword("as"))
        .any(gives_that_name)
}
