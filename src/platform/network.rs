//! What kind of network an address of this machine is on.

use std::net::Ipv4Addr;

use if_addrs::Interface;

/// Whether the machine makes this network itself. NetworkManager and Windows each have their own address for that.
pub fn is_own_hotspot(address: Ipv4Addr) -> bool {
    if cfg!(windows) { address.octets() == [192, 168, 137, 1] } else { matches!(address.octets(), [10, 42, _, 1]) }
}

/// Whether it is a cable or a radio, as against a tunnel or a virtual machine's network.
#[cfg(target_os = "linux")]
pub fn is_network_card(interface: &Interface) -> bool {
    interface.name.starts_with(['e', 'w'])
}

/// Whether it is a cable or a radio that is connected, as against a tunnel or a virtual machine's network.
#[cfg(windows)]
pub fn is_network_card(interface: &Interface) -> bool {
    use windows_sys::Win32::NetworkManagement::IpHelper::{GetIfEntry2, MIB_IF_ROW2};

    const CONNECTOR_PRESENT: u8 = 1 << 2;
    let mut row = MIB_IF_ROW2 { InterfaceIndex: interface.index.unwrap_or(0), ..MIB_IF_ROW2::default() };
    // SAFETY: only the row is written.
    let is_known = unsafe { GetIfEntry2(&mut row) } == 0;
    is_known && interface.is_oper_up() && row.InterfaceAndOperStatusFlags._bitfield & CONNECTOR_PRESENT != 0
}
