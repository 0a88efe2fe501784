//! What phones may ask for, and what they are told. None of it holds a word that a visitor typed.

use serde::{Deserialize, Serialize};
use shakmaty::Square;

use super::boards::{GameView, PuzzleView};
use super::views::{LobbyView, PlayerView};
use crate::chess::kungfu::{Level, Route};
use crate::show::content::tournament::Seat;
use crate::show::items::GameSpeed;
use crate::show::words::phones::seat_sentence;

/// A phone's own secret, by which it gets its seat and its name back. No other phone learns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PhoneId(pub u64);

/// Whom a phone wants to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    Person,
    Gentle,
    Easy,
    Normal,
    Hard,
    /// It wants its next challenge of the ladder.
    Belt,
}

impl Wish {
    pub fn level(self) -> Option<Level> {
        match self {
            Wish::Person | Wish::Belt => None,
            Wish::Gentle => Some(Level::Gentle),
            Wish::Easy => Some(Level::Easy),
            Wish::Normal => Some(Level::Normal),
            Wish::Hard => Some(Level::Hard),
        }
    }
}

/// Squares are numbered from a1 to h8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PhoneEvent {
    Connect,
    /// The phone has gone, or has fallen silent.
    Disconnect,
    Join(Wish),
    /// Joins a side of the game that is on.
    Help {
        is_white: bool,
    },
    Speed(GameSpeed),
    /// Leaves the game, the queue or the puzzle, whichever the phone is at.
    Leave,
    Move([u8; 2]),
    Answer([u8; 2]),
}

pub fn route_of(squares: [u8; 2]) -> Option<Route> {
    let [from, to] = squares.map(|number| Square::try_from(number).ok());
    Some(Route { from: from?, to: to? })
}

/// How to reach the pages just now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Access {
    /// The host has its port, as in "192.168.1.20:8064".
    pub host: String,
    pub code: String,
}

impl Access {
    pub fn address(&self) -> String {
        format!("http://{}/?c={}", self.host, self.code)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PhoneNews {
    Lobby { lobby: LobbyView, players: Vec<(PhoneId, PlayerView)> },
    Game(Option<GameView>),
    Puzzle(Option<PuzzleView>),
    Seating(Vec<Seating>),
    Refusal { phone: PhoneId, why: String },
}

/// Where a player of a tournament sits, in the screen's words.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Seating {
    pub name: String,
    /// The round has its section's name too, if there are several.
    pub round: String,
    pub board: String,
    pub opponent: String,
    /// This says it all, as in "Board 1, you have Black, against Hartwell".
    pub sentence: String,
}

impl Seating {
    pub fn new(name: String, round: String, board: String, seat: Seat, opponent: String) -> Seating {
        Seating { sentence: seat_sentence(&board, seat, &opponent), name, round, board, opponent }
    }
}
