//! CodeMirror, as the class's page loads it: a module and a licence for each locked package.

use crate::base::bundle::{self, Bundle, fingerprint};
use crate::base::files;
use crate::model::course::Course;
use anyhow::{Context, Result, ensure};
use jzon::JsonValue;
use std::fs;
use std::path::Path;

/// From the course's folder. A kit has it in the same place.
pub const FOLDER: &str = ".tools/editor";
const STAMP: &str = "stamp";

/// The name and version of each package that the page needs.
fn locked(course: &Course) -> Result<Vec<(String, String)>> {
    let lock = json(&course.root.join("package-lock.json"))?;
    let needed = lock["packages"]
        .entries()
        .filter(|(_, it)| it["dev"] != true);
    let named = |(path, package): (&str, &JsonValue)| {
        let name = path.strip_prefix("node_modules/")?;
        Some((name.to_owned(), package["version"].to_string()))
    };
    Ok(needed.filter_map(named).collect())
}

fn json(file: &Path) -> Result<JsonValue> {
    jzon::parse(&files::read_text(file)?).with_context(|| files::shown(file))
}

/// `None` if it was never installed, or the lock file has changed since.
pub fn ready(course: &Course) -> Option<Bundle> {
    let folder = course.root.join(FOLDER);
    let names = Vec::from_iter(bundle::children(&folder).into_iter().map(|(name, _)| name));
    let all = bundle::gather(&folder, &Vec::from_iter(names.iter().map(String::as_str))).ok()?;
    (*all.get(STAMP)? == fingerprint(locked(course).ok()?).as_bytes()).then_some(all)
}

/// Keeps what is needed of the packages that npm has installed in `folder`.
pub fn take_from(course: &Course, folder: &Path) -> Result<Bundle> {
    let (packages, mut all) = (locked(course)?, Bundle::new());
    for (name, version) in &packages {
        let package = folder.join("node_modules").join(name);
        let about = json(&package.join("package.json"))?;
        ensure!(
            about["version"] == **version,
            "{name} is not version {version}."
        );
        let module = package.join(about["exports"]["import"].to_string());
        all.insert(format!("{name}.js"), files::read(&module)?);
        let licences = bundle::licences_in(&package, 1)?.into_values();
        all.insert(format!("{name}.LICENSE"), licences.flatten().collect());
    }
    let (kept, stamp) = (course.root.join(FOLDER), fingerprint(packages));
    let _ = fs::remove_dir_all(&kept);
    bundle::write_all(&kept, &all)?;
    // Last, so that an interrupted copy never counts as ready.
    files::write(&kept.join(STAMP), &stamp)?;
    all.insert(STAMP.into(), stamp.into());
    Ok(all)
}
