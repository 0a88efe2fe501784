//! People's own moves and edits in a movie.

use proptest::prelude::*;
use shakmaty::Color;
use shakmaty::Square::*;

use super::*;
use crate::chess::kungfu::{Kind, Piece, Rng, Route, Rules, Tick};
use crate::chess::movie::RunEvent;
use crate::chess::movie::tests::{random_movie, script, trace};
use crate::show::control::Tool;
use crate::testing::seeded;

const KINGS: (&str, &str) = ("kings.txt", "- whiteking e1\n- whiterook a1\n- blackking e8");

#[test]
fn pieces_move_by_drag_or_two_clicks_with_the_board_either_way() {
    let mut club = Club::new(&[KINGS]);
    club.wait(1.0);
    club.drag_piece(A1, A5);
    club.rig.type_keys("r");
    club.wait(0.5);
    club.drag_piece(E8, E8);
    club.drag_piece(D7, D7);
    club.drag_piece(E1, E3);
    assert_eq!(club.toast(), "e1 to e3: the piece does not move that way");
    assert_eq!(moves_in(&club.printed("n")), ["a1 a5 100", "e8 d7 150"]);
}

#[test]
fn a_pause_relocates_adds_and_removes() {
    let mut club = Club::new(&[KINGS]);
    club.rig.type_keys("c");
    club.drag_piece(A1, C6);
    club.click(Action::PickTool(Tool::Add(Piece { color: Color::Black, kind: Kind::Knight })));
    club.drag_piece(B2, B2);
    club.click(Action::PickTool(Tool::Erase));
    club.drag_piece(E1, E1);
    assert_eq!(club.printed("p"), "- blackknight b2\n- whiterook c6\n- blackking e8\n");
}

#[test]
fn a_kept_take_replays_and_grows_and_forgetting_can_be_undone() {
    let mut club = Club::new(&[KINGS]);
    club.wait(3.0);
    club.drag_piece(A1, A5);
    club.rig.type_keys("av");
    club.wait(1.0);
    club.drag_piece(E8, E7);
    let both = ["e8 e7 100", "a1 a5 300"];
    assert_eq!(moves_in(&club.printed("n")), both);
    assert_eq!(moves_in(&club.printed("vvn")), ["a1 a5 300"]);
    assert_eq!(moves_in(&club.printed("un")), both);
    assert_eq!(moves_in(&club.printed("qqn")), [""; 0]);
    assert_eq!(moves_in(&club.printed("un")), both);
}

#[test]
fn the_show_stays_on_a_touched_movie_and_leaving_keeps_a_copy() {
    let mut club = Club::with(&[KINGS, ("other.txt", "e2 e4 5000")], &["."], Options::default());
    club.drag_piece(A1, A2);
    club.wait(60.0);
    assert_eq!(club.item(), "Kings");
    club.press(&[Key::PageDown]);
    assert_eq!(club.recovered(), ["a1 a2 0"]);
}

#[test]
fn a_movie_that_is_edited_reloads_in_its_place() {
    let mut club = Club::new(&[("a.txt", "e2 e4 200\ntxt End 9000")]);
    club.wait(5.0);
    club.write("a.txt", "");
    club.wait(2.0);
    club.write("a.txt", "d2 d4 200\ntxt End 9000\n");
    club.wait(2.0);
    assert_eq!(club.movie().timeline.now(), Tick(900));
    assert!(club.movie().run().board().standing(D4).is_some() && club.movie().run().board().standing(E4).is_none());
}

#[test]
fn two_pads_start_a_game_from_the_menu_and_play_it() {
    use Button::*;
    let mut club = Club::new(&[KINGS]);
    club.push(0, &[Start]);
    club.choose("Play a game");
    club.choose("A friend");
    club.wait(4.0);
    club.push(0, &[A, Up, Up, A]);
    club.push(1, &[Left, A, L, L, A]);
    club.wait(15.0);
    club.push(1, &[X, A]);
    let made: Vec<String> = moves_in(&club.printed("n")).iter().skip(2).map(|line| line[..5].to_owned()).collect();
    assert_eq!(made, ["e2 e4", "d7 d5", "d5 e4"]);
    assert_eq!(club.movie().teams.with_pad(Some(PadId(0))).unwrap().side, Color::White);
}

#[test]
fn a_visitor_cannot_move_the_computers_pieces() {
    let mut club = Club::new(&[("a.txt", "+ computerplayer 0")]);
    club.drag_piece(E7, E5);
    assert_eq!((club.toast(), club.movie().has_inputs()), ("That piece is the computer's", false));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_saved_take_replays_to_the_same_events(seed: u64) {
        let text = random_movie(seed) + "+ computerplayer black normal 0";
        let mut club = Club::with(&[("a.txt", &text)], &["a.txt"], Options { seed, ..Options::default() });
        let mut rng = Rng::new(seed);
        for _ in 0..40 {
            club.rig.advance(Duration::from_millis(rng.below(600)));
            let moves: Vec<Route> = club.movie().run().board().moves_of(Color::White).collect();
            match (rng.below(8), rng.pick(&moves)) {
                (0, _) => club.rig.type_keys(["w", "e", "c", "c"][rng.below(4) as usize]),
                (1, _) => club.press(&[Key::Left]),
                (2, _) => club.act(Action::PickTool(Tool::Add(Piece { color: Color::Black, kind: Kind::Rook }))),
                (_, Some(route)) => club.drag_piece(route.from, route.to),
                _ => {}
            }
        }
        let mut played = Vec::new();
        let take = club.movie().timeline.take();
        let end = take.end;
        let mut observe = |tick, event: RunEvent| played.extend(event.trace_line().map(|line| format!("{tick} {line}")));
        take.start(&mut observe).run_to(end, club.movie().timeline.inputs(), &mut observe);
        prop_assert!(club.movie().has_inputs());
        prop_assert_eq!(trace(&script(&club.printed("n")), Rules::Strict, !seed, end), played);
    }
}
