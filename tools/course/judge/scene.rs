//! Questions about what a frame draws.

use super::answer::{Answer, color, fields, plain_name};
use arcade::{Color, Rect};

/// Something that was drawn or marked. `docs/lockstep.md` lists the kinds.
#[derive(Clone, Debug)]
pub struct Shape {
    pub kind: String,
    pub rect: Rect,
    pub color: Option<Color>,
    /// A text's size, or a line's thickness.
    pub size: f64,
    /// A picture's plain name, an area's name, or a text's words.
    pub text: String,
    pub pose: Pose,
}

/// How a picture is drawn in its box.
#[derive(Clone, Debug)]
pub struct Pose {
    pub degrees: f64,
    pub tint: Color,
    pub mirrored: bool,
    /// `x y width height`, or nothing for a whole picture.
    pub part: String,
}

/// One frame's drawing, from back to front, without what is wholly clear.
pub struct Scene {
    pub window: Rect,
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub fn of(answer: &Answer, window: Rect) -> Scene {
        let shape = |line: &String| {
            let fields = fields(line);
            let number = |index: usize| fields.get(index)?.parse::<f64>().ok();
            let text = fields.get(7).map_or("", String::as_str);
            Some(Shape {
                rect: Rect::new(number(1)?, number(2)?, number(3)?, number(4)?),
                color: color(fields.get(5)?),
                size: number(6).unwrap_or(0.0),
                text: match fields[0].as_str() {
                    "picture" => plain_name(text),
                    _ => text.to_owned(),
                },
                pose: Pose {
                    degrees: number(8).unwrap_or(0.0).rem_euclid(360.0),
                    tint: fields
                        .get(9)
                        .and_then(|tint| color(tint))
                        .unwrap_or(Color::WHITE),
                    mirrored: fields.get(6).is_some_and(|it| it == "true"),
                    part: fields.get(10).cloned().unwrap_or_default(),
                },
                kind: fields[0].clone(),
            })
        };
        let mut shapes: Vec<Shape> = answer.0.iter().filter_map(shape).collect();
        shapes.retain(|shape| shape.color.unwrap_or(shape.pose.tint).alpha > 0);
        Scene { window, shapes }
    }

    pub fn all(&self, kinds: &[&str]) -> Vec<&Shape> {
        let is_wanted = |shape: &&Shape| kinds.contains(&shape.kind.as_str());
        self.shapes.iter().filter(is_wanted).collect()
    }

    /// Where a picture is drawn, each time that it is.
    pub fn pictures(&self, name: &str) -> Vec<Rect> {
        let named = self.all(&["picture"]).into_iter();
        let named = named.filter(|shape| shape.text == name);
        named.map(|shape| shape.rect).collect()
    }

    /// The text that can be read: in the window, big enough, not under a box, and not in the
    /// colour of what is behind it.
    pub fn texts(&self) -> Vec<&Shape> {
        let is_readable = |&(index, text): &(usize, &Shape)| {
            let is_solid = |shape: &&Shape| {
                ["clear", "rect", "circle", "picture"].contains(&shape.kind.as_str())
                    && shape.color.is_none_or(|color| color.alpha > 200)
                    && shape.holds_middle_of(text.rect)
            };
            let behind = self.shapes[..index].iter().rfind(is_solid);
            let behind = behind.map_or(Some(Color::BLACK), |shape| shape.color);
            let mut over = self.shapes[index..].iter().filter(is_solid);
            text.kind == "text"
                && text.rect.overlaps(self.window)
                && text.size >= 8.0
                && !(behind.zip(text.color)).is_some_and(|(a, b)| is_same_color(a, b))
                && !over.any(|it| it.kind == "rect" && it.rect.width >= text.rect.width)
        };
        let readable = self.shapes.iter().enumerate().filter(is_readable);
        readable.map(|(_, text)| text).collect()
    }
}

impl Shape {
    pub fn holds_middle_of(&self, other: Rect) -> bool {
        self.rect.contains(other.center_x(), other.center_y())
    }
}

pub fn words_of(texts: &[&Shape]) -> String {
    Vec::from_iter(texts.iter().map(|text| text.text.as_str())).join(" ")
}

/// "the window says ...", for a failure.
pub fn describe_words(texts: &[&Shape]) -> String {
    let words: String = words_of(texts).chars().take(200).collect();
    match words.trim() {
        "" => "there is no text that can be read in the window".to_owned(),
        words => format!("the window says \"{}\"", words.replace('\n', " ")),
    }
}

/// The numbers in some text, in any language. The 1 of "F1" is not one.
pub fn numbers_in(text: &str) -> Vec<f64> {
    let number = |word: &str| {
        let (letters, rest) = word.split_at(word.find(|it: char| it.is_ascii_digit())?);
        let number: f64 = rest
            .trim_end_matches(|it: char| !it.is_ascii_digit())
            .parse()
            .ok()?;
        (!letters.eq_ignore_ascii_case("f")).then_some(if letters == "-" {
            -number
        } else {
            number
        })
    };
    let words = text.split(|it: char| !it.is_ascii_alphanumeric() && !"-.".contains(it));
    words.filter_map(number).collect()
}

pub fn is_same_color(a: Color, b: Color) -> bool {
    let pairs = [(a.red, b.red), (a.green, b.green), (a.blue, b.blue)];
    pairs.iter().all(|(a, b)| a.abs_diff(*b) <= 12)
}

/// Are two boxes the same, give or take so many pixels?
pub fn is_same_box(a: Rect, b: Rect, within: f64) -> bool {
    let gaps = [a.x - b.x, a.y - b.y, a.width - b.width, a.height - b.height];
    gaps.iter().all(|gap| gap.abs() <= within)
}

/// "200 by 25 at (300, 550)", for a failure.
pub fn describe_box(rect: Rect) -> String {
    let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(f64::round);
    format!("{width} by {height} at ({}, {})", x + 0.0, y + 0.0)
}
