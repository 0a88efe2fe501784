//! The model of a first-timer against the two lowest levels.

use std::ops::Range;

use shakmaty::Color;

use super::person::{Aims, FIRST_TIMER_WITH_PAD, Person};
use super::standard_board;
use crate::chess::kungfu::{Computer, Level, Rng, Settings, Tick, Ticks};

/// Those of `builtin:first-game`: brisk enough for a short game, and slow enough for a pad.
const SETTINGS: Settings = Settings { pace: Ticks(60), rest: Ticks(400) };
/// The computer waits this long for the visitor to find the pieces.
const HEAD_START: Tick = Tick(300);

/// None of these was used for tuning.
const SEEDS: Range<u64> = 5000..5400;

/// Whether the first-timer won, and when the game ended. It is White on even seeds.
fn play(level: Level, seed: u64) -> (bool, Tick) {
    let color = Color::from_white(seed.is_multiple_of(2));
    let mut rng = Rng::new(seed);
    let mut board = standard_board(SETTINGS);
    let mut computer = Computer::new(!color, level, &board);
    let mut visitor = Person::new(color, FIRST_TIMER_WITH_PAD);
    loop {
        let answer = if board.now() >= HEAD_START { computer.decide(&board, &mut rng) } else { None };
        for route in [answer, visitor.decide(&board, &Aims::default(), &mut rng)].into_iter().flatten() {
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
