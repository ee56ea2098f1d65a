//! What a check compares: the words after `same`, `now` or `ignore`.

use super::words::Words;
use anyhow::{Result, ensure};
use arcade::Rect;

#[derive(Clone, Debug, PartialEq)]
pub enum Thing {
    /// A watched value.
    Value(String),
    /// A value from `frame.save`.
    Saved(String),
    /// How many times a sound starts in the frame.
    Sound(String),
    Music,
    /// The places of a picture.
    Picture(String),
    /// How many times a picture is drawn.
    Count(String),
    /// A box from `watch.area`.
    Area(String),
    /// The places of the boxes, outlines and circles.
    Shapes,
    /// The colour of one pixel.
    Color(f64, f64),
    /// A box of one colour, however it is drawn.
    Box(Rect),
    /// The numbers in the text.
    Numbers,
    /// That there is text to read.
    Text,
    /// That words come and go, whatever their language.
    Message,
}

#[derive(Clone, Debug)]
pub struct Rule {
    /// Where it stands in the exercise's file.
    pub line: usize,
    pub thing: Thing,
    /// The learner's game may not show more than the solution.
    pub only: bool,
    /// A picture must also be turned, faded, mirrored and cut as the solution's is.
    pub exactly: bool,
    /// How far off a number or a place may be.
    pub within: Option<f64>,
    /// The part of the window to look at.
    pub part: Option<Rect>,
    pub reason: String,
}

/// Makes a thing from its name, as `Thing::Picture` does.
type Kind = fn(String) -> Thing;

/// One rule for each thing that the line names.
pub fn parse(words: &mut Words, line: usize) -> Result<Vec<Rule>> {
    let mut things = Vec::new();
    let mut only = false;
    let mut exactly = false;
    let mut within = None;
    let mut part = None;
    // A word such as `picture` holds for all the names after it.
    let mut kind: Kind = Thing::Value;
    let mut needs_name = true;
    while let Some(written) = words.peek() {
        // A word in quotes keeps them here, so it can only be a name.
        let keyword = written.to_lowercase();
        let name = words.next().unwrap_or_default();
        if let Some(next_kind) = kind_called(&keyword) {
            kind = next_kind;
            needs_name = true;
            continue;
        }
        match keyword.as_str() {
            "," | "and" => {}
            "only" => only = true,
            "exactly" => exactly = true,
            "within" => within = Some(words.number("within 10")?),
            "in" => part = Some(read_rect(words, "in 0 0 800 60")?),
            other => {
                let thing = read_nameless_thing(other, words)?;
                things.push(thing.unwrap_or_else(|| kind(name.to_owned())));
                needs_name = false;
            }
        }
    }
    ensure!(
        !needs_name,
        "a name is missing. Write what to compare, as in `same ball_x` or `same picture smiley`."
    );
    let mut rules = Vec::new();
    for thing in things {
        rules.push(Rule {
            line,
            thing,
            only,
            exactly,
            within,
            part,
            reason: words.reason.to_owned(),
        });
    }
    Ok(rules)
}

/// The word may be a plural, as in `pictures key door`.
fn kind_called(keyword: &str) -> Option<Kind> {
    match keyword.trim_end_matches('s') {
        "value" => Some(Thing::Value),
        "saved" => Some(Thing::Saved),
        "picture" => Some(Thing::Picture),
        "count" => Some(Thing::Count),
        "sound" => Some(Thing::Sound),
        "area" => Some(Thing::Area),
        _ => None,
    }
}

/// The thing that this keyword stands for, if any. Some have numbers after them.
fn read_nameless_thing(keyword: &str, words: &mut Words) -> Result<Option<Thing>> {
    let thing = match keyword {
        "music" => Thing::Music,
        "shapes" | "shape" => Thing::Shapes,
        "numbers" => Thing::Numbers,
        "text" => Thing::Text,
        "message" => Thing::Message,
        "box" => Thing::Box(read_rect(words, "box 300 550 200 25")?),
        "colour" | "color" => {
            let [x, y] = words.numbers("colour 400 300")?;
            Thing::Color(x, y)
        }
        _ => return Ok(None),
    };
    Ok(Some(thing))
}

fn read_rect(words: &mut Words, example: &str) -> Result<Rect> {
    let [x, y, width, height] = words.numbers(example)?;
    Ok(Rect::new(x, y, width, height))
}
