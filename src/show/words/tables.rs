//! The words on tables and tournaments.

use jiff::civil::DateTime;

use super::format::{counted, number_of};
use super::language::{Message, text};
use crate::show::content::tournament::{Field, Lists, Seat, TournamentListKind};

pub const BOARD_ORDER_IS_OURS: Message = Message("board-order-is-ours");
pub const PLACES_ARE_SHARED: Message = Message("places-are-shared");
pub const BOARDS_ARE_UNKNOWN: Message = Message("boards-are-unknown");
pub const PROVISIONAL: Message = Message("provisional");
pub const ONLY_PAGE: Message = Message("only-page");

pub fn heading(field: Field) -> String {
    text!(match field {
        Field::Title | Field::Mark => return String::new(),
        Field::Place => "heading-place",
        Field::Board => "heading-board",
        Field::Match => "heading-match",
        Field::Name => "heading-name",
        Field::White => "white",
        Field::Black => "black",
        Field::Opponent => "heading-opponent",
        Field::Team => "heading-team",
        Field::Rating => "heading-rating",
        Field::Seat => "heading-colour",
        Field::Result => "heading-result",
        Field::Points => "heading-points",
        Field::MatchPoints => "heading-match-points",
        Field::GamePoints => "heading-game-points",
    })
}

pub fn seat(seat: Seat) -> String {
    text!(match seat {
        Seat::White => "white",
        Seat::Black => "black",
        Seat::Bye => "bye",
        Seat::Absent => "absent",
    })
}

pub fn subtitle(kind: TournamentListKind, lists: &Lists) -> String {
    let (round, planned) = (lists.round, lists.planned_rounds);
    let id = match (kind, lists.open_games == 0) {
        (TournamentListKind::TeamStandings, _) if round == 0 => "teams",
        _ if round == 0 => "not-paired",
        (TournamentListKind::ByName, _) => "find-your-board",
        (TournamentListKind::Matches, _) => "round-matches",
        (TournamentListKind::Podium, _) => "podium",
        (TournamentListKind::ByBoard, false) if lists.finished_games > 0 => "round-results-so-far",
        (TournamentListKind::ByBoard, false) => "round-pairings",
        (TournamentListKind::ByBoard, true) => "round-results",
        (TournamentListKind::TeamStandings, false) => "teams-during",
        (TournamentListKind::TeamStandings, true) => "teams-after",
        (TournamentListKind::Standings, false) => "standings-during",
        (TournamentListKind::Standings, true) => "standings-after",
    };
    text!(id, round = planned.map_or_else(|| round.to_string(), |planned| number_of(round, planned)))
}

/// Says when a list last changed, with the date unless that is today's.
pub fn updated(changed: DateTime, now: DateTime) -> String {
    let time = if changed.date() == now.date() {
        changed.strftime("%H:%M").to_string()
    } else {
        super::organiser::moment(changed)
    };
    text!("updated", time = time)
}

pub fn points(points: &str) -> String {
    text!("podium-points", points = points)
}

pub fn match_points_are_ours(win: &str, draw: &str) -> String {
    text!("match-points-are-ours", win = win, draw = draw)
}

pub fn columns_left_out(count: usize) -> String {
    counted("columns-left-out", count)
}
