//! `--lockstep`: another program plays the game frame by frame, as `docs/lockstep.md` describes.

use super::session::Session;
use crate::formats::replay::parse_event;
use crate::formats::trace::DECIMAL_PLACES;
use crate::paint::area::Area;
use crate::paint::drawing::Shape;
use crate::values::color::Color;
use crate::values::input::Event;
use crate::values::number::decimal;
use crate::values::rect::Rect;
use anyhow::{Context, Error, Result};
use std::io::{self, BufRead, Write};

/// The lines that answer one command.
#[derive(Default)]
struct Answer(String);

impl Answer {
    /// The mark tells these lines from whatever the game itself prints.
    fn line(&mut self, kind: &str, fields: &[&str]) {
        self.0.push_str("@@");
        self.0.push_str(kind);
        for field in fields {
            self.0.push('\t');
            self.0.push_str(
                &field
                    .replace('\\', r"\\")
                    .replace('\t', r"\t")
                    .replace('\n', r"\n")
                    .replace('\r', r"\r"),
            );
        }
        self.0.push('\n');
    }

    fn shape(&mut self, kind: &str, numbers: [f64; 4], color: Option<Color>, rest: &[&str]) {
        let [a, b, c, d] = numbers.map(show);
        let color = color.map_or(String::new(), |color| {
            format!(
                "{:08x}",
                u32::from_be_bytes([color.red, color.green, color.blue, color.alpha])
            )
        });
        self.line(kind, &[&[&*a, &b, &c, &d, &color], rest].concat());
    }

    /// False if the other program has gone.
    fn send(&mut self) -> bool {
        let text = format!("\n{}@@done\n", std::mem::take(&mut self.0));
        io::stdout().write_all(text.as_bytes()).is_ok()
    }
}

fn show(number: f64) -> String {
    decimal(number, DECIMAL_PLACES)
}

fn numbers_of(rect: Rect) -> [f64; 4] {
    [rect.x, rect.y, rect.width, rect.height]
}

pub fn play(session: &mut Session) -> Result<()> {
    session.begin()?;
    let mut answer = Answer::default();
    let mut waiting = Vec::new();
    answer.line(
        "size",
        &[
            &session.blueprint.width.to_string(),
            &session.blueprint.height.to_string(),
        ],
    );
    describe_state(session, &mut answer);
    let mut lines = io::stdin().lock().lines().zip(1..);
    while answer.send() && !session.is_over() {
        // Input gets no answer: it waits for the next step.
        loop {
            let Some((line, number)) = lines.next() else {
                return Ok(());
            };
            let answered = obey(&line?, session, &mut waiting, &mut answer);
            if answered.with_context(|| format!("at line {number} of standard input"))? {
                break;
            }
        }
    }
    Ok(())
}

/// True if the command has an answer.
fn obey(
    line: &str,
    session: &mut Session,
    waiting: &mut Vec<Event>,
    answer: &mut Answer,
) -> Result<bool> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let whole = |word: &str| {
        word.parse::<usize>()
            .with_context(|| format!("\"{word}\" is not a whole number"))
    };
    match words[..] {
        [] => return Ok(false),
        ["step"] => step(session, 1, waiting, answer)?,
        ["step", count] => step(session, whole(count)?, waiting, answer)?,
        ["look"] => describe_drawing(session, answer)?,
        ["pixel", x, y] => {
            session.draw()?;
            let (x, y, picture) = (whole(x)?, whole(y)?, &session.picture);
            anyhow::ensure!(
                x < picture.width && y < picture.height,
                "({x}, {y}) is not on the screen"
            );
            answer.line(
                "pixel",
                &[&format!(
                    "{:08x}",
                    picture.pixels[y * picture.width + x].rotate_left(8)
                )],
            );
        }
        ["screenshot", _, ..] => {
            session.save_screenshot(line.trim()["screenshot".len()..].trim().as_ref())?
        }
        _ => {
            let event = parse_event(&words).map_err(Error::msg)?;
            waiting.extend(session.blueprint.sees(event).then_some(event));
            return Ok(false);
        }
    }
    Ok(true)
}

fn step(
    session: &mut Session,
    count: usize,
    waiting: &mut Vec<Event>,
    answer: &mut Answer,
) -> Result<()> {
    for _ in 0..count {
        if session.is_over() {
            break;
        }
        let effects = session.timeline.step(|_| std::mem::take(waiting))?;
        session.play_sounds(&effects)?;
        for sound in &effects.sounds {
            answer.line("sound", &[&session.timeline.frame().to_string(), sound]);
        }
    }
    describe_state(session, answer);
    Ok(())
}

fn describe_state(session: &Session, answer: &mut Answer) {
    let now = session.timeline.now();
    answer.line("frame", &[&now.frame().to_string()]);
    for (name, value) in &now.watch().values {
        answer.line("value", &[name, &value.show(DECIMAL_PLACES)]);
    }
    if let Some(music) = &now.world().music {
        answer.line("music", &[music]);
    }
}

fn describe_drawing(session: &mut Session, answer: &mut Answer) -> Result<()> {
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
    for shape in &drawing.shapes[wiped.unwrap_or(0)..] {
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
            Shape::Picture {
                name,
                rect,
                placing,
                mirrored,
            } => {
                let name = &drawing.names[*name];
                if let Some(place) = painter.place_of(name, *rect, *placing)? {
                    answer.shape(
                        "picture",
                        numbers_of(place.rect()),
                        None,
                        &[&mirrored.to_string(), name],
                    );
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
    for (name, rect) in &timeline.now().watch().areas {
        answer.shape("area", numbers_of(*rect), None, &["", name]);
    }
    Ok(())
}
