//! `.class/roll.json`: who may come in, and the teacher's settings.

use super::secrets;
use anyhow::{Result, ensure};
use arcade::internal::message;
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

const FORMAT: u32 = 1;

/// A teacher may edit the file. So a field that is absent, or of the wrong kind, counts as empty,
/// and `parse` then names any that must not be empty.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Roll {
    #[serde(deserialize_with = "or_default")]
    pub code: String,
    #[serde(deserialize_with = "or_default")]
    pub teacher_key: String,
    /// The IDs of the exercises that are set.
    #[serde(deserialize_with = "list_of_ids")]
    pub today: Vec<String>,
    #[serde(deserialize_with = "or_default")]
    pub hides_solutions: bool,
    /// No new name may join.
    #[serde(deserialize_with = "or_default")]
    pub is_closed: bool,
    #[serde(rename = "pupils", deserialize_with = "list_of_seats")]
    pub seats: Vec<Seat>,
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
    /// What their page sends with each call.
    #[serde(deserialize_with = "or_default")]
    pub key: String,
    /// What they type to get that key on another device.
    #[serde(deserialize_with = "or_default")]
    pub own_code: String,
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
        ensure_given("code", &roll.code)?;
        ensure_given("teacherKey", &roll.teacher_key)?;
        for seat in &roll.seats {
            ensure_given("folder", &seat.id)?;
            ensure_given("name", &seat.name)?;
            ensure_given("key", &seat.key)?;
            ensure_given("ownCode", &seat.own_code)?;
        }
        Ok(roll)
    }

    pub fn to_text(&self) -> Result<String> {
        let file = RollFile {
            format: FORMAT,
            roll: self,
        };
        Ok(serde_json::to_string_pretty(&file)? + "\n")
    }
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

/// One odd item is an error, or the next change would write the roll without that pupil.
fn list_of_seats<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Seat>, D::Error> {
    let items: Vec<Value> = or_default(json)?;
    serde_json::from_value(Value::Array(items)).map_err(de::Error::custom)
}
