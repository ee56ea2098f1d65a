//! The calls about pictures, sounds and text. Each costs the same fuel, whether or not its reply was
//! kept from before.

use crate::runtime::call::{Call, DONE, NONE, Returned};
use crate::runtime::decoder::{Facts, Question};
use crate::runtime::ending::{Interruption, senseless};
use crate::runtime::media::{self, FileNumber};

const FUEL_OF_A_QUESTION: usize = 100_000;
const FUEL_OF_A_PIXEL_OF_TEXT: usize = 50;
/// The library's own work on a large photo takes a moment at home, and must not look like an
/// endless loop here.
const EXTRA_FUEL_FOR_A_PIXEL: usize = 200;
/// Twice what the library gives in one piece: so many letters, times their size.
const LONGEST_TEXT: usize = 32_000;
const LARGEST_TEXT_SIZE: usize = 512;
const INSTALLED_FONTS: &str = "installed-fonts/";

pub fn decoding_error(call: &mut Call) -> Returned {
    call.answer_text(call.host.media.last_error.clone())
}

pub fn decode_picture(call: &mut Call) -> Returned {
    let file = add_file(call)?;
    call.host.clock.spend(FUEL_OF_A_QUESTION)?;
    let Some(reply) = call.host.media.ask(file, Question::Picture)? else {
        return NONE;
    };
    if let Facts::Picture {
        width,
        height,
        is_argb,
    } = reply.facts
    {
        call.write_numbers(1, &[width, height, is_argb.into()])?;
    }
    Ok(file as f64)
}

pub fn decoded_rows(call: &mut Call) -> Returned {
    let question = Question::Rows {
        top: call.number(1),
        count: call.number(2),
    };
    call.host.clock.spend(FUEL_OF_A_QUESTION)?;
    let Some(reply) = call.host.media.ask(call.number(0), question)? else {
        return NONE;
    };
    let pixels = reply.bytes.len() / 4;
    call.host.clock.give(pixels * EXTRA_FUEL_FOR_A_PIXEL);
    call.answer(reply.bytes.clone())
}

pub fn encode_png(call: &mut Call) -> Returned {
    let pixels = call.bytes(0)?;
    let width = call.number(1);
    call.host
        .clock
        .spend(FUEL_OF_A_QUESTION + 10 * pixels.len())?;
    match media::encode_png(&pixels, width)? {
        Some(png) => call.answer(png),
        None => NONE,
    }
}

pub fn decode_sound(call: &mut Call) -> Returned {
    let file = add_file(call)?;
    call.host.clock.spend(FUEL_OF_A_QUESTION)?;
    let reply = call.host.media.ask(file, Question::Sound)?;
    match reply.as_ref().map(|reply| &reply.facts) {
        Some(Facts::Sound { seconds }) => Ok(*seconds),
        _ => NONE,
    }
}

pub fn find_font(call: &mut Call) -> Returned {
    let file = add_file(call)?;
    open_font(call, file)
}

/// They have numbers in place of names, which would tell of the teacher's folders.
pub fn installed_fonts(call: &mut Call) -> Returned {
    call.host.clock.spend(FUEL_OF_A_QUESTION)?;
    let numbers = 0..media::count_installed_fonts()?;
    call.answer_list(numbers.map(|number| format!("{INSTALLED_FONTS}{number}")))
}

pub fn open_font_file(call: &mut Call) -> Returned {
    let path = call.text(0)?;
    let file = if let Some(number) = path.strip_prefix(INSTALLED_FONTS) {
        let number = number.parse().map_err(|_| senseless())?;
        call.host.media.add_installed_font(number)
    } else if let Some(bytes) = call.host.files.read(&path)? {
        call.host.clock.spend(bytes.len())?;
        call.host.media.add_file(&bytes)?
    } else {
        return NONE;
    };
    open_font(call, file)
}

pub fn font_lacks(call: &mut Call) -> Returned {
    let letter = char::from_u32(call.number(1) as u32).ok_or_else(senseless)?;
    call.host.clock.spend(FUEL_OF_A_QUESTION / 10)?;
    let reply = call
        .host
        .media
        .ask(call.number(0), Question::Letter(letter))?;
    let has_it = reply.is_some_and(|reply| reply.facts == Facts::Letter { exists: true });
    Ok(f64::from(!has_it))
}

pub fn measure_text(call: &mut Call) -> Returned {
    let size = call.number(1);
    let text = call.text(2)?;
    let letters = text.chars().count();
    if size > LARGEST_TEXT_SIZE || letters * size > LONGEST_TEXT {
        return Err(senseless());
    }
    let pixels = letters * size * size;
    call.host
        .clock
        .spend(FUEL_OF_A_QUESTION + pixels * FUEL_OF_A_PIXEL_OF_TEXT)?;
    let question = Question::Text {
        text,
        size: size as u16,
        right_to_left: call.number(3) != 0,
        script: call.text(4)?.chars().take(4).collect(),
    };
    let reply = call.host.media.ask(call.number(0), question)?;
    if let Some(Facts::Text { measures }) = reply.as_ref().map(|reply| &reply.facts) {
        call.write_numbers(5, measures)?;
    }
    call.host.media.measured_text = reply;
    DONE
}

/// The decoder has drawn it already, as large as the library asks for.
pub fn draw_text(call: &mut Call) -> Returned {
    match call.host.media.measured_text.take() {
        Some(reply) => call.answer(reply.bytes.clone()),
        None => NONE,
    }
}

/// The file is the call's first argument.
fn add_file(call: &mut Call) -> Result<FileNumber, Interruption> {
    let bytes = call.bytes(0)?;
    call.host.media.add_file(&bytes)
}

fn open_font(call: &mut Call, file: FileNumber) -> Returned {
    call.host.clock.spend(FUEL_OF_A_QUESTION)?;
    match call.host.media.ask(file, Question::Letter(' '))? {
        Some(_) => Ok(file as f64),
        None => NONE,
    }
}
