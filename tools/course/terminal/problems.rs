//! Prints errors and warnings, each after its label. The labels are the same in every language.

use crate::base::messages::tell;
use anyhow::Error;
use arcade::internal::{Message, explain};

pub fn show_error(error: &Error) {
    tell!("error: {}", explain(error));
}

pub fn warn(warning: Message) {
    tell!("warning: {warning}");
}

/// For an error after which the command goes on.
pub fn warn_with_reason(warning: Message, reason: Error) {
    warn(Message::verbatim(explain(&reason.context(warning))));
}
