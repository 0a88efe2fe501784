//! Computer players. They see only the board, and their moves pass the same rules as anyone's.
//!
//! A player looks at the board, picks a move for the board that it expects one reaction time later,
//! and makes that move then if it is still legal. It sees nothing in between, so it cannot answer
//! anything sooner. `docs/computers.md` describes the levels.

mod choice;
mod forecast;
mod greedy;
mod judge;
mod level;
mod position;
#[cfg(test)]
mod tests;
mod threat;

use shakmaty::Color;

use super::{Board, Rng, Route, Tick, Ticks};
use choice::{Choice, Scope};
pub use level::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Computer {
    color: Color,
    level: Level,
    next_look: Tick,
    /// What the hand does on `next_look`.
    intent: Option<Choice>,
    /// Before this tick it makes only moves that cannot wait.
    next_quiet_move: Tick,
}

impl Computer {
    pub fn new(color: Color, level: Level, board: &Board) -> Computer {
        Computer { color, level, next_look: board.now(), intent: None, next_quiet_move: board.now() }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// It does nothing, and draws no random number, before this tick.
    pub fn next_look(&self) -> Tick {
        self.next_look
    }

    /// The legal move that it makes on this tick, if any.
    pub fn decide(&mut self, board: &Board, rng: &mut Rng) -> Option<Route> {
        if board.now() < self.next_look {
            return None;
        }
        // An overdue intent was meant for a scene that has ended.
        match self.intent.take().filter(|_| board.now() == self.next_look) {
            Some(choice) => self.act(choice, board),
            None => {
                self.look(board, rng);
                None
            }
        }
    }

    fn look(&mut self, board: &Board, rng: &mut Rng) {
        let timing = self.level.timing(board.settings.pace);
        // The spread also keeps two players of one level from moving in step.
        let due = board.now() + timing.reaction + Ticks(rng.below(timing.reaction.0 / 4 + 1));
        let expected = forecast::board_at(board, due);
        let scope = if due >= self.next_quiet_move { Scope::AnyMove } else { Scope::UrgentMoves };
        self.intent = match self.level {
            Level::Easy => greedy::choose(&expected, self.color, scope, rng),
            Level::Normal | Level::Hard => choice::choose(&expected, self.color, self.level, scope, rng),
        };
        self.next_look = if self.intent.is_some() { due } else { board.now() + timing.glance };
        if scope == Scope::AnyMove {
            self.next_quiet_move = due + Ticks(timing.pause.0 / 2 + rng.below(timing.pause.0));
        }
    }

    fn act(&mut self, choice: Choice, board: &Board) -> Option<Route> {
        let Choice { route, follow_up } = choice;
        let playable = board.occupied_by(self.color).contains(route.from) && board.allows(route).is_ok();
        self.intent = follow_up.filter(|_| playable).map(Choice::single);
        self.next_look = match self.intent {
            Some(_) => board.now() + self.level.timing(board.settings.pace).hand,
            None => board.now().next(),
        };
        playable.then_some(route)
    }
}
