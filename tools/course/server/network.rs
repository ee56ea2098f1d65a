//! Where the server listens, and where other computers find it.

use anyhow::{Context, Result};
use arcade::internal::message;
use std::net::{Ipv4Addr, TcpListener};
use std::process::Command;

pub fn bind(port: u16, is_on_network: bool) -> Result<TcpListener> {
    let interface = if is_on_network {
        Ipv4Addr::UNSPECIFIED
    } else {
        Ipv4Addr::LOCALHOST
    };
    TcpListener::bind((interface, port)).context(message!(
        "the server could not listen on port {port}. Choose another with --port.",
        port
    ))
}

pub fn address(host: Ipv4Addr, port: u16) -> String {
    format!("http://{host}:{port}/")
}

/// Where other computers find this one.
pub fn network_addresses(port: u16) -> Vec<String> {
    let mut addresses = Vec::new();
    for word in hostname("-I") {
        if let Ok(host) = word.parse() {
            addresses.push(address(host, port));
        }
    }
    addresses
}

/// The words that Linux's `hostname` prints with this flag.
pub fn hostname(flag: &str) -> Vec<String> {
    let Ok(output) = Command::new("hostname").arg(flag).output() else {
        return Vec::new();
    };
    let text = String::from_utf8_lossy(&output.stdout).to_lowercase();
    text.split_whitespace().map(str::to_owned).collect()
}
