//! Belts and records: what is kept of visitors, for how long, and what the organiser can do to it.

use shakmaty::Square::*;

use super::phones::LONG_MOVIE;
use super::wall::text;
use super::*;
use crate::services::store::records;
use crate::show::control::ListKind;
use crate::show::items::GameSpeed;
use crate::show::phones::{PhoneEvent, Wish};
use crate::show::records::{PlayerId, RecordEdit, Span};

impl Club {
    /// Starts the show on a day of March 2027, with the records that are stored.
    fn start_on(&mut self, day: i8) {
        let now = Some(jiff::civil::date(2027, 3, day).at(19, 0, 0, 0));
        self.restart(&["s"], Options { now, records: records::load(self.home.path()), ..Options::default() });
    }

    fn stored_records(&self) -> String {
        std::fs::read_to_string(self.home.path().join("records.json")).unwrap_or_default()
    }

    fn streaks(&self, span: Span) -> Vec<(String, u32)> {
        self.player().records().leaders(span).streaks.into_iter().map(|(name, streak)| (name.text, streak)).collect()
    }

    /// Makes a move of the first challenge's king as soon as it is in danger.
    fn dodge_until_decided(&mut self, mut dodge: impl FnMut(&mut Club, Square, Square)) {
        for _ in 0..60 {
            if self.movie().verdict.is_some() {
                return;
            }
            let board = self.movie().run().board();
            let is_safe = |to| {
                board.movers().iter().all(|mover| !shakmaty::attacks::aligned(mover.route.from, mover.route.to, to))
            };
            let in_danger = crate::chess::movie::threatened(board) & board.occupied_by(shakmaty::Color::White);
            let way_out = in_danger.into_iter().flat_map(|from| board.moves_from(from)).find(|route| is_safe(route.to));
            if let Some(route) = way_out.filter(|_| self.movie().countdown.is_zero()) {
                dodge(self, route.from, route.to);
            }
            self.wait(0.25);
        }
    }
}

fn club_on(day: i8) -> Club {
    let mut club = Club::of(&[("s/a.txt", LONG_MOVIE.1)]);
    club.start_on(day);
    club
}

#[test]
fn a_phone_keeps_its_name_and_its_belt_through_a_restart_and_onlookers_are_not_stored() {
    let mut club = club_on(4).with_phones();
    club.phone(2, PhoneEvent::Join(Wish::Belt));
    assert_eq!(club.on_phone(3)["lobby"]["teams"], serde_json::json!([]));
    club.dodge_until_decided(|club, from, to| club.send(2, from, to));
    assert_eq!(club.end_note(2), "Passed!: White belt · 1 of 24");

    club.start_on(11);
    club.connect([9, 2]);
    let you = &club.on_phone(2)["you"];
    assert_eq!((&you["name"], &you["belt"], &you["challenge"][0]), (&"Owl".into(), &"white".into(), &2.into()));
    assert_eq!((&club.on_phone(9)["you"]["name"], club.player().records().rows().len()), (&"Fox".into(), 1));
}

#[test]
fn a_challenge_that_is_failed_earns_nothing_and_a_pad_player_picks_a_name() {
    let mut club = club_on(4);
    club.act(Action::Open(ListKind::NewGame));
    club.choose("Earn a belt");
    club.choose("Fox");
    club.dodge_until_decided(|_, _, _| {});
    club.wait(10.0);
    assert!(club.player().records().leaders(Span::AllTime).is_empty());
    club.choose("Try again");
    club.dodge_until_decided(|club, from, to| club.drag_piece(from, to));
    club.wait(10.0);
    club.choose("Next challenge");
    let second = club.item();

    club.start_on(5);
    club.act(Action::Open(ListKind::NewGame));
    club.choose("Earn a belt");
    club.choose("Fox");
    assert_eq!(club.item(), second);
}

#[test]
fn a_record_is_of_this_week_until_after_the_next_club_night() {
    let mut club = club_on(4).with_phones();
    club.start_duel();
    club.win_as_white(1);
    for (day, in_week) in [(11, 1), (12, 0)] {
        club.start_on(day);
        assert_eq!((club.streaks(Span::Week).len(), club.streaks(Span::AllTime)), (in_week, vec![("Fox".into(), 1)]));
    }
    assert_eq!(club.player().records().leaders(Span::AllTime).wins, []);
}

#[test]
fn a_win_against_the_computer_is_timed_and_replayed_and_blank_pages_are_passed_over() {
    let list = ["a.txt", "builtin:records", "builtin:best-win"].map(|path| format!("[[item]]\npath = '{path}'\n"));
    let mut club = Club::of(&[("s/a.txt", LONG_MOVIE.1), ("s/chessreel.toml", &list.concat())]);
    club.start_on(4);
    assert_eq!(club.items(Key::PageDown, 2), "A A");
    club.connect([1]);
    club.phone(1, PhoneEvent::Speed(GameSpeed::Frantic));
    club.phone(1, PhoneEvent::Join(Wish::Gentle));
    club.wait(3.0);
    club.win_as_white(1);
    let fall = club.movie().verdict.clone().unwrap().tick;

    club.start_on(11);
    club.press(&[Key::PageDown]);
    club.wait(5.0);
    assert!(["RECORDS OF THE WEEK", "Fox", "0:0"].iter().all(|words| text(&club).contains(words)), "{}", text(&club));
    club.press(&[Key::PageDown]);
    club.wait(5.0);
    assert_eq!(club.item(), "Win of the week: Fox");
    assert_eq!(
        club.movie().verdict.as_ref().map(|own| (own.tick, own.winner)),
        Some((fall, Some(shakmaty::Color::White)))
    );
    club.start_on(12);
    assert_eq!(club.items(Key::PageDown, 2), "A A");
}

#[test]
fn the_organiser_renames_removes_and_turns_records_off() {
    let mut club = club_on(4).with_phones();
    club.start_duel();
    club.send(1, A2, A3);
    club.phone(2, PhoneEvent::Leave);
    club.rig.send(Event::EditRecords(RecordEdit::Rename(PlayerId(0), " Ada ".into())));
    assert_eq!((club.streaks(Span::Week), &club.on_phone(1)["you"]["name"]), (vec![("Ada".into(), 1)], &"Ada".into()));

    club.write("s/chessreel.toml", "records = false");
    club.wait(8.0);
    let stored = club.stored_records();
    club.phone(3, PhoneEvent::Join(Wish::Person));
    club.phone(3, PhoneEvent::Leave);
    club.wait(8.0);
    assert_eq!(
        (club.stored_records(), club.streaks(Span::AllTime), &club.on_phone(1)["you"]["name"]),
        (stored, vec![], &"Fox".into())
    );
    club.remove("s/chessreel.toml");
    club.wait(8.0);
    assert_eq!(club.streaks(Span::AllTime), [("Ada".into(), 1)]);

    club.rig.send(Event::EditRecords(RecordEdit::Remove(PlayerId(0))));
    assert!(!club.stored_records().contains("Ada") && club.streaks(Span::AllTime).is_empty());
    assert_eq!(club.on_phone(1)["you"]["streak"], 0);

    club.rig.send(Event::EditRecords(RecordEdit::Restore(PlayerId(0))));
    assert!(club.stored_records().contains("Ada"));
    assert_eq!((club.streaks(Span::Week), &club.on_phone(1)["you"]["name"]), (vec![("Ada".into(), 1)], &"Ada".into()));
}

#[test]
fn the_file_is_bounded_and_keeps_those_who_hold_a_record() {
    let mut club = club_on(4).with_phones();
    club.rig.work_limit = 0;
    club.start_duel();
    club.phone(2, PhoneEvent::Leave);
    club.phone(1, PhoneEvent::Leave);
    for first in (10..340).step_by(15) {
        club.rig.advance(Duration::from_secs(30));
        club.rig.advance(Duration::from_secs(30));
        club.connect(first..first + 15);
        club.phone(first, PhoneEvent::Join(Wish::Gentle));
        (first + 1..first + 15).for_each(|phone| club.phone(phone, PhoneEvent::Help { is_white: true }));
        club.rig.advance(Duration::from_secs(50));
    }
    let rows = club.player().records().rows();
    assert!(rows.len() == 300 && rows.iter().any(|row| row.generated_name == "Fox"));
    assert!(club.stored_records().len() < 100_000);
}

#[test]
fn the_first_format_opens_and_a_damaged_file_is_put_aside() {
    let stored = r#"{"players":[{"id":1,"phone":7,"real_name":"Ada","has_played":true,"streak":2,"days":{},
        "best":{"steps":5,"streak":3,"wins":[{"ticks":4100,"speed":"brisk"},null,null,null]}}],"replays":{}}"#;
    let mut club = club_on(4);
    write(&club.home.path().join("records.json"), stored);
    club.start_on(4);
    club.connect([7]);
    assert_eq!(
        (&club.on_phone(7)["you"]["belt"], club.streaks(Span::AllTime)),
        (&"yellow".into(), vec![("Ada".into(), 3)])
    );
    write(&club.home.path().join("records.json"), &stored[..40]);
    club.start_on(4);
    assert_eq!(std::fs::read_to_string(club.home.path().join("records.damaged")).unwrap(), stored[..40]);
}

#[test]
fn a_blank_page_with_every_keeps_no_other_item_from_its_turn() {
    let item = |path: &str, more: &str| format!("[[item]]\npath = '{path}'\n{more}\n");
    let others = ["a.txt"; 30].map(|path| item(path, "seconds = 10")).concat();
    let list = others + &item("builtin:records", "every = 1") + &item("b.txt", "every = 1.5\nseconds = 10");
    let mut club = Club::of(&[("s/a.txt", LONG_MOVIE.1), ("s/b.txt", LONG_MOVIE.1), ("s/chessreel.toml", &list)]);
    club.start_on(4);
    club.wait(115.0);
    assert!(club.player().played().0.iter().any(|name| name.ends_with("b.txt")));
}
