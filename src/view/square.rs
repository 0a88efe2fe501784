//! A lesson in an export that is about as wide as it is tall. A panel would be cramped, so the caption goes under the board.

use super::board::BoardView;
use super::builder::SceneBuilder;
use super::context::Context;
use super::movie_effects::MovieFrame;
use super::text::Passage;
use super::{movie_board, overlays};
use crate::raster::{Rect, Size};
use crate::show::State;
use crate::show::items::{ChessItem, MovieItem};

/// Returns the movie on screen, if it is to be drawn this way.
pub fn lesson<'a>(state: &State<'a>, size: Size) -> Option<&'a MovieItem> {
    let is_squarish = size.width * 10 <= size.height * 12 && size.height * 10 <= size.width * 13;
    state.showing?.item.as_movie().filter(|movie| state.is_export && is_squarish && movie.has_captions())
}

pub fn unit(size: Size) -> f32 {
    size.width.min(size.height) as f32 / 1080.0
}

pub fn draw(scene: &mut SceneBuilder, movie: &MovieItem, size: Size, context: Context) {
    let (theme, frame) = (scene.theme, scene.px(22.0));
    let mut area = size.rect().inset(scene.px(20.0), scene.px(14.0));
    let title = area.cut_top(scene.px(56.0));
    scene.line(
        title,
        &movie.title,
        scene.shrunk(scene.pen(36.0, theme.accent).bold().centered(), &movie.title, title.width),
    );
    let room = area.cut_top((area.height - scene.px(176.0)).min(area.width));
    let side = (room.height - 2 * frame).max(8) / 8 * 8;
    let board = BoardView::new(Rect::around(room.center(), side, side), context.flipped);
    board.draw_squares(scene, frame);
    movie_board::draw(scene, &board, MovieFrame { movie, phase: movie.phase(context.speed) }, context);
    if let Some(banner) = movie.banner() {
        overlays::banner(scene, &board, banner);
    }
    area.cut_top(scene.px(10.0));
    scene.card(area);
    let pen = scene.pen(56.0, theme.text).bold().centered();
    scene.passage(
        area.inset(scene.px(24.0), scene.px(4.0)),
        movie.caption(),
        pen,
        movie.caption_share(),
        &mut Passage::default(),
    );
}
