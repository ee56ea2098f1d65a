//! `serve`: gets what a class in the browser needs, and starts its server.

use crate::base::messages::Usage;
use crate::book::Book;
use crate::model::course::Course;
use crate::terminal::{Arguments, Command, Context, browser, building, editor};
use anyhow::{Context as _, Result, ensure};
use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::{self, ExitCode};

pub const COMMAND: Command = Command {
    name: "serve",
    usage: "DIR [--port N] [--network]",
    example: "class-9b --network",
    summary: "Teach a class that has only browsers",
    run,
};

const USUAL_PORT: u16 = 8642;
const SERVER: &str = "course-server";

fn run(Context { course, .. }: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let port = arguments
        .value("port")
        .map(|port| port.to_string_lossy().parse());
    let port = (port.unwrap_or(Ok(USUAL_PORT)))
        .map_err(|_| Usage("--port takes a number up to 65535, such as 8080.".into()))?;
    editor::install(course)?;
    browser::compiler(course)?;
    let mut server = process::Command::new(build(course)?);
    browser::lesson_games(course, &Book::gather(&course.root)?);

    server.arg(&course.root);
    server.arg(if course.is_installed {
        "installed"
    } else {
        "checkout"
    });
    server.arg(&arguments.operands[0]).arg(port.to_string());
    server.arg(if arguments.has("network") {
        "network"
    } else {
        "local"
    });
    // In this program's place, so that whatever ends this one ends the server.
    #[cfg(unix)]
    let status = Err(std::os::unix::process::CommandExt::exec(&mut server));
    #[cfg(not(unix))]
    let status = server.status();
    let status: process::ExitStatus = status.context("could not start the server")?;
    Ok(ExitCode::from(u8::from(!status.success())))
}

fn build(course: &Course) -> Result<PathBuf> {
    let mut cargo = course.cargo("rustc");
    cargo.args([
        "--quiet",
        "--features=serve",
        "--bin",
        SERVER,
        "--target-dir",
    ]);
    // As the launcher builds `course`. The server's time goes on the compiler and the games.
    cargo
        .arg(course.target())
        .args(["--", "-Copt-level=0", "--cfg", "launched"]);
    let status = building::with_notice(|| cargo.status()).context("could not start Cargo")?;
    ensure!(
        status.success(),
        "the server did not build. The first time, it needs the internet or an offline kit."
    );
    Ok(course
        .target()
        .join("debug")
        .join(format!("{SERVER}{EXE_SUFFIX}")))
}
