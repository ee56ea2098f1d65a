//! Collects the licence of everything that is in a shared game.

use super::libraries::Libraries;
use super::output::output_of;
use super::read_me;
use crate::base::file_set::{self, FileSet};
use crate::base::files;
use crate::base::messages::tell;
use crate::model::course::Course;
use anyhow::{Context, Result};
use arcade::internal::{Message, label, message};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The name of the Debian package that holds each file, by the file's name.
type DebianPackages = BTreeMap<String, String>;

/// What a library came from.
struct Package {
    name: String,
    licences: FileSet,
}

pub fn collect(course: &Course, libraries: &Libraries) -> Result<FileSet> {
    let ours = file_set::gather(&course.root, &["LICENSE-APACHE", "LICENSE-MIT"])?;
    let mut all = FileSet::new();
    all.extend(file_set::inside("smiley-arcade", ours));
    all.extend(file_set::inside("crates", of_crates(course)?));
    all.extend(file_set::inside("libraries", of_libraries(libraries)?));
    Ok(all)
}

/// These include the DejaVu font's and SDL's own, which come inside their crates.
fn of_crates(course: &Course) -> Result<FileSet> {
    let mut cargo = course.cargo("metadata");
    cargo.args(["--locked", "--format-version=1"]);
    cargo.args(["--filter-platform", env!("ARCADE_TARGET")]);
    let metadata = jzon::parse(&output_of(&mut cargo)?).ok().context(message!(
        "Cargo could not say where its crates are. Run `cargo fetch`, and try again."
    ))?;

    let mut licences = FileSet::new();
    for package in metadata["packages"].members() {
        let is_the_course = package["source"].is_null();
        if is_the_course {
            continue;
        }
        let folder = PathBuf::from(package["manifest_path"].to_string()).with_file_name("");
        let name = format!("{}-{}", package["name"], package["version"]);
        licences.extend(file_set::inside(&name, file_set::licences_in(&folder, 2)?));
    }
    Ok(licences)
}

fn of_libraries(libraries: &Libraries) -> Result<FileSet> {
    let debian = debian_packages(libraries);
    let mut licences = FileSet::new();
    let mut list = Vec::new();
    let mut without_licence = Vec::new();
    for (place, path) in libraries {
        let library = file_name(Path::new(place));
        let path = without_links(path);
        let package = package_of(&path, &debian)?;
        list.push(label!(
            "{library}: {file} from {package}",
            library,
            file = file_name(&path),
            package = package.name
        ));
        if package.licences.is_empty() {
            without_licence.push(library);
        }
        licences.extend(file_set::inside(&package.name, package.licences));
    }

    if !without_licence.is_empty() {
        let warning = message!(
            "No licence text was found for {libraries}. Add them before you publish the game.",
            libraries = without_licence.join(", ")
        );
        tell!("{warning}");
    }
    if !debian.is_empty() {
        // Debian's texts refer to these by name.
        licences.extend(file_set::gather(
            Path::new("/usr/share"),
            &["common-licenses"],
        )?);
    }
    let paragraphs = vec![read_me::for_libraries(), Message::joined("\n", list)];
    let read_me = read_me::as_file(Message::joined("\n\n", paragraphs));
    licences.insert("README.txt".into(), read_me);
    Ok(licences)
}

/// Asks once for all the libraries, because each question takes a while. On a system that has no
/// `dpkg-query`, the answer is empty.
fn debian_packages(libraries: &Libraries) -> DebianPackages {
    let mut query = Command::new("dpkg-query");
    query.arg("--search");
    for path in libraries.values() {
        query.arg(format!("*/{}", file_name(&without_links(path))));
    }
    let mut packages = DebianPackages::new();
    // A line is `PACKAGE:PROCESSOR: PATH`. One with several words at its start is only a remark.
    for line in output_of(&mut query).unwrap_or_default().lines() {
        if let Some((package, _)) = line.split_once(':')
            && let Some((_, file)) = line.rsplit_once('/')
            && !package.contains(' ')
        {
            packages.insert(file.to_owned(), package.to_owned());
        }
    }
    packages
}

fn package_of(library: &Path, debian: &DebianPackages) -> Result<Package> {
    let is_in_system_folder = library.starts_with("/usr/lib") || library.starts_with("/lib");
    if is_in_system_folder && let Some(name) = debian.get(&file_name(library)) {
        return Ok(Package {
            name: name.clone(),
            licences: file_set::licences_in(&Path::new("/usr/share/doc").join(name), 0)?,
        });
    }

    // Any other library is in `PREFIX/lib`.
    let prefix = library.ancestors().nth(2).unwrap_or(library);
    if let Some(folder) = conda_package_folder(prefix, library) {
        return Ok(Package {
            name: file_name(&folder),
            licences: file_set::gather(&folder.join("info"), &["licenses"])?,
        });
    }
    // The course's own `.sdl` has them all in one folder.
    let licences = file_set::gather(prefix, &["licences"])?;
    if !licences.is_empty() {
        let name = "SDL".to_owned();
        return Ok(Package { name, licences });
    }
    Ok(Package {
        name: file_name(library),
        licences: file_set::licences_in(prefix, 0)?,
    })
}

/// conda records each package's files, and where in its cache the package was unpacked.
fn conda_package_folder(prefix: &Path, library: &Path) -> Option<PathBuf> {
    let file = library.strip_prefix(prefix).ok()?.to_str()?;
    for path in files::entries(&prefix.join("conda-meta")) {
        if let Ok(text) = files::read_text(&path)
            && let Ok(record) = jzon::parse(&text)
            && record["files"].contains(file)
        {
            return record["extracted_package_dir"].as_str().map(PathBuf::from);
        }
    }
    None
}

fn without_links(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}
