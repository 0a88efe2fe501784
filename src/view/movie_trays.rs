//! Where the pieces lie that each side has taken.

use shakmaty::{ByColor, Color};

use super::builder::SceneBuilder;
use super::movie_effects::MovieFrame;
use crate::chess::movie::MAX_TAKEN;
use crate::raster::Rect;

pub struct Trays {
    /// A side that has no tray has an empty rectangle.
    pub rects: ByColor<Rect>,
    pub rows: i32,
}

impl Trays {
    /// Where a side's captured piece lies.
    pub fn place(&self, color: Color, place: usize) -> Option<Rect> {
        let (tray, rows) = (self.rects[color], self.rows);
        let (side, columns) = (tray.height / rows, MAX_TAKEN as i32 / rows);
        let step = ((tray.width - side) / (columns - 1)).min(side);
        let (row, column) = (place as i32 / columns, place as i32 % columns);
        (place < MAX_TAKEN && !tray.is_empty())
            .then(|| Rect::new(tray.x + step * column, tray.y + side * row, side, side))
    }

    /// The tray is light, so that black pieces show on it.
    pub fn draw_empty(scene: &mut SceneBuilder, tray: Rect) {
        scene.rounded(tray, 8.0, scene.theme.muted.faded(if scene.theme.is_dark { 0.75 } else { 0.4 }));
    }

    /// The pieces are drawn apart from the panel, since one must appear in the very frame that ends its flight.
    pub fn draw_pieces(&self, scene: &mut SceneBuilder, frame: MovieFrame) {
        for color in Color::ALL {
            for (place, &piece) in frame.movie.run().story().taken_by[color].iter().enumerate() {
                let is_flying = scene.has_effects && frame.is_in_flight(color, place);
                if let Some(rect) = self.place(color, place).filter(|_| !is_flying) {
                    scene.piece(piece, rect);
                }
            }
        }
    }
}
