//! The robots' league, the commentary on screen, and the line on how to join in.

use shakmaty::Square::*;

use super::wall::text;
use super::*;
use crate::chess::kungfu::Robot;
use crate::show::content::builtin;
use crate::show::control::{Devices, ListKind};
use crate::show::league::League;

/// Omega takes a king that cannot move, within two seconds.
const DUEL: (&str, &str) = (
    "duel.txt",
    "- whiteking h1\n- whiterook a1\n- blackking a2\n+ delay a2 100\n\
     + computerplayer white Omega 0\n+ computerplayer black Turbo 0",
);
const OTHER: (&str, &str) = ("other.txt", "e2 e4 0");

fn list(paths: &[&str]) -> String {
    paths.iter().map(|path| format!("[[item]]\npath = '{path}'\n")).collect()
}

fn kiosk() -> Options {
    Options { kiosk: true, ..Options::default() }
}

fn duels_played(club: &Club) -> usize {
    club.state().league.duels_played()
}

#[test]
fn the_table_is_passed_over_until_a_duel_has_been_decided() {
    let list = list(&["builtin:league", "other.txt", "duel.txt"]);
    let mut club = Club::new(&[("a.toml", &list), DUEL, OTHER]);
    assert_eq!(club.items(Key::PageDown, 4), "Other Duel Other Duel");
    assert_eq!(club.items(Key::PageUp, 3), "Duel Other Duel");
    club.wait(3.0);
    assert_eq!(club.items(Key::PageDown, 2), "Duel League");
    club.wait(5.0);
    let screen = text(&club);
    assert!(screen.contains("1|Omega|Master|1 of 1 won") && screen.contains("2|Turbo|Rusher|0 of 1 won"), "{screen}");
    club.wait(3.5);
    assert_eq!((club.item().as_str(), club.logged()), ("Other", vec![]));
}

#[test]
fn a_blank_page_that_is_overdue_leaves_the_order_as_it_is() {
    let list = list(&["a.txt", "b.txt", "builtin:league"]) + "every = 1\n" + &list(&["c.txt"]);
    let movie = "e2 e4 4000";
    let mut club = Club::new(&[("a.toml", &list), ("a.txt", movie), ("b.txt", movie), ("c.txt", movie)]);
    let mut items = Vec::new();
    for _ in 0..300 {
        club.rig.advance(Duration::from_secs(1));
        items.push(club.item());
    }
    items.dedup();
    assert_eq!(items[..7].concat(), "ABCABCA");
}

#[test]
fn an_empty_table_that_is_all_there_is_says_so() {
    for paths in [&["builtin:league"][..], &["builtin:league"; 2]] {
        let club = Club::new(&[("a.toml", &list(paths))]);
        assert!(text(&club).contains("The table begins with the first duel"));
    }
}

#[test]
fn a_duel_counts_once_and_only_if_two_robots_played_it_as_themselves() {
    let list = list(&["duel.txt", "other.txt"]);
    let mut club = Club::new(&[("a.toml", &list), DUEL, OTHER]);
    club.wait(3.0);
    club.act(Action::RestartNow);
    club.wait(3.0);
    assert_eq!(duels_played(&club), 1);

    let scripted = format!("{}\nh1 h2 10", DUEL.1);
    for other_duel in [DUEL.1.replace("Turbo", "Omega"), DUEL.1.replace("Turbo", "easy rusher"), scripted] {
        let mut club = Club::new(&[("a.txt", &other_duel)]);
        club.wait(3.0);
        assert_eq!((club.movie().outcome().is_some(), duels_played(&club)), (true, 0), "{other_duel}");
    }

    let mut club = Club::new(&[DUEL]);
    club.wait(0.1);
    club.act(Action::Pause);
    club.drag_piece(H1, H2);
    club.act(Action::Pause);
    club.wait(3.0);
    assert_eq!((club.movie().outcome().is_some(), duels_played(&club)), (true, 0));
}

#[test]
fn a_kiosk_stores_its_league_seldom_and_goes_on_with_it_but_a_desk_does_neither() {
    let stored = |club: &Club| League::load(club.home.path());
    let mut club = Club::with(&[DUEL], &["duel.txt"], kiosk());
    club.wait(30.0);
    let played = duels_played(&club);
    assert!(played > 3 && stored(&club).unwrap().duels_played() == 1);
    club.rig.session.shut_down();
    let league = stored(&club);
    assert_eq!(league.as_ref().map(League::duels_played), Some(played));

    club.restart(&["duel.txt"], Options { league: league.clone(), ..Options::default() });
    club.wait(3.0);
    club.rig.session.shut_down();
    assert_eq!((duels_played(&club), stored(&club)), (1, league.clone()));

    club.restart(&["duel.txt"], Options { league, ..kiosk() });
    club.wait(3.0);
    assert_eq!((duels_played(&club), club.state().league.table()[0].robot), (played + 1, Robot::Omega));
}

#[test]
fn the_built_in_show_gives_each_robot_of_the_league_as_many_duels() {
    let text_of = |name: &str| builtin::find(name).unwrap().read_text(1, "file").unwrap();
    let mut duels = [0; Robot::ALL.len()];
    for name in text_of("demo").lines().filter_map(|line| line.strip_prefix("path = \"builtin:")?.strip_suffix('"')) {
        for line in text_of(name).lines().filter(|line| line.starts_with("+ computerplayer")) {
            duels[line.split(' ').find_map(Robot::from_name).unwrap() as usize] += 1;
        }
    }
    assert_eq!(duels, [0, 0, 6, 6, 6, 6, 6]);
    assert_eq!(duels.iter().sum::<usize>(), League::SEASON_DUELS);
}

#[test]
fn a_visitors_opponent_has_its_name_from_the_start() {
    let club = Club::new(&[("a.txt", "+ computerplayer black gentle 300")]);
    assert!(text(&club).contains("Mochi"));
}

#[test]
fn with_no_news_the_commentary_says_who_is_ahead_and_a_lesson_has_no_figures() {
    let game = "- whiterook a1\n- blackknight a2\n- blackpawn h7\na1 a2 0\nh7 h6 300\nh6 h5 2000";
    let mut club = Club::new(&[("a.txt", game)]);
    club.wait(3.2);
    assert!(text(&club).replace('|', " ").contains("White leads by 4 points"), "{}", text(&club));

    let mut club = Club::new(&[("a.txt", &format!("{game}\ntxt Look 0"))]);
    club.wait(3.2);
    let screen = text(&club);
    assert!(screen.contains("Look") && !["White", "points", "0:0", "move"].iter().any(|word| screen.contains(word)));
}

#[test]
fn with_no_pad_a_kiosk_says_how_to_join_with_what_there_is() {
    let mut club = Club::with(&[("a.txt", "e2 e4 9000")], &["a.txt"], kiosk());
    let nothing = Devices::default();
    assert_eq!(club.state().how_to_join, None);
    for (devices, words) in [
        (nothing, "plug in a gamepad"),
        (Devices { has_keyboard: true, ..nothing }, "plug in a gamepad"),
        (Devices { has_remote: true, ..nothing }, "OK on the remote"),
        (Devices { has_pointer: true, has_keyboard: true, ..nothing }, "click here or press Enter"),
    ] {
        club.rig.send(Event::Devices(devices));
        assert!(text(&club).contains(words), "{}", text(&club));
    }
    club.click(Action::Open(ListKind::NewGame));
    assert_eq!(club.state().ui.open_list(), Some(ListKind::NewGame));
    club.rig.send(Event::Pads(1));
    assert_eq!(club.state().how_to_join, None);
}
