//! The pictures that a game has named, each read once, with and without its background.

use super::find::{Kind, Source, find};
use super::picture::{self, Loaded, background};
use crate::paint::area::{Area, whole};
use crate::paint::bitmap::{Bitmap, Edges};
use crate::paint::cutout::Cutout;
use crate::paint::drawing::{Placing, Stamp};
use crate::paint::resize::{resize, resize_part};
use crate::platform::program::tell;
use crate::values::rect::Rect;
use anyhow::Result;
use rustc_hash::FxHashMap;
use std::cell::{Cell, OnceCell};
use std::rc::Rc;

/// Small sizes are made from a copy that fits in this square, not from a whole photo each time.
const THUMBNAIL_SIDE: usize = 256;

pub struct Picture {
    /// Tells it from an earlier picture of the same name.
    pub id: usize,
    label: String,
    /// Its own size. The bitmap of a very large picture is smaller.
    size: Area,
    bitmap: Bitmap,
    thumbnail: OnceCell<Bitmap>,
    has_missed: Cell<bool>,
}

impl Picture {
    /// Which pixels of the bitmap are drawn, and where they go before any turning.
    pub fn place(&self, stamp: &Stamp) -> Option<(Area, Area)> {
        let (width, height) = (self.size.width() as f64, self.size.height() as f64);
        let rect = stamp.rect;
        let rect = match stamp.placing {
            Placing::Corner => Rect {
                width,
                height,
                ..rect
            },
            Placing::Centered => rect.around(width, height),
            Placing::Fitted if rect.width >= 0.5 && rect.height >= 0.5 => rect.fit(width, height),
            Placing::Fitted => return None,
            Placing::Part(part) => return self.place_part(Area::of(part)?, stamp),
        };
        let side = |length: f64| whole(length).max(1) as usize;
        let (x, y) = (whole(rect.x), whole(rect.y));
        let place = Area::at(x, y, side(rect.width), side(rect.height));
        rect.is_finite().then_some((self.bitmap.area(), place))
    }

    fn place_part(&self, part: Area, stamp: &Stamp) -> Option<(Area, Area)> {
        let Some(inside) = part.clip(self.size) else {
            self.tell_of_miss(part);
            return None;
        };
        let mut to = stamp.rect;
        if inside != part {
            let mut shown = inside.rect();
            if stamp.style.mirrored {
                shown.x = f64::from(part.left + (part.right - inside.right));
            }
            to = shown_in(shown, part.rect(), to);
        }
        let mut from = inside;
        if self.size != self.bitmap.area() {
            let (own, kept) = (self.size.rect(), self.bitmap.area());
            from = Area::of(shown_in(inside.rect(), own, kept.rect()))?.clip(kept)?;
        }
        // Each edge is rounded by itself, so that tiles of any size meet with no gap.
        Some((from, Area::of(to)?))
    }

    fn tell_of_miss(&self, part: Area) {
        if !self.has_missed.replace(true) {
            let (label, Area { left, top, .. }) = (&self.label, part);
            let (width, height) = (self.size.width(), self.size.height());
            tell(&format!(
                "note: picture_part asks for a part at ({left}, {top}), but {label} has only \
                 {width} x {height} pixels, so nothing is drawn."
            ));
        }
    }

    /// The `seen` part of `from`, once that is stretched to `size`.
    pub fn resized(&self, from: Area, size: Area, seen: Area, edges: Edges) -> Bitmap {
        let Bitmap { width, height, .. } = self.bitmap;
        let longest = width.max(height);
        let is_tiny = size.width().max(size.height()) <= THUMBNAIL_SIDE / 2;
        if longest <= 2 * THUMBNAIL_SIDE
            || !is_tiny
            || from != self.bitmap.area()
            || edges == Edges::Hard
        {
            return resize_part(&self.bitmap, from, size, seen, edges);
        }
        let side = |full: usize| (full * THUMBNAIL_SIDE).div_ceil(longest);
        let thumbnail = self
            .thumbnail
            .get_or_init(|| resize(&self.bitmap, side(width), side(height)));
        resize_part(thumbnail, thumbnail.area(), size, seen, edges)
    }
}

/// Where `rect` goes when `from` is stretched over `to`.
fn shown_in(rect: Rect, from: Rect, to: Rect) -> Rect {
    let (across, down) = (to.width / from.width, to.height / from.height);
    Rect {
        x: to.x + (rect.x - from.x) * across,
        y: to.y + (rect.y - from.y) * down,
        width: rect.width * across,
        height: rect.height * down,
    }
}

struct Entry {
    as_saved: Rc<Picture>,
    /// For a game that has not chosen.
    usual_cutout: Cutout,
    is_lossy: bool,
    is_built_in: bool,
    /// Without a background of a key colour, and of any colour.
    cut_out: [Option<Rc<Picture>>; 2],
}

pub struct Gallery {
    entries: FxHashMap<String, Entry>,
    is_pixel_art: bool,
    /// Each entry takes three ids, one for each cutout.
    next_id: usize,
}

impl Gallery {
    pub fn new(is_pixel_art: bool) -> Gallery {
        Gallery {
            entries: FxHashMap::default(),
            is_pixel_art,
            next_id: 0,
        }
    }

    /// From now on, `name` stands for this file.
    pub fn add(&mut self, name: &str, source: &Source, usual_cutout: Cutout) -> Result<()> {
        let Loaded {
            bitmap,
            size,
            is_lossy,
        } = picture::load(source)?;
        let is_built_in = source.is_built_in();
        let is_final = self.is_pixel_art || (is_built_in && source.label.ends_with(".png"));
        let entry = Entry {
            as_saved: new_picture(self.next_id, &source.label, size, bitmap),
            usual_cutout: if is_final {
                Cutout::Never
            } else {
                usual_cutout
            },
            is_lossy,
            is_built_in,
            cut_out: [None, None],
        };
        self.entries.insert(name.to_owned(), entry);
        self.next_id += 3;
        Ok(())
    }

    pub fn get(&mut self, name: &str, chosen: Option<Cutout>) -> Result<Rc<Picture>> {
        if let Some(entry) = self.entries.get_mut(name) {
            return Ok(entry.with(chosen));
        }
        self.add(
            name,
            &find(Kind::Picture, name.as_ref())?,
            Cutout::KeyColors,
        )?;
        self.get(name, chosen)
    }
}

impl Entry {
    fn with(&mut self, chosen: Option<Cutout>) -> Rc<Picture> {
        let (saved, cutout) = (&self.as_saved, chosen.unwrap_or(self.usual_cutout));
        if cutout == Cutout::Never {
            return saved.clone();
        }
        let any_color = cutout == Cutout::AnyColor;
        let cut = || {
            let Some(bitmap) = background::remove(&saved.bitmap, self.is_lossy, any_color) else {
                return saved.clone();
            };
            if chosen.is_none() && !self.is_built_in {
                tell(&format!(
                    "note: the plain background of {} was removed. To keep it, call \
                     screen.set_cutout(arcade::Cutout::Never) before you draw the picture.",
                    saved.label
                ));
            }
            let id = saved.id + 1 + usize::from(any_color);
            new_picture(id, &saved.label, saved.size, bitmap)
        };
        self.cut_out[usize::from(any_color)]
            .get_or_insert_with(cut)
            .clone()
    }
}

fn new_picture(id: usize, label: &str, size: Area, bitmap: Bitmap) -> Rc<Picture> {
    Rc::new(Picture {
        id,
        label: label.to_owned(),
        size,
        bitmap,
        thumbnail: OnceCell::new(),
        has_missed: Cell::new(false),
    })
}
