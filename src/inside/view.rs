//! A look at any value of a game, whatever its type.

use std::any::type_name;
use std::fmt::Debug;
use std::ops::Deref;

/// A type whose parts can be seen. A probed copy gives it to each of the learner's types.
pub trait Inspect {
    /// What kind of value it is, with its parts.
    fn shape(&self) -> Shape<'_>;

    /// For a [`Shape::List`].
    fn item(&self, _index: usize) -> Option<View<'_>> {
        None
    }
}

/// The kinds of value that are shown in different ways.
pub enum Shape<'a> {
    /// Nothing can be told of it.
    Hidden,
    /// An `f32` or an `f64`.
    Decimal(f64),
    /// It has no parts, and is shown by its `Debug`.
    Plain(&'a dyn Debug),
    /// A struct or a variant, with its name. A tuple's name is empty.
    Fields(&'static str, Vec<(&'static str, View<'a>)>),
    /// With its length.
    List(usize),
    /// A map's keys and values.
    Map(Vec<(View<'a>, View<'a>)>),
    /// Its items, in any order.
    Set(Vec<View<'a>>),
    /// A reference or a `Box`.
    Pointer(View<'a>),
    /// An `Option` that holds this.
    Some(View<'a>),
}

/// Where a value is. That is how a line is known to change it, under whatever name.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Place {
    pub address: usize,
    pub size: usize,
    /// A struct and its first field may differ only in this.
    pub type_name: &'static str,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    value: Value<'a>,
    pub(super) place: Place,
}

#[derive(Clone, Copy)]
enum Value<'a> {
    Open(&'a dyn Inspect),
    Printed(&'a dyn Debug),
    Hidden,
}

impl<'a> View<'a> {
    pub(super) fn of(value: &'a impl Inspect) -> View<'a> {
        View::new(value, Value::Open(value))
    }

    fn new<T: ?Sized>(seen: &T, value: Value<'a>) -> View<'a> {
        let place = Place {
            address: std::ptr::from_ref(seen).addr(),
            size: size_of_val(seen),
            type_name: type_name::<T>(),
        };
        View { value, place }
    }

    pub(super) fn shape(&self) -> Shape<'a> {
        match self.value {
            Value::Open(value) => value.shape(),
            Value::Printed(value) => Shape::Plain(value),
            Value::Hidden => Shape::Hidden,
        }
    }

    pub(super) fn item(&self, index: usize) -> Option<View<'a>> {
        match self.value {
            Value::Open(list) => list.item(index),
            _ => None,
        }
    }

    /// What it points to, or else itself.
    pub(super) fn pointee(self) -> View<'a> {
        match self.shape() {
            Shape::Pointer(inner) => inner.pointee(),
            _ => self,
        }
    }

    /// The same, but it opens a `Some` too.
    pub(super) fn unwrapped(self) -> View<'a> {
        match self.shape() {
            Shape::Pointer(inner) | Shape::Some(inner) => inner.unwrapped(),
            _ => self,
        }
    }

    pub(super) fn part_count(&self) -> usize {
        match self.unwrapped().shape() {
            Shape::Fields(_, fields) => fields.len(),
            Shape::List(length) => length,
            Shape::Map(entries) => entries.len(),
            Shape::Set(items) => items.len(),
            _ => 0,
        }
    }
}

/// `look(&value).view()` shows as much as the value's type allows.
///
/// Rust takes the first `view` that fits: that of `Look`, or else that of what it derefs to. So
/// this works only where the type is known, which is why every probe has it written out.
pub fn look<T: ?Sized>(value: &T) -> Look<'_, T> {
    Look(LookByDebug(LookAtPlace(value)))
}

pub struct Look<'a, T: ?Sized>(LookByDebug<'a, T>);
pub struct LookByDebug<'a, T: ?Sized>(LookAtPlace<'a, T>);
pub struct LookAtPlace<'a, T: ?Sized>(&'a T);

impl<'a, T: Inspect> Look<'a, T> {
    pub fn view(&self) -> View<'a> {
        View::of(self.0.0.0)
    }
}

impl<'a, T: Debug> LookByDebug<'a, T> {
    pub fn view(&self) -> View<'a> {
        View::new(self.0.0, Value::Printed(self.0.0))
    }
}

impl<'a, T: ?Sized> LookAtPlace<'a, T> {
    pub fn view(&self) -> View<'a> {
        View::new(self.0, Value::Hidden)
    }
}

impl<'a, T: ?Sized> Deref for Look<'a, T> {
    type Target = LookByDebug<'a, T>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<'a, T: ?Sized> Deref for LookByDebug<'a, T> {
    type Target = LookAtPlace<'a, T>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}
