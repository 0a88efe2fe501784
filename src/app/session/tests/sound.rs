//! What is heard, and when.

use shakmaty::Color;
use shakmaty::Square::*;

use super::*;
use crate::show::control::{ListKind, Opponent};
use crate::sound::Sound::{self, *};
use crate::sound::{Volume, wav};

/// The bishop gets away from the rook, which then takes the king.
const CHASE: (&str, &str) =
    ("a.txt", "- whiterook a1\n- blackbishop a5\n- blackking a6\n- whiteking h1\na1 a5 0\na5 c7 200\na5 a6 1500\n");
const GAME: (&str, &str) = ("a.pgn", "[Result \"1-0\"]\n1. e4 d5 2. exd5 1-0");

fn with_sound() -> Options {
    Options { sound: Some(true), ..Options::default() }
}

impl Club {
    fn sounding(file: (&str, &str)) -> Club {
        Club::with(&[file], &[file.0], with_sound())
    }

    fn cues(&mut self) -> Vec<Sound> {
        self.rig.session.take_cues().iter().map(|cue| cue.sound).collect()
    }

    /// Each sound, with the hundredth of a second that brought it.
    fn listen_closely(&mut self, seconds: u64) -> Vec<(u64, Sound)> {
        let mut heard = Vec::new();
        for time in 1..=100 * seconds {
            self.rig.advance(Duration::from_millis(10));
            heard.extend(self.cues().into_iter().map(|sound| (time, sound)));
        }
        heard
    }

    fn listen(&mut self, seconds: u64) -> Vec<Sound> {
        self.listen_closely(seconds).into_iter().map(|(_, sound)| sound).collect()
    }
}

#[test]
fn a_movie_sounds_each_event_on_its_tick() {
    let heard = Club::sounding(CHASE).listen_closely(17);
    let chase = [(1, SetOff), (200, SetOff), (250, Dodge), (400, Landing)];
    assert_eq!(heard, [&chase[..], &[(1500, SetOff), (1550, Capture), (1550, Result), (1600, Landing)]].concat());
}

#[test]
fn a_replay_is_heard_too_and_the_result_waits_for_it() {
    let mut heard = Club::with(&[CHASE], &["a.txt"], Options { director: Some(true), ..with_sound() }).listen(15);
    heard.retain(|sound| matches!(sound, Capture | Result));
    assert_eq!(heard, [Capture, Capture, Result]);
}

#[test]
fn seeking_and_stepping_are_silent() {
    use crate::show::control::Direction::{Back, Forward};
    for file in [CHASE, GAME] {
        let mut club = Club::sounding(file);
        let steps = [Action::Step(Forward); 2];
        let jumps = [Action::Jump(Forward), Action::Jump(Back), Action::Seek(0.97), Action::Step(Back)];
        for action in [Action::SkipAhead, Action::Pause, Action::Jump(Back)].into_iter().chain(steps).chain(jumps) {
            club.act(action);
            assert_eq!(club.cues(), [], "{action:?}");
            assert!(!club.state().is_paused || club.listen(1).is_empty(), "{action:?}");
        }
    }
    // Nor is the tick that a seek ends on heard later.
    let mut club = Club::sounding(CHASE);
    club.rig.seek(250);
    assert_eq!(club.listen_closely(2), [(150, Landing)]);
}

#[test]
fn a_game_sounds_as_its_pieces_set_off_and_arrive() {
    let moves = [(200, SetOff), (225, Landing), (350, SetOff), (375, Landing)];
    let end = [(500, SetOff), (500, Result), (517, Capture)];
    assert_eq!(Club::sounding(GAME).listen_closely(6), [&moves[..], &end].concat());
    let options = Options { move_time: Some(Duration::from_millis(100)), ..with_sound() };
    let fast = Club::with(&[("a.pgn", "1. e4 d5 2. exd5 e5 *")], &["a.pgn"], options).listen(1);
    assert!(fast.contains(&Capture));
}

#[test]
fn a_solver_hears_each_move_and_the_solution() {
    let mut club = Club::sounding(("a.pgn", "[FEN \"3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w\"]\n1. Re8+ Rxe8 2. Rxe8# 1-0"));
    club.drag_piece(E2, E7);
    assert_eq!(club.listen(1), []);
    club.drag_piece(E2, E8);
    assert_eq!(club.listen(1), [SetOff, Landing, SetOff, Capture]);
    club.drag_piece(E1, E8);
    assert_eq!(club.listen(1), [SetOff, Result, Capture]);
}

#[test]
fn a_visitor_hears_the_countdown_and_their_own_move_once() {
    let mut club = Club::sounding(("a.md", "# Welcome"));
    club.act(Action::NewGame { opponent: Opponent::Friend, side: Color::White });
    assert_eq!(club.listen_closely(4), [(1, Countdown), (100, Countdown), (200, Countdown), (300, Start)]);
    club.drag_piece(E2, E3);
    assert_eq!(club.cues(), [SetOff]);
    assert_eq!(club.listen(2), [Landing]);
}

#[test]
fn there_is_no_sound_and_no_row_for_it_until_it_is_asked_for() {
    let has_row = |club: &mut Club| {
        club.act(Action::Open(ListKind::Menu));
        let list = &club.state().ui.overlay.as_ref().unwrap().list;
        let has_row = (0..).map_while(|index| list.row(index)).any(|row| row.cells[0] == "Louder");
        club.act(Action::Cancel);
        has_row
    };
    let mut club = Club::new(&[CHASE]);
    club.rig.type_keys("i");
    assert_eq!(club.toast(), "Sound is not turned on for this show");
    assert_eq!((club.listen(1), club.player().volume(), has_row(&mut club)), (vec![], None, false));
    for value in ["true", "\"on\"", "on"] {
        let mut club = Club::new(&[("list.toml", &format!("sound = {value}\n[[item]]\npath = 'a.txt'")), CHASE]);
        assert_eq!((club.listen(1), has_row(&mut club)), (vec![SetOff], true), "{value}");
    }
}

#[test]
fn a_mute_outlasts_a_kiosks_idle_time_and_a_volume_key_ends_it() {
    let mut club = Club::with(&[GAME], &["a.pgn"], Options { kiosk: true, ..with_sound() });
    club.rig.type_keys("o");
    assert_eq!(club.toast(), "Sound off");
    club.wait(130.0);
    assert_eq!((club.cues(), club.player().volume()), (vec![], None));
    club.rig.type_keys("j");
    assert_eq!(club.toast(), "Volume 7 of 10");
    assert_eq!((club.cues(), club.player().volume()), (vec![Landing], Some(Volume::default().quieter())));
}

#[test]
fn a_sleeping_screen_and_a_live_round_are_silent() {
    let list = ("list.toml", "hours = '18:00-20:00'\n[[item]]\npath = 'a.txt'");
    let options = Options { now: "2027-03-05T17:59:58".parse().ok(), ..with_sound() };
    let mut club = Club::with(&[list, CHASE], &["list.toml"], options);
    assert_eq!((club.listen(1), club.player().volume()), (vec![], None));
    assert_eq!(club.listen(2), [SetOff]);

    let list = ("list.toml", "[[item]]\npath = 'a.pgn'\nlive = true");
    let mut club = Club::with(&[list, ("a.pgn", "1. e4 d5 *")], &["list.toml"], with_sound());
    club.write(GAME.0, GAME.1);
    assert_eq!((club.listen(10), club.rig.plies()), (vec![], vec![3]));
}

#[test]
fn a_pack_replaces_a_sound_and_a_broken_file_costs_only_itself() {
    let mut club = Club::of(&[GAME, ("look/landing.wav", "ID3")]);
    std::fs::write(club.folder.path().join("look/Set Off.WAV"), wav::tests::tone(440.0, 44100, 16, 2)).unwrap();
    club.restart(&["a.pgn"], Options { pack: Some(club.folder.path().join("look")), ..with_sound() });
    club.wait(3.0);
    let cues = club.rig.session.take_cues();
    assert_eq!((cues[0].samples().len(), cues[1].samples()), (4800, Landing.builtin()));
    assert!(club.logged()[0].starts_with("look/landing.wav: it is an MP3"));
}
