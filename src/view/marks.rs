//! The signs on a Kung Fu board. The legend draws the same ones, on squares of its own.

use shakmaty::Color as Side;

use super::builder::SceneBuilder;
use super::text::Pen;
use crate::raster::{Color, Element, Point, Rect, Shape};

/// Returns a share of a square's side, in pixels.
pub fn part(side: i32, share: f32) -> i32 {
    ((side as f32 * share).round() as i32).max(1)
}

/// A side's colour, and the one that shows against it.
pub fn side_colors(side: Side) -> (Color, Color) {
    side.fold_wb((Color::WHITE, Color::BLACK), (Color::BLACK, Color::WHITE))
}

/// Shades the square under a resting piece.
pub fn rest_shade(scene: &mut SceneBuilder, square: Rect) {
    scene.fill(square, scene.theme.rest.faded(0.42));
}

/// Draws a bar over a resting piece, which fills as the rest goes by. Its dark track shows on any tile.
pub fn rest_bar(scene: &mut SceneBuilder, mut square: Rect, share_done: f32) {
    let border = part(square.width, 0.022);
    square.cut_bottom(border);
    let track = square.inset(part(square.width, 0.06), 0).cut_bottom(part(square.width, 0.14).max(3));
    scene.push(Element::Rounded { rect: track, radius: 2 * border, color: Color::BLACK.faded(0.85) });
    let bar = track.inset(border, border);
    let bright = Color::rgb(scene.theme.rest.mix(Color::WHITE, 2, 5));
    scene.fill(Rect { width: (bar.width as f32 * share_done) as i32, ..bar }, bright);
}

/// Shades the square under a piece that is about to be hit.
pub fn danger_shade(scene: &mut SceneBuilder, square: Rect) {
    scene.fill(square, scene.theme.red.faded(0.62));
    scene.shape(Shape::Frame { side: square.width, width: part(square.width, 0.05) }, square.center(), scene.theme.red);
}

/// Draws a sign on a disc at a square's top right corner.
pub fn badge(scene: &mut SceneBuilder, square: Rect, sign: &str, color: Color) {
    let radius = part(square.width, 0.2);
    let at = Point { x: square.right() - radius, y: square.y + radius };
    scene.shape(Shape::Disc { radius }, at, Color::WHITE);
    scene.shape(Shape::Disc { radius: radius - part(square.width, 0.025) }, at, color);
    let pen = Pen::new(radius * 7 / 5, color.ink()).bold().centered().flat();
    scene.line(Rect::around(at, 3 * radius, 2 * radius), sign, pen);
}

pub fn danger_badge(scene: &mut SceneBuilder, square: Rect) {
    badge(scene, square, "!", scene.theme.red);
}

pub fn ready_badge(scene: &mut SceneBuilder, square: Rect) {
    badge(scene, square, "✔", scene.theme.green);
}

/// Draws one of the dots between a mover and its destination.
pub fn path_dot(scene: &mut SceneBuilder, square: Rect, side: Side) {
    let (body, rim) = side_colors(side);
    scene.shape(Shape::Disc { radius: part(square.width, 0.07) }, square.center(), rim.faded(0.55));
    scene.shape(Shape::Disc { radius: part(square.width, 0.052) }, square.center(), body);
}

pub fn destination(scene: &mut SceneBuilder, square: Rect, side: Side) {
    let (body, rim) = side_colors(side);
    let ring =
        |radius: f32, width: f32| Shape::Ring { radius: part(square.width, radius), width: part(square.width, width) };
    scene.shape(ring(0.3, 0.095), square.center(), rim.faded(0.55));
    scene.shape(ring(0.283, 0.06), square.center(), body);
}

/// Draws a trail behind a mover, from its centre to `tail`.
pub fn trail(scene: &mut SceneBuilder, square: Rect, tail: Point, side: Side) {
    let color = side.fold_wb(Color::WHITE, Color::BLACK.faded(0.7));
    scene.shape(Shape::Streak { to: tail, width: part(square.width, 0.62) }, square.center(), color);
}
