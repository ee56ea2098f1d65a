//! Reads the value of a flag, or of an `option` line in a replay.
//!
//! Each function takes the name that its error calls the flag by, such as `--seed`.

use crate::values::message::{Message, message};
use crate::values::words::{did_you_mean, quoted};
use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// An `i128` holds both a `u64`, such as a seed, and an `i32`.
fn whole_number(
    flag: &Message,
    value: &OsStr,
    range: RangeInclusive<i128>,
) -> Result<i128, Message> {
    let value = value.to_string_lossy();
    match value.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(message!(
            "{flag} takes a whole number from {least} to {most}, not {value}.",
            flag,
            least = range.start().to_string(),
            most = range.end().to_string(),
            value = quoted(&value)
        )),
    }
}

/// A whole number from 0 to `most`.
pub fn unsigned(flag: &Message, value: &OsStr, most: u64) -> Result<u64, Message> {
    Ok(whole_number(flag, value, 0..=most.into())? as u64)
}

pub fn signed(flag: &Message, value: &OsStr, least: i32, most: i32) -> Result<i32, Message> {
    Ok(whole_number(flag, value, least.into()..=most.into())? as i32)
}

pub fn decimal(flag: &Message, value: &OsStr, least: f64, most: f64) -> Result<f64, Message> {
    let value = value.to_string_lossy();
    match value.parse() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ => Err(message!(
            "{flag} takes a number from {least} to {most}, not {value}.",
            flag,
            least,
            most,
            value = quoted(&value)
        )),
    }
}

pub fn switch(flag: &Message, value: &OsStr) -> Result<bool, Message> {
    let value = value.to_string_lossy();
    value.to_lowercase().parse().map_err(|_| {
        message!(
            "{flag} is true or false, not {value}.",
            flag,
            value = quoted(&value)
        )
        .and(did_you_mean(&value, ["true", "false"]))
    })
}

pub fn file(flag: &Message, value: &OsStr) -> Result<PathBuf, Message> {
    if value.is_empty() || value == "-" {
        return Err(message!("{flag} needs the name of a file.", flag));
    }
    Ok(value.into())
}
