//! Builds `examples/`, which a plain `cargo test --test NAME` leaves out.

use crate::common::{Ran, checkout};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};

/// Every quoted string in Cargo's report. Among them are the paths of all that it built.
static REPORTED: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--offline", "--lib"]);
    cargo.arg("--message-format=json").current_dir(checkout(""));
    let report = Ran::of(&mut cargo).succeeded().stdout;
    let strings = report.split('"');
    strings
        .map(|string| string.replace("\\\\", "\\").into())
        .collect()
});

/// The compiled form of a crate that the examples can use.
pub fn library(name: &str) -> PathBuf {
    let found = REPORTED.iter().rfind(|path| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        path.extension().is_some_and(|end| end == "rlib")
            && stem.split('-').next() == Some(&format!("lib{name}"))
    });
    found.expect(name).clone()
}

/// The name under which `common::program` finds an example.
pub fn example(name: &str) -> String {
    static BUILT: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    // Under Wine, Cargo is Linux's and cannot be called. scripts/test-windows has built them all.
    let can_build = env!("CARGO").ends_with(std::env::consts::EXE_SUFFIX);
    let mut built = BUILT.lock().unwrap();
    if can_build && built.insert(name.to_owned()) {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--offline", "--example", name]);
        let folder = Path::new(env!("CARGO_BIN_EXE_course")).with_file_name("");
        if folder.ends_with("release") {
            cargo.arg("--release");
        }
        Ran::of(cargo.current_dir(checkout(""))).succeeded();
    }
    format!("examples/{name}")
}
