//! One move of a game's tree. A game may have a million, so it is kept small.

use std::num::NonZeroU32;

use shakmaty::san::{San, SanPlus, Suffix};
use shakmaty::variant::VariantPosition;
use shakmaty::{Color, Move, MoveList, Position, Role};

/// A position in a game's tree, and the move that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    pub const START: NodeId = NodeId(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A move with what a move list needs to print it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub san: SanPlus,
    pub mover: Color,
    pub number: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub parent: NodeId,
    /// This is the index of the following move. It is never 0, since the start follows nothing.
    pub next: Option<NonZeroU32>,
    /// No move is played at the start, or for a null move.
    pub played: Option<Move>,
    /// This is the place of the node's note in the tree, counted from 1.
    pub note: Option<NonZeroU32>,
    /// The position's move number before the move.
    pub number: u32,
    pub mover: Color,
    pub label: Label,
}

/// What standard notation adds to a move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Label {
    names_file: bool,
    names_rank: bool,
    suffix: Option<Suffix>,
}

impl Label {
    pub fn new(before: &VariantPosition, played: Option<Move>, after: &VariantPosition) -> Label {
        let suffix = if matches!(after, VariantPosition::Chess(chess) if !chess.is_check()) {
            None
        } else {
            Suffix::from_position(after)
        };
        match played.map(|played| San::from_move(before, played)) {
            Some(San::Normal { file, rank, .. }) => {
                Label { names_file: file.is_some(), names_rank: rank.is_some(), suffix }
            }
            _ => Label { suffix, ..Label::default() },
        }
    }

    pub fn san(self, played: Option<Move>) -> SanPlus {
        let mut san = played.map_or(San::Null, |played| San::disambiguate(played, &MoveList::new()));
        if let San::Normal { role, file, rank, .. } = &mut san
            && *role != Role::Pawn
            && let Some(from) = played.and_then(Move::from)
        {
            *file = self.names_file.then_some(from.file());
            *rank = self.names_rank.then_some(from.rank());
        }
        SanPlus { san, suffix: self.suffix }
    }
}
