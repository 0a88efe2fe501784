//! The words on tables and tournaments.

use std::time::Duration;

use super::format::{counted, number_of};
use super::language::{Message, text};
use crate::show::content::feed::NewsTime;
use crate::show::content::tournament::{Field, Lists, Seat, TournamentListKind};
use crate::show::{LocalTime, ShowTime};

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

/// Says when a list last changed, with the date unless that is today's. A clock in doubt can say only how long ago.
pub fn updated(change: NewsTime, clock: ShowTime, time: Option<&LocalTime>) -> String {
    // The time is told once a second, so both clocks are read at the start of that second.
    let age = change.age_at(ShowTime::START + Duration::from_secs(clock.second()));
    let now = time.filter(|time| !time.is_in_doubt).map(|time| time.now.datetime());
    match now.and_then(|now| Some((now.checked_sub(age).ok()?, now.date()))) {
        Some((then, today)) if then.date() == today => text!("updated", time = then.strftime("%H:%M").to_string()),
        Some((then, _)) => text!("updated", time = super::organiser::moment(then)),
        None => text!("updated-ago", minutes = (age.as_secs() / 60).to_string()),
    }
}

pub fn points(points: &str) -> String {
    text!("podium-points", points = points, count = if points == "1" { 1 } else { 2 })
}

pub fn match_points_are_ours(win: &str, draw: &str) -> String {
    text!("match-points-are-ours", win = win, draw = draw)
}

pub fn columns_left_out(count: usize) -> String {
    counted("columns-left-out", count)
}
