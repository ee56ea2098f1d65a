//! `watch`: on each save, build, check, and reopen the game where it was.

mod keys;
mod saves;
mod window;

use crate::base::files;
use crate::base::messages::{say, tell};
use crate::judge::Verdict;
use crate::model::exercise;
use crate::model::progress::Progress;
use crate::terminal::game::Game;
use crate::terminal::{Arguments, Command, Context, choice, standing, verdict};
use anyhow::Result;
use arcade::internal::label;
use saves::Saves;
use std::ffi::OsString;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;
use window::Window;

pub const COMMAND: Command = Command {
    name: "watch",
    usage: "[ID] [FLAGS]",
    example: "bounce_move",
    summary: || label!("On each save: check, and reopen the game at the same frame"),
    run,
};

const POLL: Duration = Duration::from_millis(75);

struct Watch<'a> {
    context: &'a Context,
    game: Game,
    window: Window,
    saves: Saves,
    verdict: Option<Verdict>,
}

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let mut watch = Watch::new(
        context,
        Game::to_play(context, arguments)?,
        &arguments.flags,
    )?;
    watch.attempt(Watch::refresh);
    let keys = keys::listen();
    loop {
        thread::sleep(POLL);
        match keys.try_recv().ok() {
            Some(keys::QUIT) => return Ok(ExitCode::SUCCESS),
            Some('h') => watch.attempt(Watch::hint),
            Some('n') => watch.attempt(Watch::next),
            Some('l') => watch.attempt(Watch::list),
            Some('f') => watch.attempt(Watch::show_failure),
            _ if watch.saves.happened(context, &watch.game) => watch.attempt(Watch::refresh),
            _ => {}
        }
    }
}

impl<'a> Watch<'a> {
    fn new(context: &'a Context, game: Game, flags: &[OsString]) -> Result<Watch<'a>> {
        let (window, saves) = (
            Window::new(context, &game, flags)?,
            Saves::from_now(context, &game),
        );
        Ok(Watch {
            context,
            game,
            window,
            saves,
            verdict: None,
        })
    }

    /// The next save may fix whatever went wrong, so no error ends the watch.
    fn attempt(&mut self, action: fn(&mut Self) -> Result<()>) {
        if let Err(error) = action(self) {
            tell!("error: {error:#}");
        }
        let (is_exercise, verdict) = (self.game.exercise.is_some(), self.verdict.as_ref());
        let offered = [
            (verdict.is_some_and(Verdict::passed), "n: next"),
            (
                verdict.is_some_and(|verdict| verdict.moment.is_some()),
                "f: see that frame",
            ),
            (is_exercise, "h: hint"),
            (true, "l: list"),
            (true, "q: quit"),
        ];
        let keys: Vec<&str> = offered
            .iter()
            .filter(|(is_on, _)| *is_on)
            .map(|(_, key)| *key)
            .collect();
        let file = files::shown(&self.game.source(self.context));
        say!(
            "\nWaiting for you to save {file}.\nOr press here:  {}",
            keys.join("   ")
        );
    }

    fn refresh(&mut self) -> Result<()> {
        new_page(&format!("Building {}", self.game.name));
        self.rebuild(true)
    }

    fn rebuild(&mut self, is_judged: bool) -> Result<()> {
        let Watch { context, game, .. } = self;
        (self.saves, self.verdict) = (Saves::from_now(context, game), None);
        let (compiler, built) = game.build(context)?;
        match game.exercise.as_ref().filter(|_| is_judged) {
            Some(exercise) => {
                self.verdict = Some(verdict::judge_and_report(
                    context, &compiler, exercise, &built,
                )?)
            }
            None => verdict::report_build(context, &game.name, &built)?,
        }
        // After a compile error the old game stays open.
        if let Ok(program) = built
            && let Some(frame) = self.window.reopen(context, game, program)?
        {
            say!("\nReopened at frame {frame}, paused. In the game, P plays on and , goes back.");
        }
        Ok(())
    }

    fn hint(&mut self) -> Result<()> {
        if let Some(exercise) = &self.game.exercise {
            say!("\n{}", standing::one_more_hint(self.context, exercise)?);
        }
        Ok(())
    }

    fn list(&mut self) -> Result<()> {
        let Context { course, work, .. } = self.context;
        let (exercises, progress) = (exercise::all(course)?, Progress::load(work)?);
        let here = self
            .game
            .exercise
            .as_ref()
            .map_or_else(|| progress.current(&exercises), Ok)?;
        let lesson = course.lesson(&here.lesson.to_string())?;
        say!(
            "\n{}",
            standing::lesson_rows(work, &lesson, &exercises, &progress, Some(here))
        );
        say!("{}", standing::tally(&exercises, &progress));
        Ok(())
    }

    fn show_failure(&mut self) -> Result<()> {
        let Some(moment) = self
            .verdict
            .as_ref()
            .and_then(|verdict| verdict.moment.as_ref())
        else {
            return Ok(());
        };
        let replay = self.context.work.note(&self.game.name, "replay");
        say!(
            "\nThe window shows frame {} of the check's game.",
            moment.frame
        );
        self.window
            .open_at(self.context, &self.game, Some((replay, moment.frame)))
    }

    fn next(&mut self) -> Result<()> {
        let context = self.context;
        let (exercises, progress) = (
            exercise::all(&context.course)?,
            Progress::load(&context.work)?,
        );
        let next = progress
            .next(&exercises)
            .filter(|_| progress.record(&self.game.name).passed);
        let Some(next) = next else {
            say!("\n{}", standing::what_next(context, &exercises, &progress)?);
            return Ok(());
        };
        choice::begin(context, next)?;
        *self = Watch::new(context, Game::named(context, &next.id)?, &[])?;
        new_page(&format!("{} (lesson {})", next.title, next.lesson));
        say!("{}", next.task);
        // The task stays on the screen, and an untouched starter is no failed try.
        self.rebuild(false)
    }
}

/// In a terminal, the first line of what follows is at the top.
fn new_page(heading: &str) {
    keys::clear_screen();
    say!("---------- {heading} ----------");
}
