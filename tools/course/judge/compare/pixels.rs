//! The rules `colour` and `box`, which read pixels, and so do not care how a thing was drawn.

use super::both::{Both, Difference};
use crate::judge::answer::{Answer, color_at};
use crate::judge::describe::{box_name, color_name};
use crate::judge::scene::is_same_color;
use crate::model::exercise::check::{Rule, Thing};
use arcade::internal::message;
use arcade::{Color, Rect};

/// How far inside and outside the edge of a box its pixels are read.
const EDGE_DISTANCE: i32 = 2;

#[derive(Clone, Copy)]
pub struct Place {
    pub x: i32,
    pub y: i32,
}

impl Place {
    fn new(x: f64, y: f64) -> Place {
        Place {
            x: x as i32,
            y: y as i32,
        }
    }
}

/// The pixels that a rule reads. Most rules read none.
pub fn places_for(rule: &Rule) -> Vec<Place> {
    match rule.thing {
        Thing::Color(x, y) => vec![Place::new(x, y)],
        Thing::Box(rect) => places_at_edges(rect),
        _ => Vec::new(),
    }
}

/// Just inside the middle of each edge, and then just outside.
fn places_at_edges(rect: Rect) -> Vec<Place> {
    let mut places = Vec::new();
    for edges in [rect.shrink(EDGE_DISTANCE), rect.grow(EDGE_DISTANCE)] {
        places.push(Place::new(edges.x, rect.center_y()));
        places.push(Place::new(edges.right(), rect.center_y()));
        places.push(Place::new(rect.center_x(), edges.y));
        places.push(Place::new(rect.center_x(), edges.bottom()));
    }
    places.retain(|place| place.x >= 0 && place.y >= 0);
    places
}

/// Goes through the pixels of one frame, which stand in the order of its rules.
pub struct Reader<'a> {
    answers: Both<&'a Answer>,
    already_read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(answers: Both<&'a Answer>) -> Reader<'a> {
        Reader {
            answers,
            already_read: 0,
        }
    }

    /// The solution's first pixel gives the colour. Each pixel must have it in both games, or in
    /// neither, so the background of a box is free.
    pub fn compare(&mut self, rule: &Rule) -> Option<Difference> {
        let places = places_for(rule);
        let colors = self.next_colors(places.len());
        let wanted = *colors.solution.first()?;
        for (index, place) in places.iter().enumerate() {
            let in_solution = *colors.solution.get(index)?;
            let found = *colors.learner.get(index)?;
            if is_same_color(in_solution, wanted) != is_same_color(found, wanted) {
                return Some(difference(rule, *place, wanted, found));
            }
        }
        None
    }

    fn next_colors(&mut self, count: usize) -> Both<Vec<Color>> {
        let colors = self.answers.map(|answer| {
            let pixels = answer.all("pixel");
            let next = pixels.iter().skip(self.already_read).take(count);
            next.filter_map(|fields| color_at(fields, 0)).collect()
        });
        self.already_read += count;
        colors
    }
}

fn difference(rule: &Rule, place: Place, wanted: Color, found: Color) -> Difference {
    let Place { x, y } = place;
    let pixel_has = |color: Color| {
        message!(
            "the colour at ({x}, {y}) is {color}.",
            x,
            y,
            color = color_name(color)
        )
    };
    let expected = match rule.thing {
        Thing::Box(rect) => message!(
            "the colour {color} fills {place}, and no more.",
            color = color_name(wanted),
            place = box_name(rect)
        ),
        _ => pixel_has(wanted),
    };
    Difference {
        expected,
        happened: pixel_has(found),
    }
}
