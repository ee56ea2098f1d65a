//! Gets pixels into the window: through a texture that a GPU scales, or else straight in.

use crate::paint::area::Area;
use crate::paint::bitmap::{BLACK, Bitmap, DrawTarget};
use crate::paint::shapes::fill_around;
use crate::values::message::{Message, message};
use anyhow::{Error, Result};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{Texture, TextureCreator, WindowCanvas};
use sdl2::surface::{Surface, SurfaceRef};
use sdl2::video::{Window, WindowContext};

const FORMAT: PixelFormatEnum = PixelFormatEnum::RGB888;

pub struct Output {
    gpu: Option<Gpu>,
    window: Window,
    /// Where a picture is painted if it cannot be painted in the window itself.
    buffer: Bitmap,
    hard_edges: bool,
}

struct Gpu {
    texture: Option<Texture<'static>>,
    /// Needed to the end of the program, so it is never freed, and textures need no lifetime.
    textures: &'static TextureCreator<WindowContext>,
    canvas: WindowCanvas,
}

impl Output {
    /// If no renderer can be had, as in some virtual machines, it does without.
    pub fn new(window: &Window, try_gpu: bool, hard_edges: bool) -> Output {
        let gpu = if try_gpu { Gpu::open(window) } else { None };
        Output {
            gpu,
            window: window.clone(),
            buffer: Bitmap::default(),
            hard_edges,
        }
    }

    pub fn pixels(&self) -> (u32, u32) {
        if let Some(gpu) = &self.gpu
            && let Ok(size) = gpu.canvas.output_size()
        {
            return size;
        }
        self.window.size()
    }

    pub fn show(
        &mut self,
        size: (usize, usize),
        place: Area,
        paint: impl FnOnce(&mut DrawTarget) -> Result<()>,
    ) -> Result<()> {
        if let Some(gpu) = &mut self.gpu {
            set_size(&mut self.buffer, size);
            paint(&mut self.buffer.as_target())?;
            return gpu.show(&mut self.buffer, place);
        }

        // SAFETY: the window owns its surface, which lasts until the window is next resized. That
        // happens only while events are read, and so not before this function returns.
        let surface = unsafe {
            let surface = sdl2_sys::SDL_GetWindowSurface(self.window.raw());
            if surface.is_null() {
                return Err(with_sdls_reason(message!(
                    "the game cannot draw in its window."
                )));
            }
            SurfaceRef::from_ll_mut(surface)
        };
        if let Some(mut target) = target_of(surface)
            && (target.width, target.height) == size
        {
            paint(&mut target)?;
        } else {
            set_size(&mut self.buffer, size);
            paint(&mut self.buffer.as_target())?;
            self.copy_buffer_to(surface, place)?;
        }
        // SAFETY: the window is open. This fails only if it is being resized, and is then repeated.
        unsafe { sdl2_sys::SDL_UpdateWindowSurface(self.window.raw()) };
        Ok(())
    }

    /// Scales the buffer to `place`, with black around it.
    fn copy_buffer_to(&mut self, surface: &mut SurfaceRef, place: Area) -> Result<()> {
        if let Some(mut target) = target_of(surface) {
            let whole = target.area();
            let place = place.clip(whole).unwrap_or(whole);
            fill_around(&mut target, whole, place, BLACK);
            return stretch(&mut self.buffer, &mut target, place, self.hard_edges);
        }
        // A display with another pixel format, such as a 16-bit remote desktop.
        surface
            .fill_rect(None, sdl2::pixels::Color::BLACK)
            .map_err(Error::msg)?;
        surface_of(&mut self.buffer.as_target())?
            .blit_scaled(None, surface, sdl_rect(place))
            .map_err(Error::msg)?;
        Ok(())
    }
}

fn set_size(buffer: &mut Bitmap, (width, height): (usize, usize)) {
    if buffer.width != width || buffer.height != height {
        *buffer = Bitmap::new(width, height);
    }
}

/// For a call to SDL that has just failed.
fn with_sdls_reason(problem: Message) -> Error {
    Error::msg(sdl2::get_error()).context(problem)
}

impl Gpu {
    fn open(window: &Window) -> Option<Gpu> {
        let canvas = window.clone().into_canvas().build().ok()?;
        Some(Gpu {
            texture: None,
            textures: Box::leak(Box::new(canvas.texture_creator())),
            canvas,
        })
    }

    fn show(&mut self, bitmap: &mut Bitmap, place: Area) -> Result<()> {
        let width = bitmap.width as u32;
        let height = bitmap.height as u32;
        let fits =
            |texture: &Texture| (texture.query().width, texture.query().height) == (width, height);
        let texture = match self.texture.take().filter(fits) {
            Some(texture) => texture,
            None => self
                .textures
                .create_texture_streaming(FORMAT, width, height)?,
        };
        let texture = self.texture.insert(texture);
        texture.update(None, bytes_of(&mut bitmap.pixels), bitmap.width * 4)?;
        self.canvas.clear();
        self.canvas
            .copy(texture, None, sdl_rect(place))
            .map_err(Error::msg)?;
        self.canvas.present();
        Ok(())
    }
}

/// Scales a solid bitmap into `place`, which must be inside `target`, with SDL's SIMD code.
pub fn stretch(
    source: &mut Bitmap,
    target: &mut DrawTarget,
    place: Area,
    hard_edges: bool,
) -> Result<()> {
    assert_eq!(place.clip(target.area()), Some(place));
    let mut source = source.as_target();
    let from = surface_of(&mut source)?;
    let mut to = surface_of(target)?;
    let place = sdl_rect(place);
    if from.size() == place.size() {
        from.blit(None, &mut to, place).map_err(Error::msg)?;
        return Ok(());
    }
    let scale = if hard_edges {
        sdl2_sys::SDL_SoftStretch
    } else {
        sdl2_sys::SDL_SoftStretchLinear
    };
    // SAFETY: both surfaces are alive and have one format, and `place` is inside the target.
    let status = unsafe { scale(from.raw(), std::ptr::null(), to.raw(), place.raw()) };
    if status != 0 {
        return Err(with_sdls_reason(message!(
            "the game cannot scale its picture."
        )));
    }
    Ok(())
}

fn sdl_rect(area: Area) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(
        area.left,
        area.top,
        area.width() as u32,
        area.height() as u32,
    )
}

fn bytes_of(pixels: &mut [u32]) -> &mut [u8] {
    // SAFETY: any four bytes are a `u32`, and the other way round.
    unsafe { pixels.align_to_mut().1 }
}

fn surface_of<'a>(target: &'a mut DrawTarget) -> Result<Surface<'a>> {
    let width = target.width as u32;
    let height = target.height as u32;
    Surface::from_data(bytes_of(target.pixels), width, height, width * 4, FORMAT)
        .map_err(Error::msg)
}

/// `None` unless the surface lays its pixels out as we do.
fn target_of(surface: &mut SurfaceRef) -> Option<DrawTarget<'_>> {
    let width = surface.width() as usize;
    let height = surface.height() as usize;
    if surface.pixel_format_enum() != FORMAT || surface.pitch() as usize != width * 4 {
        return None;
    }
    // SAFETY: any four bytes are a `u32`, and the other way round.
    let pixels = unsafe { surface.without_lock_mut()?.align_to_mut().1 };
    if pixels.len() != width * height {
        return None;
    }
    Some(DrawTarget {
        width,
        height,
        pixels,
    })
}
