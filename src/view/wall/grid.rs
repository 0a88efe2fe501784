//! The grid in which a number of boards are largest.

use crate::raster::{Rect, Size};

/// These lengths are in multiples of the text's size.
const ROW: f32 = 1.25;
const BAR: f32 = 0.3;
const WIDE_BAR: f32 = 0.6;
const GAP: f32 = 0.42;
const MAX_GAP: f32 = 1.2;
const MIN_TEXT_WIDTH: f32 = 8.0;
const MAX_TEXT_WIDTH: f32 = 12.0;
/// A number, a name and a clock share a row only if it is this wide.
const MIN_SHARED_WIDTH: f32 = 12.5;
/// Text grows beyond its smallest size once a board is so many times as large.
const SIDE_TO_TEXT: i32 = 13;

/// Where a card has its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardShape {
    Beside,
    /// Each side has two rows, above or below the board.
    Stacked,
    /// Each side has one row, which leaves out the last move.
    Slim,
}

#[derive(Clone, Copy, Debug)]
pub struct BoardGrid {
    /// The sizes of text and of a board are in pixels.
    pub em: i32,
    pub side: i32,
    area: Rect,
    columns: i32,
    rows: i32,
    shape: CardShape,
}

/// Where the parts of one board's card go.
#[derive(Clone, Copy, Debug)]
pub struct BoardCard {
    pub shape: CardShape,
    pub whole: Rect,
    pub board: Rect,
    pub eval_bar: Rect,
    /// Each side has a row for its name and a row for its clock. The top side comes first.
    pub sides: [[Rect; 2]; 2],
    /// Beside a large board, each name has a second row under it.
    pub under_names: Option<[Rect; 2]>,
    /// The board's number and its last move go here. With no captions, they share the clocks' rows.
    pub captions: Option<[Rect; 2]>,
}

impl BoardGrid {
    /// Teams and sections have no room on a slim card, so their boards ask for `needs_two_rows`.
    pub fn best(area: Rect, count: usize, smallest_text: i32, needs_two_rows: bool) -> BoardGrid {
        let count = count.max(1) as i32;
        let shapes = (1..=count)
            .flat_map(|columns| [CardShape::Beside, CardShape::Stacked, CardShape::Slim].map(|shape| (columns, shape)));
        let grids = shapes.filter(|&(_, shape)| shape != CardShape::Slim || !needs_two_rows).map(|(columns, shape)| {
            let rows = (count + columns - 1) / columns;
            let grid = BoardGrid { em: smallest_text, side: 0, area, columns, rows, shape }.fitted();
            BoardGrid { em: (grid.side / SIDE_TO_TEXT).clamp(smallest_text, smallest_text * 2), ..grid }.fitted()
        });
        // A slim card says less, which is worth it only for a board that is clearly larger.
        let worth = |grid: &BoardGrid| if grid.shape == CardShape::Slim { grid.side * 9 / 10 } else { grid.side };
        let merit = |grid: &BoardGrid| (grid.has_room_for_words(), worth(grid), -grid.columns * grid.rows);
        let grids = grids.filter(|grid| grid.shape != CardShape::Slim || grid.has_room_for_words());
        grids.max_by_key(merit).expect("there is at least one column")
    }

    fn ems(self, count: f32) -> i32 {
        (self.em as f32 * count).round() as i32
    }

    /// Returns the most room that one card can have.
    fn room(self) -> Size {
        let gap = self.ems(GAP);
        Size { width: self.area.width / self.columns - gap, height: self.area.height / self.rows - gap }
    }

    /// How many rows of text lie above and below a board.
    fn text_rows(self) -> i32 {
        if self.shape == CardShape::Slim { 2 } else { 4 }
    }

    fn fitted(self) -> BoardGrid {
        let Size { width, height } = self.room();
        let side = if self.shape == CardShape::Beside {
            height.min(width - self.ems(WIDE_BAR) - self.ems(MIN_TEXT_WIDTH))
        } else {
            width.min(height - self.ems(BAR) - self.text_rows() * self.ems(ROW))
        };
        BoardGrid { side: side.max(8) / 8 * 8, ..self }
    }

    fn has_room_for_words(self) -> bool {
        self.side
            >= match self.shape {
                CardShape::Beside => 4 * self.ems(ROW),
                CardShape::Stacked => self.ems(MIN_TEXT_WIDTH),
                CardShape::Slim => self.ems(MIN_SHARED_WIDTH),
            }
    }

    /// The cards sit close together in the middle.
    pub fn card(self, place: usize) -> BoardCard {
        let room = self.room();
        let size = if self.shape == CardShape::Beside {
            Size { width: room.width.min(self.side + self.ems(MAX_TEXT_WIDTH)), height: self.side }
        } else {
            let roomy = self.side + self.ems(WIDE_BAR) + self.text_rows() * self.ems(ROW * 1.15);
            Size { width: self.side, height: room.height.min(roomy) }
        };
        let start = |middle: i32, place: i32, count: i32, length: i32, room: i32| {
            let step = length + (room - length + self.ems(GAP)).min(self.ems(MAX_GAP));
            middle - count * step / 2 + place * step + (step - length) / 2
        };
        let middle = self.area.center();
        let x = start(middle.x, place as i32 % self.columns, self.columns, size.width, room.width);
        let y = start(middle.y, place as i32 / self.columns, self.rows, size.height, room.height);
        let whole = Rect::new(x, y, size.width, size.height);
        if self.shape == CardShape::Beside { self.beside(whole) } else { self.stacked(whole) }
    }

    fn stacked(self, whole: Rect) -> BoardCard {
        let bar =
            (whole.height - self.side - self.text_rows() * self.ems(ROW)).clamp(self.ems(BAR), self.ems(WIDE_BAR));
        let row = (whole.height - self.side - bar) / self.text_rows();
        let clock_row = if self.shape == CardShape::Slim { 0 } else { row };
        let padded = |row: Rect| row.inset(self.em / 5, 0);
        let mut rest = whole;
        let top = [rest.cut_top(row), rest.cut_top(clock_row)].map(padded);
        let board = rest.cut_top(self.side);
        let eval_bar = rest.cut_top(bar).inset(0, bar / 7);
        let [clock, name] = [rest.cut_top(clock_row), rest.cut_top(row)].map(padded);
        BoardCard {
            shape: self.shape,
            whole,
            board,
            eval_bar,
            sides: [top, [name, clock]],
            under_names: None,
            captions: None,
        }
    }

    fn beside(self, whole: Rect) -> BoardCard {
        let mut rest = whole;
        let board = rest.cut_left(self.side);
        let eval_bar = rest.cut_left(self.ems(WIDE_BAR)).inset(self.em / 12, 0);
        let rows = (self.side / self.ems(ROW) / 2 * 2).clamp(4, 8);
        let row = self.ems(ROW).min(self.side / rows);
        rest = rest.inset(self.em / 4, ((self.side - rows * row) / 2).clamp(0, self.em / 4));
        let second_row = if rows == 8 { row } else { 0 };
        let [top_name, top_second, top_clock] = [row, second_row, row].map(|height| rest.cut_top(height));
        let [second, name, clock] = [second_row, row, row].map(|height| rest.cut_bottom(height));
        let mut middle = Rect::around(rest.center(), rest.width, 2 * row);
        let captions = (rows >= 6).then(|| [middle.cut_top(row), middle]);
        let under_names = (rows == 8).then_some([top_second, second]);
        BoardCard {
            shape: self.shape,
            whole,
            board,
            eval_bar,
            sides: [[top_name, top_clock], [name, clock]],
            under_names,
            captions,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_stay_on_screen_and_apart() {
        for (area, em) in
            [(Rect::new(8, 60, 1904, 972), 28), (Rect::new(8, 60, 1064, 1812), 28), (Rect::new(3, 24, 474, 280), 11)]
        {
            for count in 1..=16 {
                let grid = BoardGrid::best(area, count, em, false);
                let cards: Vec<Rect> = (0..count).map(|place| grid.card(place).whole).collect();
                let is_crammed = count > 12 && em < 28;
                assert!(grid.side >= 4 * em && (grid.has_room_for_words() || is_crammed), "{grid:?}");
                for (place, &card) in cards.iter().enumerate() {
                    assert_eq!(card.intersection(area), card, "{grid:?}");
                    assert!(cards[..place].iter().all(|other| other.intersection(card).is_empty()), "{grid:?}");
                }
            }
        }
    }
}
