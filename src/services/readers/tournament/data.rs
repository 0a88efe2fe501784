//! What a tournament's file says.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use shakmaty::Color;

/// In hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug)]
pub struct Scoring {
    pub win: Points,
    pub draw: Points,
    pub loss: Points,
    pub absence: Points,
    /// As a win, if the file does not say.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub u32);

/// One round of a player's line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub opponent: Option<PlayerId>,
    pub color: Option<Color>,
    pub outcome: GameResult,
}

#[derive(Debug)]
pub struct Player {
    pub id: PlayerId,
    /// Such as GM.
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

#[derive(Debug, Default)]
pub struct Team {
    pub number: Option<u32>,
    pub name: String,
    /// If the file gives them.
    pub points: Option<TeamScore>,
    pub players: Vec<PlayerId>,
}

#[derive(Debug)]
pub struct Tournament {
    pub title: Option<String>,
    pub planned_rounds: Option<usize>,
    pub scoring: Scoring,
    pub match_scoring: Scoring,
    /// Every opponent is among them.
    pub players: BTreeMap<PlayerId, Player>,
    pub teams: Vec<Team>,
    /// Changed board orders, by round and team number.
    pub lineups: BTreeMap<(usize, u32), Vec<PlayerId>>,
}
