//! A pretend machine: a copy of the scripts, and a PATH that holds only what a test puts there.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

pub const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const MOCK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/suite/setup/mock");
pub const LIBRARIES: [&str; 4] = ["SDL2", "SDL2_image", "SDL2_mixer", "SDL2_ttf"];
const UTILITIES: [&str; 17] = [
    "awk", "basename", "chmod", "cut", "df", "dirname", "env", "getconf", "grep", "mktemp",
    "readlink", "rm", "sed", "sh", "sleep", "sort", "true",
];

pub struct Machine {
    pub home: PathBuf,
    pub course: PathBuf,
    variables: Vec<(String, String)>,
}

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Machine {
    /// Has Rust and the given programs, and no SDL. The user is root.
    pub fn with(programs: &str) -> Machine {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let home = env::temp_dir().canonicalize().unwrap();
        let home = home.join(format!("arcade-setup-{}-{number}", std::process::id()));
        let machine = Machine {
            course: home.join("my course"),
            home,
            variables: Vec::new(),
        };
        for stage in ["smiley_pong2.rs", "keep_plus/main.rs"] {
            machine.write(&format!("src/bin/{stage}"), "fn main() {}");
        }
        copy_scripts_to(&machine.course);

        fs::create_dir(machine.home.join("bin")).unwrap();
        fs::create_dir(machine.home.join("has")).unwrap();
        for utility in UTILITIES {
            symlink(real(utility), machine.home.join("bin").join(utility)).unwrap();
        }
        machine.add("cargo rustc id uname");
        machine.add(programs);
        machine
    }

    /// Has all that a game needs, and the given programs.
    pub fn ready(programs: &str) -> Machine {
        let machine = Machine::with(programs);
        machine.add("cc");
        for library in LIBRARIES {
            fs::write(machine.home.join("has").join(library), "").unwrap();
        }
        machine
    }

    pub fn add(&self, programs: &str) {
        for program in programs.split_whitespace() {
            symlink(MOCK, self.home.join("bin").join(program)).unwrap();
        }
    }

    /// Installs Homebrew off the PATH, and gives its program's path.
    pub fn with_new_homebrew(self) -> (Machine, String) {
        let prefix = self.home.join("homebrew").display().to_string();
        let brew = format!("{prefix}/bin/brew");
        fs::create_dir_all(format!("{prefix}/bin")).unwrap();
        symlink(MOCK, &brew).unwrap();
        (self.set("HOMEBREW_PREFIX", &prefix), brew)
    }

    /// Takes away `bin/PROGRAM` or `has/LIBRARY`.
    pub fn without(self, thing: &str) -> Machine {
        fs::remove_file(self.home.join(thing)).unwrap();
        self
    }

    pub fn set(mut self, name: &str, value: &str) -> Machine {
        self.variables.push((name.into(), value.into()));
        self
    }

    /// Writes a file in the course's folder.
    pub fn write(&self, path: &str, text: &str) {
        let path = self.course.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// A command that starts in the home folder, with no input.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .env_clear()
            .env("HOME", &self.home)
            .env("PATH", self.home.join("bin"))
            .env("REAL_PATH", env::var_os("PATH").unwrap())
            .env("HOMEBREW_PREFIX", "/nowhere")
            .env("MOCK", &self.home)
            .env("MOCK_PROGRAM", MOCK)
            .envs(self.variables.iter().cloned())
            .current_dir(&self.home)
            .stdin(Stdio::null());
        command
    }

    pub fn run(&self, script: &str, arguments: &[&str]) -> Outcome {
        Outcome::of(self.command(self.course.join(script)).args(arguments))
    }

    /// Each command that a mock was given, with the course's folder written as `COURSE`.
    pub fn log(&self) -> Vec<String> {
        let log = fs::read_to_string(self.home.join("log")).unwrap_or_default();
        let log = log.replace(self.course.to_str().unwrap(), "COURSE");
        log.lines().map(String::from).collect()
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.home);
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Outcome {
        let output = command.output().unwrap();
        Outcome {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Outcome {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that the text is on standard error.
    #[track_caller]
    pub fn says(self, text: &str) -> Outcome {
        assert!(self.stderr.contains(text), "{text:?}: {}", self.stderr);
        self
    }

    /// Asserts that the text is on standard output.
    #[track_caller]
    pub fn prints(self, text: &str) -> Outcome {
        assert!(self.stdout.contains(text), "{text:?}: {}", self.stdout);
        self
    }
}

fn copy_scripts_to(course: &Path) {
    let script = r#"mkdir "$0/tools" && cp -R tools/build "$0/tools" &&
        cp -R Cargo.toml course scripts "$0""#;
    let mut copy = Command::new("sh");
    copy.args(["-c", script]).arg(course).current_dir(PROJECT);
    Outcome::of(&mut copy).exits(0);
}

/// Where a program is on the machine that runs the tests.
pub fn real(program: &str) -> PathBuf {
    env::split_paths(&env::var_os("PATH").unwrap())
        .map(|folder| folder.join(program))
        .find(|file| file.is_file())
        .unwrap_or_else(|| panic!("{program} is not on the PATH"))
}
