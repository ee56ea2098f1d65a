//! The help page.

use super::pen::{AMBER, BLUE, DIM, PANEL, Pen, Side, TEXT, take_top};
use crate::engine::session::Session;
use crate::formats::usage::{Control, tool_keys};
use crate::platform::Page;
use crate::values::key::Key;
use crate::values::language::{speaking, translated};
use crate::values::message::{Message, label, message};
use crate::values::rect::Rect;

/// Sizes are in units.
const SIZE: f64 = 18.0;
const LINE_HEIGHT: f64 = 30.0;
const MARGIN: f64 = 0.6 * LINE_HEIGHT;
const GAP: f64 = 10.0;
/// The two columns grow for long words, from the first of these widths to the second.
const KEYS_WIDTHS: (f64, f64) = (215.0, 320.0);
const ACTIONS_WIDTHS: (f64, f64) = (399.0, 620.0);
/// Words are made this much smaller before their column grows.
const SQUEEZE: f64 = 0.9;

enum Line {
    Heading(Message),
    Control(Control),
    Note(Message),
}

pub fn draw_page(
    pen: &mut Pen,
    window: Rect,
    session: &Session,
    has_why_key: bool,
    web_page: Option<Page>,
) {
    let lines = speaking(&pen.language, || {
        lines_of_page(session, has_why_key, web_page)
    });
    let (keys_width, actions_width) = column_widths(pen, &lines);
    let width = keys_width + GAP + actions_width + 2.0 * MARGIN;
    // The page takes as much of the window as it can, for the back row's sake.
    let height = (lines.len() as f64 + 2.0) * LINE_HEIGHT;
    let page = window.shrink(16.0 * pen.unit).fit(width, height);
    pen.panel(window, PANEL.with_alpha(150));
    pen.unit = page.width / width;
    pen.screen.rect(page, PANEL);
    pen.screen.outline(page, 2.0 * pen.unit, BLUE);
    let mut rest = page.shrink(MARGIN * pen.unit);
    for line in lines {
        draw_line(pen, &mut rest, line, keys_width);
    }
}

fn column_widths(pen: &mut Pen, lines: &[Line]) -> (f64, f64) {
    let (mut keys, mut actions) = (KEYS_WIDTHS.0, ACTIONS_WIDTHS.0);
    for line in lines {
        if let Line::Control(control) = line {
            keys = keys.max(SQUEEZE * pen.width_of(&control.keys, SIZE));
            actions = actions.max(SQUEEZE * pen.width_of(&control.action, SIZE));
        }
    }
    (keys.min(KEYS_WIDTHS.1), actions.min(ACTIONS_WIDTHS.1))
}

fn lines_of_page(session: &Session, has_why_key: bool, web_page: Option<Page>) -> Vec<Line> {
    let game = &session.game_info;
    let wants_text = session.timeline.now().world().wants_text.get();
    let mut lines = vec![Line::Heading(Message::verbatim(game.title))];
    for control in game.controls {
        lines.push(line_of_control(&translated(control)));
    }
    if game.controls.is_empty() {
        lines.push(Line::Note(message!("This game lists no controls.")));
    }
    if web_page.is_some_and(|page| page.is_touched) {
        lines.push(Line::Note(message!("Your finger is the mouse.")));
        lines.push(Line::Note(message!("The game waits. Touch it to go on.")));
        return lines;
    }
    lines.push(Line::Heading(label!("In every game")));
    if has_why_key {
        lines.push(Line::Control(Control {
            keys: Message::verbatim("Ctrl+Y, F12"),
            action: label!("print the lines that this frame ran"),
        }));
    }
    for control in tool_keys() {
        lines.push(Line::Control(control));
    }
    if web_page.is_some() {
        lines.push(Line::Control(Control {
            keys: Message::verbatim("Shift+Tab"),
            action: label!("leave the game"),
        }));
    }
    if wants_text || Key::OF_THE_TOOLS.iter().any(|key| game.receives(*key)) {
        lines.push(Line::Note(message!(
            "This game uses some of these keys. Hold Ctrl for the tools."
        )));
    }
    lines.push(Line::Note(message!("The game waits. Press H to go on.")));
    lines
}

/// One of a game's `CONTROLS`, such as "Space: jump".
fn line_of_control(control: &str) -> Line {
    match control.split_once(": ") {
        Some((keys, action)) => Line::Control(Control {
            keys: Message::verbatim(keys),
            action: Message::verbatim(action),
        }),
        None => Line::Note(Message::verbatim(control)),
    }
}

/// Takes what it needs off the top of `rest`.
fn draw_line(pen: &mut Pen, rest: &mut Rect, line: Line, keys_width: f64) {
    let height = LINE_HEIGHT * pen.unit;
    match line {
        Line::Heading(words) => {
            pen.label(take_top(rest, 1.4 * height), Side::Start, words, 24.0, BLUE)
        }
        Line::Control(control) => {
            let mut cell = take_top(rest, height);
            let keys_cell = pen.take_start(&mut cell, keys_width * pen.unit);
            pen.take_start(&mut cell, GAP * pen.unit);
            let mut keys = pen.text_of(&control.keys);
            if pen.language.is_right_to_left() {
                keys = with_unmirrored_keys(&keys);
            }
            pen.write(keys_cell, Side::Start, &keys, SIZE, AMBER);
            pen.label(cell, Side::Start, control.action, SIZE, TEXT);
        }
        Line::Note(words) => pen.label(take_top(rest, height), Side::Start, words, SIZE, DIM),
    }
}

/// Among words that run from right to left, the key `[` would be drawn as `]`.
fn with_unmirrored_keys(keys: &str) -> String {
    keys.replace('[', "\u{2066}[\u{2069}")
        .replace(']', "\u{2066}]\u{2069}")
}
