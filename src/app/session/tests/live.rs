//! Rounds that are followed as they are played.

use proptest::prelude::*;
use shakmaty::san::San;
use shakmaty::{Chess, Position};

use super::*;
use crate::chess::kungfu::Rng;
use crate::show::content::feed::FeedStatus;
use crate::show::items::WallItem;
use crate::testing::seeded;

fn board(number: usize, moves: &str) -> String {
    format!("[Event \"Open\"]\n[Round \"1.{number}\"]\n[White \"W{number}\"]\n[Black \"B{number}\"]\n\n{moves}\n\n")
}

fn round(moves: &[&str]) -> String {
    moves.iter().zip(1..).map(|(moves, number)| board(number, moves)).collect()
}

impl Club {
    fn following(files: &[(&str, &str)], path: &str, delay_minutes: u64) -> Club {
        let mut club = Club::of(files);
        let live = ItemSettings { live: Some(true), ..ItemSettings::default() };
        club.start(&[path], Options::default(), live, Duration::from_secs(60 * delay_minutes));
        club
    }

    fn wall(&self) -> &WallItem {
        let Some(Item::Wall(wall)) = self.player().item() else { panic!("expected a wall") };
        wall
    }

    /// Each board's White and plies.
    fn boards(&self) -> String {
        let boards = self.wall().feed.boards.iter().map(|board| {
            format!("{}:{}", board.record.header.players.white.name.as_ref().unwrap(), board.record.plies)
        });
        boards.collect::<Vec<_>>().join(" ")
    }

    fn clocks(&self) -> [Option<u64>; 2] {
        [shakmaty::Color::White, shakmaty::Color::Black]
            .map(|color| self.wall().tiles[0].item.clock(color).map(|time| time.as_secs()))
    }
}

#[test]
fn a_folder_gives_each_game_once_and_moves_on_to_a_new_round() {
    let (first, second) = (board(1, "1. e4 *"), board(10, "*"));
    let files = [
        ("t/round-1/game-1.pgn", &*first),
        ("t/round-1/game-10.pgn", &second),
        ("t/round-1/games.pgn", &(first.clone() + &second)),
    ];
    let mut club = Club::following(&files, "t", 0);
    club.write("t/round-1/game-2.pgn", &board(2, "1. d4 d5 *"));
    club.remove("t/round-1/game-1.pgn");
    club.wait(2.0);
    assert_eq!(club.boards(), "W1:1 W2:2 W10:0");
    club.wait(25.0);
    assert_eq!(club.boards(), "W2:2 W10:0");

    club.write("t/round-2/games.pgn", &board(7, "*"));
    club.wait(2.0);
    assert_eq!((club.boards(), club.wall().feed.status), ("W7:0".to_owned(), FeedStatus::Pairings));
}

#[test]
fn pairings_made_in_advance_wait_for_the_round_before() {
    let files = [
        ("t/round-1/games.pgn", &*board(1, "1. e4 *")),
        ("t/round-2/games.pgn", &board(2, "*")),
        ("t/round-10/games.pgn", &board(3, "*")),
    ];
    let mut club = Club::following(&files, "t", 0);
    club.write("t/round-1/games.pgn", &board(1, "1. e4 1-0"));
    club.wait(500.0);
    assert_eq!((club.boards(), club.wall().feed.status), ("W1:1".to_owned(), FeedStatus::Results));
    club.wait(110.0);
    assert_eq!(club.boards(), "W2:0");
}

#[test]
fn in_a_stream_the_last_whole_copy_wins() {
    let mut stream = round(&["1. e4 *", "*"]);
    let mut club = Club::following(&[("s.pgn", &stream)], "s.pgn", 0);
    let copy = board(2, "1. d4 d5 2. c4 *");
    for (more, expected) in [
        (&*board(1, "1. e4 e5 *"), "W1:2 W2:0"),
        (&copy[..copy.len() - 10], "W1:2 W2:0"),
        (&copy[copy.len() - 10..], "W1:2 W2:3"),
    ] {
        stream += more;
        club.write("s.pgn", &stream);
        club.wait(1.0);
        assert_eq!(club.boards(), expected);
    }
    club.write("s.pgn", &round(&["1. e4 *", "*"]));
    club.wait(30.0);
    assert_eq!(club.boards(), "W1:2 W2:3", "a stream that is being copied anew does not rewind");
    club.write("s.pgn", &round(&["1. e4 e5 2. f4 *", "1. d4 d5 2. c4 c6 *"]));
    club.wait(1.0);
    assert_eq!(club.boards(), "W1:3 W2:4");
}

#[test]
fn a_board_that_is_really_taken_out_goes() {
    let mut club = Club::following(&[("r.pgn", &round(&["1. e4 *", "*", "*"]))], "r.pgn", 0);
    for moves in ["1. e4 *", "1. e4 e5 *", "1. e4 e5 2. f4 *"] {
        assert_eq!(club.wall().feed.boards.len(), 3);
        club.write("r.pgn", &round(&[moves, "*"]));
        club.wait(1.0);
    }
    assert_eq!(club.boards(), "W1:3 W2:0");
}

#[test]
fn results_come_from_gestures_mates_and_arbiters_too() {
    let text = round(&["1. e4 e5 2. Ke4 Kd5 1-0", "1. f3 e5 2. g4 Qh4# *", "1. e4 e5 2. Ke4 Nf6 *"])
        + "[White \"W\"]\n[Result \"1/2-0\"]\n1/2-0";
    let club = Club::following(&[("r.pgn", &text)], "r.pgn", 0);
    let states = club
        .wall()
        .feed
        .boards
        .iter()
        .map(|board| board.record.game())
        .map(|game| (game.header.scores().map(|scores| [scores.white, scores.black]), game.cut_short.is_some()));
    assert_eq!(
        states.collect::<Vec<_>>(),
        [(Some(["1", "0"]), false), (Some(["0", "1"]), false), (None, true), (Some(["½", "0"]), false)]
    );
}

#[test]
fn the_running_clock_counts_down_until_it_is_unknown_and_declares_nothing() {
    let opening = "1. e4 {[%clk 0:01:00]} e5 {[%clk\n0:00:50]}";
    let mut club = Club::following(&[("r.pgn", &round(&[&format!("{opening} *"), "*"]))], "r.pgn", 0);
    club.wait(10.0);
    club.write("r.pgn", &round(&[&format!("{opening} *"), "1. d4 *"]));
    club.wait(10.0);
    assert_eq!(club.clocks(), [Some(40), Some(50)]);
    club.write("r.pgn", &round(&[&format!("{opening} 2. f4 {{[%clk 0:00:45]}} *"), "1. d4 *"]));
    club.wait(5.0);
    assert_eq!(club.clocks(), [Some(45), Some(45)]);
    club.wait(60.0);
    assert_eq!(club.clocks(), [Some(45), None]);
    assert_eq!(club.wall().tiles[0].item.clock_face(shakmaty::Color::Black).as_deref(), Some("?:??"));
    assert!(
        matches!(club.wall().feed.status, FeedStatus::Quiet { .. }) && !club.wall().feed.boards[0].record.is_over()
    );

    for (tags, expected) in
        [("[ReferenceTime \"W/2024\"]", [30, 20]), ("[Clock \"W/0:00.12\"]", [12, 50]), ("", [60, 50])]
    {
        let text = format!("[WhiteClock \"0:00:30\"]\n[BlackClock \"0:00:20\"]\n{tags}\n{opening} *");
        assert_eq!(Club::following(&[("r.pgn", &text)], "r.pgn", 0).clocks(), expected.map(Some));
    }
}

#[test]
fn a_file_that_stops_being_written_gives_no_scramble_and_leaves_live() {
    let text = round(&["1. e4 {[%clk 0:02:30]} e5 {[%clk 0:02:30]} *"; 3]);
    let mut club = Club::following(&[("r.pgn", &text)], "r.pgn", 0);
    for second in 1..200 {
        club.rig.advance(Duration::from_secs(1));
        let wall = club.wall();
        assert!(wall.enlarged.iter().all(|tile| !tile.item.title.contains("cramble")), "at {second}");
        assert_ne!(club.clocks()[0], Some(0));
        assert_eq!(wall.feed.status == FeedStatus::Live, second < 150, "at {second}");
    }
}

#[test]
fn a_file_that_is_stale_at_the_start_is_not_live_until_it_changes() {
    let opening = "1. e4 {[%clk 0:10:00]} e5 {[%clk 0:10:00]}";
    for delay in [0, 1] {
        let mut club = Club::of(&[("r.pgn", &board(1, &format!("{opening} *")))]);
        let file = std::fs::File::options().write(true).open(club.folder.path().join("r.pgn")).unwrap();
        file.set_modified(std::time::SystemTime::now() - Duration::from_secs(3 * 3600)).unwrap();
        let live = ItemSettings { live: Some(true), ..ItemSettings::default() };
        club.start(&["r.pgn"], Options::default(), live, Duration::from_secs(60 * delay));
        club.wait(61.0);
        assert_eq!(crate::show::words::screen::badge(&club.wall().feed).unwrap(), "NO NEWS FOR 3 HOURS");
        assert_eq!(club.clocks(), [None, Some(600)]);
        club.write("r.pgn", &board(1, &format!("{opening} 2. f4 {{[%clk 0:09:00]}} *")));
        club.wait(62.0);
        assert!(club.wall().feed.status == FeedStatus::Live && club.clocks()[1].is_some());
    }
}

#[test]
fn a_delay_leaks_neither_moves_nor_results() {
    let mut club = Club::following(&[("r.pgn", &round(&["1. e4 e5 *", "[Result \"1-0\"]\n1. d4 1-0"]))], "r.pgn", 1);
    club.wait(30.0);
    club.write("r.pgn", &round(&["1. e4 e5 2. f4 *", "1. d4 1-0"]));
    club.wait(29.0);
    club.press(&[Key::Char('2')]);
    let enlarged = &club.wall().enlarged.as_ref().unwrap().item.game;
    assert_eq!((club.boards(), enlarged.plies, enlarged.header.scores()), ("W1:0 W2:0".to_owned(), 0, None));
    for (seconds, expected) in [(2.0, "W1:2 W2:1"), (28.0, "W1:2 W2:1"), (3.0, "W1:3 W2:1")] {
        club.wait(seconds);
        assert_eq!(club.boards(), expected);
    }
}

#[test]
fn a_panic_in_another_item_leaves_a_delayed_feed_as_it_was() {
    let list = "[[item]]\npath = \"r.pgn\"\nlive = true\n[[item]]\npath = \"b.txt\"";
    let mut club = Club::of(&[("show.toml", list), ("r.pgn", &round(&["1. e4 *"])), ("b.txt", "e2 e4 9000")]);
    club.start(&["show.toml"], Options::default(), ItemSettings::default(), Duration::from_secs(60));
    club.wait(50.0);
    club.press(&[Key::PageDown]);
    // So much time overflows the show's clock.
    club.rig.advance(Duration::MAX);
    club.wait(11.0);
    assert_eq!((club.boards(), club.rig.session.items_skipped()), ("W1:1".to_owned(), 1));
}

#[test]
fn pages_turn_and_an_enlarged_board_stays_live_until_left_alone() {
    let mut moves = ["1. e4 *"; 40];
    let mut club = Club::following(&[("r.pgn", &round(&moves))], "r.pgn", 0);
    club.wait(12.5);
    assert_eq!(club.wall().range(), 10..20);
    club.push(0, &[Button::Right, Button::Right, Button::A]);
    moves[11] = "1. e4 c5 *";
    club.write("r.pgn", &round(&moves));
    club.wait(50.0);
    let tile = club.wall().enlarged.as_ref().unwrap();
    assert_eq!((tile.board.number, tile.item.depth()), (12, 2));
    club.wait(11.0);
    assert!(club.wall().enlarged.is_none());
    club.click(Action::Enlarge(Some(3)));
    assert_eq!(club.wall().enlarged.as_ref().unwrap().board.number, 14);
    club.press(&[Key::Escape]);
    assert!(club.wall().enlarged.is_none() && club.effects().is_empty());
}

#[test]
fn a_live_item_stays_while_a_game_is_unfinished_and_a_replay_until_its_end() {
    let list = "[[item]]\npath = \"r.pgn\"\nlive = true\n[[item]]\npath = \"g.pgn\"\nwall = true\ngames = \"2-4\"\n[[item]]\npath = \"m.txt\"";
    let mut club = Club::new(&[
        ("show.toml", list),
        ("r.pgn", &round(&["1. e4 *"])),
        ("g.pgn", &games("G", 5)),
        ("m.txt", "e2 e4 9000"),
    ]);
    club.wait(200.0);
    club.write("r.pgn", &round(&["1. e4 1-0"]));
    club.wait(7.0);
    assert_eq!((club.boards(), club.wall().tiles[2].item.depth()), ("G2:3 G3:3 G4:3".to_owned(), 2));
    club.wait(9.0);
    assert_eq!(club.item(), "M");
}

#[test]
fn boards_past_the_limit_are_left_out_and_the_others_go_on() {
    let mut moves = vec!["1. e4 *"; 1001];
    let mut club = Club::following(&[("r.pgn", &round(&moves))], "r.pgn", 0);
    moves[0] = "1. e4 e5 *";
    for (text, expected) in [(round(&moves), "W1:2 W2:1 "), (round(&moves) + &board(2, "1. e4 c5 *"), "W1:2 W2:2 ")] {
        club.write("r.pgn", &text);
        club.rig.advance(Duration::from_secs(1));
        assert!(club.boards().starts_with(expected) && club.wall().feed.boards.len() == 1000);
    }
    assert!(club.logged()[0].contains("limit of 1,000 boards"));
}

#[test]
fn boards_past_the_limit_are_reported_when_they_are_in_several_files() {
    let [first, rest] =
        [1..=600, 601..=1001].map(|numbers| numbers.map(|number| board(number, "1. e4 *")).collect::<String>());
    let mut club = Club::following(&[("t/a.pgn", &first), ("t/b.pgn", &rest)], "t", 0);
    club.wait(2.0);
    assert_eq!(club.wall().feed.boards.len(), 1000);
    assert!(matches!(&club.logged()[..], [message] if message.contains("limit of 1,000 boards")));
}

#[test]
fn a_pairing_that_is_played_twice_has_two_boards_and_a_correction_has_one() {
    const WON: &str = "1. e4 e5 2. Nf3 Nc6 3. Bc4 1-0";
    for (copies, expected) in [
        (&[WON, "*", "1. e4 *", "1. e4 c5 *"][..], "W1:5 W1:2"),
        (&[WON, "1. d4 *", WON, "1. d4 d5 0-1", WON], "W1:5 W1:2"),
        (&["1. e4 e5 2. Nf3 Nc6 3. Bc4 *", "*"], "W1:5 W1:0"),
        (&[WON, "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 0-1"], "W1:6"),
        (&[WON, "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 *"], "W1:6"),
    ] {
        let text: String = copies.iter().map(|moves| board(1, moves)).collect();
        assert_eq!(Club::following(&[("r.pgn", &text)], "r.pgn", 0).boards(), expected, "{copies:?}");
    }
    let files = [("t/game-1.pgn", &*board(1, WON)), ("t/game-2.pgn", &board(1, "1. d4 *"))];
    assert_eq!(Club::following(&files, "t", 0).boards(), "W1:5 W1:1");
}

#[test]
fn a_forfeit_or_a_bye_on_the_last_board_ends_the_round() {
    let bye = "[White \"W2\"]\n[Black \"bye\"]\n\n*".to_owned();
    for last in [board(2, "[Result \"+/-\"]\n\n+/-"), board(2, "0-0"), board(2, "*") + &board(2, "-/+"), bye] {
        let club = Club::following(&[("r.pgn", &(board(1, "1. e4 1-0") + &last))], "r.pgn", 0);
        assert_eq!((club.boards(), club.wall().feed.status), ("W1:1 W2:0".to_owned(), FeedStatus::Results), "{last}");
    }
}

#[test]
fn a_playlist_sets_a_delay_but_cannot_shorten_that_of_the_flag() {
    for (of_list, of_item, flag_seconds) in [("delay = 1", "", 0), ("delay = 9", "delay = 1", 0), ("", "delay = 0", 60)]
    {
        let list = format!("{of_list}\n[[item]]\npath = \"r.pgn\"\nlive = true\n{of_item}");
        let mut club = Club::of(&[("show.toml", &list), ("r.pgn", &round(&["1. e4 *"]))]);
        club.start(&["show.toml"], Options::default(), ItemSettings::default(), Duration::from_secs(flag_seconds));
        for (seconds, expected) in [(59, "W1:0"), (2, "W1:1")] {
            club.rig.advance(Duration::from_secs(seconds));
            assert_eq!(club.boards(), expected, "{list}");
        }
    }
}

/// A round of random games, and a writer with every bad habit.
struct Writer {
    rng: Rng,
    games: Vec<(usize, Vec<Chess>, Vec<String>)>,
}

impl Writer {
    fn change(&mut self) {
        let [one, other] = [(); 2].map(|()| self.rng.below(self.games.len() as u64) as usize);
        let (_, positions, moves) = &mut self.games[one];
        match self.rng.below(8) {
            0 => self.games.swap(one, other),
            1 if moves.pop().is_some() => _ = positions.pop(),
            _ => {
                for _ in 0..3 {
                    let position = positions.last().unwrap().clone();
                    let Some(played) = self.rng.pick(&position.legal_moves()) else { return };
                    let number =
                        if position.turn().is_white() { format!("{}. ", position.fullmoves()) } else { String::new() };
                    moves.push(format!("{number}{} {{[%clk\n1:00:01]}} ", San::from_move(&position, played)));
                    positions.push(position.play(played).unwrap());
                }
            }
        }
    }

    fn text(&self) -> String {
        self.games
            .iter()
            .map(|(number, _, moves)| board(*number, &format!("[Result \"*\"]\n{}*", moves.concat())))
            .collect()
    }

    fn state(&self) -> Vec<(usize, shakmaty::Board)> {
        self.games
            .iter()
            .map(|(_, positions, moves)| (moves.len(), positions.last().unwrap().board().clone()))
            .collect()
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_wall_only_ever_shows_what_the_writer_completed(seed: u64) {
        let mut writer = Writer { rng: Rng::new(seed), games: (1..=5).map(|number| (number, vec![Chess::new()], Vec::new())).collect() };
        let mut club = Club::following(&[("r.pgn", &writer.text())], "r.pgn", 0);
        let shown = |club: &Club| club.player().item().unwrap().boards().into_iter().map(|(plies, board)| (plies, board.clone())).collect::<Vec<_>>();
        for _ in 0..40 {
            let before = writer.state();
            writer.change();
            let text = writer.text();
            let whole = text.trim_end().len();
            for _ in 0..writer.rng.below(3) {
                let between_games = text.match_indices("[Event").map(|(at, _)| at).collect::<Vec<_>>();
                match writer.rng.below(4) {
                    0 => club.write("r.pgn", &text[..writer.rng.pick(&between_games).unwrap()]),
                    1 => _ = std::fs::remove_file(club.folder.path().join("r.pgn")),
                    _ => club.write("r.pgn", &text[..writer.rng.below(whole as u64) as usize]),
                }
                for _ in 0..writer.rng.below(20) {
                    club.wait(0.25);
                    prop_assert_eq!(shown(&club), before.clone());
                }
            }
            club.write("draft", &text);
            std::fs::rename(club.folder.path().join("draft"), club.folder.path().join("r.pgn")).unwrap();
            club.wait(1.6);
            prop_assert_eq!(shown(&club), writer.state());
        }
        club.rig.draw();
        let by_damage = club.rig.pixels().to_vec();
        club.rig.draw_from_scratch();
        prop_assert!(club.rig.pixels() == by_damage);
    }
}
