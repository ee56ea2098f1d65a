//! Joins a session, its window and the tools: each step of the loop is one method here.

use super::tools::Tools;
use super::view::{self, View};
use crate::engine::session::Session;
use crate::sdl::window::Window;
use crate::values::key::Key;
use anyhow::Result;

pub struct Room<'a> {
    session: &'a mut Session,
    window: Window,
    tools: Tools,
    view: View,
    /// The frame that the window shows, if nothing has happened since. A paused game is not
    /// drawn again and again.
    drawn: Option<u64>,
    /// While the window has grown for the inspector: its size before and after.
    grown: Option<[(u32, u32); 2]>,
}

impl<'a> Room<'a> {
    pub fn open(session: &'a mut Session) -> Result<Room<'a>> {
        let (game, arguments) = (session.blueprint, &session.arguments);
        let (width, height) = (f64::from(game.width), f64::from(game.height));
        let window = Window::open(game.title, arguments.fullscreen, |room| {
            let fitting = (f64::from(room.0) / width)
                .min(f64::from(room.1) / height)
                .min(1.0);
            let side = |length: f64| {
                (length * arguments.scale.unwrap_or(fitting))
                    .round()
                    .min(8192.0) as u32
            };
            (side(width), side(height))
        })?;
        session.begin()?;

        let mut tools = Tools::new(session);
        if let Some(frame) = session.arguments.pause_at {
            tools.time.open_at(frame, session)?;
            tools.inspector = true;
        } else if !session.arguments.uncapped {
            let key = if game.receives(Key::H) { "Ctrl+H" } else { "H" };
            tools.say(format!("Press {key} for help"));
        }
        let mut room = Room {
            session,
            window,
            tools,
            view: View::new(),
            drawn: None,
            grown: None,
        };
        room.fit_window();
        room.draw()?;
        // These two can be slow, so they wait until there is something to look at.
        room.session.speaker.switch_on();
        room.window.events.look_for_controllers();
        Ok(room)
    }

    pub fn is_over(&self) -> bool {
        self.tools.quit || self.session.is_over()
    }

    pub fn handle_events(&mut self) -> Result<()> {
        while !self.is_over()
            && let Some(event) = self.window.events.poll()
        {
            self.tools.handle(event, self.session)?;
            self.drawn = None;
        }
        if std::mem::take(&mut self.tools.toggle_fullscreen) {
            self.window.toggle_fullscreen();
        }
        self.fit_window();
        Ok(())
    }

    /// Makes room beside the game for the inspector, and gives it back afterwards.
    fn fit_window(&mut self) {
        let is_settled = self.tools.inspector == self.grown.is_some();
        if is_settled || self.session.arguments.scale.is_some() || self.window.fills_the_screen() {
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

    pub fn update(&mut self) -> Result<()> {
        if self.is_over() {
            Ok(())
        } else {
            self.tools.tick(self.session)
        }
    }

    pub fn draw(&mut self) -> Result<()> {
        let frame = Some(self.session.timeline.frame());
        let has_changed = self.tools.expire_toast() || self.drawn != frame;
        if !has_changed || self.tools.minimised {
            return Ok(());
        }
        self.drawn = frame;
        self.view
            .present(self.session, &mut self.tools, &mut self.window)?;
        let title = self.session.screen.title.as_deref();
        self.window
            .set_title(title.unwrap_or(self.session.blueprint.title));
        Ok(())
    }

    /// Quitting ends the run, so its score counts.
    pub fn close(mut self) {
        self.tools.time.records.end_run();
    }
}
