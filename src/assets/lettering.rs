//! Lays text out in lines, and keeps the fonts and the lines that it has drawn.

use super::find::{Kind, find};
use crate::paint::area::{Area, whole};
use crate::paint::cache::SpriteCache;
use crate::paint::drawing::{Align, Label};
use crate::paint::sprite::Sprite;
use crate::sdl::font::Font;
use crate::values::color::Color;
use crate::values::limits::TEXT_SIZE;
use crate::values::rect::Rect;
use anyhow::{Result, anyhow};
use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

const BUILT_IN_FONT: &str = "sans";
const LINE_SPACING: f64 = 1.25;
/// A line is cut at this many letters divided by their size: far wider than any screen.
const LONGEST_LINE: usize = 16_000;
const MOST_OPEN_FONTS: usize = 24;
const CACHE_BYTES: usize = 512 * 1024;

/// A typeface's name, and a size.
type Face = (String, u16);

pub struct Lettering {
    fonts: Fonts,
    lines: SpriteCache<(Face, Color, String)>,
}

#[derive(Default)]
struct Fonts {
    files: HashMap<String, &'static [u8]>,
    open: HashMap<Face, Font>,
}

impl Fonts {
    fn get(&mut self, face: &Face) -> Result<&Font> {
        let (name, size) = face;
        if !self.files.contains_key(name) {
            let file = match find(Kind::Font, name.as_ref())?.bytes {
                Cow::Borrowed(file) => file,
                // Read once and needed to the end, so it need never be freed.
                Cow::Owned(file) => file.leak(),
            };
            self.files.insert(name.clone(), file);
        }
        if !self.open.contains_key(face) {
            if self.open.len() >= MOST_OPEN_FONTS {
                self.open.clear();
            }
            let font = Font::open(self.files[name], *size).map_err(|why| {
                anyhow!("cannot read the font \"{name}\" ({why}). Use a TTF or OTF file.")
            })?;
            self.open.insert(face.clone(), font);
        }
        Ok(&self.open[face])
    }
}

/// One line as SDL can draw it: it has no shape for a control character, and panics on NUL.
fn drawable(line: &str, size: u16) -> String {
    let letters = line
        .chars()
        .map(|letter| if letter == '\t' { ' ' } else { letter });
    letters
        .filter(|letter| !letter.is_control())
        .take(LONGEST_LINE / usize::from(size))
        .collect()
}

fn face_of(font: Option<&str>, size: f64) -> Option<Face> {
    (size >= 1.0).then(|| {
        (
            font.unwrap_or(BUILT_IN_FONT).to_owned(),
            size.min(TEXT_SIZE).round() as u16,
        )
    })
}

impl Lettering {
    pub fn new() -> Lettering {
        Lettering {
            fonts: Fonts::default(),
            lines: SpriteCache::new(CACHE_BYTES),
        }
    }

    /// Each line of the label that may be on `screen`, with its place.
    pub fn lay_out(
        &mut self,
        label: &Label,
        font: Option<&str>,
        screen: Area,
    ) -> Result<Vec<(Rc<Sprite>, Area)>> {
        let mut placed = Vec::new();
        let is_somewhere = Rect::new(label.x, label.y, 0, 0).is_finite();
        let Some(face) = face_of(font, label.size).filter(|_| is_somewhere) else {
            return Ok(placed);
        };
        let spacing = f64::from(face.1) * LINE_SPACING;
        for (index, line) in label.text.lines().enumerate() {
            let top = label.y + index as f64 * spacing;
            if top >= f64::from(screen.bottom) {
                break;
            }
            if top + 2.0 * spacing < f64::from(screen.top) {
                continue;
            }
            let line = drawable(line, face.1);
            let sprite = self
                .lines
                .get((face.clone(), label.color, line.clone()), || {
                    Ok(Sprite::new(
                        self.fonts.get(&face)?.render(&line, label.color)?,
                    ))
                })?;
            let before = match label.align {
                Align::Left => 0,
                Align::Center => sprite.width() / 2,
                Align::Right => sprite.width(),
            };
            let place = Area::at(
                whole(label.x) - before as i32,
                whole(top),
                sprite.width(),
                sprite.height(),
            );
            placed.push((sprite, place));
        }
        Ok(placed)
    }

    /// How wide one line is in the built-in font.
    pub fn width(&mut self, line: &str, size: f64) -> f64 {
        let Some(face) = face_of(None, size) else {
            return 0.0;
        };
        self.fonts
            .get(&face)
            .map_or(0.0, |font| font.width(&drawable(line, face.1)) as f64)
    }

    pub fn end_frame(&mut self) {
        self.lines.end_frame();
    }
}
