//! What is said of a Kung Fu game as it goes on.

use shakmaty::{Color, KnownOutcome};

use super::format::{side_id, side_name, verdict};
use super::language::{Message, text};
use crate::chess::kungfu::{Kind, Piece};
use crate::chess::movie::GameEvent;

pub const NO_TURNS: Message = Message("no-turns");
pub const GET_READY: Message = Message("get-ready");
pub const KING_FALLS: Message = Message("king-falls");
pub const WATCH_AGAIN: Message = Message("watch-again");

/// Returns None for an event that is not worth a word.
pub fn sentence(event: GameEvent) -> Option<String> {
    let subject = |piece: Piece| text!("subject", side = side_id(piece.color), kind = piece.kind.name());
    let between = |id: &str, piece, other: Piece| {
        text!(id, subject = subject(piece), object = text!("object", kind = other.kind.name()))
    };
    Some(match event {
        GameEvent::SetsOff { piece, target: Some(target), .. } => {
            between(if target.kind == Kind::King { "goes-for-king" } else { "attacks" }, piece, target)
        }
        GameEvent::SetsOff { piece, .. } => text!("sets-off", subject = subject(piece)),
        GameEvent::Captures { taker, taken, is_mid_air: true, .. } => between("hits", taker, taken),
        GameEvent::Captures { taker, taken, .. } => between("takes", taker, taken),
        GameEvent::Dodges { piece, attacker, .. } => between("dodges", piece, attacker),
        GameEvent::Promotes { piece, .. } => text!("promotes", side = side_id(piece.color)),
        GameEvent::Result(outcome) => verdict(outcome),
        GameEvent::Lands { .. } | GameEvent::Refused(_) => return None,
    })
}

/// Returns the word that is shown on the board, where the event happened.
pub fn call_out(event: GameEvent) -> Option<Message> {
    match event {
        GameEvent::Dodges { .. } => Some(Message("call-dodged")),
        GameEvent::Captures { is_mid_air: true, .. } => Some(Message("call-mid-air")),
        GameEvent::Promotes { .. } => Some(Message("call-queen")),
        _ => None,
    }
}

/// `visitor` is the side of someone who plays against the computer.
pub fn result(outcome: KnownOutcome, visitor: Option<Color>) -> String {
    match (outcome.winner(), visitor) {
        (Some(winner), Some(visitor)) if winner == visitor => text!("you-win"),
        (Some(_), Some(_)) => text!("computer-wins"),
        _ => verdict(outcome),
    }
}

pub fn captures(winner: usize, loser: usize) -> String {
    text!("captures", first = winner, second = loser)
}

/// `is_against_computer` says whether the first number is the visitor's, or White's.
pub fn series_score(first: u32, second: u32, is_against_computer: bool) -> String {
    let [one, other] =
        if is_against_computer { [text!("you"), text!("the-computer")] } else { Color::ALL.map(side_name) };
    format!("{one} {first} – {second} {other}")
}
