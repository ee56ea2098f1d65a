//! Joins a session, its window and the tools: each step of the loop is one method here.

use super::clock::Clock;
use super::launcher_files::LauncherFiles;
use super::tools::{Tools, text_of};
use super::tuning;
use super::view::{self, View};
use crate::engine::session::Session;
use crate::engine::simulation::GameInfo;
use crate::platform::program::tell;
use crate::platform::window::{Place, Window, WindowOptions};
use crate::platform::{PlayState, host};
use crate::values::language::in_programs_language;
use crate::values::message::Message;
use anyhow::Result;
use std::time::Duration;

/// A small game of pixel art opens no larger than this.
const LARGEST_PIXEL_ART: (u32, u32) = (1280, 800);

/// The window's sizes while it has grown for the inspector.
#[derive(Clone, Copy)]
struct Growth {
    before: (u32, u32),
    after: (u32, u32),
}

pub struct MainLoop {
    clock: Clock,
    window: Window,
    launcher_files: LauncherFiles,
    tools: Tools,
    view: View,
    /// The frame that the window shows, if nothing has happened since. A paused game is not
    /// drawn again and again.
    drawn: Option<u64>,
    grown: Option<Growth>,
    /// What a page was last told of the tuned values.
    tuned_report: String,
}

impl MainLoop {
    pub fn open(session: &mut Session) -> Result<MainLoop> {
        let game = session.game_info;
        let scale = session.arguments.scale;
        let launcher_files = LauncherFiles::new();
        let options = WindowOptions {
            title: game.title,
            fullscreen: session.arguments.fullscreen,
            hard_edges: game.pixel_art,
            place: if scale.is_some() {
                None
            } else {
                launcher_files.place
            },
        };
        let window = Window::open(options, &|largest| opening_size(&game, scale, largest))?;
        host::set_game_size(game.width, game.height);
        session.begin()?;

        let mut tools = Tools::new(session);
        if let Some(frame) = session.arguments.pause_at {
            tools.time.open_at(frame, session)?;
            tools.inspector = true;
        } else if !session.arguments.uncapped {
            tools.offer_help(session);
        }
        if !session.notes.is_empty() {
            tools.say(Message::joined("\n", session.notes.clone()));
        }
        let mut main_loop = MainLoop {
            clock: Clock::new(session.arguments.uncapped),
            window,
            launcher_files,
            tools,
            view: View::new(),
            drawn: None,
            grown: None,
            tuned_report: String::new(),
        };
        main_loop.fit_window(session);
        main_loop.draw(session)?;
        // These two can be slow, so they wait until there is something to look at.
        session.sound_player.open_device();
        main_loop.window.events.look_for_controllers();
        Ok(main_loop)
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
        self.check_launcher_files();
        self.work_on_gif(session);
        self.draw(session)?;
        self.update_typing(session);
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
        if host::page().is_none()
            && let Some(report) = self.tuned_values(session)
        {
            tell(&report.to_string());
        }
    }

    fn tuned_values(&self, session: &Session) -> Option<Message> {
        let world = session.timeline.now().world();
        tuning::report(world, &self.tools.time.player.tuned)
    }

    /// Tells a page what is about to be drawn.
    fn inform_page(&mut self, session: &Session) {
        let Tools {
            time, inspector, ..
        } = &self.tools;
        let fingerprint = if time.paused {
            session.timeline.now().watch().fingerprint()
        } else {
            0
        };
        host::will_draw(&PlayState {
            frame: session.timeline.frame(),
            paused: time.paused,
            inspector: *inspector,
            first_frame: session.timeline.oldest(),
            last_frame: session.timeline.last_known(),
            speed: time.speed_name(),
            fingerprint,
        });
        let report = match self.tuned_values(session) {
            Some(report) => in_programs_language(|| report.to_string()),
            None => String::new(),
        };
        if report != self.tuned_report {
            host::set_tuned(&report);
            self.tuned_report = report;
        }
    }

    fn check_launcher_files(&mut self) {
        if !self.launcher_files.is_due() {
            return;
        }
        self.keep_place();
        if self.launcher_files.read_notice(&self.tools.language) {
            self.drawn = None;
        }
    }

    fn work_on_gif(&mut self, session: &mut Session) {
        let is_last_turn = self.is_over(session);
        if let Some(outcome) = self.tools.gif_saver.work(session, is_last_turn) {
            tell(&in_programs_language(|| text_of(&outcome)));
            self.tools.say_outcome(&outcome);
            self.drawn = None;
        }
    }

    fn update_typing(&mut self, session: &Session) {
        let is_typing = self.tools.is_typing(session);
        self.window.set_typing(is_typing);
        if !is_typing {
            self.tools.composing.clear();
        }
    }

    fn keep_place(&mut self) {
        if !self.launcher_files.keeps_place()
            || self.tools.presence.minimised
            || self.window.fills_the_screen()
        {
            return;
        }
        let place = self.window.place();
        // The next window makes its own room for the inspector.
        let size = match self.grown {
            Some(Growth { before, after }) if after == place.size => before,
            _ => place.size,
        };
        self.launcher_files.keep_place(Place { size, ..place });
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
            let before = self.window.size();
            let after = grown_size(before, self.window.largest_size());
            self.window.resize(after);
            self.grown = Some(Growth { before, after });
        } else if let Some(Growth { before, after }) = self.grown.take()
            && self.window.size() == after
        {
            self.window.resize(before);
        }
    }

    fn draw(&mut self, session: &mut Session) -> Result<()> {
        let frame = session.timeline.frame();
        let has_changed = self.tools.expire_toast() || self.drawn != Some(frame);
        if !has_changed || self.tools.presence.minimised {
            return Ok(());
        }
        self.drawn = Some(frame);
        if host::page().is_some() {
            self.inform_page(session);
        }
        let notice = self.launcher_files.notice_at(frame);
        self.view
            .present(session, &mut self.tools, notice, &mut self.window)?;
        let title = session.screen.title.as_deref();
        self.window
            .set_title(title.unwrap_or(session.game_info.title));
        Ok(())
    }
}

/// As near as the display allows to the size that the inspector needs, and never smaller.
fn grown_size(size: (u32, u32), largest: (u32, u32)) -> (u32, u32) {
    let (width, height) = size;
    let (wanted_width, wanted_height) = view::size_with_inspector(size);
    let (most_width, most_height) = largest;
    (
        wanted_width.min(most_width).max(width),
        wanted_height.min(most_height).max(height),
    )
}

/// The game's own size, unless `scale` is given or the display is too small for it.
fn opening_size(game: &GameInfo, scale: Option<f64>, largest: (u32, u32)) -> (u32, u32) {
    let scale = scale.unwrap_or_else(|| usual_scale(game, largest));
    let side = |length: i32| (f64::from(length) * scale).round().min(8192.0) as u32;
    (side(game.width), side(game.height))
}

fn usual_scale(game: &GameInfo, largest: (u32, u32)) -> f64 {
    let most = if game.pixel_art {
        times_it_fits(game, LARGEST_PIXEL_ART).floor().max(1.0)
    } else {
        1.0
    };
    let scale = times_it_fits(game, largest).min(most);
    if scale > 1.0 { scale.floor() } else { scale }
}

fn times_it_fits(game: &GameInfo, (width, height): (u32, u32)) -> f64 {
    let across = f64::from(width) / f64::from(game.width);
    let down = f64::from(height) / f64::from(game.height);
    across.min(down)
}
