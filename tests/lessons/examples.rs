//! Builds `examples/`, which a plain `cargo test --test NAME` leaves out.

#![allow(dead_code, reason = "each test program uses its own part of this")]

use crate::common::{Ran, checkout};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

/// Every quoted string in Cargo's report. Among them are the paths of all that it built.
static REPORTED: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--offline", "--lib", "--examples"]);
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
    LazyLock::force(&REPORTED);
    format!("examples/{name}")
}
