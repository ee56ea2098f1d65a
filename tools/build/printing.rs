//! Finds out whether this compiler lets a page show what a game prints.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

const TRIAL: &str = "#![feature(internal_output_capture)]
pub fn capture(into: std::sync::Arc<std::sync::Mutex<Vec<u8>>>) {
    std::io::set_output_capture(Some(into));
}";

/// Sets `captures_printing` for `src/platform/web/printing.rs`, if its one unstable call compiles.
pub fn try_capture(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=RUSTC_BOOTSTRAP");
    fs::write(out.join("arcade.rs"), TRIAL)?;
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--crate-name=arcade", "--crate-type=lib", "--emit=metadata"]);
    rustc.arg("--out-dir").arg(out).arg(out.join("arcade.rs"));
    if rustc.output()?.status.success() {
        println!("cargo::rustc-cfg=captures_printing");
    }
    Ok(())
}
