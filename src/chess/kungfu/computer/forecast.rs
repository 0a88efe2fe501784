//! What becomes of the board if nobody starts another move.

use shakmaty::{Bitboard, ByColor, Square, attacks};

use super::position::{SettledPosition, TimedUnit};
use crate::chess::kungfu::{Board, Event, Kind, Mover, Route, Tick};

/// The board as it will be on `tick`.
pub(super) fn board_at(board: &Board, tick: Tick) -> Board {
    let mut board = board.clone();
    play_out(&mut board, tick, |_, _| {});
    board.idle_until(tick);
    board
}

/// The board as it will be on `tick`, if each of `moves` is made on its own tick.
pub(super) fn board_after(board: &Board, moves: impl Iterator<Item = (Tick, Route)>, tick: Tick) -> Board {
    let mut board = board.clone();
    for (due, route) in moves {
        board = board_at(&board, due);
        // A move that has become illegal is dropped on the real board too.
        let _ = board.start_move(route, None, &mut Vec::new());
    }
    board_at(&board, tick)
}

/// Runs the moves that are under way, through `until` or until all have ended.
fn play_out(board: &mut Board, until: Tick, mut observe: impl FnMut(Tick, Event)) {
    let next_step = |board: &Board| board.movers().iter().map(|mover| mover.next_change(board.now())).min();
    let mut events = Vec::new();
    while let Some(tick) = next_step(board).filter(|&tick| tick <= until) {
        board.advance_to(tick, &mut events);
        for event in events.drain(..) {
            observe(tick, event);
        }
    }
}

pub(super) struct Forecast {
    /// Where the survivors end up.
    pub position: SettledPosition,
    /// When each colour first loses a king.
    pub king_falls: ByColor<Option<Tick>>,
    /// When the piece that now stands on each square is taken.
    falls: [Option<Tick>; 64],
}

impl Forecast {
    pub fn of(board: &Board) -> Forecast {
        let mut falls = [None; 64];
        let mut king_falls = ByColor::<Option<Tick>>::default();
        let mut settled = board.clone();
        play_out(&mut settled, Tick(u64::MAX), |tick, event| {
            if let Event::Capture { taken, square, .. } = event {
                if board.piece_at(square) == Some(taken) {
                    falls[square as usize].get_or_insert(tick);
                }
                if taken.kind == Kind::King {
                    king_falls[taken.color].get_or_insert(tick);
                }
            }
        });
        let mut position = SettledPosition::EMPTY;
        for (square, standing) in settled.standing_pieces() {
            let lands = board.claimant(standing.piece.color, square).map_or(board.now(), landing);
            position.put(square, TimedUnit { piece: standing.piece, lands, ready: standing.ready.max(board.now()) });
        }
        Forecast { position, king_falls, falls }
    }

    pub fn fall(&self, square: Square) -> Option<Tick> {
        self.falls[square as usize]
    }
}

/// The tick on which a mover enters its destination.
pub(super) fn landing(mover: &Mover) -> Tick {
    mover.entry(mover.route.length())
}

/// Whether an enemy that is already under way would take `mine`, on its way or after it arrives.
pub(super) fn is_run_down(board: &Board, mine: &Mover) -> bool {
    let my_squares = track(mine.route).with(mine.route.from);
    let mut crossing = board.movers().iter().filter(|enemy| {
        enemy.piece.color != mine.piece.color
            && enemy.route.to != mine.route.to
            && track(enemy.route).intersects(my_squares)
    });
    crossing.any(|enemy| {
        let mut before = board.now();
        while before < enemy.arrival() {
            let step = if before < mine.arrival() { mine.next_change(before) } else { enemy.arrival() };
            let tick = step.min(enemy.next_change(before));
            let here = mine.square(tick);
            let there = enemy.square(tick);
            let exchanged = there.is_some() && here == enemy.square(before) && there == mine.square(before);
            if here.is_some() && (here == there || exchanged) && enemy.steps(tick) > 0 {
                return true;
            }
            before = tick;
        }
        false
    })
}

/// The squares that a move enters.
pub(super) fn track(route: Route) -> Bitboard {
    attacks::between(route.from, route.to).with(route.to)
}
