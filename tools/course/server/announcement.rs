//! What the terminal says once the class is open.

use super::roll::Roll;
use crate::base::html;
use crate::base::messages::say;
use arcade::internal::{Message, label, message};
use std::io::{self, IsTerminal};

/// Prints how to reach the class, and opens the first page.
pub fn announce(roll: &Roll, local_address: &str, addresses: &[String], is_on_network: bool) {
    let board = format!("{local_address}teacher#{}", roll.teacher_key);
    say_row(label!("Pupils open:"), &addresses[0]);
    for other in &addresses[1..] {
        say_row(label!("Or they open:"), other);
    }
    say_row(label!("Class code:"), &roll.code);
    say_row(label!("Teacher's board:"), &board);
    let advice = message!("Keep that link to yourself. Ctrl-C stops the class, and loses nothing.");
    say!("{advice}");
    if !is_on_network {
        let advice = message!("Only this computer can open these. For a class, add --network.");
        say!("{advice}");
    }

    if io::stdout().is_terminal() {
        let first_page = if is_on_network {
            board
        } else {
            format!("{local_address}#{}", roll.code)
        };
        html::open_in_browser(first_page.as_ref());
    }
}

fn say_row(heading: Message, value: &str) {
    say!("{heading:16} {value}");
}
