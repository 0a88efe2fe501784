//! The part of a run that keeps the score, follows named pieces and decides the goal.

use shakmaty::{Bitboard, Square};

use super::{Goal, GoalOutcome, GoalTarget, GoalTask};
use crate::chess::kungfu::{Board, Event, Kind, Piece, PieceId, Tick};

/// A caption shows the score in place of this word, in any letter case.
const SCORE_WORD: &str = "%score%";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct GoalReferee {
    pub score: u32,
    pub outcome: Option<(Tick, GoalOutcome)>,
    /// The latest piece of each kind that this scene has put on each square.
    homes: Vec<(Piece, Square, PieceId)>,
}

impl GoalReferee {
    /// Call it once a piece has been put on `home`.
    pub fn note_new_piece(&mut self, board: &Board, home: Square) {
        if let Some(new) = board.standing(home) {
            self.homes.retain(|&(piece, square, _)| (piece, square) != (new.piece, home));
            self.homes.push((new.piece, home, new.id));
        }
    }

    pub fn forget_pieces(&mut self) {
        self.homes.clear();
    }

    /// Where the pieces that `target` names stand, or are heading.
    pub fn locate(&self, target: GoalTarget, board: &Board) -> Bitboard {
        let is_meant = |piece: Piece, id: PieceId| match target.home {
            Some(home) => self.homes.contains(&(target.piece, home, id)),
            None => piece == target.piece,
        };
        let standing = board.standing_pieces().map(|(square, standing)| (square, standing.piece, standing.id));
        let moving = board.movers().iter().map(|mover| (mover.route.to, mover.piece, mover.id));
        standing.chain(moving).filter(|&(_, piece, id)| is_meant(piece, id)).map(|(square, ..)| square).collect()
    }

    /// What a tick's arrivals and captures decide. `had_target` says whether the goal's piece was there before them.
    pub fn judge_events(&self, goal: Goal, events: &[Event], had_target: bool, board: &Board) -> Option<GoalOutcome> {
        let fell = |piece| events.iter().any(|event| event.takes(piece));
        let king_fell = |color| fell(Piece { color, kind: Kind::King });
        let target_fell = |target: GoalTarget| match target.home {
            Some(_) => had_target && self.locate(target, board).is_empty(),
            None => fell(target.piece),
        };
        let is_promotion =
            |event: &Event| matches!(event, Event::Arrive { piece, promoted: true, .. } if piece.color == goal.side);
        match goal.task {
            _ if king_fell(goal.side) => Some(GoalOutcome::KingFell),
            GoalTask::Survive(Some(target)) if target_fell(target) => Some(GoalOutcome::PieceFell),
            GoalTask::Take(target) if target_fell(target) => Some(GoalOutcome::Met),
            GoalTask::Promote if events.iter().any(is_promotion) => Some(GoalOutcome::Met),
            // The game is won, and a computer would not play on.
            _ => king_fell(!goal.side).then_some(GoalOutcome::Met),
        }
    }

    /// What the score and the clock decide, once a tick's timed lines have run.
    pub fn judge_score_and_time(&self, goal: Goal, now: Tick) -> Option<GoalOutcome> {
        match goal.task {
            GoalTask::Score(points) if self.score >= points => Some(GoalOutcome::Met),
            _ if now < goal.limit => None,
            GoalTask::Survive(_) => Some(GoalOutcome::Met),
            _ => Some(GoalOutcome::OutOfTime),
        }
    }

    /// A caption with the score filled in, if it asks for it.
    pub fn fill_in(&self, caption: &str) -> Option<String> {
        let mut filled = String::new();
        let mut copied = 0;
        for (start, _) in caption.to_ascii_lowercase().match_indices(SCORE_WORD) {
            filled += &format!("{}{}", &caption[copied..start], self.score);
            copied = start + SCORE_WORD.len();
        }
        (copied > 0).then(|| filled + &caption[copied..])
    }
}
