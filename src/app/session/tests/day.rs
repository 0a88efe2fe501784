//! A tournament's files and its live boards as one event. `tests/tournament_day` plays a whole day.

use std::collections::BTreeSet;

use super::wall::text;
use super::*;

const NAMES: [&str; 8] = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus", "Hal"];
const OLD_RECIPE: &str = "[[item]]\npath = '.'\nothers = true\n[[item]]\npath = 'round.pgn'\nlive = true\nseconds = 60";

/// Each round has White's four results. Neighbours meet in round 1, and in round 2 everyone meets the next but one.
fn trf(rounds: &[&str]) -> String {
    let line = |(player, name): (usize, &str)| {
        let entries = rounds.iter().enumerate().map(|(round, results)| {
            let opponent = player ^ (round + 1);
            let white = player.min(opponent);
            let result = results.as_bytes()[if round == 0 { white / 2 } else { white / 4 * 2 + white % 2 }] as char;
            let own = match result {
                '1' if player != white => '0',
                '0' if player != white => '1',
                same => same,
            };
            format!("{:4} {} {own}  ", opponent + 1, if player == white { 'w' } else { 'b' })
        });
        format!("001 {:4}      {name:77}{}\n", player + 1, entries.collect::<String>())
    };
    "012 Open\n".to_owned() + &NAMES.into_iter().enumerate().map(line).collect::<String>()
}

fn game(round: &str, white: &str, black: &str, moves: &str) -> String {
    format!("[Round \"{round}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n\n{moves}\n\n")
}

/// The top two boards of round 1.
fn boards(first: &str, second: &str) -> String {
    game("1.1", "Ann", "Bob", first) + &game("1.2", "Cy", "Di", second)
}

impl Club {
    fn live(files: &[(&str, &str)], delay_seconds: u64) -> Club {
        let mut club = Club::of(files);
        let settings = ItemSettings { live: Some(true), ..ItemSettings::default() };
        club.start(&["."], Options::default(), settings, Duration::from_secs(delay_seconds));
        club
    }

    /// Every row of every screen of the next so many seconds, each after its subtitle.
    fn watch(&mut self, seconds: u32) -> BTreeSet<String> {
        let mut rows = BTreeSet::new();
        for _ in 0..seconds {
            self.rig.advance(Duration::from_secs(1));
            let page = self.rig.page();
            rows.extend(page.rows.iter().map(|row| format!("{}: {}", page.subtitle, row.join("|"))));
        }
        rows
    }

    fn states(&self) -> Vec<String> {
        let report = serde_json::to_value(self.player().report()).unwrap();
        let state = |item: &serde_json::Value| {
            let [path, state] = ["path", "state"].map(|field| item[field].as_str().unwrap());
            format!("{} {state}", path.rsplit(['/', '\\']).next().unwrap())
        };
        report["items"].as_array().unwrap().iter().map(state).filter(|state| state.contains(".trf")).collect()
    }
}

#[test]
fn a_list_with_a_live_item_joins_it_and_new_pairings_end_a_dead_wall_at_once() {
    let files = [("chessreel.toml", OLD_RECIPE), ("open.trf", &trf(&["    "])), ("round.pgn", &boards("*", "*"))];
    let mut club = Club::with(&files, &["."], Options::default());
    assert!(club.watch(100).iter().all(|row| row.starts_with("Round 1")));
    club.write("round.pgn", &boards("1. e4 *", "1. d4 *"));
    while club.item() != "Wall" {
        assert!(!club.watch(1).is_empty() && club.player().clock().second() < 250);
    }
    club.write("open.trf", &trf(&["1111", "    "]));
    club.watch(3);
    assert_eq!(club.rig.page().subtitle, "Round 2 · Find your board");
    club.write("open.trf", &trf(&["1111", "1   "]));
    assert!(!club.watch(250).iter().any(|row| row.starts_with("Boards")));
}

#[test]
fn pairings_with_no_play_give_the_screen_back_and_phones_still_find_their_seats() {
    let mut club = Club::with(&[("a.txt", "e2 e4 9000"), ("open.trf", &trf(&["    "]))], &["."], Options::default());
    club.watch(590);
    assert_eq!((club.item().as_str(), club.rig.item_name().unwrap().ends_with("open.trf")), ("Open", true));
    club.watch(50);
    assert_eq!(club.item(), "A");
    assert!(club.rig.seating().contains(&["Hal", "4", "Gus"].map(str::to_owned)));
}

#[test]
fn the_delay_holds_back_a_provisional_result_and_the_file_then_wins() {
    let mut club = Club::live(&[("open.trf", &trf(&["   1"])), ("round.pgn", &boards("1. e4 1-0", "1. d4 *"))], 300);
    assert!(!club.watch(295).iter().any(|row| row.contains('*') || row.contains("Ann|1 – 0")));
    let rows = club.watch(150);
    assert!(rows.contains("Round 1 · Results so far: 1|Ann|1 – 0*|Bob") && rows.contains("Boards: 1|Ann|1-0|Bob"));
    assert!(rows.contains("Standings during round 1: =1|Ann|1|*"));
    club.write("open.trf", &trf(&["=  1"]));
    club.watch(3);
    let rows = club.watch(150);
    assert!(rows.contains("Round 1 · Results so far: 1|Ann|½ – ½|Bob") && rows.contains("Boards: 1|Ann|1/2-1/2|Bob"));
}

#[test]
fn the_arbiters_result_waits_for_its_delayed_board_but_no_longer_than_the_delay() {
    let mut club = Club::live(&[("open.trf", &trf(&["   1"])), ("round.pgn", &boards("1. e4 *", "1. d4 *"))], 240);
    club.watch(200);
    club.write("round.pgn", &boards("1. e4 e5 *", "1. d4 *"));
    club.write("open.trf", &trf(&["1 11"]));
    let rows = club.watch(200);
    assert!(rows.contains("Round 1 · Results so far: 3|Eve|1 – 0|Fay"), "{rows:?}");
    assert!(!rows.iter().any(|row| row.contains("|Ann|1")), "{rows:?}");
    club.write("round.pgn", &boards("1. e4 e5 2. f4 *", "1. d4 *"));
    assert!(club.watch(200).contains("Round 1 · Results so far: 1|Ann|1 – 0|Bob"));
}

#[test]
fn a_live_number_that_contradicts_ours_leaves_only_the_known_ones() {
    let mut club = Club::live(&[("open.trf", &trf(&["    "])), ("round.pgn", &game("1.1", "Gus", "Hal", "*"))], 0);
    let rows = club.watch(5);
    assert!(
        rows.contains("Round 1 · Find your board: Gus|1|0|Hal")
            && rows.contains("Round 1 · Find your board: Ann||0|Bob")
    );
}

#[test]
fn a_pairing_table_of_another_round_gives_no_numbers() {
    for (table, board) in [("9,Ann,Bob\n8,Cy,Di", "9"), ("9,Ann,Cy\n8,Bob,Di", "1")] {
        let club = Club::live(&[("open.trf", &trf(&["    "])), ("p.csv", &format!("Board,White,Black\n{table}"))], 0);
        assert_eq!(club.rig.seating()[0][1], board);
    }
}

#[test]
fn the_newer_export_plays_under_the_times_and_holds_of_the_older() {
    let (older, newer) = (trf(&["1111"]), trf(&["1111", "    "]));
    for (keys, states) in [
        ("", ["open.trf unlisted", "open (1).trf plays"]),
        ("from = 2999-01-01", ["open.trf unlisted", "open (1).trf waits"]),
        ("from = 'tomorow'", ["open (1).trf refused", "open.trf refused"]),
    ] {
        let list = format!("[[item]]\npath = '.'\nothers = true\n[[item]]\npath = 'open.trf'\n{keys}");
        let club = Club::with(
            &[("chessreel.toml", &list), ("open.trf", &older), ("open (1).trf", &newer)],
            &["."],
            Options::default(),
        );
        assert_eq!(club.states(), states, "{keys}");
        assert_eq!(club.rig.seating().is_empty(), !keys.is_empty());
    }
}

#[test]
fn last_weeks_event_of_the_same_name_is_no_older_export() {
    let last_week =
        trf(&["1111", "1111"]).replace("Bob", "Tmp").replace("Cy ", "Bob").replace("Tmp", "Cy ").replace("Fay", "Zoe");
    let club = Club::with(&[("a.trf", &last_week), ("b.trf", &trf(&["    "]))], &["."], Options::default());
    assert_eq!(club.states(), ["a.trf plays", "b.trf plays"]);
}

#[test]
fn private_names_and_the_folders_list_hold_under_the_live_flag() {
    let (open, round) = (trf(&["    "]), boards("1. e4 *", "1. d4 *"));
    for files in [
        &[("_open.trf", &*open), ("private/open.trf", &open)][..],
        &[("open until 2020-01-01.trf", &open)],
        &[("open.trf", &open), ("chessreel.toml", "[[item]]\npath = 'open.trf'\nfrom = 2999-01-01")],
        &[("open.trf", &open), ("chessreel.toml", "[[item]\n")],
    ] {
        let mut club = Club::live(&[files, &[("round.pgn", &round)]].concat(), 0);
        assert!(club.watch(100).iter().all(|row| row.starts_with("Boards")), "{}", files[0].0);
        assert_eq!(club.rig.seating().len(), 4);
    }
}

#[test]
fn a_bad_export_off_screen_leaves_the_last_good_one() {
    let good = trf(&["1111"]);
    let mut club = Club::with(
        &[("a.txt", "e2 e4 1000"), ("open.trf", &good)],
        &["."],
        Options { kiosk: true, ..Options::default() },
    );
    for bad in [&good[..300], &good[..310], ""] {
        club.write("open.trf", bad);
        assert!(club.watch(60).contains("Round 1 · Results: 1|Ann|1 – 0|Bob"));
        assert_eq!(club.state().problems, 1);
        // An item that was never drawn would be blamed for the restart.
        club.rig.draw();
        club.restart(&["."], Options { kiosk: true, ..Options::default() });
        assert!(club.watch(60).contains("Round 1 · Results: 1|Ann|1 – 0|Bob"));
        assert_eq!(club.state().problems, 1);
    }
}

#[test]
fn a_live_round_has_standings_only_from_all_of_its_rounds() {
    let second = game("2.1", "Ann", "Cy", "1. e4 1-0") + &game("2.2", "Bob", "Di", "1. d4 *");
    let other_players = second.replace("Di", "Eve");
    let has_standings = |files: &[(&str, &str)]| {
        let mut club = Club::live(files, 0);
        (0..12).any(|_| {
            club.watch(10);
            text(&club).contains("from the boards|1|2|Ann|=2|½|Cy|=2|½|Di")
        })
    };
    let first = boards("1. e4 1-0", "1. d4 1/2-1/2");
    assert!(has_standings(&[("games.pgn", &(first.clone() + &second))]));
    assert!(has_standings(&[("round-1/games.pgn", &first), ("round-2/games.pgn", &second)]));
    assert!(!has_standings(&[("round-2/games.pgn", &second)]));
    assert!(!has_standings(&[("games.pgn", &(first + &other_players))]));
}

#[test]
fn a_list_says_when_it_changed_and_a_clock_in_doubt_says_how_long_ago() {
    let options = Options { now: "2027-03-13T10:00:30".parse().ok(), ..Options::default() };
    let mut club = Club::with(&[("open.trf", &trf(&["1111"]))], &["open.trf"], options);
    club.watch(60);
    club.write("open.trf", &trf(&["111="]));
    club.watch(130);
    assert!(text(&club).contains("Updated 10:01"), "{}", text(&club));
    club.rig.session.clock.is_in_doubt = true;
    club.watch(1);
    assert!(text(&club).contains("Updated 2 min ago"), "{}", text(&club));
}
