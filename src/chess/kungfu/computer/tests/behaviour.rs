//! Each skill in a position set up for it. The computer plays white.

use std::ops::Range;

use super::settings_lines;
use crate::chess::kungfu::Level::{self, Easy, Hard, Normal};
use crate::chess::kungfu::{Rules, Settings, Tick, Ticks};
use crate::chess::movie::tests::{script, trace};

const SEEDS: Range<u64> = 0..20;

/// The trace of one game: each event, with its tick.
#[derive(Debug, PartialEq)]
struct Record(Vec<(u64, String)>);

impl Record {
    /// `lines` are movie lines with commas between them.
    fn of(lines: &str, level: Level, seed: u64, until: u64) -> Record {
        let text = format!("{}\n+ computerplayer white {} 0\n", lines.replace(", ", "\n"), level.name());
        let lines = trace(&script(&text), Rules::Strict, seed, Tick(until));
        let events = lines.iter().filter_map(|line| line.split_once(' '));
        Record(events.map(|(tick, event)| (tick.parse().unwrap(), event.to_owned())).collect())
    }

    fn white_moves(&self) -> Vec<(u64, &str)> {
        self.0.iter().filter_map(|(tick, event)| Some((*tick, event.strip_prefix("move white")?))).collect()
    }

    fn when(&self, event_start: &str) -> Option<u64> {
        self.0.iter().find(|(_, event)| event.starts_with(event_start)).map(|&(tick, _)| tick)
    }
}

fn always(levels: &[Level], lines: &str, until: u64, holds: impl Fn(&Record) -> bool) {
    for &level in levels {
        for seed in SEEDS {
            let record = Record::of(lines, level, seed, until);
            assert!(holds(&record), "{level:?}, seed {seed}: {record:?}");
        }
    }
}

#[test]
fn easy_takes_the_best_piece_that_it_can() {
    let lines = "- whiterook a1, - whitepawn h2, - blackpawn a3, - blackqueen f1";
    always(&[Easy], lines, 200, |record| record.white_moves()[0].1 == "rook a1 f1");
}

#[test]
fn an_attacked_piece_dodges() {
    let lines = "- whiterook d4, - whitepawn a2, - whitepawn h2, - blackrook d8, d8 d4 0";
    always(&[Normal, Hard], lines, 500, |record| {
        record.white_moves()[0].1.starts_with("rook d4") && record.when("capture black").is_none()
    });
}

#[test]
fn a_dodge_ends_on_a_safe_square() {
    for (pawn, dodge) in [("c4", "knight a1 c2"), ("d3", "knight a1 b3")] {
        let lines = format!("- whiteknight a1, - blackrook a8, - blackpawn {pawn}, a8 a1 0");
        always(&[Normal, Hard], &lines, 200, |record| record.white_moves()[0].1 == dodge);
    }
}

#[test]
fn a_defended_pawn_is_not_worth_a_queen() {
    let lines = "- whitequeen d4, - blackpawn d5, - blackpawn e6, + delay d5 100";
    always(&[Normal, Hard], lines, 500, |record| record.when("move whitequeen d4 d5").is_none());
}

#[test]
fn a_defender_waits_and_recaptures() {
    let lines = "- whitepawn e4, - whiteknight c3, - blackbishop h7, + delay e4 100, h7 e4 0";
    always(&[Normal, Hard], lines, 700, |record| record.when("capture whiteknight blackbishop e4").is_some());
}

#[test]
fn hard_attacks_the_piece_that_is_resting() {
    for resting in ["a6", "f1"] {
        let lines = format!("- whiterook a1, - blackknight a6, - blackknight f1, + delay {resting} 100");
        always(&[Hard], &lines, 100, |record| record.white_moves()[0].1 == format!("rook a1 {resting}"));
    }
}

#[test]
fn only_hard_captures_quickly() {
    // The rook enters h4 on tick 350 and arrives on tick 400.
    let lines = "- whitepawn g3, - blackrook h8, h8 h4 0";
    let starts_in = |ticks: Range<u64>| {
        move |record: &Record| record.when("move whitepawn g3 h4").is_some_and(|tick| ticks.contains(&tick))
    };
    always(&[Hard], lines, 600, starts_in(350..400));
    always(&[Normal], lines, 600, starts_in(400..600));
}

#[test]
fn hard_clears_a_line_and_strikes_along_it_before_a_rest_ends() {
    let lines = "- whiterook a1, - whiteknight a2, - blackqueen a6, + delay a6 50";
    let hand = Hard.timing(Settings::STANDARD.pace).hand.0;
    always(&[Hard], lines, 600, |record| {
        let moves = record.white_moves();
        moves[0].1.starts_with("knight a2")
            && moves[1] == (moves[0].0 + hand, "rook a1 a6")
            && record.when("capture whiterook blackqueen").is_some()
    });
}

#[test]
fn hard_strikes_at_a_king_with_no_refuge() {
    let lines = "- whiterook a8, - whiterook b7, - blackking h8, - blackqueen b2, + delay b2 100";
    always(&[Hard], lines, 100, |record| record.white_moves()[0].1 == "rook a8 h8");
}

#[test]
fn hard_hunts_down_a_king_that_dodges() {
    let lines = "- whiteking e1, - whitequeen d1, - whiterook a1, - whiterook h1, - blackking e6, \
                 + computerplayer black normal 0";
    // Too soon for the lone king to lose patience and charge.
    let wins =
        |level| SEEDS.filter(|&seed| Record::of(lines, level, seed, 3000).when("result white").is_some()).count();
    assert!(wins(Hard) >= 17 && wins(Normal) <= 5, "hard {}, normal {}", wins(Hard), wins(Normal));
}

#[test]
fn two_bare_kings_play_on_to_a_result() {
    let lines = "- whiteking e1, - blackking e8, + computerplayer black hard 0";
    always(&Level::ALL, lines, 20_000, |record| record.when("result").is_some());
}

#[test]
fn reaction_times_scale_with_the_pace_down_to_a_floor() {
    for (pace, reactions) in [(10, [70, 45, 28]), (100, [110, 85, 40]), (200, [220, 170, 80])] {
        let settings = settings_lines(Settings { pace: Ticks(pace), ..Settings::STANDARD });
        let lines = format!("{settings}- whiterook a1, - blackknight a3");
        for (level, reaction) in [Easy, Normal, Hard].into_iter().zip(reactions) {
            always(&[level], &lines, 300, |record| record.white_moves()[0].0 == reaction);
        }
    }
}

#[test]
fn an_enemy_move_changes_nothing_until_a_reaction_time_has_passed() {
    let position = "- whiterook a1, - whitepawn f2, - whitepawn g2, - whitepawn h2, - whitepawn a2, - blackqueen b2";
    for level in Level::ALL {
        let reaction = level.timing(Settings::STANDARD.pace).reaction.0;
        let mut answered = false;
        for start in (0..200).step_by(7) {
            let lines = [position.to_owned(), format!("{position}, b2 b1 {start}")];
            let [calm, attacked] = lines.map(|lines| Record::of(&lines, level, start, 900));
            // Whether the rook's move is still legal depends on the queen, so only pawns are compared.
            let early = |&(tick, made): &(u64, &str)| tick < start + reaction && made.starts_with("pawn");
            let [calm_moves, attacked_moves] = [calm.white_moves(), attacked.white_moves()];
            answered |= calm_moves != attacked_moves;
            assert!(calm_moves.into_iter().filter(early).eq(attacked_moves.into_iter().filter(early)));
        }
        assert!(answered, "{level:?}");
    }
}
