//! What the screen says of phones, and the words of their pages.

use std::collections::BTreeMap;

use super::format::{counted, number_of};
use super::language::{ENGLISH_FILE, Message, find, text};

pub const SCAN_TO_PLAY: Message = Message("scan-to-play");
pub const SCAN_TO_ANSWER: Message = Message("scan-to-answer");
pub const SCAN_TO_FIND: Message = Message("scan-to-find");
pub const NO_APP: Message = Message("no-app");
pub const GAMEPAD: Message = Message("gamepad");
pub const COMPUTER: Message = Message("the-computer");
pub const BEST_STREAKS: Message = Message("best-streaks");
pub const NEXT_UP: Message = Message("next-up");
pub const NOBODY_YET: Message = Message("nobody-yet");
pub const ABANDONED: Message = Message("abandoned");

/// The name of the evening's `number`th player, from 0.
pub fn player_name(number: usize) -> String {
    let animals = text!("animals");
    let animals: Vec<&str> = animals.split(',').map(str::trim).collect();
    match number / animals.len() {
        0 => animals[number].to_owned(),
        lap => format!("{} {}", animals[number % animals.len()], lap + 1),
    }
}

pub fn code(code: &str) -> String {
    text!("code-is", code = code)
}

pub fn versus(white: &str, black: &str) -> String {
    text!("versus", white = white, black = black)
}

pub fn wins(name: &str) -> String {
    text!("name-wins", name = name)
}

pub fn challenger(name: &str) -> String {
    text!("challenger", name = name)
}

/// `right` is None until the solution is out.
pub fn tally(answers: usize, right: Option<usize>) -> String {
    match right {
        Some(right) => text!("answers-right", number = number_of(right, answers)),
        None => counted("answers-in", answers),
    }
}

/// Every message that takes no arguments, by its id.
pub fn for_pages() -> BTreeMap<String, String> {
    let ids = ENGLISH_FILE.lines().filter_map(|line| line.split_once(" = ")).map(|(id, _)| id);
    ids.filter_map(|id| Some((id.to_owned(), find(id, None)?))).collect()
}
