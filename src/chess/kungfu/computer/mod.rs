//! Computer players. They see only the board, and their moves pass the same rules as anyone's.
//!
//! A player looks at the board, picks a move for the board that it expects one reaction time later,
//! and queues it. It makes the move then if it is still legal, so it cannot answer anything sooner.
//! A player with a style looks again while moves are queued, which keeps many pieces moving, and one
//! without waits until they are made. `docs/computers.md` describes the levels and styles.

mod cast;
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
pub use cast::Robot;
use choice::{MoveChoice, MoveScope};
pub use level::Level;
pub use style::PlayStyle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Computer {
    color: Color,
    level: Level,
    style: Option<PlayStyle>,
    next_look: Tick,
    /// The moves that it has picked, and when each is due, soonest first.
    queue: VecDeque<(Tick, Route)>,
    /// Before this tick it makes only moves that cannot wait.
    next_quiet_move: Tick,
}

impl Computer {
    pub fn new(color: Color, level: Level, board: &Board) -> Computer {
        let now = board.now();
        Computer { color, level, style: None, next_look: now, queue: VecDeque::new(), next_quiet_move: now }
    }

    pub fn with_style(self, style: Option<PlayStyle>) -> Computer {
        Computer { style, ..self }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn robot(&self) -> Robot {
        Robot::playing(self.level, self.style)
    }

    /// It does nothing, and draws no random number, before this tick.
    pub fn next_look(&self) -> Tick {
        self.queue.front().map_or(self.next_look, |&(due, _)| due.min(self.next_look))
    }

    /// The legal move that it makes on this tick, if any.
    pub fn decide(&mut self, board: &Board, rng: &mut Rng) -> Option<Route> {
        let now = board.now();
        if now < self.next_look() {
            return None;
        }
        // Overdue moves were meant for a scene that has ended.
        self.queue.retain(|&(due, _)| due >= now);
        if now >= self.next_look {
            self.look(board, rng);
        }
        let (_, route) = self.queue.pop_front_if(|(due, _)| *due == now)?;
        self.can_play(route, board).then_some(route)
    }

    fn look(&mut self, board: &Board, rng: &mut Rng) {
        let timing = self.level.timing(board.settings.pace);
        let due = self.after_queue().unwrap_or(Tick::ZERO).max(board.now() + timing.reaction);
        let expected = forecast::board_after(board, self.queue.iter().copied(), due);
        let scope = if due >= self.next_quiet_move { MoveScope::AnyMove } else { MoveScope::UrgentMoves };
        if let Some(MoveChoice { route, follow_up }) = self.choose(&expected, scope, rng) {
            self.queue.push_back((due, route));
            self.queue.extend(follow_up.map(|capture| (due + timing.hand, capture)));
            if scope == MoveScope::AnyMove {
                let pause = match self.style {
                    Some(style) => style.pause(board.settings.pace).max(timing.reaction),
                    None => Ticks(timing.pause.0 / 2 + rng.below(timing.pause.0)),
                };
                self.next_quiet_move = due + pause;
            }
        }
        // The spread keeps two players of one level from moving in step.
        let next_glance = board.now() + timing.glance + Ticks(rng.below(timing.glance.0 / 2));
        self.next_look = self.after_queue().filter(|_| self.style.is_none()).unwrap_or(next_glance);
    }

    fn choose(&self, board: &Board, scope: MoveScope, rng: &mut Rng) -> Option<MoveChoice> {
        let Computer { color, level, .. } = *self;
        match (self.style, level) {
            (Some(style), _) => choice::choose_in_style(board, color, level, style, scope, rng).map(MoveChoice::single),
            (None, Level::Gentle | Level::Easy) => greedy::choose(board, color, level, scope, rng),
            (None, Level::Normal | Level::Hard) => choice::choose(board, color, level, scope, rng),
        }
    }

    /// The tick after its last queued move.
    fn after_queue(&self) -> Option<Tick> {
        self.queue.back().map(|&(due, _)| due.next())
    }

    fn can_play(&self, route: Route, board: &Board) -> bool {
        board.occupied_by(self.color).contains(route.from) && board.allows(route).is_ok()
    }
}
