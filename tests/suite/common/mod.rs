//! Runs the real binaries, and reads what they write.

#[cfg(target_os = "linux")]
pub mod desktop;
pub mod examples;
pub mod picture;
pub mod pilot;
pub mod player;
pub mod running;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::atomic::{AtomicUsize, Ordering};

/// One of the package's programs, with no display, no sound device and no files of the user's.
pub fn program(name: &str) -> Command {
    let folder = Path::new(env!("CARGO_BIN_EXE_smiley_bounce"))
        .parent()
        .unwrap();
    let mut command = Command::new(folder.join(name));
    for variable in [
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "SDL_VIDEODRIVER",
        "RUST_BACKTRACE",
        "CARGO_MANIFEST_DIR",
        "ARCADE_WORDS",
    ] {
        command.env_remove(variable);
    }
    command.env("SDL_AUDIODRIVER", "dummy");
    command.env(
        "ARCADE_DATA",
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("data"),
    );
    command
}

/// A path in the checkout.
pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// An empty folder that is removed afterwards, unless the test failed.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Scratch {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!(
            "{}-{}",
            std::process::id(),
            COUNT.fetch_add(1, Ordering::Relaxed)
        );
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = std::fs::remove_dir_all(&folder);
        std::fs::create_dir_all(&folder).unwrap();
        Scratch(folder)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// A program that runs in this folder.
    pub fn program(&self, name: &str) -> Command {
        let mut command = program(name);
        command.current_dir(&self.0);
        command
    }

    /// Runs a program in this folder to its end.
    pub fn run(&self, name: &str, arguments: &[&str]) -> Ran {
        Ran::of(self.program(name).args(arguments))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let _ = std::fs::remove_dir_all(&self.0);
        }
    }
}

/// How a program ended, and what it printed.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Ran {
            status: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Ran {
        command
            .output()
            .unwrap_or_else(|error| panic!("{command:?}: {error}"))
            .into()
    }

    #[track_caller]
    pub fn succeeded(self) -> Ran {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self
    }

    /// Asserts the exit status, and that the message has all these words.
    #[track_caller]
    pub fn failed(self, status: i32, words: &[&str]) -> Ran {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        for word in words {
            assert!(
                self.stderr.contains(word),
                "no {word:?} in: {}",
                self.stderr
            );
        }
        self
    }
}

/// A trace whose cells hold no commas.
#[derive(Debug, PartialEq)]
pub struct Trace {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Trace {
    pub fn parse(csv: &str) -> Trace {
        let mut lines = csv
            .lines()
            .map(|line| line.split(',').map(str::to_owned).collect());
        Trace {
            columns: lines.next().expect("a header"),
            rows: lines.collect(),
        }
    }

    /// Plays a game headless from the text of a replay.
    #[track_caller]
    pub fn of(game: &str, replay: &str, flags: &[&str]) -> Trace {
        let scratch = Scratch::new();
        scratch.write("test.replay", replay);
        let arguments = [
            &["--headless", "--replay", "test.replay", "--trace", "-"],
            flags,
        ]
        .concat();
        Trace::parse(&scratch.run(game, &arguments).succeeded().stdout)
    }

    #[track_caller]
    pub fn cell(&self, frame: usize, column: &str) -> &str {
        let index = self.columns.iter().position(|name| name == column);
        &self.rows[frame - 1][index.unwrap_or_else(|| panic!("no column {column}"))]
    }

    #[track_caller]
    pub fn number(&self, frame: usize, column: &str) -> f64 {
        self.cell(frame, column).parse().unwrap()
    }
}

/// The name under which [`program`] finds `examples/test_subject`, which this builds if need be.
pub fn test_subject() -> &'static str {
    examples::example("test_subject");
    "examples/test_subject"
}

/// Runs `course` on the folder `work`.
pub fn course(scratch: &Scratch, words: &str) -> Ran {
    Ran::of(
        scratch
            .program("course")
            .args(["--work", "work"])
            .args(words.split_whitespace()),
    )
}
