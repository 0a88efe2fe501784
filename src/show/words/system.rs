//! The words about a Raspberry Pi's own settings.

use super::language::{Message, text};

pub const CARD_PROBLEMS: Message = Message("card-problems");
pub const JOIN_HOTSPOT: Message = Message("join-hotspot");
pub const NO_WIFI: Message = Message("no-wifi");

pub fn network(name: &str) -> String {
    text!("hotspot-name", name = name)
}

pub fn password(password: &str) -> String {
    text!("hotspot-password", password = password)
}

pub fn not_joined(name: &str, file: &str) -> String {
    text!("wifi-not-joined", name = name, file = file)
}

pub fn no_hotspot(file: &str) -> String {
    text!("hotspot-not-started", file = file)
}
