//! The styles, and the built-in duels that they play. All times are simulated.

use std::ops::Range;

use shakmaty::{ByColor, Rank};

use crate::chess::kungfu::{Kind, Level, PlayStyle, Robot, Rules, Tick, Ticks};
use crate::chess::movie::tests::{script, trace};
use crate::chess::movie::{GameEvent, Run};

const DUELS: [&str; 10] = [
    "duel",
    "brisk-duel",
    "lightning-duel",
    "rush-duel",
    "knights-duel",
    "pawn-horde",
    "no-pawns",
    "master-duel",
    "chase-duel",
    "underdog-duel",
];
const SETTINGS: &str = "+ setgamespeed 0.8 0\n+ setdelaytime 0.3 0\n";

/// One side's moves, added up over games.
#[derive(Debug, Default)]
struct Moves {
    count: u64,
    forward: u64,
    /// Ending in its own half of the board.
    at_home: u64,
    /// How many moves were of three squares or more.
    long: u64,
    /// Off a square that an enemy is heading for.
    dodges: u64,
}

#[derive(Debug, Default)]
struct Totals {
    games: u64,
    wins: ByColor<u64>,
    lengths: Vec<Ticks>,
    moves: ByColor<Moves>,
    /// The ticks that all pieces together spent moving.
    motion: u64,
    longest_lull: Ticks,
    won_in_90_seconds: u64,
}

impl Totals {
    fn of(text: &str, seeds: Range<u64>) -> Totals {
        let mut totals = Totals::default();
        for seed in seeds {
            totals.add_game(Run::start(script(text), Rules::Strict, seed, &[], &mut |_, _| {}));
        }
        totals.lengths.sort();
        totals
    }

    fn add_game(&mut self, mut run: Run) {
        let mut last_motion = Tick::ZERO;
        while run.board().result().is_none() {
            let before = run.now();
            let moving = run.board().movers().len() as u64;
            assert!(run.step(&[], &mut |_, _| {}));
            self.motion += moving * (run.now() - before).0;
            if moving > 0 {
                last_motion = run.now();
            }
            self.longest_lull = self.longest_lull.max(run.now() - last_motion);
            for mover in run.board().movers().iter().filter(|mover| mover.started == run.now()) {
                let moves = &mut self.moves[mover.piece.color];
                moves.count += 1;
                let [from, to] =
                    [mover.route.from, mover.route.to].map(|square| mover.piece.color.relative_rank(square.rank()));
                moves.forward += u64::from(to > from);
                moves.at_home += u64::from(to <= Rank::Fourth);
                moves.long += u64::from(mover.route.length() >= 3);
                moves.dodges += u64::from(run.board().claimant(!mover.piece.color, mover.route.from).is_some());
            }
        }
        let length = run.now() - Tick::ZERO;
        self.games += 1;
        self.lengths.push(length);
        if let Some(winner) = run.board().result().and_then(|(_, outcome)| outcome.winner()) {
            self.wins[winner] += 1;
            self.won_in_90_seconds += u64::from(length <= Ticks::SECOND * 90);
        }
    }

    fn per_tick(&self, total: u64) -> f64 {
        total as f64 / self.lengths.iter().map(|length| length.0).sum::<u64>() as f64
    }
}

#[test]
fn the_built_in_duels_are_busy_and_soon_won() {
    println!("| Duel | Seconds | Won in 90 s | Moves a second | Moving | Dodges | Longest lull |");
    for name in DUELS {
        let path = format!("{}/movies/exhibitions/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let totals = Totals::of(&std::fs::read_to_string(path).unwrap(), 1000..1200);
        let rate = totals.per_tick(totals.moves.iter().map(|moves| moves.count).sum()) * Ticks::SECOND.0 as f64;
        let moving = totals.per_tick(totals.motion);
        let dodges = totals.moves.iter().map(|moves| moves.dodges).sum::<u64>() as f64 / totals.games as f64;
        let [shortest, median, longest] = [0, 100, 199].map(|index| totals.lengths[index].0 / Ticks::SECOND.0);
        let lull = totals.longest_lull.0 as f64 / Ticks::SECOND.0 as f64;
        let won = totals.won_in_90_seconds;
        println!(
            "| `{name}` | {median} ({shortest}-{longest}) | {won} | {rate:.1} | {moving:.1} | {dodges:.1} | {lull:.1} |"
        );
        assert!(won >= 199 && longest <= 120 && moving >= 3.0 && dodges >= 3.0 && lull <= 4.0, "{name}");
        assert!(name != "lightning-duel" || rate >= 4.0);
    }
}

#[test]
fn each_style_leads_in_its_own_kind_of_move() {
    let [rusher, sniper, dodger] = PlayStyle::ALL.map(|style| {
        let name = style.name();
        let text = format!("{SETTINGS}+ computerplayer white hard {name} 0\n+ computerplayer black hard sniper 0\n");
        let moves = Totals::of(&text, 0..100).moves.white;
        let [forward, long, at_home] = [moves.forward, moves.long, moves.at_home].map(|part| 100 * part / moves.count);
        println!("| `{name}` | {forward}% | {long}% | {at_home}% |");
        [forward, long, at_home]
    });
    assert!(rusher[0] >= sniper[0].max(dodger[0]) + 8);
    assert!(sniper[1] >= rusher[1].max(dodger[1]) + 8);
    assert!(dodger[2] >= rusher[2].max(sniper[2]) + 8);
}

#[test]
fn a_robots_name_stands_for_its_level_and_style() {
    for robot in Robot::ALL {
        assert_eq!(Robot::playing(robot.level(), robot.style()), robot);
        let line = |words: &str| script(&format!("+ computerplayer white {words} 0"));
        let spelled_out = format!("{} {}", robot.level().name(), robot.style().map_or("", PlayStyle::name));
        assert_eq!(line(&robot.name().to_uppercase()), line(&spelled_out));
    }
}

#[test]
fn a_level_keeps_its_rank_with_a_style() {
    for pair in Level::ALL.windows(2) {
        let [weak, strong] = [pair[0].name(), pair[1].name()];
        let text =
            format!("{SETTINGS}+ computerplayer white {weak} rusher 0\n+ computerplayer black {strong} rusher 0\n");
        let wins = Totals::of(&text, 0..30).wins;
        assert!(wins.black > wins.white, "{weak} against {strong}: {wins:?}");
    }
}

#[test]
fn a_style_dodges_but_no_sooner_than_its_reaction_time() {
    for style in PlayStyle::ALL {
        for seed in 0..20 {
            // The knight's only two squares are attacked, so that it stays until it must go.
            let text = format!(
                "- whiteknight a1\n- blackrook a8\n- blackpawn c4\n- blackpawn d3\n- whitepawn h2\n\
                 + delay a1 30\na8 a1 290\n+ computerplayer white hard {} 0\n",
                style.name()
            );
            let mut run = Run::start(script(&text), Rules::Strict, seed, &[], &mut |_, _| {});
            run.run_to(Tick(940), &[], &mut |_, _| {});
            let dodge = run
                .story()
                .events
                .iter()
                .find(|(_, event)| matches!(event, GameEvent::SetsOff { piece, .. } if piece.kind == Kind::Knight));
            let earliest = Tick(290) + Level::Hard.timing(run.board().settings.pace).reaction;
            assert!(dodge.is_some_and(|&(tick, _)| tick >= earliest), "{style:?}, seed {seed}: {dodge:?}");
        }
    }
}

#[test]
fn a_style_plays_on_in_the_next_scene() {
    let text = "- whiterook a1\n- blackking a3\n+ delay a3 100\n+ computerplayer white hard sniper 0\n\
                + clear 1000\n+ new whitequeen h1 0 1000\n+ new blackking h5 100 1000\n";
    let lines = trace(&script(text), Rules::Strict, 0, Tick(2000));
    assert_eq!(lines.iter().filter(|line| line.ends_with("result white")).count(), 2, "{lines:?}");
}
