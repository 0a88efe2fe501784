//! A screen that is left to itself: its files, its lock and its place in the show.

use super::*;
use crate::show::content::Content;
use crate::show::content::notice::Notice;
use crate::show::control::Direction;
use crate::show::messages::library;
use crate::show::playlist::ScreenSettings;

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
    assert_eq!((club.rig.items_played(), club.items(Key::PageDown, 4)), (1, "A B C E1".to_owned()));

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
    assert_eq!((club.game().comment(), club.game().game.plies, club.rig.items_played()), ("Solid", 4, 1));
}

#[test]
fn a_file_that_never_stops_changing_gives_up_the_screen() {
    for (name, keys, text) in [
        ("a.pgn", "wall = true\nseconds = 6", "[White \"A\"]\n1. e4 {#} e5 *"),
        ("a.pgn", "", "[White \"#\"]\n1. e4 e5 *"),
        ("a.md", "", "Score: #"),
        ("a.md", "seconds = 20", "Score: #"),
    ] {
        let list = format!("[[item]]\npath = '{name}'\n{keys}\n[[item]]\npath = 'b.txt'");
        let mut club = Club::new(&[("list.toml", &list), (name, text), ("b.txt", LONG)]);
        for count in 1..30 {
            club.write(name, &text.replace('#', &"x".repeat(count)));
            club.wait(1.5);
        }
        assert!(club.rig.item_name().unwrap().ends_with("b.txt"), "{text}");
    }
}

#[test]
fn a_notice_follows_every_edit_in_its_turn() {
    let list = "[[item]]\npath = 'a.md'\nseconds = 60\n[[item]]\npath = 'b.txt'";
    let mut club = Club::new(&[("list.toml", list), ("a.md", "Score"), ("b.txt", LONG)]);
    for count in 1..10 {
        let title = format!("Score {}", "I".repeat(count));
        club.write("a.md", &title);
        club.wait(6.0);
        assert_eq!(club.notice().notice.title, Some(title));
    }
    club.wait(6.5);
    assert_eq!(club.item(), "B");
}

#[test]
fn a_file_joins_only_once_it_has_stopped_growing() {
    let mut club = Club::with(&[("s/a.txt", LONG)], &["s"], Options::default());
    for count in 1..16 {
        club.write("s/b.pgn", &games("B", count));
        club.wait(0.5);
        assert!(club.state().place.is_none());
    }
    club.wait(3.0);
    assert_eq!(club.items(Key::PageDown, 2), "A B1");
}

#[test]
fn a_kiosk_fills_in_until_a_stick_arrives_and_after_it_is_pulled() {
    let mut club = Club::with(&[], &["media"], kiosk());
    let advice = format!("Put your games, movies and pictures in {}/media", club.folder.path().display());
    assert_eq!((club.player().played().0[0].as_str(), club.toast()), ("builtin:how-it-works", advice.as_str()));

    club.write("media/stick/a.txt", LONG);
    club.write("media/stick/ChessReel.toml", "title = \"Club\"\nrotate = 90\nlocked = true");
    club.wait(4.0);
    let player = club.player();
    assert_eq!(
        (club.item(), club.state().advice, player.screen_settings().quarter_turns, player.is_locked()),
        ("A".to_owned(), None, Some(1), true)
    );

    std::fs::remove_dir_all(club.folder.path().join("media/stick")).unwrap();
    club.wait(4.0);
    assert_eq!(
        (club.player().played().0.back().unwrap().as_str(), club.player().is_locked()),
        ("builtin:how-it-works", false)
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
    for (broken, advice) in [("[[item]]\npath = \"c.txt", "show.toml:2: "), ("", "show.toml: it is empty")] {
        club.write("show.toml", broken);
        club.wait(4.0);
        assert!(club.toast().starts_with(advice), "{}", club.toast());
        assert_eq!((club.items(Key::PageDown, 3), club.logged().len()), ("A B A".to_owned(), 1));
    }
    club.write("show.toml", "[[item]]\npath = \"c.txt\"");
    club.wait(4.0);
    assert_eq!((club.item(), club.state().advice), ("C".to_owned(), None));
}

#[test]
fn a_folder_obeys_its_own_file_and_finds_its_pack() {
    let list = "[[item]]\npath = \"b.txt\"\npack = \"other\"\n[[item]]\npath = \".\"";
    let files = [
        ("s/chessreel.toml", list),
        ("s/a.txt", LONG),
        ("s/b.txt", LONG),
        ("s/Pack/c.txt", LONG),
        ("s/other/.keep", ""),
    ];
    let mut club = Club::with(&files, &["s"], Options::default());
    assert!(club.player().pack().unwrap().ends_with("s/other"));
    assert_eq!((club.items(Key::PageDown, 5), club.logged()), ("B A B B A".to_owned(), Vec::new()));
    assert!(club.player().pack().unwrap().ends_with("s/Pack"));
}

#[test]
fn a_shuffle_repeats_nothing_in_a_pass_nor_across_two() {
    let names = ["s/a", "s/b", "s/c", "s/d", "s/e"];
    for seed in 0..8 {
        let options = Options { seed, ..Options::default() };
        let items = Club::shuffled(&names.map(|name| (name, LONG)), &["s"], options.clone()).items(Key::PageDown, 30);
        let passes: Vec<&str> = (0..6).map(|pass| &items[pass * 10..][..9]).collect();
        assert!(
            passes.iter().all(|pass| sorted(pass) == "A B C D E") && passes.iter().any(|pass| *pass != passes[0]),
            "{items}"
        );
        assert!(items.as_bytes().windows(3).all(|three| three[0] == b' ' || three[0] != three[2]), "{items}");

        let items = Club::shuffled(&[("g.pgn", &games("G", 9))], &["g.pgn"], options).items(Key::PageDown, 9);
        assert!(sorted(&items) == "G1 G2 G3 G4 G5 G6 G7 G8 G9" && sorted(&items) != items, "{items}");
    }
}

#[test]
fn a_kiosk_goes_on_from_its_bookmark_and_a_desk_does_not() {
    let files = [("s/a.txt", LONG), ("s/b.txt", LONG), ("s/c.txt", LONG), ("s/g.pgn", &games("G", 8))];
    for (shuffle, steps) in [false, true].into_iter().flat_map(|shuffle| (1..13).map(move |steps| (shuffle, steps))) {
        let mut club = Club::of(&files);
        club.start(&["s"], Options { seed: 5, ..kiosk() }, super::shuffle(shuffle), Duration::ZERO);
        club.items(Key::PageDown, steps + 1);
        club.rig.session.shut_down();
        let bookmark = club.bookmark();
        let expected = club.items(Key::PageDown, 8);
        club.start(
            &["s"],
            Options { bookmark: bookmark.clone(), seed: 6, ..kiosk() },
            super::shuffle(shuffle),
            Duration::ZERO,
        );
        assert_eq!(club.items(Key::PageDown, 8), expected);
        std::fs::remove_file(club.home.path().join("resume.json")).unwrap();
        club.restart(&["s"], Options { bookmark, ..Options::default() });
        assert_eq!((club.item(), club.bookmark()), ("A".to_owned(), None));
    }
}

#[test]
fn bookmarks_are_rare() {
    let mut club = Club::with(&[("g.pgn", &games("G", 8))], &["g.pgn"], kiosk());
    let mut writes = 0;
    for _ in 0..3600 {
        club.rig.advance(Duration::from_secs(1));
        writes += u32::from(std::fs::remove_file(club.home.path().join("resume.json")).is_ok());
    }
    assert!(club.rig.items_played() > 300 && (12..25).contains(&writes), "{writes}");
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
            let State { is_paused, speed, ui, shows_debug, helperlines, showing, .. } = club.state();
            (
                is_paused,
                speed,
                ui.overlay.is_some(),
                shows_debug,
                helperlines,
                showing.unwrap().flipped,
                club.player().pack().is_some(),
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
    let screen =
        ScreenSettings { locked: Some(true), idle: Some(Duration::from_secs(10)), ..ScreenSettings::default() };
    let mut club =
        Club::with(&[("s/a.txt", LONG), ("s/b.txt", LONG)], &["s"], Options { screen, ..Options::default() });
    club.rig.type_keys("s");
    assert_eq!(club.state().ui.overlay.as_ref().unwrap().list.count, 2);
    club.press(&[Key::Escape, Key::Escape, Key::Enter]);
    club.choose("Play a game");
    club.choose("Computer, easy");
    club.choose("White");
    club.wait(4.0);
    club.drag_piece(Square::E2, Square::E4);
    assert!(club.movie().has_inputs());
    for action in [Action::Save, Action::Quit, Action::PrintMovie] {
        club.act(action);
    }
    club.wait(12.0);
    assert_eq!(club.item(), "B");
    assert_eq!((club.effects(), club.recovered()), (Vec::new(), Vec::new()));
}

#[test]
fn a_panic_is_blamed_on_its_own_item_and_logged_once() {
    // No file makes the show panic, so it is handed what no reader and no clock would give it.
    let open = |club: &mut Club, content: Content| {
        club.rig.session.send(Event::Action(Action::Item(Direction::Forward)));
        club.rig.send(Event::Library(library::Event::Loaded(content)));
    };
    for step in ["load", "open", "play", "draw"] {
        let faulty = format!("s/b-panic-in-{step}.txt");
        let mut club = Club::with(&[("s/a.txt", LONG), (&faulty, LONG), ("s/c.txt", LONG)], &["s"], kiosk());
        for _ in 0..3 {
            match step {
                "open" => {
                    open(&mut club, Content::Notice(Notice { title: None, pages: Vec::new(), ..Default::default() }))
                }
                "draw" => open(&mut club, Content::Slide(Vec::new())),
                _ => club.press(&[Key::PageDown]),
            }
            club.wait(1.0);
            club.rig.draw();
            if step == "play" {
                club.rig.advance(Duration::MAX);
            }
            club.wait(0.1);
            assert_eq!(club.items(Key::PageDown, 2), "C A", "{step}");
        }
        let blamed: Vec<String> = club.logged().into_iter().filter(|line| line.ends_with("(skipped)")).collect();
        assert!(matches!(&blamed[..], [line] if line.starts_with(&faulty) && line.contains("panicked")), "{blamed:?}");
    }
}

#[test]
fn the_start_after_a_crash_passes_over_what_was_being_opened() {
    let mut club = Club::with(&[("s/a.txt", LONG), ("s/b.txt", LONG)], &["s"], kiosk());
    club.rig.draw();
    club.restart(&["s"], kiosk());
    assert_eq!(club.item(), "A", "it was on screen, and no longer being opened");

    club.restart(&["s"], kiosk());
    club.rig.draw();
    assert_eq!(club.items(Key::PageDown, 3), "B B B");
    assert!(club.logged()[0].starts_with("s/a.txt: chessreel crashed while it was opening this"));

    club.rig.session.shut_down();
    club.restart(&["s"], kiosk());
    assert_eq!(club.item(), "A");
}

#[test]
fn no_mistake_in_its_file_unlocks_a_kiosk() {
    let mut club = Club::with(
        &[("s/a.txt", LONG), ("s/chessreel.toml", "locked = true\ncolour = 1\ntitle = \"Club\"")],
        &["s"],
        kiosk(),
    );
    assert_eq!((club.player().is_locked(), club.state().title), (true, Some("Club")));
    for text in ["title = \"Club", "lokced = true", "titel = \"Club\""] {
        club.write("s/chessreel.toml", text);
        club.wait(4.0);
        assert!(club.player().is_locked(), "{text}");
        club.restart(&["s"], Options { bookmark: club.bookmark(), ..kiosk() });
        assert!(club.player().is_locked(), "{text}, after a restart");
    }
    for (text, is_locked) in
        [("title = \"Club\"", false), ("title = \"Club", false), ("title = \"Club\nlocked = yes", true)]
    {
        club.write("s/chessreel.toml", text);
        club.wait(4.0);
        assert_eq!(club.player().is_locked(), is_locked, "{text}");
    }
}

#[test]
fn a_slide_follows_its_caption_and_the_size_of_the_screen() {
    let list = |caption: &str| format!("[[item]]\npath = \"a.png\"\ntitle = \"{caption}\"");
    let mut club = Club::of(&[("show.toml", &list("Friday"))]);
    image::RgbImage::new(90, 160).save(club.folder.path().join("a.png")).unwrap();
    club.restart(&["show.toml"], Options::default());
    club.write("show.toml", &list("Saturday"));
    club.rig.resize(2160, 3840);
    club.wait(4.0);
    let Some(Item::Slide(slide)) = club.player().item() else { panic!("expected a slide") };
    assert_eq!(
        (slide.caption.as_deref(), slide.picture().size().height, club.rig.items_played()),
        (Some("Saturday"), 3840, 1)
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
        (club.items(Key::PageDown, 3), club.logged().len(), club.rig.session.items_skipped()),
        ("A A A".to_owned(), 3, 3)
    );
}
