//! Gets the editor of the class's page, and installs it the first time.

use crate::base::file_set::{self, FileSet};
use crate::base::files;
use crate::base::messages::tell;
use crate::model::course::Course;
use crate::web::editor;
use anyhow::{Result, ensure};
use arcade::internal::{Message, message};
use std::io;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// No package's own script is run.
const NPM_ARGUMENTS: [&str; 5] = [
    "ci",
    "--omit=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
];

const WINGET_ARGUMENTS: [&str; 6] = [
    "install",
    "--exact",
    "--id",
    "OpenJS.NodeJS.LTS",
    "--source",
    "winget",
];

pub fn install(course: &Course) -> Result<FileSet> {
    let folder = course.cache_path("npm");
    let _lock = files::lock(&folder.with_extension("lock"))?;
    if let Some(files) = editor::ready(course) {
        return Ok(files);
    }
    // A checkout in which npm has run has the editor already.
    if let Ok(files) = editor::take_from(course, &course.root) {
        return Ok(files);
    }

    download(course, &folder)?;
    let files = editor::take_from(course, &folder)?;
    let _ = fs::remove_dir_all(folder);
    Ok(files)
}

fn download(course: &Course, folder: &Path) -> Result<()> {
    tell!(
        "{}",
        message!("The page's editor, CodeMirror, is installed now. This happens once.")
    );
    let manifests = file_set::gather(&course.root, &["package.json", "package-lock.json"])?;
    file_set::write_all(folder, &manifests)?;
    let mut npm = npm(course)?;
    tell!("+ npm {}", NPM_ARGUMENTS.join(" "));
    ensure!(
        succeeds(npm.args(NPM_ARGUMENTS).current_dir(folder)),
        message!(
            "the editor could not be installed. Check your internet connection. If npm is missing, \
             install Node.js, and try again."
        )
        .and_line(kit_advice())
    );
    Ok(())
}

/// Installs npm if it is missing.
fn npm(course: &Course) -> Result<Command> {
    if cfg!(windows) {
        return npm_on_windows();
    }
    let mut shell = Command::new("sh");
    shell.arg(course.root.join("scripts/lib/npm.sh"));
    Ok(shell)
}

fn npm_on_windows() -> Result<Command> {
    if succeeds(Command::new("npm.cmd").arg("--version")) {
        return Ok(Command::new("npm.cmd"));
    }
    // A new Node is not on this terminal's PATH yet.
    let programs = env::var_os("ProgramFiles").unwrap_or_default();
    let usual_place = Path::new(&programs).join("nodejs").join("npm.cmd");
    if !usual_place.exists() && succeeds(Command::new("winget").arg("--version")) {
        let notice = message!("That needs Node.js. Windows may ask if it can be installed.");
        tell!("{notice}");
        tell!("+ winget {}", WINGET_ARGUMENTS.join(" "));
        succeeds(Command::new("winget").args(WINGET_ARGUMENTS));
    }
    ensure!(usual_place.exists(), how_to_get_node());
    Ok(Command::new(usual_place))
}

fn how_to_get_node() -> Message {
    message!(
        "the editor needs Node.js for its download, and this computer has none. These steps need \
         no administrator:"
    )
    .and_line(message!(
        "1. Get the ZIP file for Windows from https://nodejs.org/en/download, and unpack it."
    ))
    .and_line(message!(
        "2. In a Command Prompt, type `set PATH=FOLDER;%PATH%`. FOLDER is the one that has npm.cmd."
    ))
    .and_line(message!(
        "3. Give your command again in the same window. After that, you can delete Node.js."
    ))
    .and_line(kit_advice())
}

fn kit_advice() -> Message {
    message!("Or use an offline kit, which has the editor. See docs/offline-kit.md.")
}

fn succeeds(command: &mut Command) -> bool {
    let status = command.stdout(io::stderr()).status();
    status.is_ok_and(|status| status.success())
}
