use proptest::prelude::*;

use super::*;
use crate::show::content::tournament::{PlayerId, TournamentListKind, lists};

const RAPID: &str = include_str!("../../../../tests/data/tables/rapid.trf");

fn player(number: usize, name: &str, rounds: &str) -> String {
    format!("001 {number:4}      {name:77}{rounds}\n")
}

fn rows(text: &str, kind: TournamentListKind) -> Vec<String> {
    let (tables, lists) = lists(&read(text).unwrap());
    let Some(index) = lists.lists.iter().position(|list| list.kind == kind) else { return Vec::new() };
    tables.tables[index].rows.clone().map(|row| tables.rows.cells(row).collect::<Vec<_>>().join("|")).collect()
}

fn four_players() -> String {
    let rounds = [("Ann", "   4 b 1"), ("Bob", "   3 w ="), ("Łucja", "   2 b ="), ("Max", "   1 w 0")];
    (1..).zip(rounds).map(|(number, (name, rounds))| player(number, name, rounds)).collect()
}

#[test]
fn equal_points_share_a_place_and_names_follow_the_alphabet() {
    assert_eq!(rows(&four_players(), TournamentListKind::Standings), ["1|Ann|1", "=2|Bob|½", "=2|Łucja|½", "4|Max|0"]);
    assert_eq!(
        rows(&four_players(), TournamentListKind::ByName),
        ["Ann|1|1|Max", "Bob|2|0|Łucja", "Łucja|2|1|Bob", "Max|1|0|Ann"]
    );
}

#[test]
fn a_bye_booked_ahead_starts_no_round_and_the_file_may_set_the_scoring() {
    let text = format!("162  W 3.0    D 1.0\n{}{}", four_players(), player(5, "Zoe", "0000 - U  0000 - H"));
    assert_eq!(read(&text).unwrap().round(), 1);
    assert_eq!(rows(&text, TournamentListKind::Standings)[..2], ["1|Zoe|4", "2|Ann|3"]);
}

#[test]
fn a_team_needs_a_name_or_a_player() {
    assert!(read(&format!("{}310   1\n", four_players())).unwrap().teams.is_empty());
    let nameless = format!("{}013 {:32}   1\n", player(1, "Ann", ""), "");
    assert_eq!(rows(&nameless, TournamentListKind::TeamStandings), ["?"]);
}

#[test]
fn teams_have_matches_and_standings() {
    let teams = |first: &str, second: &str| {
        format!("{}013 {:32}{first}\n013 {:32}{second}\n", four_players(), "Rooks", "Pawns")
    };
    let league = teams("   2    1", "   3    4");
    assert_eq!(rows(&league, TournamentListKind::Matches), ["1|Rooks|1½ – ½|Pawns"]);
    assert_eq!(rows(&league, TournamentListKind::ByBoard), ["1.1|Bob|½ – ½|Łucja", "1.2|Max|0 – 1|Ann"]);
    assert_eq!(rows(&league, TournamentListKind::TeamStandings), ["1|Rooks|2|1½", "2|Pawns|0|½"]);
    let open = teams("   1    4", "   2    3");
    assert_eq!(rows(&open, TournamentListKind::Matches), [""; 0]);
}

#[test]
fn the_newer_team_lines_give_points_and_board_orders() {
    let team = |number: u32, name: &str, players: &str| {
        format!("310 {number:3} {name:46}{:6.1} {:6.1}      {players}\n", number, 2.5)
    };
    let teams = team(1, "Rooks", "   2    1") + &team(2, "Pawns", "   3    4");
    let text = format!("{}{teams}300   1   1   2    1    2\n300   1   2   1    4    3", four_players());
    assert_eq!(rows(&text, TournamentListKind::Matches), ["1|Pawns|½ – 1½|Rooks"]);
    assert_eq!(rows(&text, TournamentListKind::TeamStandings), ["1|Pawns|2|2½", "2|Rooks|1|2½"]);
}

#[test]
fn a_file_that_would_mislead_is_refused() {
    for (text, message) in [
        (player(1, "Ann", "   2 w"), "cut short"),
        (player(1, "Ann", "   2 w") + &player(2, "Bob", ""), "another pairing"),
        (player(1, "Ann", "") + &player(1, "Bob", ""), "starting number 1"),
        (player(1, "Ann", "     2 w 1"), "columns"),
        (player(1, "Ann", &"0000 - Z  ".repeat(201)), "limit of 200 rounds"),
    ] {
        assert!(read(&text).unwrap_err().message.contains(message), "{message}");
    }
}

/// Each game's board and White.
fn boards(tournament: &crate::show::content::tournament::Tournament) -> Vec<String> {
    let games = tournament.boards().games.into_iter();
    games.map(|(number, game)| format!("{} {}", number.unwrap_or("-".into()), game.white.name)).collect()
}

/// Ann and Bob drew their first games, Eve and Fay won theirs, and round 2 is paired.
fn second_round() -> String {
    let rounds = [
        ("Ann", "   3 w =     2 w"),
        ("Bob", "   4 b =     1 b"),
        ("Cy", "   1 b =     4 w"),
        ("Di", "   2 w =     3 b"),
        ("Eve", "   7 w 1     6 w"),
        ("Fay", "   8 b 1     5 b"),
        ("Gus", "   5 b 0     8 w"),
        ("Hal", "   6 w 0     7 b"),
    ];
    (1..).zip(rounds).map(|(number, (name, rounds))| player(number, name, rounds)).collect()
}

#[test]
fn boards_go_by_real_and_virtual_points_in_a_swiss_and_have_no_numbers_otherwise() {
    let accelerated = ["1 Ann", "2 Cy", "3 Eve", "4 Gus"];
    let unnumbered = ["- Eve", "- Ann", "- Cy", "- Gus"];
    for (lines, expected) in [
        ("", ["1 Eve", "2 Ann", "3 Cy", "4 Gus"]),
        ("250       1.0   1   2    1    4", accelerated),
        ("250       1.0   1   1    1    4", ["1 Eve", "2 Ann", "3 Cy", "4 Gus"]),
        ("XXA    1  1.0  1.0\nXXA    2  1.0  1.0\nXXA    3       1.0\nXXA    4  1.0  1.0", accelerated),
        ("092 Individual: Round-Robin", unnumbered),
        ("192 BERGER_ROUNDROBIN_G1", unnumbered),
        ("192 FIDE_DUTCH_2025_BAKU", unnumbered),
        ("XXR 7", unnumbered),
        ("XXR 7\n092 Swiss", ["1 Eve", "2 Ann", "3 Cy", "4 Gus"]),
    ] {
        assert_eq!(boards(&read(&(second_round() + lines)).unwrap()), expected, "{lines}");
    }
}

#[test]
fn a_known_number_that_contradicts_ours_takes_all_of_ours_away() {
    let mut tournament = read(&second_round()).unwrap();
    tournament.known_boards.insert(PlayerId(5), 1);
    assert_eq!(boards(&tournament), ["1 Eve", "2 Ann", "3 Cy", "4 Gus"]);
    tournament.known_boards.insert(PlayerId(7), 2);
    assert_eq!(boards(&tournament), ["1 Eve", "2 Gus", "- Ann", "- Cy"]);
}

/// The four players, with these points and ranks.
fn ranked(figures: [(f32, u32); 4]) -> String {
    let line = |(line, (points, rank)): (&str, (f32, u32))| {
        let (start, rounds): (String, String) = (line.chars().take(80).collect(), line.chars().skip(89).collect());
        format!("{start}{points:4.1} {rank:4}{rounds}\n")
    };
    four_players().lines().zip(figures).map(line).collect()
}

#[test]
fn places_are_the_ranks_unless_those_repeat_the_start_or_lag_behind_the_points() {
    for (ranks, expected) in [
        ([1, 3, 2, 4], ["1|Ann|1", "2|Łucja|½", "3|Bob|½", "4|Max|0"]),
        ([1, 2, 3, 4], ["1|Ann|1", "=2|Bob|½", "=2|Łucja|½", "4|Max|0"]),
        ([1, 2, 2, 4], ["1|Ann|1", "=2|Bob|½", "=2|Łucja|½", "4|Max|0"]),
        ([4, 3, 2, 1], ["1|Ann|1", "=2|Łucja|½", "=2|Bob|½", "4|Max|0"]),
    ] {
        let text = ranked([(1.0, ranks[0]), (0.5, ranks[1]), (0.5, ranks[2]), (0.0, ranks[3])]);
        assert_eq!(rows(&text, TournamentListKind::Standings), expected);
    }
}

#[test]
fn the_ranks_of_teams_go_before_their_match_points() {
    let teams = format!(
        "310   1 {:46}   2.0    1.5   2     2    1\n310   2 {:46}   0.0    4.5   1     3    4",
        "Rooks", "Pawns"
    );
    assert_eq!(rows(&(four_players() + &teams), TournamentListKind::TeamStandings), ["1|Pawns|0|4½", "2|Rooks|2|1½"]);
}

#[test]
fn the_scoring_is_read_from_javafo_or_from_the_points() {
    for text in [four_players() + "XXS W=3 D=1", ranked([(3.0, 1), (1.0, 2), (1.0, 3), (0.0, 4)])] {
        let scoring = read(&text).unwrap().scoring;
        assert_eq!([scoring.win.as_f64(), scoring.draw.as_f64()], [3.0, 1.0]);
    }
}

#[test]
fn a_game_that_lichess_marks_as_unfinished_has_no_result() {
    let text = player(1, "Ann", "   2 w Z") + &player(2, "Bob", "   1 b Z");
    assert_eq!(rows(&text, TournamentListKind::ByBoard), ["1|Ann||Bob"]);
}

#[test]
fn a_national_rating_stands_in_for_a_missing_one() {
    let text = format!("{}ENG    2      {:34}1534", four_players(), "Bob");
    assert_eq!(rows(&text, TournamentListKind::Standings)[1], "=2|Bob|1534|½");
}

#[test]
fn no_birth_date_is_in_any_list() {
    assert!(RAPID.contains("1968/00/00"));
    assert!(!String::from_utf8_lossy(lists(&read(RAPID).unwrap()).0.rows.bytes()).contains("/00"));
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn a_damaged_file_lists_every_player_or_is_refused(at in 0..RAPID.len(), new in "[ 0-9wb=+é\r-]{0,2}") {
        let text = format!("{}{new}{}", &RAPID[..at], &RAPID[at + 1..]);
        if let Ok(tournament) = read(&text) {
            prop_assert_eq!(rows(&text, TournamentListKind::ByName).len(), tournament.players.len());
        }
    }
}
