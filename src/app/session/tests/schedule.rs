//! Items that have dates, days and hours.

use super::*;

const SHORT: &str = "e2 e4 0\n+ restart 1000";

/// Plays the folder `s`, which holds `list` and the movies a, b and c.
fn club_at(now: &str, list: &str) -> Club {
    let files = [("s/chessreel.toml", list), ("s/a.txt", SHORT), ("s/b.txt", SHORT), ("s/c.txt", SHORT)];
    Club::with(&files, &["s"], Options { now: now.parse().ok(), kiosk: true, ..Options::default() })
}

/// The titles of the items that begin, from the one on screen on.
fn played(club: &mut Club, seconds: u32) -> String {
    let mut titles = club.item();
    for _ in 0..seconds {
        let before = club.rig.items_played();
        club.rig.advance(Duration::from_secs(1));
        if club.rig.items_played() != before {
            titles += &club.item();
        }
    }
    titles
}

pub(super) fn problem_rows(club: &mut Club) -> Vec<String> {
    club.press(&[Key::Enter]);
    club.choose("Files and problems");
    let list = &club.state().ui.overlay.as_ref().unwrap().list;
    let rows = (0..list.count).map(|row| list.row(row).unwrap().cells.join(": ")).collect();
    club.press(&[Key::Escape]);
    rows
}

#[test]
fn an_item_plays_only_in_its_time() {
    let list =
        "[[item]]\npath = 'a.txt'\nuntil = 2027-03-05\n[[item]]\npath = 'b.txt'\n[[item]]\npath = 'c.txt'\ndays = sat";
    let mut club = club_at("2027-03-05T23:59", list);
    assert!(played(&mut club, 59).starts_with("ABABA"));
    club.wait(2.0);
    assert!(played(&mut club, 60).contains("BCBC"));
    assert_eq!(problem_rows(&mut club)[0], "a.txt: expired after 5 March 2027");
}

#[test]
fn a_file_expires_by_its_name_and_an_unclear_date_keeps_it_off_the_screen() {
    let files =
        ["s/a until 2027-03-04.txt", "s/b until 2027-03-05.txt", "s/c until 04.03.2027.txt"].map(|name| (name, SHORT));
    let mut club = Club::with(&files, &["s"], Options { now: "2027-03-05T12:00".parse().ok(), ..Options::default() });
    assert_eq!(club.items(Key::PageDown, 2), "B until 2027 03 05 B until 2027 03 05");
    assert!(club.logged()[0].contains("2027-03-04 or 2027-04-03"));

    let mut club = club_at("2027-03-05T12:00", "[[item]]\npath = 'a.txt'\nfrom = 04/03/2027\n[[item]]\npath = 'b.txt'");
    assert_eq!(club.items(Key::PageDown, 2), "B B");
}

#[test]
fn an_item_with_every_comes_between_the_others_and_no_oftener() {
    let others = "[[item]]\npath = 'b.txt'\n[[item]]\npath = 'c.txt'\n";
    let mut club = club_at("2027-03-05T12:00", &format!("[[item]]\npath = 'a.txt'\nevery = 1\n{}", others.repeat(9)));
    let titles = played(&mut club, 400);
    let gaps: Vec<usize> = titles.split('A').map(str::len).collect();
    assert!(gaps.len() >= 7 && gaps[1..gaps.len() - 1].iter().all(|gap| (4..=6).contains(gap)), "{titles}");
    assert!(titles.replace('A', "").starts_with(&"BC".repeat(12)), "{titles}");
}

#[test]
fn a_folder_with_every_goes_on_after_a_restart() {
    let list = "[[item]]\npath = 'z.txt'\n[[item]]\npath = 'f'\nevery = 0.5";
    let files = ["s/z.txt", "s/f/a.txt", "s/f/b.txt", "s/f/c.txt", "s/f/d.txt"].map(|name| (name, SHORT));
    let kiosk = |bookmark| Options { kiosk: true, bookmark, ..Options::default() };
    for (seconds, last, after) in [(55, "Z", "CD"), (45, "B", "BC")] {
        let mut club = Club::with(&[&files[..], &[("s/chessreel.toml", list)]].concat(), &["s"], kiosk(None));
        let titles = played(&mut club, seconds);
        assert!(titles.replace('Z', "") == "AB" && titles.ends_with(last), "{titles}");
        club.rig.session.shut_down();
        club.restart(&["s"], kiosk(club.bookmark()));
        let titles = played(&mut club, 90).replace('Z', "");
        assert!(titles.starts_with(after), "{titles}");
    }
}

#[test]
fn the_built_in_show_fills_the_time_until_something_is_due() {
    let mut club = club_at("2027-03-05T17:59", "[[item]]\npath = 'a.txt'\nhours = '18:00-19:00'");
    assert_eq!((club.item().as_str(), club.state().advice), ("How it works", None));
    assert!(played(&mut club, 200).ends_with('A'));
    assert_eq!(club.item(), "A");
}

#[test]
fn the_screen_sleeps_through_a_change_of_the_clocks_and_a_key_wakes_it() {
    // In Berlin, three o'clock comes a minute after 01:59 on that night.
    let mut club = club_at("2027-03-28T01:59", "timezone = 'Europe/Berlin'\nhours = '03:00-03:01'");
    assert_eq!((played(&mut club, 59).as_str(), club.state().sleep.is_some()), ("A", true));
    assert!(played(&mut club, 59).starts_with("ABC"));
    club.wait(3.0);
    assert!(club.state().sleep.is_some());
    club.press(&[Key::Char(' ')]);
    assert_eq!((club.state().sleep, club.state().is_paused), (None, false));
}

#[test]
fn asleep_it_looks_up_every_five_seconds_and_opens_on_time() {
    let mut club = club_at("2027-03-05T17:58:02", "hours = '18:00-19:00'\ncec = true");
    assert_eq!(club.player().screen_settings().cec, Some(true));
    let mut wakes = 0;
    while club.player().is_asleep() {
        club.rig.draw();
        let wait = club.rig.session.next_change().min(club.rig.session.next_work());
        club.rig.advance(wait);
        wakes += 1;
    }
    assert_eq!((wakes, club.player().clock().second()), (24, 118));
}

#[test]
fn a_key_that_means_nothing_wakes_the_screen_too() {
    let mut club = club_at("2027-03-05T12:00", "hours = '18:00-19:00'");
    assert!(club.player().is_asleep());
    club.press(&[Key::Char('j')]);
    assert!(!club.player().is_asleep());
}

#[test]
fn a_clock_in_doubt_is_reported_and_never_leaves_the_screen_empty() {
    let mut club =
        club_at("2027-03-05T11:59:50", "hours = '11:00-12:00'\n[[item]]\npath = 'a.txt'\nhours = '11:00-12:00'");
    club.rig.session.clock.is_in_doubt = true;
    assert!(played(&mut club, 60).chars().all(|title| title == 'A'));
    assert_eq!((club.state().sleep, club.state().problems), (None, 1));
    assert!(problem_rows(&mut club)[0].contains("may be wrong"));
}

#[test]
fn a_refused_file_is_listed_with_its_reason_until_it_is_mended() {
    let mut club = club_at("2027-03-05T12:00", "");
    club.write("s/chessreel.toml", "title = 'Club'");
    club.write("s/d.txt", "");
    club.wait(8.0);
    assert_eq!((problem_rows(&mut club)[0].as_str(), club.state().problems), ("⚠ d.txt: the file is empty", 1));
    club.write("s/d.txt", SHORT);
    club.wait(8.0);
    assert_eq!((problem_rows(&mut club)[3].as_str(), club.state().problems), ("d.txt: plays", 0));
}

#[test]
fn a_clock_in_doubt_shows_nothing_before_its_first_day() {
    let mut club = club_at("2027-03-05T12:00", "[[item]]\npath = 'a.txt'\nfrom = 2030-01-01");
    club.rig.session.clock.is_in_doubt = true;
    club.wait(12.0);
    club.press(&[Key::PageDown]);
    assert!(club.player().played().0.iter().all(|name| name.starts_with("builtin:")));
}

#[test]
fn the_table_of_games_has_none_that_is_not_due() {
    let list = "locked = true\n[[item]]\npath = 'a.pgn'\n[[item]]\npath = 'b.pgn'\nfrom = 2030-01-01";
    let mut club = Club::new(&[("list.toml", list), ("a.pgn", &games("A", 2)), ("b.pgn", &games("B", 3))]);
    club.rig.type_keys("t");
    assert_eq!(club.state().ui.overlay.as_ref().unwrap().list.count, 2);
}

#[test]
fn an_item_that_is_put_off_while_it_is_on_screen_leaves_at_once() {
    let list = |keys| format!("[[item]]\ntext = 'Prize'\nseconds = 600\n{keys}\n[[item]]\npath = 'b.txt'");
    let mut club = club_at("2027-03-05T12:00", &list(""));
    club.write("s/chessreel.toml", &list("from = 2030-01-01"));
    club.wait(3.0);
    assert_eq!(club.item(), "B");
}

#[test]
fn a_harmless_mistake_is_only_a_sign_and_a_broken_list_leaves_the_built_in_show() {
    let mut club = club_at("2027-03-05T12:00", "title = 'Club'\ntickr = 'News'");
    assert_eq!((club.state().title, club.state().advice, club.toast()), (Some("Club"), None, ""));
    assert!(problem_rows(&mut club)[0].contains("did you mean \"ticker\""));

    let club = club_at("2027-03-05T12:00", "title = 'Club");
    assert_eq!(club.item(), "How it works");
    assert!(club.state().advice.unwrap().starts_with("chessreel.toml:1: "));
}
