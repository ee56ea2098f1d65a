//! Turns a frame's list of shapes into pixels.

use super::find::Source;
use super::gallery::{Gallery, Picture};
use super::sprites::{Pose, Sprites};
use super::text::{Lettering, PlacedLine};
use crate::paint::area::Area;
use crate::paint::bitmap::{Edges, Sheet, pixel_of};
use crate::paint::cover::Cover;
use crate::paint::cutout::Cutout;
use crate::paint::drawing::{Drawing, Label, Shape, Stamp};
use crate::paint::sprite::Sprite;
use crate::paint::tint::Tint;
use crate::paint::{polygon, shapes};
use crate::values::color::Color;
use anyhow::Result;
use std::rc::Rc;

/// Something that is known to be at least partly seen.
enum Stroke<'a> {
    Sprite {
        sprite: Rc<Sprite>,
        place: Area,
        seen: Area,
        tint: Color,
    },
    /// A picture that is made when its turn comes, so that many cannot fill the memory.
    Large {
        picture: Rc<Picture>,
        pose: Box<Pose>,
        seen: Area,
        tint: Color,
    },
    Line(PlacedLine),
    Fill(Area, u32),
    Shape(&'a Shape),
}

pub struct Painter {
    gallery: Gallery,
    sprites: Sprites,
    pub lettering: Lettering,
}

impl Painter {
    pub fn new(pixel_art: bool) -> Painter {
        let edges = if pixel_art {
            Edges::Hard
        } else {
            Edges::Smooth
        };
        Painter {
            gallery: Gallery::new(pixel_art),
            sprites: Sprites::new(edges),
            lettering: Lettering::new(),
        }
    }

    /// From now on, `name` stands for this file. A player chose it as a figure, so a background
    /// of any colour goes.
    pub fn replace(&mut self, name: &str, source: &Source) -> Result<()> {
        self.gallery.add(name, source, Cutout::AnyColor)
    }

    /// The pixels that a picture would take up before any turning, on or off the screen.
    pub fn place_of(&mut self, stamp: &Stamp, drawing: &Drawing) -> Result<Option<Area>> {
        let picture = self
            .gallery
            .get(&drawing.names[stamp.name], stamp.style.cutout)?;
        Ok(picture.place(stamp).map(|placement| placement.to))
    }

    /// The lines of a label, with their places.
    pub fn lines_of(
        &mut self,
        label: &Label,
        drawing: &Drawing,
        screen: Area,
    ) -> Result<Vec<PlacedLine>> {
        self.lettering
            .lay_out(label, drawing.font(label.font), screen)
    }

    pub fn paint(&mut self, drawing: &Drawing, target: &mut Sheet) -> Result<()> {
        for stroke in self
            .visible_steps(drawing, target.area())?
            .into_iter()
            .rev()
        {
            match stroke {
                Stroke::Sprite {
                    sprite,
                    place,
                    seen,
                    tint,
                } => {
                    sprite.draw(target, place.left, place.top, seen, Tint::of(tint).as_ref());
                }
                Stroke::Large {
                    picture,
                    pose,
                    seen,
                    tint,
                } => {
                    let sprite = self.sprites.part(&picture, &pose, seen);
                    sprite.draw(target, seen.left, seen.top, seen, Tint::of(tint).as_ref());
                }
                Stroke::Line(line) => line.draw(target),
                Stroke::Fill(area, pixel) => target.fill(area, pixel),
                Stroke::Shape(shape) => paint_shape(shape, drawing, target),
            }
        }
        self.sprites.end_frame();
        self.lettering.end_frame();
        Ok(())
    }

    /// Goes from front to back, and leaves out what lies behind solid pictures.
    fn visible_steps<'a>(&mut self, drawing: &'a Drawing, screen: Area) -> Result<Vec<Stroke<'a>>> {
        let mut strokes = Vec::new();
        let mut cover = Cover::new(screen);
        // The picture that each name last stood for, since to look one up by its name is slow.
        let mut pictures = vec![None; drawing.names.len()];
        for shape in drawing.shapes.iter().rev() {
            match shape {
                Shape::Clear(color) => {
                    if let Some(area) = cover.uncovered(screen) {
                        strokes.push(Stroke::Fill(area, pixel_of(*color)));
                    }
                    if color.alpha == 255 {
                        break;
                    }
                }
                Shape::Picture(stamp) => {
                    let cutout = stamp.style.cutout;
                    let picture = match &mut pictures[stamp.name] {
                        Some((known, picture)) if *known == cutout => picture,
                        other => {
                            let picture = self.gallery.get(&drawing.names[stamp.name], cutout)?;
                            let (_, picture) = other.insert((cutout, picture));
                            picture
                        }
                    };
                    if let Some(stroke) = self.picture_step(picture, stamp, &mut cover, screen) {
                        strokes.push(stroke);
                    }
                }
                Shape::Text(label) => {
                    for line in self.lines_of(label, drawing, screen)?.into_iter().rev() {
                        strokes.push(Stroke::Line(line));
                    }
                }
                _ => strokes.push(Stroke::Shape(shape)),
            }
        }
        Ok(strokes)
    }

    fn picture_step(
        &mut self,
        picture: &Rc<Picture>,
        stamp: &Stamp,
        cover: &mut Cover,
        screen: Area,
    ) -> Option<Stroke<'static>> {
        let placement = picture.place(stamp)?;
        let tint = stamp.style.tint;
        if tint.alpha == 0 {
            return None;
        }
        let pose = Pose::new(picture, placement.from, placement.to, &stamp.style);
        let place = pose.bounds;
        let seen = cover.uncovered(place)?;
        let Some(sprite) = self.sprites.kept(picture, &pose, screen) else {
            return Some(Stroke::Large {
                picture: picture.clone(),
                pose: Box::new(pose),
                seen,
                tint,
            });
        };
        if tint.alpha == 255 {
            cover.add(&sprite, place.left, place.top, seen);
        }
        Some(Stroke::Sprite {
            sprite,
            place,
            seen,
            tint,
        })
    }
}

fn paint_shape(shape: &Shape, drawing: &Drawing, target: &mut Sheet) {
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
        Shape::Polygon(ref corners, color) => {
            polygon::fill(target, &drawing.corners[corners.clone()], pixel_of(color));
        }
        Shape::Clear(_) | Shape::Picture(_) | Shape::Text(_) => {}
    }
}
