//! A class in the browser. `docs/serving.md` describes it, and `web/class` has its pages.

mod building;
mod class;
mod desk;
mod door;
mod http;
mod limits;
mod message;
mod pupil;
mod queue;
mod room;
mod routes;
mod secrets;
mod site;
mod teacher;

use crate::base::html;
use crate::base::messages::{say, tell};
use crate::compile::Compiler;
use crate::model::course::Course;
use anyhow::{Context, Result, bail};
use class::Class;
use room::Room;
use routes::Router;
use site::Site;
use std::convert::Infallible;
use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::Command;

/// Goes on until the program is ended, which is safe at any moment.
pub fn serve(course: Course, folder: &Path, port: u16, is_on_network: bool) -> Result<Infallible> {
    let class = Class::open(folder)?;
    let course = class.with_own_exercises(&course)?;
    let mut native = Compiler::new(&course)?;
    let mut browser =
        Compiler::for_browser(&course)?.context("Rust lacks its target for browsers.")?;
    match native.confine().and(browser.confine()) {
        Ok(()) => tell!("Pupils' code is confined: it has no network, and cannot see your files."),
        Err(why) if is_on_network => {
            bail!("--network needs to confine your pupils' code, but {why}")
        }
        Err(why) => {
            tell!("Code is not confined: {why}\nIt runs with your rights on this computer.")
        }
    }
    let site = Site::gather(&browser)?;
    let (reach, names, addresses) = match is_on_network {
        true => (Ipv4Addr::UNSPECIFIED, host("-s"), host("-I")),
        false => (Ipv4Addr::LOCALHOST, Vec::new(), Vec::new()),
    };
    let listener = TcpListener::bind((reach, port))
        .with_context(|| format!("could not listen on port {port}. Choose another with --port"))?;
    let port = listener.local_addr()?.port();

    let (roll, here) = (class.roll(), format!("http://127.0.0.1:{port}/"));
    let room = Room::new(class, native, browser)?;
    let addresses = addresses.iter().filter(|it| it.parse::<Ipv4Addr>().is_ok());
    let mut addresses = Vec::from_iter(addresses.map(|it| format!("http://{it}:{port}/")));
    addresses.extend(addresses.is_empty().then(|| here.clone()));
    let board = format!("{here}teacher#{}", roll.teacher_key);
    say!("Pupils open:     {}", addresses.join("  or  "));
    say!("Class code:      {}", roll.code);
    say!("Teacher's board: {board}");
    say!("Keep that link to yourself. Ctrl-C stops the class, and loses nothing.");
    if !is_on_network {
        say!("Only this computer can open these. For a class, add --network.");
    }
    if io::stdout().is_terminal() {
        let first = if is_on_network {
            board
        } else {
            format!("{here}#{}", roll.code)
        };
        html::open_in_browser(first.as_ref());
    }
    http::listen(
        &listener,
        &Router {
            room,
            site,
            names,
            addresses,
        },
    )
}

/// What Linux's `hostname` says of this computer.
fn host(flag: &str) -> Vec<String> {
    let said = Command::new("hostname").arg(flag).output();
    let said = said.map(|said| said.stdout).unwrap_or_default();
    let words = String::from_utf8_lossy(&said).to_lowercase();
    words.split_whitespace().map(str::to_owned).collect()
}
