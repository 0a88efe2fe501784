use proptest::prelude::*;
use shakmaty::Square::*;

use super::wall::{hall, round, text};
use super::*;
use crate::chess::movie::PlaySpeed;
use crate::show::control::Opponent;
use crate::show::phones::{Access, PhoneEvent, PhoneId, Wish};

const LONG_MOVIE: (&str, &str) = ("a.txt", "e2 e4 900000");

impl Club {
    /// With phones 1 to 4, whose names are Fox, Owl, Tiger and Panda.
    fn with_phones(mut self) -> Club {
        self.rig.send(Event::Access(Some(Access { host: "10.42.0.1:8064".to_owned(), code: "BCD234".to_owned() })));
        for phone in 1..=4 {
            self.phone(phone, PhoneEvent::Connect);
        }
        self
    }

    fn phone(&mut self, phone: u64, event: PhoneEvent) {
        self.rig.send(Event::Phone(PhoneId(phone), event));
    }

    /// White's queen goes for the king, by way of h5 and f7.
    fn win_as_white(&mut self, phone: u64) {
        self.wait(4.0);
        for (from, to) in [(E2, E4), (D1, H5), (H5, F7), (F7, E8)] {
            self.phone(phone, PhoneEvent::Move([from.into(), to.into()]));
            self.wait(7.0);
        }
    }
}

#[test]
fn the_winner_stays_on_and_nothing_is_written() {
    let mut club = Club::new(&[LONG_MOVIE]).with_phones();
    for phone in 1..=3 {
        club.phone(phone, PhoneEvent::Join(Wish::Person));
    }
    assert_eq!(club.item(), "Fox vs Owl");
    club.win_as_white(1);
    club.wait(5.0);
    assert_eq!(club.item(), "Tiger vs Fox");
    assert!(text(&club).contains("★ 1  Fox"));
    club.rig.session.shut_down();
    assert_eq!(club.recovered(), [""; 0]);
}

#[test]
fn a_phone_moves_only_its_own_pieces_and_only_from_a_seat() {
    let mut club = Club::new(&[LONG_MOVIE]).with_phones();
    club.phone(1, PhoneEvent::Join(Wish::Person));
    club.phone(2, PhoneEvent::Join(Wish::Person));
    club.phone(1, PhoneEvent::Move([D2.into(), D4.into()]));
    club.wait(4.0);
    for (phone, squares) in [(2, [E2.into(), E4.into()]), (3, [E2.into(), E4.into()]), (1, [200, 64])] {
        club.phone(phone, PhoneEvent::Move(squares));
    }
    club.act(Action::Pause);
    club.phone(1, PhoneEvent::Move([E2.into(), E6.into()]));
    assert!(!club.movie().has_inputs());
}

#[test]
fn a_phone_that_drops_out_gets_its_seat_back_but_not_for_ever() {
    let mut club = Club::new(&[LONG_MOVIE]).with_phones();
    club.phone(1, PhoneEvent::Join(Wish::Person));
    club.phone(2, PhoneEvent::Join(Wish::Person));
    club.phone(1, PhoneEvent::Disconnect);
    club.wait(20.0);
    club.phone(1, PhoneEvent::Connect);
    club.phone(1, PhoneEvent::Move([E2.into(), E4.into()]));
    assert_eq!(club.rig.movers(), 1);
    club.phone(1, PhoneEvent::Disconnect);
    club.wait(32.0);
    assert_eq!(club.item(), "A");
    assert_eq!(club.state().phones.unwrap().guests.best, [("Owl".to_owned(), 1)]);
}

#[test]
fn a_game_in_which_nobody_moves_ends_and_the_next_in_the_queue_plays() {
    let mut club = Club::new(&[LONG_MOVIE]).with_phones();
    for (phone, wish) in [(1, Wish::Person), (2, Wish::Person), (3, Wish::Easy)] {
        club.phone(phone, PhoneEvent::Join(wish));
    }
    assert_eq!(club.state().phones.unwrap().guests.place_of(PhoneId(3)), Some(1));
    club.wait(47.0);
    assert_eq!(club.item(), "Tiger vs Computer");
}

#[test]
fn the_show_gets_its_own_speeds_back_after_a_game() {
    let files = [LONG_MOVIE, ("b.txt", "+ setplayspeed 20 0\ne2 e4 900000")];
    let starts: [fn(&mut Club); 2] = [
        |club| club.phone(1, PhoneEvent::Join(Wish::Gentle)),
        |club| club.act(Action::NewGame { opponent: Opponent::Friend, side: shakmaty::Color::White }),
    ];
    for start in starts {
        let options = Options { speed: PlaySpeed::FAST, ..Options::default() };
        let mut club = Club::with(&files, &["a.txt", "b.txt"], options).with_phones();
        start(&mut club);
        assert_eq!(club.state().speed, PlaySpeed::STANDARD);
        for expected in [PlaySpeed::SLOW, PlaySpeed::FAST] {
            club.press(&[Key::PageDown]);
            assert_eq!(club.state().speed, expected);
        }
    }
}

#[test]
fn a_game_that_was_ended_at_the_screen_does_not_count_against_later_ones() {
    let list = "[[item]]\ntext = 'Hello'\nseconds = 20\n[[item]]\ntext = 'Again'\nseconds = 20";
    let mut club = Club::new(&[("a.toml", list)]).with_phones();
    club.phone(1, PhoneEvent::Join(Wish::Gentle));
    club.wait(21.0);
    assert_eq!(club.item(), "Fox vs Computer");
    club.press(&[Key::PageDown]);
    club.rig.advance(Duration::from_secs(400));
    for phone in [2, 3] {
        club.phone(phone, PhoneEvent::Join(Wish::Gentle));
    }
    club.wait(21.0);
    assert_eq!(club.item(), "Owl vs Computer");
    club.phone(2, PhoneEvent::Leave);
    assert_eq!(club.item(), "Tiger vs Computer");
}

#[test]
fn a_pad_takes_on_a_phone_that_waits() {
    let mut club = Club::new(&[LONG_MOVIE]).with_phones();
    club.rig.send(Event::Pads(1));
    club.phone(2, PhoneEvent::Join(Wish::Person));
    club.wait(3.0);
    assert!(text(&club).contains("Owl wants"));
    club.push(0, &[Button::A]);
    club.wait(4.0);
    club.push(0, &[Button::R, Button::A, Button::R, Button::A]);
    club.phone(2, PhoneEvent::Move([E7.into(), E5.into()]));
    assert_eq!((club.item().as_str(), club.rig.movers()), ("Gamepad vs Owl", 2));
}

#[test]
fn a_notice_is_pushed_aside_only_if_the_organiser_allows_it() {
    let items_after_joining = |keys: &str| {
        let list = format!("{keys}\n[[item]]\ntext = 'Hello'\nseconds = 20\n[[item]]\ntext = 'Again'\nseconds = 20");
        let mut club = Club::new(&[("a.toml", &list)]).with_phones();
        club.phone(1, PhoneEvent::Join(Wish::Gentle));
        let at_once = club.item();
        club.wait(22.0);
        [at_once, club.item()]
    };
    assert_eq!(items_after_joining(""), ["Notice", "Fox vs Computer"]);
    assert_eq!(items_after_joining("phone_interrupts = true"), ["Fox vs Computer"; 2]);
    assert_eq!(items_after_joining("phone_play = false\nphone_interrupts = true"), ["Notice"; 2]);
}

#[test]
fn the_code_is_hidden_while_games_are_live_even_between_their_turns() {
    let mut club = hall(&round(&["*"; 2]), "").with_phones();
    assert!(text(&club).contains("Find your"));
    let seat = &club.player().seating().into_iter().find(|seat| seat.name == "B2").unwrap();
    assert_eq!([&seat.board, &seat.opponent], ["2", "W2"]);
    assert!(seat.side.ends_with("Black"));
    club.write("r.pgn", &round(&["1. e4 *"; 2]));
    club.wait(2.0);
    assert_eq!(club.player().seating().len(), 4);
    club.press(&[Key::PageDown]);
    club.phone(1, PhoneEvent::Join(Wish::Gentle));
    assert_eq!((club.item().as_str(), club.state().phones.is_some()), ("M", false));
    club.write("r.pgn", &round(&["1. e4 1-0"; 2]));
    club.wait(2.0);
    assert!(club.state().phones.is_some());
}

#[test]
fn phones_answer_a_puzzle_once_and_learn_the_truth_with_everyone_else() {
    let puzzle = "[FEN \"3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w\"]\n1. Re8+ Rxe8 2. Rxe8# 1-0";
    let mut club = Club::new(&[("a.pgn", puzzle)]).with_phones();
    for (phone, from, to) in [(1, E2, E8), (2, H2, H3), (2, E2, E8), (3, E2, A8)] {
        club.phone(phone, PhoneEvent::Answer([from.into(), to.into()]));
    }
    club.wait(29.0);
    assert_eq!(club.state().phones.unwrap().tally, Some((2, None)));
    club.wait(1.5);
    club.phone(4, PhoneEvent::Answer([D8.into(), E8.into()]));
    assert!(text(&club).contains("Right on phones: 1 of 2"));
}

#[test]
fn whatever_phones_do_the_show_goes_on_and_comes_back() {
    let event = prop_oneof![
        prop::sample::select(vec![PhoneEvent::Connect, PhoneEvent::Disconnect, PhoneEvent::Leave]),
        prop::sample::select(vec![Wish::Person, Wish::Person, Wish::Gentle]).prop_map(PhoneEvent::Join),
        [0..70_u8, 0..70].prop_map(PhoneEvent::Move),
    ];
    proptest!(crate::testing::seeded(12), |(events in prop::collection::vec((1..6_u64, event, 0..5000_u64), 40))| {
        let mut club = Club::new(&[LONG_MOVIE]).with_phones();
        club.rig.work_limit = 0;
        for (phone, event, pause) in events {
            club.phone(phone, event);
            club.rig.advance(Duration::from_millis(pause));
            prop_assert!(!club.state().is_paused);
        }
        club.rig.send(Event::Access(None));
        for _ in 0..60 {
            club.rig.advance(Duration::from_secs(1));
        }
        prop_assert_eq!((club.item(), club.logged()), ("A".to_owned(), Vec::<String>::new()));
    });
}

#[test]
fn an_item_with_others_leaves_out_what_the_list_names() {
    let list = "[[item]]\npath = '.\\B.txt'\n[[item]]\npath = 'b.txt'\nuntil = 2001-01-01\n[[item]]\npath = '.'\nothers = true";
    let files = [("s/chessreel.toml", list), ("s/a.txt", "e2 e4 9"), ("s/b.txt", "e2 e4 9"), ("s/c.txt", "e2 e4 9")];
    let mut club = Club::with(&files, &["s"], Options::default());
    assert_eq!(club.items(Key::PageDown, 4), "B A C B");
}
