//! What phones may ask for, and what they are told. None of it holds a word that a visitor typed.

use serde::{Deserialize, Serialize};
use shakmaty::Square;

use super::boards::{GameView, PuzzleView};
use crate::chess::kungfu::{Level, Route};

/// A phone's own secret, by which it gets its seat back. No other phone learns it.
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
}

impl Wish {
    pub fn level(self) -> Option<Level> {
        match self {
            Wish::Person => None,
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
    Disconnect,
    Join(Wish),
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
    Lobby { may_play: bool, is_queue_full: bool, players: Vec<(PhoneId, PlayerView)> },
    Game(Option<GameView>),
    Puzzle(Option<PuzzleView>),
    Seating(Vec<Seating>),
    Refusal { phone: PhoneId, why: String },
}

/// What one phone is told of itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerView {
    pub name: String,
    pub streak: u32,
    /// This is the phone's place in the queue, counted from 1.
    pub place: Option<usize>,
    pub needs_opponent: bool,
    /// The side is "white" or "black".
    pub side: Option<String>,
    pub answer: Option<[u8; 2]>,
    /// Whether the answer is right is not told until the solution is out.
    pub is_right: Option<bool>,
}

/// Where a player of a tournament sits, in the screen's words.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Seating {
    pub name: String,
    pub board: String,
    pub side: String,
    pub opponent: String,
}
