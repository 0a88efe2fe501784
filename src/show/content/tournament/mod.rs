//! A tournament: what the arbiter's file says, and the boards, places and lists that follow from it.

mod export;
mod list;
mod names;
mod round;
mod tables;
mod teams;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, RangeInclusive};

use serde::{Deserialize, Serialize};

pub use self::export::{Export, PairingRow};
pub use self::list::{Field, Lists, Seat, TournamentList, TournamentListKind};
pub use self::names::{Name, NameKey};
pub use self::round::{Game, places};
pub use self::tables::lists;

/// Points are counted in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Points(pub i64);

impl Points {
    pub fn parse(text: &str) -> Option<Points> {
        let points: f64 = text.replace(',', ".").parse().ok()?;
        (points.abs() < 1e6).then(|| Points((points * 100.0).round() as i64))
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points(self.0 + other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(points: I) -> Points {
        points.fold(Points(0), Points::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 100, self.0 % 100) {
            (0, 50) => write!(f, "½"),
            (whole, 50) => write!(f, "{whole}½"),
            _ => write!(f, "{}", self.as_f64()),
        }
    }
}

/// A player's result in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum GameResult {
    /// With an opponent, the game is still to finish.
    #[default]
    Blank,
    Win,
    Draw,
    Loss,
    ForfeitWin,
    ForfeitLoss,
    /// The bye of the odd one out.
    Unpaired,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Scoring {
    pub win: Points,
    pub draw: Points,
    pub loss: Points,
    pub absence: Points,
    /// The bye of the odd one out counts as a win, if the file does not say.
    pub unpaired: Option<Points>,
}

impl Scoring {
    pub fn with_win(win: Points) -> Scoring {
        Scoring { win, draw: Points(win.0 / 2), loss: Points(0), absence: Points(0), unpaired: None }
    }

    pub fn of(self, outcome: GameResult) -> Points {
        match outcome {
            GameResult::Win | GameResult::ForfeitWin => self.win,
            GameResult::Draw => self.draw,
            GameResult::Loss => self.loss,
            GameResult::ForfeitLoss => self.absence,
            GameResult::Unpaired => self.unpaired.unwrap_or(self.win),
            GameResult::Blank => Points(0),
        }
    }
}

/// A player's starting number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

/// One round of a player's line.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    pub opponent: Option<PlayerId>,
    pub has_white: Option<bool>,
    pub outcome: GameResult,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// A title is short, such as GM.
    pub title: String,
    pub name: String,
    pub rating: Option<u32>,
    pub points: Option<Points>,
    pub rank: Option<u32>,
    pub rounds: Vec<Entry>,
}

impl Player {
    /// Rounds count from 1.
    pub fn entry(&self, round: usize) -> Entry {
        round.checked_sub(1).and_then(|index| self.rounds.get(index)).copied().unwrap_or_default()
    }
}

/// Match points, then game points.
pub type TeamScore = (Points, Points);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Team {
    pub number: Option<u32>,
    pub name: String,
    /// Only the newer team lines give points and a rank.
    pub points: Option<TeamScore>,
    pub rank: Option<u32>,
    pub players: Vec<PlayerId>,
}

/// The virtual points that an accelerated Swiss adds to some players' scores when it pairs some rounds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Acceleration {
    pub points: Points,
    pub rounds: RangeInclusive<usize>,
    pub players: RangeInclusive<PlayerId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tournament {
    pub title: Option<String>,
    /// The first day is kept as the file writes it.
    pub date: Option<String>,
    /// Whether boards go by score, as they do in a Swiss and do not in a round robin.
    pub is_ordered_by_score: bool,
    pub accelerations: Vec<Acceleration>,
    pub planned_rounds: Option<usize>,
    pub scoring: Scoring,
    pub match_scoring: Scoring,
    /// Every opponent is among them.
    pub players: BTreeMap<PlayerId, Player>,
    pub teams: Vec<Team>,
    /// Changed board orders are found by round, and then by team number.
    pub lineups: BTreeMap<usize, BTreeMap<u32, Vec<PlayerId>>>,
    /// The board numbers of the latest round that another source gives, by the player with White.
    pub known_boards: BTreeMap<PlayerId, u32>,
    /// The players whose latest result is from an electronic board, and is not in the file yet.
    pub provisional: BTreeSet<PlayerId>,
}
