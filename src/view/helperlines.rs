//! Who can go where, attacks whom and protects whom.

use shakmaty::{Bitboard, Color, Role, Square, attacks};

use super::board::BoardView;
use super::builder::SceneBuilder;
use super::marks;
use crate::chess::kungfu::{Kind, Piece};
use crate::raster::{Point, Shape};
use crate::show::control::Helperlines;

/// Draws a dot under the pieces on each square that a side can move to, with White's on the left.
pub fn reachable(scene: &mut SceneBuilder, board: &BoardView, color: Color, squares: Bitboard) {
    let (body, rim) = marks::side_colors(color);
    for square in squares {
        let center = board.center(square);
        let at = Point { x: center.x + color.fold_wb(-1, 1) * board.part(0.13), ..center };
        scene.shape(Shape::Disc { radius: board.part(0.105) }, at, rim.faded(0.6));
        scene.shape(Shape::Disc { radius: board.part(0.085) }, at, body);
    }
}

/// Draws thin arrows over the pieces, between those that stand.
pub fn relations(
    scene: &mut SceneBuilder,
    board: &BoardView,
    mode: Helperlines,
    pieces: impl Iterator<Item = (Square, Piece)>,
) {
    if !mode.shows(Helperlines::Attacks) && !mode.shows(Helperlines::Protections) {
        return;
    }
    let pieces: Vec<(Square, Piece)> = pieces.collect();
    let squares_where = |wanted: &dyn Fn(Piece) -> bool| {
        pieces.iter().filter(|(_, piece)| wanted(*piece)).map(|&(square, _)| square).collect::<Bitboard>()
    };
    let (occupied, white) = (squares_where(&|_| true), squares_where(&|piece| piece.color.is_white()));
    // A king cannot be protected: when it falls, the game is over.
    let kings = squares_where(&|piece| piece.kind == Kind::King);
    for (kind, width, color) in [
        (Helperlines::Protections, 0.04, scene.theme.blue.faded(0.7)),
        (Helperlines::Attacks, 0.06, scene.theme.red.faded(0.9)),
    ] {
        for &(from, piece) in pieces.iter().filter(|_| mode.shows(kind)) {
            // A token reaches every square, which would say nothing.
            let Some(role) = Role::ALL.into_iter().find(|&role| Kind::from(role) == piece.kind) else { continue };
            let own = piece.color.fold_wb(white, occupied & !white);
            let targets = if kind == Helperlines::Attacks { occupied & !own } else { own & !kings };
            for to in attacks::attacks(from, role.of(piece.color), occupied) & targets {
                board.arrow(scene, from, to, width, color);
            }
        }
    }
}
