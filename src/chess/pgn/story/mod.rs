//! What can be said of each move of a game. It is worked out from that move and those before it, never from those
//! after, so that it gives nothing away.

mod material;
mod offer;
#[cfg(test)]
mod tests;

use shakmaty::variant::VariantPosition;
use shakmaty::{CastlingSide, Color, Move, Position, Role};

pub use self::material::{Advantage, Material, ending, worth};
use super::{Eval, Game, NodeId, Note};

/// No real game is this long, and the story of a longer one ends here.
const MAX_PLIES: usize = 1000;
/// An evaluation swings when White's share of the bar changes by this much.
const MIN_SWING: f32 = 0.2;

/// The one thing that is most worth saying of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Incident {
    Checkmate,
    Stalemate,
    Promotion(Role),
    /// The piece can be taken at a loss, and there is evidence that the move is good.
    Sacrifice(Role),
    /// The piece can be taken at a loss, which may be a plan or a blunder.
    Risk(Role),
    Swing(Swing),
    /// The last two moves took a piece of this kind each, on one square.
    Exchange(Role),
    Capture {
        taker: Role,
        taken: Role,
        is_check: bool,
    },
    EnPassant,
    Check(Role),
    DiscoveredCheck,
    DoubleCheck,
    Castling(CastlingSide),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    pub from: Eval,
    pub to: Eval,
}

impl Swing {
    pub fn between(from: Eval, to: Eval) -> Option<Swing> {
        // A mate in 0 does not say who is mated.
        let is_known = ![from, to].contains(&Eval::MateIn(0));
        (is_known && (to.white_share() - from.white_share()).abs() >= MIN_SWING).then_some(Swing { from, to })
    }

    pub fn towards(self) -> Color {
        Color::from_white(self.to.white_share() > self.from.white_share())
    }
}

impl Incident {
    pub fn is_turning_point(self) -> bool {
        use Incident::*;
        match self {
            Checkmate | Stalemate | Promotion(_) | Sacrifice(_) | Risk(_) | Swing(_) | DoubleCheck => true,
            Capture { taken, .. } | Exchange(taken) => taken == Role::Queen,
            EnPassant | Check(_) | DiscoveredCheck | Castling(_) => false,
        }
    }
}

/// The incident of each ply of the main line, if it has one. The starting position is ply 0.
pub fn incidents(game: &Game) -> Vec<Option<Incident>> {
    let Some(mut position) = game.position(NodeId::START) else { return Vec::new() };
    let mut eval = game.note(NodeId::START).and_then(|note| note.eval);
    let mut last_move = None;
    let mut mate_search = offer::MateSearch::default();
    let mut incidents = vec![None];
    for node in game.line_from(NodeId::START).skip(1).take(MAX_PLIES) {
        let before = position.clone();
        game.play(&mut position, node);
        let (played, note) = (game.played(node), game.note(node));
        incidents.push(played.and_then(|played| {
            Step { before: &before, played, after: &position, last_move, eval_before: eval, note }
                .incident(&mut mate_search)
        }));
        last_move = played;
        eval = note.and_then(|note| note.eval).or(eval);
    }
    incidents
}

/// A move, with all that is known once it has been played.
struct Step<'a> {
    before: &'a VariantPosition,
    played: Move,
    after: &'a VariantPosition,
    last_move: Option<Move>,
    /// This is the latest evaluation, which may be some moves old.
    eval_before: Option<Eval>,
    note: Option<&'a Note>,
}

impl Step<'_> {
    fn incident(&self, mate_search: &mut offer::MateSearch) -> Option<Incident> {
        let swing = self.evals().and_then(|(from, to)| Swing::between(from, to));
        self.end()
            .or(self.played.promotion().map(Incident::Promotion))
            .or(swing.map(Incident::Swing))
            .or_else(|| self.offer(mate_search))
            .or_else(|| self.capture())
            .or_else(|| self.check())
            .or(self.played.castling_side().map(Incident::Castling))
    }

    fn evals(&self) -> Option<(Eval, Eval)> {
        self.eval_before.zip(self.note?.eval)
    }

    fn end(&self) -> Option<Incident> {
        let is_over = !self.after.is_variant_end() && self.after.legal_moves().is_empty();
        is_over.then(|| if self.after.is_check() { Incident::Checkmate } else { Incident::Stalemate })
    }

    fn capture(&self) -> Option<Incident> {
        let (taken, is_check) = (self.played.capture()?, self.after.is_check());
        let is_exchange = self
            .last_move
            .is_some_and(|last| last.to() == self.played.to() && last.capture() == Some(taken) && !last.is_promotion());
        Some(match self.played {
            _ if is_check => Incident::Capture { taker: self.played.role(), taken, is_check },
            Move::EnPassant { .. } => Incident::EnPassant,
            _ if is_exchange => Incident::Exchange(taken),
            _ => Incident::Capture { taker: self.played.role(), taken, is_check },
        })
    }

    fn check(&self) -> Option<Incident> {
        let checkers = self.after.checkers();
        let checker = checkers.first()?;
        Some(if checkers.more_than_one() {
            Incident::DoubleCheck
        } else if checker == self.played.to() || self.played.is_castle() {
            Incident::Check(self.after.board().role_at(checker)?)
        } else {
            Incident::DiscoveredCheck
        })
    }
}
