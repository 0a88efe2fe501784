//! A PGN game on the board.

use shakmaty::Position;

use super::board::BoardView;
use super::builder::SceneBuilder;
use super::{helperlines, marks};
use crate::chess::pgn::StrokeColor;
use crate::raster::Shape;
use crate::show::control::Helperlines;
use crate::show::items::GameItem;

pub fn draw(scene: &mut SceneBuilder, view: &BoardView, item: &GameItem, mode: Helperlines) {
    let (theme, progress) = (scene.theme, item.slide_progress());
    let last_move = item.squares_of(item.node());
    view.take_clicks(scene);

    let tint = if item.is_on_main_line() { theme.last_move } else { theme.rest };
    for square in last_move.into_iter().flat_map(|(from, to)| from.into_iter().chain([to])) {
        scene.fill(view.square(square), tint.faded(0.5));
    }
    if let Some(position) = item.position() {
        if let Some(king) = position.board().king_of(position.turn()).filter(|_| position.is_check()) {
            scene.shape(Shape::Glow { radius: view.part(0.6) }, view.center(king), theme.red.faded(progress));
        }
        if mode.shows(Helperlines::Moves) {
            let legal = position.legal_moves().into_iter().filter(|legal| !legal.is_castle());
            helperlines::reachable(scene, view, position.turn(), legal.map(|legal| legal.to()).collect());
        }
    }
    if let Some((played, age)) = item.effect() {
        view.burst(scene, played.to(), age, if played.is_promotion() { theme.yellow } else { theme.red });
    }

    let study = item.study;
    if let Some(from) = study.from {
        let moves = item.moves_from(from).filter(|_| !study.is_drawing);
        view.draw_choices(
            scene,
            from,
            moves.map(|played| (played.to(), item.board().occupied().contains(played.to()))),
        );
    }

    view.draw_journeys(scene, item.journeys(), progress);
    if progress >= 1.0 {
        helperlines::relations(scene, view, mode, item.board().iter().map(|(square, piece)| (square, piece.into())));
        draw_arrows(scene, view, item);
        draw_judgement(scene, view, item);
    }
    if let Some((Some(from), to)) = last_move.filter(|_| mode.shows(Helperlines::Paths)) {
        view.arrow(scene, from, to, 0.08, theme.green.faded(0.85));
    }
    if let Some(cursor) = study.cursor {
        view.cursor(scene, cursor.square, theme.green);
    }
    let held = study.from.filter(|_| !study.is_drawing).and_then(|from| item.board().piece_at(from));
    if let Some((piece, spot)) = held.zip(study.dragged_to) {
        view.draw_dragged(scene, piece.into(), spot);
    }
}

/// Draws the annotator's `!!` or `??` on the piece that has moved.
fn draw_judgement(scene: &mut SceneBuilder, view: &BoardView, item: &GameItem) {
    let sign = item.note().and_then(|note| note.nags.iter().find(|nag| nag.judges_move())?.symbol());
    if let Some((sign, (_, to))) = sign.zip(item.squares_of(item.node())) {
        let color = match sign {
            "!!" | "!" => scene.theme.green,
            "??" | "?" => scene.theme.red,
            "?!" => scene.theme.yellow,
            _ => scene.theme.blue,
        };
        marks::badge(scene, view.square(to).inset(-view.part(0.1), -view.part(0.1)), sign, color);
    }
}

/// Draws the annotator's arrows and marks, and the variation that has been picked.
fn draw_arrows(scene: &mut SceneBuilder, view: &BoardView, item: &GameItem) {
    let theme = scene.theme;
    for stroke in item.note().iter().flat_map(|note| &note.strokes) {
        let color = match stroke.color {
            StrokeColor::Green => theme.green,
            StrokeColor::Red => theme.red,
            StrokeColor::Yellow => theme.yellow,
            StrokeColor::Blue => theme.blue,
        };
        view.arrow(scene, stroke.from, stroke.to, 0.16, color.faded(0.85));
    }
    if let Some((from, to)) = item.chosen_variation().and_then(|node| item.squares_of(node)) {
        view.arrow(scene, from.unwrap_or(to), to, 0.12, theme.rest.faded(0.9));
    }
}
