//! Turns a frame's list of shapes into pixels.

use super::find::{Kind, Source, find};
use super::lettering::Lettering;
use super::picture;
use crate::paint::area::{Area, whole};
use crate::paint::bitmap::{Bitmap, Sheet, pixel_of};
use crate::paint::cache::SpriteCache;
use crate::paint::cover::Cover;
use crate::paint::drawing::{Drawing, Label, Placing, Shape};
use crate::paint::resize::{resize, resize_part};
use crate::paint::shapes;
use crate::paint::sprite::Sprite;
use crate::values::rect::Rect;
use anyhow::Result;
use std::collections::HashMap;
use std::rc::Rc;

const CACHE_BYTES: usize = 16 * 1024 * 1024;
/// A picture drawn larger than this is not kept: only the part that is seen is made.
const MOST_KEPT_PIXELS: usize = 2048 * 2048;
/// Small sizes are made from a copy that fits in this square, not from a whole photo each time.
const THUMBNAIL_SIDE: usize = 256;

struct Picture {
    /// Tells it from an earlier picture of the same name.
    id: usize,
    bitmap: Bitmap,
    thumbnail: std::cell::OnceCell<Bitmap>,
}

impl Picture {
    fn place(&self, rect: Rect, placing: Placing) -> Option<Area> {
        let (width, height) = (self.bitmap.width as f64, self.bitmap.height as f64);
        let rect = match placing {
            Placing::Corner => Rect {
                width,
                height,
                ..rect
            },
            Placing::Centered => rect.around(width, height),
            Placing::Fitted if rect.width >= 0.5 && rect.height >= 0.5 => rect.fit(width, height),
            Placing::Fitted => return None,
        };
        let side = |length: f64| whole(length).max(1) as usize;
        rect.is_finite().then(|| {
            Area::at(
                whole(rect.x),
                whole(rect.y),
                side(rect.width),
                side(rect.height),
            )
        })
    }

    fn resized(&self, width: usize, height: usize) -> Bitmap {
        let Bitmap {
            width: full_width,
            height: full_height,
            ..
        } = self.bitmap;
        let longest = full_width.max(full_height);
        if longest <= 2 * THUMBNAIL_SIDE || width.max(height) > THUMBNAIL_SIDE / 2 {
            return resize(&self.bitmap, width, height);
        }
        let side = |full: usize| (full * THUMBNAIL_SIDE).div_ceil(longest);
        let thumbnail = self
            .thumbnail
            .get_or_init(|| resize(&self.bitmap, side(full_width), side(full_height)));
        resize(thumbnail, width, height)
    }
}

/// Something that is known to be at least partly seen.
enum Stroke<'a> {
    Sprite {
        sprite: Rc<Sprite>,
        place: Area,
        clip: Area,
    },
    Fill(Area, u32),
    Shape(&'a Shape),
}

pub struct Painter {
    pictures: HashMap<String, Rc<Picture>>,
    pictures_loaded: usize,
    /// By picture, width, height and mirroring.
    sized: SpriteCache<(usize, usize, usize, bool)>,
    pub lettering: Lettering,
}

impl Painter {
    pub fn new() -> Painter {
        Painter {
            pictures: HashMap::new(),
            pictures_loaded: 0,
            sized: SpriteCache::new(CACHE_BYTES),
            lettering: Lettering::new(),
        }
    }

    /// From now on, `name` stands for this file.
    pub fn replace(&mut self, name: &str, source: &Source) -> Result<()> {
        let bitmap = picture::load(source)?;
        self.pictures_loaded += 1;
        let picture = Picture {
            id: self.pictures_loaded,
            bitmap,
            thumbnail: Default::default(),
        };
        self.pictures.insert(name.to_owned(), Rc::new(picture));
        Ok(())
    }

    fn picture(&mut self, name: &str) -> Result<Rc<Picture>> {
        if !self.pictures.contains_key(name) {
            self.replace(name, &find(Kind::Picture, name.as_ref())?)?;
        }
        Ok(self.pictures[name].clone())
    }

    /// The pixels that a picture would take up, on or off the screen.
    pub fn place_of(&mut self, name: &str, rect: Rect, placing: Placing) -> Result<Option<Area>> {
        Ok(self.picture(name)?.place(rect, placing))
    }

    /// The lines of a label, with their places.
    pub fn lines_of(
        &mut self,
        label: &Label,
        drawing: &Drawing,
        screen: Area,
    ) -> Result<Vec<(Rc<Sprite>, Area)>> {
        self.lettering.lay_out(
            label,
            label.font.map(|font| drawing.names[font].as_str()),
            screen,
        )
    }

    pub fn paint(&mut self, drawing: &Drawing, target: &mut Sheet) -> Result<()> {
        for stroke in self.seen_strokes(drawing, target.area())?.into_iter().rev() {
            match stroke {
                Stroke::Sprite {
                    sprite,
                    place,
                    clip,
                } => sprite.draw(target, place.left, place.top, clip),
                Stroke::Fill(area, pixel) => target.fill(area, pixel),
                Stroke::Shape(shape) => paint_shape(shape, target),
            }
        }
        self.sized.end_frame();
        self.lettering.end_frame();
        Ok(())
    }

    /// Goes from front to back, and leaves out what lies behind solid pictures.
    fn seen_strokes<'a>(&mut self, drawing: &'a Drawing, screen: Area) -> Result<Vec<Stroke<'a>>> {
        let mut strokes = Vec::new();
        let mut cover = Cover::new(screen);
        let mut pictures = vec![None; drawing.names.len()];
        for shape in drawing.shapes.iter().rev() {
            match shape {
                Shape::Clear(color) => {
                    strokes.extend(
                        cover
                            .uncovered(screen)
                            .map(|area| Stroke::Fill(area, pixel_of(*color))),
                    );
                    if color.alpha == 255 {
                        break;
                    }
                }
                Shape::Picture {
                    name,
                    rect,
                    placing,
                    mirrored,
                } => {
                    let picture = match &mut pictures[*name] {
                        Some(picture) => picture,
                        unknown => unknown.insert(self.picture(&drawing.names[*name])?),
                    };
                    let Some(place) = picture.place(*rect, *placing) else {
                        continue;
                    };
                    let Some(clip) = cover.uncovered(place) else {
                        continue;
                    };
                    let (sprite, place) = self.sprite(picture, place, clip, *mirrored)?;
                    cover.add(&sprite, place.left, place.top, clip);
                    strokes.push(Stroke::Sprite {
                        sprite,
                        place,
                        clip,
                    });
                }
                Shape::Text(label) => {
                    for (sprite, place) in self.lines_of(label, drawing, screen)?.into_iter().rev()
                    {
                        strokes.push(Stroke::Sprite {
                            sprite,
                            place,
                            clip: screen,
                        });
                    }
                }
                _ => strokes.push(Stroke::Shape(shape)),
            }
        }
        Ok(strokes)
    }

    /// The picture at the size of `place`, and where that goes. Of a huge one, just `clip`.
    fn sprite(
        &mut self,
        picture: &Picture,
        place: Area,
        clip: Area,
        mirrored: bool,
    ) -> Result<(Rc<Sprite>, Area)> {
        let (width, height) = (place.width(), place.height());
        let finish = |mut bitmap: Bitmap| {
            if mirrored {
                bitmap.mirror();
            }
            Sprite::new(bitmap)
        };
        if width.saturating_mul(height) <= MOST_KEPT_PIXELS {
            let key = (picture.id, width, height, mirrored);
            return Ok((
                self.sized
                    .get(key, || Ok(finish(picture.resized(width, height))))?,
                place,
            ));
        }
        let left = if mirrored {
            place.right - clip.right
        } else {
            clip.left - place.left
        };
        let part = Area::at(left, clip.top - place.top, clip.width(), clip.height());
        Ok((
            Rc::new(finish(resize_part(&picture.bitmap, width, height, part))),
            clip,
        ))
    }
}

fn paint_shape(shape: &Shape, target: &mut Sheet) {
    match *shape {
        Shape::Rect(rect, color) => {
            if let Some(area) = Area::of(rect) {
                target.fill(area, pixel_of(color));
            }
        }
        Shape::Outline(rect, thickness, color) => {
            if let Some(area) = Area::of(rect) {
                shapes::outline(target, area, thickness, pixel_of(color));
            }
        }
        Shape::Circle((x, y), radius, color) => {
            shapes::circle(target, x, y, radius, pixel_of(color))
        }
        Shape::Line(from, to, thickness, color) => {
            shapes::line(target, from, to, thickness, pixel_of(color))
        }
        Shape::Clear(_) | Shape::Picture { .. } | Shape::Text(_) => {}
    }
}
