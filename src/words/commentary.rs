//! What is said of a Kung Fu game as it goes on.

use shakmaty::{Color, KnownOutcome};

use super::format::{side_name, verdict};
use crate::kungfu::{Kind, Piece};
use crate::movie::GameEvent;

pub const OPENING: &str = "No turns. Take the king to win!";
pub const GET_READY: &str = "Get ready!";
pub const KING_FALLS: &str = "The king falls!";
pub const WATCH_AGAIN: &str = "Watch it again, slowly";

/// None for an event that is not worth a word.
pub fn sentence(event: GameEvent) -> Option<String> {
    let owned = |piece: Piece| format!("{}'s {}", side_name(piece.color), piece.kind.name());
    Some(match event {
        GameEvent::SetsOff { piece, target: Some(target), .. } if target.kind == Kind::King => {
            format!("{} goes for the king!", owned(piece))
        }
        GameEvent::SetsOff { piece, target: Some(target), .. } => {
            format!("{} attacks the {}", owned(piece), target.kind.name())
        }
        GameEvent::SetsOff { piece, .. } => format!("{} sets off", owned(piece)),
        GameEvent::Captures { taker, taken, is_mid_air: true, .. } => {
            format!("{} hits the {} in mid-air", owned(taker), taken.kind.name())
        }
        GameEvent::Captures { taker, taken, .. } => format!("{} takes the {}", owned(taker), taken.kind.name()),
        GameEvent::Dodges { piece, attacker, .. } => format!("{} dodges the {}", owned(piece), attacker.kind.name()),
        GameEvent::Promotes { piece, .. } => format!("{}'s pawn becomes a queen!", side_name(piece.color)),
        GameEvent::Result(outcome) => verdict(outcome),
        GameEvent::Lands { .. } | GameEvent::Refused(_) => return None,
    })
}

/// A word on the board, where it happened.
pub fn call_out(event: GameEvent) -> Option<&'static str> {
    match event {
        GameEvent::Dodges { .. } => Some("DODGED!"),
        GameEvent::Captures { is_mid_air: true, .. } => Some("MID-AIR HIT!"),
        GameEvent::Promotes { .. } => Some("NEW QUEEN!"),
        _ => None,
    }
}

/// `visitor` is the side of someone who plays against the computer.
pub fn result(outcome: KnownOutcome, visitor: Option<Color>) -> String {
    match (outcome.winner(), visitor) {
        (Some(winner), Some(visitor)) if winner == visitor => "You win!".to_owned(),
        (Some(_), Some(_)) => "The computer wins".to_owned(),
        _ => verdict(outcome),
    }
}

pub fn captures(winner: usize, loser: usize) -> String {
    format!("{winner} – {loser} in captures")
}

/// `is_against_computer` says whether the first number is the visitor's, or White's.
pub fn series_score(first: u32, second: u32, is_against_computer: bool) -> String {
    if is_against_computer {
        format!("You {first} – {second} Computer")
    } else {
        format!("White {first} – {second} Black")
    }
}
