//! Reads a program for WebAssembly into the interpreter, once for all the games of a check.

use crate::base::locking::locked;
use crate::compile::program::Program;
use crate::runtime::Module;
use anyhow::Result;
use std::sync::Arc;

impl Program {
    /// Only for a program that `is_wasm`.
    pub fn module(&self) -> Result<Arc<Module>> {
        let mut loaded = locked(&self.loaded);
        if let Some(module) = &*loaded {
            return Ok(module.clone());
        }
        let module = Arc::new(Module::load(&self.path, &self.assets)?);
        Ok(loaded.insert(module).clone())
    }

    /// Frees its memory, for a program that is kept. The next check sees the assets as they are then.
    pub fn unload(&self) {
        *locked(&self.loaded) = None;
    }
}
