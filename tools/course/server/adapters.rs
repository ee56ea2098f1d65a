//! Finds this computer's addresses, and tells the class's network from a VPN or a virtual machine's.

use if_addrs::IfAddr;
use std::net::Ipv4Addr;

/// How the names of adapters start that lead only to containers and virtual machines. Programs give
/// these names, so they are the same in every language.
const INNER_NAMES: [&str; 13] = [
    "br-",
    "docker",
    "lo",
    "lxcbr",
    "lxdbr",
    "podman",
    "vboxnet",
    "veth",
    "vEthernet",
    "virbr",
    "VirtualBox",
    "vmnet",
    "VMware",
];
/// Windows may call this adapter of VirtualBox's just "Ethernet 2".
const VIRTUALBOX_HOST: Ipv4Addr = Ipv4Addr::new(192, 168, 56, 1);

/// An adapter that is connected, with one of its addresses.
struct Adapter {
    name: String,
    address: Ipv4Addr,
    /// It leads to one other computer, and not to a network. On Windows, not every VPN says so.
    is_tunnel: bool,
    /// That of its default route through a router, if it has one. The system prefers the lowest.
    metric: Option<u32>,
}

/// The likeliest to be the class's network comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    DefaultRoute {
        metric: u32,
    },
    /// Such as a hotspot, or a classroom's router that has no internet.
    LocalNetwork,
    /// 169.254.x.x, which a computer gives itself when no router answers.
    SelfAssigned,
    /// A VPN may have the default route, but the class is not at its other end.
    Tunnel,
}

impl Adapter {
    /// `None` if no other computer can reach it.
    fn kind(&self) -> Option<Kind> {
        let has_inner_name = INNER_NAMES.iter().any(|start| self.name.starts_with(start));
        let is_inner = has_inner_name || self.address == VIRTUALBOX_HOST;
        // Hyper-V can move the real network to an adapter of its own, and the route moves with it.
        if self.address.is_loopback() || (is_inner && self.metric.is_none()) {
            None
        } else if self.is_tunnel || self.name.contains("VPN") {
            Some(Kind::Tunnel)
        } else if self.address.is_link_local() {
            Some(Kind::SelfAssigned)
        } else if let Some(metric) = self.metric {
            Some(Kind::DefaultRoute { metric })
        } else {
            Some(Kind::LocalNetwork)
        }
    }
}

/// Those that other computers may reach at this moment. The likeliest comes first.
pub fn addresses() -> Vec<Ipv4Addr> {
    likeliest_first(&connected_adapters())
}

fn connected_adapters() -> Vec<Adapter> {
    let mut default_routes = netroute::list_routes().unwrap_or_default();
    default_routes.retain(|route| route.destination.prefix_len == 0);
    default_routes.retain(|route| route.gateway.is_some_and(|router| router.is_ipv4()));

    let mut adapters = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IfAddr::V4(address) = &interface.addr
            && interface.is_oper_up()
        {
            let own_routes = default_routes
                .iter()
                .filter(|route| route.ifindex == interface.index);
            adapters.push(Adapter {
                name: interface.name,
                address: address.ip,
                is_tunnel: address.broadcast.is_none() || address.prefixlen == 32,
                metric: own_routes.map(|route| route.metric.unwrap_or(0)).min(),
            });
        }
    }
    adapters
}

fn likeliest_first(adapters: &[Adapter]) -> Vec<Ipv4Addr> {
    let mut found = Vec::new();
    for adapter in adapters {
        if let Some(kind) = adapter.kind() {
            found.push((kind, adapter.address));
        }
    }
    // Equal ones stay in the system's own order.
    found.sort_by_key(|(kind, _)| *kind);
    if found.iter().any(|(kind, _)| *kind < Kind::SelfAssigned) {
        found.retain(|(kind, _)| *kind != Kind::SelfAssigned);
    }
    found.into_iter().map(|(_, address)| address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapter(name: &str, address: &str, metric: Option<u32>) -> Adapter {
        Adapter {
            name: name.to_owned(),
            address: address.parse().unwrap(),
            is_tunnel: false,
            metric,
        }
    }

    fn order(adapters: &[Adapter]) -> Vec<String> {
        let addresses = likeliest_first(adapters);
        addresses.iter().map(Ipv4Addr::to_string).collect()
    }

    #[test]
    fn a_windows_laptop_gives_its_wifi_first() {
        let adapters = [
            adapter("vEthernet (WSL)", "172.28.16.1", None),
            adapter("Ethernet 2", "192.168.56.1", None),
            adapter("VMware Network Adapter VMnet8", "192.168.80.1", None),
            adapter("Ethernet", "169.254.3.4", None),
            adapter("Local Area Connection* 10", "192.168.137.1", None),
            adapter("OpenVPN Wintun", "10.8.0.2", Some(0)),
            adapter("WLAN", "10.1.2.3", Some(0)),
            adapter("Loopback Pseudo-Interface 1", "127.0.0.1", None),
        ];
        assert_eq!(order(&adapters), ["10.1.2.3", "192.168.137.1", "10.8.0.2"]);
    }

    #[test]
    fn a_vpn_comes_last_though_it_has_the_best_route() {
        let vpn = Adapter {
            is_tunnel: true,
            ..adapter("utun4", "10.8.0.2", Some(50))
        };
        let wifi = adapter("en0", "192.168.1.7", Some(600));
        let cable = adapter("en5", "192.168.2.7", Some(100));
        let expected = ["192.168.2.7", "192.168.1.7", "10.8.0.2"];
        assert_eq!(order(&[vpn, wifi, cable]), expected);
    }

    #[test]
    fn a_virtual_adapter_counts_only_if_it_has_a_default_route() {
        let adapters = [
            adapter("docker0", "172.17.0.1", None),
            adapter("lo", "10.255.255.254", None),
            adapter("vEthernet (External)", "10.1.2.3", Some(0)),
        ];
        assert_eq!(order(&adapters), ["10.1.2.3"]);
    }
}
