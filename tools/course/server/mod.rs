//! A class in the browser. `docs/serving.md` describes it, and `web/class` has its pages.
//!
//! A request comes in through `http`, and `routes` decides who may make it. It is then answered by
//! `site` (a file), `join`, `pupil`, `hand_in` or `teacher`.

mod activity;
mod adapters;
mod announcement;
mod builds;
mod call;
mod class;
mod error_log;
mod hand_in;
mod host_name;
mod http;
mod join;
mod lesson_pages;
mod limits;
mod network;
mod outcome;
mod pupil;
mod pupil_files;
mod qr_code;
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
use crate::judge::ClassCompilers;
use crate::model::course::Course;
use crate::model::exercise;
use anyhow::{Context, Error, Result};
use arcade::internal::{Message, explain, message};
use class::Class;
use network::Network;
use routes::Router;
use site::Site;
use state::State;
use std::convert::Infallible;
use std::path::Path;

/// Goes on until the program is ended, which is safe at any moment.
pub fn serve(
    course: Course,
    lessons: LessonPages,
    folder: &Path,
    port: u16,
    is_on_network: bool,
    allows_unconfined: bool,
) -> Result<Infallible> {
    let class = Class::open(folder)?;
    let course = class.with_own_exercises(&course)?;
    let wasm =
        Compiler::for_browser(&course)?.context(message!("Rust lacks its target for browsers."))?;
    let compilers = ClassCompilers::new(wasm, &exercise::all(&course)?, allows_unconfined)?;
    tell_of_confinement(&compilers);
    let site = Site::gather(&compilers.wasm, lessons)?;
    let state = State::new(class, compilers)?;

    let (listener, network) = Network::listen(port, is_on_network)?;
    announcement::announce(&state.class.roll(), &network);
    let router = Router {
        state,
        site,
        network,
    };
    http::listen(&listener, &router)
}

fn tell_of_confinement(compilers: &ClassCompilers) {
    let news = message!("Pupils' code is confined: it has no network, and cannot see your files.");
    tell!("{news}");
    if compilers.runs_unconfined() {
        let warning = message!(
            "But answers to lesson 7 are not confined. They run with your rights on this computer."
        );
        tell!("{warning}");
    } else if let Some(reason) = &compilers.why_unconfined {
        let limit = message!("Only the three exercises of lesson 7 cannot be checked here.");
        let error = Error::new(Message::verbatim(reason)).context(limit);
        tell!("{}", explain(&error));
    }
}
