//! Games that visitors play from their phones.

use proptest::prelude::*;
use serde_json::{Value, json};
use shakmaty::Square::*;

use super::wall::{hall, round, text};
use super::*;
use crate::chess::movie::PlaySpeed;
use crate::show::control::Opponent;
use crate::show::phones::{Access, PhoneEvent, PhoneId, PhoneNews, Wish};

pub(super) const LONG_MOVIE: (&str, &str) = ("a.txt", "e2 e4 900000");
pub(super) const PUZZLE: &str = "[White \"P\"]\n[FEN \"3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w\"]\n1. Re8+ Rxe8 2. Rxe8# 1-0";

impl Club {
    /// Connects phones 1 to 4, whose names are Fox, Owl, Tiger and Panda.
    pub(super) fn with_phones(mut self) -> Club {
        self.connect(1..=4);
        self
    }

    pub(super) fn connect(&mut self, phones: impl IntoIterator<Item = u64>) {
        self.rig.send(Event::Access(Some(Access { host: "10.42.0.1:8064".to_owned(), code: "BCD234".to_owned() })));
        for phone in phones {
            self.phone(phone, PhoneEvent::Connect);
        }
    }

    pub(super) fn phone(&mut self, phone: u64, event: PhoneEvent) {
        self.rig.send(Event::Phone(PhoneId(phone), event));
    }

    pub(super) fn send(&mut self, phone: u64, from: Square, to: Square) {
        self.phone(phone, PhoneEvent::Move([from.into(), to.into()]));
    }

    /// Starts a game between phones 1 and 2, and waits for its countdown.
    pub(super) fn start_duel(&mut self) {
        self.phone(1, PhoneEvent::Join(Wish::Person));
        self.phone(2, PhoneEvent::Join(Wish::Person));
        self.wait(3.5);
    }

    /// White's queen goes for the king, by way of h5 and f7. It returns as the king falls.
    pub(super) fn win_as_white(&mut self, phone: u64) {
        for (from, to) in [(E2, E4), (D1, H5), (H5, F7), (F7, E8)] {
            self.send(phone, from, to);
            for _ in 0..200 {
                let has_arrived = self.movie().run().board().occupied_by(shakmaty::Color::White).contains(to);
                if !has_arrived && self.movie().verdict.is_none() {
                    self.wait(0.05);
                }
            }
        }
    }

    fn last_news<T>(&self, pick: impl Fn(&PhoneNews) -> Option<T>) -> Option<T> {
        self.rig.session.phone_news.iter().rev().find_map(pick)
    }

    /// What a phone's page has last been sent: the `lobby`, `you`, the `game`, the `puzzle` and a `refusal`.
    pub(super) fn on_phone(&self, phone: u64) -> Value {
        let lobby = self.last_news(|news| match news {
            PhoneNews::Lobby { lobby, players } => {
                Some((json!(lobby), json!(players.iter().find(|(own, _)| own.0 == phone).map(|(_, view)| view))))
            }
            _ => None,
        });
        let (lobby, you) = lobby.unwrap();
        json!({
            "lobby": lobby,
            "you": you,
            "game": self.last_news(|news| if let PhoneNews::Game(game) = news { Some(json!(game)) } else { None }),
            "puzzle": self.last_news(|news| if let PhoneNews::Puzzle(own) = news { Some(json!(own)) } else { None }),
            "refusal": self.last_news(|news| match news {
                PhoneNews::Refusal { phone: own, why } if own.0 == phone => Some(why.clone()),
                _ => None,
            }),
        })
    }

    pub(super) fn end_note(&self, phone: u64) -> String {
        let note = &self.on_phone(phone)["you"]["end_note"];
        [&note["heading"], &note["detail"]].map(|words| words.as_str().unwrap_or_default()).join(": ")
    }
}

#[test]
fn the_winner_stays_on_and_no_take_is_written() {
    let mut club = Club::new(&[LONG_MOVIE]).with_phones();
    for phone in 1..=3 {
        club.phone(phone, PhoneEvent::Join(Wish::Person));
    }
    assert_eq!(club.item(), "Fox vs Owl");
    assert_eq!(club.on_phone(3)["you"]["rival"], "You will play the winner before you");
    assert_eq!(club.on_phone(3)["you"]["wait"], "After one game, in about 2 minutes");
    club.wait(4.0);
    club.win_as_white(1);
    assert_eq!(
        [club.end_note(1), club.end_note(2)],
        ["You win!: Fox took the king", "Your king fell: Fox took the king"]
    );
    assert_eq!(club.on_phone(3)["you"]["rival"], "You will play Fox");
    club.wait(11.0);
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
    assert_eq!(club.on_phone(2)["game"]["alert"], "Fox is offline, and has 30 s to return");
    club.wait(31.0);
    assert!(text(&club).contains("Owl wins!") && text(&club).contains("Fox lost the connection"));
    assert_eq!(club.end_note(2), "You win!: Fox lost the connection");
    club.wait(7.0);
    assert_eq!(club.item(), "A");
    club.phone(1, PhoneEvent::Connect);
    assert_eq!(club.end_note(1), "You lose: Fox lost the connection");
}

#[test]
fn a_game_in_which_nobody_moves_ends_and_the_next_in_the_queue_plays() {
    let mut club = Club::new(&[LONG_MOVIE]).with_phones();
    for (phone, wish) in [(1, Wish::Person), (2, Wish::Person), (3, Wish::Easy)] {
        club.phone(phone, PhoneEvent::Join(wish));
    }
    assert_eq!(club.on_phone(3)["you"]["place"], 1);
    club.wait(30.0);
    club.act(Action::Pause);
    club.wait(100.0);
    club.act(Action::Pause);
    assert_eq!(club.on_phone(1)["game"]["alert"], Value::Null);
    club.wait(8.5);
    assert_eq!(club.on_phone(1)["game"]["alert"], "Move, or the game ends in 10 s");
    assert!(text(&club).contains("ends in"));
    club.wait(10.0);
    assert_eq!([club.end_note(1), club.end_note(2)], ["Game over: nobody was moving"; 2]);
    assert!(text(&club).contains("nobody was moving"));
    club.wait(6.0);
    assert!(club.item().starts_with("Tiger vs "));
}

#[test]
fn every_way_of_breaking_a_game_off_is_told_to_both_phones() {
    type Ending = fn(&mut Club);
    let endings: [(Ending, [&str; 2]); 3] = [
        (|club| club.phone(2, PhoneEvent::Leave), ["You win!: Owl gave up", "You lose: Owl gave up"]),
        (|club| club.press(&[Key::PageDown]), ["Game over: somebody at the screen ended it"; 2]),
        (
            |club| club.write("s/chessreel.toml", "phone_play = false"),
            ["Game over: the organiser has stopped games on phones"; 2],
        ),
    ];
    for (end, told) in endings {
        let mut club = Club::with(&[("s/a.txt", LONG_MOVIE.1)], &["s"], Options::default()).with_phones();
        club.start_duel();
        end(&mut club);
        club.wait(3.0);
        assert_eq!([club.end_note(1), club.end_note(2)], told);
        let (_, reason) = told[0].split_once(": ").unwrap();
        assert!(text(&club).contains(&reason[..11]), "{reason}");
    }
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
    assert_eq!((club.item().as_str(), club.rig.movers()), ("Gamepad 1 vs Owl", 2));
}

#[test]
fn the_code_is_hidden_while_games_are_live_even_between_their_turns() {
    let mut club = hall(&round(&["*"; 2]), "").with_phones();
    assert!(text(&club).contains("Find your"));
    let seat = &club.player().seating().into_iter().find(|seat| seat.name == "B2").unwrap();
    assert_eq!([&seat.board, &seat.opponent], ["2", "W2"]);
    assert_eq!(seat.sentence, "Board 2, you have Black, against W2");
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
    let mut club = Club::new(&[("a.pgn", PUZZLE)]).with_phones();
    for (phone, from, to) in [(1, E2, E8), (2, H2, H3), (2, E2, E8), (3, E2, A8)] {
        club.phone(phone, PhoneEvent::Answer([from.into(), to.into()]));
    }
    club.wait(29.0);
    assert_eq!(club.state().phones.unwrap().tally, Some((2, None)));
    assert_eq!([&club.on_phone(2)["puzzle"]["solution"], &club.on_phone(2)["you"]["is_right"]], [&Value::Null; 2]);
    club.wait(1.5);
    assert_eq!(
        (&club.on_phone(2)["puzzle"]["solution"]["text"], &club.on_phone(2)["you"]["is_right"]),
        (&json!("♜e8+"), &json!(false))
    );
    club.phone(4, PhoneEvent::Answer([D8.into(), E8.into()]));
    assert!(text(&club).contains("Right on phones: 1 of 2"));
}

#[test]
fn whatever_phones_do_the_show_goes_on_and_comes_back() {
    let event = prop_oneof![
        prop::sample::select(vec![PhoneEvent::Connect, PhoneEvent::Disconnect, PhoneEvent::Leave]),
        prop::sample::select(vec![Wish::Person, Wish::Person, Wish::Gentle, Wish::Belt]).prop_map(PhoneEvent::Join),
        any::<bool>().prop_map(|is_white| PhoneEvent::Help { is_white }),
        [0..70_u8, 0..70].prop_map(PhoneEvent::Move),
    ];
    proptest!(crate::testing::seeded(12), |(events in prop::collection::vec((1..6_u64, event, 0..5000_u64), 40))| {
        let mut club = Club::new(&[LONG_MOVIE]).with_phones();
        club.rig.work_limit = 0;
        for (phone, event, pause) in events {
            let was_waiting = |club: &Club| (1..6).map(|own| club.on_phone(own)["you"]["is"] == "waiting").collect::<Vec<_>>();
            let before = was_waiting(&club);
            club.phone(phone, event);
            club.rig.advance(Duration::from_millis(pause));
            prop_assert!(!club.state().is_paused);
            for other in (1..6).filter(|&other| other != phone && before[other as usize - 1]) {
                let you = &club.on_phone(other)["you"];
                prop_assert!(you["is"] != "choosing" || !you["end_note"].is_null(), "{other} was dropped in silence");
            }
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
