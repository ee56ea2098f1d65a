//! A GIF that is being written. Of each picture it stores only what has changed.

use super::palette::{Palette, UNCHANGED};
use crate::paint::bitmap::Bitmap;
use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    /// The colour numbers on show.
    shown: Vec<u8>,
    /// It is written when the next change tells how long it lasts.
    latest: Option<Frame<'static>>,
}

impl GifWriter {
    pub fn new(width: usize, height: usize, palette: Palette) -> Result<GifWriter> {
        let mut table = [0; 3 * 256];
        for (entry, color) in table.chunks_mut(3).zip(&palette.colors) {
            entry.copy_from_slice(&color.to_be_bytes()[1..]);
        }
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(GifWriter {
            encoder,
            palette,
            shown: vec![UNCHANGED; width * height],
            latest: None,
        })
    }

    /// `delay` is how long it is shown, in hundredths of a second.
    pub fn add(&mut self, picture: &Bitmap, delay: u16) -> Result<()> {
        let width = picture.width;
        let mut changes = vec![UNCHANGED; self.shown.len()];
        // The box around all that has changed.
        let mut left = width;
        let mut top = picture.height;
        let mut right = 0;
        let mut bottom = 0;
        for (index, pixel) in picture.pixels.iter().enumerate() {
            let number = self.palette.number(*pixel);
            if number != self.shown[index] {
                let x = index % width;
                let y = index / width;
                self.shown[index] = number;
                changes[index] = number;
                left = left.min(x);
                top = top.min(y);
                right = right.max(x + 1);
                bottom = y + 1;
            } else if index > 0 && changes[index - 1] == number {
                // One long run of a colour packs smaller than two short ones.
                changes[index] = number;
            }
        }
        let has_changed = bottom > 0;
        if !has_changed && let Some(latest) = &mut self.latest {
            latest.delay += delay;
            return Ok(());
        }
        let mut part = Vec::new();
        for y in top..bottom {
            part.extend_from_slice(&changes[y * width..][left..right]);
        }
        self.write_latest()?;
        self.latest = Some(Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            buffer: part.into(),
            ..Frame::default()
        });
        Ok(())
    }

    fn write_latest(&mut self) -> Result<()> {
        if let Some(frame) = self.latest.take() {
            self.encoder.write_frame(&frame)?;
        }
        Ok(())
    }

    /// The file will be no larger than this, if it ends now.
    pub fn size(&self) -> usize {
        self.encoder.get_ref().len() + 2 * self.shown.len()
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.write_latest()?;
        Ok(self.encoder.into_inner()?)
    }
}
