//! The grid in which a number of boards are largest.

use crate::raster::{Rect, Size};

/// In multiples of the text's size.
const ROW: f32 = 1.4;
const NARROWEST_COLUMN: f32 = 7.8;
const WIDEST_COLUMN: f32 = 11.0;
const MIN_ROW: f32 = 14.0;
const GAP: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The size of text, in pixels.
    pub em: i32,
    area: Rect,
    columns: i32,
    rows: i32,
    /// Whether the words are beside each board, and not above and below it.
    is_beside: bool,
    side: i32,
}

/// Where the parts of one board's card go.
#[derive(Clone, Copy, Debug)]
pub struct Card {
    pub whole: Rect,
    pub board: Rect,
    /// For the board's number and its last move.
    pub caption: Rect,
    /// For each side from the top: its name, and its rating and clock, which may be the same row.
    pub sides: [[Rect; 2]; 2],
}

impl Grid {
    pub fn best(area: Rect, count: usize, smallest_text: i32) -> Grid {
        let count = count.max(1) as i32;
        let shapes = (1..=count).flat_map(|columns| [true, false].map(|is_beside| (columns, is_beside)));
        let grids = shapes.map(|(columns, is_beside)| {
            let grid =
                Grid { em: smallest_text, area, columns, rows: (count + columns - 1) / columns, is_beside, side: 0 }
                    .fitted();
            // Large boards get large text.
            Grid { em: (grid.side / 13).clamp(smallest_text, smallest_text * 2), ..grid }.fitted()
        });
        let merit = |grid: &Grid| (grid.has_room_for_words(), grid.side, -grid.columns * grid.rows);
        grids.max_by_key(merit).expect("there is at least one column")
    }

    fn ems(self, count: f32) -> i32 {
        (self.em as f32 * count).round() as i32
    }

    /// A cell's room inside the gap between cards and a card's padding.
    fn room(self) -> Size {
        let border = 3 * self.ems(GAP);
        Size { width: self.area.width / self.columns - border, height: self.area.height / self.rows - border }
    }

    fn fitted(self) -> Grid {
        let Size { width, height } = self.room();
        let side = if self.is_beside {
            height.min(width - self.ems(NARROWEST_COLUMN))
        } else {
            width.min(height - 3 * self.ems(ROW))
        };
        Grid { side: side.max(8) / 8 * 8, ..self }
    }

    fn has_room_for_words(self) -> bool {
        if self.is_beside { self.side >= self.ems(5.0 * ROW * 0.9) } else { self.side >= self.ems(MIN_ROW * 0.85) }
    }

    /// The card at `place` on a page of `count`. The cards sit close together in the middle.
    pub fn card(self, place: usize, count: usize) -> Card {
        let (gap, row) = (self.ems(GAP), self.ems(ROW));
        let inner = match self.is_beside {
            true => Size { width: self.room().width.min(self.side + self.ems(WIDEST_COLUMN)), height: self.side },
            false => Size { width: self.side, height: self.side + 3 * row },
        };
        let (line, column) = (place as i32 / self.columns, place as i32 % self.columns);
        let in_line = self.columns.min(count as i32 - line * self.columns);
        let step = |inner: i32, room: i32| inner + 3 * gap + (room - inner).clamp(0, 6 * gap);
        let (across, down) = (step(inner.width, self.room().width), step(inner.height, self.room().height));
        let x = self.area.center().x - in_line * across / 2 + column * across + (across - inner.width) / 2;
        let y = self.area.center().y - self.rows * down / 2 + line * down + (down - inner.height) / 2;
        let mut rest = Rect::new(x, y, inner.width, inner.height);
        let whole = rest.inset(-gap, -gap);
        if !self.is_beside {
            let (caption, top, bottom) = (rest.cut_top(row), rest.cut_top(row), rest.cut_bottom(row));
            return Card { whole, board: rest, caption, sides: [[top; 2], [bottom.moved(0, gap / 2); 2]] };
        }
        let board = rest.cut_left(self.side);
        rest.cut_left(gap * 3 / 2);
        let row = row.min(self.side / 5);
        let top = [rest.cut_top(row), rest.cut_top(row)];
        let bottom = [rest.cut_bottom(row), rest.cut_bottom(row)];
        Card { whole, board, caption: rest.inset(0, (rest.height - row) / 2), sides: [top, bottom] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_stay_on_screen_and_apart() {
        for (area, count) in [Rect::new(20, 90, 1880, 970), Rect::new(20, 90, 1040, 1810)]
            .into_iter()
            .flat_map(|area| (1..=16).map(move |count| (area, count)))
        {
            let grid = Grid::best(area, count, 28);
            let cards: Vec<Rect> = (0..count).map(|place| grid.card(place, count).whole).collect();
            assert!(grid.side >= 200 && grid.has_room_for_words(), "{grid:?}");
            for (place, &card) in cards.iter().enumerate() {
                assert_eq!(card.intersection(area), card, "{grid:?}");
                assert!(cards[..place].iter().all(|other| other.intersection(card).is_empty()), "{grid:?}");
            }
        }
    }
}
