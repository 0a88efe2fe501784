//! A piece that is put where it can be taken. The board cannot tell a plan from a blunder, so "sacrifice" needs
//! evidence: the annotator's praise, an evaluation that holds, or a forced mate whichever way the piece is taken.

use std::cmp::Reverse;

use shakmaty::variant::VariantPosition;
use shakmaty::{Chess, Move, Position, Role, Square};

use super::{Incident, Step, worth};
use crate::chess::pgn::Eval;

/// Less than a rook for a minor piece is not worth a word.
const MIN_LOSS: i32 = 2;
/// A sound sacrifice costs no more of the evaluation bar than this, and leaves its player at least so much of it.
const MAX_SHARE_LOST: f32 = 0.05;
const MIN_SHARE_LEFT: f32 = 0.45;
const MAX_CHECKS_TO_MATE: u32 = 3;

impl Step<'_> {
    pub(super) fn offer(&self, mate_search: &mut MateSearch) -> Option<Incident> {
        let (VariantPosition::Chess(before), VariantPosition::Chess(after)) = (self.before, self.after) else {
            return None;
        };
        let (role, square) = (self.played.role(), self.played.to());
        let gain = self.played.capture().map_or(0, worth);
        // A piece that steps in front of its king has little choice.
        if worth(role) - gain < MIN_LOSS || before.is_check() || gain_on(after, square) - gain < MIN_LOSS {
            return None;
        }
        let mates_if_taken = |mate_search: &mut MateSearch| {
            captures_on(after, square).all(|capture| mate_search.finds(&played(after, capture), MAX_CHECKS_TO_MATE))
        };
        if self.is_praised() || mates_if_taken(mate_search) || self.is_sound(before) {
            Some(Incident::Sacrifice(role))
        } else {
            Some(Incident::Risk(role))
        }
    }

    fn is_praised(&self) -> bool {
        self.note.is_some_and(|note| note.nags.iter().any(|nag| matches!(nag.symbol(), Some("!" | "!!"))))
    }

    /// A piece that was about to be lost anyway is not sacrificed, however well the evaluation holds.
    fn is_sound(&self, before: &Chess) -> bool {
        let share = |eval: Eval| before.turn().fold_wb(eval.white_share(), 1.0 - eval.white_share());
        let was_safe = || {
            let passed = before.clone().swap_turn().ok();
            passed.zip(self.played.from()).is_some_and(|(passed, from)| gain_on(&passed, from) < MIN_LOSS)
        };
        // The bar hardly moves once a game is won, so a piece that is thrown away then shows only in the number.
        let keeps_its_number = |from: Eval, to: Eval| match (from, to) {
            (Eval::Pawns(from), Eval::Pawns(to)) => before.turn().fold_wb(from - to, to - from) <= 1.0,
            (Eval::MateIn(_), Eval::Pawns(_)) | (_, Eval::MateIn(0)) => false,
            (_, Eval::MateIn(_)) => true,
        };
        self.evals().is_some_and(|(from, to)| {
            share(to) >= MIN_SHARE_LEFT.max(share(from) - MAX_SHARE_LOST) && keeps_its_number(from, to) && was_safe()
        })
    }
}

fn played(position: &Chess, next: Move) -> Chess {
    let mut after = position.clone();
    after.play_unchecked(next);
    after
}

fn captures_on(position: &Chess, square: Square) -> impl Iterator<Item = Move> {
    position.capture_moves().into_iter().filter(move |capture| capture.to() == square)
}

/// What the side to move gains, in pawns, if both sides take on a square with their cheapest pieces for as long as
/// that pays.
fn gain_on(position: &Chess, square: Square) -> i32 {
    let cheapest = captures_on(position, square).min_by_key(|capture| (capture.role(), Reverse(capture.promotion())));
    cheapest.map_or(0, |capture| {
        let promotion = capture.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn));
        (capture.capture().map_or(0, worth) + promotion - gain_on(&played(position, capture), square)).max(0)
    })
}

/// Looks for mates that are forced by checks. One game gets only so many positions, since the loop waits for it.
pub(super) struct MateSearch {
    positions_left: u32,
}

impl Default for MateSearch {
    fn default() -> MateSearch {
        MateSearch { positions_left: 5000 }
    }
}

impl MateSearch {
    fn finds(&mut self, position: &Chess, checks: u32) -> bool {
        if checks == 0 || self.positions_left == 0 {
            return false;
        }
        let moves = position.legal_moves();
        self.positions_left = self.positions_left.saturating_sub(1 + moves.len() as u32 / 8);
        moves.into_iter().map(|next| played(position, next)).filter(Chess::is_check).any(|checked| {
            checked.legal_moves().into_iter().all(|reply| self.finds(&played(&checked, reply), checks - 1))
        })
    }
}
