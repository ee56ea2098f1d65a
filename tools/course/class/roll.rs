//! `.class/roll.json`: who may come in, and the teacher's settings.

use super::{names, secrets};
use anyhow::{Result, ensure};
use arcade::internal::message;
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use std::mem;
use std::ops::Not;

pub const FORMAT: u32 = 1;
/// A shorter one can be guessed.
pub const SAFE_CODE_LENGTH: usize = 6;
pub const SAFE_KEY_LENGTH: usize = 12;

/// A teacher may edit the file. So a field that is absent, or of the wrong kind, counts as empty,
/// and `parse` then names any that must not be empty.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Roll {
    #[serde(deserialize_with = "text_or_number")]
    pub code: String,
    #[serde(deserialize_with = "text_or_number")]
    pub teacher_key: String,
    /// The IDs of the exercises that are set.
    #[serde(deserialize_with = "list_of_ids")]
    pub today: Vec<String>,
    #[serde(deserialize_with = "or_default")]
    pub hides_solutions: bool,
    /// No new name may join.
    #[serde(deserialize_with = "or_default")]
    pub is_closed: bool,
    /// The code of the language of those who have not chosen one. With none, that is English.
    #[serde(
        deserialize_with = "or_default",
        skip_serializing_if = "String::is_empty"
    )]
    pub language: String,
    #[serde(rename = "pupils", deserialize_with = "list_of_seats")]
    pub seats: Vec<Seat>,
    #[serde(
        deserialize_with = "list_of_seats",
        skip_serializing_if = "Vec::is_empty"
    )]
    pub removed: Vec<RemovedSeat>,
}

/// One pupil's entry in the roll.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Seat {
    /// The name of their work folder.
    #[serde(rename = "folder", deserialize_with = "or_default")]
    pub id: String,
    #[serde(deserialize_with = "or_default")]
    pub name: String,
    /// Their work may still have these in it, so the projector hides them too.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Vec::is_empty")]
    pub earlier_names: Vec<String>,
    /// What their page sends with each call.
    #[serde(deserialize_with = "or_default")]
    pub key: String,
    /// What they type to get that key on another device.
    #[serde(deserialize_with = "or_default")]
    pub own_code: String,
    /// The seat was made again from its folder, so nobody has its key or its code yet.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Not::not")]
    pub is_locked_out: bool,
}

/// It keeps its key and its code, which work again if the pupil is brought back.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct RemovedSeat {
    /// The name of their folder in `removed`.
    pub place: String,
    #[serde(flatten)]
    pub seat: Seat,
}

#[derive(Serialize)]
struct RollFile<'a> {
    format: u32,
    #[serde(flatten)]
    roll: &'a Roll,
}

impl Roll {
    pub fn for_new_class() -> Result<Roll> {
        Ok(Roll {
            code: secrets::class_code()?,
            teacher_key: secrets::key()?,
            ..Roll::default()
        })
    }

    pub fn parse(text: &str) -> Result<Roll> {
        // The format comes first, since another format may have other fields.
        let json: Value = serde_json::from_str(text)?;
        ensure!(
            json.get("format").and_then(Value::as_f64) == Some(FORMAT.into()),
            message!("it has another format than {number}.", number = FORMAT)
        );
        let roll: Roll = serde_json::from_value(json)?;
        ensure_can_be_typed("code", &roll.code)?;
        ensure_can_be_typed("teacherKey", &roll.teacher_key)?;
        for (index, seat) in roll.seats.iter().enumerate() {
            seat.ensure_whole()?;
            ensure!(
                !roll.seats[..index]
                    .iter()
                    .any(|other| other.is_twin_of(seat)),
                message!("two pupils in it have the same \"folder\" or the same \"key\".")
            );
        }
        for removed in &roll.removed {
            removed.ensure_whole()?;
        }
        Ok(roll)
    }

    pub fn seat_named(&self, name: &str) -> Option<&Seat> {
        let name = names::plain_form(name);
        self.seats
            .iter()
            .find(|seat| names::plain_form(&seat.name) == name)
    }

    pub fn has_weak_teacher_key(&self) -> bool {
        secrets::length(&self.teacher_key) < SAFE_KEY_LENGTH
            || secrets::matches(&self.teacher_key, &self.code)
    }

    pub fn to_text(&self) -> Result<String> {
        let file = RollFile {
            format: FORMAT,
            roll: self,
        };
        Ok(serde_json::to_string_pretty(&file)? + "\n")
    }
}

impl Seat {
    pub fn new(id: &str, name: &str) -> Result<Seat> {
        Ok(Seat {
            id: id.to_owned(),
            name: name.to_owned(),
            earlier_names: Vec::new(),
            key: secrets::key()?,
            own_code: secrets::own_code()?,
            is_locked_out: false,
        })
    }

    pub fn locked_out(id: &str, name: &str) -> Result<Seat> {
        Ok(Seat {
            is_locked_out: true,
            ..Seat::new(id, name)?
        })
    }

    /// The old key and code stop working.
    pub fn change_secrets(&mut self) -> Result<()> {
        *self = Seat {
            earlier_names: self.earlier_names.clone(),
            ..Seat::new(&self.id, &self.name)?
        };
        Ok(())
    }

    pub fn rename(&mut self, name: String) {
        let old_name = mem::replace(&mut self.name, name);
        if !self.earlier_names.contains(&old_name) {
            self.earlier_names.push(old_name);
        }
    }

    /// The words of every name that they have had.
    pub fn all_names(&self) -> String {
        format!("{} {}", self.name, self.earlier_names.join(" "))
    }

    /// Would the two reach one folder?
    pub fn is_twin_of(&self, other: &Seat) -> bool {
        self.id == other.id || self.key == other.key
    }

    pub fn ensure_whole(&self) -> Result<()> {
        ensure_folder_name("folder", &self.id)?;
        ensure_given("name", &self.name)?;
        ensure_given("key", &self.key)?;
        ensure_given("ownCode", &self.own_code)
    }
}

impl RemovedSeat {
    pub fn ensure_whole(&self) -> Result<()> {
        ensure_folder_name("place", &self.place)?;
        self.seat.ensure_whole()
    }
}

/// One name, and no path that could lead out of the class's folder.
pub fn is_folder_name(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':', '\0'])
}

fn ensure_folder_name(field: &str, value: &str) -> Result<()> {
    ensure_given(field, value)?;
    ensure!(
        is_folder_name(value),
        message!("a \"{field}\" in it is not the name of one folder.", field)
    );
    Ok(())
}

fn ensure_can_be_typed(field: &str, value: &str) -> Result<()> {
    ensure_given(field, value)?;
    ensure!(
        secrets::can_be_typed(value),
        message!(
            "its \"{field}\" cannot be typed. Give it one line of up to {most} letters or digits.",
            field,
            most = secrets::MOST_SIGNS
        )
    );
    Ok(())
}

fn ensure_given(field: &str, value: &str) -> Result<()> {
    ensure!(
        !value.is_empty(),
        message!("it lacks a \"{field}\".", field)
    );
    Ok(())
}

fn or_default<'de, D, T>(json: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: DeserializeOwned + Default,
{
    let value = Value::deserialize(json)?;
    Ok(serde_json::from_value(value).unwrap_or_default())
}

/// A teacher may write a code of digits with no quotes.
fn text_or_number<'de, D: Deserializer<'de>>(json: D) -> Result<String, D::Error> {
    Ok(match Value::deserialize(json)? {
        Value::String(text) => text,
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    })
}

/// One odd item does not take the others with it.
fn list_of_ids<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<String>, D::Error> {
    let items: Vec<Value> = or_default(json)?;
    let mut ids = Vec::new();
    for item in items {
        match item {
            Value::String(id) => ids.push(id),
            other => ids.push(other.to_string()),
        }
    }
    Ok(ids)
}

/// Anything odd is an error, or the next change would write the roll without those pupils.
fn list_of_seats<'de, D, T>(json: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: DeserializeOwned,
{
    // The library's own error would quote the value, which may be a name or a key.
    serde_json::from_value(Value::deserialize(json)?)
        .map_err(|_| de::Error::custom(message!("a list of pupils in it has the wrong shape.")))
}
