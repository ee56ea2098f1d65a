//! The help page.

use super::pen::{AMBER, BLUE, DIM, PANEL, Pen, Side, TEXT, take_left, take_top};
use crate::engine::session::Session;
use crate::formats::usage::{Control, tool_keys};
use crate::platform::Page;
use crate::values::key::Key;
use crate::values::message::{Message, label, message};
use crate::values::rect::Rect;

const PAGE_WIDTH: f64 = 660.0;
const LINE_HEIGHT: f64 = 30.0;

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
    let lines = lines_of_page(session, has_why_key, web_page);
    // The page takes as much of the window as it can, for the back row's sake.
    let height = (lines.len() as f64 + 2.0) * LINE_HEIGHT;
    let page = window.shrink(16.0 * pen.unit).fit(PAGE_WIDTH, height);
    pen.panel(window, PANEL.with_alpha(150));
    pen.unit = page.width / PAGE_WIDTH;
    pen.screen.rect(page, PANEL);
    pen.screen.outline(page, 2.0 * pen.unit, BLUE);
    let mut rest = page.shrink(0.6 * LINE_HEIGHT * pen.unit);
    for line in lines {
        draw_line(pen, &mut rest, line);
    }
}

fn lines_of_page(session: &Session, has_why_key: bool, web_page: Option<Page>) -> Vec<Line> {
    let game = &session.game_info;
    let wants_text = session.timeline.now().world().wants_text.get();
    let mut lines = vec![Line::Heading(Message::verbatim(game.title))];
    for control in game.controls {
        lines.push(line_of_control(control));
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
fn draw_line(pen: &mut Pen, rest: &mut Rect, line: Line) {
    let height = LINE_HEIGHT * pen.unit;
    match line {
        Line::Heading(words) => {
            pen.label(take_top(rest, 1.4 * height), Side::Left, words, 24.0, BLUE)
        }
        Line::Control(control) => {
            let mut cell = take_top(rest, height);
            let keys_cell = take_left(&mut cell, 215.0 * pen.unit);
            take_left(&mut cell, 10.0 * pen.unit);
            pen.label(keys_cell, Side::Left, control.keys, 18.0, AMBER);
            pen.label(cell, Side::Left, control.action, 18.0, TEXT);
        }
        Line::Note(words) => pen.label(take_top(rest, height), Side::Left, words, 18.0, DIM),
    }
}
