//! A sheet of pieces in two rows: whether a picture is one, and its cells.

use crate::raster::{Rect, Size};
use crate::text::Unplayable;
use crate::view::pack::pixels::Pixels;

pub const ROWS: i32 = 2;
/// The most columns or rows that another program's sheet is expected to have.
const MAX_CELLS: i32 = 16;
/// How far a channel may be from the background's, and still count as it.
const TOLERANCE: u32 = 48;

#[derive(Clone, Copy)]
pub struct Sheet {
    /// Of the file, before any shrinking.
    pub size: Size,
    pub columns: i32,
}

impl Sheet {
    /// Refuses a picture whose pieces stand in another grid, since cutting it would give halves of them.
    pub fn check(&self, pixels: &Pixels) -> Result<(), Unplayable> {
        let Size { width, height } = self.size;
        let (across, down) = ink_shares(pixels);
        let cell_shape = (width as f32 / self.columns as f32) / (height as f32 / ROWS as f32);
        // Where no gaps show the grid, a longer row of exact squares does.
        let has_more_squares = width * ROWS % height == 0 && width * ROWS / height > self.columns;
        let is_wrong = pixels.size.width < self.columns
            || pixels.size.height < ROWS
            || !(0.4..1.9).contains(&cell_shape)
            || has_other_grid(&across, self.columns)
            || has_other_grid(&down, ROWS)
            || (has_more_squares && blocked_borders(&across, self.columns) > 0);
        if is_wrong {
            return Err(Unplayable::new(format!(
                "at {width}x{height} it does not have the layout of a sheet: {} squares across, in {ROWS} rows",
                self.columns
            )));
        }
        Ok(())
    }

    /// The top row first. `is_shrunk` tells that shrinking has blurred the borders between the cells.
    pub fn cut(&self, pixels: &Pixels, is_shrunk: bool) -> Vec<Pixels> {
        let blur = if is_shrunk { 2 } else { 0 };
        let mut cells = Vec::new();
        for row in 0..ROWS {
            let (top, bottom) = own_pixels(row, ROWS, pixels.size.height, blur);
            for column in 0..self.columns {
                let (left, right) = own_pixels(column, self.columns, pixels.size.width, blur);
                cells.push(pixels.cropped(Rect::spanning(left, top, right, bottom)));
            }
        }
        cells
    }
}

/// The pixels along a side that belong to one cell alone.
fn own_pixels(cell: i32, cells: i32, side: i32, blur: i32) -> (i32, i32) {
    let start = (cell * side + cells - 1) / cells + blur;
    let end = (cell + 1) * side / cells - blur;
    let middle = (2 * cell + 1) * side / (2 * cells);
    if start < end { (start, end) } else { (middle, middle + 1) }
}

/// The share of each column of pixels, and of each row, that differs from the top left corner.
fn ink_shares(pixels: &Pixels) -> (Vec<f32>, Vec<f32>) {
    let background = pixels.data[0];
    let mut across = vec![0_u32; pixels.size.width as usize];
    let mut down = Vec::new();
    for row in pixels.data.chunks_exact(across.len()) {
        let mut in_row = 0;
        // With no branch in it, this loop takes several pixels at once.
        for (in_column, pixel) in across.iter_mut().zip(row) {
            let differs = |shift: u32| (pixel >> shift & 0xff).abs_diff(background >> shift & 0xff) > TOLERANCE;
            let ink = u32::from(differs(0) | differs(8) | differs(16) | differs(24));
            *in_column += ink;
            in_row += ink;
        }
        down.push(in_row);
    }
    let shares = |counts: Vec<u32>, side: i32| counts.into_iter().map(|count| count as f32 / side as f32).collect();
    (shares(across, pixels.size.height), shares(down, pixels.size.width))
}

/// How many of the borders between this many cells pass through a piece.
fn blocked_borders(ink: &[f32], cells: i32) -> i32 {
    let borders = (1..cells as usize).map(|cell| cell * ink.len() / cells as usize);
    borders.filter(|&border| ink[border].min(ink[border.saturating_sub(1)]) >= 0.02).count() as i32
}

fn has_other_grid(ink: &[f32], expected: i32) -> bool {
    let is_filled = |cells: usize| (0..cells).all(|cell| ink[(2 * cell + 1) * ink.len() / (2 * cells)] > 0.1);
    // A wide piece or two may reach over a border of a sheet that is right.
    let fewest = if blocked_borders(ink, expected) * 2 >= expected { 2 } else { expected + 1 };
    (fewest..=MAX_CELLS).any(|cells| blocked_borders(ink, cells) == 0 && is_filled(cells as usize))
}
