//! How `gentle` and `easy` pick a move: they take what they see, or else drift towards the enemy.

use shakmaty::Color;

use super::Level;
use super::choice::{MoveChoice, MoveScope, is_quick_capture};
use super::position::worth;
use crate::chess::kungfu::{Board, Kind, Rng, Route};

/// It makes the best of this many random moves. More would be steadier, and less varied.
const MOVES_COMPARED: u32 = 3;
/// The king stays home while it has this many companions.
const KING_GUARDS: usize = 4;
/// The share of its looks on which `gentle` sees captures.
const GENTLE_SIGHT_PERCENT: u64 = 23;

pub(super) fn choose(board: &Board, color: Color, level: Level, scope: MoveScope, rng: &mut Rng) -> Option<MoveChoice> {
    let mut moves: Vec<Route> = board.moves_of(color).filter(|&route| !is_quick_capture(board, route)).collect();
    if level == Level::Gentle && rng.below(100) >= GENTLE_SIGHT_PERCENT {
        moves.retain(|&route| board.victim(route).is_none());
    }
    let captures = moves.iter().filter_map(|&route| Some((worth(board.victim(route)?.kind), route)));
    if let Some((_, route)) = captures.max_by_key(|&(worth, _)| worth) {
        return Some(MoveChoice::single(route));
    }
    if scope == MoveScope::UrgentMoves {
        return None;
    }
    if board.occupied_by(color).count() > KING_GUARDS {
        moves.retain(|route| board.standing(route.from).is_some_and(|standing| standing.piece.kind != Kind::King));
    }
    let enemies = board.occupied_by(!color);
    let gap = |route: &Route| enemies.into_iter().map(|square| square.distance(route.to)).min();
    (0..MOVES_COMPARED).filter_map(|_| rng.pick(&moves)).min_by_key(gap).map(MoveChoice::single)
}
