//! The calls about the run itself: how it was started, its input, its time and its end.

use crate::runtime::call::{Call, DONE, Returned};
use crate::runtime::ending::{Ending, Interruption};
use std::mem;
use std::time::Duration;
use unicode_normalization::UnicodeNormalization;

/// Every run begins on 1 January 2027, so that a game that is seeded by the date gets one mark.
const DATE_OF_START: Duration = Duration::from_secs(1_798_761_600);
const FUEL_TO_COMPOSE_A_BYTE: usize = 200;

pub fn take_answer(call: &mut Call) -> Returned {
    let answer = mem::take(&mut call.host.answer);
    let length = call.number(1).min(answer.len());
    call.part(call.number(0), length)?
        .copy_from_slice(&answer[..length]);
    DONE
}

pub fn words(call: &mut Call) -> Returned {
    call.answer_list(call.host.words.clone())
}

pub fn variable(call: &mut Call) -> Returned {
    let name = call.text(0)?;
    call.answer_text(call.host.variables.get(&name).cloned())
}

pub fn milliseconds(call: &mut Call) -> Returned {
    Ok(call.host.clock.now().as_secs_f64() * 1000.0)
}

pub fn milliseconds_since_1970(call: &mut Call) -> Returned {
    Ok((DATE_OF_START + call.host.clock.now()).as_secs_f64() * 1000.0)
}

pub fn sleep(call: &mut Call) -> Returned {
    let time = Duration::try_from_secs_f64(call.decimal(0) / 1000.0);
    call.host.clock.sleep(time.unwrap_or(Duration::MAX))?;
    DONE
}

pub fn composed(call: &mut Call) -> Returned {
    let text = call.text(0)?;
    call.host.clock.spend(text.len() * FUEL_TO_COMPOSE_A_BYTE)?;
    call.answer_text(Some(text.nfc().collect()))
}

pub fn read_line(call: &mut Call) -> Returned {
    let line = call.host.input.pop_front();
    call.answer_text(line)
}

pub fn panicked(call: &mut Call) -> Returned {
    let message = call.text(0)?;
    let place = call.text(1)?;
    call.host
        .panic
        .get_or_insert(Ending::Panicked { message, place });
    DONE
}

pub fn exit(call: &mut Call) -> Returned {
    let status = call.number(0) as i32;
    Err(Interruption::Ended(Ending::Exited { status }))
}
