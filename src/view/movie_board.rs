//! A movie on the board, between two ticks.

use shakmaty::Square;

use super::board::BoardView;
use super::builder::SceneBuilder;
use super::context::Context;
use super::movie_effects::{self, MovieFrame};
use super::{helperlines, marks, teams};
use crate::chess::kungfu::{Board, Mover, Tick};
use crate::chess::movie::{DrawingShape, Ink, Run, threatened};
use crate::chess::pgn::travel::Spot;
use crate::raster::{Color, Point, Shape};
use crate::show::control::Helperlines;
use crate::show::items::MovieItem;

/// More drawings at once would hide the board, and cost more than a frame.
const MAX_DRAWINGS: usize = 64;
/// With more movers than this, their trails and paths would only be a tangle.
const MAX_TRAILS: usize = 12;

pub fn draw(scene: &mut SceneBuilder, view: &BoardView, frame: MovieFrame, context: Context) {
    let movie = frame.movie;
    let board = movie.run().board();
    let theme = scene.theme;
    let mode = context.helperlines;
    let in_danger = threatened(board);
    let progress =
        |mover: &Mover| (frame.ticks_since(mover.started) / (mover.arrival() - mover.started).0 as f32).min(1.0);
    view.take_clicks(scene);

    for (square, standing) in board.standing_pieces() {
        if in_danger.contains(square) {
            marks::danger_shade(scene, view.square(square));
        } else if standing.ready > board.now() {
            marks::rest_shade(scene, view.square(square));
        }
    }
    if mode.shows(Helperlines::Moves) {
        for color in shakmaty::Color::ALL {
            helperlines::reachable(scene, view, color, board.moves_of(color).map(|route| route.to).collect());
        }
    }
    for (square, _) in movie.teams.members.iter().map(|member| member.cursor()?.held).chain([movie.hand.held]).flatten()
    {
        draw_choices(scene, view, board, square, context.is_paused);
    }
    for mover in board.movers() {
        draw_way(scene, view, mover, progress(mover), board.movers().len() <= MAX_TRAILS);
    }
    movie_effects::draw_bursts(scene, view, frame);

    let dragged = movie.hand.held.zip(movie.hand.dragged_to);
    for (square, standing) in board.standing_pieces() {
        let cell = view.square(square);
        let is_lifted = dragged.is_some_and(|((from, _), _)| from == square);
        scene.faded(if is_lifted { 0.35 } else { 1.0 }, |scene| scene.piece(standing.piece, cell));
        if standing.ready > board.now() {
            marks::rest_bar(
                scene,
                cell,
                1.0 - ((standing.ready - board.now()).0 as f32 - frame.phase) / standing.rest.0 as f32,
            );
        }
        if in_danger.contains(square) {
            marks::danger_badge(scene, cell);
        } else if standing.ready > Tick::ZERO
            && (standing.ready..standing.ready + MovieItem::READY).contains(&board.now())
        {
            marks::ready_badge(scene, cell);
        }
    }
    helperlines::relations(
        scene,
        view,
        mode,
        board.standing_pieces().map(|(square, standing)| (square, standing.piece)),
    );
    for mover in board.movers().iter().filter(|_| mode.shows(Helperlines::Paths)) {
        view.arrow(scene, mover.route.from, mover.route.to, 0.08, theme.green.faded(0.85));
    }
    draw_drawings(scene, view, movie.run());
    teams::draw_orders(scene, view, movie);
    for mover in board.movers() {
        let spot = Spot::from(mover.route.from).towards(mover.route.to.into(), progress(mover));
        if mover.piece.kind.jumps() {
            view.draw_jumper(scene, mover.piece, spot, progress(mover));
        } else {
            scene.piece(mover.piece, view.square(spot));
        }
        teams::draw_sender(scene, movie, mover, view.square(spot));
    }
    movie_effects::draw_overlays(scene, view, frame);
    if context.has_pad && movie.verdict.is_none() {
        teams::draw_cursors(scene, view, movie);
    }
    if let Some(((_, piece), spot)) = dragged {
        view.draw_dragged(scene, piece, spot);
    }
    movie_effects::draw_pace(scene, view, movie);
}

/// Draws a mover's trail, the dots ahead of it, and its destination.
fn draw_way(scene: &mut SceneBuilder, view: &BoardView, mover: &Mover, progress: f32, has_room: bool) {
    /// These lengths are in squares. A trail's length goes in steps, since each is a shape to prepare.
    const DOT_SPACING: f32 = 0.36;
    const MAX_TRAIL: f32 = 1.5;
    const TRAIL_STEP: f32 = 0.25;
    let side = mover.piece.color;
    let from = Spot::from(mover.route.from);
    let to = Spot::from(mover.route.to);
    let length = from.distance(to);
    marks::destination(scene, view.square(to), side);
    if !has_room {
        return;
    }
    let dots = (1..).map(|dot| length - 0.14 - dot as f32 * DOT_SPACING);
    for distance in dots.take_while(|&distance| distance > progress * length + 0.2) {
        marks::path_dot(scene, view.square(from.towards(to, distance / length)), side);
    }
    let trail = ((progress * length).min(MAX_TRAIL) / TRAIL_STEP).floor() * TRAIL_STEP;
    if scene.has_effects && trail > 0.0 {
        let back = |start: i32, end: i32| ((start - end) as f32 * trail / length).round() as i32;
        let (start, end) = (view.center(from), view.center(to));
        marks::trail(
            scene,
            view.square(from.towards(to, progress)),
            Point { x: back(start.x, end.x), y: back(start.y, end.y) },
            side,
        );
    }
}

/// Marks the held piece's square, and where it may go.
fn draw_choices(scene: &mut SceneBuilder, view: &BoardView, board: &Board, from: Square, is_paused: bool) {
    let routes = board.choices_from(from).filter(|_| !is_paused);
    view.draw_choices(scene, from, routes.map(|route| (route.to, board.victim(route).is_some())));
}

pub fn ink_color(theme: &super::pack::Theme, ink: Ink) -> Color {
    match ink {
        Ink::Green => theme.green,
        Ink::Red => theme.red,
        Ink::Yellow => theme.yellow,
        Ink::White => Color::WHITE,
    }
}

fn draw_drawings(scene: &mut SceneBuilder, view: &BoardView, run: &Run) {
    let shown = run.script().drawings.iter().filter(|drawing| (drawing.start..drawing.stop).contains(&run.now()));
    for drawing in shown.take(MAX_DRAWINGS) {
        let color = ink_color(scene.theme, drawing.ink);
        match drawing.shape {
            DrawingShape::Arrow(route) => view.arrow(scene, route.from, route.to, 0.16, color.faded(0.85)),
            DrawingShape::Mark(square) => {
                scene.shape(Shape::Disc { radius: view.part(0.19) }, view.center(square), color.ink().faded(0.9));
                scene.shape(Shape::Disc { radius: view.part(0.16) }, view.center(square), color);
            }
        }
    }
}
