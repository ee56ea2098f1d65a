//! Words a problem with SDL, and its fix on this system.

use crate::cargo::target_is;
use crate::probe::Problem;
use std::env;
use std::path::Path;

const PACKAGES: &str = include_str!("../../scripts/lib/packages.txt");

/// Each package manager, and what goes before and after it to install. The first found is named.
const MANAGERS: [(&str, &str, &str); 5] = [
    ("apt-get", "sudo ", "install"),
    ("dnf", "sudo ", "install"),
    ("pacman", "sudo ", "-S --needed"),
    ("brew", "", "install"),
    ("port", "sudo ", "install"),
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
    let found = MANAGERS.into_iter().find_map(|(manager, before, after)| {
        Some((manager, format!("{before}{} {after}", as_typed(manager)?)))
    });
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

fn package(library: &str, manager: &str) -> Option<&'static str> {
    let row = |name| {
        let mut rows = PACKAGES.lines().map(str::split_whitespace);
        rows.find(|cells| cells.clone().next() == Some(name))
    };
    let column = row("need")?.position(|heading| heading == manager)?;
    row(library)?.nth(column)
}
