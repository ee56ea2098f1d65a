//! What the terminal says once the class is open.

use super::class::Class;
use super::network::{self, Network};
use crate::base::html;
use crate::base::messages::say;
use arcade::internal::{Message, label, message};
use std::io::{self, IsTerminal};

/// Prints how to reach the class, and opens the first page.
pub fn announce(class: &Class, network: &Network) {
    let roll = class.roll();
    let found = network.addresses(&roll.code);
    if let Some((first, others)) = found.addresses.split_first() {
        say_row(label!("Pupils open:"), &first.url);
        for other in others {
            say_row(label!("Or they open:"), &other.url);
        }
    }
    // A teacher may have chosen the key.
    let key: String = form_urlencoded::byte_serialize(roll.teacher_key.as_bytes()).collect();
    let board = format!("{}teacher#{key}", network.local_url());
    say_row(label!("Class code:"), &roll.code);
    say_row(label!("Teacher's board:"), &board);
    let advice = message!("Keep that link to yourself. Ctrl-C stops the class, and loses nothing.");
    say!("{advice}");
    if network.is_open_to_others
        && let Some(advice) = firewall_advice()
    {
        say!("{advice}");
    }
    if let Some(warning) = found.warning {
        say!("{warning}");
    }
    for notice in class.notices() {
        say!("{}", notice.words);
        for id in notice.pupils {
            say!("    {id}");
        }
    }

    if io::stdout().is_terminal() {
        let first_page = if network.is_open_to_others {
            board
        } else {
            network::link_to_join(&network.local_url(), &roll.code)
        };
        html::open_in_browser(first_page.as_ref());
    }
}

fn firewall_advice() -> Option<Message> {
    if cfg!(windows) {
        // Windows counts a new Wi-Fi as public.
        Some(message!(
            "If the firewall asks about course.exe, allow it on private and public networks."
        ))
    } else if cfg!(target_os = "macos") {
        Some(message!(
            "If your Mac asks whether course may accept incoming connections, choose Allow."
        ))
    } else {
        None
    }
}

fn say_row(heading: Message, value: &str) {
    say!("{heading:16} {value}");
}
