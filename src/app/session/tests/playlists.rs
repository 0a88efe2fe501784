//! What plays, and in which order.

use super::*;

const MOVIE: &str = "e2 e4 200";

#[test]
fn a_folder_plays_in_natural_order_and_a_collection_gives_three_games_a_pass() {
    let files = [
        ("s/m10.txt", MOVIE),
        ("s/m2", MOVIE),
        ("s/n/games.txt", &games("G", 4)),
        ("s/.hidden", MOVIE),
        ("s/__MACOSX/x", MOVIE),
        ("s/@eaDir/m2/x", MOVIE),
        ("s/#recycle/x", MOVIE),
        ("s/FOUND.000/x", MOVIE),
        ("s/list.m3u", "m2"),
    ];
    let mut club = Club::with(&files, &["s"], Options::default());
    assert_eq!(club.items(Key::PageDown, 11), "M2 M10 G1 G2 G3 M2 M10 G4 G1 G2 M2");
    assert_eq!(club.items(Key::PageUp, 14), "M2 G2 G1 G4 M10 M2 G3 G2 G1 M10 M2 G4 G3 G2");
}

#[test]
fn the_show_loops_by_itself_and_once_stops_it() {
    for once in [false, true] {
        let mut club = Club::with(
            &[("a.txt", "e2 e4 0\n+ restart 300"), ("b.pgn", &games("B", 1))],
            &["."],
            Options { once, ..Options::default() },
        );
        club.wait(16.0);
        assert_eq!((club.rig.items_played(), club.effects().contains(&Effect::Quit)), (if once { 2 } else { 3 }, once));
    }
}

#[test]
fn a_lone_position_never_loops_and_a_lone_restart_starts_over() {
    for (text, tick) in [("- whiteking e1", 3000), ("e2 e4 200\n+ restart 400", 200)] {
        let mut club = Club::new(&[("a.txt", text)]);
        club.wait(30.0);
        assert_eq!((club.rig.items_played(), club.movie().timeline.now().0), (1, tick));
    }
}

#[test]
fn junk_is_skipped_and_logged_once() {
    let files = [
        ("s/a.txt", "e2 e4 200\nnonsense"),
        ("s/empty.pgn", ""),
        ("s/notes.log", "Dear all"),
        ("s/z.bin", "\0\x01\x02\x03\x04\x05\x06\x07\x08"),
    ];
    let mut club = Club::with(&files, &["s"], Options::default());
    assert_eq!(club.items(Key::PageDown, 4), "A A A A");
    let log = club.logged();
    let mut named: Vec<&str> = log.iter().map(|message| message.split(':').next().unwrap()).collect();
    named.sort_unstable();
    assert_eq!(named, ["s/a.txt", "s/empty.pgn", "s/notes.log", "s/z.bin"]);
}

#[test]
fn a_list_from_another_system_finds_its_files() {
    for (line, file) in [
        ("Club%20night/a%28b%29.pgn", "s/Club night/a(b).pgn"),
        ("best 10%20.pgn", "s/best 10%20.pgn"),
        ("file:///E:/games/a.pgn", "s/games/a.pgn"),
        ("E:\\games\\a.pgn", "games/a.pgn"),
        ("C:\\Users\\Ann\\s\\GAMES\\a.pgn", "s/games/a.pgn"),
        ("file://localhost/Volumes/STICK/Cafe%CC%81.pgn", "s/Café.pgn"),
        ("ÜBUNG/CAFÉ.PGN", "s/U\u{308}bung/Cafe\u{301}.pgn"),
    ] {
        let club = Club::new(&[("s/list.m3u", line), (file, &games("G", 1))]);
        assert_eq!(club.item(), "G1", "{line}");
    }
}

#[test]
fn names_that_differ_only_in_case_are_not_guessed_at() {
    let mut club = Club::new(&[("list.m3u", "AB.txt\nm.txt"), ("ab.txt", MOVIE), ("Ab.txt", MOVIE), ("m.txt", MOVIE)]);
    assert_eq!(club.item(), "M");
    assert!(club.logged()[0].starts_with("AB.txt: there is no such file"));
}

#[test]
fn an_extinf_line_gives_the_next_item_its_title() {
    let list = "#EXTM3U\n#EXTINF:-1 logo=\"a,b\",One, two\n#EXTVLCOPT:x\nm.txt\nm.txt\n#EXTINF:0,m.txt\n./m.txt";
    assert_eq!(Club::new(&[("list.m3u", list), ("m.txt", MOVIE)]).items(Key::PageDown, 3), "One, two M M");
}

#[test]
fn a_zip_plays_each_of_its_pgn_files() {
    use std::io::Write;
    let mut club = Club::of(&[]);
    let mut zip = zip::ZipWriter::new(std::fs::File::create(club.folder.path().join("week.zip")).unwrap());
    for (name, text) in [("b.pgn", games("B", 1)), ("notes.txt", MOVIE.to_owned()), ("a.pgn", games("A", 2))] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    club.restart(&["week.zip"], Options::default());
    assert_eq!(club.items(Key::PageDown, 4), "A1 A2 B1 A1");
}

#[test]
fn playlists_select_games_and_report_cycles_and_typos() {
    let list = "```toml\r\nTitle = “Club”\r\n[[item]]\r\npath = \"g\\a.pgn\"\r\ngames = \"5-6, 2\"\r\npick = \"2\"\r\nmove_time = 1,5\r\n[[item]]\r\npath = \"more.m3u\"";
    let files = [
        ("show.toml", list),
        ("g/a.pgn", &games("A", 6)),
        ("more.m3u", "#EXTM3U\nm.txt\nshow.toml\nbad.toml"),
        ("m.txt", MOVIE),
        ("bad.toml", "[[item]]\npath = \"m.txt\"\nmovetime = 2"),
    ];
    let mut club = Club::new(&files);
    assert_eq!(club.items(Key::PageDown, 8), "A5 A6 M M A2 A5 M M");
    assert_eq!(club.state().title, Some("Club"));
    let log = club.logged();
    assert!(log[0].starts_with("show.toml: it leads back to itself"), "{log:?}");
    assert_eq!(
        log[1],
        "bad.toml:3: there is no key \"movetime\" here; did you mean \"move_time\"? (the rest of the list is used)"
    );
}

#[test]
fn screen_settings_that_lie_too_deep_are_reported() {
    let files = [("sticks/stick/club/chessreel.toml", "rotate = 90"), ("sticks/stick/club/a.txt", "e2 e4 500")];
    let mut club = Club::with(&files, &["sticks"], Options::default());
    let logged = club.logged();
    assert!(matches!(&logged[..], [line] if line.contains("to the top of the stick")), "{logged:?}");
    assert_eq!(club.movie().title, "A");
}
