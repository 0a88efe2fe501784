//! What the lexer yields.

use super::glyph::Nag;
use super::score::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag {
        name: &'a [u8],
        value: &'a [u8],
    },
    Comment {
        text: &'a [u8],
        closed: bool,
    },
    Open,
    Close,
    Number(MoveNumber),
    Nag(Nag),
    /// The result `*` has no score.
    Result(Option<Score>),
    /// A move, an annotation sign or prose.
    Word(&'a [u8]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MoveNumber {
    /// Dots alone, as in "... Qb6", have no value.
    pub value: Option<u32>,
    /// Whether an ellipsis marks the move as Black's.
    pub black: bool,
}

impl MoveNumber {
    pub const FIRST: MoveNumber = MoveNumber { value: Some(1), black: false };
}
