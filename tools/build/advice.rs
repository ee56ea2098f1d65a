//! Explains a problem with SDL, and how to fix it on this system.

use crate::cargo::target_is;
use crate::probe::Problem;
use std::env;
use std::path::Path;

const PACKAGES: &str = include_str!("../../scripts/lib/packages.txt");

struct PackageManager {
    program: &'static str,
    needs_sudo: bool,
    /// What follows the program's name, to install something.
    install: &'static str,
}

/// The first one that this machine has is named.
const MANAGERS: [PackageManager; 5] = [
    PackageManager {
        program: "apt-get",
        needs_sudo: true,
        install: "install",
    },
    PackageManager {
        program: "dnf",
        needs_sudo: true,
        install: "install",
    },
    PackageManager {
        program: "pacman",
        needs_sudo: true,
        install: "-S --needed",
    },
    PackageManager {
        program: "brew",
        needs_sudo: false,
        install: "install",
    },
    PackageManager {
        program: "port",
        needs_sudo: true,
        install: "install",
    },
];

pub fn explain(problem: &Problem) -> String {
    let finding = match problem {
        Problem::TooOld => "This SDL2 is too old: Smiley Arcade needs 2.0.18 or later.".to_owned(),
        Problem::Missing(libraries) => format!(
            "Smiley Arcade needs SDL2 libraries that are not installed.\nMissing: {}\n\n{}",
            libraries.join(", "),
            fix(libraries)
        ),
    };
    format!(
        "{finding}\n\n\
         docs/setup.md has a route for every system, with or without administrator rights.\n\
         If this check is wrong about your machine, set ARCADE_SKIP_SDL_CHECK=1."
    )
}

fn fix(libraries: &[&str]) -> String {
    if target_is("windows") {
        return "Run scripts\\play.cmd once. It downloads them into the course's .sdl folder.\n\
                For `cargo install --git`, or a project of your own, set ARCADE_SDL_DIR to that folder."
            .to_owned();
    }
    for manager in &MANAGERS {
        if let Some(command) = install_command(manager, libraries) {
            return format!("Run this, then build again:\n\n    {command}");
        }
    }
    "Install their development packages with a package manager.\n\
     On a Mac that is Homebrew, or MacPorts if it has an Intel processor."
        .to_owned()
}

/// `None` if this machine lacks the package manager.
fn install_command(manager: &PackageManager, libraries: &[&str]) -> Option<String> {
    let program = as_typed(manager.program)?;
    let sudo = if manager.needs_sudo { "sudo " } else { "" };
    let mut command = format!("{sudo}{program} {}", manager.install);
    for library in libraries {
        if let Some(package) = package_name(library, manager) {
            command += &format!(" {package}");
        }
    }
    Some(command)
}

/// Homebrew and MacPorts are not yet on the PATH of the terminal that installed them.
fn as_typed(program: &str) -> Option<String> {
    let path = env::var_os("PATH").unwrap_or_default();
    if env::split_paths(&path).any(|folder| folder.join(program).is_file()) {
        return Some(program.to_owned());
    }
    let homebrew = env::var("HOMEBREW_PREFIX").unwrap_or("/opt/homebrew".into());
    let places = [&homebrew, "/opt/local"].map(|prefix| format!("{prefix}/bin/{program}"));
    places.into_iter().find(|file| Path::new(file).is_file())
}

/// The table has a row for each library, and a column for each package manager.
fn package_name(library: &str, manager: &PackageManager) -> Option<&'static str> {
    let headings = row_of("need")?;
    let column = headings
        .iter()
        .position(|heading| *heading == manager.program)?;
    row_of(library)?.get(column).copied()
}

fn row_of(first_cell: &str) -> Option<Vec<&'static str>> {
    for line in PACKAGES.lines() {
        let cells: Vec<&str> = line.split_whitespace().collect();
        if cells.first() == Some(&first_cell) {
            return Some(cells);
        }
    }
    None
}
