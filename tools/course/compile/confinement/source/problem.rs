//! The reasons for refusing a program, and their words.

use arcade::internal::{Message, message};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    Outside,
    OddPath,
    Device,
    Link,
    OddInclude,
    RenamedInclude,
    OwnJoiner,
    TwoDepths,
    OddAttribute,
    Visualizer,
    InOwnMacro,
    OddMacro,
    TakenName,
    OtherCrate,
    Unsafe,
    Sdl,
    HiddenCode,
    Unreadable,
    TooMuch,
}

/// A problem, and the bytes of a file that have it.
#[derive(Debug)]
pub struct Fault {
    pub problem: Problem,
    pub place: Range<usize>,
}

impl Problem {
    pub fn at(self, place: Range<usize>) -> Fault {
        Fault {
            problem: self,
            place,
        }
    }

    /// What is not allowed, and why. It must fit in two lines.
    pub fn explanation(self) -> Message {
        match self {
            Problem::Outside => message!(
                "this path leads out of your folders `src` and `assets`. The other files on this \
                 computer are not yours."
            ),
            Problem::OddPath => message!(
                "this path is not allowed here, because it may lead to another file on some \
                 computers."
            ),
            Problem::Device => message!(
                "this name is not allowed here. On Windows, names such as `con`, `aux` and `nul` \
                 are devices, and not files."
            ),
            Problem::Link => {
                message!("a link is not allowed here, because it could lead to any file.")
            }
            Problem::OddInclude => message!(
                "an include is allowed here only with a path that is written out. In any other \
                 form, it could read any file."
            ),
            Problem::RenamedInclude => message!(
                "an include may not get a new name here, because that hides which files it reads."
            ),
            Problem::OwnJoiner => message!(
                "this path is not allowed here. Your program has its own `concat` or `env`, so it \
                 could lead to any file."
            ),
            Problem::TwoDepths => message!(
                "`CARGO_MANIFEST_DIR` is not allowed in this file here, because a file in another \
                 folder uses it too."
            ),
            Problem::OddAttribute => message!(
                "`path` is allowed here only in its plain form. In any other form, it could read \
                 any file."
            ),
            Problem::Visualizer => {
                message!("`debugger_visualizer` is not allowed here, because it can read any file.")
            }
            Problem::InOwnMacro => message!(
                "this word is not allowed in your own macro here, because the macro could use it \
                 to read any file."
            ),
            Problem::OddMacro => message!(
                "this kind of macro is not allowed here, because it could change which files your \
                 program reads."
            ),
            Problem::TakenName => message!(
                "your macro may not have the name of one of Rust's here, because it could change \
                 which files your program reads."
            ),
            Problem::OtherCrate => message!(
                "this crate is not allowed here. Your program can use only `arcade` and Rust's own \
                 library."
            ),
            Problem::Unsafe => message!(
                "`unsafe` code is not allowed here, because Rust cannot check what it does."
            ),
            Problem::Sdl => message!(
                "`sdl2` is not allowed in this program. Here, only the exercises of lesson 7 may \
                 call SDL itself."
            ),
            Problem::HiddenCode => message!(
                "in lesson 7, this file may not be used as Rust, because your teacher would not see \
                 it."
            ),
            Problem::Unreadable => message!(
                "the code is not clear from this place on, so there is no way to tell which files \
                 it reads."
            ),
            Problem::TooMuch => {
                message!("your program has too much code, or too many modules, to be checked here.")
            }
        }
    }

    /// What to do. It must fit in three lines.
    pub fn advice(self) -> Message {
        match self {
            Problem::Outside => message!(
                "Put the file in `assets` or `src`. From a file in `src/bin`, a path looks like \
                 \"../../assets/level.txt\"."
            ),
            Problem::OddPath => message!(
                "Write one / between names, and `..` only at the start. Use none of \\ : * ? < > | \
                 in a name, and no dot or space at its end."
            ),
            Problem::Device | Problem::TakenName => message!("Choose another name."),
            Problem::Link => message!("Put the file or the folder itself in the link's place."),
            Problem::OddInclude | Problem::RenamedInclude | Problem::OwnJoiner => {
                message!("Write it like this: `include_str!(\"../../assets/level.txt\")`.")
            }
            Problem::TwoDepths => message!(
                "Write the path from this file, with one `../` for each folder that it must go up."
            ),
            Problem::OddAttribute => {
                message!("Write it like this: `#[path = \"../shared.rs\"] mod shared;`.")
            }
            Problem::Visualizer => message!("Remove this attribute."),
            Problem::InOwnMacro => message!(
                "Move this code out of the macro. If the word is a name of your own, choose another."
            ),
            Problem::OddMacro => message!(
                "Use a function, or a plain `macro_rules!` that does not make or rename a macro."
            ),
            Problem::OtherCrate => message!("Remove this line, and the code that needs it."),
            Problem::Unsafe => message!(
                "Remove it. To keep a value from one frame to the next, put it in your game's struct."
            ),
            Problem::Sdl => message!("Use `arcade` in its place."),
            Problem::HiddenCode => message!("Move its code into your exercise's own file."),
            Problem::Unreadable => message!(
                "Look here for a wrong bracket, a missing quotation mark, or a sign that Rust does \
                 not use. Fix that first."
            ),
            Problem::TooMuch => {
                message!("Make it smaller. Put large tables in files of text in `assets`.")
            }
        }
    }
}
