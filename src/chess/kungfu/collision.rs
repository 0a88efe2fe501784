//! Step 2 of a tick: who takes whom.

use shakmaty::Square;

use super::mover::MoveTarget;
use super::{Board, Event, Mover, Piece, Tick, Ticks};

impl Board {
    pub(super) fn collide(&mut self, events: &mut Vec<Event>) {
        self.each_surviving_mover(|board, mover| board.take_enemies_met(mover, events));
        self.each_surviving_mover(|board, mover| board.take_en_passant(mover, events));
    }

    /// Visits movers in order, while `visit` removes others from the list.
    fn each_surviving_mover(&mut self, mut visit: impl FnMut(&mut Board, &Mover)) {
        let mut index = 0;
        while let Some(&mover) = self.movers.get(index) {
            let count = self.movers.len();
            visit(self, &mover);
            if self.movers.len() != count {
                index = self.movers.iter().position(|other| other.id == mover.id).unwrap_or(index);
            }
            index += 1;
        }
    }

    fn take_enemies_met(&mut self, mover: &Mover, events: &mut Vec<Event>) {
        let now = self.now;
        let Some(square) = mover.square(now).filter(|_| mover.steps(now) > 0) else {
            return;
        };
        if self.occupied_by(!mover.piece.color).contains(square)
            && let Some(taken) = self.lift(square)
        {
            self.record_capture(mover, taken.piece, square, events);
        }
        while let Some(index) = self.movers.iter().position(|other| {
            other.piece.color != mover.piece.color && meet(mover, other, now) && prevails(mover, other, now)
        }) {
            let taken = self.movers.remove(index);
            self.record_capture(mover, taken.piece, taken.square(now).unwrap_or(square), events);
        }
    }

    fn take_en_passant(&mut self, mover: &Mover, events: &mut Vec<Event>) {
        let now = self.now;
        let Some(MoveTarget::EnPassant(victim)) = mover.target.filter(|_| mover.entry(1) == now) else {
            return;
        };
        let square = mover.route.en_passant_square();
        let taken = if self.standing(square).is_some_and(|standing| standing.id == victim) {
            self.lift(square).map(|standing| standing.piece)
        } else {
            let index = self.movers.iter().position(|other| other.id == victim && other.square(now) == Some(square));
            index.map(|index| self.movers.remove(index).piece)
        };
        if let Some(taken) = taken {
            self.record_capture(mover, taken, square, events);
        }
    }

    fn record_capture(&mut self, taker: &Mover, taken: Piece, square: Square, events: &mut Vec<Event>) {
        self.quiet_since = self.now;
        events.push(Event::Capture { taker: taker.piece, taken, square });
    }
}

/// Whether two movers share a square, or have exchanged squares since the tick before.
fn meet(one: &Mover, other: &Mover, now: Tick) -> bool {
    let (Some(here), Some(there)) = (one.square(now), other.square(now)) else {
        return false;
    };
    let before = now - Ticks(1);
    here == there || (one.square(before) == Some(there) && other.square(before) == Some(here))
}

fn prevails(mover: &Mover, enemy: &Mover, now: Tick) -> bool {
    enemy.steps(now) == 0
        || mover.target == Some(MoveTarget::Quick(enemy.id))
        || (enemy.started > mover.started && enemy.target != Some(MoveTarget::Quick(mover.id)))
}
