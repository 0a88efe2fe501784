//! How long a phone waits for its game, and what becomes of the item that makes way.

use super::phones::{LONG_MOVIE, PUZZLE};
use super::wall::text;
use super::*;
use crate::show::PhoneOffer;
use crate::show::phones::{PhoneEvent, Wish};

fn long_table() -> String {
    (1..=400).fold("Name,Points\n".to_owned(), |table, row| format!("{table}Player {row},{}\n", 500 - row))
}

impl Club {
    fn is_in_game(&self) -> bool {
        self.state().showing.unwrap().is_visitors_game()
    }

    /// Returns how many seconds pass until a game is on screen.
    fn wait_for_game(&mut self) -> f32 {
        let mut seconds = 0.0;
        while !self.is_in_game() {
            assert!(seconds < 60.0, "no game starts");
            self.wait(0.25);
            seconds += 0.25;
        }
        seconds
    }

    fn give_up(&mut self, phone: u64) {
        self.phone(phone, PhoneEvent::Leave);
        self.wait(7.0);
    }

    fn table_page(&self) -> usize {
        let Some(Item::Table(table)) = self.player().item() else { panic!("expected a table") };
        table.page_number().0
    }
}

#[test]
fn behind_any_item_a_game_starts_within_20_seconds_and_no_later_than_the_phone_was_told() {
    let notice = "[[item]]\ntext = 'Hello'\nseconds = 600\n[[item]]\ntext = 'Again'";
    let shows = [
        ("a.csv", "Name,Points\nAnn,3\nBob,2"),
        ("a.csv", &long_table()),
        ("a.toml", notice),
        ("a.pgn", PUZZLE),
        LONG_MOVIE,
    ];
    for (show, delay) in shows.into_iter().flat_map(|show| [(show, 0.0), (show, 9.0)]) {
        let mut club = Club::new(&[show]).with_phones();
        let item = club.item();
        club.wait(delay);
        club.phone(1, PhoneEvent::Join(Wish::Gentle));
        let wait = club.on_phone(1)["you"]["wait"].as_str().unwrap_or("0").to_owned();
        let told: f32 = wait.split(' ').find_map(|word| word.parse().ok()).unwrap();
        let waited = club.wait_for_game();
        assert!(waited <= told + 0.25 && waited < 20.0, "{}: {waited} after {wait}", show.0);
        club.give_up(1);
        assert_eq!(club.item(), item);
    }
}

#[test]
fn a_table_makes_way_at_the_end_of_a_page_and_goes_on_with_the_next() {
    let mut club = Club::new(&[("a.csv", &long_table())]).with_phones();
    club.act(Action::SkipAhead);
    club.wait(1.0);
    club.phone(1, PhoneEvent::Join(Wish::Gentle));
    assert!(club.wait_for_game() > 5.0);
    club.wait(25.0);
    club.give_up(1);
    club.wait(2.0);
    assert_eq!(club.table_page(), 2);
}

#[test]
fn what_has_changed_or_gone_during_a_game_does_not_come_back_as_it_was() {
    type Change = fn(&Club);
    let changes: [(Change, &str); 3] = [
        (|club| club.write("s/a.md", "# Mended"), "Mended"),
        (|club| club.remove("s/a.md"), "Other"),
        (|club| club.write("s/chessreel.toml", "[[item]]\npath = 'b.md'"), "Other"),
    ];
    for (change, expected) in changes {
        let files = [("s/a.md", "# Secret"), ("s/b.md", "# Other"), ("s/chessreel.toml", "phone_interrupts = true")];
        let mut club = Club::with(&files, &["s"], Options::default()).with_phones();
        club.phone(1, PhoneEvent::Join(Wish::Gentle));
        assert!(club.is_in_game());
        change(&club);
        club.wait(5.0);
        club.phone(1, PhoneEvent::Leave);
        for _ in 0..28 {
            club.wait(0.25);
            assert!(!text(&club).contains("Secret"));
        }
        assert!(text(&club).contains(expected), "{expected}");
    }
}

#[test]
fn others_finish_their_puzzle_before_a_game_starts() {
    let mut club = Club::new(&[("a.pgn", PUZZLE)]).with_phones();
    club.phone(1, PhoneEvent::Join(Wish::Gentle));
    club.wait(12.0);
    club.phone(2, PhoneEvent::Answer([Square::E2.into(), Square::E8.into()]));
    club.wait(2.0);
    assert_eq!(club.on_phone(2)["you"]["is_right"], true);
    assert!(club.wait_for_game() > 3.0);
}

#[test]
fn a_locked_phone_keeps_its_place_and_nobody_leaves_the_queue_untold() {
    let mut club = Club::with(&[("s/a.txt", LONG_MOVIE.1)], &["s"], Options::default()).with_phones();
    let pass = |club: &mut Club, minutes: u32| (0..minutes * 6).for_each(|_| club.rig.advance(Duration::from_secs(10)));
    club.phone(1, PhoneEvent::Join(Wish::Person));
    club.phone(1, PhoneEvent::Disconnect);
    club.phone(2, PhoneEvent::Join(Wish::Person));
    pass(&mut club, 9);
    assert_eq!((&club.on_phone(1)["you"]["place"], club.is_in_game()), (&1.into(), false));
    pass(&mut club, 2);
    club.phone(1, PhoneEvent::Connect);
    assert_eq!(club.end_note(1), "You are not in the queue: Your phone was away for ten minutes.");
    assert!(club.end_note(2).contains("Nobody came"));

    club.phone(3, PhoneEvent::Join(Wish::Person));
    club.write("s/chessreel.toml", "phone_play = false");
    club.wait(4.0);
    assert_eq!(club.end_note(3), "You are not in the queue: Phones cannot play just now.");
    assert!(club.state().phones.unwrap().offer.is_none());
    assert_eq!(club.on_phone(3)["lobby"]["shows_code"], false);
}

#[test]
fn a_paused_show_is_left_alone_and_the_phone_is_told_why() {
    let mut club = Club::new(&[LONG_MOVIE]).with_phones();
    assert!(club.state().phones.unwrap().offer == Some(PhoneOffer::Play) && text(&club).contains("BCD234"));
    club.act(Action::Pause);
    club.phone(1, PhoneEvent::Join(Wish::Hard));
    club.wait(25.0);
    assert_eq!(club.on_phone(1)["you"]["rival"], "You will play Omega, the hard computer");
    assert!(club.on_phone(1)["you"]["wait"].as_str().unwrap().starts_with("Somebody is using the screen"));
    club.act(Action::Pause);
    assert!(club.is_in_game());
}

#[test]
fn after_five_minutes_of_games_the_show_gets_a_turn() {
    let mut club = Club::new(&[LONG_MOVIE]).with_phones();
    club.rig.work_limit = 0;
    let mut seconds_of_show = Vec::new();
    for second in 0..400 {
        for phone in 1..=4 {
            club.phone(phone, PhoneEvent::Join(Wish::Person));
        }
        club.rig.advance(Duration::from_secs(1));
        seconds_of_show.extend((!club.is_in_game()).then_some(second));
    }
    assert!((17..=19).contains(&seconds_of_show.len()) && seconds_of_show[0] > 300, "{seconds_of_show:?}");
}

#[test]
fn an_item_of_the_mix_goes_on_after_a_game() {
    let files = [("s/chessreel.toml", "mix = 1"), ("s/a.txt", LONG_MOVIE.1)];
    let mut club = Club::with(&files, &["s"], Options::default()).with_phones();
    club.press(&[Key::PageDown]);
    club.wait(3.0);
    let (item, tick) = (club.item(), club.movie().timeline.now());
    club.phone(1, PhoneEvent::Join(Wish::Gentle));
    club.give_up(1);
    assert!(item != "A" && club.item() == item && club.movie().timeline.now() > tick);
}
