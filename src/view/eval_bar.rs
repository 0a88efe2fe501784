//! An evaluation as a bar.

use super::builder::SceneBuilder;
use crate::chess::pgn::Eval;
use crate::raster::{Color, Rect};

/// White's share grows from White's side of the board, or from the left.
pub fn draw(scene: &mut SceneBuilder, bar: Rect, eval: Eval, flipped: bool) {
    let length = (bar.width.max(bar.height) as f32 * eval.white_share()) as i32;
    let mut rest = bar;
    let (share, middle) = match (bar.width > bar.height, flipped) {
        (true, _) => (rest.cut_left(length), Rect::around(bar.center(), scene.px(3.0), bar.height)),
        (false, false) => (rest.cut_bottom(length), Rect::around(bar.center(), bar.width, scene.px(3.0))),
        (false, true) => (rest.cut_top(length), Rect::around(bar.center(), bar.width, scene.px(3.0))),
    };
    let theme = scene.theme;
    if theme.is_dark {
        scene.fill(rest, theme.card.blended(theme.text, 0.166));
        scene.fill(share, theme.text);
    } else {
        let rim = scene.px(2.0);
        scene.fill(bar.inset(-rim, -rim), theme.text);
        scene.fill(share, Color::WHITE);
    }
    scene.fill(middle, scene.theme.accent);
}
