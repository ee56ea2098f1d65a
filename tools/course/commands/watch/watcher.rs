//! One game that is being watched, and what each save and each key does to it.

use super::keys::{self, Action};
use super::saves::Saves;
use super::window::{Pause, Window};
use crate::base::files;
use crate::base::messages::say;
use crate::compile::Built;
use crate::judge::Verdict;
use crate::model::progress::Progress;
use crate::model::{exercise, starting};
use crate::terminal::game::{Build, Game};
use crate::terminal::speech::wrapped_text;
use crate::terminal::suggestions::Suggestions;
use crate::terminal::window_questions::Questions;
use crate::terminal::{Context, hints, listing, next_steps, verdict};
use anyhow::Result;
use arcade::internal::{Message, label, message};
use std::ffi::OsString;

pub struct Watcher<'a> {
    context: &'a Context,
    game: Game,
    window: Window,
    saves: Saves,
    /// `None` if the last build was not checked.
    verdict: Option<Verdict>,
}

impl<'a> Watcher<'a> {
    pub fn new(context: &'a Context, game: Game, flags: &[OsString]) -> Result<Watcher<'a>> {
        Ok(Watcher {
            context,
            window: Window::new(context, &game, flags)?,
            saves: Saves::from_now(context, &game),
            game,
            verdict: None,
        })
    }

    pub fn has_new_save(&mut self) -> bool {
        self.saves.happened(self.context, &self.game)
    }

    /// The window's questions, if one is waiting for its answer.
    pub fn waiting_question(&self) -> Option<&Questions> {
        let questions = self.window.questions.as_ref();
        questions.filter(|questions| questions.is_one_waiting())
    }

    pub fn build_and_check(&mut self) -> Result<()> {
        new_page(label!("Building {name}", name = self.game.name));
        let Build { compiler, built } = self.build()?;
        match &self.game.exercise {
            Some(exercise) => {
                let verdict = verdict::judge_and_report(self.context, &compiler, exercise, &built)?;
                let mut suggestions = Suggestions::new(self.context);
                suggestions.add_why_check_failed(&exercise.id, &verdict);
                if !suggestions.is_empty() {
                    say!("\n{}", suggestions.table());
                }
                self.verdict = Some(verdict);
            }
            None => verdict::report_build(self.context, &self.game.name, &built)?,
        }
        self.reopen(built)
    }

    pub fn show_prompt(&self) {
        let mut actions = Vec::new();
        if self.verdict.as_ref().is_some_and(Verdict::passed) {
            actions.push(Action::Next);
        }
        if self.failing_frame().is_some() {
            actions.push(Action::SeeFailure);
        }
        if self.game.exercise.is_some() {
            actions.push(Action::Hint);
        }
        actions.extend([Action::List, Action::Quit]);

        let file = files::shown(&self.game.source(self.context));
        let menu = Message::joined("   ", actions.into_iter().map(Action::label).collect());
        say!("\n{}", message!("Waiting for you to save {file}.", file));
        say!("{}  {menu}", message!("Or press here:"));
    }

    pub fn show_hint(&self) -> Result<()> {
        if let Some(exercise) = &self.game.exercise {
            say!("\n{}", hints::one_more(self.context, exercise)?);
        }
        Ok(())
    }

    pub fn show_lesson(&self) -> Result<()> {
        let Context { course, work, .. } = self.context;
        let exercises = exercise::all(course)?;
        let progress = Progress::load(work)?;
        let here = match &self.game.exercise {
            Some(exercise) => exercise,
            None => progress.current(&exercises)?,
        };
        let lesson = course.lesson(&here.lesson.to_string())?;
        let rows = listing::lesson_rows(work, &lesson, &exercises, &progress, Some(here));
        say!("\n{rows}\n");
        say!("{}", listing::tally(&exercises, &progress));
        Ok(())
    }

    pub fn show_failure(&mut self) -> Result<()> {
        let Some(frame) = self.failing_frame() else {
            return Ok(());
        };
        say!(
            "\n{}",
            message!("The window shows frame {frame} of the check's game.", frame)
        );
        let replay = self.context.work.game_file(&self.game.name, "replay");
        let pause = Pause { replay, frame };
        self.window.open(self.context, &self.game, Some(pause))
    }

    /// Before a pass, and after the last exercise, it only says what there is to do.
    pub fn start_next_exercise(&mut self) -> Result<()> {
        let context = self.context;
        let exercises = exercise::all(&context.course)?;
        let progress = Progress::load(&context.work)?;
        if progress.record(&self.game.name).passed
            && let Some(next) = progress.next(&exercises)
        {
            starting::begin(&context.course, &context.work, next)?;
            *self = Watcher::new(context, Game::named(context, &next.id)?, &[])?;
            new_page(listing::exercise_heading(next));
            say!("{}", wrapped_text(&next.shown_task()));
            // The task stays on the screen, and an untouched starter is no failed try.
            return self.build_without_check();
        }
        say!(
            "\n{}",
            next_steps::describe(context, &exercises, &progress)?
        );
        Ok(())
    }

    fn build_without_check(&mut self) -> Result<()> {
        let built = self.build()?.built;
        verdict::report_build(self.context, &self.game.name, &built)?;
        self.reopen(built)
    }

    fn build(&mut self) -> Result<Build<'a>> {
        self.saves = Saves::from_now(self.context, &self.game);
        self.verdict = None;
        self.game.build(self.context)
    }

    fn reopen(&mut self, built: Built) -> Result<()> {
        // After a compile error the old game stays open.
        let Ok(program) = built else {
            return Ok(());
        };
        if let Some(frame) = self.window.reopen(self.context, &self.game, program)? {
            let words = message!(
                "Reopened at frame {frame}, paused. In the game, P plays on, and the comma key \
                 goes back.",
                frame
            );
            say!("\n{words}");
        }
        Ok(())
    }

    fn failing_frame(&self) -> Option<u64> {
        let moment = self.verdict.as_ref()?.moment.as_ref()?;
        Some(moment.frame)
    }
}

/// In a terminal, the first line of what follows is at the top.
fn new_page(heading: Message) {
    keys::clear_screen();
    say!("---------- {heading} ----------");
}
