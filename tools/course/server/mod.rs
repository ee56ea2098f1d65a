//! A class in the browser. `docs/serving.md` describes it, and `web/class` has its pages.
//!
//! A request comes in through `http`, and `routes` decides who may make it. It is then answered by
//! `site` (a file), `join`, `pupil`, `hand_in` or `teacher`.

mod activity;
mod announcement;
mod call;
mod class;
mod hand_in;
mod http;
mod join;
mod lesson_pages;
mod limits;
mod locking;
mod network;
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

use crate::base::messages::tell;
use crate::compile::Compiler;
use crate::model::course::Course;
use anyhow::{Context, Result};
use arcade::internal::{explain, message};
use class::Class;
use routes::Router;
use site::Site;
use state::State;
use std::convert::Infallible;
use std::net::Ipv4Addr;
use std::path::Path;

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

    let listener = network::bind(port, is_on_network)?;
    let port = listener.local_addr()?.port();
    let local_address = network::address(Ipv4Addr::LOCALHOST, port);
    let mut host_names = Vec::new();
    let mut addresses = Vec::new();
    if is_on_network {
        host_names = network::hostname("-s");
        addresses = network::network_addresses(port);
    }
    if addresses.is_empty() {
        addresses.push(local_address.clone());
    }
    announcement::announce(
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
