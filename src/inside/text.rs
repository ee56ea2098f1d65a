//! A value as text: short, whole, or as a fingerprint.

use super::view::{Shape, View};
use crate::values::message::label;
use crate::values::number::decimal;
use rustc_hash::FxHasher;
use std::fmt::{self, Write};
use std::hash::Hasher;

const SHORT_LETTERS: usize = 60;
const WHOLE_LETTERS: usize = 100_000;
/// As in a trace.
const DECIMAL_PLACES: usize = 6;
/// A value that points to itself has no end.
const MOST_HASHED_BYTES: usize = 16_000_000;

/// It ends in `…` if it is cut. A list that does not fit gives its length, which says more.
pub fn short(view: View) -> String {
    let (text, is_cut) = limited(view, SHORT_LETTERS);
    match view.pointee().shape() {
        Shape::List(_) | Shape::Map(_) | Shape::Set(_) if is_cut => {
            label!("list of {count}", count = view.part_count()).to_string()
        }
        _ => text,
    }
}

/// A number has all its digits, and a text all its letters. What has parts stays short.
pub fn whole(view: View) -> String {
    match view.unwrapped().shape() {
        Shape::Decimal(number) => number.to_string(),
        Shape::Plain(_) => limited(view, WHOLE_LETTERS).0,
        _ => short(view),
    }
}

/// It differs for two values, even where their short texts do not.
pub fn fingerprint(view: View) -> u64 {
    let mut out = Hashing {
        hasher: FxHasher::default(),
        room: MOST_HASHED_BYTES,
    };
    let _ = write_value(&mut out, view);
    out.hasher.finish()
}

/// Some of a value's parts, each with its name in a path.
pub fn parts(view: View<'_>, from: usize, count: usize) -> Vec<(String, View<'_>)> {
    let view = view.unwrapped();
    let mut parts = Vec::new();
    match view.shape() {
        Shape::Fields(_, fields) => {
            for (name, field) in fields {
                parts.push((name.to_owned(), field));
            }
        }
        Shape::List(length) => {
            for index in from..length.min(from.saturating_add(count)) {
                if let Some(item) = view.item(index) {
                    parts.push((format!("[{index}]"), item));
                }
            }
            return parts;
        }
        Shape::Map(entries) => {
            for (key, value) in in_order(entries) {
                parts.push((format!("[{key}]"), value));
            }
        }
        Shape::Set(items) => {
            for (index, (_, item)) in in_order(as_entries(items)).into_iter().enumerate() {
                parts.push((format!("[{index}]"), item));
            }
        }
        _ => {}
    }
    parts.drain(..from.min(parts.len()));
    parts.truncate(count);
    parts
}

fn as_entries(set: Vec<View<'_>>) -> Vec<(View<'_>, View<'_>)> {
    set.into_iter().map(|item| (item, item)).collect()
}

/// A `HashMap` has no order of its own. Shorter keys come first, so that 9 comes before 10.
fn in_order<'a>(entries: Vec<(View<'a>, View<'a>)>) -> Vec<(String, View<'a>)> {
    let mut named = Vec::new();
    for (key, value) in entries {
        named.push((limited(key, WHOLE_LETTERS).0, value));
    }
    named.sort_unstable_by(|(a, _), (b, _)| a.len().cmp(&b.len()).then(a.cmp(b)));
    named
}

/// The text, and whether it was cut.
fn limited(view: View, letters: usize) -> (String, bool) {
    let mut out = Limited {
        text: String::new(),
        room: letters,
    };
    let is_cut = write_value(&mut out, view).is_err();
    if is_cut {
        out.text.push('…');
    }
    (out.text, is_cut)
}

/// It fails when it is full, which ends the writing.
trait Output: Write {
    fn write_decimal(&mut self, number: f64) -> fmt::Result;
}

struct Limited {
    text: String,
    room: usize,
}

impl Write for Limited {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.chars() {
            self.room = self.room.checked_sub(1).ok_or(fmt::Error)?;
            self.text.push(letter);
        }
        Ok(())
    }
}

impl Output for Limited {
    fn write_decimal(&mut self, number: f64) -> fmt::Result {
        // A tiny number must not pass for 0.
        if !matches!(number.abs(), 0.0 | 1e-4..1e15) {
            return write!(self, "{number:.2e}");
        }
        // Nor must 0.49999999999999994 pass for 0.5, since `==` tells them apart.
        let text = decimal(number, DECIMAL_PLACES);
        let (_, places) = text.split_once('.').unwrap_or_default();
        if places.len() < DECIMAL_PLACES && text.parse() != Ok(number) {
            self.write_str("≈")?;
        }
        self.write_str(&text)
    }
}

struct Hashing {
    hasher: FxHasher,
    room: usize,
}

impl Write for Hashing {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.room = self.room.checked_sub(text.len()).ok_or(fmt::Error)?;
        self.hasher.write(text.as_bytes());
        Ok(())
    }
}

impl Output for Hashing {
    fn write_decimal(&mut self, number: f64) -> fmt::Result {
        // Adding 0 turns -0 into 0, which it looks like.
        self.hasher.write_u64((number + 0.0).to_bits());
        self.write_str(".")
    }
}

fn write_value(out: &mut dyn Output, view: View) -> fmt::Result {
    match view.shape() {
        Shape::Hidden if view.place.size == 0 => out.write_str("()"),
        Shape::Hidden => out.write_str("?"),
        Shape::Decimal(number) => out.write_decimal(number),
        Shape::Plain(value) => write!(out, "{value:?}"),
        Shape::Pointer(inner) => write_value(out, inner),
        Shape::Some(inner) => write_fields(out, "Some", &[("0", inner)]),
        Shape::Fields(name, fields) => write_fields(out, name, &fields),
        Shape::List(length) => {
            out.write_str("[")?;
            for index in 0..length {
                write_part(out, index, "", view.item(index).ok_or(fmt::Error)?)?;
            }
            out.write_str("]")
        }
        Shape::Map(entries) => write_entries(out, in_order(entries), true),
        Shape::Set(items) => write_entries(out, in_order(as_entries(items)), false),
    }
}

fn write_fields(out: &mut dyn Output, name: &str, fields: &[(&str, View)]) -> fmt::Result {
    out.write_str(name)?;
    let Some((first_name, _)) = fields.first() else {
        return Ok(());
    };
    let has_names = *first_name != "0";
    out.write_str(if has_names { " { " } else { "(" })?;
    for (index, (name, field)) in fields.iter().enumerate() {
        write_part(out, index, if has_names { name } else { "" }, *field)?;
    }
    out.write_str(if has_names { " }" } else { ")" })
}

fn write_entries(
    out: &mut dyn Output,
    entries: Vec<(String, View)>,
    has_keys: bool,
) -> fmt::Result {
    out.write_str("{")?;
    for (index, (key, value)) in entries.iter().enumerate() {
        write_part(out, index, if has_keys { key } else { "" }, *value)?;
    }
    out.write_str("}")
}

fn write_part(out: &mut dyn Output, index: usize, name: &str, part: View) -> fmt::Result {
    if index > 0 {
        out.write_str(", ")?;
    }
    if !name.is_empty() {
        out.write_str(name)?;
        out.write_str(": ")?;
    }
    write_value(out, part)
}
