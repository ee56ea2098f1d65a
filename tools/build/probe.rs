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
    let linker = Linker { folder, out };
    if linker.links(RECENT_PROGRAM, &LIBRARIES) {
        return None;
    }
    // If nothing at all can be linked, SDL is not to blame.
    if !linker.links(EMPTY_PROGRAM, &[]) {
        return None;
    }
    let missing: Vec<&str> = LIBRARIES
        .into_iter()
        .filter(|library| !linker.links(EMPTY_PROGRAM, &[library]))
        .collect();
    if !missing.is_empty() {
        Some(Problem::Missing(missing))
    } else if !linker.links(RECENT_PROGRAM, &["SDL2"]) {
        Some(Problem::TooOld)
    } else {
        None
    }
}

struct Linker<'a> {
    /// Where SDL is, if the linker would not look there by itself.
    folder: Option<&'a Path>,
    /// Where the tiny programs are written.
    out: &'a Path,
}

impl Linker<'_> {
    fn links(&self, program: &str, libraries: &[&str]) -> bool {
        let source = self.out.join("probe.rs");
        if fs::write(&source, program).is_err() {
            return false;
        }
        let mut rustc = rustc();
        rustc.arg(&source).arg("-Cstrip=symbols");
        rustc.arg("--out-dir").arg(self.out);
        if let Some(folder) = self.folder {
            rustc.arg(format!("-Lnative={}", folder.display()));
        }
        for library in libraries {
            rustc.arg(format!("-l{library}"));
        }
        rustc.output().is_ok_and(|output| output.status.success())
    }
}
