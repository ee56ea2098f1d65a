//! Reads the words of Rust's own panics, since nothing else holds these facts. It knows the
//! wordings of Rust 1.89 and later. One that it does not know has no cause, and so gets no tip.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    NegativeIndex {
        shown: u64,
        meant: i64,
    },
    /// `size` is `None` for a `VecDeque`, which does not tell.
    PastEnd {
        action: Action,
        size: Option<Size>,
    },
    RangePastEnd {
        length: u64,
    },
    BackwardRange {
        start: u64,
        end: u64,
    },
    NegativeLength,
    MissingKey,
    InsideLetter(Option<char>),
    PastEndOfText,
    OpenedNone,
    OpenedErr,
    NotANumberText,
    ComparedNan,
    NoOrder,
    LengthBelowZero,
    /// It is `after_cast` if the line adds or multiplies something `as usize`.
    Overflow {
        operator: Operator,
        after_cast: bool,
    },
    DivisionByZero,
    RemainderByZero,
    RemainderByLength,
    ClampBackward(Option<(f64, f64)>),
    ClampNan,
    StepOfZero,
    NotWritten,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Index,
    Remove,
    SwapRemove,
    Insert,
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub index: u64,
    pub length: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Negate,
    Shift,
}

impl Cause {
    /// `code` is the line that panicked. If it is empty, the cause may be less exact.
    pub fn of(message: &str, code: &str) -> Option<Cause> {
        let code = without_spaces(code);
        if let Some(cause) = from_expect(message, &code) {
            return Some(cause);
        }
        if is_learners_own(message, &code) {
            return None;
        }
        from_numbers(message, &code)
            .or_else(|| from_text_index(message))
            .or_else(|| from_clamp(message))
            .or_else(|| from_arithmetic(message, &code))
            .or_else(|| from_fixed_words(message, &code))
    }

    /// The only one of Rust's functions that panics so.
    pub fn function(self) -> Option<&'static str> {
        match self {
            Cause::ClampBackward(_) | Cause::ClampNan => Some("clamp"),
            Cause::StepOfZero => Some("step_by"),
            Cause::PastEnd { action, .. } => match action {
                Action::SwapRemove => Some("swap_remove"),
                Action::Insert => Some("insert"),
                Action::Swap => Some("swap"),
                Action::Index | Action::Remove => None,
            },
            _ => None,
        }
    }
}

fn without_spaces(text: &str) -> String {
    text.replace(char::is_whitespace, "")
}

/// `expect` panics with the learner's own words, so only its line tells it from `panic!`.
fn from_expect(message: &str, code: &str) -> Option<Cause> {
    let message = without_spaces(message);
    for rest in code.split(".expect(\"").skip(1) {
        let (words, _) = rest.split_once("\")")?;
        if message == words {
            return Some(of_none(code));
        }
        if let Some(error) = message.strip_prefix(&format!("{words}:")) {
            return Some(of_err(error));
        }
    }
    None
}

/// A learner's `panic!` or `assert!` may happen to use Rust's words.
fn is_learners_own(message: &str, code: &str) -> bool {
    let first_letters: String = without_spaces(message).chars().take(8).collect();
    code.contains("panic!")
        || code.contains(&format!("\"{first_letters}"))
        || (code.contains("assert!") && message.starts_with("assertion"))
}

fn of_none(code: &str) -> Cause {
    if code.contains(".partial_cmp(") {
        Cause::ComparedNan
    } else {
        Cause::OpenedNone
    }
}

fn of_err(error: &str) -> Cause {
    if error.starts_with("ParseIntError") || error.starts_with("ParseFloatError") {
        Cause::NotANumberText
    } else {
        Cause::OpenedErr
    }
}

/// The numbers that stand in the message where the pattern has its two `#`.
fn two_numbers(message: &str, pattern: &str) -> Option<(u64, u64)> {
    let (start, rest) = pattern.split_once('#')?;
    let (middle, end) = rest.split_once('#')?;
    let inside = message.strip_prefix(start)?.strip_suffix(end)?;
    let (first, second) = inside.split_once(middle)?;
    Some((first.parse().ok()?, second.parse().ok()?))
}

/// `as usize` counts a negative number back from 2⁶⁴, or from 2³² in WebAssembly.
fn negative(shown: u64) -> Option<Cause> {
    const LOWEST: i64 = -100_000_000;
    let meant = match u32::try_from(shown) {
        Ok(short) => i64::from(short.cast_signed()),
        Err(_) => shown.cast_signed(),
    };
    let is_negative = (LOWEST..0).contains(&meant);
    is_negative.then_some(Cause::NegativeIndex { shown, meant })
}

fn from_numbers(message: &str, code: &str) -> Option<Cause> {
    let past_end = |action, index, length| {
        let size = Some(Size { index, length });
        negative(index).or(Some(Cause::PastEnd { action, size }))
    };
    let pattern = "index out of bounds: the len is # but the index is #";
    if let Some((length, index)) = two_numbers(message, pattern) {
        let is_swap = code.contains(".swap(") && !code.contains('[');
        let action = if is_swap { Action::Swap } else { Action::Index };
        return past_end(action, index, length);
    }
    for (action, pattern) in [
        (
            Action::Remove,
            "removal index (is #) should be < len (is #)",
        ),
        (
            Action::SwapRemove,
            "swap_remove index (is #) should be < len (is #)",
        ),
        (
            Action::Insert,
            "insertion index (is #) should be <= len (is #)",
        ),
    ] {
        if let Some((index, length)) = two_numbers(message, pattern) {
            return past_end(action, index, length);
        }
    }
    for pattern in [
        "range start index # out of range for slice of length #",
        "range end index # out of range for slice of length #",
        "`at` split index (is #) should be <= len (is #)",
    ] {
        if let Some((index, length)) = two_numbers(message, pattern) {
            return negative(index).or(Some(Cause::RangePastEnd { length }));
        }
    }
    let (start, end) = two_numbers(message, "slice index starts at # but ends at #")?;
    negative(start).or(Some(Cause::BackwardRange { start, end }))
}

fn from_text_index(message: &str) -> Option<Cause> {
    if message.starts_with("assertion failed: self.is_char_boundary(")
        || message.ends_with(" of range should be a character boundary")
    {
        return Some(Cause::InsideLetter(None));
    }
    let (which_end, rest) = message.split_once("byte index ")?;
    if !["", "start ", "end "].contains(&which_end) {
        return None;
    }
    let (index, problem) = rest.split_once(' ')?;
    if problem.starts_with("is out of bounds") {
        return negative(index.parse().ok()?).or(Some(Cause::PastEndOfText));
    }
    let quoted = problem.strip_prefix("is not a char boundary; it is inside '")?;
    // A letter that cannot stand alone, such as an accent, comes as an escape.
    let letter = quoted
        .chars()
        .next()
        .filter(|letter| letter.is_alphabetic());
    Some(Cause::InsideLetter(letter))
}

fn from_clamp(message: &str) -> Option<Cause> {
    if message == "assertion failed: min <= max" {
        return Some(Cause::ClampBackward(None));
    }
    let (_, ends) = message.strip_prefix("min > max")?.split_once(". min = ")?;
    let (low, high) = ends.split_once(", max = ")?;
    match (low.parse::<f64>(), high.parse::<f64>()) {
        (Ok(low), Ok(high)) if low.is_nan() || high.is_nan() => Some(Cause::ClampNan),
        (Ok(low), Ok(high)) => Some(Cause::ClampBackward(Some((low, high)))),
        _ => Some(Cause::ClampBackward(None)),
    }
}

fn from_arithmetic(message: &str, code: &str) -> Option<Cause> {
    let operator = match message.strip_prefix("attempt to ")? {
        "divide by zero" => return Some(Cause::DivisionByZero),
        "calculate the remainder with a divisor of zero" => {
            let (_, divisor) = code.split_once('%').unwrap_or_default();
            if divisor.contains(".len()") {
                return Some(Cause::RemainderByLength);
            }
            return Some(Cause::RemainderByZero);
        }
        "subtract with overflow" if has_only_length_minus_one(code) => {
            return Some(Cause::LengthBelowZero);
        }
        "subtract with overflow" => Operator::Subtract,
        "add with overflow" => Operator::Add,
        "multiply with overflow" => Operator::Multiply,
        "divide with overflow" => Operator::Divide,
        "calculate the remainder with overflow" => Operator::Remainder,
        "negate with overflow" => Operator::Negate,
        "shift left with overflow" | "shift right with overflow" => Operator::Shift,
        _ => return None,
    };
    let after_cast = computes_with_cast(code);
    Some(Cause::Overflow {
        operator,
        after_cast,
    })
}

fn computes_with_cast(code: &str) -> bool {
    let is_in_value = |letter: char| letter.is_alphanumeric() || "_.()".contains(letter);
    code.match_indices("asusize").any(|(start, cast)| {
        let before = code[..start].trim_end_matches(is_in_value);
        let after = code[start + cast.len()..].trim_start_matches(')');
        before.ends_with(['+', '*']) || after.starts_with(['+', '*'])
    })
}

/// Is `len() - 1` the line's only subtraction?
fn has_only_length_minus_one(code: &str) -> bool {
    let Some((before, after)) = code.split_once(".len()-1") else {
        return false;
    };
    !before.contains('-') && !after.contains('-') && !after.starts_with(char::is_numeric)
}

fn from_fixed_words(message: &str, code: &str) -> Option<Cause> {
    if let Some(error) = message.strip_prefix("called `Result::unwrap()` on an `Err` value") {
        return Some(of_err(error.trim_start_matches([':', ' '])));
    }
    // `todo!("…")` adds its own words.
    if message.starts_with("not yet implemented") {
        return Some(Cause::NotWritten);
    }
    let past_end = |action| Cause::PastEnd { action, size: None };
    Some(match message {
        "called `Option::unwrap()` on a `None` value" => of_none(code),
        "Out of bounds access" => past_end(Action::Index),
        "index out of bounds" => past_end(Action::Insert),
        "assertion failed: i < self.len()" | "assertion failed: j < self.len()" => {
            past_end(Action::Swap)
        }
        "no entry found for key" => Cause::MissingKey,
        "capacity overflow" => Cause::NegativeLength,
        "cannot remove a char from the end of a string" => Cause::PastEndOfText,
        "assertion failed: step != 0" => Cause::StepOfZero,
        "user-provided comparison function does not correctly implement a total order" => {
            Cause::NoOrder
        }
        "not implemented" => Cause::NotWritten,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `tests/suite/panics.rs` has those of the Rust at hand.
    #[test]
    fn the_wordings_of_other_targets_and_versions_are_read() {
        let minus_two = Cause::NegativeIndex {
            shown: 4_294_967_294,
            meant: -2,
        };
        for (message, cause) in [
            (
                "index out of bounds: the len is 3 but the index is 4294967294",
                minus_two,
            ),
            ("slice index starts at 4294967294 but ends at 2", minus_two),
            (
                "byte index 3 is not a char boundary; it is inside 'ú' (bytes 2..4) of `Thúy`",
                Cause::InsideLetter(Some('ú')),
            ),
            (
                "end byte index 9 is out of bounds for string of length 5",
                Cause::PastEndOfText,
            ),
            ("assertion failed: min <= max", Cause::ClampBackward(None)),
        ] {
            assert_eq!(Cause::of(message, ""), Some(cause), "{message}");
        }
    }
}
