//! What the engine reports. The `Display` forms are the lines of `chessreel trace`.

use std::fmt;

use shakmaty::{KnownOutcome, Square};

use super::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Move { piece: Piece, from: Square, to: Square },
    Arrive { piece: Piece, square: Square, promoted: bool },
    Capture { taker: Piece, taken: Piece, square: Square },
    Refuse { from: Square, to: Square, reason: Refusal },
    Result(KnownOutcome),
}

impl Event {
    /// Whether it is the capture of such a piece.
    pub fn takes(self, piece: Piece) -> bool {
        matches!(self, Event::Capture { taken, .. } if taken == piece)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Event::Move { piece, from, to } => write!(f, "move {piece} {from} {to}"),
            Event::Arrive { piece, square, .. } => write!(f, "arrive {piece} {square}"),
            Event::Capture { taker, taken, square } => write!(f, "capture {taker} {taken} {square}"),
            Event::Refuse { from, to, reason } => write!(f, "refuse {from} {to} {}", reason.keyword()),
            Event::Result(KnownOutcome::Decisive { winner }) => write!(f, "result {winner}"),
            Event::Result(KnownOutcome::Draw) => write!(f, "result draw"),
        }
    }
}

/// Why a move did not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoPiece,
    OtherPiece,
    Resting,
    Shape,
    Blocked,
    PathClaimed,
    OwnPiece,
    Claimed,
    NothingToTake,
    Castling,
}

impl Refusal {
    /// A trace and the ids of the language files know the refusal by this word.
    pub fn keyword(self) -> &'static str {
        match self {
            Refusal::NoPiece => "no-piece",
            Refusal::OtherPiece => "other-piece",
            Refusal::Resting => "resting",
            Refusal::Shape => "shape",
            Refusal::Blocked => "blocked",
            Refusal::PathClaimed => "path-claimed",
            Refusal::OwnPiece => "own-piece",
            Refusal::Claimed => "claimed",
            Refusal::NothingToTake => "nothing-to-take",
            Refusal::Castling => "castling",
        }
    }
}
