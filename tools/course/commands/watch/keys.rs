//! The keys that the learner presses in the terminal, and its screen.

use arcade::internal::{Message, label};
use std::io::{self, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Stands for a key that is no letter, such as an arrow.
const OTHER_KEY: char = ' ';

/// What the learner can ask for with a key.
#[derive(Clone, Copy)]
pub enum Action {
    Next,
    SeeFailure,
    Hint,
    List,
    Quit,
}

impl Action {
    const ALL: [Action; 5] = [
        Action::Next,
        Action::SeeFailure,
        Action::Hint,
        Action::List,
        Action::Quit,
    ];

    pub fn of_key(key: char) -> Option<Action> {
        Action::ALL.into_iter().find(|action| action.key() == key)
    }

    /// The keys are the same in every language.
    fn key(self) -> char {
        match self {
            Action::Next => 'n',
            Action::SeeFailure => 'f',
            Action::Hint => 'h',
            Action::List => 'l',
            Action::Quit => 'q',
        }
    }

    pub fn label(self) -> Message {
        let key = self.key();
        match self {
            Action::Next => label!("{key}: next", key),
            Action::SeeFailure => label!("{key}: see that frame", key),
            Action::Hint => label!("{key}: hint", key),
            Action::List => label!("{key}: list", key),
            Action::Quit => label!("{key}: quit", key),
        }
    }
}

/// In a terminal, each key comes at once, and Ctrl-C quits. Else the keys are the input's letters.
pub fn listen() -> Receiver<char> {
    let (sender, keys) = mpsc::channel();
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let read_key = if is_terminal { next_key } else { next_byte };
    thread::spawn(move || {
        while let Some(key) = read_key() {
            let key = key.to_ascii_lowercase();
            // Reading a key changes the terminal's settings, so none is read after the last.
            if sender.send(key).is_err() || key == Action::Quit.key() {
                break;
            }
        }
    });
    keys
}

fn next_byte() -> Option<char> {
    let mut byte = [0];
    io::stdin().read_exact(&mut byte).ok()?;
    Some(char::from(byte[0]))
}

#[cfg(unix)]
fn next_key() -> Option<char> {
    use console::{Key, Term};
    Some(match Term::stdout().read_key_raw().ok()? {
        Key::Char(letter) => letter,
        Key::CtrlC => Action::Quit.key(),
        _ => OTHER_KEY,
    })
}

#[cfg(windows)]
fn next_key() -> Option<char> {
    // SAFETY: every C runtime of Windows has it, and it takes nothing.
    unsafe extern "C" {
        safe fn _getch() -> i32;
    }
    const CTRL_C: u8 = 3;
    Some(match u8::try_from(_getch()).ok()? {
        CTRL_C => Action::Quit.key(),
        // An arrow or the like. Its second half looks like a letter.
        0 | 0xE0 => {
            _getch();
            OTHER_KEY
        }
        letter => char::from(letter),
    })
}

/// Does nothing if the output goes to a file.
pub fn clear_screen() {
    if io::stdout().is_terminal() {
        #[cfg(unix)]
        let _ = console::Term::stdout().clear_screen();
        #[cfg(windows)]
        let _ = std::process::Command::new("cmd")
            .args(["/c", "cls"])
            .status();
    }
}
