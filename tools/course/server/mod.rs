//! The course in the browser, for a class or for a learner alone. `docs/serving.md` and
//! `docs/page-alone.md` describe it, and `web/class` has its pages.
//!
//! A request comes in through `http`, and `routes` decides who may make it. It is then answered by
//! `site` (a file), `join`, `pupil`, `hand_in` or `teacher`.

mod activity;
mod adapters;
mod alone;
mod announcement;
mod builds;
mod call;
mod class;
mod class_state;
mod coming_back;
mod comments;
mod drafts;
mod error_log;
mod exercise_keeper;
mod flag_words;
mod flags;
mod game_data;
mod hand_in;
mod help;
mod host;
mod host_name;
mod http;
mod in_class;
mod join;
mod keys;
mod languages;
mod lesson_pages;
mod limits;
mod nameless;
mod network;
mod new_game;
mod outcome;
mod own_files;
mod panic_tip;
mod probed;
mod pupil;
mod pupil_files;
mod qr_code;
mod queue;
mod quota;
mod rate_limit;
mod rechecking;
mod removing;
mod renames;
mod replacing;
mod replays;
mod reply;
mod routes;
mod saving;
mod shaking;
mod sharing;
mod site;
mod slots;
mod socket;
mod starters;
mod state;
mod stopped_game;
mod syllabus;
mod teacher;
mod templates;
mod testing;
mod text_paths;
mod tidy;
mod trouble;
mod versions;

pub use alone::{AddedExercises, Learner};
pub use class::Class;
pub use lesson_pages::{LessonPages, Lessons};
pub use network::Network;

use crate::base::usage_line::UsageLines;
use crate::judge::ClassCompilers;
use anyhow::Result;
use arcade::internal::language::in_english;
use class_state::ClassState;
use routes::{Audience, Router};
use site::Site;
use std::convert::Infallible;
use std::net::TcpListener;
use std::thread;
use templates::Mode;

/// Goes on until the program is ended, which is safe at any moment.
pub fn serve(
    class: Class,
    compilers: ClassCompilers,
    lessons: Lessons,
    usage_lines: UsageLines,
    port: u16,
    is_on_network: bool,
) -> Result<Infallible> {
    let state = &ClassState::new(class, compilers, usage_lines)?;
    let site = Site::gather(&state.common, lessons, Mode::Class)?;

    let (listener, network) = Network::listen(port, is_on_network)?;
    announcement::announce(&state.class, &network);
    let router = Router {
        audience: Audience::Class(state),
        site,
        network,
    };
    thread::scope(|threads| {
        threads.spawn(|| state.exercises.watch(&state.common.compilers.wasm));
        threads.spawn(|| rechecking::watch(state));
        http::listen(&listener, &router)
    })
}

/// The same, for a learner alone.
pub fn serve_alone(
    learner: &Learner,
    lessons: Lessons,
    listener: &TcpListener,
    network: Network,
) -> Result<Infallible> {
    let site = in_english(|| Site::gather(&learner.state, lessons, Mode::Alone))?;
    let link = format!("{}#{}", network.local_url(), learner.key);
    alone::link::announce(&learner.work, &link);
    let router = Router {
        audience: Audience::Alone(learner),
        site,
        network,
    };
    http::listen(listener, &router)
}
