//! Computer players. They see only the board, and their moves pass the same rules as anyone's.
//!
//! A player looks at the board, picks a move for the board that it expects one reaction time later,
//! and makes that move then if it is still legal. It sees nothing in between, so it cannot answer
//! anything sooner. A player with a style looks again while its earlier moves are still to be made,
//! which keeps many pieces moving. `docs/computers.md` describes the levels and styles.

mod choice;
mod forecast;
mod greedy;
mod judge;
mod level;
mod position;
mod style;
#[cfg(test)]
mod tests;
mod threat;

use std::collections::VecDeque;

use shakmaty::Color;

use super::{Board, Rng, Route, Tick, Ticks};
use choice::{Choice, Scope};
pub use level::Level;
pub use style::Style;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Computer {
    color: Color,
    level: Level,
    style: Option<Style>,
    next_look: Tick,
    /// What the hand does on `next_look`.
    intent: Option<Choice>,
    /// The moves that a player with a style has picked, and when each is due, soonest first.
    queue: VecDeque<(Tick, Route)>,
    /// Before this tick it makes only moves that cannot wait.
    next_quiet_move: Tick,
}

impl Computer {
    pub fn new(color: Color, level: Level, board: &Board) -> Computer {
        let now = board.now();
        Computer {
            color,
            level,
            style: None,
            next_look: now,
            intent: None,
            queue: VecDeque::new(),
            next_quiet_move: now,
        }
    }

    pub fn with_style(self, style: Option<Style>) -> Computer {
        Computer { style, ..self }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// It does nothing, and draws no random number, before this tick.
    pub fn next_look(&self) -> Tick {
        self.queue.front().map_or(self.next_look, |&(due, _)| due.min(self.next_look))
    }

    /// The legal move that it makes on this tick, if any.
    pub fn decide(&mut self, board: &Board, rng: &mut Rng) -> Option<Route> {
        if board.now() < self.next_look() {
            return None;
        }
        if let Some(style) = self.style {
            return self.decide_in_style(style, board, rng);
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
            Level::Gentle | Level::Easy => greedy::choose(&expected, self.color, self.level, scope, rng),
            Level::Normal | Level::Hard => choice::choose(&expected, self.color, self.level, scope, rng),
        };
        self.next_look = if self.intent.is_some() { due } else { board.now() + timing.glance };
        if scope == Scope::AnyMove {
            self.next_quiet_move = due + Ticks(timing.pause.0 / 2 + rng.below(timing.pause.0));
        }
    }

    fn act(&mut self, choice: Choice, board: &Board) -> Option<Route> {
        let Choice { route, follow_up } = choice;
        let playable = self.can_play(route, board);
        self.intent = follow_up.filter(|_| playable).map(Choice::single);
        self.next_look = match self.intent {
            Some(_) => board.now() + self.level.timing(board.settings.pace).hand,
            None => board.now().next(),
        };
        playable.then_some(route)
    }

    fn decide_in_style(&mut self, style: Style, board: &Board, rng: &mut Rng) -> Option<Route> {
        let now = board.now();
        // Overdue moves were meant for a scene that has ended.
        self.queue.retain(|&(due, _)| due >= now);
        if now >= self.next_look {
            self.queue_move(style, board, rng);
        }
        if self.queue.front()?.0 > now {
            return None;
        }
        self.queue.pop_front().map(|(_, route)| route).filter(|&route| self.can_play(route, board))
    }

    fn queue_move(&mut self, style: Style, board: &Board, rng: &mut Rng) {
        let timing = self.level.timing(board.settings.pace);
        let after_queue = self.queue.back().map_or(Tick::ZERO, |&(due, _)| due.next());
        let due = after_queue.max(board.now() + timing.reaction);
        let expected = forecast::board_after(board, self.queue.iter().copied(), due);
        let scope = if due >= self.next_quiet_move { Scope::AnyMove } else { Scope::UrgentMoves };
        if let Some(route) = choice::choose_in_style(&expected, self.color, self.level, style, scope, rng) {
            self.queue.push_back((due, route));
            if scope == Scope::AnyMove {
                self.next_quiet_move = due + style.pause(board.settings.pace).max(timing.reaction);
            }
        }
        // The spread keeps two players of one level from moving in step.
        self.next_look = board.now() + timing.glance + Ticks(rng.below(timing.glance.0 / 2));
    }

    fn can_play(&self, route: Route, board: &Board) -> bool {
        board.occupied_by(self.color).contains(route.from) && board.allows(route).is_ok()
    }
}
