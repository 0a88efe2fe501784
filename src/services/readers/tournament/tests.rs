use proptest::prelude::*;

use super::*;
use crate::show::content::tournament::TournamentListKind;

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
