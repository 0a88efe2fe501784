//! What cards and lists both show of a player.

use shakmaty::Color;

use crate::chess::pgn::Header;
use crate::raster::{self, Point, Rect, Shape};
use crate::show::items::WallItem;
use crate::show::words::side_name;
use crate::view::builder::SceneBuilder;
use crate::view::text::Pen;

pub fn name_of(header: &Header, color: Color) -> String {
    header.players[color].name.clone().unwrap_or_else(|| side_name(color))
}

/// Writes a player's name, and returns its width.
pub fn name(scene: &mut SceneBuilder, wall: &WallItem, row: Rect, name: &str, pen: Pen) -> i32 {
    let pen = scene.shrunk(pen, name, row.width);
    scene.line(row, &scene.fitted_name(name, wall.namesakes(name), pen, row.width), pen)
}

/// Draws a white or black disc, and takes its room from the left of `row`.
pub fn swatch(scene: &mut SceneBuilder, row: &mut Rect, em: i32, color: Color) {
    let center = Point { x: row.cut_left(em * 7 / 8).x + em / 3, y: row.center().y };
    scene.shape(Shape::Disc { radius: em / 3 }, center, scene.theme.muted);
    let ink = color.fold_wb(raster::Color::WHITE, raster::Color::BLACK);
    scene.shape(Shape::Disc { radius: em / 3 - (em / 16).max(1) }, center, ink);
}
