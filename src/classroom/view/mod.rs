//! Draws the tools around and over the game, at the window's own resolution so that they are sharp.

mod geometry;
mod help;
mod inspector;
mod pen;
mod plot;
mod tags;
mod timebar;

use super::tools::{Places, Tools};
use crate::engine::session::Session;
use crate::game::screen::Screen;
use crate::paint::area::Area;
use crate::paint::bitmap::{Bitmap, Sheet, pixel_of};
use crate::paint::shapes::fill_around;
use crate::sdl::output::stretch;
use crate::sdl::window::Window;
use crate::values::color::Color;
use crate::values::rect::Rect;
use anyhow::Result;
use pen::Pen;
use std::time::Instant;

/// Sizes here are in units. A window of this size has one pixel to a unit.
const USUAL_WINDOW: (f64, f64) = (940.0, 600.0);
const PANEL_WIDTH: f64 = 320.0;
const BAR_HEIGHT: f64 = 56.0;
/// The width of the ruler left of the game, and the height of the one above it.
const RULERS: (f64, f64) = (36.0, 20.0);
/// In a window with more pixels than this, the tools are drawn at half the resolution.
const MOST_PIXELS: u32 = 2560 * 1600;

/// A window in which a game keeps this size beside the inspector.
pub fn size_with_inspector((width, height): (u32, u32)) -> (u32, u32) {
    // The unit grows with the window, and the tools with it.
    let unit = (f64::from(height) / (USUAL_WINDOW.1 - BAR_HEIGHT - RULERS.1)).max(1.0);
    let width = (f64::from(width) + (PANEL_WIDTH + RULERS.0) * unit).max(USUAL_WINDOW.0);
    (
        width.ceil() as u32 + 1,
        (USUAL_WINDOW.1 * unit).ceil() as u32,
    )
}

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
        window: &mut Window,
    ) -> Result<()> {
        let (width, height) = window.pixels();
        let pixels = Area::at(0, 0, width.max(1) as usize, height.max(1) as usize);
        let density = |drawn: Area| drawn.width() as f64 / f64::from(window.size().0.max(1));
        let time = &tools.time;
        if !(tools.inspector
            || tools.help
            || tools.toast.is_some()
            || time.paused
            || !time.is_normal_speed())
        {
            // The game alone: the GPU scales it, where there is one.
            let game = fitted(&session.picture, pixels.rect(), pixels);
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
                ..self.compose(session, tools, sheet)?
            };
            Ok(())
        })
    }

    fn compose(
        &mut self,
        session: &mut Session,
        tools: &mut Tools,
        sheet: &mut Sheet,
    ) -> Result<Places> {
        let start = Instant::now();
        session.draw()?;
        let draw_time = start.elapsed();

        let whole = sheet.area();
        let all = whole.rect();
        let unit = (all.width / USUAL_WINDOW.0)
            .min(all.height / USUAL_WINDOW.1)
            .max(0.8);
        let (mut stage, mut inside_rulers) = (all, all);
        if tools.inspector {
            stage.width = (all.width - PANEL_WIDTH * unit).max(1.0).round();
            stage.height = (all.height - BAR_HEIGHT * unit).max(1.0).round();
            inside_rulers = stage;
            pen::take_left(&mut inside_rulers, RULERS.0 * unit);
            pen::take_top(&mut inside_rulers, RULERS.1 * unit);
        }
        let game = fitted(&session.picture, inside_rulers, whole);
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
        stretch(&mut session.picture, sheet, game)?;

        let pictures = if tools.inspector {
            geometry::pictures(&session.screen.drawing, &mut session.painter)
        } else {
            Vec::new()
        };
        self.screen.reset();
        let Session {
            timeline,
            painter,
            blueprint,
            ..
        } = session;
        let mut pen = Pen {
            screen: &mut self.screen,
            lettering: &mut painter.lettering,
            unit,
            buttons: Vec::new(),
        };
        if tools.inspector {
            let watch = timeline.now().watch();
            let shown = game.rect();
            geometry::draw(
                &mut pen, shown, blueprint, timeline, &watch, &pictures, tools,
            );
            let panel = Rect {
                x: stage.width,
                width: all.width - stage.width,
                ..all
            };
            inspector::draw(&mut pen, panel, timeline, &watch, tools, draw_time);
            let bar = Rect {
                y: stage.height,
                height: all.height - stage.height,
                ..stage
            };
            timebar::draw_full(&mut pen, bar, timeline, &tools.time);
        } else {
            timebar::draw_slim(&mut pen, &mut stage, timeline, &tools.time);
        }
        if tools.help {
            help::draw_page(&mut pen, all, blueprint);
        } else if let Some(toast) = &tools.toast {
            help::draw_toast(&mut pen, stage, &toast.text);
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
fn fitted(picture: &Bitmap, stage: Rect, window: Area) -> Area {
    let (width, height) = (picture.width as f64, picture.height as f64);
    let mut place = stage.fit(width, height);
    if (0.998..1.02).contains(&(place.width / width)) {
        place = stage.around(width, height);
    }
    Area::of(place)
        .and_then(|area| area.clip(window))
        .unwrap_or(window)
}
