//! Reads a question, and answers it. `docs/probes.md` lists them.

use super::changes::ChangeSearch;
use super::history::History;
use super::listener::{self, Listener};
use super::searches::{self, Wanted};
use super::source_map::SourceMap;
use super::state;
use super::step_log::StepLog;
use crate::engine::lockstep::answer::{Answer, fields};
use crate::engine::simulation::Simulation;
use crate::formats::replay::{self, NEWEST_VERSION};
use crate::values::message::message;
use anyhow::{Result, bail};

pub struct Answerer {
    pub history: History,
    pub map: &'static SourceMap,
    pub answer: Answer,
}

impl Answerer {
    /// False if the one who asks has gone.
    pub fn answer(&mut self, question: &str) -> Result<bool> {
        let fields = fields(question);
        let [kind, frame, rest @ ..] = &fields[..] else {
            bail!(message!("this is not a question: {question}.", question));
        };
        let frame: u64 = frame.parse()?;
        match (kind.as_str(), rest) {
            ("input", lines) => self.set_input(frame, lines)?,
            ("reach", []) => {
                self.history.after(frame)?;
            }
            ("steps", [parts, kept, focus @ ..]) => {
                let focus = focus.first().and_then(|number| number.parse().ok());
                let log = StepLog::new(self.map, kept.parse()?, focus);
                self.describe_steps(frame, parts == "all", log)?;
            }
            ("state", [from, path @ ..]) => {
                let (before, after) = self.both_sides_of(frame)?;
                let before = before.as_ref().map(|game| self.history.view(game));
                let after = self.history.view(&after);
                state::describe(&mut self.answer, before, after, path, from.parse()?);
            }
            ("watched", []) => {
                let (before, after) = self.both_sides_of(frame)?;
                let before = before.map(|game| game.watch());
                state::describe_watched(&mut self.answer, before, after.watch());
            }
            ("changed", path) => self.describe_change(frame, path)?,
            ("changed-watched", [name]) => self.describe_watched_change(frame, name)?,
            ("failing", path) => {
                let mut game = self.history.after(frame.saturating_sub(1))?;
                let search = ChangeSearch::new(self.history.view(&game), &[path.to_vec()]);
                self.history.update(&mut game, Listener::Changes(search))?;
                self.history.draw(&game);
                listener::take_listener();
            }
            ("ran", [file, line]) => {
                let place = (file.as_str(), line.parse()?);
                searches::last_run(&mut self.answer, &mut self.history, self.map, frame, place)?;
            }
            _ => bail!(message!("this is not a question: {question}.", question)),
        }
        self.answer.line("done", &[]);
        Ok(self.answer.send())
    }

    fn set_input(&mut self, first: u64, lines: &[String]) -> Result<()> {
        let text = format!("replay {NEWEST_VERSION} game\n{}", lines.join("\n"));
        let replay = replay::parse(&text).map_err(|line| line.problem)?;
        self.history.set_input(first, replay.events);
        Ok(())
    }

    fn both_sides_of(&mut self, frame: u64) -> Result<(Option<Simulation>, Simulation)> {
        let mut before = None;
        if frame > 0 {
            before = Some(self.history.after(frame - 1)?);
        }
        Ok((before, self.history.after(frame)?))
    }

    fn describe_steps(&mut self, frame: u64, draws: bool, log: StepLog) -> Result<()> {
        let (game, mut log) = self.log_frame(frame, draws, log)?;
        self.history.keep(&game);
        let fingerprint = game.watch().fingerprint();
        if log.has_skipped() {
            log.start_again();
            (_, log) = self.log_frame(frame, draws, log)?;
        }
        log.describe(&mut self.answer);
        self.answer.line("fingerprint", &[&fingerprint.to_string()]);
        Ok(())
    }

    fn log_frame(
        &mut self,
        frame: u64,
        draws: bool,
        mut log: StepLog,
    ) -> Result<(Simulation, StepLog)> {
        let mut game;
        if frame == 0 {
            log.begin_part("start");
            game = self.history.create(Listener::Steps(log));
            game.load()?;
        } else {
            log.begin_part("update");
            game = self.history.after(frame - 1)?;
            self.history.update(&mut game, Listener::Steps(log))?;
        }
        if draws {
            listener::with_playing(|playing| {
                if let Listener::Steps(log) = &mut playing.listener {
                    log.begin_part("draw");
                }
            });
            self.history.draw(&game);
        }
        let Listener::Steps(log) = listener::take_listener() else {
            unreachable!("the log was given to this frame");
        };
        Ok((game, log))
    }

    fn describe_change(&mut self, frame: u64, path: &[String]) -> Result<()> {
        let paths = vec![path.to_vec()];
        let game = self.history.after(frame)?;
        if !ChangeSearch::new(self.history.view(&game), &paths).has_every_value() {
            self.answer.line("missing", &[]);
            return Ok(());
        }
        let worked_out = None;
        self.search_change(frame, &Wanted { paths, worked_out })
    }

    fn describe_watched_change(&mut self, frame: u64, name: &str) -> Result<()> {
        if searches::watched_text(&self.history.after(frame)?, name).is_none() {
            self.answer.line("missing", &[]);
            return Ok(());
        }
        let mut wanted = Wanted {
            paths: Vec::new(),
            worked_out: Some(name),
        };
        if let Some(watched) = self.map.watched.iter().find(|value| value.name == name) {
            for path in watched.paths {
                wanted
                    .paths
                    .push(path.iter().map(ToString::to_string).collect());
            }
            if watched.is_direct {
                wanted.worked_out = None;
            }
        }
        self.search_change(frame, &wanted)
    }

    fn search_change(&mut self, frame: u64, wanted: &Wanted) -> Result<()> {
        searches::last_change(&mut self.answer, &mut self.history, self.map, frame, wanted)
    }
}
