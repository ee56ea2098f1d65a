use crate::values::limits::{MARKS, TRACED_LETTERS, WATCHED_LETTERS, WATCHED_VALUES};
use crate::values::long_text::LongText;
use crate::values::number::{Number, decimal};
use crate::values::rect::Rect;
use crate::values::vec2::Vec2;
use rustc_hash::FxHasher;
use std::fmt::Debug;
use std::hash::{Hash, Hasher};

/// The name of one more value, which counts those past the limit.
const LEFT_OUT: &str = "values left out";

/// Collects what the inspector (Tab) shows and `--trace` writes. It cannot change the game.
pub struct Watch {
    pub(crate) values: Vec<Watched>,
    pub(crate) areas: Vec<MarkedArea>,
    pub(crate) motions: Vec<Motion>,
}

pub(crate) struct Watched {
    pub name: &'static str,
    pub value: Value,
}

/// `index` is where to look first, which tells two values of one name apart.
pub(crate) fn find_value<'a>(values: &'a [Watched], name: &str, index: usize) -> Option<&'a Value> {
    if let Some(watched) = values.get(index)
        && watched.name == name
    {
        return Some(&watched.value);
    }
    let watched = values.iter().find(|watched| watched.name == name)?;
    Some(&watched.value)
}

pub(crate) struct MarkedArea {
    pub name: &'static str,
    pub rect: Rect,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    pub place: Vec2,
    pub speed: Vec2,
}

impl Watch {
    pub(crate) fn new() -> Watch {
        Watch {
            values: Vec::new(),
            areas: Vec::new(),
            motions: Vec::new(),
        }
    }

    /// Tells whether two programs on one machine have watched the same values.
    pub(crate) fn fingerprint(&self) -> u32 {
        let mut hasher = FxHasher::default();
        for watched in &self.values {
            watched.value.show(6).hash(&mut hasher);
        }
        hasher.finish() as u32
    }

    /// Watches a number, a `bool` or some text: `watch.value("lives", self.lives)`.
    ///
    /// Watch the same names in every frame. For a value that is not always there, give an
    /// `Option`: `None` is an empty cell in the trace.
    pub fn value(&mut self, name: &'static str, value: impl Watchable) {
        self.add(name, value.to_value());
    }

    /// Watches anything that has `#[derive(Debug)]`, such as an enum or a list of your own.
    ///
    /// Click it in the inspector to read all of it.
    pub fn debug(&mut self, name: &'static str, value: &impl Debug) {
        self.add(name, Value::text(format!("{value:?}")));
    }

    fn add(&mut self, name: &'static str, value: Value) {
        if self.values.len() < WATCHED_VALUES {
            self.values.push(Watched { name, value });
        } else if let Some(counter) = self.values.get_mut(WATCHED_VALUES) {
            if let Value::Number(count) = &mut counter.value {
                *count += 1.0;
            }
        } else {
            self.values.push(Watched {
                name: LEFT_OUT,
                value: Value::Number(1.0),
            });
        }
    }

    /// Marks a box, such as a collision box. The inspector draws it over the game, with its name.
    pub fn area(&mut self, name: &'static str, rect: Rect) {
        if self.areas.len() < MARKS {
            self.areas.push(MarkedArea { name, rect });
        }
    }

    /// Marks something that moves: its place, and its speed in pixels a frame. The inspector
    /// draws an arrow for the speed, and a trail of earlier places.
    pub fn motion(
        &mut self,
        x: impl Number,
        y: impl Number,
        speed_x: impl Number,
        speed_y: impl Number,
    ) {
        if self.motions.len() < MARKS {
            self.motions.push(Motion {
                place: Vec2::new(x, y),
                speed: Vec2::new(speed_x, speed_y),
            });
        }
    }
}

/// What [`Watch::value`] takes: a number, a `bool`, a `char`, text, or an `Option` of one.
#[diagnostic::on_unimplemented(
    message = "`watch.value` takes a number, a bool or text, but this is `{Self}`",
    note = "for a type of your own, add #[derive(Debug)] and use `watch.debug(\"name\", &value)`"
)]
pub trait Watchable: sealed::ToValue {}

pub(crate) use sealed::Value;

mod sealed {
    use crate::values::long_text::LongText;

    #[derive(Clone, Debug, PartialEq)]
    pub enum Value {
        Missing,
        Flag(bool),
        Number(f64),
        Text(Box<str>),
        Long(Box<LongText>),
    }

    pub trait ToValue {
        fn to_value(self) -> Value;
    }
}

impl Value {
    fn text(text: String) -> Value {
        if text.len() > WATCHED_LETTERS {
            Value::Long(Box::new(LongText::new(text)))
        } else {
            Value::Text(text.into())
        }
    }

    /// If it is a text, all that is kept of it.
    pub(crate) fn as_text(&self) -> Option<&str> {
        match self {
            Value::Text(text) => Some(text),
            Value::Long(text) => Some(text.kept()),
            _ => None,
        }
    }

    /// The value as a trace has it, with at most `places` digits after a decimal point.
    pub(crate) fn show(&self, places: usize) -> String {
        match self {
            Value::Missing => String::new(),
            Value::Flag(flag) => flag.to_string(),
            Value::Number(number) => decimal(*number, places),
            Value::Text(text) => text.to_string(),
            Value::Long(text) => text.cut_to(TRACED_LETTERS).into_owned(),
        }
    }
}

#[diagnostic::do_not_recommend]
impl<T: Number> Watchable for T {}
impl<T: Number> sealed::ToValue for T {
    fn to_value(self) -> Value {
        Value::Number(self.to_f64())
    }
}

impl<T: Watchable> Watchable for Option<T> {}
impl<T: Watchable> sealed::ToValue for Option<T> {
    fn to_value(self) -> Value {
        self.map_or(Value::Missing, T::to_value)
    }
}

impl Watchable for bool {}
impl sealed::ToValue for bool {
    fn to_value(self) -> Value {
        Value::Flag(self)
    }
}

macro_rules! watch_as_text {
    ($($kind:ty),*) => {$(
        impl Watchable for $kind {}
        impl sealed::ToValue for $kind {
            fn to_value(self) -> Value {
                Value::text(self.to_string())
            }
        }
    )*};
}
watch_as_text!(char, &str, String, &String);
