//! The advice for each cause of a panic. `tests/suite/panics.rs` tries all of its Rust.

use super::cause::{Action, Cause, Operator, Size};
use crate::values::message::{Message, counted, message};

/// What a panic means, and the usual way round it in a game.
pub struct PanicTip {
    /// Whole sentences.
    pub words: Message,
    /// A line or two that show the way. It may be empty.
    pub rust: &'static str,
}

const FITTED_RANGE: &str = "let end = end.min(list.len());\n\
                            let part = &list[start.min(end)..end];";
const FIRST_LETTERS: &str = "let short: String = name.chars().take(3).collect();\n\
                             name.pop();";
const TOTAL_ORDER: &str = "speeds.sort_by(|a, b| a.total_cmp(b));";

fn tip(words: Message, rust: &'static str) -> PanicTip {
    PanicTip { words, rust }
}

pub fn tip_for(cause: Cause) -> PanicTip {
    match cause {
        Cause::NegativeIndex { shown, meant } => tip(
            message!(
                "The index was {meant}: `as usize` turns that into {shown}. Test the number before \
                 you use it.",
                meant,
                shown
            ),
            "if y >= 0 && (y as usize) < list.len() { list[y as usize] = 0; }",
        ),
        Cause::PastEnd { action, size } => past_end(action, size),
        Cause::RangePastEnd { length } => tip(
            message!(
                "The range goes past the end, since the length is only {length}. Make the range \
                 fit before you use it.",
                length
            ),
            FITTED_RANGE,
        ),
        Cause::BackwardRange { start, end } => tip(
            message!(
                "The range starts at {start}, which is after its end, {end}. Make the range fit \
                 before you use it.",
                start,
                end
            ),
            FITTED_RANGE,
        ),
        Cause::NegativeLength => tip(
            message!(
                "The new list or text is far too long. Was its length below 0? \
                 `as usize` makes such a number huge, so use `max(0)` first."
            ),
            "let hearts = \"♥\".repeat(lives.max(0) as usize);",
        ),
        Cause::MissingKey => tip(
            message!(
                "The map does not have that key. Use `get`. It gives `None` for a missing key."
            ),
            "if let Some(price) = prices.get(\"sword\") { total += price; }",
        ),
        Cause::InsideLetter(letter) => inside_letter(letter),
        Cause::PastEndOfText => tip(
            message!("That place is past the end of the text.").and(about_letters()),
            FIRST_LETTERS,
        ),
        Cause::OpenedNone => tip(
            message!(
                "The `Option` was `None`, so it had no value to give. Test it with `if let`, \
                 or give another value with `unwrap_or`."
            ),
            "if let Some(points) = best { total += points; }\n\
             let points = best.unwrap_or(0);",
        ),
        Cause::OpenedErr => tip(
            message!(
                "The `Result` was an `Err`, so it had no value to give. Test it with `if let`, \
                 or give another value with `unwrap_or`."
            ),
            "if let Ok(points) = result { total += points; }\n\
             let points = result.unwrap_or(0);",
        ),
        Cause::NotANumberText => tip(
            message!(
                "The text is not a number of that type. It may be empty, or have a letter or a \
                 space in it. Use `if let` to skip such a text."
            ),
            "if let Ok(number) = text.trim().parse::<i32>() { total = number; }",
        ),
        Cause::ComparedNan => tip(
            about_nan().and(message!(
                "`partial_cmp` cannot compare it, but `total_cmp` can."
            )),
            TOTAL_ORDER,
        ),
        Cause::NoOrder => tip(
            message!(
                "The sort got answers that do not agree with each other. Compare decimals with \
                 `total_cmp`, which also works for NaN. To mix a list, use `frame.shuffle`."
            ),
            TOTAL_ORDER,
        ),
        Cause::LengthBelowZero => tip(
            message!(
                "The length is 0, and a `usize` cannot go below 0, so `len() - 1` fails. Ask for \
                 the last item with `last`, or use `saturating_sub`, which stops at 0."
            ),
            "if let Some(item) = list.last() { total += item; }\n\
             for index in 0..list.len().saturating_sub(1) { list[index] = 0; }",
        ),
        Cause::Overflow {
            operator,
            after_cast,
        } => overflow(operator, after_cast),
        Cause::DivisionByZero => tip(
            message!("A whole number cannot be divided by 0. Test for 0 first."),
            "let average = if count == 0 { 0 } else { total / count };",
        ),
        Cause::RemainderByZero => tip(
            message!("`%` divides, and a whole number cannot be divided by 0. Test for 0 first."),
            "if count != 0 { total %= count; }",
        ),
        Cause::RemainderByLength => tip(
            message!("`%` cannot divide by 0, and an empty list has the length 0. Test it first."),
            "if !list.is_empty() { index = (index + 1) % list.len(); }",
        ),
        Cause::ClampBackward(ends) => clamp_backward(ends),
        Cause::ClampNan => tip(
            about_nan().and(message!(
                "`clamp` cannot use it as a limit. Test for 0.0 before you divide."
            )),
            "if time != 0.0 { x = x.clamp(0.0, distance / time); }",
        ),
        Cause::StepOfZero => tip(
            message!("With a step of 0, a loop would never move on. Keep the step at 1 or more."),
            "for x in (0..800).step_by(gap.max(1)) { total += x; }",
        ),
        Cause::NotWritten => tip(
            message!(
                "The game has reached a mark, such as `todo!()`, for code that is not written \
                 yet. Write the code in its place."
            ),
            "",
        ),
    }
}

fn past_end(action: Action, size: Option<Size>) -> PanicTip {
    let facts = about_size(size);
    let is_empty = size.is_some_and(|size| size.length == 0);
    let about_loops = message!("To take items out in a loop, use `retain` instead.");
    match action {
        Action::Index if is_empty => tip(
            facts.and(message!("Use `get`. It gives `None` for a missing item.")),
            "if let Some(item) = list.get(index) { total += item; }",
        ),
        Action::Index => tip(
            facts
                .and(message!("Use `get`. It gives `None` for a missing item."))
                .and(about_loops),
            "if let Some(item) = list.get(index) { total += item; }\n\
             list.retain(|item| *item > 0);",
        ),
        Action::Remove | Action::SwapRemove => tip(
            facts
                .and(message!("Test the index first."))
                .and(about_loops),
            "if index < list.len() { list.remove(index); }\n\
             list.retain(|item| *item > 0);",
        ),
        Action::Insert => tip(
            facts.and(message!(
                "A new item can go at the end, but not after it. Limit the index with `min`."
            )),
            "list.insert(index.min(list.len()), item);",
        ),
        Action::Swap => tip(
            facts.and(message!("Test both indexes first.")),
            "if a < list.len() && b < list.len() { list.swap(a, b); }",
        ),
    }
}

fn about_size(size: Option<Size>) -> Message {
    let Some(Size { index, length }) = size else {
        return message!("The list has no item at that index. It may be empty.");
    };
    match length {
        0 => message!("The list is empty, so it has no index {index}.", index),
        1 => message!(
            "The list has only one item, at index 0. It has no index {index}.",
            index
        ),
        _ => counted!(
            "The list has {count} item, with the indexes 0 to {last}. It has no index {index}.",
            "The list has {count} items, with the indexes 0 to {last}. It has no index {index}.",
            count = length,
            last = length - 1,
            index
        ),
    }
}

fn inside_letter(letter: Option<char>) -> PanicTip {
    let facts = match letter {
        Some(letter) => message!(
            "A place in a text counts bytes, and the letter {letter} takes {count} of them. You \
             cannot cut inside it.",
            letter,
            count = letter.len_utf8()
        ),
        None => message!(
            "A place in a text counts bytes, and many letters take more than one. This place is \
             inside a letter, or past the end."
        ),
    };
    tip(facts.and(about_letters()), FIRST_LETTERS)
}

fn about_letters() -> Message {
    message!(
        "`chars` counts whole letters, and `pop` takes off the last one. Both work on any text."
    )
}

fn about_nan() -> Message {
    message!("A number is NaN, which means \"not a number\". For example, 0.0 / 0.0 gives that.")
}

fn overflow(operator: Operator, after_cast: bool) -> PanicTip {
    let too_big = message!(
        "The result does not fit its type. A `u8` ends at 255, and an `i32` at about 2 billion. \
         Use a bigger type, such as `i64`. Or use this call, which stops at the limit."
    );
    let lowest = message!(
        "The number is the lowest of its type, such as `i32::MIN`. Without its minus sign it would \
         be too big. Use a bigger type, such as `i64`. Or use this call, which stops at the limit."
    );
    match operator {
        Operator::Add | Operator::Multiply if after_cast => tip(
            message!(
                "The result does not fit its type. Was a number below 0? `as usize` makes such a \
                 number huge, so test it first."
            ),
            "if x >= 0 && y >= 0 { index = y as usize * WIDTH + x as usize; }",
        ),
        Operator::Add => tip(too_big, "score = score.saturating_add(points);"),
        Operator::Multiply => tip(too_big, "score = score.saturating_mul(2);"),
        Operator::Subtract => tip(
            message!(
                "The result does not fit its type. A `usize`, a `u32` or a `u8` cannot go below 0. \
                 Use `saturating_sub`, which stops at 0 for them, or use an `i32`."
            ),
            "lives = lives.saturating_sub(1);",
        ),
        Operator::Negate => tip(lowest, "score = score.saturating_neg();"),
        Operator::Divide => tip(lowest, "score = score.saturating_div(count);"),
        Operator::Remainder => tip(
            message!("`%` cannot divide the lowest number of a type, such as `i32::MIN`, by -1."),
            "score = score.checked_rem(count).unwrap_or(0);",
        ),
        Operator::Shift => tip(
            message!(
                "`<<` or `>>` got a number that is too big, or below 0. For an `i32`, it must be \
                 from 0 to 31."
            ),
            "score = 1 << level.clamp(0, 30);",
        ),
    }
}

fn clamp_backward(ends: Option<(f64, f64)>) -> PanicTip {
    let facts = match ends {
        Some((low, high)) => message!(
            "`clamp` needs its low end first, but it got {low} and then {high}.",
            low,
            high
        ),
        None => message!("`clamp` needs its low end first, but the second end was lower."),
    };
    let advice = message!(
        "If you wrote them the wrong way round, swap them. If the second number can get too \
         small, use `max`."
    );
    tip(facts.and(advice), "x = x.clamp(low, high.max(low));")
}
