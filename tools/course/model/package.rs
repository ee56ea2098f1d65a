//! Makes a work folder into a Cargo package, for the learner's editor and for plain `cargo`.

use super::sources;
use crate::base::bundle::fingerprint;
use crate::base::files;
use crate::model::course::Course;
use crate::model::work::Work;
use anyhow::{Result, ensure};
use std::fs;
use std::path::{Component, Path};

const MARK: &str = "# Made by `course`, which rewrites it.";
const OWN_CRATES: &str = "# Crates of your own go below this line, and are kept.\n";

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
    let mut own = manifest
        .split_once(OWN_CRATES)
        .unwrap_or_default()
        .1
        .lines();
    own.any(|line| !line.trim().is_empty() && !line.trim().starts_with('#'))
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
        "{} was not made by the course, so it is left alone. Move it away, or choose another \
         folder with --work.",
        files::shown(&path)
    );
    let _lock = work.lock()?;
    fs::create_dir_all(work.assets())?;

    // Cargo adds the learner's package to its copy, so the two cannot simply be compared.
    let versions = files::read_text(&course.root.join("Cargo.lock"))?;
    let stamp = format!(
        "# Cargo.lock began as the course's {}.",
        fingerprint(&versions)
    );
    let lock_file = work.folder.join("Cargo.lock");
    if !old.contains(&stamp) || !lock_file.exists() {
        files::write(&lock_file, versions)?;
    }
    let own_crates = old.split_once(OWN_CRATES).unwrap_or_default().1;
    files::write(&path, manifest(course, work, &stamp)? + own_crates)?;

    let settings = work.folder.join(".cargo/config.toml");
    if files::read_text(&settings).map_or(true, |old| old.starts_with(MARK)) {
        let target = path_from(work, &course.target());
        files::write(
            &settings,
            format!("{MARK}\n[build]\ntarget-dir = {target}\n"),
        )?;
    }
    Ok(())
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
    let is_both = |name: &str| {
        let files = [
            format!("src/bin/{name}.rs"),
            format!("src/bin/{name}/main.rs"),
        ];
        files.iter().all(|file| work.folder.join(file).exists())
    };
    if names == sources::files_in(&work.folder) && !names.iter().any(|name| is_both(name)) {
        return String::new();
    }
    let tables = names.iter().map(|name| match is_both(name) {
        true => format!(
            "\n[[bin]]\nname = {name:?}\npath = {:?}\n",
            format!("src/bin/{name}.rs")
        ),
        false => format!("\n[[bin]]\nname = {name:?}\n"),
    });
    format!("autobins = false\n{}", tables.collect::<String>())
}

/// The course's own profiles: with any others, Cargo would build every crate again.
fn profiles(manifest: &str) -> String {
    let (mut text, mut is_profile) = (String::new(), false);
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
    for rest in source.split("!(\"../../assets/").skip(1) {
        let name = Path::new(rest.split_once('"').unwrap_or_default().0);
        let is_plain = name
            .components()
            .all(|part| matches!(part, Component::Normal(_)));
        let copy = work.assets().join(name);
        if is_plain
            && !copy.exists()
            && let Ok(bytes) = fs::read(course.root.join("assets").join(name))
        {
            files::write(&copy, bytes)?;
        }
    }
    Ok(())
}
