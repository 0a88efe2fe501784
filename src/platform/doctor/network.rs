//! What the doctor's report says of the network, from the kernel's own tables. It sends nothing, and names no address.

use std::fs;
use std::path::Path;

use super::machine::read;

/// This is `ARPHRD_LOOPBACK` of `linux/if_arp.h`.
const LOOPBACK_TYPE: &str = "772";

pub fn survey_network() -> Vec<String> {
    let lines = if cfg!(target_os = "linux") {
        network_under(Path::new("/"))
    } else {
        vec!["it is looked at only on Linux".to_owned()]
    };
    lines.iter().map(|line| format!("network: {line}")).collect()
}

struct NetworkRoute {
    interface: String,
    is_default: bool,
}

fn routes_under(root: &Path) -> Vec<NetworkRoute> {
    let mut routes = Vec::new();
    for line in read(root, "proc/net/route").unwrap_or_default().lines().skip(1) {
        if let [interface, _, _, _, _, _, _, mask, ..] = line.split_whitespace().collect::<Vec<_>>()[..] {
            routes.push(NetworkRoute { interface: interface.to_owned(), is_default: mask == "00000000" });
        }
    }
    // Every interface has routes of IPv6 for its own link, so only a default one says anything.
    for line in read(root, "proc/net/ipv6_route").unwrap_or_default().lines() {
        if let [_, "00", .., interface] = line.split_whitespace().collect::<Vec<_>>()[..] {
            routes.push(NetworkRoute { interface: interface.to_owned(), is_default: true });
        }
    }
    routes
}

fn network_under(root: &Path) -> Vec<String> {
    let routes = routes_under(root);
    let mut lines = Vec::new();
    for interface in fs::read_dir(root.join("sys/class/net")).into_iter().flatten().flatten() {
        let folder = interface.path();
        if read(&folder, "type").is_none_or(|kind| kind == LOOPBACK_TYPE) {
            continue;
        }
        let name = interface.file_name().to_string_lossy().into_owned();
        let own: Vec<&NetworkRoute> = routes.iter().filter(|route| route.interface == name).collect();
        let state = if read(&folder, "carrier").as_deref() != Some("1") {
            "not connected"
        } else if own.iter().any(|route| route.is_default) {
            "connected, with a route to other networks"
        } else if own.is_empty() {
            "connected, but with no address"
        } else {
            "connected to its own network only: enough for phones, but not for the time or a round on the web"
        };
        let kind = if folder.join("phy80211").exists() { " (Wi-Fi)" } else { "" };
        lines.push(format!("{}{kind}: {state}", without_hardware_address(&name)));
    }
    lines.sort();
    if lines.is_empty() { vec!["this computer has no network interface".to_owned()] } else { lines }
}

/// udev names a USB adapter after its hardware address.
fn without_hardware_address(name: &str) -> &str {
    ["enx", "wlx", "wwx"].into_iter().find(|prefix| name.starts_with(prefix)).unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::folder_with;

    #[test]
    fn each_interface_is_judged_by_its_link_and_routes() {
        let routes = "Iface\tDestination\tGateway\tFlags\tRefCnt\tUse\tMetric\tMask\tMTU\tWindow\tIRTT\n\
            eth0\t00000000\t0101A8C0\t0003\t0\t0\t100\t00000000\t0\t0\t0\n\
            wlan0\t00002A0A\t00000000\t0001\t0\t0\t600\t00FFFFFF\t0\t0\t0\n";
        let root = folder_with(&[
            ("proc/net/route", routes),
            ("proc/net/ipv6_route", "fe80 40 0 00 0 100 1 0 1 eth1\n0 00 0 00 0 ffffffff 1 0 200200 lo\n"),
            ("sys/class/net/lo/type", "772\n"),
            ("sys/class/net/eth0/type", "1\n"),
            ("sys/class/net/eth0/carrier", "1\n"),
            ("sys/class/net/eth1/type", "1\n"),
            ("sys/class/net/eth1/carrier", "1\n"),
            ("sys/class/net/enxb827eb000001/type", "1\n"),
            ("sys/class/net/wlan0/type", "1\n"),
            ("sys/class/net/wlan0/carrier", "1\n"),
            ("sys/class/net/wlan0/phy80211/name", "phy0\n"),
        ]);
        let lines = network_under(root.path());
        let starts: Vec<&str> = lines.iter().filter_map(|line| line.split(": enough").next()).collect();
        assert_eq!(
            starts,
            [
                "enx: not connected",
                "eth0: connected, with a route to other networks",
                "eth1: connected, but with no address",
                "wlan0 (Wi-Fi): connected to its own network only",
            ]
        );
        assert_eq!(network_under(folder_with(&[]).path()), ["this computer has no network interface"]);
    }
}
