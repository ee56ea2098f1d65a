//! Builds a probed copy of a game: one that can tell what each line did in any frame.
//!
//! The probes are put in by place, so every line keeps its number. `docs/probes.md` describes them,
//! and `src/inside` is what they call.

mod copy;
mod expressions;
mod file;
mod items;
mod source_map;
mod steps;
mod troubles;
mod types;
mod watched;
mod writes;

use crate::base::file_set::FileSet;
use crate::compile::{Built, Compiler, Program, Refusal};
use anyhow::Result;
use std::path::Path;
use troubles::Troubles;

/// The compiler finds wrong borrows only once the types are right, and each may take two tries.
const MOST_TRIES: usize = 5;

/// `sources` must be those of a program that compiles. `None` if no probed copy of it does.
pub fn build(
    compiler: &Compiler,
    name: &str,
    sources: &FileSet,
    assets: &Path,
) -> Result<Option<Program>> {
    let compiler = compiler.without_tips();
    build_by(name, sources, &|copy| {
        compiler.compile_files(name, copy, assets)
    })
}

/// The same, for a caller that has its own way to compile the copy.
pub fn build_by(
    name: &str,
    sources: &FileSet,
    compile: &dyn Fn(&FileSet) -> Result<Built>,
) -> Result<Option<Program>> {
    let mut troubles = Troubles::default();
    for _ in 0..MOST_TRIES {
        let Some(copy) = copy::with_probes(name, sources, &troubles) else {
            return Ok(None);
        };
        match compile(&copy)? {
            Ok(mut program) => {
                program.sources = sources.clone();
                program.warnings.clear();
                return Ok(Some(program));
            }
            Err(Refusal::Errors(errors)) => troubles.add(&errors),
            Err(_) => return Ok(None),
        }
    }
    Ok(None)
}
