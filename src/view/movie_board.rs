//! A movie on the board, between two ticks.

use shakmaty::Square;

use super::board::BoardView;
use super::easel::Easel;
use super::helperlines;
use crate::kungfu::{Board, Event, Piece, Tick};
use crate::movie::{Figure, Ink, Run};
use crate::pgn::travel::Spot;
use crate::raster::{Color, Shape};
use crate::show::stage::MovieStage;
use crate::show::{Helperlines, Player};

/// More at once would hide the board, and cost more than a frame.
const MOST_DRAWINGS: usize = 64;

pub fn draw(easel: &mut Easel, view: &BoardView, movie: &MovieStage, player: &Player) {
    let (run, theme, mode) = (movie.run(), easel.theme, player.helperlines);
    let board = run.board();
    let phase = movie.phase(player.speed());
    let since = |tick: Tick| (board.now() - tick).0 as f32 + phase;
    view.take_clicks(easel);

    for (square, stander) in board.standers().filter(|(_, stander)| stander.ready > board.now()) {
        let left = ((stander.ready - board.now()).0 as f32 - phase) / stander.rest.0 as f32;
        easel.fill(view.square(square).cut_bottom((view.cell as f32 * left).ceil() as i32), theme.rest.faded(0.68));
    }
    for mover in board.movers() {
        view.outline(easel, mover.route.to, 0.045, mover.piece.color.fold_wb(Color::WHITE, Color::BLACK.faded(0.75)));
    }
    if mode.shows(Helperlines::Moves) {
        for color in shakmaty::Color::ALL {
            helperlines::reachable(easel, view, color, board.moves_of(color).map(|route| route.to).collect());
        }
    }
    let holds = movie.cursors.iter().flatten().map(|cursor| cursor.held).chain([movie.hand.held]);
    holds.flatten().for_each(|(square, _)| draw_choices(easel, view, board, square, player.paused));
    draw_effects(easel, view, run, since);

    let dragged = movie.hand.held.zip(movie.hand.dragged_to);
    for (square, stander) in board.standers() {
        let is_lifted = dragged.is_some_and(|((from, _), _)| from == square);
        easel.faded(if is_lifted { 0.35 } else { 1.0 }, |easel| easel.piece(stander.piece, view.square(square)));
    }
    helperlines::relations(easel, view, mode, board.standers().map(|(square, stander)| (square, stander.piece)));
    for mover in board.movers().iter().filter(|_| mode.shows(Helperlines::Paths)) {
        view.arrow(easel, mover.route.from, mover.route.to, 0.08, theme.green.faded(0.85));
    }
    draw_drawings(easel, view, run);
    for mover in board.movers() {
        let progress = (since(mover.started) / (mover.arrival() - mover.started).0 as f32).min(1.0);
        let spot = Spot::from(mover.route.from).towards(mover.route.to.into(), progress);
        if mover.piece.kind.jumps() {
            view.draw_jumper(easel, mover.piece, spot, progress)
        } else {
            easel.piece(mover.piece, view.square(spot))
        }
    }
    draw_refusal(easel, view, run, since);
    for (color, cursor) in
        movie.cursors.as_ref().zip_color().into_iter().filter_map(|(color, cursor)| Some((color, (*cursor)?)))
    {
        // A side that no pad has taken yet shows where its cursor will be.
        let ink = color.fold_wb(theme.green, theme.red).faded(if cursor.pad.is_some() { 1.0 } else { 0.3 });
        view.outline(easel, cursor.square, 0.08, ink);
    }
    if let Some(((_, piece), spot)) = dragged {
        view.draw_lifted(
            easel,
            piece,
            Spot { file: spot.file.clamp(-0.5, 7.5), rank: spot.rank.clamp(-0.5, 7.5) },
            0.4,
        );
    }
}

/// The held piece's square, and where it may go.
fn draw_choices(easel: &mut Easel, view: &BoardView, board: &Board, from: Square, paused: bool) {
    let green = easel.theme.green;
    easel.fill(view.square(from), green.faded(0.5));
    for route in board.moves_from(from).filter(|_| !paused) {
        match board.victim(route) {
            Some(_) => easel.fill(view.square(route.to), easel.theme.red.faded(0.55)),
            None => easel.shape(Shape::Disc { radius: view.part(0.16) }, view.center(route.to), green.faded(0.8)),
        }
    }
}

fn draw_effects(easel: &mut Easel, view: &BoardView, run: &Run, since: impl Fn(Tick) -> f32) {
    let fallen = |easel: &mut Easel, piece: Piece, square: Square, age: f32| {
        view.burst(easel, square, age, easel.theme.red);
        easel.faded(0.8 - 1.6 * age, |easel| easel.piece(piece, view.square(square)));
    };
    for &(tick, event) in run.highlights() {
        match (event, since(tick) / MovieStage::EFFECT.0 as f32) {
            (_, 1.0..) => {}
            (Event::Capture { taken, square, .. }, age) => fallen(easel, taken, square, age),
            (Event::Arrive { square, .. }, age) => view.burst(easel, square, age, easel.theme.yellow),
            _ => {}
        }
    }
}

/// A refusal stays longer than other effects, since a lesson is pointing at it.
fn draw_refusal(easel: &mut Easel, view: &BoardView, run: &Run, since: impl Fn(Tick) -> f32) {
    for &(tick, event) in run.highlights() {
        if let Event::Refuse { from, to, .. } = event {
            easel.faded(3.0 * (1.0 - since(tick) / MovieStage::REFUSAL.0 as f32), |easel| {
                view.arrow(easel, from, to, 0.08, easel.theme.red.faded(0.6));
                easel.shape(
                    Shape::Cross { side: view.part(0.7), width: view.part(0.17) },
                    view.center(to),
                    Color::WHITE,
                );
                easel.shape(
                    Shape::Cross { side: view.part(0.64), width: view.part(0.11) },
                    view.center(to),
                    easel.theme.red,
                );
            });
        }
    }
}

fn draw_drawings(easel: &mut Easel, view: &BoardView, run: &Run) {
    let shown = run.script().drawings.iter().filter(|drawing| (drawing.start..drawing.stop).contains(&run.now()));
    for drawing in shown.take(MOST_DRAWINGS) {
        let color = match drawing.ink {
            Ink::Green => easel.theme.green,
            Ink::Red => easel.theme.red,
            Ink::Yellow => easel.theme.yellow,
            Ink::White => Color::WHITE,
        };
        match drawing.figure {
            Figure::Arrow(route) => view.arrow(easel, route.from, route.to, 0.16, color.faded(0.85)),
            Figure::Mark(square) => view.ring(easel, square, color.faded(0.9)),
        }
    }
}
