//! The Rust that builds games for a browser: the learner's own with one more target, which an offline
//! kit may bring, or else one from conda-forge in the course's `.tools`.

use super::kit_target;
use crate::base::file_set::FileSet;
use crate::model::course::Course;
use anyhow::{Result, bail};
use arcade::internal::message;
use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge's compiler and target must have the same version.
const CONDA_VERSION: &str = "1.96.0";
/// Every browser that can run the page has SIMD. The stack and the memory are as large as in a check.
const FLAGS: [&str; 6] = [
    "-Ctarget-feature=+simd128",
    "-Cstrip=symbols",
    "-Clink-arg=--compress-relocations",
    "-Clink-arg=-zstack-size=8388608",
    // The interpreter's system then maps the memory only as it is used, and takes it back at once.
    "-Clink-arg=--initial-heap=33554432",
    "-Clink-arg=--max-memory=1073741824",
];

#[derive(Clone)]
pub enum Toolchain {
    /// The learner's own Rust, which has the target.
    Own,
    /// The learner's own Rust, with the target from this folder of an offline kit.
    Kit(PathBuf),
    /// The Rust from conda-forge, whose programs are in this folder.
    Conda(PathBuf),
}

/// An offline kit has the target, but for another Rust than this computer's.
pub struct OtherVersion {
    pub of_kit: String,
    pub of_computer: String,
}

impl Toolchain {
    pub fn find(course: &Course) -> Option<Toolchain> {
        let programs = if cfg!(windows) { "Library/bin" } else { "bin" };
        let mut candidates = vec![Toolchain::Own];
        if kit_target::rust_version(course).is_some() && Toolchain::misfit(course).is_none() {
            candidates.push(Toolchain::Kit(kit_target::sysroot(course)));
        }
        candidates.push(Toolchain::Conda(conda_folder(course).join(programs)));
        candidates
            .into_iter()
            .find(|toolchain| toolchain.has_target(course))
    }

    /// Says so, if the course is a kit whose target this computer's Rust cannot read.
    pub fn misfit(course: &Course) -> Option<OtherVersion> {
        let of_kit = kit_target::rust_version(course)?;
        let of_computer = Toolchain::Own.version(course)?;
        (of_kit != of_computer).then_some(OtherVersion {
            of_kit,
            of_computer,
        })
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
            conda.arg(conda_folder(course));
            conda.args(["--override-channels", "-c", "conda-forge"]);
            conda.arg(format!("rust={CONDA_VERSION}"));
            conda.arg(format!("rust-std-{TARGET}={CONDA_VERSION}"));
            installers.push(conda);
        }
        installers
    }

    /// Such as `1.95.0 (59807616e 2026-04-14)`. Two compilers share libraries only if all of it is equal.
    pub fn version(&self, course: &Course) -> Option<String> {
        let line = self.ask_rustc(course, "--version")?;
        Some(line.trim_start_matches("rustc ").to_owned())
    }

    /// What a kit needs, to give the target to a Rust of the same version.
    pub fn files_for_kit(&self, course: &Course) -> Result<FileSet> {
        let (Some(sysroot), Some(libraries), Some(version)) = (
            self.ask_rustc(course, "--print=sysroot"),
            self.ask_rustc(course, "--print=target-libdir"),
            self.version(course),
        ) else {
            bail!(message!("rustc could not be started."));
        };
        kit_target::gather(TARGET, sysroot.as_ref(), libraries.as_ref(), &version)
    }

    /// Where `cargo` or `rustc` is. The variables `CARGO` and `RUSTC` may say so.
    fn program(&self, name: &str) -> PathBuf {
        match self {
            Toolchain::Conda(folder) => folder.join(format!("{name}{EXE_SUFFIX}")),
            _ => env::var_os(name.to_uppercase()).map_or(name.into(), PathBuf::from),
        }
    }

    fn flags(&self) -> Vec<String> {
        let mut flags = Vec::from(FLAGS.map(String::from));
        flags.extend(flag_that_hides_home());
        // A kit has no linker. `rustc` then takes `rust-lld` from its own folder.
        if let Toolchain::Kit(sysroot) = self {
            flags.push(format!("--sysroot={}", sysroot.display()));
        }
        flags
    }

    fn ask_rustc(&self, course: &Course, question: &str) -> Option<String> {
        let mut rustc = Command::new(self.program("rustc"));
        rustc.current_dir(&course.root);
        rustc
            .args([question, "--target", TARGET])
            .args(self.flags());
        let output = rustc.output().ok()?;
        let answer = String::from_utf8_lossy(&output.stdout).trim().to_owned();
        output.status.success().then_some(answer)
    }

    fn has_target(&self, course: &Course) -> bool {
        let folder = self.ask_rustc(course, "--print=target-libdir");
        folder.is_some_and(|folder| Path::new(&folder).is_dir())
    }

    /// The same Cargo command, for a browser. It must have no `--` yet.
    pub(super) fn adapt(&self, native: Command) -> Command {
        let mut cargo = Command::new(self.program("cargo"));
        cargo.args(native.get_args());
        cargo.args(["--target", TARGET, "--profile=web"]);
        if let Some(folder) = native.get_current_dir() {
            cargo.current_dir(folder);
        }
        if let Toolchain::Conda(_) = self {
            cargo.env("RUSTC", self.program("rustc"));
        }
        // The user's own flags are meant for this machine.
        cargo.env("CARGO_ENCODED_RUSTFLAGS", self.flags().join("\x1f"));
        // See src/platform/web/printing.rs. It applies to no crate but the library.
        cargo.env("RUSTC_BOOTSTRAP", "arcade");
        cargo
    }
}

fn conda_folder(course: &Course) -> PathBuf {
    course.root.join(".tools").join("browser-rust")
}

/// The places of the crates' panics are in every program, and a program goes to other people.
fn flag_that_hides_home() -> Option<String> {
    let home = env::home_dir().filter(|home| home.parent().is_some())?;
    Some(format!("--remap-path-prefix={}=~", home.display()))
}
