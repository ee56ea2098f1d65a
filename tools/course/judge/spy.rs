//! Builds a copy of a program that calls SDL itself, with a spy in it. `spy.rs.in` is the spy.

use crate::base::files;
use crate::compile::{Built, Compiler, Program};
use crate::model::exercise::{Change, changed};
use anyhow::Result;

const SPY: &str = include_str!("spy.rs.in");
const CALLS: [(&str, &str); 13] = [
    (
        "ball = Rect::new(0, 0",
        "ball = Rect::new(spy::start(), spy::start()",
    ),
    ("(WORK_TIME)", "(spy::work())"),
    ("sleep(", "sleep(spy::Skip | "),
    ("Instant::now", "Instant::spy_now"),
    (".elapsed(", ".spy_elapsed("),
    (".delay(", ".spy_delay("),
    (".ticks(", ".spy_ticks("),
    (".present(", ".spy_present("),
    (".pump_events(", ".spy_read().pump_events("),
    (".poll_iter(", ".spy_read().poll_iter("),
    (".poll_event(", ".spy_read().poll_event("),
    (".wait_event_timeout(", ".spy_read().wait_event_timeout("),
    (".wait_timeout_iter(", ".spy_read().wait_timeout_iter("),
];

/// Builds the copy. Its lines keep their numbers, so a panic names the learner's own line.
pub fn build(compiler: &Compiler, program: &Program) -> Result<Built> {
    let id = &files::stem(&program.path);
    let mut copy = program.sources.clone();
    for (old, new) in CALLS {
        let change = Change {
            old: old.into(),
            new: new.into(),
            ..Change::default()
        };
        copy = changed(&copy, &[change]).unwrap_or(copy);
    }
    for main in [format!("src/bin/{id}.rs"), format!("src/bin/{id}/main.rs")] {
        copy.entry(main)
            .and_modify(|source| source.extend(SPY.as_bytes()));
    }
    compiler.compile_files(id, &copy, &program.assets)
}
