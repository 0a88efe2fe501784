//! The words of the wall.

use super::language::{Message, text};
use crate::chess::pgn::Header;

pub const PLAYER: Message = Message("heading-player");
pub const BOARD: Message = Message("heading-board");
pub const PLAYS: Message = Message("heading-plays");
pub const OPPONENT: Message = Message("heading-opponent");
pub const STANDINGS: Message = Message("standings-from-boards");
pub const BYE: Message = Message("bye");

pub fn top_board(number: u32) -> String {
    text!(if number == 1 { "top-board" } else { "highest-board" }, number = number)
}

pub fn time_scramble(number: u32) -> String {
    text!("time-scramble", number = number)
}

pub fn just_finished(number: u32) -> String {
    text!("just-finished", number = number)
}

/// The first letters of the first and last names of a page.
pub fn names_from_to(first: &str, last: &str) -> String {
    text!("names-from-to", first = first, last = last)
}

/// Writes half points as a score, as in "2½ – 1½".
pub fn match_score(half_points: [u32; 2]) -> String {
    let [first, second] = half_points.map(|halves| match (halves / 2, halves % 2) {
        (0, 1) => "½".to_owned(),
        (points, 1) => format!("{points}½"),
        (points, _) => points.to_string(),
    });
    format!("{first} – {second}")
}

/// Writes a game's result, as in "1–0" or "1–0 forfeit".
pub fn result(header: &Header) -> String {
    let Some(scores) = header.scores() else { return "–".to_owned() };
    let score = format!("{}–{}", scores.white, scores.black);
    if header.is_forfeit() { text!("by-forfeit", score = score) } else { score }
}

/// What a bye is worth, from "1", "½" or "0".
pub fn bye_points(score: &str) -> String {
    text!(if score == "0" { "no-points" } else { "bye-points" }, score = score)
}

pub fn forfeit_against(opponent: &str) -> String {
    text!("forfeit-against", name = opponent)
}
