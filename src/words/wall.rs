//! The words of the wall.

use crate::pgn::Header;

pub const PLAYER: &str = "Player";
pub const BOARD: &str = "Board";
pub const PLAYS: &str = "Plays";
pub const OPPONENT: &str = "Opponent";
pub const BYE: &str = "Bye";

pub fn top_board(number: u32) -> String {
    if number == 1 { "Top board".to_owned() } else { format!("Board {number}, the highest in play") }
}

pub fn time_scramble(number: u32) -> String {
    format!("Time scramble on board {number}")
}

pub fn just_finished(number: u32) -> String {
    format!("Just finished on board {number}")
}

/// `page` is from 0.
pub fn page_of(page: usize, pages: usize) -> String {
    format!("Page {} of {pages}", page + 1)
}

/// The first letters of the first and last names of a page.
pub fn names_from_to(first: &str, last: &str) -> String {
    format!("Names {first} to {last}")
}

/// "2½ – 1½".
pub fn match_score(half_points: [u32; 2]) -> String {
    let [first, second] = half_points.map(|halves| match (halves / 2, halves % 2) {
        (0, 1) => "½".to_owned(),
        (points, 1) => format!("{points}½"),
        (points, _) => points.to_string(),
    });
    format!("{first} – {second}")
}

/// "1–0", or "1–0 forfeit".
pub fn result(header: &Header) -> String {
    match header.scores() {
        Some(scores) if header.is_forfeit() => format!("{}–{} forfeit", scores.white, scores.black),
        Some(scores) => format!("{}–{}", scores.white, scores.black),
        None => "–".to_owned(),
    }
}

/// What a bye is worth, from "1", "½" or "0".
pub fn bye_points(score: &str) -> String {
    if score == "0" { "no points".to_owned() } else { format!("{score} point") }
}

pub fn forfeit_against(opponent: &str) -> String {
    format!("Forfeit: {opponent}")
}
