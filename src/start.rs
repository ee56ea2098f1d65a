//! From `main` to the exit status.

use crate::engine::session::Session;
use crate::engine::simulation::Blueprint;
use crate::engine::{crash, headless, lockstep};
use crate::formats::arguments::Arguments;
use crate::formats::usage;
use crate::game::Game;
use crate::sdl::interrupt;
use crate::values::words::tell;
use anyhow::Result;
use std::io::Write;

const FAILURE: i32 = 1;
const WRONG_USAGE: i32 = 2;

/// Opens a window and plays your game until the player quits: `arcade::run::<MyGame>()`.
///
/// It reads the program's flags (try `--help`). If something goes wrong, it prints a message and
/// ends the program.
pub fn run<G: Game>() {
    start(Blueprint::of::<G>());
}

fn start(blueprint: Blueprint) {
    let path = std::env::current_exe().unwrap_or_default();
    let program = path
        .file_stem()
        .map_or("game".into(), |name| name.to_string_lossy());
    let arguments =
        Arguments::parse(std::env::args_os().skip(1), blueprint.flags).unwrap_or_else(|problem| {
            stop(
                &format!("error: {problem}\nAdd --help to see every flag."),
                WRONG_USAGE,
            )
        });
    if arguments.help || arguments.version {
        let page = if arguments.help {
            usage::help(
                &program,
                blueprint.title,
                blueprint.controls,
                blueprint.flags,
            )
        } else {
            format!("{program} (Smiley Arcade) {}\n", env!("CARGO_PKG_VERSION"))
        };
        // Its reader may have seen enough, and closed the pipe.
        let _ = std::io::stdout().write_all(page.as_bytes());
    } else if let Err(message) = play_and_save(&program, blueprint, arguments) {
        stop(&message, FAILURE);
    }
}

fn stop(message: &str, status: i32) -> ! {
    tell(message);
    std::process::exit(status)
}

fn play_and_save(program: &str, blueprint: Blueprint, arguments: Arguments) -> Result<(), String> {
    let describe = |error: anyhow::Error| format!("error: {error:#}");
    let mut session = crash::catch(|| Session::new(program, blueprint, arguments))
        .map_err(|panic| panic.describe("before frame 1"))?
        .map_err(describe)?;
    interrupt::listen();
    let played = crash::catch(|| play(&mut session));
    // A run that never began must not replace an earlier recording.
    let never_began = session.timeline.frame() == 0 && !matches!(played, Ok(Ok(())));
    let saved = if never_began {
        Ok(())
    } else {
        session.save().map_err(describe)
    };
    let played = played
        .map_err(|panic| panic.report(program, &session))
        .and_then(|result| result.map_err(describe));
    match (played, saved) {
        (Err(first), Err(second)) if first != second => Err(format!("{first}\n{second}")),
        (played, saved) => played.and(saved),
    }
}

fn play(session: &mut Session) -> Result<()> {
    if session.arguments.lockstep {
        lockstep::play(session)?;
    } else if session.arguments.headless {
        headless::play(session)?;
    } else {
        crate::classroom::play(session)?;
    }
    match session.arguments.screenshot.clone() {
        Some(path) => session.save_screenshot(&path),
        None => Ok(()),
    }
}
