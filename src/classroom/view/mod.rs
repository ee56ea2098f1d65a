//! Draws the tools around and over the game, at the window's own resolution so that they are sharp.

mod help;
mod inspector;
mod layout;
mod messages;
mod overlay;
mod page_layout;
mod pen;
mod plot;
mod projection;
mod reader;
mod rulers;
mod sliders;
mod tags;
mod text_lines;
mod timebar;
mod watched;

use super::notice::Notice;
use super::tools::{Places, Tools};
use crate::engine::session::Session;
use crate::game::screen::Screen;
use crate::media::text::TOOLS_FONT;
use crate::paint::area::Area;
use crate::paint::bitmap::{DrawTarget, pixel_of};
use crate::paint::shapes::fill_around;
use crate::platform::window::Window;
use crate::platform::window::stretch;
use crate::platform::{Page, clock, host};
use crate::values::color::Color;
use crate::values::rect::Rect;
use anyhow::Result;
use layout::Layout;
pub use layout::size_with_inspector;
use messages::Banner;
use pen::Pen;
use rulers::Rulers;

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

    /// Shows the game, and whatever the tools have to show.
    pub fn present(
        &mut self,
        session: &mut Session,
        tools: &mut Tools,
        notice: Notice,
        window: &mut Window,
    ) -> Result<()> {
        let (width, height) = window.pixels();
        let pixels = Area::at(0, 0, width.max(1) as usize, height.max(1) as usize);
        let page = host::page();
        if notice == Notice::default() && !has_something_to_show(tools, session) {
            // The game alone: the GPU scales it, where there is one.
            let layout = layout_of(pixels.rect(), session, tools, page);
            let game = fitted(session, layout.stage, pixels, &layout);
            tools.places = Places {
                density: density(pixels, window),
                game: game.rect(),
                buttons: Vec::new(),
            };
            let size = (session.picture.width, session.picture.height);
            return window.show(size, game, |target| session.draw_on(target));
        }

        let mut drawn = pixels;
        if width * height > MOST_PIXELS {
            drawn = Area::at(
                0,
                0,
                (pixels.width() / 2).max(1),
                (pixels.height() / 2).max(1),
            );
        }
        let density = density(drawn, window);
        let page = page.map(|page| Page {
            pixel_ratio: page.pixel_ratio * density,
            ..page
        });
        window.show((drawn.width(), drawn.height()), pixels, |target| {
            tools.places = self.compose(session, tools, notice, page, target)?;
            tools.places.density = density;
            Ok(())
        })
    }

    /// Draws the game, with the tools around it and over it.
    pub(super) fn compose(
        &mut self,
        session: &mut Session,
        tools: &mut Tools,
        notice: Notice,
        page: Option<Page>,
        target: &mut DrawTarget,
    ) -> Result<Places> {
        let start = clock::now();
        session.draw()?;
        let draw_time = clock::now() - start;

        let window = target.area().rect();
        let shape = session.picture.area().rect();
        let mut layout = layout_of(window, session, tools, page);
        self.screen.reset();
        self.screen.set_font(TOOLS_FONT);
        let mut pen = Pen {
            screen: &mut self.screen,
            language: tools.language.clone(),
            unit: layout.unit,
            buttons: Vec::new(),
        };

        let mut for_game = layout.stage;
        let banner = place_banner(&mut pen, notice.words, shape, &mut for_game, &mut layout);
        let mut surround = Color::BLACK;
        let mut rulers = Rulers::default();
        if tools.inspector {
            rulers = Rulers::make_room(&mut for_game, shape, &layout);
            surround = pen::SURROUND;
        }
        let game = fitted(session, for_game, target.area(), &layout);
        let mut around_game = target.area();
        if tools.inspector {
            around_game = Area::of(layout.stage).unwrap_or(around_game);
        }
        fill_around(target, around_game, game, pixel_of(surround));
        stretch(
            &mut session.picture,
            target,
            game,
            session.game_info.pixel_art,
        )?;

        let mut for_toast = layout.stage;
        if tools.inspector {
            let watch = session.timeline.now().watch();
            overlay::draw(&mut pen, game.rect(), rulers, session, &watch, tools);
            inspector::draw(
                &mut pen,
                layout.panel,
                &session.timeline,
                &watch,
                tools,
                notice.value,
                draw_time,
            );
            if page.is_none() {
                timebar::draw_full(&mut pen, layout.bar, &session.timeline, &tools.time);
            }
        } else {
            if page.is_none() && tools.time.paused {
                timebar::draw_slim(&mut pen, &mut for_toast, &session.timeline);
            }
            timebar::draw_sign(&mut pen, for_toast, &session.timeline, &tools.time);
        }
        banner.draw(&mut pen);
        if !tools.time.paused
            && let Some(wait) = tools.presence.wait(session)
        {
            messages::draw_wait(&mut pen, game.rect(), wait, page);
        }
        if tools.help {
            let uncovered = match page {
                Some(page) => page_layout::game_alone(window, page).stage,
                None => window,
            };
            help::draw_page(&mut pen, uncovered, session, tools.why_key.works(), page);
        } else if !tools.composing.is_empty() {
            messages::draw_toast(&mut pen, for_toast, &tools.composing);
        } else if let Some(toast) = &tools.toast {
            messages::draw_toast(&mut pen, for_toast, &toast.text);
        }

        let buttons = pen.buttons;
        session.painter.paint(&self.screen.drawing, target)?;
        Ok(Places {
            density: 1.0,
            game: game.rect(),
            buttons,
        })
    }
}

fn layout_of(window: Rect, session: &Session, tools: &Tools, page: Option<Page>) -> Layout {
    let game = session.picture.area().rect();
    match (page, tools.inspector) {
        (None, false) => Layout::game_alone(window),
        (None, true) => Layout::with_inspector(window, game),
        (Some(page), false) => page_layout::game_alone(window, page),
        (Some(page), true) => page_layout::with_inspector(window, game, page),
    }
}

/// A banner may speak of any part of the game, so the game makes room for it. If the game has none
/// to give, the panel does. With no panel, the banner lies over the game.
fn place_banner(
    pen: &mut Pen,
    words: &str,
    game: Rect,
    for_game: &mut Rect,
    layout: &mut Layout,
) -> Banner {
    let mut rest = *for_game;
    let above_game = Banner::take_top(pen, &mut rest, words);
    if layout.can_shrink(game, *for_game, rest) {
        *for_game = rest;
    } else if layout.panel.width > 0.0 {
        return Banner::take_top(pen, &mut layout.panel, words);
    }
    above_game
}

fn has_something_to_show(tools: &Tools, session: &Session) -> bool {
    tools.inspector
        || tools.help
        || tools.toast.is_some()
        || !tools.composing.is_empty()
        || tools.presence.wait(session).is_some()
        || tools.time.paused
        || !tools.time.is_normal_speed()
}

/// How many of the pixels that are `drawn` make one unit of the pointer.
fn density(drawn: Area, window: &Window) -> f64 {
    let (width, _) = window.size();
    drawn.width() as f64 / f64::from(width.max(1))
}

/// Where the picture goes in `stage`, keeping its shape. One that nearly fits as it is stays as it
/// is: that is sharper, and quicker.
fn fitted(session: &Session, stage: Rect, window: Area, layout: &Layout) -> Area {
    let picture = &session.picture;
    let width = picture.width as f64;
    let height = picture.height as f64;
    let mut place = stage.fit(width, height);
    let scale = place.width / width;
    let whole = (scale + 0.002).floor();
    let is_wide_enough = whole * width >= layout.least_game_width.min(place.width);
    if (0.998..1.02).contains(&scale) {
        place = stage.around(width, height);
    } else if session.game_info.pixel_art && whole >= 0.8 * scale && is_wide_enough {
        // At a whole multiple, all of the game's pixels have one size. That is worth a border.
        place = stage.around(whole * width, whole * height);
    }
    Area::of(place)
        .and_then(|area| area.clip(window))
        .unwrap_or(window)
}
