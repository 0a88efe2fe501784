//! A PGN game on the board.

use shakmaty::{Position, Role};

use super::board::BoardView;
use super::easel::Easel;
use super::helperlines;
use crate::pgn::Pen;
use crate::raster::Shape;
use crate::show::Helperlines;
use crate::show::stage::GameStage;

pub fn draw(easel: &mut Easel, view: &BoardView, stage: &GameStage, mode: Helperlines) {
    let (theme, progress) = (easel.theme, stage.slide_progress());
    let last_move = stage.squares_of(stage.node());
    view.take_clicks(easel);

    let tint = if stage.is_on_main_line() { theme.last_move } else { theme.rest };
    for square in last_move.into_iter().flat_map(|(from, to)| from.into_iter().chain([to])) {
        easel.fill(view.square(square), tint.faded(0.5));
    }
    if let Some(position) = stage.position() {
        if let Some(king) = position.board().king_of(position.turn()).filter(|_| position.is_check()) {
            easel.shape(Shape::Glow { radius: view.part(0.6) }, view.center(king), theme.red.faded(progress));
        }
        if mode.shows(Helperlines::Moves) {
            let legal = position.legal_moves().into_iter().filter(|legal| !legal.is_castle());
            helperlines::reachable(easel, view, position.turn(), legal.map(|legal| legal.to()).collect());
        }
    }
    if let Some((played, age)) = stage.effect() {
        view.burst(easel, played.to(), age, if played.is_promotion() { theme.yellow } else { theme.red });
    }

    for moving in [false, true] {
        for journey in stage.journeys().iter().filter(|journey| (journey.moves() && progress < 1.0) == moving) {
            let figure = journey.at(progress);
            easel.faded(figure.opacity, |easel| match figure.piece.role {
                Role::Knight if moving => view.draw_jumper(easel, figure.piece.into(), figure.spot, progress),
                _ => easel.piece(figure.piece.into(), view.square(figure.spot)),
            });
        }
    }
    if progress >= 1.0 {
        helperlines::relations(easel, view, mode, stage.board().iter().map(|(square, piece)| (square, piece.into())));
        draw_arrows(easel, view, stage);
    }
    if let Some((Some(from), to)) = last_move.filter(|_| mode.shows(Helperlines::Paths)) {
        view.arrow(easel, from, to, 0.08, theme.green.faded(0.85));
    }
}

/// The annotator's arrows and marks, and the variation that has been picked.
fn draw_arrows(easel: &mut Easel, view: &BoardView, stage: &GameStage) {
    let theme = easel.theme;
    for stroke in stage.note().iter().flat_map(|note| &note.strokes) {
        let color = match stroke.pen {
            Pen::Green => theme.green,
            Pen::Red => theme.red,
            Pen::Yellow => theme.yellow,
            Pen::Blue => theme.blue,
        };
        view.arrow(easel, stroke.from, stroke.to, 0.16, color.faded(0.85));
    }
    if let Some((from, to)) = stage.chosen_variation().and_then(|node| stage.squares_of(node)) {
        view.arrow(easel, from.unwrap_or(to), to, 0.12, theme.rest.faded(0.9));
    }
}
