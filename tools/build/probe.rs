//! Finds out whether SDL can be linked, by linking a tiny program just as Cargo will link a game.

use crate::cargo::{LIBRARIES, is_cross_build, rustc, setting};
use std::fs;
use std::path::Path;

const EMPTY_PROGRAM: &str = "fn main() {}";
/// Links only with SDL 2.0.18 or later. It is never run.
const RECENT_PROGRAM: &str = r#"
    unsafe extern "C" { fn SDL_GetTicks64() -> u64; }
    fn main() { unsafe { SDL_GetTicks64() }; }
"#;

pub enum Problem {
    Missing(Vec<&'static str>),
    TooOld,
}

/// Reports only what is certain. In any doubt the build goes on, and the linker has the last word.
pub fn find_problem(folder: Option<&Path>, out: &Path) -> Option<Problem> {
    let skip = setting("ARCADE_SKIP_SDL_CHECK").is_some() || setting("DOCS_RS").is_some();
    if skip || is_cross_build() {
        return None;
    }
    let links = |program, libraries: &[&str]| links(program, libraries, folder, out);
    if links(RECENT_PROGRAM, &LIBRARIES) || !links(EMPTY_PROGRAM, &[]) {
        return None;
    }
    let missing: Vec<_> = LIBRARIES
        .into_iter()
        .filter(|library| !links(EMPTY_PROGRAM, &[library]))
        .collect();
    if !missing.is_empty() {
        return Some(Problem::Missing(missing));
    }
    (!links(RECENT_PROGRAM, &["SDL2"])).then_some(Problem::TooOld)
}

fn links(program: &str, libraries: &[&str], folder: Option<&Path>, out: &Path) -> bool {
    let source = out.join("probe.rs");
    let mut rustc = rustc();
    rustc.arg(&source).arg("-Cstrip=symbols");
    rustc.arg("--out-dir").arg(out);
    if let Some(folder) = folder {
        rustc.arg(format!("-Lnative={}", folder.display()));
    }
    rustc.args(libraries.iter().map(|library| format!("-l{library}")));
    fs::write(&source, program).is_ok() && rustc.output().is_ok_and(|ran| ran.status.success())
}
