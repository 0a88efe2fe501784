//! Movies that have a goal or a score.

use std::rc::Rc;

use proptest::prelude::*;
use shakmaty::{Color, Square};

use super::tests::{random_movie, script, trace};
use super::*;
use crate::chess::kungfu::{Rng, Route, Rules, Tick};
use crate::testing::seeded;

const ROOKS: &str = "- whiteking h1\n- whiterook a1\n- blackking h8\n- blackrook a5\n- blackrook c3\n";

/// The captions, scores and outcomes of a movie with those pieces.
fn told(lines: &str) -> Vec<String> {
    let mut told = trace(&script(&format!("{ROOKS}{lines}")), Rules::Strict, 0, Tick(5000));
    told.retain(|line| ["goal", "score", "text", "restart"].contains(&line.split(' ').nth(1).unwrap()));
    told
}

#[test]
fn each_goal_is_met_or_failed_on_its_tick() {
    for (lines, expected) in [
        ("+ goal take blackrook a5 350\na1 a5 0", "350 goal met"),
        ("+ goal take blackrook a5 349\na1 a5 0", "349 goal failed out-of-time"),
        ("+ goal take blackrook c3 900\na1 a5 0", "900 goal failed out-of-time"),
        ("+ goal take rook 900\na1 a5 0", "350 goal met"),
        ("+ goal take blackrook c3 900\nc3 a3 0\na1 a3 200", "350 goal met"),
        ("+ goal take blackrook a5 900\n+ remove a5 10", "900 goal failed out-of-time"),
        ("+ goal take blackpawn b1 900\n+ new blackpawn b1 0 10\na1 b1 20", "70 goal met"),
        ("+ goal take king 900\n- whitebishop f6\nf6 h8 0", "150 goal met"),
        ("+ goal promote 900\n- whitebishop f6\nf6 h8 0", "150 goal met"),
        ("+ goal take king 900\n- whitebishop f6\n- blackbishop f3\nf6 h8 0\nf3 h1 0", "150 goal failed king-fell"),
        ("+ goal survive 900\na5 a1 0", "900 goal met"),
        ("+ goal survive whiterook a1 900\na5 a1 0", "350 goal failed piece-fell"),
        ("+ goal survive rook a1 900\na5 a1 0\na1 b1 100", "900 goal met"),
        ("+ goal survive 150\n- blackbishop f3\nf3 h1 0", "150 goal failed king-fell"),
        ("+ goal survive 149\n- blackbishop f3\nf3 h1 0", "149 goal met"),
        ("+ goal promote 900\n- whitepawn e7\ne7 e8 5", "105 goal met"),
        ("+ goal promote 900\n- blackpawn e2\ne2 e1 5", "900 goal failed out-of-time"),
        ("+ goal black promote 900\n- blackpawn e2\ne2 e1 5", "105 goal met"),
        ("+ goal black take rook 900\na5 a1 0", "350 goal met"),
    ] {
        assert_eq!(told(lines), [expected], "{lines}");
    }
}

#[test]
fn points_come_from_lines_and_captures_and_count_on_the_last_tick() {
    let lines =
        "+ goal score 8 400\n+ score 2 10\n+ score 5 for blackrook\na1 a5 0\n+ if exist blackrook c3 then score 1 400";
    assert_eq!(told(lines), ["10 score 2", "350 score 7", "400 score 8", "400 goal met"]);
}

#[test]
fn a_caption_keeps_up_with_the_score() {
    let mut timeline = Timeline::new(script("txt É %Score% of %score%, 100% 0\n+ score 12 50"), Rules::Strict, 0);
    for (tick, words, score) in [(50, "É 12 of 12, 100%", 12), (49, "É 0 of 0, 100%", 0)] {
        timeline.seek(Tick(tick));
        assert_eq!((&*timeline.run().caption().unwrap().1, timeline.run().score()), (words, Some(score)));
    }
    assert_eq!(Timeline::new(script("e2 e4 0"), Rules::Strict, 0).run().score(), None);
}

#[test]
fn a_piece_is_alive_wherever_it_goes_until_it_leaves_the_board() {
    for (name, lines, expected) in [
        ("blackrook a5", "a5 h5 300", "yes"),
        ("blackrook a5", "+ place a5 b6 1", "yes"),
        ("blackrook a5", "a1 a5 0", "no"),
        ("blackrook a5", "+ if exist blackrook a5 then remove a5 1", "no"),
        ("whiterook a1", "a1 a5 0\n+ if exist blackrook a5 then remove a5 450", "yes"),
        ("blackrook", "a1 a5 0", "yes"),
        ("blackrook a5", "+ remove a5 1\n+ place c3 a5 2", "no"),
        ("blackrook a5", "a5 b5 0\n+ new whitepawn a5 0 200", "yes"),
        ("whitepawn e7", "- whitepawn e7\ne7 e8 0", "yes"),
        ("whiteking h1", "+ clear 1\n+ new whiteking g1 0 2", "no"),
    ] {
        let told = told(&format!("{lines}\n+ if alive {name} then txt yes else_txt no 500"));
        assert_eq!(told, [format!("500 text {expected}")], "{name}: {lines}");
    }
}

#[test]
fn after_the_goal_is_decided_only_a_restart_happens() {
    let lines = "+ goal survive 100\n+ score 1 for blackrook\na1 a5 0\nc3 c1 200\ntxt Late 200\n+ restart 900";
    assert_eq!(told(lines), ["100 goal met", "900 restart"]);
    let mut timeline = Timeline::new(script(&format!("{ROOKS}{lines}\n+ computerplayer 100")), Rules::Strict, 0);
    timeline.seek(Tick(400));
    assert_eq!(timeline.input(Instruction::plain_move(Route { from: Square::H1, to: Square::G1 })), Ok(false));
    assert!(timeline.run().is_over() && timeline.run().moves_made() == 1);
}

#[test]
fn mistakes_in_a_challenge_are_named() {
    let text = "+ goal win 100\n+ goal take whiterook 100\n+ goal survive blackking 100\n+ goal promote\n\
        + goal score 0 100\n+ score 1001 5\n+ score 1 blackpawn\n+ gaol survive 5\n+ goal take queen e8 100\n\
        + goal survive 5\n+ score 1 for blackpawn\n+ score 2 for blackpawn\n+ if alive buddha then score 1 5\n+ restart 50";
    let (script, mut problems) = read(text).unwrap();
    problems.extend(challenge_problems(&script));
    assert_eq!(
        problems.iter().map(|problem| problem.located_in("m")).collect::<Vec<_>>(),
        [
            "m:1:8: expected \"take\", \"survive\", \"promote\" or \"score\", found \"win\"",
            "m:2:13: expected a piece of the other side, such as blackking, found \"whiterook\"",
            "m:3:16: expected a white piece, or a time limit in ticks (100 is one second), found \"blackking\"",
            "m:4:15: expected a time limit in ticks (100 is one second), but the line ends",
            "m:5:14: expected a number of points from 1 to 1000, found \"0\"",
            "m:6:9: expected a number of points from 1 to 1000, found \"1001\"",
            "m:7:11: expected a time, or \"for\" and a piece, found \"blackpawn\"",
            "m:8:3: expected a command such as \"goal\", found \"gaol\"",
            "m:10:1: expected one goal, but line 9 has one already",
            "m:12:1: expected another piece, but a blackpawn already scores 1",
            "m:13:1: the movie has no whitebuddha",
            "m:9:1: no blackqueen is put on e8; name the square that the piece starts on",
            "m:9:1: the movie restarts at tick 50, before the goal's time is up",
        ]
    );
    assert!(challenge_problems(&read("+ goal score 1 5").unwrap().0)[0].message.starts_with("no line gives points"));
}

#[test]
fn the_drill_counts_the_pieces_that_were_saved() {
    let drill = include_str!("../../../movies/practice/dodge-drill.txt");
    for (moves, saved) in [("", 0), ("a1 b3 100", 1), ("a1 b3 100\nd1 e2 100\nh1 g3 100", 3)] {
        let lines = trace(&script(&format!("{drill}{moves}")), Rules::Strict, 0, Tick(2100));
        assert_eq!(lines.last().unwrap(), &format!("2050 text You saved {saved} of 3. Here they come again."));
    }
}

fn random_challenge(seed: u64) -> String {
    const TASKS: [&str; 7] =
        ["take king", "take pawn", "black take pawn e2", "survive", "survive knight b1", "promote", "score 9"];
    let mut rng = Rng::new(seed);
    let mut text = random_movie(seed) + "+ score 2 for blackpawn\ntxt Score: %score% 1\n";
    text += &format!("+ goal {} {}\n", rng.pick(&TASKS).unwrap(), 300 + rng.below(900));
    for (piece, square) in Script::standard_position().into_iter().step_by(5) {
        text += &format!("+ if alive {piece} {square} then score 1 {}\n", rng.below(1200));
    }
    text
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_challenge_ends_the_same_when_played_sought_and_saved(seed: u64, targets in prop::collection::vec(0..1300usize, 1..8)) {
        let challenge = script(&random_challenge(seed));
        let mut timeline = Timeline::new(Rc::clone(&challenge), Rules::Strict, seed);
        let mut hand = Rng::new(seed);
        let mut states = Vec::new();
        for tick in (0..1300).map(Tick) {
            timeline.seek(tick);
            if hand.below(20) == 0 {
                let moves: Vec<Route> = timeline.run().board().moves_of(Color::White).collect();
                if let Some(route) = hand.pick(&moves) {
                    timeline.input(Instruction::plain_move(route)).unwrap();
                }
            }
            states.push(timeline.run().clone());
        }
        let ending = |run: &Run| (run.goal_outcome(), run.score(), run.caption().cloned());
        let mut saved = Timeline::new(script(&write::take(&timeline.take())), Rules::Strict, 0);
        saved.seek(timeline.now());
        prop_assert!(timeline.run().goal_outcome().is_some());
        prop_assert_eq!(ending(saved.run()), ending(timeline.run()));
        prop_assert_eq!(saved.run().script().goal, challenge.goal);
        for target in targets {
            timeline.seek(Tick(target as u64));
            prop_assert_eq!(timeline.run(), &states[target]);
        }
    }
}
