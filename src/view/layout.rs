//! Where the board and the panel go on a screen of any shape.

use crate::raster::{Point, Rect, Size};

/// Below this the smallest text, 28 units, could not be read at all.
const MIN_UNIT: f32 = 11.0 / 28.0;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// A design unit is so many pixels, which is 1 at 1080p.
    pub unit: f32,
    /// The board's rectangle holds the 64 squares and no more.
    pub board: Rect,
    /// The rim around the squares is this wide.
    pub frame: i32,
    /// An engine's verdict goes here, between the board and the panel.
    pub gauge: Rect,
    pub header: Rect,
    pub panel: Rect,
    pub footer: Rect,
    /// The code that phones scan goes here. The rectangle is empty if there is no code.
    pub code: Rect,
}

impl Layout {
    pub fn new(size: Size) -> Layout {
        let is_upright = size.height > size.width;
        let (long, short) = (size.width.max(size.height), size.width.min(size.height));
        let scaled = |units: i32| units * short / 1080;
        let (margin, gap) = (scaled(36), scaled(72));
        let side = (short - 2 * margin).min(long * 61 / 100).max(8) / 8 * 8;
        let panel_length = (long - side - gap - margin - scaled(40)).min(side * 5 / 4);
        let start = (long - side - gap - panel_length - scaled(4)) / 2;

        let (board, gauge, mut panel);
        if is_upright {
            board = Rect::new((short - side) / 2, start, side, side);
            gauge = Rect::new(board.x, board.bottom() + gap / 2, side, gap / 4);
            panel = Rect::new(margin, board.bottom() + gap, short - 2 * margin, panel_length);
        } else {
            board = Rect::new(start, (short - side) / 2, side, side);
            gauge = Rect::new(board.right() + gap / 2, board.y, gap / 4, side);
            panel = Rect::new(board.right() + gap, margin, panel_length, short - 2 * margin);
        }
        let unit = (short as f32 / 1080.0).min(panel_length as f32 / 640.0).max(MIN_UNIT);
        let pixels = |units: f32| (units * unit).round() as i32;
        let (header, footer) = (panel.cut_top(pixels(52.0)), panel.cut_bottom(pixels(68.0)));
        panel.cut_bottom(pixels(16.0));
        Layout { unit, board, frame: scaled(26), gauge, header, panel, footer, code: Rect::default() }
    }

    /// The code takes the end of the header and of the item's heading.
    pub fn with_code(mut self) -> Layout {
        let side = (160.0 * self.unit) as i32;
        self.code = Rect::new(self.header.right() - side, self.header.y, side, side);
        self
    }

    /// What the code leaves of a row at the top of the panel.
    pub fn beside_code(&self, mut row: Rect) -> Rect {
        row.cut_right(self.code.width * 11 / 10);
        row
    }

    pub fn board_only(size: Size) -> Layout {
        let side = size.width.min(size.height).max(8) / 8 * 8;
        let board = Rect::around(Point { x: size.width / 2, y: size.height / 2 }, side, side);
        let nothing = Rect::default();
        Layout {
            unit: (side as f32 / 1024.0).max(MIN_UNIT),
            board,
            frame: 0,
            gauge: nothing,
            header: nothing,
            panel: nothing,
            footer: nothing,
            code: nothing,
        }
    }

    /// Whether the panel is wide and low, so that the two sides stand side by side.
    pub fn has_columns(&self) -> bool {
        self.panel.width * 10 > self.panel.height * 12
    }
}
