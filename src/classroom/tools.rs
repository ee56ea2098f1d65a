//! Sends each key and click either to a tool or to the game, and holds the tools' settings.

use super::action::{Action, Button};
use super::changes::{self, ValueId};
use super::controller_buttons::ControllerButtons;
use super::dropped;
use super::gif_saver::GifSaver;
use super::presence::Presence;
use super::reading::Reading;
use super::time_control::{Direction, TimeControl};
use super::tuning::Tuning;
use super::why_key::WhyKey;
use super::window_language;
use crate::engine::session::Session;
use crate::platform::WindowEvent;
use crate::platform::notes::note_error;
use crate::platform::{clock, helper, host};
use crate::values::key::Key;
use crate::values::language::{Language, speaking};
use crate::values::message::{Message, explain, message};
use crate::values::rect::Rect;
use crate::values::vec2::Vec2;
use crate::values::words::one_word;
use anyhow::Result;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

const LINES_PER_NOTCH: isize = 3;

/// Where things were last drawn, in the units of [`WindowEvent::Pointer`] times `density`.
#[derive(Default)]
pub struct Places {
    pub density: f64,
    pub game: Rect,
    /// From back to front.
    pub buttons: Vec<Button>,
}

/// A message that is shown for a few seconds.
pub struct Toast {
    pub text: String,
    until: Duration,
}

pub struct Tools {
    /// Of all that they draw.
    pub language: Arc<Language>,
    pub time: TimeControl,
    pub presence: Presence,
    pub tuning: Tuning,
    pub places: Places,
    pub inspector: bool,
    pub help: bool,
    pub boxes: bool,
    pub grid: bool,
    pub trail: bool,
    /// The value that is plotted, or open to be read.
    pub picked: Option<ValueId>,
    pub reading: Reading,
    /// How many watched values are scrolled off the top.
    pub scroll: usize,
    /// Until the player has, the list keeps a notice's value in sight.
    pub has_scrolled: bool,
    pub toast: Option<Toast>,
    /// What an input method is putting together, and has not typed yet.
    pub composing: String,
    pub gif_saver: GifSaver,
    pub why_key: WhyKey,
    pub quit: bool,
    pub toggle_fullscreen: bool,
    /// In the same units as `places`.
    pointer: Vec2,
    /// What the left button went down on, if it was a tool.
    clicked: Option<Action>,
    controller_buttons: ControllerButtons,
}

impl Tools {
    pub fn new(session: &Session) -> Tools {
        Tools {
            language: window_language::choose(),
            time: TimeControl::new(session),
            presence: Presence::new(),
            tuning: Tuning::default(),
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
            picked: None,
            reading: Reading::default(),
            scroll: 0,
            has_scrolled: false,
            toast: None,
            composing: String::new(),
            gif_saver: GifSaver::default(),
            why_key: WhyKey::new(),
            quit: false,
            toggle_fullscreen: false,
            pointer: Vec2::ZERO,
            clicked: None,
            controller_buttons: ControllerButtons::default(),
        }
    }

    pub fn say(&mut self, words: Message) {
        self.say_outcome(&Ok(words));
    }

    pub fn say_outcome(&mut self, outcome: &Result<Message>) {
        let text = speaking(&self.language, || text_of(outcome));
        let reading_time = Duration::from_millis(2000 + 45 * text.chars().count() as u64);
        self.toast = Some(Toast {
            text,
            until: clock::now() + reading_time,
        });
    }

    /// True if a toast has just gone.
    pub fn expire_toast(&mut self) -> bool {
        self.toast
            .take_if(|toast| toast.until <= clock::now())
            .is_some()
    }

    /// A page has a button for it.
    pub fn offer_help(&mut self, session: &Session) {
        if host::page().is_some() {
            return;
        }
        let needs_ctrl = session.game_info.receives(Key::H) || self.is_typing(session);
        let key = if needs_ctrl { "Ctrl+H" } else { "H" };
        self.say(message!("Press {key} for help.", key));
    }

    /// Do keys type their letters now? In a pause they work the tools, whatever the game wants.
    pub fn is_typing(&self, session: &Session) -> bool {
        let timeline = &session.timeline;
        let is_heard = !self.time.paused && !self.help && timeline.frame() >= timeline.replay_end();
        is_heard && timeline.now().world().wants_text.get()
    }

    /// A sixtieth of a second has passed.
    pub fn tick(&mut self, session: &mut Session) -> Result<()> {
        self.tuning.apply(&mut self.time, session)?;
        let waits = !self.time.paused && self.presence.wait(session).is_some();
        if self.help || self.presence.minimised || waits {
            session.sound_player.pause();
            return Ok(());
        }
        self.time.tick(session)?;
        if self.tuning.has_old_values && session.timeline.now().world().is_tuned() {
            self.tuning.has_old_values = false;
            self.say(message!(
                "The sliders are where you left them. To go back, press ↺ in the inspector."
            ));
        }
        if std::mem::take(&mut self.time.record_was_refused) {
            self.say(message!(
                "This run was rewound, slowed or tuned, so it sets no record."
            ));
        }
        if std::mem::take(&mut self.time.save_was_refused) {
            self.say(message!(
                "This game was rewound, slowed or tuned, so it saves nothing until you open it again."
            ));
        }
        if session.timeline.frame() == 1 && self.toast.is_some() && self.is_typing(session) {
            self.offer_help(session);
        }
        Ok(())
    }

    pub fn handle(&mut self, event: WindowEvent, session: &mut Session) -> Result<()> {
        match event {
            WindowEvent::Quit => self.quit = true,
            WindowEvent::Down { key, ctrl } => {
                if let Some(key) = self.controller_buttons.press(key, &session.game_info) {
                    self.press(key, ctrl, session)?;
                }
            }
            WindowEvent::Up(key) => {
                if let Some(key) = self.controller_buttons.release(key) {
                    self.release(key);
                }
            }
            WindowEvent::Pointer(x, y) => self.point_at(x, y, session)?,
            WindowEvent::Wheel(notches) => self.turn_wheel(notches),
            WindowEvent::Text(text) if self.is_typing(session) => {
                self.composing.clear();
                self.time.player.type_text(&text);
            }
            WindowEvent::Tuned(name, value) => {
                self.time.player.tune(&one_word(&name), value);
                self.tuning.has_old_values = true;
            }
            WindowEvent::Composing(text) => self.composing = text,
            WindowEvent::Repeat(key) if self.is_typing(session) => self.time.player.repeat(key),
            WindowEvent::Focus(has_focus) => self.presence.has_focus = has_focus,
            WindowEvent::FullscreenKey => self.toggle_fullscreen = true,
            WindowEvent::WhyKey => self.ask_why(session),
            WindowEvent::AllReleased => {
                for key in [Key::Comma, Key::Period, Key::MouseLeft] {
                    self.release(key);
                }
                self.controller_buttons.release_all();
                self.time.player.release_all();
            }
            WindowEvent::Minimised(minimised) => self.presence.minimised = minimised,
            WindowEvent::NeedsRedraw | WindowEvent::Text(_) | WindowEvent::Repeat(_) => {}
            WindowEvent::Seek(frame) => {
                self.help = false;
                self.time.seek(frame, session)?;
            }
            WindowEvent::Dropped(path) => self.use_dropped_file(&path, session),
        }
        Ok(())
    }

    fn use_dropped_file(&mut self, path: &Path, session: &mut Session) {
        let outcome = dropped::use_file(path, session);
        if let Err(error) = &outcome {
            note_error(error);
        }
        self.say_outcome(&outcome);
    }

    fn under_pointer(&self) -> Option<Action> {
        let Vec2 { x, y } = self.pointer;
        let frontmost = self
            .places
            .buttons
            .iter()
            .rfind(|button| button.place.contains(x, y))?;
        Some(frontmost.action)
    }

    fn turn_wheel(&mut self, notches: i32) {
        let scroll = match self.under_pointer() {
            None => return self.time.player.turn_wheel(notches),
            Some(Action::TextLines | Action::DragText { .. }) => {
                return self.reading.scroll(-LINES_PER_NOTCH * notches as isize);
            }
            Some(Action::Slide { .. } | Action::ResetSlider(_) | Action::ShowSliders(_)) => {
                &mut self.tuning.scroll
            }
            Some(_) => {
                self.has_scrolled = true;
                &mut self.scroll
            }
        };
        *scroll = scroll.saturating_add_signed(-(notches as isize));
    }

    fn press(&mut self, key: Key, ctrl: bool, session: &mut Session) -> Result<()> {
        // With no window manager, nobody says when the focus is back.
        self.presence.has_focus = true;
        let receives = session.game_info.receives(key);
        let is_typing = self.is_typing(session);
        let types_a_letter = is_typing && !matches!(key, Key::Escape | Key::Tab);
        let action = if key == Key::MouseLeft {
            self.clicked = self.under_pointer();
            self.clicked
        } else if is_typing && !ctrl && !self.composing.is_empty() {
            // The key is the input method's.
            return Ok(());
        } else if ctrl || !(receives || types_a_letter) {
            // With no value open, the arrows stay the game's.
            let is_reading = self.inspector && self.picked.is_some();
            Action::of(key).filter(|action| is_reading || !matches!(action, Action::TurnPage(_)))
        } else {
            None
        };
        // Any key puts the help away. All but Esc still do their job, so that play can start at once.
        let had_help = std::mem::take(&mut self.help);
        match action {
            Some(Action::Help) => self.help = !had_help,
            Some(Action::Quit) if had_help => {}
            Some(action) => self.act(action, session)?,
            None if receives => {
                self.presence.has_pressed_a_key = true;
                self.time.player.press(key);
            }
            None => {}
        }
        Ok(())
    }

    fn release(&mut self, key: Key) {
        let action = if key == Key::MouseLeft {
            self.clicked.take()
        } else {
            Action::of(key)
        };
        if let Some(Action::Step(direction)) = action {
            self.time.stop_scrub(direction);
        }
        self.time.player.release(key);
    }

    fn point_at(&mut self, x: i32, y: i32, session: &mut Session) -> Result<()> {
        let Places { density, game, .. } = self.places;
        self.pointer = Vec2::new(f64::from(x) + 0.5, f64::from(y) + 0.5) * density;
        self.time.player.pointer = Some((
            game_pixel(
                (self.pointer.x - game.x) / game.width,
                session.game_info.width,
            ),
            game_pixel(
                (self.pointer.y - game.y) / game.height,
                session.game_info.height,
            ),
        ));
        match self.clicked {
            Some(drag @ (Action::Drag { .. } | Action::Slide { .. } | Action::DragText { .. })) => {
                self.act(drag, session)
            }
            _ => Ok(()),
        }
    }

    /// How far along a track the pointer is, from 0 to 1.
    fn share_of(&self, track: Rect) -> f64 {
        ((self.pointer.x - track.x) / track.width).clamp(0.0, 1.0)
    }

    /// Whether a layer is on once its key is pressed. If the inspector is shut, it opens with the
    /// layer on.
    fn toggle_layer(&mut self, is_on: bool) -> bool {
        let was_shut = !self.inspector;
        self.inspector = true;
        was_shut || !is_on
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Result<()> {
        let world = session.timeline.now().world();
        match action {
            Action::Boxes => self.boxes = self.toggle_layer(self.boxes),
            Action::Grid => self.grid = self.toggle_layer(self.grid),
            Action::Trail => self.trail = self.toggle_layer(self.trail),
            Action::Quit => self.quit = true,
            Action::Pause => self.time.toggle_pause(session),
            Action::Step(direction) => self.time.start_scrub(direction, session)?,
            Action::BackToChange => self.go_back_to_change(session)?,
            Action::Slower => self.time.slower(),
            Action::Faster => self.time.faster(),
            Action::Inspector => self.inspector = !self.inspector,
            Action::Gif => {
                let words = self.gif_saver.start(session);
                self.say(words);
            }
            Action::Fullscreen => self.toggle_fullscreen = true,
            Action::Why => self.ask_why(session),
            Action::Pick(id) if self.picked == Some(id) => self.pick(None),
            Action::Pick(id) => self.pick(Some(id)),
            Action::PickNext => self.pick_next(session),
            Action::DragText { track } => {
                let share = (self.pointer.y - track.y) / track.height;
                self.reading.go_to(share.clamp(0.0, 1.0));
            }
            Action::TurnPage(Direction::Back) => self.reading.scroll(-(self.reading.rows as isize)),
            Action::TurnPage(Direction::Forward) => self.reading.scroll(self.reading.rows as isize),
            Action::Drag { track, first, last } => {
                let ahead = (self.share_of(track) * (last - first) as f64).round() as u64;
                self.time.seek(first + ahead, session)?;
            }
            Action::Slide { track, slider } => {
                self.tuning.slide(slider, Some(self.share_of(track)), world)
            }
            Action::ResetSlider(slider) => self.tuning.slide(slider, None, world),
            Action::ShowValues(first) => {
                self.has_scrolled = true;
                self.scroll = first;
            }
            Action::ShowSliders(first) => self.tuning.scroll = first,
            Action::Help | Action::TextLines | Action::Nothing => {}
        }
        Ok(())
    }

    fn pick(&mut self, id: Option<ValueId>) {
        self.picked = id;
        self.reading = Reading::default();
    }

    fn pick_next(&mut self, session: &Session) {
        self.inspector = true;
        let values = session.timeline.now().watch().values;
        let index = self.picked.and_then(|id| id.index_in(&values));
        let next = index.map_or(0, |index| index + 1);
        if next < values.len() {
            self.pick(Some(ValueId::at(next, &values)));
        } else {
            self.pick(None);
        }
    }

    /// A page shows the lines by itself.
    fn ask_why(&mut self, session: &Session) {
        if helper::CAN_START {
            self.help = false;
            self.time.paused = true;
            let picked = self.picked.filter(|_| self.inspector);
            let words = self.why_key.ask(session, picked);
            self.say(words);
        }
    }

    fn go_back_to_change(&mut self, session: &mut Session) -> Result<()> {
        if let Some(change) = changes::last(&session.timeline, self.picked) {
            self.time.seek(change.frame - 1, session)?;
            self.say(message!(
                "{name} changes in the next frame.",
                name = change.name
            ));
        } else if let Some(id) = self.picked {
            let mut words = message!(
                "{name} was the same after every frame of the last minute. It may still change, and change back, inside a frame.",
                name = id.name
            );
            if self.why_key.works() {
                words = words.and(message!("Press Ctrl+Y to find out."));
            }
            self.say(words);
        } else {
            self.say(message!("No life was lost in the last minute. To go back to another change, click a value in the inspector."));
        }
        Ok(())
    }
}

pub fn text_of(outcome: &Result<Message>) -> String {
    match outcome {
        Ok(words) => words.to_string(),
        Err(error) => explain(error),
    }
}

/// The pixel that lies this share of the way along a side of the game, or the nearest one.
fn game_pixel(share: f64, side: i32) -> i32 {
    ((share * f64::from(side)) as i32).clamp(0, side - 1)
}
