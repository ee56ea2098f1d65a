//! Words a problem with SDL, and its cure on this system.

use crate::probe::Problem;
use crate::target_is;
use std::env;

const PACKAGES: &str = include_str!("../scripts/lib/packages.txt");

/// Each package manager's program and install command. The first that is on the PATH is named.
const MANAGERS: [(&str, &str); 5] = [
    ("apt-get", "sudo apt-get install"),
    ("dnf", "sudo dnf install"),
    ("pacman", "sudo pacman -S --needed"),
    ("brew", "brew install"),
    ("port", "sudo port install"),
];

pub fn explain(problem: &Problem) -> String {
    let finding = match problem {
        Problem::TooOld => "This SDL2 is too old: Smiley Arcade needs 2.0.18 or later.".to_owned(),
        Problem::Missing(libraries) => format!(
            "Smiley Arcade needs SDL2 libraries that are not installed.\nMissing: {}\n\n{}",
            libraries.join(", "),
            cure(libraries)
        ),
    };
    format!(
        "{finding}\n\n\
         docs/setup.md has a route for every system, with or without administrator rights.\n\
         If this check is wrong about your machine, set ARCADE_SKIP_SDL_CHECK=1."
    )
}

fn cure(libraries: &[&str]) -> String {
    if target_is("windows") {
        return "Run scripts\\play.cmd once. It downloads them into the course's .sdl folder.\n\
                For a project outside the course, set ARCADE_SDL_DIR to that folder."
            .to_owned();
    }
    let found = MANAGERS.into_iter().find(|(program, _)| on_path(program));
    let Some((manager, install)) = found else {
        return "Install their development packages with a package manager.\n\
                On a Mac that is Homebrew, or MacPorts if it has an Intel processor."
            .to_owned();
    };
    let packages: Vec<_> = libraries
        .iter()
        .filter_map(|library| package(library, manager))
        .collect();
    format!(
        "Run this, then build again:\n\n    {install} {}",
        packages.join(" ")
    )
}

fn on_path(program: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).any(|folder| folder.join(program).is_file())
}

fn package(library: &str, manager: &str) -> Option<&'static str> {
    let row = |name| {
        let mut rows = PACKAGES.lines().map(str::split_whitespace);
        rows.find(|cells| cells.clone().next() == Some(name))
    };
    let column = row("need")?.position(|heading| heading == manager)?;
    row(library)?.nth(column)
}
