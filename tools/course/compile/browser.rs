//! The Rust that builds games for a browser: the learner's own with one more target, or else one
//! from conda-forge in the course's `.tools`.

use crate::model::course::Course;
use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge's compiler and target must have the same version.
const CONDA_VERSION: &str = "1.96.0";
/// Every browser that can run the page has SIMD. The stack and the memory are as large as in a check.
const FLAGS: [&str; 5] = [
    "-Ctarget-feature=+simd128",
    "-Cstrip=symbols",
    "-Clink-arg=--compress-relocations",
    "-Clink-arg=-zstack-size=8388608",
    "-Clink-arg=--max-memory=1073741824",
];

#[derive(Clone)]
pub struct Toolchain {
    /// The folder of its programs, if it is not the learner's own.
    private: Option<PathBuf>,
}

/// The places of the crates' panics are in every program, and a program goes to other people.
fn flag_that_hides_home() -> Option<String> {
    let home = env::home_dir().filter(|home| home.parent().is_some())?;
    Some(format!("--remap-path-prefix={}=~", home.display()))
}

impl Toolchain {
    pub fn find(course: &Course) -> Option<Toolchain> {
        let programs = if cfg!(windows) { "Library/bin" } else { "bin" };
        let learners_own = Toolchain { private: None };
        let from_conda = Toolchain {
            private: Some(private_folder(course).join(programs)),
        };
        [learners_own, from_conda]
            .into_iter()
            .find(|toolchain| toolchain.has_target(course))
    }

    /// The commands that could install one, best first. Their programs may not be here.
    pub fn installers(course: &Course) -> Vec<Command> {
        let mut rustup = Command::new("rustup");
        rustup.current_dir(&course.root);
        rustup.args(["target", "add", TARGET]);
        let mut installers = vec![rustup];
        for program in ["micromamba", "mamba", "conda"] {
            let mut conda = Command::new(program);
            conda.args(["create", "-y", "-p"]);
            conda.arg(private_folder(course));
            conda.args(["--override-channels", "-c", "conda-forge"]);
            conda.arg(format!("rust={CONDA_VERSION}"));
            conda.arg(format!("rust-std-{TARGET}={CONDA_VERSION}"));
            installers.push(conda);
        }
        installers
    }

    /// Where `cargo` or `rustc` is. The variables `CARGO` and `RUSTC` may say so.
    fn program(&self, name: &str) -> PathBuf {
        match &self.private {
            Some(folder) => folder.join(format!("{name}{EXE_SUFFIX}")),
            None => env::var_os(name.to_uppercase()).map_or(name.into(), PathBuf::from),
        }
    }

    fn has_target(&self, course: &Course) -> bool {
        let mut rustc = Command::new(self.program("rustc"));
        rustc.current_dir(&course.root);
        rustc.args(["--print=target-libdir", "--target", TARGET]);
        let Ok(output) = rustc.output() else {
            return false;
        };
        let folder = String::from_utf8_lossy(&output.stdout);
        Path::new(folder.trim()).is_dir()
    }

    /// The same Cargo command, for a browser. It must have no `--` yet.
    pub(super) fn adapt(&self, native: Command) -> Command {
        let mut cargo = Command::new(self.program("cargo"));
        cargo.args(native.get_args());
        cargo.args(["--target", TARGET, "--profile=web"]);
        if let Some(folder) = native.get_current_dir() {
            cargo.current_dir(folder);
        }
        if self.private.is_some() {
            cargo.env("RUSTC", self.program("rustc"));
        }
        // The user's own flags are meant for this machine.
        let mut flags = Vec::from(FLAGS.map(String::from));
        flags.extend(flag_that_hides_home());
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        // See src/platform/web/printing.rs. It applies to no crate but the library.
        cargo.env("RUSTC_BOOTSTRAP", "arcade");
        cargo
    }
}

fn private_folder(course: &Course) -> PathBuf {
    course.root.join(".tools").join("browser-rust")
}
