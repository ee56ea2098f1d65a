//! Gets the editor of the class's page, and installs it the first time.

use crate::base::bundle::{self, Bundle};
use crate::base::files;
use crate::base::messages::tell;
use crate::model::course::Course;
use crate::web::editor;
use anyhow::{Result, ensure};
use std::io;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// No package's own script is run.
const NPM: [&str; 5] = [
    "ci",
    "--omit=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
];

pub fn install(course: &Course) -> Result<Bundle> {
    let folder = course.kept("npm");
    let _one_at_a_time = files::lock(&folder.with_extension("lock"))?;
    let found = editor::ready(course).or_else(|| editor::take_from(course, &course.root).ok());
    if let Some(files) = found {
        return Ok(files);
    }
    tell!("The page's editor, CodeMirror, is installed now. This happens once.");
    let manifests = bundle::gather(&course.root, &["package.json", "package-lock.json"])?;
    bundle::write_all(&folder, &manifests)?;
    tell!("+ npm {}", NPM.join(" "));
    ensure!(
        succeeds(npm(course).args(NPM).current_dir(&folder)),
        "the editor could not be installed. Check your internet connection. If npm is missing, \
         install Node.js, and try again."
    );
    let files = editor::take_from(course, &folder)?;
    let _ = fs::remove_dir_all(folder);
    Ok(files)
}

/// Installs npm if it is missing.
fn npm(course: &Course) -> Command {
    if !cfg!(windows) {
        let mut shell = Command::new("sh");
        shell.arg(course.root.join("scripts/lib/npm.sh"));
        return shell;
    }
    if succeeds(Command::new("npm.cmd").arg("--version")) {
        return Command::new("npm.cmd");
    }
    // A new Node is not on this terminal's PATH yet.
    let programs = env::var_os("ProgramFiles").unwrap_or_default();
    let usual = Path::new(&programs).join("nodejs").join("npm.cmd");
    if !usual.exists() {
        let words = "install --exact --id OpenJS.NodeJS.LTS --source winget";
        tell!("+ winget {words}");
        succeeds(Command::new("winget").args(words.split(' ')));
    }
    Command::new(usual)
}

fn succeeds(command: &mut Command) -> bool {
    let status = command.stdout(io::stderr()).status();
    status.is_ok_and(|status| status.success())
}
