//! The parts of the screen that take clicks, and where in one the pointer is.

use shakmaty::{File, Rank, Square};

use super::Action;
use crate::chess::pgn::travel::Spot;
use crate::raster::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClickTarget {
    Button(Action),
    Board {
        flipped: bool,
    },
    Timeline,
    /// The move list has the row that is at its top, and the last row that can be there.
    MoveList {
        first_row: usize,
        max_first_row: usize,
    },
    /// This takes a click and does nothing.
    Inert,
}

/// Later regions lie over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub rect: Rect,
    pub target: ClickTarget,
}

impl Region {
    /// How far across the region a point is. The share is below 0 or above 1 for a point outside it.
    pub(super) fn share_at(self, at: Point) -> f32 {
        (at.x - self.rect.x) as f32 / self.rect.width.max(1) as f32
    }

    /// Where a point is on the board, or None if the region is no board.
    pub(super) fn spot_at(self, at: Point) -> Option<Spot> {
        let ClickTarget::Board { flipped } = self.target else { return None };
        let squares = |pixels: i32| (pixels as f32 + 0.5) * 8.0 / self.rect.width.max(1) as f32 - 0.5;
        let (across, down) = (squares(at.x - self.rect.x), squares(at.y - self.rect.y));
        Some(if flipped { Spot { file: 7.0 - across, rank: down } } else { Spot { file: across, rank: 7.0 - down } })
    }

    pub(super) fn square_at(self, at: Point) -> Option<Square> {
        let spot = self.spot_at(at)?;
        let file = File::try_from(spot.file.round() as i32).ok()?;
        let rank = Rank::try_from(spot.rank.round() as i32).ok()?;
        Some(Square::from_coords(file, rank))
    }

    /// Lets go of a piece, if the drag began on a board.
    pub(super) fn release(self, at: Point) -> Option<Action> {
        matches!(self.target, ClickTarget::Board { .. }).then(|| Action::Release(self.square_at(at)))
    }
}
