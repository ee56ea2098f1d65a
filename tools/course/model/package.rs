//! Makes a work folder into a Cargo package, for the learner's editor and for plain `cargo`.

use super::sources;
use crate::base::file_set::fingerprint;
use crate::base::files;
use crate::model::course::Course;
use crate::model::work::Work;
use crate::syntax::Outline;
use anyhow::{Result, ensure};
use arcade::internal::message;
use std::fs;
use std::path::{Component, Path};

const MARK: &str = "# Made by `course`, which rewrites it.";
const OWN_CRATES: &str = "# Crates of your own go below this line, and are kept.\n";
const COURSE_CRATES: [&str; 2] = ["sdl2", "smiley-arcade"];

/// A starter holds things that the learner has not used yet.
pub const ALLOWED_LINTS: [&str; 4] = [
    "dead_code",
    "unused_imports",
    "unused_mut",
    "unused_variables",
];

/// Has the learner added lines to the manifest? Only Cargo knows what they mean.
pub fn has_own_lines(work: &Work) -> bool {
    let manifest = files::read_text(&work.folder.join("Cargo.toml")).unwrap_or_default();
    let mut lines = own_lines(&manifest).lines().map(str::trim);
    lines.any(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The crates in the manifest that the course did not put there. `cargo add` may put one anywhere.
pub fn added_crates(work: &Work) -> Vec<String> {
    let manifest = files::read_text(&work.folder.join("Cargo.toml")).unwrap_or_default();
    let mut crates = Vec::new();
    let mut is_in_dependencies = false;
    for line in manifest.lines().map(str::trim) {
        let key = if line.starts_with('[') {
            is_in_dependencies = line.contains("dependencies]");
            line.split_once("dependencies.").unwrap_or_default().1
        } else if is_in_dependencies && line.contains('=') {
            line
        } else {
            continue;
        };
        let name: String = key
            .trim_start_matches('"')
            .chars()
            .take_while(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_'))
            .collect();
        if !name.is_empty() && !COURSE_CRATES.contains(&name.as_str()) && !crates.contains(&name) {
            crates.push(name);
        }
    }
    crates
}

/// The end of a work folder's manifest, which is the learner's to write.
fn own_lines(manifest: &str) -> &str {
    let (_generated, own) = manifest.split_once(OWN_CRATES).unwrap_or_default();
    own
}

/// Each folder has its own, since two packages of one name in one target folder share programs.
pub fn name(work: &Work) -> String {
    let folder = fs::canonicalize(&work.folder).unwrap_or_else(|_| work.folder.clone());
    format!(
        "work-{}",
        fingerprint(folder.as_os_str().as_encoded_bytes())
    )
}

/// Brings the generated files up to date. It runs before every build, which is what lets the
/// folder survive a move or a newer course.
pub fn prepare(course: &Course, work: &Work) -> Result<()> {
    let path = work.folder.join("Cargo.toml");
    let old = files::read_text(&path).unwrap_or_default();
    ensure!(
        old.is_empty() || old.starts_with(MARK),
        message!(
            "{file} was not made by the course, so it is left alone. Move it away, or choose \
             another folder with --work.",
            file = files::shown(&path)
        )
    );
    let _lock = work.lock()?;
    fs::create_dir_all(work.assets())?;

    let stamp = copy_lock_file(course, work, &old)?;
    files::write(&path, manifest(course, work, &stamp)? + own_lines(&old))?;
    write_cargo_settings(course, work)
}

/// Makes `copy` a package with the crates of `original`, in the same versions.
pub fn prepare_copy(course: &Course, copy: &Work, original: &Work) -> Result<()> {
    let old = files::read_text(&original.folder.join("Cargo.toml"))?;
    let manifest = manifest(course, copy, "")? + own_lines(&old);
    files::write(&copy.folder.join("Cargo.toml"), manifest)?;
    let versions = files::read(&original.folder.join("Cargo.lock"))?;
    files::write(&copy.folder.join("Cargo.lock"), versions)?;
    write_cargo_settings(course, copy)
}

/// Gives the work folder the course's versions of all crates, unless it has them. Cargo adds the
/// learner's package to the copy, so the two cannot simply be compared: the manifest holds the
/// stamp that this returns.
fn copy_lock_file(course: &Course, work: &Work, old_manifest: &str) -> Result<String> {
    let versions = files::read_text(&course.root.join("Cargo.lock"))?;
    let stamp = format!(
        "# Cargo.lock began as the course's {}.",
        fingerprint(&versions)
    );
    let copy = work.folder.join("Cargo.lock");
    if !old_manifest.contains(&stamp) || !copy.exists() {
        files::write(&copy, versions)?;
    }
    Ok(stamp)
}

/// Makes plain `cargo` build in the course's target folder. A learner's own settings are left alone.
fn write_cargo_settings(course: &Course, work: &Work) -> Result<()> {
    let settings = work.folder.join(".cargo/config.toml");
    if files::read_text(&settings).is_ok_and(|old| !old.starts_with(MARK)) {
        return Ok(());
    }
    let target = path_from(work, &course.target());
    files::write(
        &settings,
        format!("{MARK}\n[build]\ntarget-dir = {target}\n"),
    )
}

fn manifest(course: &Course, work: &Work, stamp: &str) -> Result<String> {
    let original = files::read_text(&course.root.join("Cargo.toml"))?;
    Ok(format!(
        r#"{MARK}
{stamp}
[package]
name = "{name}"
version = "0.0.0"
edition = "2024"
publish = false
build = false
{programs}
[workspace]

# A starter holds things that you have not used yet.
[lints.rust]
{lints}
{profiles}
[target.'cfg(not(target_family = "wasm"))'.dependencies]
# The library chooses its version and features.
sdl2 = "*"

[dependencies]
smiley-arcade = {{ path = {root} }}
{OWN_CRATES}"#,
        name = name(work),
        programs = programs(work),
        lints = ALLOWED_LINTS
            .map(|lint| format!("{lint} = \"allow\"\n"))
            .concat(),
        profiles = profiles(&original),
        root = path_from(work, &course.root),
    ))
}

/// Cargo finds the programs by itself, unless a module lies among them, or one is both a file and
/// a folder. Then the file counts.
fn programs(work: &Work) -> String {
    let names = work.programs();
    let any_is_both = names.iter().any(|name| is_file_and_folder(work, name));
    if names == sources::files_in(&work.folder) && !any_is_both {
        return String::new();
    }
    let mut tables = String::from("autobins = false\n");
    for name in &names {
        tables += &format!("\n[[bin]]\nname = {name:?}\n");
        if is_file_and_folder(work, name) {
            let path = format!("src/bin/{name}.rs");
            tables += &format!("path = {path:?}\n");
        }
    }
    tables
}

fn is_file_and_folder(work: &Work, name: &str) -> bool {
    let programs = work.folder.join("src").join("bin");
    programs.join(format!("{name}.rs")).exists() && programs.join(name).join("main.rs").exists()
}

/// The course's own profiles: with any others, Cargo would build every crate again.
fn profiles(manifest: &str) -> String {
    let mut text = String::new();
    let mut is_profile = false;
    for line in manifest.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with('[') {
            is_profile = line.starts_with("[profile");
        }
        if is_profile {
            text += &format!("{line}\n");
        }
    }
    text
}

/// A path as a TOML string. It is relative where it can be, so that a moved checkout still works.
fn path_from(work: &Work, path: &Path) -> String {
    let text = match work.folder.parent().map(|parent| path.strip_prefix(parent)) {
        Some(Ok(rest)) if !work.folder.is_symlink() => format!("../{}", rest.display()),
        _ => path.display().to_string(),
    };
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}

/// Copies in the course's files that a program names with `include_bytes!("../../assets/...")`.
pub fn supply_included_assets(course: &Course, work: &Work, source: &str) -> Result<()> {
    if !Outline::may_reach_out(source) {
        return Ok(());
    }
    for file in Outline::of(source).included_files() {
        let Ok(name) = Path::new(file).strip_prefix("../../assets") else {
            continue;
        };
        let stays_inside = name
            .components()
            .all(|part| matches!(part, Component::Normal(_)));
        let copy = work.assets().join(name);
        if stays_inside
            && !copy.exists()
            && let Ok(bytes) = fs::read(course.root.join("assets").join(name))
        {
            files::write(&copy, bytes)?;
        }
    }
    Ok(())
}
