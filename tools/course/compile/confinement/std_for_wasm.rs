//! Builds `std_for_wasm.rs.in`, and gives it to pupils' programs in the place of `std`.

use crate::base::files;
use crate::compile::compiler::Compiler;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;
use std::process::Command;

const SOURCE: &str = include_str!("std_for_wasm.rs.in");

impl Compiler<'_> {
    /// For a compiler for the browser. Call it before `confine`.
    pub fn use_std_for_wasm(&mut self) -> Result<()> {
        let file = self.cache_path(SOURCE).join("libstd.rlib");
        if !file.exists() {
            self.build_std(&file)?;
        }
        self.library.add_crate("std", file);
        Ok(())
    }

    /// It is built elsewhere first, so that another command never finds half of it.
    fn build_std(&self, file: &Path) -> Result<()> {
        let scratch = self.scratch()?;
        files::write(&scratch.path.join("std.rs"), SOURCE)?;
        let mut rustc = Command::new(self.library.compiler());
        rustc.current_dir(&self.course.root);
        rustc.args(["--edition=2024", "--crate-type=rlib", "-Copt-level=s"]);
        rustc.args(self.library.flags());
        rustc.arg(format!("--remap-path-prefix={}=", scratch.path.display()));
        rustc.arg("--out-dir").arg(&scratch.path);
        let output = rustc.arg(scratch.path.join("std.rs")).output()?;
        scratch.ensure_room()?;
        ensure!(
            output.status.success(),
            "this computer cannot build games for WebAssembly. Run scripts/doctor.\n{}",
            String::from_utf8_lossy(&output.stderr)
        );
        fs::create_dir_all(file.with_file_name(""))
            .and_then(|()| fs::rename(scratch.path.join("libstd.rlib"), file))
            .with_context(|| files::could_not_write(file))
    }
}
