//! What the screen says of phones, and the words of their pages.

use std::collections::BTreeMap;

use super::format::{counted, number_of};
use super::language::{ENGLISH_FILE, Message, find, text};
use crate::show::content::tournament::Seat;

pub const SCAN_TO_PLAY: Message = Message("scan-to-play");
pub const SCAN_TO_JOIN: Message = Message("scan-to-join");
pub const SCAN_TO_ANSWER: Message = Message("scan-to-answer");
pub const SCAN_TO_FIND: Message = Message("scan-to-find");
pub const NO_APP: Message = Message("no-app");
pub const BEST_STREAKS: Message = Message("best-streaks");
pub const NEXT_UP: Message = Message("next-up");
pub const NOBODY_YET: Message = Message("nobody-yet");
pub const WON: Message = Message("web-won");
pub const KING_LOST: Message = Message("web-lost");
pub const LOST: Message = Message("you-lose");
pub const OUT_OF_GAME: Message = Message("out-of-game");
pub const MADE_WAY: Message = Message("made-way");
pub const NOT_IN_QUEUE: Message = Message("not-in-queue");
pub const QUEUE_FULL: Message = Message("web-queue-full");
pub const AWAY_TOO_LONG: Message = Message("away-too-long");
pub const NOBODY_CAME: Message = Message("nobody-came");
pub const FORBIDDEN: Message = Message("web-closed");
pub const ASLEEP: Message = Message("closed-asleep");
pub const ROUND_IS_LIVE: Message = Message("closed-live");
pub const ROUND_IS_SEATED: Message = Message("closed-seating");
pub const WAITING_FOR_OPPONENT: Message = Message("web-waiting-opponent");
pub const HOW_TO_FIND_OPPONENT: Message = Message("find-opponent");
pub const YOU_PLAY_WINNER: Message = Message("you-play-winner");
pub const SCREEN_IN_USE: Message = Message("screen-in-use");
pub const NEXT: Message = Message("you-are-next");

pub fn code(code: &str) -> String {
    text!("code-is", code = code)
}

pub fn challenger(name: &str) -> String {
    text!("challenger", name = name)
}

pub fn you_play(name: &str) -> String {
    text!("you-play", name = name)
}

pub fn after_games(count: usize, minutes: usize) -> String {
    text!("after-games", count = count, minutes = minutes)
}

pub fn after_page(seconds: u64) -> String {
    text!("after-page", seconds = seconds)
}

pub fn after_puzzle(seconds: u64) -> String {
    text!("after-puzzle", seconds = seconds)
}

pub fn after_shows_turn(seconds: u64) -> String {
    text!("after-shows-turn", seconds = seconds)
}

/// Tells a player of a tournament where to sit. `board` is empty if no number is known.
pub fn seat_sentence(board: &str, seat: Seat, opponent: &str) -> String {
    let side = if seat == Seat::White { "white" } else { "black" };
    match seat {
        Seat::Bye => text!("you-have-bye"),
        Seat::Absent => text!("you-are-not-paired"),
        _ if opponent.is_empty() => text!("seat-without-opponent", board = board, side = side),
        _ if board.is_empty() => text!("seat-without-board", side = side, opponent = opponent),
        Seat::White | Seat::Black => text!("seat", board = board, side = side, opponent = opponent),
    }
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
