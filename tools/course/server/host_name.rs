//! Which names in a request's `Host` stand for this computer.

use std::net::Ipv4Addr;

/// `host` is in small letters, and may end with a port.
pub fn is_this_computer(host: &str, is_open_to_others: bool) -> bool {
    let name = host.split(':').next().unwrap_or_default();
    if name == "localhost" || name.parse::<Ipv4Addr>().is_ok() {
        return true;
    }
    // No site on the internet has a name in `.local`. A Mac's name there may not be its host name.
    is_open_to_others && (name.ends_with(".local") || is_own_name(name))
}

/// It asks each time, since a Mac may take a new name from each network that it joins.
fn is_own_name(name: &str) -> bool {
    let Ok(own_name) = whoami::fallible::hostname() else {
        return false;
    };
    let own_name = own_name.to_lowercase();
    name == own_name || own_name.split('.').next() == Some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_computers_own_name_counts_but_not_as_the_start_of_another() {
        let own_name = whoami::fallible::hostname().unwrap().to_lowercase();
        assert!(is_this_computer(&format!("{own_name}:8642"), true));
        assert!(is_this_computer("room-9.local:8642", true));
        assert!(!is_this_computer(&format!("{own_name}.example"), true));
        assert!(!is_this_computer("room-9.local.example", true));
        assert!(!is_this_computer("room-9.local:8642", false));
    }
}
