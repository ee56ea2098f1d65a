//! Questions about what a frame draws.

use super::Outcome;
use super::player::Player;
use crate::files;
use crate::pilot::{Scene, Shape};
use arcade::Rect;

impl Scene {
    /// The shapes of one kind, from back to front. `docs/lockstep.md` lists the kinds.
    pub fn all(&self, kind: &str) -> Vec<&Shape> {
        let is_seen = |shape: &&Shape| shape.color.is_none_or(|color| color.alpha > 0);
        self.shapes
            .iter()
            .filter(|shape| shape.kind == kind)
            .filter(is_seen)
            .collect()
    }

    /// Where a picture is drawn, each time that it is.
    pub fn pictures(&self, name: &str) -> Vec<Rect> {
        let named = self
            .all("picture")
            .into_iter()
            .filter(|shape| plain_name(&shape.text) == name);
        named.map(|shape| shape.rect).collect()
    }
}

impl Player<'_> {
    /// All text that can be read in the window, joined by spaces.
    pub fn words(&mut self) -> Outcome<String> {
        let (scene, window) = (self.look()?, self.window());
        let background = scene.all("clear").last().and_then(|clear| clear.color);
        let background = background.or(Some(arcade::Color::BLACK));
        let boxes = ["rect", "circle", "picture"]
            .map(|kind| scene.all(kind))
            .concat();
        let is_readable = |text: &&Shape| {
            let is_on_a_box = boxes.iter().any(|shape| shape.rect.overlaps(text.rect));
            text.rect.overlaps(window) && (text.color != background || is_on_a_box)
        };
        let texts = scene.all("text").into_iter().filter(is_readable);
        Ok(texts
            .map(|text| text.text.as_str())
            .collect::<Vec<_>>()
            .join(" "))
    }

    /// Requires that the text in the window has these numbers, in any order.
    pub fn expect_numbers_shown(&mut self, wanted: &[f64], what: &str) -> Outcome {
        let words = self.words()?;
        let mut shown = numbers_in(&words);
        let has_all = wanted.iter().all(|wanted| {
            let place = shown.iter().position(|number| number == wanted);
            place.map(|place| shown.remove(place)).is_some()
        });
        self.require(
            has_all,
            format!("text that shows {what}"),
            describe_words(&words),
        )
    }

    /// Requires a picture with its top-left corner at a place, give or take a pixel.
    pub fn expect_picture(&mut self, name: &str, (x, y): (f64, f64)) -> Outcome<Rect> {
        let places = self.look()?.pictures(name);
        let found = places
            .iter()
            .find(|place| (place.x - x).abs() <= 1.0 && (place.y - y).abs() <= 1.0);
        found.copied().ok_or_else(|| {
            let happened = match places.first() {
                Some(place) => format!("it is drawn at ({}, {})", place.x, place.y),
                None => "that picture is not drawn".to_owned(),
            };
            let expected =
                format!("the picture \"{name}\" with its top-left corner at ({x:.0}, {y:.0})");
            self.failure(expected, happened)
        })
    }
}

/// "the window says ...", for a failure.
pub fn describe_words(words: &str) -> String {
    if words.trim().is_empty() {
        "there is no text to be seen in the window".to_owned()
    } else {
        format!(
            "the window says \"{}\"",
            words.chars().take(200).collect::<String>()
        )
    }
}

/// The numbers in some text. Digits straight after a letter, as in "F1", are not one.
pub fn numbers_in(text: &str) -> Vec<f64> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"-.".contains(letter));
    let number = |word: &str| {
        word.trim_end_matches(|letter: char| !letter.is_ascii_digit())
            .parse()
            .ok()
    };
    words.filter_map(number).collect()
}

/// Are two boxes the same, give or take a pixel?
pub fn is_same_box(a: Rect, b: Rect) -> bool {
    let gaps = [a.x - b.x, a.y - b.y, a.width - b.width, a.height - b.height];
    gaps.iter().all(|gap| gap.abs() <= 1.0)
}

/// "200 by 25 at (300, 550)", for a failure.
pub fn describe_box(rect: Rect) -> String {
    format!(
        "{:.0} by {:.0} at ({:.0}, {:.0})",
        rect.width, rect.height, rect.x, rect.y
    )
}

/// The library takes "Smiley.bmp" for "smiley", so a check does too.
pub fn plain_name(name: &str) -> String {
    files::stem(name.as_ref()).to_lowercase()
}
