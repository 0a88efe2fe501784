//! Asks the engine about the positions on screen, and hands its answers to their games.

use std::collections::HashMap;

use shakmaty::variant::VariantPosition;
use shakmaty::{Chess, EnPassantMode, Position};

use super::items::{GameItem, Item};
use crate::chess::pgn::Eval;
use crate::show::messages::library::Request;

const MAX_KNOWN: usize = 2000;
/// Until the answer comes, the last one stands in for so many plies, which keeps the bar from blinking.
const MAX_PLIES_BEHIND: usize = 2;

#[derive(Default)]
pub struct Analysis {
    known: HashMap<Chess, Eval>,
    asked: Vec<Chess>,
}

impl Analysis {
    pub fn learn(&mut self, position: Chess, eval: Eval) {
        if self.known.len() >= MAX_KNOWN {
            self.known.clear();
        }
        self.known.insert(position, eval);
    }

    /// Call it after every change. Returns a request if other positions are wanted than before.
    pub fn update(&mut self, item: Option<&mut Item>) -> Option<Request> {
        let games = match item {
            Some(Item::Game(game)) => vec![&mut **game],
            Some(Item::Wall(wall)) => wall.games_on_screen(),
            _ => Vec::new(),
        };
        let mut wanted = Vec::new();
        for game in games {
            let depth = game.depth();
            let Some(position) = position_to_evaluate(game) else {
                game.engine_eval = None;
                continue;
            };
            if let Some(&eval) = self.known.get(position) {
                game.engine_eval = Some((depth, eval));
            } else {
                wanted.push(position.clone());
                game.engine_eval.take_if(|(found_at, _)| found_at.abs_diff(depth) > MAX_PLIES_BEHIND);
            }
        }
        if wanted == self.asked {
            return None;
        }
        self.asked.clone_from(&wanted);
        wanted.retain(is_legal);
        Some(Request::Evaluate(wanted))
    }
}

/// The file's own evaluation is likely the deeper, and a puzzle's would give it away.
fn position_to_evaluate(game: &GameItem) -> Option<&Chess> {
    let VariantPosition::Chess(position) = game.position()? else { return None };
    let has_own = game.note().is_some_and(|note| note.eval.is_some());
    (!has_own && game.revealed().is_none() && !position.is_checkmate()).then_some(position)
}

/// Our reader forgives positions that crash engines.
fn is_legal(position: &Chess) -> bool {
    position.to_setup(EnPassantMode::Legal).position::<Chess>(position.castles().mode()).is_ok()
}
