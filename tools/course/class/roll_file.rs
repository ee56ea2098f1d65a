//! Reads and writes the roll, with a spare copy that stands in for a damaged or missing one.

use super::folder::ClassFolder;
use super::notices::Notice;
use super::roll::{FORMAT, Roll};
use super::{salvage, seating};
use crate::base::files;
use anyhow::{Context, Error, Result};
use arcade::internal::{Message, decode, explain, message};
use serde_json::{Map, Value};
use std::path::Path;

/// `Roll::parse` fails if one of these is wrong.
const CHECKED_FIELDS: [&str; 5] = ["format", "code", "teacherKey", "pupils", "removed"];

enum Found {
    Nothing,
    Whole { bytes: Vec<u8>, roll: Roll },
    Damaged { bytes: Vec<u8>, reason: Error },
}

/// Gives a roll that has a seat for everyone in the class's folder, and what had to be put right for
/// that. It is for the start of a server, which must then `save` it.
pub fn restore(class: &ClassFolder) -> Result<(Roll, Vec<Notice>)> {
    let found = read(&class.roll_file())?;
    let spare = match read(&class.spare_roll_file())? {
        Found::Whole { roll, .. } => Some(roll),
        Found::Nothing | Found::Damaged { .. } => None,
    };
    let mut notices = Vec::new();
    let mut roll = match (found, &spare) {
        (Found::Whole { bytes, roll }, _) => {
            let fields = fields_not_understood(&decode(&bytes), &roll)?;
            if !fields.is_empty() {
                notices.push(Notice::new(message!(
                    "The server did not understand these fields of .class/roll.json: {fields}. Your \
                     text is kept as {copy}. Look at today's exercises and the boxes, and set them \
                     again if they are wrong.",
                    fields = fields.join(", "),
                    copy = keep_copy(class, &bytes)?
                )));
            }
            roll
        }
        (Found::Nothing, Some(spare)) => {
            let words = message!("The class's roll, .class/roll.json, was missing.");
            notices.push(Notice::new(words.and(spare_is_used())));
            spare.clone()
        }
        (Found::Nothing, None) => {
            if !class.work_folders().is_empty() {
                notices.push(Notice::new(message!(
                    "The class's roll, .class/roll.json, was missing, and there was no spare copy. \
                     The class code and your link are new. Set today's exercises and the boxes again."
                )));
            }
            Roll::for_new_class()?
        }
        (Found::Damaged { bytes, reason }, Some(spare)) => {
            let words = keep_damaged(class, &bytes, reason)?;
            notices.push(Notice::new(words.and_line(spare_is_used())));
            spare.clone()
        }
        (Found::Damaged { bytes, reason }, None) => {
            let words = keep_damaged(class, &bytes, reason)?.and_line(message!(
                "The server uses the parts that it could read. The class code and your link may be \
                 new. Look at today's exercises and the boxes, and set them again if they are wrong."
            ));
            notices.push(Notice::new(words));
            salvage::roll(&decode(&bytes))?
        }
    };
    let spare_seats = spare.map(|spare| spare.seats).unwrap_or_default();
    notices.extend(seating::follow_folders(class, &mut roll, &spare_seats)?);
    Ok((roll, notices))
}

pub fn save(class: &ClassFolder, roll: &Roll) -> Result<()> {
    let text = roll.to_text()?;
    files::write(&class.roll_file(), &text)?;
    // The change counts now. A spare that misses it catches up with the next one.
    let _ = files::write(&class.spare_roll_file(), &text);
    Ok(())
}

/// A roll of a newer format is an error. It is not damaged, so nothing may take its place.
fn read(file: &Path) -> Result<Found> {
    if !files::is_taken(file) {
        return Ok(Found::Nothing);
    }
    let bytes = files::read(file)?;
    let text = decode(&bytes);
    let format: Option<f64> = salvage::field(&text, "format");
    match Roll::parse(&text) {
        Ok(roll) => Ok(Found::Whole { bytes, roll }),
        Err(reason) if format > Some(FORMAT.into()) => Err(reason).context(message!(
            "a newer course wrote {file}, so it is left as it is. Update this course.",
            file = files::shown(file)
        )),
        Err(reason) => Ok(Found::Damaged { bytes, reason }),
    }
}

/// Those that `save` would drop or change, such as a setting whose name is misspelt.
fn fields_not_understood(text: &str, roll: &Roll) -> Result<Vec<String>> {
    let written: Map<String, Value> = serde_json::from_str(text)?;
    let understood = serde_json::to_value(roll)?;
    let mut fields = Vec::new();
    for (field, value) in written {
        if !CHECKED_FIELDS.contains(&field.as_str()) && understood.get(&field) != Some(&value) {
            fields.push(files::escaped(&field));
        }
    }
    Ok(fields)
}

/// Gives the words that say so.
fn keep_damaged(class: &ClassFolder, bytes: &[u8], reason: Error) -> Result<Message> {
    let words = message!(
        "The class's roll, .class/roll.json, could not be read. It is kept as {copy}. If you had \
         edited it, stop the server, and make your change again in the new roll.json.",
        copy = keep_copy(class, bytes)?
    );
    Ok(Message::verbatim(explain(&reason.context(words))))
}

/// Gives its path from the class's folder.
fn keep_copy(class: &ClassFolder, bytes: &[u8]) -> Result<String> {
    let copy = files::first_free_path(|number| {
        let name = format!("roll-damaged-{number}.json");
        class.private_folder().join(name)
    });
    files::write(&copy, bytes)?;
    Ok(copy.strip_prefix(&class.path)?.display().to_string())
}

fn spare_is_used() -> Message {
    message!("The server uses its spare copy, so the codes and your link are as they were before.")
}
