//! One call from a program: its arguments, its memory, and the ways to answer it. No number in it
//! can be trusted.

use super::ending::{Interruption, senseless};
use super::host::Host;
use super::limits::TEXT_BYTES;
use std::borrow::Cow;
use wasmi::Val;

/// Every call gives one number, or none. An `f64` holds any of them.
pub type Returned = Result<f64, Interruption>;

/// For a call that gives nothing.
pub const DONE: Returned = Ok(0.0);
/// An `Answer` that has no bytes, and the number of no file.
pub const NONE: Returned = Ok(-1.0);

pub struct Call<'a> {
    pub host: &'a mut Host,
    pub memory: &'a mut [u8],
    pub arguments: &'a [Val],
}

impl Call<'_> {
    /// An argument that is a whole number, an address or a `bool`.
    pub fn number(&self, index: usize) -> usize {
        let number = self.arguments.get(index).and_then(Val::i32);
        number.unwrap_or(0).cast_unsigned() as usize
    }

    pub fn decimal(&self, index: usize) -> f64 {
        let number = self.arguments.get(index).and_then(Val::f64);
        number.map_or(0.0, f64::from)
    }

    /// A copy of an argument that is a `Borrowed`.
    pub fn bytes(&mut self, index: usize) -> Result<Vec<u8>, Interruption> {
        let (start, length) = self.borrowed(index)?;
        self.host.clock.spend(length)?;
        Ok(self.part(start, length)?.to_vec())
    }

    /// The same as text, cut short if it is very long.
    pub fn text(&mut self, index: usize) -> Result<String, Interruption> {
        let (start, length) = self.borrowed(index)?;
        let length = length.min(TEXT_BYTES);
        self.host.clock.spend(length)?;
        Ok(String::from_utf8_lossy(self.part(start, length)?).into_owned())
    }

    /// Fills in an argument that points to some numbers in a row.
    pub fn write_numbers(&mut self, index: usize, numbers: &[i32]) -> Result<(), Interruption> {
        let mut address = self.number(index);
        for number in numbers {
            self.part(address, 4)?
                .copy_from_slice(&number.to_le_bytes());
            address += 4;
        }
        Ok(())
    }

    /// Keeps the bytes for `take_answer`, and gives their length.
    pub fn answer(&mut self, bytes: impl Into<Cow<'static, [u8]>>) -> Returned {
        self.host.answer = bytes.into();
        self.host.clock.spend(self.host.answer.len())?;
        Ok(self.host.answer.len() as f64)
    }

    pub fn answer_text(&mut self, text: Option<String>) -> Returned {
        match text {
            Some(text) => self.answer(text.into_bytes()),
            None => NONE,
        }
    }

    /// Each text ends in a NUL.
    pub fn answer_list(&mut self, texts: impl IntoIterator<Item = String>) -> Returned {
        let mut all = String::new();
        for text in texts {
            all += &text;
            all.push('\0');
        }
        self.answer(all.into_bytes())
    }

    /// Some of the program's memory.
    pub fn part(&mut self, start: usize, length: usize) -> Result<&mut [u8], Interruption> {
        let rest = self.memory.get_mut(start..).ok_or_else(senseless)?;
        rest.get_mut(..length).ok_or_else(senseless)
    }

    /// The start and the length that a `Borrowed` holds.
    fn borrowed(&mut self, index: usize) -> Result<(usize, usize), Interruption> {
        let address = self.number(index);
        Ok((self.number_at(address)?, self.number_at(address + 4)?))
    }

    fn number_at(&mut self, address: usize) -> Result<usize, Interruption> {
        let mut bytes = [0; 4];
        bytes.copy_from_slice(self.part(address, 4)?);
        Ok(u32::from_le_bytes(bytes) as usize)
    }
}
