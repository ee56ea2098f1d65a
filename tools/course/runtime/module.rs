//! A program that has been read, and can be run many times.

use super::calls;
use super::files::OwnAssets;
use super::host::Host;
use super::limits::{CALL_DEPTH, VALUE_STACK_BYTES};
use super::media::OwnFiles;
use crate::base::files;
use anyhow::{Context, Result};
use std::path::Path;
use std::sync::Arc;
use wasmi::{CompilationMode, Config, CustomFuelCosts, Engine, Linker};

pub struct Module {
    pub(super) code: wasmi::Module,
    pub(super) linker: Linker<Host>,
    pub(super) own_assets: Arc<OwnAssets>,
    pub(super) own_files: Arc<OwnFiles>,
}

impl Module {
    /// The program will see the files in the folder `assets`, and no others on the disk.
    pub fn load(file: &Path, assets: &Path) -> Result<Module> {
        // An engine never frees the code that it was given, so each program has its own.
        let engine = Engine::new(&settings());
        let code = wasmi::Module::new(&engine, files::read(file)?)
            .context("the compiler made a program that the interpreter cannot read.")?;
        Ok(Module {
            linker: calls::linker_for(&code)?,
            code,
            own_assets: Arc::new(OwnAssets::in_folder(assets)),
            own_files: Arc::default(),
        })
    }
}

fn settings() -> Config {
    let mut config = Config::default();
    config
        .consume_fuel(true)
        .allow_start_fn(false)
        .ignore_custom_sections(true)
        .set_max_recursion_depth(CALL_DEPTH)
        .set_max_stack_height(VALUE_STACK_BYTES);
    // A check calls few of the library's functions, so each is read only when it is first called.
    // That costs no fuel, or the first of two runs would get less than the second.
    config.compilation_mode(CompilationMode::Lazy);
    config.fuel_cost(CustomFuelCosts {
        bytes_copied_per_fuel: 8,
        fuel_per_bytes_translated: 0,
        fuel_per_bytes_validated: 0,
    });
    config
}
