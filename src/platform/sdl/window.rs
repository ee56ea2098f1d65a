//! The window: its size, its place and its title.

use super::events::Events;
use super::output::Output;
use super::standard_error::without_standard_error;
use crate::paint::area::Area;
use crate::paint::bitmap::DrawTarget;
use crate::values::message::message;
use anyhow::{Context, Error, Result, bail};
use sdl2::hint;
use sdl2::video::{FullscreenType, WindowPos};
use std::env;

pub use super::output::stretch;
pub use crate::platform::common::{Place, WindowOptions};

/// Room for a title bar, and for a task bar that the system may not have told us of.
const SPARE_HEIGHT: u32 = 72;

pub struct Window {
    output: Output,
    window: sdl2::video::Window,
    /// The size to go back to after full screen, where the system does not know it.
    windowed_size: Option<(u32, u32)>,
    is_typing: bool,
    pub events: Events,
}

impl Window {
    /// `size` chooses the window's size from the largest that the display has room for.
    pub fn open(options: WindowOptions, size: &dyn Fn((u32, u32)) -> (u32, u32)) -> Result<Window> {
        set_hints(options.hard_edges);
        let sdl = sdl2::init().map_err(Error::msg)?;
        let video = start_video(&sdl)?;
        let software = prefers_software(video.current_video_driver());
        if software {
            // Or SDL would send the picture through OpenGL in software, at six times the cost.
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let place = options
            .place
            .filter(|place| is_on_a_display(&video, *place));
        let usual = match place {
            Some(place) => place.size,
            None => size(largest_size_on(&video, 0)),
        };
        let (width, height) = match video.display_bounds(0) {
            // With no window manager, only a window of the display's size fills it.
            Ok(display) if options.fullscreen => display.size(),
            _ => usual,
        };
        let mut builder = video.window(
            &options.title.replace('\0', ""),
            width.max(1),
            height.max(1),
        );
        builder.position_centered().resizable().allow_highdpi();
        let mut corner = None;
        let mut windowed_size = None;
        if options.fullscreen {
            builder.fullscreen_desktop();
            windowed_size = Some(usual);
        } else if let Some(Place { corner: (x, y), .. }) = place {
            builder.position(x, y);
            corner = Some((x, y));
        }
        let mut window = builder
            .build()
            .with_context(|| message!("the game cannot open a window."))?;
        let output = Output::new(&window, !software, options.hard_edges);
        if let Some((x, y)) = corner {
            // Some systems have put the title bar there, and the window below it. SDL learns the
            // bar's height from an event.
            // SAFETY: SDL has been started on this thread.
            unsafe { sdl2_sys::SDL_PumpEvents() };
            window.set_position(WindowPos::Positioned(x), WindowPos::Positioned(y));
        }
        Ok(Window {
            output,
            window,
            windowed_size,
            is_typing: false,
            events: Events::new(sdl),
        })
    }

    /// In the units of the pointer. On a high-density display, one is several pixels.
    pub fn size(&self) -> (u32, u32) {
        self.window.size()
    }

    pub fn place(&self) -> Place {
        Place {
            corner: self.window.position(),
            size: self.size(),
        }
    }

    /// While it is on, the player's layout and input method turn keys into text.
    pub fn set_typing(&mut self, is_typing: bool) {
        if is_typing == self.is_typing {
            return;
        }
        self.is_typing = is_typing;
        let input = self.window.subsystem().text_input();
        if is_typing {
            // An input method shows its choices near this place.
            let (width, height) = self.size();
            input.set_rect(sdl2::rect::Rect::new(
                width as i32 / 2,
                height as i32 * 3 / 4,
                1,
                20,
            ));
            input.start();
            self.events.keyboard.begin_typing();
        } else {
            input.stop();
        }
    }

    pub fn pixels(&self) -> (u32, u32) {
        self.output.pixels()
    }

    /// The largest size that its display has room for.
    pub fn largest_size(&self) -> (u32, u32) {
        let window = &self.window;
        largest_size_on(window.subsystem(), window.display_index().unwrap_or(0))
    }

    /// True also just after full screen, until the system has given the old size back.
    pub fn fills_the_screen(&self) -> bool {
        self.window.fullscreen_state() != FullscreenType::Off
            || self.window.is_maximized()
            || self.display().is_some_and(|all| all.size() == self.size())
    }

    fn display(&self) -> Option<sdl2::rect::Rect> {
        let index = self.window.display_index().ok()?;
        self.window.subsystem().display_bounds(index).ok()
    }

    /// Keeps the window on the display.
    pub fn resize(&mut self, (width, height): (u32, u32)) {
        let window = &mut self.window;
        let display = window
            .display_index()
            .and_then(|index| window.subsystem().display_usable_bounds(index));
        // If the system refuses, the picture is scaled to the old size.
        let _ = window.set_size(width, height);
        if let Ok(display) = display {
            let (x, y) = window.position();
            // Some systems put the title bar at this place, and the window below it.
            let lowest = display.bottom() - (height + SPARE_HEIGHT / 2) as i32;
            let new_x = x.min(display.right() - width as i32);
            let new_y = y.min(lowest.max(display.top()));
            if new_x != x || new_y != y {
                window.set_position(WindowPos::Positioned(new_x), WindowPos::Positioned(new_y));
            }
        }
    }

    pub fn toggle_fullscreen(&mut self) {
        // With no window manager, sdl2-compat never owns up to being full screen.
        let is_on = self.window.fullscreen_state() != FullscreenType::Off
            || (self.windowed_size.is_some() && self.fills_the_screen());
        // If the system refuses, the game goes on as it was.
        if is_on {
            let _ = self.window.set_fullscreen(FullscreenType::Off);
            if let Some(size) = self.windowed_size.take() {
                self.center_with_size(size);
            }
            return;
        }
        // With no border there may be no window manager, and then nobody else makes it larger.
        if self.window.border_size() == Ok((0, 0, 0, 0))
            && let Some(display) = self.display()
        {
            self.windowed_size = Some(self.size());
            self.center_with_size(display.size());
        }
        let _ = self.window.set_fullscreen(FullscreenType::Desktop);
    }

    fn center_with_size(&mut self, (width, height): (u32, u32)) {
        let Some(display) = self.display() else {
            return;
        };
        let place = sdl2::rect::Rect::from_center(display.center(), width, height);
        let _ = self.window.set_size(width, height);
        self.window.set_position(
            WindowPos::Positioned(place.x()),
            WindowPos::Positioned(place.y()),
        );
    }

    pub fn set_title(&mut self, title: &str) {
        let title: String = title
            .chars()
            .filter(|letter| !letter.is_control())
            .take(200)
            .collect();
        if self.window.title() != title {
            // This fails only on NUL, which is gone.
            let _ = self.window.set_title(&title);
        }
    }

    /// Lends `paint` pixels of this `size`, and shows them scaled to `place`, with black around it.
    pub fn show(
        &mut self,
        size: (usize, usize),
        place: Area,
        paint: impl FnOnce(&mut DrawTarget) -> Result<()>,
    ) -> Result<()> {
        self.output.show(size, place, paint)
    }
}

fn largest_size_on(video: &sdl2::VideoSubsystem, display: i32) -> (u32, u32) {
    let bounds = video
        .display_usable_bounds(display)
        .ok()
        .filter(|bounds| bounds.height() > 2 * SPARE_HEIGHT);
    let (width, height) = bounds.map_or((1366, 768), |bounds| bounds.size());
    (width, height - SPARE_HEIGHT)
}

/// A projector may have been unplugged since. The title bar must be within reach.
fn is_on_a_display(video: &sdl2::VideoSubsystem, place: Place) -> bool {
    let (x, y) = place.corner;
    let (width, _) = place.size;
    let top_middle = (x + width as i32 / 2, y);
    let mut displays =
        (0..video.num_video_displays().unwrap_or(0)).map(|index| video.display_bounds(index));
    displays.any(|display| display.is_ok_and(|display| display.contains_point(top_middle)))
}

fn is_unseen(driver: &str) -> bool {
    ["offscreen", "dummy", "evdev"].contains(&driver)
}

/// With no display, SDL quietly picks a driver that shows nothing, and a game would run for ever.
fn is_seen_or_asked_for(driver: &str) -> bool {
    let asks =
        |variable| env::var(variable).is_ok_and(|asked| asked.to_lowercase().contains(driver));
    !is_unseen(driver) || asks("SDL_VIDEODRIVER") || asks("SDL_VIDEO_DRIVER")
}

/// Only X11 is judged. Wayland and macOS need OpenGL or Metal to show anything at all.
fn prefers_software(driver: &str) -> bool {
    let has_gpu = || {
        ["/dev/dri/renderD128", "/dev/nvidia0"]
            .iter()
            .any(|device| std::path::Path::new(device).exists())
    };
    let wants_software = match env::var("SDL_RENDER_DRIVER") {
        Ok(asked) => asked == "software",
        Err(_) => !has_gpu(),
    };
    is_unseen(driver) || (driver == "x11" && wants_software)
}

fn set_hints(hard_edges: bool) {
    let quality = if hard_edges { "nearest" } else { "linear" };
    hint::set("SDL_RENDER_SCALE_QUALITY", quality);
    hint::set("SDL_IME_SHOW_UI", "1");
    hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    hint::set("SDL_WINDOWS_DPI_SCALING", "1");
    if cfg!(target_os = "linux") {
        // Capturing the mouse during a drag breaks it on Chromebooks.
        hint::set("SDL_MOUSE_AUTO_CAPTURE", "0");
    }
}

fn start_video(sdl: &sdl2::Sdl) -> Result<sdl2::VideoSubsystem> {
    let video = match without_standard_error(|| sdl.video()) {
        Ok(video) if is_seen_or_asked_for(video.current_video_driver()) => video,
        _ => bail!(message!(
            "there is no display to open a window on. Start the game from a desktop, or run it with no window: add --headless --frames 600."
        )),
    };
    // With text input on, an input method would swallow letter keys.
    video.text_input().stop();
    Ok(video)
}
