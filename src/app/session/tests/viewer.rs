//! Looking through a PGN game.

use super::*;

const STUDY: (&str, &str) = ("study.pgn", "[White \"A\"]\n1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) (1... e6) 2. Nf3 Nc6 *");

fn last_move(club: &Club) -> String {
    club.game().ply(club.game().node()).map_or_else(|| "start".to_owned(), |ply| ply.san.to_string())
}

#[test]
fn variations_are_entered_and_left_by_key() {
    use Key::*;
    let mut club = Club::new(&[STUDY]);
    for (keys, reached) in [
        (&[Right, Down, Right][..], "c5"),
        (&[Down, Right], "c3"),
        (&[Escape], "Nf3"),
        (&[Right, Up], "e5"),
        (&[Up], "e6"),
        (&[End, Left], "Nf3"),
        (&[Home], "start"),
    ] {
        club.press(keys);
        assert_eq!(last_move(&club), reached, "{keys:?}");
    }
    assert_eq!(club.effects(), []);
}

#[test]
fn the_pad_the_wheel_and_a_click_move_through_a_game() {
    let mut club = Club::new(&[STUDY]);
    club.push(0, &[Button::Right, Button::Start]);
    club.choose("Variation 1… c5");
    club.rig.input(Input::Wheel(1));
    assert_eq!((last_move(&club).as_str(), club.game().is_on_main_line()), ("Nf3", false));
    club.push(0, &[Button::Start]);
    club.choose("Leave the variation");
    assert_eq!(last_move(&club), "e5");
    club.click(Action::GoToMove(club.game().main_line[1]));
    assert_eq!(last_move(&club), "e4");
}

#[test]
fn autoplay_waits_for_a_reader_and_for_a_solver() {
    let comment = "word ".repeat(40);
    let text =
        format!("[White \"A\"]\n1. e4 {{{comment}}} e5 *\n[White \"B\"]\n[FEN \"7k/8/6K1/8/8/8/8/R7 w\"]\n1. Ra8# 1-0");
    let mut club = Club::new(&[("a.pgn", &text)]);
    club.wait(13.0);
    assert_eq!(last_move(&club), "e4");
    club.wait(3.0);
    assert_eq!(last_move(&club), "e5");

    club.press(&[Key::PageDown]);
    club.wait(9.0);
    assert_eq!((club.game().thinker(), club.game().revealed()), (Some(shakmaty::Color::White), Some(0)));
    club.wait(2.0);
    assert_eq!(last_move(&club), "Ra8#");
}

#[test]
fn a_mate_is_not_given_as_the_reason_for_a_result_that_it_contradicts() {
    for (result, detail) in [("0-1", "by checkmate"), ("1/2-1/2", "")] {
        let mut club = Club::new(&[("a.pgn", &format!("1. f3 e5 2. g4 Qh4# {result}"))]);
        club.wait(7.0);
        assert_eq!(club.game().banner.as_ref().unwrap().detail, detail);
    }
}

#[test]
fn the_table_is_filtered_by_typing_and_grows_with_another_file() {
    let mut club = Club::new(&[("a.pgn", &games("A", 300)), ("b.pgn", &games("B", 5))]);
    let rows = |club: &Club| club.state().ui.overlay.as_ref().unwrap().list.count;
    club.rig.type_keys("/hubner a25");
    assert_eq!(rows(&club), 11);
    club.press(&[Key::Down, Key::Enter]);
    assert_eq!(club.items(Key::PageDown, 2), "A250 A251");

    club.rig.type_keys("s");
    club.choose("b.pgn");
    club.rig.type_keys("t");
    assert_eq!((club.item().as_str(), rows(&club)), ("B1", 305));
    club.press(&[Key::End]);
    club.click(Action::ClickRow(303));
    assert_eq!(club.item(), "B4");
}

#[test]
fn the_loader_opens_on_a_double_click_and_reaches_the_library() {
    let mut club = Club::new(&[("a.txt", "e2 e4 9000"), ("b.txt", "d2 d4 9000")]);
    club.rig.type_keys("s");
    club.click(Action::ClickRow(4));
    assert_eq!(club.item(), "A");
    club.click(Action::ClickRow(4));
    assert_eq!(club.item(), "B");
    club.rig.type_keys("s");
    club.choose("Built-in library");
    club.choose("Demo");
    assert!(club.player().played().0.back().unwrap().starts_with("builtin:"));
    club.rig.type_keys("s");
    club.choose("Kasparov's Immortal");
    assert_eq!(club.item(), "Kasparov, Garry");
}

#[test]
fn the_answer_to_a_click_leaves_the_buttons_in_sight() {
    let mut club = Club::new(&[("a.txt", "e2 e4 9000")]);
    club.rig.input(Input::PointerMoved(Point { x: 1, y: 1 }));
    club.wait(0.5);
    let button = club.region(|target| target == ClickTarget::Button(Action::Pause));
    let look = |club: &Club| club.rig.session.frame().rows(button).flatten().copied().collect::<Vec<_>>();
    let before = look(&club);
    club.click(Action::Faster);
    club.wait(0.5);
    club.rig.draw();
    assert!(!club.toast().is_empty() && look(&club) == before);
}

#[test]
fn a_games_reused_panel_is_never_out_of_date() {
    let game = "1. e4 {[%clk 0:10:00]} e5 {A comment.} 2. Nf3 {[%eval 0.3]} Nc6 3. Nxe5 Nxe5 1-0";
    let mut clubs = [(); 2].map(|()| Club::new(&[("game.pgn", game)]));
    while clubs[0].rig.items_played() < 2 {
        for club in &mut clubs {
            club.rig.advance(Duration::from_millis(70));
        }
        clubs[0].rig.draw_next();
        clubs[1].rig.draw();
        assert!(clubs[0].rig.pixels() == clubs[1].rig.pixels(), "at {:?}", clubs[0].player().clock());
    }
}
