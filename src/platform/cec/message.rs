//! The messages on the wire, with the numbers of `linux/cec.h`.

use crate::show::control::RemoteKey;

/// These are logical addresses. The last means everyone as a destination, and a device without an address as a sender.
pub const TV: u8 = 0;
pub const UNREGISTERED: u8 = 15;
pub const EVERYONE: u8 = 15;

pub const FEATURE_ABORT: u8 = 0x00;
pub const IMAGE_VIEW_ON: u8 = 0x04;
pub const STANDBY: u8 = 0x36;
const PLAY: u8 = 0x41;
const DECK_CONTROL: u8 = 0x42;
pub const KEY_PRESSED: u8 = 0x44;
pub const KEY_RELEASED: u8 = 0x45;
pub const ROUTING_CHANGE: u8 = 0x80;
pub const ROUTING_INFORMATION: u8 = 0x81;
pub const ACTIVE_SOURCE: u8 = 0x82;
pub const REQUEST_ACTIVE_SOURCE: u8 = 0x85;
pub const SET_STREAM_PATH: u8 = 0x86;
pub const MENU_REQUEST: u8 = 0x8d;
pub const MENU_STATUS: u8 = 0x8e;
pub const GIVE_POWER_STATUS: u8 = 0x8f;
pub const REPORT_POWER_STATUS: u8 = 0x90;

pub const POWER_ON: u8 = 0;
pub const POWER_STANDBY: u8 = 1;
pub const POWER_GOING_TO_STANDBY: u8 = 3;
pub const MENU_ACTIVATED: u8 = 0;
pub const UNRECOGNIZED_OPCODE: u8 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub from: u8,
    pub to: u8,
    /// The opcode and its operands.
    pub body: Vec<u8>,
}

/// Where we are on the bus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub logical: u8,
    /// The way from the TV, one hex digit for each socket: `[0x20, 0]` is its second input.
    pub physical: [u8; 2],
}

/// Finds the key in a message. Power, volume and input keys are the TV's own business, and are left out.
pub fn key_in(body: &[u8]) -> Option<RemoteKey> {
    Some(match *body {
        [KEY_PRESSED, code, ..] => match code {
            0x00 | 0x2b => RemoteKey::Ok,
            0x01 => RemoteKey::Up,
            0x02 => RemoteKey::Down,
            0x03 => RemoteKey::Left,
            0x04 => RemoteKey::Right,
            0x09..=0x0c | 0x10 | 0x11 => RemoteKey::Menu,
            0x0d | 0x2c => RemoteKey::Back,
            0x20..=0x29 => RemoteKey::Digit(code - 0x20),
            0x30 | 0x37 => RemoteKey::ChannelUp,
            0x31 | 0x38 => RemoteKey::ChannelDown,
            0x35 | 0x36 => RemoteKey::Info,
            0x44 | 0x60 => RemoteKey::Play,
            0x45 | 0x64 => RemoteKey::Stop,
            0x46 | 0x61 => RemoteKey::Pause,
            0x48 => RemoteKey::Rewind,
            0x49 => RemoteKey::FastForward,
            0x4b => RemoteKey::Next,
            0x4c => RemoteKey::Previous,
            0x71 => RemoteKey::Blue,
            0x72 => RemoteKey::Red,
            0x73 => RemoteKey::Green,
            0x74 => RemoteKey::Yellow,
            _ => return None,
        },
        // A TV may send its transport keys as orders to a disc player.
        [PLAY, 0x24, ..] => RemoteKey::Play,
        [PLAY, 0x25, ..] => RemoteKey::Pause,
        [PLAY, 0x05..=0x07, ..] => RemoteKey::FastForward,
        [PLAY, 0x09..=0x0b, ..] => RemoteKey::Rewind,
        [DECK_CONTROL, 1, ..] => RemoteKey::Next,
        [DECK_CONTROL, 2, ..] => RemoteKey::Previous,
        [DECK_CONTROL, 3, ..] => RemoteKey::Stop,
        _ => return None,
    })
}
