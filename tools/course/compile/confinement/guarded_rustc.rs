//! One call of the compiler on other people's code, and what may come out of it.

use super::files_read::{self, Allowed, OWN_FOLDERS, Trespass};
use super::installation::{Installation, is_for_browser};
use super::messages::Messages;
use super::private_paths::PrivatePaths;
use crate::base::files;
use crate::compile::diagnostic::{Diagnostic, Refusal, quotes_in};
use crate::compile::guard::{Build, Said};
use crate::compile::waiting::stopped_early;
use crate::sandbox::{self, Cap, Caps, Finished, Launch};
use anyhow::{Context, Result, bail};
use arcade::internal::message;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

/// For the compiler and the linker together. A stage takes about 100 MB, and under a second.
pub const CAPS: Caps = Caps {
    memory_bytes: 1_000_000_000,
    disk_bytes: 64_000_000,
    error_bytes: 4_000_000,
    processor_time: Duration::from_secs(30),
    wall_time: Duration::from_secs(300),
};
/// An included file is on the disk in the object code, in the linker's copy and in the program.
const COPIES_OF_INCLUDED: u64 = 3;
/// Besides the pupil's own files that it is built from. It is sent to browsers, and held in memory.
const MOST_WASM_BYTES: u64 = 8_000_000;
const UNSAFE_CODE: &str = "unsafe_code";
/// The source cannot undo these.
const FLAGS: [&str; 3] = ["-F", UNSAFE_CODE, "--crate-type=bin"];

pub fn compile(installation: &Installation, build: &Build, caps: Caps) -> Result<Said> {
    let output = Output::beside(build.program)?;
    let work = build
        .rustc
        .get_current_dir()
        .expect("it runs in the work folder");
    let private = PrivatePaths::new(work, &installation.sysroot);

    let mut launch = launch_of(
        build,
        work,
        &private,
        Launch::new(installation.rustc(), caps),
    );
    launch.arguments.push("--out-dir".into());
    launch.arguments.push(output.0.clone().into());
    launch.writable = Some(output.0.clone());
    installation.equip(&mut launch);
    let finished = match launch.start()?.finish()? {
        Ok(finished) => finished,
        Err(Cap::Time) => return Ok(Err(Refusal::TooSlow)),
        Err(Cap::Memory | Cap::Disk | Cap::Errors) => return Ok(Err(Refusal::TooBig)),
    };

    let given = build.rustc.get_envs().filter_map(|(name, _)| name.to_str());
    let allowed = Allowed {
        work,
        variables: given.collect(),
    };
    let list = output.list_of_files_read();
    let own_bytes = match list.map(|list| files_read::check(&list, &allowed)) {
        Some(Err(trespass)) => return Ok(Err(not_allowed(trespass))),
        Some(Ok(bytes)) => Some(bytes),
        None => None,
    };
    let messages = Messages::new(&finished.stderr, build.shown_sources, &allowed);
    let mut said = match own_bytes {
        Some(_) => messages.all(),
        None => messages.about_plain_text(),
    };
    said.iter_mut().for_each(|said| private.hide_in(said));

    if !finished.status.success() {
        return failure(&finished, said, &messages);
    }
    let own_bytes = own_bytes.context("the compiler did not list the files that it read.")?;
    if build.only_checks {
        return Ok(Ok(said));
    }
    let program = output.program().context("the compiler made no program.")?;
    let is_wasm = is_for_browser(&launch.arguments);
    if is_wasm && sandbox::bytes_in(&program) > MOST_WASM_BYTES + own_bytes {
        return Ok(Err(Refusal::TooBig));
    }
    fs::rename(program, build.program).with_context(|| files::could_not_write(build.program))?;
    Ok(Ok(said))
}

/// Adds what the build asks for, and the pupil's own folders.
fn launch_of(build: &Build, work: &Path, private: &PrivatePaths, mut launch: Launch) -> Launch {
    launch.folder = work.to_owned();
    // Of two flags that rename one path, the later counts.
    launch.arguments = private.flags();
    launch
        .arguments
        .extend(build.rustc.get_args().map(Into::into));
    launch.arguments.extend(FLAGS.map(Into::into));
    let emit = format!("--emit={},dep-info", build.product());
    launch.arguments.push(emit.into());
    for (name, value) in build.rustc.get_envs() {
        let value = value.unwrap_or_default();
        launch.variables.push((name.into(), value.into()));
    }
    for folder in OWN_FOLDERS.map(|name| work.join(name)) {
        launch.caps.disk_bytes += COPIES_OF_INCLUDED * sandbox::bytes_in(&folder);
        launch.readable.push(folder);
    }
    launch
}

/// The result of a build that failed within its caps. `said` is what the pupil may see of it.
fn failure(finished: &Finished, said: Vec<Diagnostic>, messages: &Messages) -> Result<Said> {
    let errors: Vec<&Diagnostic> = said.iter().filter(|said| said.is_error).collect();
    let is_unsafe = |error: &&&Diagnostic| error.code.as_deref() == Some(UNSAFE_CODE);
    if let Some(error) = errors.iter().find(is_unsafe) {
        return Ok(Err(unsafe_code(error)));
    }
    if errors.iter().any(|error| error.is_about_source()) {
        return Ok(Ok(said));
    }
    match Ending::of(finished.status) {
        Ending::Crashed => Ok(Err(Refusal::TooBig)),
        Ending::Panicked => Ok(Err(compiler_bug())),
        Ending::Errors if errors.iter().any(|error| is_wasm_linkers(error)) => {
            Ok(Err(Refusal::TooBig))
        }
        Ending::Errors if !errors.is_empty() => Ok(Ok(said)),
        // There were errors, but none that may be shown.
        Ending::Errors if messages.has_error() => Ok(match messages.last_place() {
            Some(error) => Ok(vec![error]),
            None => Err(not_allowed(Trespass::File)),
        }),
        Ending::Errors | Ending::StoppedFromOutside => {
            // The lines of JSON may quote a file that is not the pupil's.
            let lines = finished
                .stderr
                .lines()
                .filter(|line| !line.starts_with('{'));
            bail!(stopped_early(&lines.collect::<Vec<_>>().join("\n")))
        }
    }
}

/// With no `unsafe`, it can fail only by running out of room.
fn is_wasm_linkers(error: &Diagnostic) -> bool {
    let quotes = quotes_in(&error.message);
    quotes.first().is_some_and(|name| name == "rust-lld")
}

enum Ending {
    Errors,
    /// At a bug of its own.
    Panicked,
    /// It ran out of stack or of memory.
    Crashed,
    /// By a person, or by a system that is short of memory.
    StoppedFromOutside,
}

impl Ending {
    fn of(status: ExitStatus) -> Ending {
        match code_as_in_a_shell(status) {
            1 => Ending::Errors,
            101 => Ending::Panicked,
            // 126 and 127 are for a program that could not be loaded. Then HUP, INT, KILL and TERM.
            126 | 127 | 129 | 130 | 137 | 143 => Ending::StoppedFromOutside,
            _ => Ending::Crashed,
        }
    }
}

/// A signal is 128 and its number, as bubblewrap reports it too.
fn code_as_in_a_shell(status: ExitStatus) -> i32 {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return 128 + signal;
    }
    status.code().unwrap_or(1)
}

fn not_allowed(trespass: Trespass) -> Refusal {
    let words = match trespass {
        Trespass::File => message!(
            "this program is built from a file that is not in its own `src` or `assets` folder."
        ),
        Trespass::Variable => message!(
            "this program reads a setting of the computer with `env!` or `option_env!`. Take that \
             out."
        ),
    };
    Refusal::NotAllowed(Box::new(Diagnostic::error(words, None)))
}

fn unsafe_code(error: &Diagnostic) -> Refusal {
    let words = message!("`unsafe` code is not built here. A game does not need it.");
    Refusal::NotAllowed(Box::new(Diagnostic::error(
        words,
        error.marks.first().cloned(),
    )))
}

fn compiler_bug() -> Refusal {
    let words = message!(
        "something in this program makes the compiler crash. Undo your last change, and write it \
         in another way."
    );
    Refusal::Errors(vec![Diagnostic::error(words, None)])
}

/// A new folder for all that the compiler writes. It is removed when this is dropped.
struct Output(PathBuf);

impl Output {
    fn beside(program: &Path) -> Result<Output> {
        let folder = program.with_file_name(format!(".{}", files::unique_name()));
        fs::create_dir(&folder).with_context(|| files::could_not_write(&folder))?;
        Ok(Output(folder))
    }

    fn list_file(&self) -> Option<PathBuf> {
        let mut files = files::entries(&self.0).into_iter();
        files.find(|file| file.extension().is_some_and(|ending| ending == "d"))
    }

    fn list_of_files_read(&self) -> Option<String> {
        let bytes = fs::read(self.list_file()?).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// It has the list's name, with the ending of its target.
    fn program(&self) -> Option<PathBuf> {
        let list = self.list_file()?;
        let files = ["wasm", "exe", ""].map(|ending| list.with_extension(ending));
        files.into_iter().find(|file| file.is_file())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
