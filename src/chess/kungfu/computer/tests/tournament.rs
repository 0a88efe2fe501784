//! Whole games, played through the movie runner.

use std::fmt;
use std::ops::Range;

use shakmaty::{ByColor, Color};

use super::{SPEEDS, computer_lines, settings_lines};
use crate::chess::kungfu::{Event, Level, Rules, Settings, Tick, Ticks};
use crate::chess::movie::tests::script;
use crate::chess::movie::{Run, RunEvent};

const MIN_WIN_PERCENT: u64 = 80;
/// A short series needs more room for luck.
const MIN_SHORT_WIN_PERCENT: u64 = 66;
const MAX_DRAW_PERCENT: u64 = 20;

#[derive(Default)]
struct Game {
    winner: Option<Color>,
    length: Ticks,
    captures: u64,
    /// The ticks that all pieces together spent moving.
    motion: Ticks,
    /// The longest time for which nothing moved.
    longest_lull: Ticks,
}

fn play(levels: ByColor<Level>, settings: Settings, seed: u64) -> Game {
    let text = settings_lines(settings) + &computer_lines(levels);
    let mut game = Game::default();
    let mut still_from = Tick::ZERO;
    let mut observe = |tick: Tick, run_event: RunEvent| match run_event {
        RunEvent::Event(Event::Move { from, to, .. }) => {
            let travel = settings.pace * from.distance(to).into();
            game.motion.0 += travel.0;
            game.longest_lull = game.longest_lull.max(tick - still_from);
            still_from = still_from.max(tick + travel);
        }
        RunEvent::Event(Event::Capture { .. }) => game.captures += 1,
        RunEvent::Event(Event::Result(outcome)) => {
            game.winner = outcome.winner();
            game.length = tick - Tick::ZERO;
            game.longest_lull = game.longest_lull.max(tick - still_from);
        }
        RunEvent::Refused { instruction, reason, .. } => {
            panic!("seed {seed}, tick {tick}: {instruction:?} is refused: {reason:?}")
        }
        _ => {}
    };
    let mut run = Run::start(script(&text), Rules::Strict, seed, &[], &mut observe);
    while run.step(&[], &mut observe) {}
    game
}

/// A series of games, scored for the first of two players.
#[derive(Default)]
struct Series {
    wins: u64,
    draws: u64,
    losses: u64,
    games: Vec<Game>,
}

impl Series {
    /// The first player is white on even seeds.
    fn play(first: Level, second: Level, settings: Settings, seeds: Range<u64>) -> Series {
        let mut series = Series::default();
        for seed in seeds {
            let color = Color::from_white(seed.is_multiple_of(2));
            let game = play(ByColor::new_with(|own| if own == color { first } else { second }), settings, seed);
            match game.winner {
                Some(winner) if winner == color => series.wins += 1,
                Some(_) => series.losses += 1,
                None => series.draws += 1,
            }
            series.games.push(game);
        }
        series
    }

    fn percentile(&self, percent: usize, measure: impl Fn(&Game) -> u64) -> u64 {
        let mut values: Vec<u64> = self.games.iter().map(measure).collect();
        values.sort_unstable();
        values[values.len() * percent / 100]
    }
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [short, median, long] = [10, 50, 90].map(|at| self.percentile(at, |game| game.length.0 / Ticks::SECOND.0));
        let captures = self.percentile(50, |game| game.captures);
        let moving = self.percentile(50, |game| 10 * game.motion.0 / game.length.0);
        let lull = self.percentile(50, |game| 10 * game.longest_lull.0 / Ticks::SECOND.0);
        write!(f, "{} | {} | {} | {median} ({short}-{long}) | {captures}", self.wins, self.draws, self.losses)?;
        write!(f, " | {}.{} | {}.{}", moving / 10, moving % 10, lull / 10, lull % 10)
    }
}

/// Prints a table of results, then holds each row to its target.
fn hold_tournament(seeds: Range<u64>, min_win_percent: u64) {
    use Level::{Easy, Hard, Normal};
    println!("| Settings | Players | Won | Drawn | Lost | Seconds | Captures | Moving | Longest lull |");
    let mut missed = Vec::new();
    for (speed, settings) in SPEEDS {
        for (first, second) in [(Normal, Easy), (Hard, Normal), (Hard, Hard), (Normal, Normal), (Easy, Easy)] {
            let series = Series::play(first, second, settings, seeds.clone());
            let row = format!("| {speed} | {} v {} | {series} |", first.name(), second.name());
            println!("{row}");
            let games = seeds.end - seeds.start;
            let on_target = if first == second {
                100 * series.draws <= MAX_DRAW_PERCENT * games
            } else {
                100 * series.wins >= min_win_percent * games
            };
            missed.extend((!on_target).then_some(row));
        }
    }
    assert!(missed.is_empty(), "off target: {missed:#?}");
}

#[test]
fn a_short_tournament_ranks_the_levels() {
    hold_tournament(0..30, MIN_SHORT_WIN_PERCENT);
}

#[test]
#[ignore = "plays 2,000 games"]
fn the_full_tournament_meets_its_targets() {
    hold_tournament(1000..1200, MIN_WIN_PERCENT);
}
