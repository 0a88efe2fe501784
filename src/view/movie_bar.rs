//! The bar that shows who is ahead in a Kung Fu game, by what their pieces are worth.

use shakmaty::Color as Side;

use super::builder::SceneBuilder;
use super::marks::side_colors;
use crate::chess::movie::{leader, material};
use crate::raster::Rect;
use crate::show::items::MovieItem;
use crate::show::words::cast;

/// With a lead of so many points, a side has three quarters of the bar.
const CLEAR_LEAD: f32 = 10.0;

/// How much of the bar is White's, from 0 to 1. Only a win fills it.
fn share_of_white(movie: &MovieItem) -> f32 {
    let board = movie.run().board();
    let (side, share) = match (board.result(), leader(board)) {
        (Some((_, outcome)), _) => (outcome.winner(), 1.0),
        (None, Some((side, lead))) => (Some(side), 0.5 + 0.5 * lead as f32 / (lead as f32 + CLEAR_LEAD)),
        (None, None) => (None, 0.5),
    };
    side.map_or(0.5, |side| side.fold_wb(share, 1.0 - share))
}

/// White's end is at the left, or at the bottom of a bar that stands. `flipped` turns it round.
pub fn draw(scene: &mut SceneBuilder, bar: Rect, movie: &MovieItem, flipped: bool) {
    let rim = scene.px(3.0).max(1);
    scene.fill(bar, scene.theme.muted);
    let mut rest = bar.inset(rim, rim);
    let first = Side::from_black(flipped);
    let share = first.fold_wb(share_of_white(movie), 1.0 - share_of_white(movie));
    let (own, middle) = if bar.width > bar.height {
        (rest.cut_left((rest.width as f32 * share) as i32), Rect::around(bar.center(), 2 * rim, bar.height + 2 * rim))
    } else {
        (rest.cut_bottom((rest.height as f32 * share) as i32), Rect::around(bar.center(), bar.width + 2 * rim, 2 * rim))
    };
    scene.fill(own, side_colors(first).0);
    scene.fill(rest, side_colors(!first).0);
    scene.fill(middle, scene.theme.accent);

    // A bar that is thick enough says at each end what that side's pieces are worth.
    let board = movie.run().board();
    if bar.width > bar.height && board.result().is_none() {
        for (side, part) in [(first, own), (!first, rest)] {
            let pen = scene.pen(32.0, side_colors(side).1).bold().flat();
            let (points, room) = (material(board, side), part.inset(scene.px(14.0), 0));
            let texts = [cast::points(points), points.to_string()];
            if let Some(text) = texts.iter().find(|text| scene.fonts.width(text, pen.style) <= room.width) {
                scene.line(room, text, if side == first { pen } else { pen.right() });
            }
        }
    }
}
