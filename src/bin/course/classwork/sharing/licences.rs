//! Collects the licence of everything that is in a shared game.

use super::super::bundle::{self, Bundle};
use super::libraries::{Libraries, output_of};
use crate::command::tell;
use crate::course::Course;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn collect(course: &Course, libraries: &Libraries) -> Result<Bundle> {
    let ours = bundle::gather(&course.root, &["LICENSE-APACHE", "LICENSE-MIT"])?;
    let mut all: Bundle = bundle::inside("smiley-arcade", ours).collect();
    all.extend(bundle::inside("crates", of_crates(course)?));
    all.extend(bundle::inside("libraries", of_libraries(libraries)?));
    Ok(all)
}

fn is_licence(name: &str) -> bool {
    let name = name.rsplit('/').next().unwrap_or_default().to_uppercase();
    ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT"]
        .iter()
        .any(|start| name.starts_with(start))
}

/// These include the DejaVu font's and SDL's own, which come inside their crates.
fn of_crates(course: &Course) -> Result<Bundle> {
    let metadata =
        output_of(super::super::cargo(course, "metadata").args(["--format-version", "1"]))?;
    let mut licences = Bundle::new();
    for field in metadata.split("\"manifest_path\":\"").skip(1) {
        let manifest = PathBuf::from(
            field
                .split('"')
                .next()
                .unwrap_or_default()
                .replace(r"\\", r"\"),
        );
        let folder = manifest.parent().unwrap_or(&manifest);
        if crate::course::is_checkout(folder) {
            continue;
        }
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        for (name, path) in bundle::walk(&folder.with_file_name(""), &name) {
            if is_licence(&name) && name.matches('/').count() <= 3 {
                licences.insert(name, bundle::read(&path)?);
            }
        }
    }
    ensure!(
        !licences.is_empty(),
        "Cargo could not say where its crates are. Run `cargo fetch`, and try again."
    );
    Ok(licences)
}

fn of_libraries(libraries: &Libraries) -> Result<Bundle> {
    let (mut licences, mut list, mut unknown) = (Bundle::new(), String::new(), Vec::new());
    let real = |path: &PathBuf| path.canonicalize().unwrap_or_else(|_| path.clone());
    let debian = debian_packages(libraries.values().map(real));
    for (place, path) in libraries {
        let name = file_name(Path::new(place));
        let path = real(path);
        let package = debian
            .get(&file_name(&path))
            .filter(|_| path.starts_with("/usr/lib") || path.starts_with("/lib"));
        let package = package.cloned().or_else(|| other_package(&path));
        let (owner, texts) = match package {
            Some(package) => (package.clone(), texts_of_package(&package)),
            None => texts_from_conda(&path).unwrap_or_else(|| texts_near(&path)),
        };
        if texts.is_empty() {
            unknown.push(name.clone());
        }
        list += &format!("{name}: {} from {owner}\n", file_name(&path));
        for (name, path) in texts {
            licences.insert(name, bundle::read(&path)?);
        }
    }
    if !unknown.is_empty() {
        tell!(
            "This machine has no licence text for {}. Add them before you publish the game.",
            unknown.join(", ")
        );
    }
    // Debian's texts refer to these by name.
    if !debian.is_empty() {
        licences.extend(bundle::gather(
            Path::new("/usr/share"),
            &["common-licenses"],
        )?);
    }
    licences.insert(
        "README.txt".into(),
        format!("{}\n{list}", include_str!("libraries.txt")).into(),
    );
    Ok(licences)
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Each file's package, by the file's name. One question for all, because each takes a while.
fn debian_packages(files: impl Iterator<Item = PathBuf>) -> BTreeMap<String, String> {
    let patterns = files.map(|path| format!("*/{}", file_name(&path)));
    let answer =
        output_of(Command::new("dpkg-query").arg("--search").args(patterns)).unwrap_or_default();
    let owner = |line: &str| {
        Some((
            line.rsplit_once('/')?.1.to_owned(),
            line.split_once(':')?.0.to_owned(),
        ))
    };
    answer
        .lines()
        .filter(|line| !line.contains("diversion"))
        .filter_map(owner)
        .collect()
}

fn other_package(file: &Path) -> Option<String> {
    let questions = [
        ("rpm", &["-qf", "--queryformat", "%{NAME}"][..]),
        ("pacman", &["-Qqo"]),
    ];
    questions.iter().find_map(|(program, flags)| {
        let answer = Command::new(program).args(*flags).arg(file).output().ok()?;
        answer
            .status
            .success()
            .then(|| String::from_utf8_lossy(&answer.stdout).trim().to_owned())
    })
}

fn texts_of_package(package: &str) -> Vec<(String, PathBuf)> {
    let mut texts = bundle::walk(Path::new("/usr/share/doc"), &format!("{package}/copyright"));
    texts.extend(bundle::walk(Path::new("/usr/share/licenses"), package));
    texts.retain(|(_, path)| path.is_file());
    texts
}

/// conda records each package's files, and where in its cache the package was unpacked.
fn texts_from_conda(library: &Path) -> Option<(String, Vec<(String, PathBuf)>)> {
    let mut prefixes = library.ancestors();
    let prefix = prefixes.find(|folder| folder.join("conda-meta").is_dir())?;
    let entry = format!("\"{}\"", library.strip_prefix(prefix).ok()?.display());
    let record = bundle::children(&prefix.join("conda-meta"))
        .into_iter()
        .filter_map(|(_, path)| std::fs::read_to_string(path).ok())
        .find(|record| record.contains(&entry))?;
    let (_, rest) = record.split_once("\"extracted_package_dir\"")?;
    let unpacked = Path::new(rest.split('"').nth(1)?);
    let package = file_name(unpacked);
    let texts = bundle::walk(&unpacked.join("info"), "licenses")
        .into_iter()
        .filter(|(_, path)| path.is_file())
        .map(|(name, path)| (format!("{package}/{name}"), path))
        .collect();
    Some((package, texts))
}

/// Homebrew keeps licences beside `lib`, and the course's own `.sdl` keeps them in `licences`.
fn texts_near(library: &Path) -> (String, Vec<(String, PathBuf)>) {
    let prefix = library.ancestors().nth(2).unwrap_or(library);
    let owner = library
        .ancestors()
        .nth(3)
        .filter(|folder| folder.with_file_name("").ends_with("Cellar"));
    let owner = owner.map_or("SDL's folder".to_owned(), file_name);
    let beside = bundle::children(prefix)
        .into_iter()
        .filter(|(name, _)| is_licence(name));
    let mut texts: Vec<_> = beside
        .map(|(name, path)| (format!("{owner}/{name}"), path))
        .collect();
    texts.extend(bundle::walk(prefix, "licences"));
    texts.retain(|(_, path)| path.is_file());
    (owner, texts)
}
