//! The window, and the one texture that it shows.

use super::events::Events;
use super::quiet::without_standard_error;
use crate::paint::area::Area;
use crate::paint::bitmap::Bitmap;
use anyhow::{Context, Error, Result, bail};
use sdl2::hint;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{Texture, TextureCreator, WindowCanvas};
use sdl2::video::{FullscreenType, WindowContext, WindowPos};
use std::env;

const FORMAT: PixelFormatEnum = PixelFormatEnum::RGB888;
/// Room for a title bar, and for a task bar that the system may not have told us of.
const SPARE_HEIGHT: u32 = 72;

pub struct Window {
    texture: Option<Texture<'static>>,
    /// Needed to the end of the program, so it is never freed, and textures need no lifetime.
    textures: &'static TextureCreator<WindowContext>,
    canvas: WindowCanvas,
    /// For a window that opened full screen: its size when it first stops being so.
    windowed_size: Option<(u32, u32)>,
    pub events: Events,
}

impl Window {
    /// `size` chooses the window's size from the largest that the display has room for.
    pub fn open(
        title: &str,
        fullscreen: bool,
        size: impl FnOnce((u32, u32)) -> (u32, u32),
    ) -> Result<Window> {
        hint::set("SDL_RENDER_SCALE_QUALITY", "linear");
        hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
        hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
        hint::set("SDL_WINDOWS_DPI_SCALING", "1");
        if cfg!(target_os = "linux") {
            // Capturing the mouse during a drag breaks it on Chromebooks.
            hint::set("SDL_MOUSE_AUTO_CAPTURE", "0");
        }
        let sdl = sdl2::init().map_err(Error::msg)?;
        let video = match without_standard_error(|| sdl.video()) {
            Ok(video) if is_seen_or_asked_for(video.current_video_driver()) => video,
            _ => bail!(
                "there is no display to open a window on. Start the game from a desktop, or run it with no window: add --headless --frames 600."
            ),
        };
        // With text input on, an input method would swallow letter keys.
        video.text_input().stop();

        let software = prefers_software(video.current_video_driver());
        if software {
            // Or SDL would send the picture through OpenGL in software, at six times the cost.
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let usual = size(room_on(&video, 0));
        // With no window manager, only a window of the display's size fills it.
        let display = video.display_bounds(0).ok().filter(|_| fullscreen);
        let (width, height) = display.map_or(usual, |display| display.size());
        let open = |software: bool| -> Result<WindowCanvas> {
            let mut builder = video.window(&title.replace('\0', ""), width.max(1), height.max(1));
            builder.position_centered().resizable().allow_highdpi();
            if fullscreen {
                builder.fullscreen_desktop();
            }
            let canvas = builder.build()?.into_canvas();
            Ok(if software { canvas.software() } else { canvas }.build()?)
        };
        let canvas = open(software)
            .or_else(|_| open(true))
            .context("cannot open a window")?;
        let textures = Box::leak(Box::new(canvas.texture_creator()));
        Ok(Window {
            texture: None,
            textures,
            canvas,
            windowed_size: fullscreen.then_some(usual),
            events: Events::new(sdl),
        })
    }

    /// In the units of the pointer. On a high-density display, one is several pixels.
    pub fn size(&self) -> (u32, u32) {
        self.canvas.window().size()
    }

    pub fn pixels(&self) -> (u32, u32) {
        self.canvas.output_size().unwrap_or_else(|_| self.size())
    }

    /// The largest size that its display has room for.
    pub fn room(&self) -> (u32, u32) {
        let window = self.canvas.window();
        room_on(window.subsystem(), window.display_index().unwrap_or(0))
    }

    /// Keeps the window on the display. One that fills the screen is left alone.
    pub fn resize(&mut self, (width, height): (u32, u32)) {
        let window = self.canvas.window_mut();
        if window.fullscreen_state() != FullscreenType::Off || window.is_maximized() {
            return;
        }
        let display = window
            .display_index()
            .and_then(|index| window.subsystem().display_usable_bounds(index));
        // If the system refuses, the picture is scaled to the old size.
        let _ = window.set_size(width, height);
        if let Ok(display) = display {
            let (x, y) = window.position();
            let inside = (
                x.min(display.right() - width as i32),
                y.min(display.bottom() - height as i32),
            );
            if inside != (x, y) {
                window.set_position(
                    WindowPos::Positioned(inside.0),
                    WindowPos::Positioned(inside.1),
                );
            }
        }
    }

    pub fn toggle_fullscreen(&mut self) {
        let window = self.canvas.window_mut();
        let is_on = window.fullscreen_state() != FullscreenType::Off;
        // If the system refuses, the game goes on as it was.
        let _ = window.set_fullscreen(if is_on {
            FullscreenType::Off
        } else {
            FullscreenType::Desktop
        });
        if let Some((width, height)) = self.windowed_size.take() {
            let _ = window.set_size(width, height);
            window.set_position(WindowPos::Centered, WindowPos::Centered);
        }
    }

    pub fn set_title(&mut self, title: &str) {
        let title: String = title
            .chars()
            .filter(|letter| !letter.is_control())
            .take(200)
            .collect();
        if self.canvas.window().title() != title {
            // This fails only on NUL, which is gone.
            let _ = self.canvas.window_mut().set_title(&title);
        }
    }

    /// Shows `bitmap` scaled to `place`, with black around it.
    pub fn present(&mut self, bitmap: &Bitmap, place: Area) -> Result<()> {
        let (width, height) = (bitmap.width as u32, bitmap.height as u32);
        let fits =
            |texture: &Texture| (texture.query().width, texture.query().height) == (width, height);
        let texture = match self.texture.take().filter(fits) {
            Some(texture) => texture,
            None => self
                .textures
                .create_texture_streaming(FORMAT, width, height)?,
        };
        let pixels = self.pixels();
        let texture = self.texture.insert(texture);
        // SAFETY: any `u32` is four valid bytes, and the slice covers just the pixels.
        let bytes = unsafe {
            std::slice::from_raw_parts(bitmap.pixels.as_ptr().cast(), bitmap.pixels.len() * 4)
        };
        texture.update(None, bytes, bitmap.width * 4)?;
        if (place.width() as u32, place.height() as u32) != pixels {
            self.canvas.clear();
        }
        self.canvas
            .copy(texture, None, sdl_rect(place))
            .map_err(Error::msg)?;
        self.canvas.present();
        Ok(())
    }
}

fn sdl_rect(area: Area) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(
        area.left,
        area.top,
        area.width() as u32,
        area.height() as u32,
    )
}

/// Scales a solid bitmap into `place`, which must be inside `target`, with SDL's SIMD code.
pub fn stretch(source: &Bitmap, target: &mut Bitmap, place: Area) -> Result<()> {
    use sdl2_sys::{
        SDL_CreateRGBSurfaceWithFormatFrom, SDL_FreeSurface, SDL_SoftStretchLinear, SDL_UpperBlit,
    };
    assert_eq!(place.clip(target.area()), Some(place));
    let is_same_size = (source.width, source.height) == (place.width(), place.height());
    // SAFETY: each surface describes its bitmap's own pixels, and is freed before the borrows end.
    // SDL only reads the source, and writes only inside `place`.
    let status = unsafe {
        let wrap = |pixels: *mut u32, width: usize, height: usize| {
            SDL_CreateRGBSurfaceWithFormatFrom(
                pixels.cast(),
                width as i32,
                height as i32,
                32,
                width as i32 * 4,
                FORMAT as u32,
            )
        };
        let from = wrap(
            source.pixels.as_ptr().cast_mut(),
            source.width,
            source.height,
        );
        let to = wrap(target.pixels.as_mut_ptr(), target.width, target.height);
        let mut place = sdl_rect(place);
        let status = if from.is_null() || to.is_null() {
            -1
        } else if is_same_size {
            SDL_UpperBlit(from, std::ptr::null(), to, place.raw_mut())
        } else {
            SDL_SoftStretchLinear(from, std::ptr::null(), to, place.raw())
        };
        SDL_FreeSurface(from);
        SDL_FreeSurface(to);
        status
    };
    anyhow::ensure!(
        status == 0,
        "cannot scale the picture: {}",
        sdl2::get_error()
    );
    Ok(())
}

fn room_on(video: &sdl2::VideoSubsystem, display: i32) -> (u32, u32) {
    let bounds = video
        .display_usable_bounds(display)
        .ok()
        .filter(|bounds| bounds.height() > 2 * SPARE_HEIGHT);
    let (width, height) = bounds.map_or((1366, 768), |bounds| bounds.size());
    (width, height - SPARE_HEIGHT)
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
    let wants_software =
        env::var("SDL_RENDER_DRIVER").map_or_else(|_| !has_gpu(), |asked| asked == "software");
    is_unseen(driver) || (driver == "x11" && wants_software)
}
