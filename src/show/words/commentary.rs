//! What is said of a Kung Fu game as it goes on.

use shakmaty::Color;

use super::cast::points;
use super::format::{side_id, side_name, verdict};
use super::language::{Message, text};
use crate::chess::kungfu::Robot;
use crate::chess::kungfu::{Kind, Piece};
use crate::chess::movie::GameEvent;
use crate::show::control::Opponent;
use crate::show::items::Series;

pub const NO_TURNS: Message = Message("no-turns");
pub const GET_READY: Message = Message("get-ready");
pub const KING_FALLS: Message = Message("king-falls");
pub const YOU_WIN: Message = Message("you-win");
pub const WATCH_AGAIN: Message = Message("watch-again");

/// `name` is that of whoever made the move, if they have one. Returns None for an event that is not worth a word.
pub fn sentence(event: GameEvent, name: Option<&str>) -> Option<String> {
    let by_side = |piece: Piece| text!("subject", side = side_id(piece.color), kind = piece.kind.name());
    let subject = |piece: Piece| name.map_or_else(|| by_side(piece), str::to_owned);
    let between = |id: &str, piece, other: Piece| {
        text!(id, subject = subject(piece), object = text!("object", kind = other.kind.name()))
    };
    Some(match event {
        GameEvent::SetsOff { piece, target: Some(target), .. } => {
            between(if target.kind == Kind::King { "goes-for-king" } else { "attacks" }, piece, target)
        }
        GameEvent::Captures { taker, taken, is_mid_air: true, .. } => between("hits", taker, taken),
        GameEvent::Captures { taker, taken, .. } => between("takes", taker, taken),
        GameEvent::Dodges { piece, attacker, .. } => between("dodges", piece, attacker),
        GameEvent::Promotes { .. } if let Some(name) = name => text!("name-promotes", name = name),
        GameEvent::Promotes { piece, .. } => text!("promotes", side = side_id(piece.color)),
        GameEvent::Result(outcome) => verdict(outcome),
        GameEvent::SetsOff { target: None, .. } | GameEvent::Lands { .. } | GameEvent::Refused(_) => return None,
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

/// `name` is that of whoever plays the side, if they have one.
pub fn leads(side: Color, name: Option<&str>, lead: u32) -> String {
    match name {
        Some(name) => text!("name-leads", name = name, points = points(lead)),
        None => text!("side-leads", side = side_id(side), points = points(lead)),
    }
}

pub fn level(material: u32) -> String {
    text!("all-level", points = points(material))
}

pub fn captures(winner: usize, loser: usize) -> String {
    text!("captures", first = winner, second = loser)
}

/// The score of a visitor's games, with their own side first.
pub fn series_score(Series { opponent, side, wins, .. }: Series) -> String {
    let [one, other] = match opponent {
        Opponent::Computer(level) => [text!("you"), Robot::playing(level, None).name().to_owned()],
        Opponent::Friend | Opponent::Belt(_) => [side, !side].map(side_name),
    };
    format!("{one} {} – {} {other}", wins[side], wins[!side])
}
