//! The course without a checkout: the copy that this program carries, `init` and `kit`.

use super::bundle::{self, Bundle};
use super::reading;
use crate::command::{Context, Usage, say, tell};
use crate::course::Course;
use crate::files;
use crate::words::shell_word;
use anyhow::{Context as _, Result, bail, ensure};
use include_dir::{Dir, DirEntry, include_dir};
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{ExitCode, Stdio};

macro_rules! carried {
    ($($name:literal),*) => {
        &[$(($name, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $name)))),*]
    };
}

// The compiler reads these, not build.rs, so a change in them rebuilds `course` and no game.
static FILES: &[(&str, &[u8])] = carried![
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "book.toml",
    "build.rs",
    "course",
    "course.cmd"
];
static FOLDERS: &[(&str, Dir)] = &[
    ("assets", include_dir!("$CARGO_MANIFEST_DIR/assets")),
    ("benches", include_dir!("$CARGO_MANIFEST_DIR/benches")),
    ("build", include_dir!("$CARGO_MANIFEST_DIR/build")),
    ("docs", include_dir!("$CARGO_MANIFEST_DIR/docs")),
    ("examples", include_dir!("$CARGO_MANIFEST_DIR/examples")),
    ("lessons", include_dir!("$CARGO_MANIFEST_DIR/lessons")),
    ("scripts", include_dir!("$CARGO_MANIFEST_DIR/scripts")),
    ("src", include_dir!("$CARGO_MANIFEST_DIR/src")),
];

/// Not carried as a file, since `cargo package` may leave hidden files out.
const IGNORED: &str = "/target/\n/work/\n/.sdl/\n/.tools/\n/*.zip\n/*.csv\n/class-report.html\n";

const KIT_SETTINGS: &str =
    "# This is an offline kit: Cargo takes every crate from the vendor folder.
[source.crates-io]
replace-with = \"kit\"

[source.kit]
directory = \"vendor\"
";

/// The course's files, for a `course` that has no checkout. Each release has a folder of its own
/// in the user's cache, and a file that a cleaner has removed from it comes back.
pub fn installed_root() -> Result<PathBuf> {
    let carried = carried_files();
    let root = cache_folder()?
        .join("smiley-arcade")
        .join(bundle::fingerprint(&carried));
    let absent = carried
        .into_iter()
        .filter(|(name, _)| !root.join(name).exists());
    bundle::write_all(
        &root,
        &absent.map(|(name, bytes)| (name, bytes.to_vec())).collect(),
    )
    .context("could not unpack the course. Set XDG_CACHE_HOME to a folder that you can write in")?;
    Ok(root)
}

fn carried_files() -> BTreeMap<String, &'static [u8]> {
    let mut all: BTreeMap<_, _> = FILES
        .iter()
        .map(|(name, bytes)| (name.to_string(), *bytes))
        .collect();
    let mut waiting: Vec<_> = FOLDERS.iter().map(|(top, folder)| (top, folder)).collect();
    while let Some((top, folder)) = waiting.pop() {
        for entry in folder.entries() {
            let name = format!("{top}/{}", entry.path().display()).replace('\\', "/");
            match entry {
                _ if name.split('/').any(bundle::is_litter) => {}
                DirEntry::Dir(inner) => waiting.push((top, inner)),
                DirEntry::File(file) => drop(all.insert(name, file.contents())),
            }
        }
    }
    all
}

fn cache_folder() -> Result<PathBuf> {
    let setting = |name| {
        env::var_os(name)
            .map(PathBuf::from)
            .filter(|path| path.is_absolute())
    };
    let usual = match env::consts::OS {
        "windows" => setting("LOCALAPPDATA"),
        "macos" => env::home_dir().map(|home| home.join("Library/Caches")),
        _ => env::home_dir().map(|home| home.join(".cache")),
    };
    setting("XDG_CACHE_HOME").or(usual).context(
        "you seem to have no home folder. Set XDG_CACHE_HOME to a folder that you can write in.",
    )
}

pub fn init(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let folder = one_folder("init", arguments)?;
    lay_out(folder, &course_files(&context.course)?)?;
    let launcher = Path::new(".").join("course");
    say!("The course is in {}. To begin:\n", folder.display());
    say!(
        "    cd {}\n    {}",
        shell_word(&folder.to_string_lossy()),
        launcher.display()
    );
    Ok(ExitCode::SUCCESS)
}

pub fn kit(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let (course, folder) = (&context.course, one_folder("kit", arguments)?);
    // `cargo vendor` removes what it does not know, and a learner's work has no place in a kit.
    ensure!(
        files::entries(folder).is_empty(),
        "{} is not empty. Name a new folder for the kit.",
        folder.display()
    );
    let mut kit = course_files(course)?;
    kit.extend(bundle::inside("book", reading::pages(course)?));
    kit.insert(".cargo/config.toml".into(), KIT_SETTINGS.into());
    tell!("Copying the crates. Those that this machine lacks are downloaded.");
    let mut cargo = super::cargo(course, "vendor");
    cargo
        .args(["--quiet", "--respect-source-config"])
        .arg(std::path::absolute(folder)?.join("vendor"));
    let status = cargo
        .stdout(Stdio::null())
        .status()
        .context("could not start cargo")?;
    ensure!(
        status.success(),
        "Cargo could not copy the crates. Make the kit on a machine that has the internet."
    );
    lay_out(folder, &kit)?;
    say!(
        "The kit is in {}. Copy that whole folder to each machine.",
        folder.display()
    );
    say!("The lessons are in its book/index.html. Rust and SDL are not in it: see docs/setup.md.");
    Ok(ExitCode::SUCCESS)
}

fn one_folder<'a>(command: &str, arguments: &'a [OsString]) -> Result<&'a Path> {
    match arguments {
        [folder] if super::is_operand(folder) => Ok(Path::new(folder)),
        _ => bail!(Usage(format!(
            "`{command}` needs one folder, as in `{command} smiley-arcade`."
        ))),
    }
}

/// Read from the disk, so that a teacher's own changes to a checkout go along.
fn course_files(course: &Course) -> Result<Bundle> {
    let names = FILES
        .iter()
        .map(|(name, _)| *name)
        .chain(FOLDERS.iter().map(|(name, _)| *name));
    let mut all = bundle::gather(&course.root, &names.collect::<Vec<_>>())?;
    all.insert(".gitignore".into(), IGNORED.into());
    // Only Windows' SDL can be moved: its folder there, or the archives that it is made from.
    for (name, path) in bundle::walk(&course.root, ".sdl") {
        if cfg!(windows) || name.ends_with("-VC.zip") {
            all.insert(name, bundle::read(&path)?);
        }
    }
    Ok(all)
}

/// Writes nothing if any file would change. Files that are already right stay, so an interrupted
/// command can be given again.
fn lay_out(folder: &Path, all: &Bundle) -> Result<()> {
    for (name, bytes) in all {
        let path = folder.join(name);
        let is_right = || std::fs::read(&path).is_ok_and(|old| old == *bytes);
        ensure!(
            path.symlink_metadata().is_err() || is_right(),
            "{} is already there, and would be changed, so nothing was written. Name a new folder.",
            path.display()
        );
    }
    bundle::write_all(folder, all)
}
