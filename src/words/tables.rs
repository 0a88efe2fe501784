//! The words on tables and tournaments.

use crate::club::tournament::{Field, ListKind, Seat};

pub const BOARD_ORDER_IS_OURS: &str = "Board numbers are worked out here. The arbiter's list comes first.";
pub const PLACES_ARE_SHARED: &str = "Equal points share a place. No tie-break is applied.";
pub const ONLY_PAGE: &str = "This is the only page";

pub fn heading(field: Field) -> &'static str {
    match field {
        Field::Place => "Place",
        Field::Board => "Board",
        Field::Match => "Match",
        Field::Title => "",
        Field::Name => "Name",
        Field::White => "White",
        Field::Black => "Black",
        Field::Opponent => "Opponent",
        Field::Team => "Team",
        Field::Rating => "Rating",
        Field::Seat => "Colour",
        Field::Result => "Result",
        Field::Points => "Points",
        Field::MatchPoints => "Match points",
        Field::GamePoints => "Game points",
    }
}

pub fn seat(seat: Seat) -> &'static str {
    match seat {
        Seat::White => "White",
        Seat::Black => "Black",
        Seat::Bye => "Bye",
        Seat::Absent => "Absent",
    }
}

/// `round` is 0 before the first is paired.
pub fn subtitle(kind: ListKind, round: usize, planned: Option<usize>, is_finished: bool) -> String {
    let number = planned.map_or_else(|| round.to_string(), |planned| format!("{round} of {planned}"));
    match (kind, is_finished) {
        (ListKind::TeamStandings, _) if round == 0 => "Teams".to_owned(),
        _ if round == 0 => "Players · Round 1 is not paired yet".to_owned(),
        (ListKind::ByName, _) => format!("Round {number} · Find your board"),
        (ListKind::Matches, _) => format!("Round {number} · Matches"),
        (ListKind::ByBoard, false) => format!("Round {number} · Pairings"),
        (ListKind::ByBoard, true) => format!("Round {number} · Results"),
        (ListKind::TeamStandings, false) => format!("Team standings during round {number}"),
        (ListKind::TeamStandings, true) => format!("Team standings after round {number}"),
        (ListKind::Standings, false) => format!("Standings during round {number}"),
        (ListKind::Standings, true) => format!("Standings after round {number}"),
    }
}

pub fn match_points_are_ours(win: &str, draw: &str) -> String {
    format!("Added up here: {win} for a match won, {draw} for a draw, none for a bye.")
}

pub fn columns_left_out(count: usize) -> String {
    match count {
        1 => "1 more column does not fit on this screen.".to_owned(),
        _ => format!("{count} more columns do not fit on this screen."),
    }
}

pub fn page(number: usize, count: usize) -> String {
    format!("Page {number} of {count}")
}
