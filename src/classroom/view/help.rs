//! The help page, and short messages.

use super::pen::{AMBER, BLUE, DIM, PANEL, Pen, Side, TEXT, take_left, take_top};
use crate::engine::simulation::Blueprint;
use crate::formats::usage::TOOL_KEYS;
use crate::values::key::Key;
use crate::values::rect::Rect;

const PAGE_WIDTH: f64 = 660.0;
const LINE_HEIGHT: f64 = 30.0;

enum Line<'a> {
    Heading(&'a str),
    Control(&'a str, &'a str),
    Note(&'a str),
}

pub fn draw_page(pen: &mut Pen, window: Rect, game: &Blueprint) {
    let mut lines = vec![Line::Heading(game.title)];
    lines.extend(
        game.controls
            .iter()
            .map(|control| match control.split_once(": ") {
                Some((keys, action)) => Line::Control(keys, action),
                None => Line::Note(control),
            }),
    );
    if game.controls.is_empty() {
        lines.push(Line::Note("This game lists no controls."));
    }
    lines.push(Line::Heading("In every game"));
    lines.extend(
        TOOL_KEYS
            .iter()
            .map(|(keys, action)| Line::Control(keys, action)),
    );
    if Key::OF_THE_TOOLS.iter().any(|key| game.receives(*key)) {
        lines.push(Line::Note(
            "This game uses some of these keys. Hold Ctrl for the tools.",
        ));
    }
    lines.push(Line::Note("The game waits. Press H to go on."));

    // The page takes as much of the window as it can, for the back row's sake.
    let height = (lines.len() as f64 + 2.0) * LINE_HEIGHT;
    let page = window.shrink(16.0 * pen.unit).fit(PAGE_WIDTH, height);
    pen.panel(window, PANEL.with_alpha(150));
    pen.unit = page.width / PAGE_WIDTH;
    let unit = pen.unit;
    pen.screen.rect(page, PANEL);
    pen.screen.outline(page, 2.0 * unit, BLUE);
    let mut rest = page.shrink(0.6 * LINE_HEIGHT * unit);
    for line in lines {
        let is_heading = matches!(line, Line::Heading(_));
        let mut cell = take_top(
            &mut rest,
            LINE_HEIGHT * unit * if is_heading { 1.4 } else { 1.0 },
        );
        match line {
            Line::Heading(text) => pen.write(cell, Side::Left, text, 24.0, BLUE),
            Line::Control(keys, action) => {
                pen.write(
                    take_left(&mut cell, 215.0 * unit),
                    Side::Left,
                    keys,
                    18.0,
                    AMBER,
                );
                take_left(&mut cell, 10.0 * unit);
                pen.write(cell, Side::Left, action, 18.0, TEXT);
            }
            Line::Note(text) => pen.write(cell, Side::Left, text, 18.0, DIM),
        }
    }
}

/// In the bottom right corner, where games keep little.
pub fn draw_toast(pen: &mut Pen, stage: Rect, text: &str) {
    const SIZE: f64 = 18.0;
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if pen.width(&format!("{line} {word}"), SIZE) < 0.9 * stage.width => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    let widest = lines
        .iter()
        .map(|line| pen.tag_box(line, SIZE, 0.0, 0.0))
        .max_by(|a, b| a.width.total_cmp(&b.width));
    let Some(mut place) = widest else { return };
    place.width = place.width.min(stage.width);
    place.x = stage.right() - place.width;
    place.y = stage.bottom() - place.height.ceil() * lines.len() as f64;
    for line in lines {
        place.height = place.height.ceil();
        pen.tag(place, &line, SIZE, TEXT);
        place.y += place.height;
    }
}
