//! A piece under way, and which square it is in.

use shakmaty::Square;

use super::{Kind, Piece, Route, Tick, Ticks};

/// Tells one piece from another of its kind, wherever it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceId(pub(super) u32);

/// The enemy that a move is aimed at, where a rule names one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MoveTarget {
    Quick(PieceId),
    EnPassant(PieceId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mover {
    pub piece: Piece,
    pub route: Route,
    pub started: Tick,
    /// Ticks per square, fixed when the move started.
    pub pace: Ticks,
    pub id: PieceId,
    pub(super) target: Option<MoveTarget>,
}

impl Mover {
    pub fn arrival(&self) -> Tick {
        self.started + self.pace * self.route.length()
    }

    /// How many square borders its centre has crossed.
    pub(super) fn steps(&self, now: Tick) -> u64 {
        (2 * (now - self.started).0 + self.pace.0) / (2 * self.pace.0)
    }

    /// The tick on which it crosses its `step`-th border, from 1.
    pub(super) fn entry(&self, step: u64) -> Tick {
        self.started + Ticks(((2 * step - 1) * self.pace.0).div_ceil(2))
    }

    /// The square that holds its centre. A jumper in the air has none.
    pub fn square(&self, now: Tick) -> Option<Square> {
        let Route { from, to } = self.route;
        match self.steps(now) {
            0 => Some(from),
            steps if steps >= self.route.length() => Some(to),
            _ if self.piece.kind.jumps() => None,
            steps => {
                let stride = 8 * (to.rank() - from.rank()).signum() + (to.file() - from.file()).signum();
                from.offset(stride * steps as i32)
            }
        }
    }

    pub(super) fn is_in_destination(&self, now: Tick) -> bool {
        self.steps(now) >= self.route.length()
    }

    /// The next tick on which it changes square or arrives.
    pub(super) fn next_change(&self, now: Tick) -> Tick {
        self.entry(self.steps(now) + 1).min(self.arrival())
    }

    pub(super) fn is_double_step(&self) -> bool {
        self.piece.kind == Kind::Pawn && self.route.length() == 2
    }
}
