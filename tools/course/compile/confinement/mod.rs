//! Builds and plays other people's code so that it can do no harm.

mod guards;
mod loading;
mod sandbox;
mod std_for_wasm;

use super::compiler::Compiler;
use anyhow::Result;
use guards::{Confined, Watched};
use std::sync::Arc;

impl Compiler<'_> {
    /// From now on, code is built and played with no network, and no sight of this user's files.
    /// An `Err` says why this machine cannot do that. The compiler then still works.
    pub fn confine(&mut self) -> Result<()> {
        self.guard = Some(Arc::new(Watched::new(&self.library)));
        let scratch = self.scratch().ok();
        self.guard = Some(Arc::new(Confined::new(&mut self.library, scratch)?));
        Ok(())
    }
}
