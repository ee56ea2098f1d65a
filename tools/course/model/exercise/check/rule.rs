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

/// One rule for each thing that the line names.
pub fn parse(words: &mut Words, line: usize, reason: &str) -> Result<Vec<Rule>> {
    let rect = |[x, y, width, height]: [f64; 4]| Rect::new(x, y, width, height);
    let (mut things, mut only, mut within, mut part) = (Vec::new(), false, None, None);
    let mut named: fn(String) -> Thing = Thing::Value;
    let (mut waits_for_name, mut exactly) = (false, false);
    while let Some(word) = words.peek() {
        let (word, name) = (word.to_lowercase(), words.next().unwrap_or_default());
        let kind: Option<fn(String) -> Thing> = match word.trim_end_matches('s') {
            "value" => Some(Thing::Value),
            "saved" => Some(Thing::Saved),
            "picture" => Some(Thing::Picture),
            "count" => Some(Thing::Count),
            "sound" => Some(Thing::Sound),
            "area" => Some(Thing::Area),
            _ => None,
        };
        let count = things.len();
        match word.as_str() {
            _ if kind.is_some() => (named, waits_for_name) = (kind.unwrap_or(named), true),
            "," | "and" => {}
            "only" => only = true,
            "exactly" => exactly = true,
            "within" => within = Some(words.numbers::<1>("within 10")?[0]),
            "in" => part = Some(rect(words.numbers("in 0 0 800 60")?)),
            "music" => things.push(Thing::Music),
            "shapes" | "shape" => things.push(Thing::Shapes),
            "numbers" => things.push(Thing::Numbers),
            "text" => things.push(Thing::Text),
            "message" => things.push(Thing::Message),
            "box" => things.push(Thing::Box(rect(words.numbers("box 300 550 200 25")?))),
            "colour" | "color" => {
                let [x, y] = words.numbers("colour 400 300")?;
                things.push(Thing::Color(x, y));
            }
            _ => things.push(named(name.to_owned())),
        }
        waits_for_name &= things.len() == count;
    }
    ensure!(
        !things.is_empty() && !waits_for_name,
        "a name is missing. Write what to compare, as in `same ball_x` or `same picture smiley`."
    );
    let rule = |thing| Rule {
        line,
        thing,
        only,
        exactly,
        within,
        part,
        reason: reason.to_owned(),
    };
    Ok(things.into_iter().map(rule).collect())
}
