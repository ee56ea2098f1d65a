//! The part of the page that shows the game. The page chooses its size.

use super::calls;
use super::events::Events;
use super::pixels::reorder_for_canvas;
use crate::paint::area::Area;
use crate::paint::bitmap::{Bitmap, DrawTarget};
use anyhow::Result;

pub use super::stretch::stretch;
pub use crate::platform::common::{Place, WindowOptions};

pub struct Window {
    buffer: Bitmap,
    title: String,
    is_typing: bool,
    pub events: Events,
}

impl Window {
    pub fn open(
        options: WindowOptions,
        _size: &dyn Fn((u32, u32)) -> (u32, u32),
    ) -> Result<Window> {
        calls::open_window(options.hard_edges);
        Ok(Window {
            buffer: Bitmap::default(),
            title: String::new(),
            is_typing: false,
            events: Events,
        })
    }

    /// The pointer is in the display's own pixels too.
    pub fn size(&self) -> (u32, u32) {
        let mut size = [0; 2];
        calls::window_size(&mut size);
        size.into()
    }

    pub fn pixels(&self) -> (u32, u32) {
        self.size()
    }

    pub fn largest_size(&self) -> (u32, u32) {
        self.size()
    }

    pub fn place(&self) -> Place {
        Place {
            corner: (0, 0),
            size: self.size(),
        }
    }

    pub fn fills_the_screen(&self) -> bool {
        true
    }

    pub fn resize(&mut self, _size: (u32, u32)) {}

    pub fn toggle_fullscreen(&mut self) {
        calls::toggle_fullscreen();
    }

    pub fn set_typing(&mut self, is_typing: bool) {
        if self.is_typing != is_typing {
            self.is_typing = is_typing;
            calls::set_typing(is_typing);
        }
    }

    pub fn set_title(&mut self, title: &str) {
        if self.title != title {
            title.clone_into(&mut self.title);
            calls::set_title(&title.into());
        }
    }

    /// Lends `paint` pixels of this `size`, and shows them scaled to `place`, with black around it.
    pub fn show(
        &mut self,
        (width, height): (usize, usize),
        place: Area,
        paint: impl FnOnce(&mut DrawTarget) -> Result<()>,
    ) -> Result<()> {
        if (self.buffer.width, self.buffer.height) != (width, height) {
            self.buffer = Bitmap::new(width, height);
        }
        paint(&mut self.buffer.as_target())?;
        // Each frame is painted anew, so the buffer itself can be changed.
        reorder_for_canvas(&mut self.buffer.pixels);
        let across = place.width() as i32;
        let down = place.height() as i32;
        let pixels = self.buffer.pixels.as_slice().into();
        calls::show(&pixels, width, &[place.left, place.top, across, down]);
        Ok(())
    }
}
