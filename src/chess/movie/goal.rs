//! What a movie asks of a person, and how that can end.

use std::fmt;

use shakmaty::{Color, Square};

use crate::chess::kungfu::{Piece, Tick};

/// A piece as a goal or an `if alive` line names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalTarget {
    pub piece: Piece,
    /// The square that it was put on, wherever it has gone since. Without one, any such piece is meant.
    pub home: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalTask {
    Take(GoalTarget),
    /// Keep the king until the time is up, and this piece too if one is named.
    Survive(Option<GoalTarget>),
    Promote,
    /// Reach this many points.
    Score(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub side: Color,
    pub task: GoalTask,
    /// The last tick that counts.
    pub limit: Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalOutcome {
    Met,
    KingFell,
    /// The piece that had to survive was taken.
    PieceFell,
    OutOfTime,
}

impl Goal {
    /// The piece that is to be taken or kept.
    pub fn target(self) -> Option<GoalTarget> {
        match self.task {
            GoalTask::Take(target) => Some(target),
            GoalTask::Survive(target) => target,
            GoalTask::Promote | GoalTask::Score(_) => None,
        }
    }
}

impl GoalOutcome {
    pub fn is_met(self) -> bool {
        self == GoalOutcome::Met
    }
}

impl fmt::Display for GoalTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.home {
            Some(home) => write!(f, "{} {home}", self.piece),
            None => self.piece.fmt(f),
        }
    }
}

/// Its line in a movie file.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let task = match self.task {
            GoalTask::Take(target) => format!("take {target}"),
            GoalTask::Survive(Some(target)) => format!("survive {target}"),
            GoalTask::Survive(None) => "survive".to_owned(),
            GoalTask::Promote => "promote".to_owned(),
            GoalTask::Score(points) => format!("score {points}"),
        };
        write!(f, "+ goal {} {task} {}", self.side, self.limit)
    }
}

/// Its line in `chessreel trace`.
impl fmt::Display for GoalOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            GoalOutcome::Met => "goal met",
            GoalOutcome::KingFell => "goal failed king-fell",
            GoalOutcome::PieceFell => "goal failed piece-fell",
            GoalOutcome::OutOfTime => "goal failed out-of-time",
        })
    }
}
