//! Prints errors and warnings, each after its label.

use crate::base::messages::tell;
use anyhow::Error;
use arcade::internal::{Message, explain, label};

pub fn show_error(error: &Error) {
    tell!("{}", label!("error: {error}", error = explain(error)));
}

pub fn warn(warning: Message) {
    tell!("{}", label!("warning: {warning}", warning));
}

/// For an error after which the command goes on.
pub fn warn_with_reason(warning: Message, reason: Error) {
    warn(Message::verbatim(explain(&reason.context(warning))));
}
