//! Several boards on one screen.

use proptest::prelude::*;

use super::*;
use crate::chess::pgn::Eval;
use crate::raster::Element;
use crate::show::items::{PageKind, WallItem};
use crate::testing::seeded;
use crate::view::{FrameOptions, View};

const PLAYING: &str = "1. e4 e5 *";
const UPRIGHT: Size = Size { width: 1080, height: 1920 };

fn game(number: usize, white: &str, black: &str, rest: &str) -> String {
    format!("[Round \"1.{number}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n{rest}\n\n")
}

pub(super) fn round(games: &[&str]) -> String {
    games
        .iter()
        .zip(1..)
        .map(|(rest, number)| game(number, &format!("W{number}"), &format!("B{number}"), rest))
        .collect()
}

/// A live item with more `keys`, and a movie after it.
pub(super) fn hall(pgn: &str, keys: &str) -> Club {
    let list = format!("[[item]]\npath = \"r.pgn\"\nlive = true\n{keys}\n[[item]]\npath = \"m.txt\"\nseconds = 2");
    Club::new(&[("show.toml", &list), ("r.pgn", pgn), ("m.txt", "e2 e4 9000")])
}

fn wall(club: &Club) -> &WallItem {
    let Some(Item::Wall(wall)) = club.player().item() else { panic!("expected a wall") };
    wall
}

fn numbers(club: &Club) -> Vec<u32> {
    wall(club).tiles.iter().map(|tile| tile.board.number).collect()
}

fn featured(club: &Club) -> &str {
    wall(club).enlarged.as_ref().map_or("", |tile| &tile.item.title)
}

fn elements(club: &Club, size: Size) -> Vec<Element> {
    let (fonts, pack) = (crate::raster::Fonts::builtin(), club.rig.session.library.default_pack());
    let scene = View::default().compose(&club.state(), size, &fonts, &pack, FrameOptions::default());
    scene.elements.iter().flat_map(Element::ungrouped).cloned().collect()
}

/// All that is written on a 1080p screen, in the order of drawing.
pub(super) fn text(club: &Club) -> String {
    let text_of = |element| if let Element::Text { text, .. } = element { Some(text.to_string()) } else { None };
    elements(club, Size::FULL_HD).into_iter().filter_map(text_of).collect::<Vec<_>>().join("|")
}

fn board_sides(club: &Club) -> Vec<i32> {
    let side_of = |element| if let Element::Checker { rect, .. } = element { Some(rect.width) } else { None };
    elements(club, Size::FULL_HD).into_iter().filter_map(side_of).collect()
}

fn for_teams(white: &str, black: &str, moves: &str) -> String {
    format!("[WhiteTeam \"{white}\"]\n[BlackTeam \"{black}\"]\n{moves}")
}

#[test]
fn twelve_boards_are_large_even_between_a_score_and_a_result() {
    let playing = for_teams("A", "B", "1. e4 {[%clk 1:30:00]} e5 {[%clk 1:29:00]} *");
    let mut games = vec![playing.as_str(); 12];
    games.push("[Result \"+/-\"]\n+/-");
    let club = hall(&round(&games), "");
    assert_eq!(board_sides(&club), [304; 12]);
    assert_eq!(text(&club).matches("1:29:00").count(), 12);
    let is_small = |element: &Element| matches!(element, Element::Text { style, .. } if style.size < 28);
    assert!(!elements(&club, Size::FULL_HD).iter().any(is_small));
}

#[test]
fn up_and_down_follow_the_grid_on_screen() {
    for (size, expected) in [(Size::FULL_HD, [7, 1, 7]), (UPRIGHT, [4, 1, 10])] {
        let mut club = hall(&round(&[PLAYING; 12]), "");
        club.rig.resize(size.width, size.height);
        club.rig.draw();
        club.press(&[Key::Right, Key::Right]);
        let places = [Key::Down, Key::Up, Key::Up].map(|key| {
            club.press(&[key]);
            wall(&club).selected.unwrap()
        });
        assert_eq!(places, expected);
    }
}

#[test]
fn pairings_list_every_player_by_the_alphabet_until_the_first_move() {
    let others = game(2, "de Vries", "Ångström", "*") + &game(3, "Bye", "Moss", "[Result \"1/2-1/2\"]\n1/2-1/2");
    let mut club = hall(&(game(1, "Zhao", "Evans", "*") + &others), "");
    let rows =
        "Ångström|2|Black|de Vries|de Vries|2|White|Ångström|Evans|1|Black|Zhao|Moss|Bye|½ point|Zhao|1|White|Evans";
    assert!(text(&club).ends_with(rows) && board_sides(&club).is_empty(), "{}", text(&club));
    club.write("r.pgn", &(game(1, "Zhao", "Evans", "1. e4 *") + &others));
    club.wait(1.0);
    assert_eq!(numbers(&club), [1, 2]);
    assert!(text(&club).ends_with("3|Bye|Moss|½ point"), "{}", text(&club));
}

#[test]
fn a_finished_game_is_featured_and_every_board_keeps_its_place() {
    let mut games = [PLAYING; 5];
    let mut club = hall(&round(&games), "");
    let before = board_sides(&club);
    games[2] = "1. e4 e5 0-1";
    club.write("r.pgn", &round(&games));
    club.wait(25.0);
    assert_eq!((featured(&club), numbers(&club)), ("Just finished on board 3", vec![1, 2, 3, 4, 5]));
    club.wait(20.0);
    assert_eq!((featured(&club), numbers(&club), board_sides(&club)), ("", vec![1, 2, 3, 4, 5], before));
}

#[test]
fn a_page_goes_only_when_all_its_games_are_over() {
    let mut games = ["1. e4 1-0"; 20];
    games[12] = PLAYING;
    let mut club = hall(&round(&games), "");
    assert_eq!(numbers(&club), Vec::from_iter(11..=20));
    club.click(Action::Enlarge(Some(10)));
    assert_eq!(wall(&club).enlarged.as_ref().unwrap().board.number, 1);
}

#[test]
fn scrambles_take_turns_with_the_top_board_unless_someone_is_there() {
    const SHORT: &str = "1. e4 {[%clk 1:00:00]} e5 {[%clk 0:00:50]} *";
    let mut club = hall(&round(&[PLAYING, SHORT, PLAYING]), "");
    for (seconds, expected) in [(30.0, ""), (7.0, "Time scramble on board 2"), (15.0, ""), (36.0, "Top board")] {
        club.wait(seconds);
        assert_eq!(featured(&club), expected);
        // A scramble is announced only while news is coming.
        club.write("r.pgn", &round(&[PLAYING, SHORT, "1. d4 *"]));
    }
    club.press(&[Key::Escape, Key::Right, Key::Escape]);
    for _ in 0..11 {
        club.wait(5.0);
        assert_eq!(featured(&club), "");
    }
}

#[test]
fn a_match_counts_draws_and_forfeits_for_the_right_team() {
    let games = [
        for_teams("Town", "Gown", "1. e4 1/2-1/2"),
        for_teams("Gown", "Town", "[Result \"0-1\"]\n1. e4 0-1"),
        for_teams("Town", "Gown", "[Result \"+/-\"]\n+/-"),
        for_teams("Gown", "Town", PLAYING),
    ];
    let club = hall(&round(&games.each_ref().map(String::as_str)), "");
    assert!(text(&club).contains("2½ – ½|Town|Gown") && text(&club).contains("3|1–0 forfeit|W3|B3"), "{}", text(&club));
    assert_eq!(numbers(&club), [1, 2, 4]);
}

#[test]
fn a_large_round_ends_as_a_list_of_results() {
    let club = hall(&round(&["1. e4 1-0"; 30]), "");
    assert_eq!((wall(&club).display(), text(&club).matches("1–0").count()), (PageKind::Results, 30));
    assert_eq!(club.player().item().unwrap().boards().len(), 30);
}

#[test]
fn a_live_game_shows_no_evaluation_unless_it_is_asked_for() {
    let pgn = round(&["1. e4 {[%eval 0.3]} f6 $4 {[%eval 1.7] Blunder. e5 was best.} (1... e5) *"]);
    for (keys, is_shown) in [("", false), ("live_eval = true", true)] {
        let mut club = hall(&pgn, keys);
        assert_eq!(wall(&club).tiles[0].item.eval(), is_shown.then_some(Eval::Pawns(1.7)));
        club.press(&[Key::Enter]);
        for hint in ["+1.7", "Blunder", "??", "e5"] {
            assert_eq!(text(&club).contains(hint), is_shown, "{hint} in {}", text(&club));
        }
    }
}

#[test]
fn short_turns_go_on_from_the_next_page() {
    for seconds in [5.0, 12.5] {
        let mut club = hall(&round(&[PLAYING; 30]), &format!("seconds = {seconds}"));
        club.wait(1.0);
        for first in [1, 11, 21, 1] {
            assert_eq!(numbers(&club)[0], first);
            club.wait(seconds + 2.1);
        }
    }
}

#[test]
fn a_round_without_news_takes_turns_until_there_is_some() {
    for (moves, is_lost) in [(PLAYING, false), (PLAYING, true), ("*", false)] {
        let mut club = hall(&round(&[moves]), "");
        if is_lost {
            club.remove("r.pgn");
        }
        club.wait(290.0);
        assert_eq!(club.rig.items_played(), 1);
        club.wait(60.0);
        assert!(club.rig.items_played() > 4);
        club.write("r.pgn", &round(&["1. e4 e5 2. f4 *"]));
        club.wait(5.0);
        let played = club.rig.items_played();
        club.wait(60.0);
        assert_eq!((club.item(), club.rig.items_played()), ("Wall".to_owned(), played));
    }
}

#[test]
fn namesakes_on_different_boards_stay_apart() {
    let mut pgn = game(20, "Schmidt, Annabelle-Charlotte", "Zhao, Mingwei", PLAYING);
    pgn += &(game(21, "Schmidt, Andreas-Maximilian", "B", PLAYING) + &round(&[PLAYING; 10]));
    let shown = text(&hall(&pgn, ""));
    assert!(["Schmidt, Ann.|", "Schmidt, And.|", "Zhao, Mingwei|"].iter().all(|name| shown.contains(name)), "{shown}");
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_keys_on_any_changing_round_leave_a_wall(
        rounds in prop::collection::vec(prop::collection::vec(0..4_usize, 1..45), 3),
        keys in prop::collection::vec(0..7_usize, 25),
    ) {
        let pgn = |kinds: &[usize]| {
            round(&kinds.iter().map(|&kind| ["*", PLAYING, "1. e4 1-0", "[Result \"-/+\"]\n-/+"][kind]).collect::<Vec<_>>())
        };
        let mut club = hall(&pgn(&rounds[0]), "seconds = 9000");
        for kinds in &rounds {
            club.write("r.pgn", &pgn(kinds));
            for &key in &keys {
                club.press(&[[Key::Up, Key::Down, Key::Left, Key::Right, Key::Char('1'), Key::Char('9'), Key::Char('r')][key]]);
                club.rig.advance(Duration::from_secs(3));
            }
            club.rig.draw();
        }
        prop_assert_eq!((club.item(), club.rig.items_played()), ("Wall".to_owned(), 1));
    }
}
