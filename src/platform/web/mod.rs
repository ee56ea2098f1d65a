//! The back end for WebAssembly. In a browser, the game runs in a Worker, and `web/worker` answers
//! its calls. On a teacher's computer, `tools/course/runtime` answers them, and plays it in lockstep.

pub mod built_in;
mod calls;
pub mod clock;
mod events;
pub mod files;
pub mod font;
pub mod fonts;
pub mod host;
pub mod image;
pub mod mixer;
mod pixels;
mod printing;
pub mod program;
pub mod stack;
mod stretch;
pub mod unicode;
pub mod window;

/// A page can start no program.
pub mod helper {
    use std::ffi::OsStr;
    use std::io;
    use std::path::Path;

    pub const CAN_START: bool = false;

    pub enum Helper {}

    pub enum Lock {}

    impl Helper {
        pub fn start(_program: &OsStr, _flag: &str) -> io::Result<Helper> {
            Err(io::ErrorKind::Unsupported.into())
        }

        pub fn is_running(&mut self) -> bool {
            false
        }
    }

    pub fn lock(_path: &Path) -> Option<Lock> {
        None
    }
}

/// A page has no Ctrl-C.
pub mod interrupt {
    pub fn listen() {}

    pub fn requested() -> bool {
        false
    }
}

/// A page has no shell to quote words for.
pub mod shell {
    /// The word as it is.
    pub fn shell_word(word: &str) -> String {
        word.to_owned()
    }

    /// The path as it is.
    pub fn shell_program(path: &std::path::Path) -> String {
        path.display().to_string()
    }
}
