//! One run of a game: its timeline, its picture and its sound, from the flags to the saved files.

use super::archive::Archive;
use super::settings;
use super::simulation::{Blueprint, Simulation};
use super::timeline::Timeline;
use crate::assets::find::{Kind, find};
use crate::assets::painter::Painter;
use crate::assets::speaker::Speaker;
use crate::formats::arguments::Arguments;
use crate::formats::recording::Recording;
use crate::formats::replay::{self, Replay};
use crate::formats::scores::Scores;
use crate::formats::{output, trace::Trace};
use crate::game::flag::FlagKind;
use crate::game::frame::{Effects, World};
use crate::game::screen::Screen;
use crate::paint::bitmap::{Bitmap, Sheet};
use crate::sdl::{image, interrupt};
use crate::values::input::Input;
use crate::values::limits::{GAME_SIDE, LAST_FRAME};
use crate::values::random::Random;
use anyhow::{Result, ensure};
use std::path::Path;
use std::rc::Rc;

pub struct Session {
    pub blueprint: Blueprint,
    pub arguments: Arguments,
    pub timeline: Timeline,
    pub painter: Painter,
    pub speaker: Speaker,
    pub scores: Rc<Scores>,
    /// What the game drew last.
    pub screen: Screen,
    /// The back buffer, at the game's own size.
    pub picture: Bitmap,
}

impl Session {
    /// Reads every file that the flags name, so that a bad one is reported before a window opens.
    pub fn new(program: &str, blueprint: Blueprint, arguments: Arguments) -> Result<Session> {
        let Blueprint { width, height, .. } = blueprint;
        ensure!(
            [width, height]
                .iter()
                .all(|side| (1..=GAME_SIDE).contains(side)),
            "the game is {width} by {height} pixels. Give WIDTH and HEIGHT values from 1 to {GAME_SIDE}."
        );
        let Replay {
            header,
            mut events,
            end,
        } = arguments
            .replay
            .as_deref()
            .map(replay::load)
            .transpose()?
            .unwrap_or_default();
        events.retain(|timed| blueprint.sees(timed.event));
        let (choices, header) = settings::settle(program, blueprint.flags, &arguments, &header)?;
        arguments.outputs().try_for_each(output::check)?;

        let has_window = !arguments.headless && !arguments.lockstep;
        let (mut painter, mut speaker) =
            (Painter::new(), Speaker::new(has_window && !arguments.mute));
        for flag in blueprint.flags {
            match (flag.kind, arguments.own(flag)) {
                (FlagKind::Picture { replaces }, Some(name)) => {
                    painter.replace(replaces, &find(Kind::Picture, name)?)?
                }
                (FlagKind::Sound { replaces }, Some(name)) => {
                    speaker.replace(replaces, &find(Kind::Sound, name)?)?
                }
                _ => {}
            }
        }

        let world = World {
            number: 0,
            input: Input::default(),
            random: Random::from_seed(header.seed),
            choices,
            music: None,
        };
        let start = Simulation::new(&blueprint, world)?;
        let archive = Archive {
            recording: Recording::new(header),
            trace: None,
        };
        let scores = Rc::new(Scores::of_this_user());
        let (mut screen, shown) = (Screen::new(), scores.clone());
        screen.high_scores = Box::new(move |table| shown.best(table));
        Ok(Session {
            timeline: Timeline::new(start, events, end, archive, has_window),
            picture: Bitmap::new(width as usize, height as usize),
            screen,
            scores,
            blueprint,
            arguments,
            painter,
            speaker,
        })
    }

    /// Call it when nothing more can go wrong before frame 1, since it empties an old trace.
    pub fn begin(&mut self) -> Result<()> {
        self.timeline.archive.trace = self
            .arguments
            .trace
            .as_deref()
            .map(Trace::create)
            .transpose()?;
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.timeline.frame() >= self.arguments.frames.unwrap_or(LAST_FRAME)
            || self.timeline.archive.reader_has_gone()
            || interrupt::requested()
    }

    pub fn play_sounds(&mut self, effects: &Effects) -> Result<()> {
        self.speaker.play(
            &effects.sounds,
            self.timeline.now().world().music.as_deref(),
        )
    }

    /// Draws the frame on show into `picture`.
    pub fn draw(&mut self) -> Result<()> {
        self.timeline.now().draw(&mut self.screen);
        self.painter
            .paint(&self.screen.drawing, &mut self.picture.sheet())
    }

    /// Draws the frame on show on another sheet of the game's size.
    pub fn draw_on(&mut self, sheet: &mut Sheet) -> Result<()> {
        self.timeline.now().draw(&mut self.screen);
        self.painter.paint(&self.screen.drawing, sheet)
    }

    pub fn save_screenshot(&mut self, path: &Path) -> Result<()> {
        self.draw()?;
        let png = image::encode_png(&self.picture)?;
        output::save(path, |file| file.write_all(&png))
    }

    /// Finishes the trace and saves the recording. One failing does not stop the other.
    pub fn save(&mut self) -> Result<()> {
        let traced = self.timeline.close();
        if let Some(path) = &self.arguments.record {
            output::save(path, |file| {
                self.timeline
                    .archive
                    .recording
                    .write(file, self.timeline.frame())
            })?;
        }
        traced
    }
}
