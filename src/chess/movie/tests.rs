//! Reading, running and writing movies.

use std::rc::Rc;

use proptest::prelude::*;
use shakmaty::Square;

use super::*;
use crate::chess::kungfu::{Level, PlayStyle, Rng, Route, Rules, Tick};
use crate::testing::{data_files, seeded};

pub fn script(text: &str) -> Rc<Script> {
    let (script, problems) = read(text).unwrap();
    assert_eq!(problems, []);
    Rc::new(script)
}

fn recorder(lines: &mut Vec<String>) -> impl FnMut(Tick, RunEvent) {
    |tick, run_event| lines.extend(run_event.trace_line().map(|line| format!("{tick} {line}")))
}

pub fn trace(script: &Rc<Script>, rules: Rules, seed: u64, until: Tick) -> Vec<String> {
    let mut lines = Vec::new();
    let mut observe = recorder(&mut lines);
    Run::start(Rc::clone(script), rules, seed, &[], &mut observe).run_to(until, &[], &mut observe);
    drop(observe);
    lines
}

/// A busy movie with every kind of line, at a fast pace so that much collides.
pub fn random_movie(seed: u64) -> String {
    const PLAYERS: [&str; 7] = ["gentle", "easy", "normal", "hard", "rusher", "normal sniper", "hard dodger"];
    let mut rng = Rng::new(seed);
    let mut text = String::from("+ setgamespeed 0.15 0\n+ setdelaytime 0.1 0\n");
    for (piece, square) in Script::standard_position() {
        if rng.below(3) > 0 {
            text += &format!("- {piece} {square}\n");
        }
    }
    for _ in 0..120 {
        let [from, to] = [(); 2].map(|()| Square::new(rng.below(64) as u32));
        let color = ["white", "black"][rng.below(2) as usize];
        let time = rng.below(900);
        let later = 900 + rng.below(100);
        text += &match rng.below(60) {
            0 => format!("+ setgamespeed 0.{} {time}", 1 + rng.below(5)),
            1 => format!("+ setplayspeed {} {time}", 1 + rng.below(20)),
            2 | 3 => format!("+ attack random from {from} always"),
            4 | 5 => format!("+ if moving {color} {to} then move {from} {to} always"),
            6..=9 => format!("+ new {color}{} {from} 30 {time}", ["queen", "buddha", "pawn"][rng.below(3) as usize]),
            10 => format!("+ remove {from} {time}"),
            11..=13 => format!("+ place {from} {to} {time}"),
            14 => format!("+ computerplayer {color} {} {time}", rng.pick(&PLAYERS).unwrap()),
            15 => format!("txt Caption {time} {time}"),
            16 => format!("+ delay {from} 50"),
            17 => format!("{from} {to} {time}"),
            18 => format!("+ drawarrow {from} {to} {time} {later} red"),
            19 if time > 800 => format!("+ clear {time}"),
            20..=30 => format!("+ {color} attack random {time} {later}"),
            _ => format!("+ {color} move random {time} {later}"),
        };
        text.push('\n');
    }
    text
}

#[test]
fn every_rules_case_gives_its_events() {
    // The order within a tick and a refusal's reason are not part of a case.
    let comparable = |lines: Vec<String>| {
        let without_reason = |line: String| {
            if line.contains(" refuse ") { line.split(' ').take(4).collect::<Vec<_>>().join(" ") } else { line }
        };
        let mut lines: Vec<String> = lines.into_iter().map(without_reason).collect();
        lines.sort();
        lines
    };
    for case in data_files("rules", "txt") {
        let text = std::fs::read_to_string(&case).unwrap();
        let args = text.lines().find_map(|line| line.strip_prefix("# args: --until ")).unwrap();
        let until = Tick(args.split(' ').next().unwrap().parse().unwrap());
        let rules = if args.ends_with("shizmoo") { Rules::Shizmoo } else { Rules::Strict };
        let expected = text.lines().filter_map(|line| line.strip_prefix("#> ")).map(str::to_owned).collect();
        let events = trace(&Rc::new(read(&text).unwrap().0), rules, 0, until);
        assert_eq!(comparable(events), comparable(expected), "{}", case.display());
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn skipping_idle_ticks_changes_nothing_and_the_invariants_hold(seed: u64, shizmoo: bool) {
        let script = script(&random_movie(seed));
        let rules = if shizmoo { Rules::Shizmoo } else { Rules::Strict };
        let mut lines = Vec::new();
        let mut run = Run::start(Rc::clone(&script), rules, seed, &[], &mut recorder(&mut lines));
        for tick in 1..=1500 {
            run.run_tick(Tick(tick), &[], &mut recorder(&mut lines));
            for mover in run.board().movers() {
                prop_assert_eq!(run.board().claimant(mover.piece.color, mover.route.to), Some(mover));
            }
        }
        prop_assert!(lines.len() > 50);
        prop_assert_eq!(lines, trace(&script, rules, seed, Tick(1500)));
    }

    #[test]
    fn any_seeks_give_the_state_that_playing_gives(seed: u64, targets in prop::collection::vec(0..2500u64, 1..12), scouting in 0..2000) {
        let script = script(&random_movie(seed));
        let [mut played, mut sought] = [(); 2].map(|()| Timeline::new(Rc::clone(&script), Rules::Strict, seed));
        let mut states = Vec::new();
        let mut hand = Rng::new(seed);
        for tick in (0..2500).map(Tick) {
            played.seek(tick);
            let moves: Vec<Route> = played.run().board().moves_of(shakmaty::Color::White).collect();
            let instruction = match hand.below(200) {
                0 => hand.pick(&moves).map(Instruction::plain_move),
                1 => hand.pick(&moves).map(Instruction::Place),
                2 if tick.0 % 4 == 0 => Some(Instruction::Setting(Setting::Reset)),
                _ => None,
            };
            if let Some(instruction) = instruction {
                sought.seek(tick);
                prop_assert_eq!(played.input(instruction.clone()), sought.input(instruction));
            }
            if hand.below(100) == 0 {
                for _ in 0..scouting {
                    sought.look_ahead();
                }
            }
            states.push(played.run().clone());
        }
        for target in targets {
            sought.seek(Tick(target));
            prop_assert_eq!(sought.run(), &states[target as usize]);
        }
    }

    #[test]
    fn a_movie_reads_the_same_however_it_was_saved(seed: u64, line_end in "\n|\r\n|\r", gap in "[ \t\u{a0}]{1,3}", comma: bool) {
        let clean = random_movie(seed).replace("Caption", "CAPTION");
        let typed = clean.to_uppercase().replace(' ', &gap).replace('\n', &line_end).replace('.', if comma { "," } else { "." });
        prop_assert_eq!(script(typed.trim_end()), script(&clean));
    }
}

#[test]
fn an_input_after_a_seek_backwards_drops_the_later_ones() {
    let mut timeline = Timeline::new(script("- whiterook a1\n- whiterook h1"), Rules::Strict, 0);
    for (tick, from, to) in [(300, Square::A1, Square::A2), (100, Square::H1, Square::H2)] {
        timeline.seek(Tick(tick));
        assert_eq!(timeline.input(Instruction::plain_move(Route { from, to })), Ok(true));
    }
    timeline.seek(Tick(1000));
    assert_eq!(timeline.run().board().occupied().into_iter().collect::<Vec<_>>(), [Square::A1, Square::H2]);
}

#[test]
fn a_skipped_line_is_located_and_the_rest_plays() {
    let text = "e2 e4 0\n  e7 e9 10\n+ setgamespeed 2.01 0\n+ drawarow a1 a2 0 5 red\n+ white move random 9 5\n+ delay a2 101\n+ restart 0\nd2 d4";
    let (script, problems) = read(text).unwrap();
    assert_eq!(script.timed.len(), 1);
    let found: Vec<String> = problems.iter().map(|problem| problem.located_in("m")).collect();
    assert_eq!(
        found,
        [
            "m:2:6: expected a square from a1 to h8, found \"e9\"",
            "m:3:16: expected a number from 0.1 to 2.0, found \"2.01\"",
            "m:4:3: expected a command such as \"drawarrow\", found \"drawarow\"",
            "m:5:23: expected a second time, 9 or later, found \"5\"",
            "m:6:12: expected a percent from 0 to 100, found \"101\"",
            "m:7:11: expected a time of at least 1, found \"0\"",
            "m:8:6: expected a time in whole ticks (100 is one second), but the line ends",
        ]
    );
}

#[test]
fn a_computer_line_takes_a_colour_a_level_and_a_style() {
    use shakmaty::Color::{Black, White};
    for (words, color, level, style) in [
        ("", Black, Level::Easy, None),
        ("Gentle", Black, Level::Gentle, None),
        ("white RUSHER", White, Level::Easy, Some(PlayStyle::Rusher)),
        ("black hard sniper", Black, Level::Hard, Some(PlayStyle::Sniper)),
    ] {
        assert_eq!(
            script(&format!("+ computerplayer {words} 0")).timed[0].command,
            Command::Computer { color, level, style }
        );
    }
    let (_, problems) = read("e2 e4 0\n+ computerplayer hard snipper 0").unwrap();
    assert!(problems[0].message.contains("(rusher, sniper, dodger)"), "{problems:?}");
}

#[test]
fn a_take_that_ends_before_the_first_piece_comes_keeps_its_empty_board() {
    let mut take = Timeline::new(script("a2 a3 0\n+ new whitepawn a3 0 1300"), Rules::Strict, 0).take();
    take.end = Tick(600);
    assert_eq!(trace(&script(&write::take(&take)), Rules::Strict, 0, take.end), ["0 refuse a2 a3 no-piece"]);
}

#[test]
fn a_caption_loses_its_control_characters_and_keeps_single_spaces() {
    assert_eq!(trace(&script("txt one \x01 two\x1b 5"), Rules::Strict, 0, Tick(5)), ["5 text one two"]);
}

#[test]
fn a_comment_starts_where_the_command_is_complete() {
    let text = "txt We are # 1 here 5 # not 7\ntxt #1 6\ntxt done 7#x\ntxt 8\ne2 e4 9 #fast";
    let expected = ["5 text We are # 1 here", "6 text #1", "7 text done", "8 text", "9 move whitepawn e2 e4"];
    assert_eq!(trace(&script(text), Rules::Strict, 0, Tick(9)), expected);
}

#[test]
fn limits_refuse_the_whole_movie() {
    for text in ["e2 e4 8640001".to_owned(), "+ attack random from a1 always\n".repeat(1001)] {
        assert!(read(&text).unwrap_err().message.contains("limit"));
    }
    assert!(read("# only a comment\n").is_err());
}

#[test]
fn a_restart_ends_the_run_and_seeds_the_next() {
    let mut timeline = Timeline::new(script("+ white move random 0 50\n+ restart 100\ne7 e5 200"), Rules::Strict, 3);
    timeline.seek(Tick(500));
    assert_eq!((timeline.now(), timeline.run().moves_made()), (Tick(100), 1));
    let mut again = timeline.restarted().unwrap();
    again.seek(Tick(100));
    assert_ne!(again.run(), timeline.run());
}

#[test]
fn the_easy_computer_plays_on_to_a_result() {
    for seed in 0..10 {
        let mut run = Run::start(script("+ computerplayer 0"), Rules::Strict, seed, &[], &mut |_, _| {});
        while run.step(&[], &mut |_, _| {}) {}
        assert_eq!(run.board().result().unwrap().1.winner(), Some(shakmaty::Color::Black), "seed {seed}");
    }
}
