//! Sends each key and click either to a tool or to the game, and holds the tools' settings.

use super::dropped;
use super::time_control::{Direction, TimeControl};
use crate::engine::session::Session;
use crate::sdl::events::WindowEvent;
use crate::values::key::Key;
use crate::values::rect::Rect;
use crate::values::words::tell;
use anyhow::Result;
use std::time::{Duration, Instant};

/// A watched value's name, and how many before it have the same one, as those from a loop do.
pub type Which = (&'static str, usize);

/// What a key of the tools, or a click on them, does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Quit,
    Pause,
    Step(Direction),
    Slower,
    Faster,
    Inspector,
    Help,
    Fullscreen,
    Boxes,
    Grid,
    Trail,
    Plot(Which),
    /// The timeline's track, and the frames at its two ends.
    Drag {
        track: Rect,
        first: u64,
        last: u64,
    },
    /// The background of a panel.
    Nothing,
}

/// Where things were last drawn, in the units of [`WindowEvent::Pointer`] times `density`.
#[derive(Default)]
pub struct Places {
    pub density: f64,
    pub game: Rect,
    /// From back to front.
    pub buttons: Vec<(Rect, Action)>,
}

/// A message that is shown for a few seconds.
pub struct Toast {
    pub text: String,
    until: Instant,
}

pub struct Tools {
    pub time: TimeControl,
    pub places: Places,
    pub inspector: bool,
    pub help: bool,
    pub boxes: bool,
    pub grid: bool,
    pub trail: bool,
    pub plotted: Option<Which>,
    /// How many watched values are scrolled off the top.
    pub scroll: usize,
    pub toast: Option<Toast>,
    pub minimised: bool,
    pub quit: bool,
    pub toggle_fullscreen: bool,
    pointer: (f64, f64),
    /// What the left button went down on, if it was a tool.
    clicked: Option<Action>,
}

impl Tools {
    pub fn new(session: &Session) -> Tools {
        Tools {
            time: TimeControl::new(session),
            places: Places {
                density: 1.0,
                game: session.picture.area().rect(),
                buttons: Vec::new(),
            },
            inspector: false,
            help: false,
            boxes: true,
            grid: true,
            trail: true,
            plotted: None,
            scroll: 0,
            toast: None,
            minimised: false,
            quit: false,
            toggle_fullscreen: false,
            pointer: (0.0, 0.0),
            clicked: None,
        }
    }

    pub fn say(&mut self, text: String) {
        let reading_time = Duration::from_millis(2000 + 45 * text.chars().count() as u64);
        self.toast = Some(Toast {
            text,
            until: Instant::now() + reading_time,
        });
    }

    /// True if a toast has just gone.
    pub fn expire_toast(&mut self) -> bool {
        self.toast
            .take_if(|toast| toast.until <= Instant::now())
            .is_some()
    }

    /// A sixtieth of a second has passed. A game that cannot be seen waits.
    pub fn tick(&mut self, session: &mut Session) -> Result<()> {
        if self.help || self.minimised {
            session.speaker.hush();
            return Ok(());
        }
        self.time.tick(session)?;
        if std::mem::take(&mut self.time.record_was_refused) {
            self.say("No record: this run was rewound or slowed".to_owned());
        }
        Ok(())
    }

    pub fn handle(&mut self, event: WindowEvent, session: &mut Session) -> Result<()> {
        match event {
            WindowEvent::Quit => self.quit = true,
            WindowEvent::Down { key, ctrl } => self.press(key, ctrl, session)?,
            WindowEvent::Up(key) => self.release(key),
            WindowEvent::Pointer(x, y) => self.point_at(x, y, session)?,
            WindowEvent::Wheel(turn) => {
                self.scroll = self.scroll.saturating_add_signed(-(turn as isize))
            }
            WindowEvent::FullscreenKey => self.toggle_fullscreen = true,
            WindowEvent::AllReleased => {
                for key in [Key::Comma, Key::Period, Key::MouseLeft] {
                    self.release(key);
                }
                self.time.player.release_all();
            }
            WindowEvent::Minimised(minimised) => self.minimised = minimised,
            WindowEvent::NeedsRedraw => {}
            WindowEvent::Dropped(path) => {
                let outcome = dropped::use_file(&path, session).unwrap_or_else(|error| {
                    tell(&format!("note: {error:#}"));
                    format!("{error:#}")
                });
                self.say(outcome);
            }
        }
        Ok(())
    }

    fn press(&mut self, key: Key, ctrl: bool, session: &mut Session) -> Result<()> {
        let action = if key == Key::MouseLeft {
            let (x, y) = self.pointer;
            let under = self
                .places
                .buttons
                .iter()
                .rfind(|(rect, _)| rect.contains(x, y));
            self.clicked = under.map(|(_, action)| *action);
            self.clicked
        } else {
            action_of(key).filter(|_| ctrl || !session.blueprint.receives(key))
        };
        // Any key puts the help away. It still does its own job, so that play can start at once.
        let had_help = std::mem::take(&mut self.help);
        match action {
            Some(Action::Help) => self.help = !had_help,
            Some(action) => self.act(action, session)?,
            None => self.time.player.press(key),
        }
        Ok(())
    }

    fn release(&mut self, key: Key) {
        let action = if key == Key::MouseLeft {
            self.clicked.take()
        } else {
            action_of(key)
        };
        if let Some(Action::Step(direction)) = action {
            self.time.stop_scrub(direction);
        }
        self.time.player.release(key);
    }

    fn point_at(&mut self, x: i32, y: i32, session: &mut Session) -> Result<()> {
        let Places { density, game, .. } = self.places;
        self.pointer = (
            (f64::from(x) + 0.5) * density,
            (f64::from(y) + 0.5) * density,
        );
        let pixel = |offset: f64, shown: f64, size: i32| {
            ((offset / shown * f64::from(size)) as i32).clamp(0, size - 1)
        };
        self.time.player.pointer = Some((
            pixel(self.pointer.0 - game.x, game.width, session.blueprint.width),
            pixel(
                self.pointer.1 - game.y,
                game.height,
                session.blueprint.height,
            ),
        ));
        match self.clicked {
            Some(drag @ Action::Drag { .. }) => self.act(drag, session),
            _ => Ok(()),
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Result<()> {
        // Asking for a layer while the inspector is shut opens it with that layer on.
        let mut toggle =
            |layer: &mut bool| *layer = !std::mem::replace(&mut self.inspector, true) || !*layer;
        match action {
            Action::Boxes => toggle(&mut self.boxes),
            Action::Grid => toggle(&mut self.grid),
            Action::Trail => toggle(&mut self.trail),
            Action::Quit => self.quit = true,
            Action::Pause => self.time.toggle_pause(session),
            Action::Step(direction) => self.time.start_scrub(direction, session)?,
            Action::Slower => self.time.slower(),
            Action::Faster => self.time.faster(),
            Action::Inspector => self.inspector = !self.inspector,
            Action::Fullscreen => self.toggle_fullscreen = true,
            Action::Plot(which) => self.plotted = (self.plotted != Some(which)).then_some(which),
            Action::Drag { track, first, last } => {
                let share = ((self.pointer.0 - track.x) / track.width).clamp(0.0, 1.0);
                self.time.seek(
                    first + (share * (last - first) as f64).round() as u64,
                    session,
                )?;
            }
            Action::Help | Action::Nothing => {}
        }
        Ok(())
    }
}

/// The letters after Tab and H count only with Ctrl, since every game receives them.
fn action_of(key: Key) -> Option<Action> {
    Some(match key {
        Key::Escape => Action::Quit,
        Key::P => Action::Pause,
        Key::Comma => Action::Step(Direction::Back),
        Key::Period => Action::Step(Direction::Forward),
        Key::LeftBracket => Action::Slower,
        Key::RightBracket => Action::Faster,
        Key::Tab => Action::Inspector,
        Key::H => Action::Help,
        Key::B => Action::Boxes,
        Key::G => Action::Grid,
        Key::T => Action::Trail,
        Key::F => Action::Fullscreen,
        _ => return None,
    })
}
