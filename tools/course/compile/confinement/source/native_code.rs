//! Refuses `unsafe` code, other crates, and SDL where there is none.
//!
//! The compiler refuses `unsafe` and SDL too, so here they count only where they are surely code.

use super::file::File;
use super::mentions::{Mention, Setting};
use super::problem::{Fault, Problem};
use crate::syntax::lexer::Kind;

/// For any other, the compiler would search its folders, and the crate would bring its own macros.
const CRATES: [&str; 6] = ["alloc", "arcade", "core", "sdl2", "self", "std"];
/// Before anything else, `unsafe` is a wrong name for a variable, and the compiler explains that.
const AFTER_UNSAFE: [&str; 6] = ["{", "(", "extern", "fn", "impl", "trait"];

pub fn check(file: &File, is_for_browser: bool) -> Result<(), Fault> {
    for mention in file.mentions() {
        let problem = match file.word(mention) {
            "global_asm" => Some(Problem::Unsafe),
            "unsafe" if is_unsafe_code(file, mention) => Some(Problem::Unsafe),
            "sdl2" if is_for_browser && is_crate(file, mention) => Some(Problem::Sdl),
            _ if file.is_keyword(mention, "extern") => problem_with_extern(file, mention)?,
            _ => None,
        };
        if let Some(problem) = problem {
            return Err(problem.at(mention.place.clone()));
        }
    }
    Ok(())
}

fn is_unsafe_code(file: &File, word: &Mention) -> bool {
    let next = file.after(word).peek();
    word.setting != Setting::Unknown
        && !file.before(word).ends_with("r#")
        && next.is_ok_and(|next| AFTER_UNSAFE.contains(&next.text))
}

fn is_crate(file: &File, word: &Mention) -> bool {
    let starts_path = file.after(word).peek().is_ok_and(|next| next.text == "::");
    word.setting != Setting::Unknown
        && (starts_path || file.follows(word, "use") || file.follows(word, "crate"))
}

fn problem_with_extern(file: &File, keyword: &Mention) -> Result<Option<Problem>, Fault> {
    let mut ahead = file.after(keyword);
    if ahead.take("crate")? {
        // The compiler reads `a-b` as `a_b`.
        let is_known = CRATES.contains(&ahead.read()?.text) && !ahead.take("-")?;
        return Ok((!is_known).then_some(Problem::OtherCrate));
    }
    if ahead.peek()?.kind == Kind::Text {
        ahead.read()?;
    }
    let is_block = file.word(keyword) == "extern" && ahead.take("{")?;
    Ok(is_block.then_some(Problem::Unsafe))
}
