//! Collects the licence of everything that is in a shared game.

use super::libraries::{Libraries, output_of};
use crate::base::bundle::{self, Bundle};
use crate::base::messages::tell;
use crate::model::course::Course;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn collect(course: &Course, libraries: &Libraries) -> Result<Bundle> {
    let ours = bundle::gather(&course.root, &["LICENSE-APACHE", "LICENSE-MIT"])?;
    let mut all: Bundle = bundle::inside("smiley-arcade", ours).collect();
    all.extend(bundle::inside("crates", of_crates(course)?));
    all.extend(bundle::inside("libraries", of_libraries(libraries)?));
    Ok(all)
}

/// These include the DejaVu font's and SDL's own, which come inside their crates.
fn of_crates(course: &Course) -> Result<Bundle> {
    let mut cargo = course.cargo("metadata");
    cargo.args(["--locked", "--format-version=1", "--filter-platform"]);
    let metadata = jzon::parse(&output_of(cargo.arg(env!("ARCADE_TARGET")))?)
        .context("Cargo could not say where its crates are. Run `cargo fetch`, and try again")?;
    let mut licences = Bundle::new();
    // The course itself has no source.
    for package in (metadata["packages"].members()).filter(|it| !it["source"].is_null()) {
        let folder = PathBuf::from(package["manifest_path"].to_string()).with_file_name("");
        let name = format!("{}-{}", package["name"], package["version"]);
        licences.extend(bundle::inside(&name, bundle::licences_in(&folder, 2)?));
    }
    Ok(licences)
}

fn of_libraries(libraries: &Libraries) -> Result<Bundle> {
    let real = |path: &PathBuf| path.canonicalize().unwrap_or_else(|_| path.clone());
    let debian = debian_packages(libraries.values().map(real));
    let (mut licences, mut unknown) = (Bundle::new(), Vec::new());
    let mut list = format!("{}\n", include_str!("libraries.txt"));
    for (place, path) in libraries {
        let (name, path) = (file_name(Path::new(place)), real(path));
        let is_the_systems = path.starts_with("/usr/lib") || path.starts_with("/lib");
        let (package, texts) = match debian.get(&file_name(&path)).filter(|_| is_the_systems) {
            Some(package) => {
                let folder = Path::new("/usr/share/doc").join(package);
                (package.clone(), bundle::licences_in(&folder, 0)?)
            }
            None => from_own_folder(&path)?,
        };
        list += &format!("{name}: {} from {package}\n", file_name(&path));
        if texts.is_empty() {
            unknown.push(name);
        }
        licences.extend(bundle::inside(&package, texts));
    }
    if !unknown.is_empty() {
        let names = unknown.join(", ");
        tell!("No licence text was found for {names}. Add them before you publish the game.");
    }
    if !debian.is_empty() {
        // Debian's texts refer to these by name.
        let shared = Path::new("/usr/share");
        licences.extend(bundle::gather(shared, &["common-licenses"])?);
    }
    licences.insert("README.txt".into(), list.into());
    Ok(licences)
}

/// Each file's package, by the file's name. One question for all, because each takes a while.
fn debian_packages(files: impl Iterator<Item = PathBuf>) -> BTreeMap<String, String> {
    let patterns = files.map(|path| format!("*/{}", file_name(&path)));
    let answer = output_of(Command::new("dpkg-query").arg("--search").args(patterns));
    let owner = |line: &str| {
        let (package, file) = (line.split_once(':')?.0, line.rsplit_once('/')?.1);
        (!package.contains(' ')).then(|| (file.to_owned(), package.to_owned()))
    };
    let answer = answer.unwrap_or_default();
    answer.lines().filter_map(owner).collect()
}

/// The package and the texts of a library in `PREFIX/lib`, such as the course's `.sdl`.
fn from_own_folder(library: &Path) -> Result<(String, Bundle)> {
    let prefix = library.ancestors().nth(2).unwrap_or(library);
    if let Some(unpacked) = conda_package(prefix, library) {
        let texts = bundle::gather(&unpacked.join("info"), &["licenses"])?;
        return Ok((file_name(&unpacked), texts));
    }
    let texts = bundle::gather(prefix, &["licences"])?;
    if texts.is_empty() {
        Ok((file_name(library), bundle::licences_in(prefix, 0)?))
    } else {
        Ok(("SDL".into(), texts))
    }
}

/// conda records each package's files, and where in its cache the package was unpacked.
fn conda_package(prefix: &Path, library: &Path) -> Option<PathBuf> {
    let file = library.strip_prefix(prefix).ok()?.to_str()?;
    let record = bundle::children(&prefix.join("conda-meta"))
        .into_iter()
        .filter_map(|(_, path)| jzon::parse(&fs::read_to_string(path).ok()?).ok())
        .find(|record| record["files"].contains(file))?;
    record["extracted_package_dir"].as_str().map(PathBuf::from)
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}
