//! `why`: prints what each line of a game did in one frame.

mod asking;
mod folding;
mod listing;
mod request;
mod searches;
mod steps;
// It is slow, and the feature makes no difference to it.
#[cfg(all(test, not(feature = "teacher")))]
mod tests;
mod values;
mod window;

use crate::base::messages::{Usage, say, tell};
use crate::compile::{Compiler, Program, Refusal};
use crate::model::sources;
use crate::probes;
use crate::terminal::game::Game;
use crate::terminal::{Arguments, Command, Context, building, choice, help};
use anyhow::{Result, bail};
use arcade::internal::{label, message};
use asking::Asker;
use listing::Listing;
use request::Request;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "why",
    usage: "[ID] [FLAGS]",
    example: "smiley_bounce --frame 100",
    summary: || {
        label!("Show each line of a frame. Flags: --frame, --replay, --seed, --value, --line")
    },
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    if arguments.flags.iter().any(|word| word == "--help") {
        say!("{}", help::for_one(&COMMAND));
        return Ok(ExitCode::SUCCESS);
    }
    let name = match arguments.operands.first() {
        Some(word) => choice::id_in(word),
        None => choice::exercise(context, arguments)?.id,
    };
    let game = Game::named(context, &name)?;
    let request = Request::read(context, &name, &arguments.flags)?;
    if let Some(shown) = &request.shown_game {
        window::introduce(context, &game, shown, request.frame);
    } else if !game.source(context).exists() {
        let start = context.command_line(&format!("start {name}"));
        let problem = message!("you have not started {name} yet. This starts it:", name);
        bail!(Usage(problem.and(start)));
    }
    let program = match building::with_notice(|| build(context, &game, &request))? {
        Ok(program) => program,
        Err(refusal) => {
            tell!("{refusal}");
            return Ok(ExitCode::FAILURE);
        }
    };
    explain(&program, &name, &request)
}

/// It writes nothing in the work folder.
fn build(context: &Context, game: &Game, request: &Request) -> Result<Result<Program, Refusal>> {
    let Context { course, work, .. } = context;
    let name = &game.name;
    let compiler = Compiler::new(course)?;
    // Errors are those of the learner's own text, and never those of a copy.
    if !game.is_stage
        && request.shown_game.is_none()
        && let Err(refusal) = compiler.compile(work, name)?
    {
        return Ok(Err(refusal));
    }
    let sources = match &request.shown_game {
        Some(shown) => shown.sources.clone(),
        None => sources::of_program(game.package(context), name)?,
    };
    let compiler = compiler.without_tips();
    let compile = |copy: &_| compiler.compile_with_crates_of(work, name, copy);
    match probes::build_by(name, &sources, &compile)? {
        Some(program) => Ok(Ok(program)),
        None => bail!(message!(
            "the course cannot look inside {name}. It needs a game whose `main` calls \
             `arcade::run`. You can still play it.",
            name
        )),
    }
}

fn explain(program: &Program, name: &str, request: &Request) -> Result<ExitCode> {
    let listing = Listing::of(&program.sources, name);
    let mut line = None;
    if let Some(typed) = &request.line {
        line = Some(listing.find_line(typed)?);
    }

    let mut asker = Asker::start(program, &request.game_flags)?;
    let mut answer = steps::ask(&mut asker, request.frame, None);
    asker.pass_on_notes();
    if answer.fault.is_some()
        && let Some(last_step) = steps::last_if_others_are_skipped(&answer)
    {
        // The steps just before a fault are those that matter most.
        let mut again = Asker::start(program, &request.game_flags)?;
        answer = steps::ask(&mut again, request.frame, Some(last_step));
    }
    if let Some(shown) = &request.shown_game {
        window::ensure_same_game(shown, &answer)?;
    }
    if let Some(text) = steps::describe(&answer, request.frame, &listing) {
        if request.has_no_input {
            let note = message!("With no --replay, no key is pressed in this game.");
            tell!("{note}\n");
        }
        say!("{text}\n");
    }
    if let Some(fault) = &answer.fault {
        let Some(words) = fault.in_game(request.frame, &program.sources) else {
            bail!(fault.as_error());
        };
        say!("{words}");
        if let Some(value) = &request.value
            && let Some(before) = fault.frame().and_then(|frame| frame.checked_sub(1))
        {
            let mut asker = Asker::start(program, &request.game_flags)?;
            say!(
                "\n{}",
                message!("This is about the time before the frame that failed.")
            );
            say!(
                "{}",
                searches::last_change(&mut asker, before, value, &listing)?
            );
        }
        return Ok(ExitCode::FAILURE);
    }

    let frame = request.frame;
    if let Some(value) = &request.value {
        say!(
            "{}",
            searches::last_change(&mut asker, frame, value, &listing)?
        );
    }
    if let Some(line) = &line {
        say!("{}", searches::last_run(&mut asker, frame, line, &listing)?);
    }
    if request.value.is_none() && line.is_none() {
        say!("{}\n", values::all(&mut asker, frame)?);
        let advice = if request.shown_game.is_some() {
            message!(
                "To see which line last changed a watched value, click it in the inspector. Then press Ctrl+Y."
            )
        } else {
            message!("To see which line last changed a value, add --value and its name.")
        };
        say!("{advice}");
    }
    Ok(ExitCode::SUCCESS)
}
