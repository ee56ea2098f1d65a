use super::text_file::TextFile;
use crate::values::message::message;
use crate::values::words::did_you_mean;
use std::rc::Rc;

/// A command-line flag of your own game. List them in [`Game::FLAGS`](crate::Game::FLAGS).
///
/// The library reads them, explains them in `--help`, and saves those that affect play in replays.
///
/// ```
/// use arcade::Flag;
///
/// const FLAGS: &[Flag] = &[
///     Flag::switch("wrap", "Leave by one edge, and come back by the other"),
///     Flag::number("apples", 1, 10, "How many apples there are"),
/// ];
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Flag {
    pub(crate) name: &'static str,
    /// Empty for a picture or a sound, for which `--help` has words of its own.
    pub(crate) help: &'static str,
    pub(crate) kind: FlagKind,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum FlagKind {
    Switch,
    Number { least: i32, most: i32 },
    TextFile,
    Picture { replaces: &'static str },
    Sound { replaces: &'static str },
}

impl Flag {
    /// `--name` turns something on. Ask with [`Frame::switch_flag`](crate::Frame::switch_flag).
    pub const fn switch(name: &'static str, help: &'static str) -> Flag {
        Flag {
            name,
            help,
            kind: FlagKind::Switch,
        }
    }

    /// `--name N` takes a whole number from `least` to `most`. Without the flag, the number is
    /// `least`. Ask with [`Frame::number_flag`](crate::Frame::number_flag).
    pub const fn number(name: &'static str, least: i32, most: i32, help: &'static str) -> Flag {
        Flag {
            name,
            help,
            kind: FlagKind::Number { least, most },
        }
    }

    /// `--name FILE` takes a text file. Ask with [`Files::chosen`](crate::Files::chosen).
    pub const fn text_file(name: &'static str, help: &'static str) -> Flag {
        Flag {
            name,
            help,
            kind: FlagKind::TextFile,
        }
    }

    /// `--name FILE` is drawn wherever the game draws the picture `replaces`. So is a picture
    /// that the player drops on the window. Its plain background is cut away, unless the game
    /// has called [`set_cutout`](crate::Screen::set_cutout).
    pub const fn picture(name: &'static str, replaces: &'static str) -> Flag {
        Flag {
            name,
            help: "",
            kind: FlagKind::Picture { replaces },
        }
    }

    /// `--name FILE` is played whenever the game plays the sound `replaces`. So is a sound that
    /// the player drops on the window.
    pub const fn sound(name: &'static str, replaces: &'static str) -> Flag {
        Flag {
            name,
            help: "",
            kind: FlagKind::Sound { replaces },
        }
    }
}

/// The value of a flag that affects play.
#[derive(Clone, Debug)]
pub(crate) enum Choice {
    Switch(bool),
    Number(i32),
    TextFile(Option<TextFile>),
}

/// The values of all such flags, by name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices(pub Rc<[(&'static str, Choice)]>);

impl Choices {
    pub fn get(&self, flag: &str) -> Option<&Choice> {
        let (_, choice) = self.0.iter().find(|(name, _)| *name == flag)?;
        Some(choice)
    }

    #[track_caller]
    pub fn undeclared(&self, kind: &str, flag: &str) -> ! {
        let names = self.0.iter().map(|(name, _)| *name);
        let others = names.filter(|name| *name != flag);
        let problem = message!(
            "the game's FLAGS has no Flag::{kind}(\"{flag}\", ...).",
            kind,
            flag
        );
        problem.and(did_you_mean(flag, others)).panic()
    }
}
