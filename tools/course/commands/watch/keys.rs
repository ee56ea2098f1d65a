//! The keys that the learner presses in the terminal, and its screen.

use std::io::{self, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;

pub const QUIT: char = 'q';

/// In a terminal, each key comes at once and Ctrl-C is [`QUIT`]. Else they are the input's letters.
pub fn listen() -> Receiver<char> {
    let (sender, keys) = mpsc::channel();
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let read = move || match is_terminal {
        true => next_key(),
        false => {
            let mut byte = [0];
            io::stdin()
                .read_exact(&mut byte)
                .ok()
                .map(|()| byte[0].into())
        }
    };
    thread::spawn(move || {
        // The terminal is as it was whenever no key is being read, so none is read after the last.
        while let Some(key) = read().map(|key| key.to_ascii_lowercase()) {
            if sender.send(key).is_err() || key == QUIT {
                break;
            }
        }
    });
    keys
}

#[cfg(unix)]
fn next_key() -> Option<char> {
    use console::{Key, Term};
    Term::stdout().read_key_raw().ok().map(|key| match key {
        Key::Char(letter) => letter,
        Key::CtrlC => QUIT,
        _ => ' ',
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
        CTRL_C => QUIT,
        // An arrow or the like. Its second half looks like a letter.
        0 | 0xE0 => {
            _getch();
            ' '
        }
        letter => letter.into(),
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
