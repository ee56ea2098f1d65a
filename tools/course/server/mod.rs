//! A class in the browser. `docs/serving.md` describes it, and `web/class` has its pages.
//!
//! A request comes in through `http`, and `routes` decides who may make it. It is then answered by
//! `site` (a file), `join`, `pupil`, `hand_in` or `teacher`.

mod activity;
mod call;
mod class;
mod hand_in;
mod http;
mod join;
mod lesson_pages;
mod limits;
mod locking;
mod outcome;
mod pupil;
mod pupil_files;
mod queue;
mod quota;
mod rate_limit;
mod reply;
mod roll;
mod routes;
mod secrets;
mod site;
mod slots;
mod socket;
mod state;
mod syllabus;
mod teacher;
mod templates;

pub use lesson_pages::LessonPages;

use crate::base::html;
use crate::base::messages::{say, tell};
use crate::compile::Compiler;
use crate::model::course::Course;
use anyhow::{Context, Result};
use arcade::internal::{Message, explain, label, message};
use class::Class;
use roll::Roll;
use routes::Router;
use site::Site;
use state::State;
use std::convert::Infallible;
use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::Command;

/// Goes on until the program is ended, which is safe at any moment.
pub fn serve(
    course: Course,
    lessons: LessonPages,
    folder: &Path,
    port: u16,
    is_on_network: bool,
) -> Result<Infallible> {
    let class = Class::open(folder)?;
    let course = class.with_own_exercises(&course)?;
    let mut native = Compiler::new(&course)?;
    let mut browser =
        Compiler::for_browser(&course)?.context(message!("Rust lacks its target for browsers."))?;
    confine(&mut native, &mut browser, is_on_network)?;
    let site = Site::gather(&browser, lessons)?;
    let state = State::new(class, native, browser)?;

    let listener = bind(port, is_on_network)?;
    let port = listener.local_addr()?.port();
    let local_address = address(Ipv4Addr::LOCALHOST, port);
    let mut host_names = Vec::new();
    let mut addresses = Vec::new();
    if is_on_network {
        host_names = hostname("-s");
        addresses = network_addresses(port);
    }
    if addresses.is_empty() {
        addresses.push(local_address.clone());
    }
    announce(
        &state.class.roll(),
        &local_address,
        &addresses,
        is_on_network,
    );

    let router = Router {
        state,
        site,
        host_names,
        addresses,
    };
    http::listen(&listener, &router)
}

/// Code from other computers must be confined. A learner's own code need not be.
fn confine(native: &mut Compiler, browser: &mut Compiler, is_on_network: bool) -> Result<()> {
    let Err(reason) = native.confine().and(browser.confine()) else {
        let news =
            message!("Pupils' code is confined: it has no network, and cannot see your files.");
        tell!("{news}");
        return Ok(());
    };
    if is_on_network {
        return Err(reason.context(message!(
            "--network needs to confine your pupils' code, and this computer cannot do that."
        )));
    }
    let warning = message!("Code is not confined. It runs with your rights on this computer.");
    tell!("{}", explain(&reason.context(warning)));
    Ok(())
}

fn bind(port: u16, is_on_network: bool) -> Result<TcpListener> {
    let interface = if is_on_network {
        Ipv4Addr::UNSPECIFIED
    } else {
        Ipv4Addr::LOCALHOST
    };
    TcpListener::bind((interface, port)).context(message!(
        "the server could not listen on port {port}. Choose another with --port.",
        port
    ))
}

fn address(host: Ipv4Addr, port: u16) -> String {
    format!("http://{host}:{port}/")
}

/// Where other computers find this one.
fn network_addresses(port: u16) -> Vec<String> {
    let mut addresses = Vec::new();
    for word in hostname("-I") {
        if let Ok(host) = word.parse() {
            addresses.push(address(host, port));
        }
    }
    addresses
}

/// The words that Linux's `hostname` prints with this flag.
fn hostname(flag: &str) -> Vec<String> {
    let Ok(output) = Command::new("hostname").arg(flag).output() else {
        return Vec::new();
    };
    let text = String::from_utf8_lossy(&output.stdout).to_lowercase();
    text.split_whitespace().map(str::to_owned).collect()
}

/// Prints how to reach the class, and opens the first page.
fn announce(roll: &Roll, local_address: &str, addresses: &[String], is_on_network: bool) {
    let board = format!("{local_address}teacher#{}", roll.teacher_key);
    say_row(label!("Pupils open:"), &addresses[0]);
    for other in &addresses[1..] {
        say_row(label!("Or they open:"), other);
    }
    say_row(label!("Class code:"), &roll.code);
    say_row(label!("Teacher's board:"), &board);
    let advice = message!("Keep that link to yourself. Ctrl-C stops the class, and loses nothing.");
    say!("{advice}");
    if !is_on_network {
        let advice = message!("Only this computer can open these. For a class, add --network.");
        say!("{advice}");
    }

    if io::stdout().is_terminal() {
        let first_page = if is_on_network {
            board
        } else {
            format!("{local_address}#{}", roll.code)
        };
        html::open_in_browser(first_page.as_ref());
    }
}

fn say_row(heading: Message, value: &str) {
    say!("{heading:16} {value}");
}
