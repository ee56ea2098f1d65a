//! CodeMirror, as the class's page loads it: a module and a licence for each locked package.

use crate::base::file_set::{self, FileSet, fingerprint};
use crate::base::files;
use crate::model::course::Course;
use anyhow::{Context, Result, ensure};
use jzon::JsonValue;
use std::fs;
use std::path::Path;

/// From the course's folder. A kit has it in the same place.
pub const FOLDER: &str = ".tools/editor";
/// It holds a fingerprint of the packages that are in the folder.
const STAMP: &str = "stamp";

#[derive(Hash)]
struct Package {
    name: String,
    version: String,
}

/// `None` if it was never installed, or the lock file has changed since.
pub fn ready(course: &Course) -> Option<FileSet> {
    let folder = course.root.join(FOLDER);
    let mut all = FileSet::new();
    for (name, _) in file_set::children(&folder) {
        all.extend(file_set::gather(&folder, &[&name]).ok()?);
    }
    let wanted = fingerprint(locked_packages(course).ok()?);
    if *all.get(STAMP)? != wanted.as_bytes() {
        return None;
    }
    Some(all)
}

/// Keeps what is needed of the packages that npm has installed in `folder`.
pub fn take_from(course: &Course, folder: &Path) -> Result<FileSet> {
    let packages = locked_packages(course)?;
    let mut all = FileSet::new();
    for package in &packages {
        all.extend(files_of(package, folder)?);
    }
    let destination = course.root.join(FOLDER);
    let _ = fs::remove_dir_all(&destination);
    file_set::write_all(&destination, &all)?;
    // Last, so that an interrupted copy never counts as ready.
    let stamp = fingerprint(packages);
    files::write(&destination.join(STAMP), &stamp)?;
    all.insert(STAMP.into(), stamp.into());
    Ok(all)
}

/// The package's module, and its licences as one file.
fn files_of(package: &Package, folder: &Path) -> Result<FileSet> {
    let Package { name, version } = package;
    let installed = folder.join("node_modules").join(name);
    let manifest = read_json(&installed.join("package.json"))?;
    ensure!(
        manifest["version"] == version.as_str(),
        "{name} is not version {version}."
    );
    let module = files::read(&installed.join(manifest["exports"]["import"].to_string()))?;
    let licences = file_set::licences_in(&installed, 1)?;
    let licence_text = licences.into_values().flatten().collect();
    Ok(FileSet::from([
        (format!("{name}.js"), module),
        (format!("{name}.LICENSE"), licence_text),
    ]))
}

/// Those that the page needs. The others only check the project.
fn locked_packages(course: &Course) -> Result<Vec<Package>> {
    let lock = read_json(&course.root.join("package-lock.json"))?;
    let mut packages = Vec::new();
    for (path, entry) in lock["packages"].entries() {
        if let Some(name) = path.strip_prefix("node_modules/")
            && entry["dev"] != true
        {
            packages.push(Package {
                name: name.to_owned(),
                version: entry["version"].to_string(),
            });
        }
    }
    Ok(packages)
}

fn read_json(file: &Path) -> Result<JsonValue> {
    jzon::parse(&files::read_text(file)?)
        .with_context(|| format!("{} is not valid JSON.", files::shown(file)))
}
