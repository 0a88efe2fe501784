//! Where the board and the panel go on a screen of any shape.

use shakmaty::ByColor;

use super::genre::Genre;
use crate::raster::{Point, Rect, Size};
use crate::show::items::Item;

/// Below this the smallest text, 28 units, could not be read at all.
const MIN_UNIT: f32 = 11.0 / 28.0;
/// The header is this high unless it holds a logo.
pub const HEADER_HEIGHT: f32 = 52.0;
const MIN_PANEL_HEIGHT: f32 = 660.0;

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
    pub arena: Option<Arena>,
}

/// The parts around the board of a duel between robots. White's are on the left.
#[derive(Clone, Copy, Debug)]
pub struct Arena {
    pub is_upright: bool,
    pub heading: Rect,
    pub robots: ByColor<Rect>,
    pub bar: Rect,
    pub commentary: Rect,
    /// Each side's card holds its tray.
    pub sides: ByColor<Rect>,
    /// A header that is too narrow for its notes has them here. The rectangle is empty if it is not.
    pub notes: Rect,
    /// The line on how to join in goes here.
    pub join: Rect,
}

impl Layout {
    /// A duel has the board in the middle, and a lesson that is put on for passers-by has its caption first.
    /// `header_height` is in design units.
    pub fn for_item(item: Option<&Item>, size: Size, header_height: f32) -> Layout {
        let usual = Layout::new(size, header_height);
        match item.and_then(Item::as_movie) {
            Some(movie) if movie.is_robot_duel() => Layout::arena(size, header_height).unwrap_or(usual),
            Some(movie) if movie.wants_director && Genre::of_movie(movie) == Genre::Lesson => {
                Layout::panel_first(usual, size)
            }
            _ => usual,
        }
    }

    fn new(size: Size, header_height: f32) -> Layout {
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
        // A low panel cannot spare the room for a tall header.
        let header_height =
            pixels(header_height).min(panel.height - pixels(MIN_PANEL_HEIGHT)).max(pixels(HEADER_HEIGHT));
        let (header, footer) = (panel.cut_top(header_height), panel.cut_bottom(pixels(68.0)));
        panel.cut_bottom(pixels(16.0));
        Layout { unit, board, frame: scaled(26), gauge, header, panel, footer, code: Rect::default(), arena: None }
    }

    /// The board and the panel change places.
    fn panel_first(usual: Layout, size: Size) -> Layout {
        let whole_panel = usual.header.union(usual.footer);
        let shift_of = |rect: Rect| match size.height > size.width {
            true => Point { x: 0, y: size.height - rect.bottom() - rect.y },
            false => Point { x: size.width - rect.right() - rect.x, y: 0 },
        };
        let mirrored = |rect: Rect, with: Rect| rect.moved(shift_of(with).x, shift_of(with).y);
        let [board, gauge] = [usual.board, usual.gauge].map(|rect| mirrored(rect, rect));
        let [header, panel, footer] = [usual.header, usual.panel, usual.footer].map(|rect| mirrored(rect, whole_panel));
        Layout { board, gauge, header, panel, footer, ..usual }
    }

    /// Returns None for a screen that is too small or too square to have room on both sides of the board.
    fn arena(size: Size, header_height: f32) -> Option<Layout> {
        let is_upright = size.height > size.width;
        let (long, short) = (size.width.max(size.height), size.width.min(size.height));
        let unit = (short as f32 / 1080.0).min(long as f32 / 1860.0);
        if unit < MIN_UNIT || long * 100 < short * 155 {
            return None;
        }
        let pixels = |units: f32| (units * unit).round() as i32;
        let (frame, gap) = (pixels(22.0), pixels(14.0));
        let mut area = size.rect().inset(pixels(30.0), pixels(20.0));
        let halves = |mut row: Rect| {
            let width = (row.width - gap) / 2;
            ByColor { white: row.cut_left(width), black: row.cut_right(width) }
        };
        let board_in = |room: Rect| {
            let side = (room.width.min(room.height) - 2 * frame) / 8 * 8;
            Rect::around(room.center(), side, side)
        };
        let cut_top = |area: &mut Rect, units: f32| {
            let strip = area.cut_top(pixels(units));
            area.cut_top(gap);
            strip
        };

        let (board, header, panel, footer, arena);
        if is_upright {
            area = area.inset(0, (area.height - pixels(2000.0)).max(0) / 2);
            header = area.cut_top(pixels(header_height));
            let heading = area.cut_top(pixels(122.0));
            let robots = halves(cut_top(&mut area, 240.0));
            let bar = cut_top(&mut area, 48.0);
            let mut below = area.cut_bottom(pixels(424.0));
            area.cut_bottom(gap);
            board = board_in(area);
            let commentary = cut_top(&mut below, 104.0);
            footer = below.cut_bottom(pixels(68.0));
            panel = below;
            let sides = halves(below.cut_top(pixels(176.0)));
            arena = Arena { is_upright, heading, robots, bar, commentary, sides, notes: Rect::default(), join: below };
        } else {
            area = area.inset((area.width - pixels(2060.0)).max(0) / 2, 0);
            let commentary = area.cut_bottom(pixels(96.0));
            area.cut_bottom(gap);
            let column_width = (area.width - area.height + pixels(48.0) + gap) / 2 - 2 * gap;
            let (mut left, mut right) = (area.cut_left(column_width), area.cut_right(column_width));
            let bar = cut_top(&mut area, 48.0);
            board = board_in(area);
            let bar = Rect::around(bar.center(), board.width + 2 * frame, bar.height);
            let heading = cut_top(&mut left, 152.0);
            let mut notes = cut_top(&mut right, 152.0);
            header = notes.cut_top(pixels(HEADER_HEIGHT));
            let join = left.cut_bottom(pixels(96.0));
            footer = right.cut_bottom(pixels(96.0)).cut_bottom(pixels(68.0));
            panel = right;
            let sides = ByColor { white: left.cut_bottom(pixels(176.0)), black: right.cut_bottom(pixels(176.0)) };
            left.cut_bottom(gap);
            right.cut_bottom(gap);
            let robots = ByColor { white: left, black: right };
            arena = Arena { is_upright, heading, robots, bar, commentary, sides, notes, join };
        }
        let nothing = Rect::default();
        Some(Layout { unit, board, frame, gauge: nothing, header, panel, footer, code: nothing, arena: Some(arena) })
    }

    /// The code takes the end of the header and of the item's heading.
    pub fn with_code(mut self) -> Layout {
        let side = (160.0 * self.unit) as i32;
        self.code = Rect::new(self.header.right() - side, self.header.y, side, side);
        // The phones' invitation is taller than a pad's, and must not cut into a robot's card.
        if let Some(arena) = self.arena.as_mut().filter(|arena| !arena.is_upright) {
            let lift = (54.0 * self.unit) as i32;
            arena.robots = arena.robots.map(|card| Rect { height: card.height - lift, ..card });
            arena.sides = arena.sides.map(|card| card.moved(0, -lift));
        }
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
            arena: None,
        }
    }

    /// Whether the panel is wide and low, so that the two sides stand side by side.
    pub fn has_columns(&self) -> bool {
        self.panel.width * 10 > self.panel.height * 12
    }
}
