//! A model of someone who plays for the first time, with a pad. Its figures are guesses: no person was measured.

use std::ops::Range;

use shakmaty::{Color, Square};

use super::standard_board;
use crate::chess::kungfu::{Board, Computer, Kind, Level, Rng, Route, Settings, Tick, Ticks};

/// Those of `builtin:first-game`: brisk enough for a short game, and slow enough for a pad.
const SETTINGS: Settings = Settings { pace: Ticks(60), rest: Ticks(400) };
/// The time to decide on a move, drawn evenly from this range.
const THINKING: Range<u64> = 100..300;
/// One press of a button. The cursor goes a square a press, and A picks and places.
const PRESS: Ticks = Ticks(25);
/// The odds of seeing each capture that is there.
const CAPTURE_SIGHT_PERCENT: u64 = 40;
/// The same for a capture of the king, which it has been told to look for.
const KING_SIGHT_PERCENT: u64 = 70;
/// The odds of trying to save a piece that an enemy is heading for.
const DODGE_PERCENT: u64 = 15;
/// Otherwise it takes, of this many random moves, the one that ends nearest the enemy king.
const MOVES_COMPARED: u32 = 3;
/// The computer waits this long for the visitor to find the pieces.
const HEAD_START: Tick = Tick(300);

/// None of these was used for tuning.
const SEEDS: Range<u64> = 5000..5400;

struct FirstTimer {
    color: Color,
    cursor: Square,
    /// The move that the cursor is on its way to make.
    intent: Option<Route>,
    busy_until: Tick,
}

impl FirstTimer {
    /// The move may have become illegal while the cursor travelled.
    fn decide(&mut self, board: &Board, rng: &mut Rng) -> Option<Route> {
        if board.now() < self.busy_until {
            return None;
        }
        if let Some(route) = self.intent.take() {
            self.busy_until = board.now() + Ticks(THINKING.start + rng.below(THINKING.end - THINKING.start));
            return Some(route).filter(|route| board.occupied_by(self.color).contains(route.from));
        }
        let route = self.choose(board, rng)?;
        let steps = |from: Square, to: Square| from.file().distance(to.file()) + from.rank().distance(to.rank());
        let presses = steps(self.cursor, route.from) + steps(route.from, route.to) + 2;
        self.busy_until = board.now() + PRESS * presses.into();
        self.cursor = route.to;
        self.intent = Some(route);
        None
    }

    fn choose(&self, board: &Board, rng: &mut Rng) -> Option<Route> {
        let (captures, mut moves): (Vec<Route>, Vec<Route>) =
            board.moves_of(self.color).partition(|&route| board.victim(route).is_some());
        let dodges: Vec<Route> =
            moves.iter().copied().filter(|route| board.claimant(!self.color, route.from).is_some()).collect();
        if !dodges.is_empty() && rng.below(100) < DODGE_PERCENT {
            return rng.pick(&dodges);
        }
        let victims = captures.into_iter().filter_map(|route| Some((board.victim(route)?.kind, route)));
        let sight = |kind| if kind == Kind::King { KING_SIGHT_PERCENT } else { CAPTURE_SIGHT_PERCENT };
        let seen = victims.filter(|&(kind, _)| rng.below(100) < sight(kind));
        if let Some((_, route)) = seen.max_by_key(|&(kind, _)| kind.worth()) {
            return Some(route);
        }
        let is_king =
            |square: &Square| board.standing(*square).is_some_and(|standing| standing.piece.kind == Kind::King);
        moves.retain(|route| !is_king(&route.from));
        let enemy_king = board.occupied_by(!self.color).into_iter().find(is_king);
        (0..MOVES_COMPARED)
            .filter_map(|_| rng.pick(&moves))
            .min_by_key(|route| enemy_king.map(|king| king.distance(route.to)))
    }
}

/// Whether the first-timer won, and when the game ended. It is White on even seeds.
fn play(level: Level, seed: u64) -> (bool, Tick) {
    let color = Color::from_white(seed.is_multiple_of(2));
    let mut rng = Rng::new(seed);
    let mut board = standard_board(SETTINGS);
    let mut computer = Computer::new(!color, level, &board);
    let cursor = color.fold_wb(Square::E2, Square::E7);
    let mut visitor = FirstTimer { color, cursor, intent: None, busy_until: Tick(THINKING.end) };
    loop {
        let answer = if board.now() >= HEAD_START { computer.decide(&board, &mut rng) } else { None };
        for route in [answer, visitor.decide(&board, &mut rng)].into_iter().flatten() {
            // A refused move is time lost, as it is for a person.
            let _ = board.start_move(route, None, &mut Vec::new());
        }
        board.advance_to(board.now().next(), &mut Vec::new());
        if let Some((tick, outcome)) = board.result() {
            return (outcome.winner() == Some(color), tick);
        }
    }
}

/// The first-timer's wins in percent, and the median game in seconds.
fn series(level: Level) -> (usize, u64) {
    let mut games: Vec<(bool, Tick)> = SEEDS.map(|seed| play(level, seed)).collect();
    games.sort_by_key(|&(_, end)| end);
    let percent = 100 * games.iter().filter(|&&(won, _)| won).count() / games.len();
    let [short, median, long] = [10, 50, 90].map(|at| games[games.len() * at / 100].1.0 / Ticks::SECOND.0);
    println!("| `{}` | {percent}% | {median} ({short}-{long}) |", level.name());
    (percent, median)
}

#[test]
fn a_first_timer_beats_gentle_about_half_the_time_in_a_minute_or_two() {
    let (percent, seconds) = series(Level::Gentle);
    assert!((42..=58).contains(&percent) && (60..=120).contains(&seconds));
}

#[test]
fn a_first_timer_seldom_beats_easy() {
    assert!(series(Level::Easy).0 <= 15);
}
