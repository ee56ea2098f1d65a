//! Draws the tools around and over the game, at the window's own resolution so that they are sharp.

mod geometry;
mod help;
mod inspector;
mod layout;
mod messages;
mod pen;
mod plot;
mod sliders;
mod tags;
mod timebar;

use super::tools::{Places, Tools};
use crate::engine::session::Session;
use crate::game::screen::Screen;
use crate::paint::area::Area;
use crate::paint::bitmap::{Sheet, pixel_of};
use crate::paint::shapes::fill_around;
use crate::platform::clock;
use crate::platform::window::Window;
use crate::platform::window::stretch;
use crate::values::color::Color;
use crate::values::rect::Rect;
use anyhow::Result;
use geometry::RULERS;
use layout::Layout;
pub use layout::size_with_inspector;
use messages::Banner;
use pen::Pen;

/// In a window with more pixels than this, the tools are drawn at half the resolution.
const MOST_PIXELS: u32 = 2560 * 1600;

pub struct View {
    screen: Screen,
}

impl View {
    pub fn new() -> View {
        View {
            screen: Screen::new(),
        }
    }

    pub fn present(
        &mut self,
        session: &mut Session,
        tools: &mut Tools,
        notice: &str,
        window: &mut Window,
    ) -> Result<()> {
        let (width, height) = window.pixels();
        let pixels = Area::at(0, 0, width.max(1) as usize, height.max(1) as usize);
        let density = |drawn: Area| drawn.width() as f64 / f64::from(window.size().0.max(1));
        let time = &tools.time;
        if !(tools.inspector
            || tools.help
            || tools.toast.is_some()
            || !(notice.is_empty() && tools.composing.is_empty())
            || tools.attention.wait(session).is_some()
            || time.paused
            || !time.is_normal_speed())
        {
            // The game alone: the GPU scales it, where there is one.
            let game = fitted(session, pixels.rect(), pixels);
            tools.places = Places {
                density: density(pixels),
                game: game.rect(),
                buttons: Vec::new(),
            };
            let size = (session.picture.width, session.picture.height);
            return window.show(size, game, |sheet| session.draw_on(sheet));
        }

        let halving = usize::from(width * height > MOST_PIXELS);
        let whole = Area::at(
            0,
            0,
            (pixels.width() >> halving).max(1),
            (pixels.height() >> halving).max(1),
        );
        let density = density(whole);
        window.show((whole.width(), whole.height()), pixels, |sheet| {
            tools.places = Places {
                density,
                ..self.compose(session, tools, notice, sheet)?
            };
            Ok(())
        })
    }

    fn pen(&mut self, unit: f64) -> Pen<'_> {
        Pen {
            screen: &mut self.screen,
            unit,
            buttons: Vec::new(),
        }
    }

    pub(super) fn compose(
        &mut self,
        session: &mut Session,
        tools: &mut Tools,
        notice: &str,
        sheet: &mut Sheet,
    ) -> Result<Places> {
        let start = clock::now();
        session.draw()?;
        let draw_time = clock::now() - start;

        let whole = sheet.area();
        let all = whole.rect();
        let layout = if tools.inspector {
            Layout::with_inspector(all, session.picture.area().rect())
        } else {
            Layout::game_alone(all)
        };
        let (unit, mut stage) = (layout.unit, layout.stage);
        self.screen.reset();
        let banner = Banner::new(&mut self.pen(unit), stage, notice);
        // The game makes room for the banner, which may speak of any part of it.
        let mut inside_rulers = stage;
        let banner_place = pen::take_top(&mut inside_rulers, banner.height());
        if tools.inspector {
            pen::take_left(&mut inside_rulers, RULERS.0 * unit);
            pen::take_top(&mut inside_rulers, RULERS.1 * unit);
        }
        let game = fitted(session, inside_rulers, whole);
        let surround = if tools.inspector {
            pen::SURROUND
        } else {
            Color::BLACK
        };
        fill_around(
            sheet,
            Area::of(stage).unwrap_or(whole),
            game,
            pixel_of(surround),
        );
        stretch(
            &mut session.picture,
            sheet,
            game,
            session.blueprint.pixel_art,
        )?;

        let drawn = if tools.inspector {
            geometry::Drawn::of(&session.screen.drawing, &mut session.painter)
        } else {
            geometry::Drawn::default()
        };
        let wait = tools.attention.wait(session).filter(|_| !tools.time.paused);
        let Session {
            timeline,
            painter,
            blueprint,
            ..
        } = session;
        let mut pen = self.pen(unit);
        if tools.inspector {
            let watch = timeline.now().watch();
            let shown = game.rect();
            geometry::draw(&mut pen, shown, blueprint, timeline, &watch, &drawn, tools);
            inspector::draw(&mut pen, layout.panel, timeline, &watch, tools, draw_time);
            timebar::draw_full(&mut pen, layout.bar, timeline, &tools.time);
        } else {
            timebar::draw_slim(&mut pen, &mut stage, timeline, &tools.time);
        }
        banner.draw(&mut pen, banner_place);
        if let Some(wait) = wait {
            messages::draw_wait(&mut pen, game.rect(), wait);
        }
        if tools.help {
            let wants_text = timeline.now().world().wants_text.get();
            help::draw_page(&mut pen, all, blueprint, wants_text);
        } else if !tools.composing.is_empty() {
            messages::draw_toast(&mut pen, stage, &tools.composing);
        } else if let Some(toast) = &tools.toast {
            messages::draw_toast(&mut pen, stage, &toast.text);
        }
        let buttons = pen.buttons;
        painter.paint(&self.screen.drawing, sheet)?;
        Ok(Places {
            density: 1.0,
            game: game.rect(),
            buttons,
        })
    }
}

/// Where the picture goes in `stage`, keeping its shape. One that nearly fits as it is stays as it
/// is: that is sharper, and quicker.
fn fitted(session: &Session, stage: Rect, window: Area) -> Area {
    let picture = &session.picture;
    let (width, height) = (picture.width as f64, picture.height as f64);
    let mut place = stage.fit(width, height);
    let scale = place.width / width;
    let whole = (scale + 0.002).floor();
    if (0.998..1.02).contains(&scale) {
        place = stage.around(width, height);
    } else if session.blueprint.pixel_art && whole >= 0.8 * scale {
        // At a whole multiple, all of the game's pixels have one size. That is worth a border.
        place = stage.around(whole * width, whole * height);
    }
    Area::of(place)
        .and_then(|area| area.clip(window))
        .unwrap_or(window)
}
