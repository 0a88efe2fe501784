//! Computer players. They see only the board, and their moves pass the same rules as anyone's.

use shakmaty::Color;

use super::{Board, Kind, Rng, Route, Tick, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Hard => "hard",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Computer {
    color: Color,
    level: Level,
    next_look: Tick,
}

impl Computer {
    pub fn new(color: Color, level: Level, board: &Board) -> Computer {
        Computer { color, level, next_look: board.now() + board.settings.pace }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// It does nothing before this tick.
    pub fn next_look(&self) -> Tick {
        self.next_look
    }

    /// The legal move that it makes on this tick, if any.
    pub fn decide(&mut self, board: &Board, rng: &mut Rng) -> Option<Route> {
        if board.now() < self.next_look {
            return None;
        }
        let pace = board.settings.pace.0;
        self.next_look = board.now() + Ticks(40 + pace / 2 + rng.below(pace));

        let moves: Vec<Route> = board.moves_of(self.color).collect();
        let captures = moves.iter().filter_map(|&route| Some((worth(board.victim(route)?.kind), route)));
        if let Some((_, route)) = captures.max_by_key(|&(worth, _)| worth) {
            return Some(route);
        }
        // The better of two random moves drifts towards the enemy, so that games come to an end.
        let enemy = board.occupied_by(!self.color);
        let gap = |route: &Route| enemy.into_iter().map(|square| square.distance(route.to)).min();
        [rng.pick(&moves)?, rng.pick(&moves)?].into_iter().min_by_key(gap)
    }
}

fn worth(kind: Kind) -> u32 {
    match kind {
        Kind::King => 100,
        Kind::Queen => 9,
        Kind::Rook => 5,
        Kind::Pawn => 1,
        _ => 3,
    }
}
