//! The words of the doctor's test card.

use super::language::{Message, text};

pub const EDGES: [Message; 2] = [Message("card-edges"), Message("card-edges-hint")];
pub const COLOURS: [Message; 2] = [Message("card-colours"), Message("card-colours-hint")];
pub const TEXT: [Message; 2] = [Message("card-text"), Message("card-text-hint")];
pub const MOTION: [Message; 2] = [Message("card-motion"), Message("card-motion-hint")];
pub const SOUND: [Message; 2] = [Message("card-sound"), Message("card-sound-hint")];
pub const REMOTE: [Message; 2] = [Message("card-remote"), Message("card-remote-hint")];

pub const RED: Message = Message("card-red");
pub const GREEN: Message = Message("card-green");
pub const BLUE: Message = Message("card-blue");
pub const YELLOW: Message = Message("card-yellow");
pub const WHITE: Message = Message("white");
pub const NO: Message = Message("card-no");
pub const YES: Message = Message("card-yes");
pub const SAMPLE: Message = Message("card-sample");

pub fn progress(number: usize, count: usize, seconds: u64) -> String {
    text!("card-progress", number = number, count = count, seconds = seconds)
}

pub fn last_key(name: &str) -> String {
    text!("card-last-key", name = name)
}
