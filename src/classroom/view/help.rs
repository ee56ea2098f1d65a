//! The help page.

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

pub fn draw_page(pen: &mut Pen, window: Rect, game: &Blueprint, wants_text: bool) {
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
    if wants_text || Key::OF_THE_TOOLS.iter().any(|key| game.receives(*key)) {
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
