//! A pad's place on the board.

use shakmaty::{Color, File, Rank, Square};

use crate::chess::kungfu::Piece;
use crate::show::control::{Button, Direction, PadId};

#[derive(Clone, Copy, Debug)]
pub struct PadCursor {
    pub square: Square,
    pub held: Option<(Square, Piece)>,
    /// There is no pad until one has taken this side.
    pub pad: Option<PadId>,
}

impl PadCursor {
    /// A cursor starts on the king's pawn.
    pub(super) fn new(side: Color) -> PadCursor {
        PadCursor { square: Square::from_coords(File::E, side.relative_rank(Rank::Second)), held: None, pad: None }
    }

    /// Follows the D-pad, and ignores other buttons. It wraps at the edges, so that no square is more than four
    /// presses away in each direction.
    pub(super) fn follow(&mut self, button: Button, flipped: bool) {
        let (right, up) = match button {
            Button::Up => (0, 1),
            Button::Down => (0, -1),
            Button::Left => (-1, 0),
            Button::Right => (1, 0),
            _ => return,
        };
        let shifted = |index: u32, by: i32| (index as i32 + if flipped { -by } else { by }).rem_euclid(8) as u32;
        self.square = Square::from_coords(
            File::new(shifted(self.square.file().to_u32(), right)),
            Rank::new(shifted(self.square.rank().to_u32(), up)),
        );
    }

    /// Hops to the next of `stops`, file by file.
    pub(super) fn hop(&mut self, stops: impl Iterator<Item = Square>, direction: Direction) {
        let order = |square: Square| square.flip_diagonal().to_u32();
        let ahead = |stop: &Square| match direction {
            Direction::Forward => (order(*stop) + 63 - order(self.square)) % 64,
            Direction::Back => (order(self.square) + 63 - order(*stop)) % 64,
        };
        self.square = stops.min_by_key(ahead).unwrap_or(self.square);
    }
}
