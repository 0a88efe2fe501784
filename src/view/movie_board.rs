//! A movie on the board, between two ticks.

use shakmaty::Square;

use super::board::BoardView;
use super::builder::SceneBuilder;
use super::context::Context;
use super::helperlines;
use crate::control::Helperlines;
use crate::kungfu::{Board, Event, Piece, Tick};
use crate::movie::{DrawingShape, Ink, Run};
use crate::pgn::travel::Spot;
use crate::raster::{Color, Shape};
use crate::show::items::MovieItem;

/// More at once would hide the board, and cost more than a frame.
const MAX_DRAWINGS: usize = 64;

pub fn draw(scene: &mut SceneBuilder, view: &BoardView, movie: &MovieItem, context: Context) {
    let (run, theme, mode) = (movie.run(), scene.theme, context.helperlines);
    let board = run.board();
    let phase = movie.phase(context.speed);
    let since = |tick: Tick| (board.now() - tick).0 as f32 + phase;
    view.take_clicks(scene);

    for (square, stander) in board.standers().filter(|(_, stander)| stander.ready > board.now()) {
        let left = ((stander.ready - board.now()).0 as f32 - phase) / stander.rest.0 as f32;
        scene.fill(view.square(square).cut_bottom((view.cell as f32 * left).ceil() as i32), theme.rest.faded(0.68));
    }
    for mover in board.movers() {
        view.outline(scene, mover.route.to, 0.045, mover.piece.color.fold_wb(Color::WHITE, Color::BLACK.faded(0.75)));
    }
    if mode.shows(Helperlines::Moves) {
        for color in shakmaty::Color::ALL {
            helperlines::reachable(scene, view, color, board.moves_of(color).map(|route| route.to).collect());
        }
    }
    let holds = movie.cursors.iter().flatten().map(|cursor| cursor.held).chain([movie.hand.held]);
    for (square, _) in holds.flatten() {
        draw_choices(scene, view, board, square, context.is_paused);
    }
    draw_effects(scene, view, run, since);

    let dragged = movie.hand.held.zip(movie.hand.dragged_to);
    for (square, stander) in board.standers() {
        let is_lifted = dragged.is_some_and(|((from, _), _)| from == square);
        scene.faded(if is_lifted { 0.35 } else { 1.0 }, |scene| scene.piece(stander.piece, view.square(square)));
    }
    helperlines::relations(scene, view, mode, board.standers().map(|(square, stander)| (square, stander.piece)));
    for mover in board.movers().iter().filter(|_| mode.shows(Helperlines::Paths)) {
        view.arrow(scene, mover.route.from, mover.route.to, 0.08, theme.green.faded(0.85));
    }
    draw_drawings(scene, view, run);
    for mover in board.movers() {
        let progress = (since(mover.started) / (mover.arrival() - mover.started).0 as f32).min(1.0);
        let spot = Spot::from(mover.route.from).towards(mover.route.to.into(), progress);
        if mover.piece.kind.jumps() {
            view.draw_jumper(scene, mover.piece, spot, progress)
        } else {
            scene.piece(mover.piece, view.square(spot))
        }
    }
    draw_refusal(scene, view, run, since);
    for (color, cursor) in
        movie.cursors.as_ref().zip_color().into_iter().filter_map(|(color, cursor)| Some((color, (*cursor)?)))
    {
        // A side that no pad has taken yet shows where its cursor will be.
        let ink = color.fold_wb(theme.green, theme.red).faded(if cursor.pad.is_some() { 1.0 } else { 0.3 });
        view.outline(scene, cursor.square, 0.08, ink);
    }
    if let Some(((_, piece), spot)) = dragged {
        view.draw_lifted(
            scene,
            piece,
            Spot { file: spot.file.clamp(-0.5, 7.5), rank: spot.rank.clamp(-0.5, 7.5) },
            0.4,
        );
    }
}

/// The held piece's square, and where it may go.
fn draw_choices(scene: &mut SceneBuilder, view: &BoardView, board: &Board, from: Square, paused: bool) {
    let green = scene.theme.green;
    scene.fill(view.square(from), green.faded(0.5));
    for route in board.moves_from(from).filter(|_| !paused) {
        match board.victim(route) {
            Some(_) => scene.fill(view.square(route.to), scene.theme.red.faded(0.55)),
            None => scene.shape(Shape::Disc { radius: view.part(0.16) }, view.center(route.to), green.faded(0.8)),
        }
    }
}

fn draw_effects(scene: &mut SceneBuilder, view: &BoardView, run: &Run, since: impl Fn(Tick) -> f32) {
    let fallen = |scene: &mut SceneBuilder, piece: Piece, square: Square, age: f32| {
        view.burst(scene, square, age, scene.theme.red);
        scene.faded(0.8 - 1.6 * age, |scene| scene.piece(piece, view.square(square)));
    };
    for &(tick, event) in run.highlights() {
        match (event, since(tick) / MovieItem::EFFECT.0 as f32) {
            (_, 1.0..) => {}
            (Event::Capture { taken, square, .. }, age) => fallen(scene, taken, square, age),
            (Event::Arrive { square, .. }, age) => view.burst(scene, square, age, scene.theme.yellow),
            _ => {}
        }
    }
}

/// A refusal stays longer than other effects, since a lesson is pointing at it.
fn draw_refusal(scene: &mut SceneBuilder, view: &BoardView, run: &Run, since: impl Fn(Tick) -> f32) {
    for &(tick, event) in run.highlights() {
        if let Event::Refuse { from, to, .. } = event {
            scene.faded(3.0 * (1.0 - since(tick) / MovieItem::REFUSAL.0 as f32), |scene| {
                view.arrow(scene, from, to, 0.08, scene.theme.red.faded(0.6));
                scene.shape(
                    Shape::Cross { side: view.part(0.7), width: view.part(0.17) },
                    view.center(to),
                    Color::WHITE,
                );
                scene.shape(
                    Shape::Cross { side: view.part(0.64), width: view.part(0.11) },
                    view.center(to),
                    scene.theme.red,
                );
            });
        }
    }
}

fn draw_drawings(scene: &mut SceneBuilder, view: &BoardView, run: &Run) {
    let shown = run.script().drawings.iter().filter(|drawing| (drawing.start..drawing.stop).contains(&run.now()));
    for drawing in shown.take(MAX_DRAWINGS) {
        let color = match drawing.ink {
            Ink::Green => scene.theme.green,
            Ink::Red => scene.theme.red,
            Ink::Yellow => scene.theme.yellow,
            Ink::White => Color::WHITE,
        };
        match drawing.figure {
            DrawingShape::Arrow(route) => view.arrow(scene, route.from, route.to, 0.16, color.faded(0.85)),
            DrawingShape::Mark(square) => view.ring(scene, square, color.faded(0.9)),
        }
    }
}
