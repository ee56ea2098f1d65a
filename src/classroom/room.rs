//! Joins a session, its window and the tools: each step of the loop is one method here.

use super::clock::Clock;
use super::companion::Companion;
use super::tools::Tools;
use super::tuning;
use super::view::{self, View};
use crate::engine::session::Session;
use crate::engine::simulation::Blueprint;
use crate::platform::host;
use crate::platform::program::tell;
use crate::platform::window::{Place, Window, Wish};
use anyhow::Result;
use std::time::Duration;

/// A small game of pixel art opens no larger than this.
const COMFORTABLE: (f64, f64) = (1280.0, 800.0);

pub struct Room {
    clock: Clock,
    window: Window,
    companion: Companion,
    tools: Tools,
    view: View,
    /// The frame that the window shows, if nothing has happened since. A paused game is not
    /// drawn again and again.
    drawn: Option<u64>,
    /// While the window has grown for the inspector: its size before and after.
    grown: Option<[(u32, u32); 2]>,
}

impl Room {
    pub fn open(session: &mut Session) -> Result<Room> {
        let (game, arguments) = (session.blueprint, &session.arguments);
        let companion = Companion::new();
        let wish = Wish {
            title: game.title,
            fullscreen: arguments.fullscreen,
            hard_edges: game.pixel_art,
            place: companion.place.filter(|_| arguments.scale.is_none()),
        };
        let window = Window::open(wish, &|room| opening_size(&game, arguments.scale, room))?;
        session.begin()?;

        let mut tools = Tools::new(session);
        if let Some(frame) = session.arguments.pause_at {
            tools.time.open_at(frame, session)?;
            tools.inspector = true;
        } else if !session.arguments.uncapped {
            tools.offer_help(session);
        }
        if !session.notes.is_empty() {
            tools.say(session.notes.join("\n"));
        }
        let mut room = Room {
            clock: Clock::new(session.arguments.uncapped),
            window,
            companion,
            tools,
            view: View::new(),
            drawn: None,
            grown: None,
        };
        room.fit_window(session);
        room.draw(session)?;
        // These two can be slow, so they wait until there is something to look at.
        session.speaker.switch_on();
        room.window.events.look_for_controllers();
        Ok(room)
    }

    /// One turn of the loop, which never waits. Gives the time of the next, unless the game is over.
    pub fn turn(&mut self, session: &mut Session) -> Result<Option<Duration>> {
        self.handle_events(session)?;
        // Usually once. A slow computer draws less often, but its game runs just as fast.
        for _ in 0..self.clock.updates_due() {
            if !self.is_over(session) {
                self.tools.tick(session)?;
            }
        }
        if self.companion.is_due() {
            self.keep_place();
            if self.companion.read_notice() {
                self.drawn = None;
            }
        }
        let is_last_turn = self.is_over(session);
        if let Some(words) = self.tools.camera.work(session, is_last_turn) {
            self.tools.say(words);
            self.drawn = None;
        }
        self.draw(session)?;
        let is_typing = self.tools.is_typing(session);
        self.window.set_typing(is_typing);
        if !is_typing {
            self.tools.composing.clear();
        }
        if let Some(save_file) = &mut session.save_file {
            save_file.write_if_due();
        }
        if self.is_over(session) {
            // Quitting ends the run, so its score counts.
            self.tools.time.records.end_run();
            return Ok(None);
        }
        Ok(Some(self.clock.next_update()))
    }

    /// Call it after the last turn, even one that failed.
    pub fn close(&mut self, session: &Session) {
        self.keep_place();
        let world = session.timeline.now().world();
        if let Some(report) = tuning::report(world, &self.tools.time.player.tuned) {
            tell(&report);
        }
    }

    fn keep_place(&mut self) {
        if !self.companion.keeps_place()
            || self.tools.attention.minimised
            || self.window.fills_the_screen()
        {
            return;
        }
        let place = self.window.place();
        // The next window makes its own room for the inspector.
        let size = match self.grown {
            Some([before, after]) if after == place.size => before,
            _ => place.size,
        };
        self.companion.keep_place(Place { size, ..place });
    }

    fn is_over(&self, session: &Session) -> bool {
        self.tools.quit || session.is_over()
    }

    fn handle_events(&mut self, session: &mut Session) -> Result<()> {
        while !self.is_over(session)
            && let Some(event) = self.window.events.poll()
        {
            self.tools.handle(event, session)?;
            self.drawn = None;
        }
        // Here too, since a turn may have no update in it, and a slide must be drawn.
        self.tools.tuning.apply(&mut self.tools.time, session)?;
        if std::mem::take(&mut self.tools.toggle_fullscreen) {
            self.window.toggle_fullscreen();
        }
        self.fit_window(session);
        Ok(())
    }

    /// Makes room beside the game for the inspector, and gives it back afterwards.
    fn fit_window(&mut self, session: &Session) {
        let is_settled = self.tools.inspector == self.grown.is_some();
        if is_settled || session.arguments.scale.is_some() || self.window.fills_the_screen() {
            return;
        }
        if self.tools.inspector {
            let (before, room) = (self.window.size(), self.window.room());
            let wanted = view::size_with_inspector(before);
            let after = (
                wanted.0.min(room.0).max(before.0),
                wanted.1.min(room.1).max(before.1),
            );
            self.window.resize(after);
            self.grown = Some([before, after]);
        } else if let Some([before, after]) = self.grown.take()
            && self.window.size() == after
        {
            self.window.resize(before);
        }
    }

    fn draw(&mut self, session: &mut Session) -> Result<()> {
        let frame = session.timeline.frame();
        let has_changed = self.tools.expire_toast() || self.drawn != Some(frame);
        if !has_changed || self.tools.attention.minimised {
            return Ok(());
        }
        self.drawn = Some(frame);
        host::will_draw(frame, self.tools.time.paused, self.tools.inspector);
        let notice = self.companion.notice_at(frame);
        self.view
            .present(session, &mut self.tools, notice, &mut self.window)?;
        let title = session.screen.title.as_deref();
        self.window
            .set_title(title.unwrap_or(session.blueprint.title));
        Ok(())
    }
}

/// The game's own size, unless `scale` is given or the display has no `room` for it.
fn opening_size(game: &Blueprint, scale: Option<f64>, room: (u32, u32)) -> (u32, u32) {
    let (width, height) = (f64::from(game.width), f64::from(game.height));
    let times_in = |(across, down): (f64, f64)| (across / width).min(down / height);
    let most = if game.pixel_art {
        times_in(COMFORTABLE).floor().max(1.0)
    } else {
        1.0
    };
    let fitting = times_in((room.0.into(), room.1.into())).min(most);
    let scale = scale.unwrap_or(if fitting > 1.0 {
        fitting.floor()
    } else {
        fitting
    });
    let side = |length: f64| (length * scale).round().min(8192.0) as u32;
    (side(width), side(height))
}
