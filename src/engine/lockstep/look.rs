//! The answer to `look`: a frame's drawing, shape by shape.

use super::answer::{Answer, hex, show};
use crate::engine::session::Session;
use crate::paint::area::Area;
use crate::paint::drawing::{Placing, Point, Shape};
use crate::paint::polygon;
use crate::values::rect::Rect;
use anyhow::Result;

fn numbers_of(rect: Rect) -> [f64; 4] {
    [rect.x, rect.y, rect.width, rect.height]
}

pub fn describe_drawing(session: &mut Session, answer: &mut Answer) -> Result<()> {
    let Session {
        timeline,
        screen,
        painter,
        picture,
        blueprint,
        ..
    } = session;
    timeline.now().draw(screen);
    answer.line(
        "title",
        &[screen.title.as_deref().unwrap_or(blueprint.title)],
    );
    let drawing = &screen.drawing;
    // What a later `clear` has wiped out is not seen.
    let wiped = drawing
        .shapes
        .iter()
        .rposition(|shape| matches!(shape, Shape::Clear(color) if color.alpha == 255));
    let (mut cameras, mut camera) = (drawing.cameras.iter().peekable(), (0.0, 0.0));
    let mut told = camera;
    for (index, shape) in drawing.shapes.iter().enumerate().skip(wiped.unwrap_or(0)) {
        while let Some((_, next)) = cameras.next_if(|(start, _)| *start <= index) {
            camera = *next;
        }
        tell_camera(camera, &mut told, answer);
        match shape {
            Shape::Clear(color) => answer.shape(
                "clear",
                numbers_of(picture.area().rect()),
                Some(*color),
                &[],
            ),
            Shape::Rect(rect, color) => answer.shape("rect", numbers_of(*rect), Some(*color), &[]),
            Shape::Outline(rect, thickness, color) => answer.shape(
                "outline",
                numbers_of(*rect),
                Some(*color),
                &[&show(*thickness)],
            ),
            Shape::Circle((x, y), radius, color) => {
                answer.shape(
                    "circle",
                    numbers_of(Rect::new(x, y, 0, 0).grow(radius)),
                    Some(*color),
                    &[],
                );
            }
            Shape::Line(from, to, thickness, color) => {
                answer.shape(
                    "line",
                    [from.0, from.1, to.0 - from.0, to.1 - from.1],
                    Some(*color),
                    &[&show(*thickness)],
                );
            }
            Shape::Polygon(corners, color) => {
                let corners = &drawing.corners[corners.clone()];
                if let Some(around) = polygon::bounds(corners) {
                    let numbers = Vec::from_iter(corners.iter().flat_map(|(x, y)| [*x, *y]));
                    answer.shape(
                        "polygon",
                        numbers_of(around),
                        Some(*color),
                        &[&list(&numbers)],
                    );
                }
            }
            Shape::Picture(stamp) => {
                if let Some(place) = painter.place_of(stamp, drawing)? {
                    let part = match stamp.placing {
                        Placing::Part(part) => list(&numbers_of(part)),
                        _ => String::new(),
                    };
                    let (name, style) = (&drawing.names[stamp.name], stamp.style);
                    let (mirrored, degrees) = (style.mirrored.to_string(), show(style.degrees));
                    let rest = [&*mirrored, name, &degrees, &hex(style.tint), &part];
                    answer.shape("picture", numbers_of(place.rect()), None, &rest);
                }
            }
            Shape::Text(label) => {
                let places = painter
                    .lines_of(label, drawing, picture.area())?
                    .into_iter()
                    .map(|(_, place)| place);
                let around = places.reduce(|a, b| Area {
                    left: a.left.min(b.left),
                    right: a.right.max(b.right),
                    bottom: b.bottom,
                    ..a
                });
                if let Some(around) = around {
                    answer.shape(
                        "text",
                        numbers_of(around.rect()),
                        Some(label.color),
                        &[&show(label.size), &label.text],
                    );
                }
            }
        }
    }
    painter.lettering.end_frame();
    let camera = drawing.world_camera();
    tell_camera(camera, &mut told, answer);
    for (name, rect) in &timeline.now().watch().areas {
        let numbers = [
            rect.x - camera.0,
            rect.y - camera.1,
            rect.width,
            rect.height,
        ];
        answer.shape("area", numbers, None, &["", name]);
    }
    Ok(())
}

fn tell_camera(camera: Point, told: &mut Point, answer: &mut Answer) {
    if std::mem::replace(told, camera) != camera {
        answer.line("camera", &[&show(camera.0), &show(camera.1)]);
    }
}

fn list(numbers: &[f64]) -> String {
    Vec::from_iter(numbers.iter().map(|number| show(*number))).join(" ")
}
