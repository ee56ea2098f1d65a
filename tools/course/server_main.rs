//! The program that `course serve` builds and starts. It is apart from `course`, so that only those
//! who serve a class build its crates, and so that building it leaves `course` as it is.

// It needs only a part of each layer. The build of `course` finds what neither uses.
#[allow(dead_code, unused_imports)]
mod base;
#[allow(dead_code, unused_imports)]
mod book;
#[allow(dead_code, unused_imports)]
mod compile;
#[allow(dead_code, unused_imports)]
mod judge;
#[allow(dead_code, unused_imports)]
mod marking;
#[allow(dead_code, unused_imports)]
mod model;
#[allow(dead_code, unused_imports)]
mod web;

mod server;

use anyhow::{Result, bail};
use base::messages::tell;
use model::course::Course;
use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    let Err(error) = run();
    tell!("error: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<std::convert::Infallible> {
    let words = Vec::from_iter(env::args_os().skip(1));
    let [root, origin, folder, port, reach] = &words[..] else {
        bail!("this program is started by `course serve DIR`.");
    };
    let course = Course {
        root: root.into(),
        is_installed: origin == "installed",
        added: Vec::new(),
    };
    let port = port.to_string_lossy().parse()?;
    server::serve(course, folder.as_ref(), port, reach == "network")
}
