//! The TV's remote, mostly with only the six keys that every TV passes on, and the prompts for a pad.

use super::*;
use crate::show::control::RemoteKey::{self, Back, Down, Left, Ok, Right, Up};
use crate::show::control::{ListKind, Mode, PadControl, PadLayouts, PadNews};
use crate::show::playlist::ScreenSettings;

impl Club {
    fn zap(&mut self, keys: &[RemoteKey]) {
        for &key in keys {
            self.rig.draw();
            self.rig.input(Input::Remote { key, repeat: false });
        }
    }

    fn zap_to(&mut self, label: &str) {
        let list = &self.state().ui.overlay.as_ref().expect("a list is open").list;
        let row = (0..list.count).find(|&row| list.row(row).unwrap().cells[0].starts_with(label)).expect(label);
        self.zap(&vec![Down; row]);
        self.zap(&[Ok]);
    }

    fn open_list(&self) -> Option<ListKind> {
        self.state().ui.overlay.as_ref().map(|overlay| overlay.kind)
    }
}

#[test]
fn it_steps_pauses_and_changes_items_and_back_never_quits() {
    let mut club = Club::new(&[("a.pgn", &games("W", 3))]);
    club.zap(&[RemoteKey::ChannelUp, Down, Up, Right, Right, Left]);
    assert_eq!((club.item().as_str(), club.game().depth(), club.state().is_paused), ("W2", 1, true));
    club.zap(&[RemoteKey::Play, RemoteKey::Play]);
    assert!(!club.state().is_paused);
    club.zap(&[RemoteKey::Pause]);
    assert!(club.state().is_paused);
    club.zap(&[RemoteKey::Digit(9)]);
    assert_eq!(club.game().depth(), 3);
    club.zap(&[Ok, Back, Back, Back]);
    assert_eq!((club.open_list(), club.effects()), (None, vec![]));
}

#[test]
fn it_starts_a_game_plays_it_and_leaves_it() {
    let mut club = Club::new(&[("a.pgn", &games("W", 1))]);
    club.zap(&[Ok]);
    club.zap_to("Play a game");
    club.zap(&[Ok, Ok]);
    club.wait(4.0);
    club.zap(&[Ok, Up, Back]);
    assert_eq!((club.open_list(), club.movie().teams.members[0].cursor().unwrap().held), (None, None));
    club.zap(&[Ok, Up, Up, Ok]);
    assert!(club.printed("n").contains("e2 e4"));
    club.zap(&[Back]);
    club.zap_to("Next item");
    assert_eq!(club.item(), "W1");
}

#[test]
fn it_solves_a_puzzle() {
    let list = "[[item]]\npath = 'a.pgn'\npuzzle = true";
    let mut club = Club::new(&[("s.toml", list), ("a.pgn", "[FEN \"6k1/5ppp/8/8/8/8/4R3/6K1 w\"]\n1. Re8# 1-0")]);
    club.zap(&[Ok, Ok]);
    assert_eq!(club.toast(), "OK picks and places · Back leaves");
    club.zap(&[Ok, Down, Down, Ok]);
    assert_eq!(club.toast(), "Right! You have solved it");
}

#[test]
fn it_enlarges_a_board_of_the_wall_and_reaches_the_menu_from_there() {
    let mut club = Club::new(&[("s.toml", "[[item]]\npath = 'a.pgn'\nwall = true"), ("a.pgn", &games("W", 4))]);
    let enlarged = |club: &Club| match club.player().item() {
        Some(Item::Wall(wall)) => wall.enlarged.as_ref().map(|tile| tile.board.number),
        _ => panic!("expected a wall"),
    };
    club.zap(&[RemoteKey::Digit(3)]);
    assert_eq!(enlarged(&club), Some(3));
    club.zap(&[Back]);
    assert_eq!(club.player().mode(), Mode::Wall);
    club.zap(&[Right, Right, Ok, Ok]);
    assert_eq!((enlarged(&club), club.open_list()), (Some(2), Some(ListKind::Menu)));
}

#[test]
fn the_help_names_its_keys() {
    let mut club = Club::new(&[("a.pgn", &games("W", 1))]);
    club.zap(&[RemoteKey::Info]);
    let list = &club.state().ui.overlay.as_ref().unwrap().list;
    let next = (0..list.count).map(|row| &list.row(row).unwrap().cells).find(|cells| cells[0] == "Next item");
    assert_eq!(next.unwrap()[3], "↓, CH+, ⏭");
}

#[test]
fn a_locked_screen_sets_up_only_an_unknown_pad_and_stores_it() {
    let screen = ScreenSettings { locked: Some(true), ..ScreenSettings::default() };
    let mut club = Club::with(&[("a.pgn", &games("W", 1))], &["a.pgn"], Options { screen, ..Options::default() });
    club.act(Action::Open(ListKind::PadSetup));
    assert_eq!(club.open_list(), None);
    club.rig.send(Event::PadNews(PadNews::WantsSetup));
    club.rig.send(Event::PadNews(PadNews::Step(4)));
    club.zap(&[Down, Ok]);
    let list = &club.state().ui.overlay.as_ref().unwrap().list;
    assert_eq!((list.title.as_str(), list.selected), ("On the pad, press A", 4));
    let layout = [(Button::A, PadControl { code: 7, is_low_end: false })].into();
    let layouts = PadLayouts::from([("0300".to_owned(), layout)]);
    club.rig.send(Event::PadNews(PadNews::SetUp(layouts.clone())));
    assert_eq!((club.open_list(), crate::services::store::pads::load(club.home.path())), (None, layouts));
}
