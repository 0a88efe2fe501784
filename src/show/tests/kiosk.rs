use super::*;
use crate::cli::containment::contained;
use crate::show::playlist::ScreenSettings;
use crate::store::Bookmark;

const LONG: &str = "e2 e4 200\ne7 e5 90000";

fn kiosk() -> Options {
    Options { kiosk: true, ..Options::default() }
}

fn sorted(items: &str) -> String {
    let mut items: Vec<&str> = items.split(' ').collect();
    items.sort_unstable();
    items.join(" ")
}

#[test]
fn files_that_come_change_and_go_are_noticed_within_five_seconds() {
    let mut club = Club::with(&[("s/a.txt", LONG), ("s/c.txt", LONG)], &["s"], Options::default());
    club.write("s/b.txt", LONG);
    club.write("s/d/e.pgn", &games("E", 1));
    club.wait(4.0);
    assert_eq!((club.rig.player.items_played, club.items(Key::PageDown, 4)), (1, "A B C E1".to_owned()));

    club.write("s/d/e.pgn", &games("F", 1));
    club.wait(3.0);
    assert_eq!(club.item(), "F1");

    club.press(&[Key::PageDown]);
    club.remove("s/a.txt");
    club.remove("s/b.txt");
    club.wait(4.0);
    assert_eq!(club.items(Key::PageDown, 3), "C F1 C");
}

#[test]
fn a_game_that_is_edited_on_screen_keeps_its_place() {
    let mut club = Club::new(&[("a.pgn", "[White \"A\"]\n1. e4 e5 2. Nf3 *")]);
    club.press(&[Key::Right, Key::Right]);
    club.write("a.pgn", "[White \"A\"]\n1. e4 e5 {Solid} 2. Nf3 Nc6 *");
    club.wait(3.0);
    assert_eq!((club.game().comment(), club.game().game.plies, club.rig.player.items_played), ("Solid", 4, 1));
}

#[test]
fn a_file_joins_only_once_it_has_stopped_growing() {
    let mut club = Club::with(&[("s/a.txt", LONG)], &["s"], Options::default());
    for count in 1..16 {
        club.write("s/b.pgn", &games("B", count));
        club.wait(0.5);
        assert!(club.rig.player.playlist.is_alone());
    }
    club.wait(3.0);
    assert_eq!(club.items(Key::PageDown, 2), "A B1");
}

#[test]
fn a_kiosk_fills_in_until_a_stick_arrives_and_after_it_is_pulled() {
    let mut club = Club::with(&[], &["media"], kiosk());
    let advice = format!("Put your games, movies and pictures in {}/media", club.folder.path().display());
    assert_eq!((club.rig.player.played[0].as_str(), club.toast()), ("builtin:intro", advice.as_str()));

    club.write("media/stick/a.txt", LONG);
    club.write("media/stick/ChessReel.toml", "title = \"Club\"\nrotate = 90\nlocked = true");
    club.wait(4.0);
    let player = &club.rig.player;
    assert_eq!(
        (club.item(), player.advice(), player.station().quarter_turns, player.is_locked()),
        ("A".to_owned(), None, Some(1), true)
    );

    std::fs::remove_dir_all(club.folder.path().join("media/stick")).unwrap();
    club.wait(4.0);
    assert_eq!(
        (club.rig.player.played.back().unwrap().as_str(), club.rig.player.is_locked()),
        ("builtin:intro", false)
    );
}

#[test]
fn a_broken_playlist_leaves_the_last_good_one_running() {
    let files = [
        ("show.toml", "[[item]]\npath = \"a.txt\"\n[[item]]\npath = \"b.txt\""),
        ("a.txt", LONG),
        ("b.txt", LONG),
        ("c.txt", LONG),
    ];
    let mut club = Club::new(&files);
    for (broken, advice) in
        [("[[item]]\npaht = \"c.txt\"", "show.toml:2: there is no key"), ("", "show.toml: the playlist has no items")]
    {
        club.write("show.toml", broken);
        club.wait(4.0);
        assert!(club.toast().starts_with(advice), "{}", club.toast());
        assert_eq!((club.items(Key::PageDown, 3), club.logged().len()), ("A B A".to_owned(), 1));
    }
    club.write("show.toml", "[[item]]\npath = \"c.txt\"");
    club.wait(4.0);
    assert_eq!((club.item(), club.rig.player.advice()), ("C".to_owned(), None));
}

#[test]
fn a_folder_obeys_its_own_file_and_finds_its_pack() {
    let list = "[[item]]\npath = \"b.txt\"\npack = \"other\"\n[[item]]\npath = \".\"";
    let files = [("s/chessreel.toml", list), ("s/a.txt", LONG), ("s/b.txt", LONG), ("s/Pack/c.txt", LONG)];
    let mut club = Club::with(&files, &["s"], Options::default());
    assert!(club.rig.player.pack().unwrap().ends_with("s/other"));
    assert_eq!((club.items(Key::PageDown, 5), club.logged()), ("B A B B A".to_owned(), Vec::new()));
    assert!(club.rig.player.pack().unwrap().ends_with("s/Pack"));
}

#[test]
fn a_shuffle_repeats_nothing_in_a_pass_nor_across_two() {
    let names = ["s/a", "s/b", "s/c", "s/d", "s/e"];
    for seed in 0..8 {
        let options = Options { shuffle: true, seed, ..Options::default() };
        let items = Club::with(&names.map(|name| (name, LONG)), &["s"], options.clone()).items(Key::PageDown, 30);
        let passes: Vec<&str> = (0..6).map(|pass| &items[pass * 10..][..9]).collect();
        assert!(
            passes.iter().all(|pass| sorted(pass) == "A B C D E") && passes.iter().any(|pass| *pass != passes[0]),
            "{items}"
        );
        assert!(items.as_bytes().windows(3).all(|three| three[0] == b' ' || three[0] != three[2]), "{items}");

        let items = Club::with(&[("g.pgn", &games("G", 9))], &["g.pgn"], options).items(Key::PageDown, 9);
        assert!(sorted(&items) == "G1 G2 G3 G4 G5 G6 G7 G8 G9" && sorted(&items) != items, "{items}");
    }
}

#[test]
fn a_kiosk_goes_on_from_its_bookmark_and_a_desk_does_not() {
    let files = [("s/a.txt", LONG), ("s/b.txt", LONG), ("s/c.txt", LONG), ("s/g.pgn", &games("G", 8))];
    for (shuffle, steps) in [false, true].into_iter().flat_map(|shuffle| (1..13).map(move |steps| (shuffle, steps))) {
        let mut club = Club::with(&files, &["s"], Options { shuffle, seed: 5, ..kiosk() });
        club.items(Key::PageDown, steps + 1);
        club.rig.player.shut_down();
        let bookmark = bookmarks(&mut club).pop();
        let expected = club.items(Key::PageDown, 8);
        club.restart(&["s"], Options { bookmark: bookmark.clone(), shuffle, seed: 6, ..kiosk() });
        assert_eq!(club.items(Key::PageDown, 8), expected);
        club.restart(&["s"], Options { bookmark, ..Options::default() });
        assert_eq!((club.item(), bookmarks(&mut club)), ("A".to_owned(), Vec::new()));
    }
}

fn bookmarks(club: &mut Club) -> Vec<Bookmark> {
    club.requests()
        .into_iter()
        .filter_map(|request| if let Request::Bookmark(bookmark) = request { Some(bookmark) } else { None })
        .collect()
}

#[test]
fn bookmarks_are_rare() {
    let mut club = Club::with(&[("g.pgn", &games("G", 8))], &["g.pgn"], kiosk());
    (0..3600).for_each(|_| club.rig.advance(Duration::from_secs(1)));
    assert!(club.rig.player.items_played > 300 && (12..25).contains(&bookmarks(&mut club).len()));
}

#[test]
fn a_kiosk_left_alone_returns_to_its_loop_and_a_desk_waits() {
    for (is_kiosk, keys) in
        [true, false].into_iter().flat_map(|is_kiosk| ["c", "bbr?", "hdsl"].map(|keys| (is_kiosk, keys)))
    {
        let mut club = Club::with(
            &[("s/a.txt", LONG), ("s/b.txt", LONG)],
            &["s"],
            Options { kiosk: is_kiosk, ..Options::default() },
        );
        let state = |club: &Club| {
            let player = &club.rig.player;
            (
                player.pace_text(),
                player.overlay.is_some(),
                player.debug,
                player.helperlines,
                player.showing.as_ref().unwrap().flipped,
                player.pack().is_some(),
            )
        };
        let at_start = state(&club);
        club.rig.type_keys(keys);
        club.wait(119.0);
        assert_ne!(state(&club), at_start);
        club.wait(3.0);
        assert_eq!(state(&club) == at_start, is_kiosk, "{keys}");
    }
}

#[test]
fn a_visitor_to_a_locked_screen_can_play_but_not_leave_or_save() {
    let station =
        ScreenSettings { locked: Some(true), idle: Some(Duration::from_secs(10)), ..ScreenSettings::default() };
    let mut club =
        Club::with(&[("s/a.txt", LONG), ("s/b.txt", LONG)], &["s"], Options { station, ..Options::default() });
    club.rig.type_keys("s");
    assert_eq!(club.rig.player.overlay.as_ref().unwrap().list.count, 2);
    club.press(&[Key::Escape, Key::Escape, Key::Enter]);
    club.choose("Play a game");
    club.choose("Computer, easy");
    club.drag_piece(Square::E2, Square::E4);
    assert!(club.movie().has_inputs());
    [Action::Save, Action::Quit, Action::PrintMovie].into_iter().for_each(|action| club.rig.player.act(action));
    club.wait(12.0);
    assert_eq!(club.item(), "B");
    assert!(club.requests().iter().all(|request| matches!(request, Request::Bookmark(_))));
}

#[test]
fn a_panic_costs_its_item_and_is_logged_once() {
    let mut club = Club::with(&[("s/a.txt", LONG), ("s/b.txt", LONG)], &["s"], kiosk());
    for _ in 0..3 {
        let panic = contained(|| assert_eq!(club.item(), "never")).unwrap_err();
        club.rig.player.abandon_item(&panic);
        club.rig.draw();
        club.wait(0.1);
        assert_eq!(club.items(Key::PageDown, 2), "B A");
    }
    let log = club.logged();
    assert!(
        log.len() == 1 && log[0].starts_with("s/a.txt: chessreel failed on it") && log[0].contains("kiosk.rs"),
        "{log:?}"
    );
}

#[test]
fn a_picture_is_a_slide() {
    let mut club = Club::with(&[("s/b.txt", LONG)], &["s"], Options::default());
    image::RgbImage::from_pixel(64, 36, image::Rgb([200, 10, 30])).save(club.folder.path().join("s/a.png")).unwrap();
    club.restart(&["s"], Options::default());
    club.wait(9.5);
    club.rig.draw();
    assert!(club.rig.pixels().iter().all(|&pixel| pixel == 0xffc8_0a1e));
    club.wait(1.0);
    assert_eq!(club.item(), "B");
}

#[cfg(unix)]
#[test]
fn pipes_and_link_loops_are_skipped() {
    let mut club = Club::with(&[("s/a.txt", LONG)], &["s"], Options::default());
    std::os::unix::fs::symlink("..", club.folder.path().join("s/up")).unwrap();
    std::os::unix::fs::symlink("self", club.folder.path().join("s/self")).unwrap();
    assert!(
        std::process::Command::new("mkfifo").arg(club.folder.path().join("s/pipe.pgn")).status().unwrap().success()
    );
    club.wait(20.0);
    assert_eq!(
        (club.items(Key::PageDown, 3), club.logged().len(), club.rig.player.playlist.skipped),
        ("A A A".to_owned(), 3, 3)
    );
}
