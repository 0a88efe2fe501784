//! Release 0.1 is commit 792722a. That build wrote or accepted each of these files.

use std::fs;

use chessreel::harness::Rig;
use serde_json::{Value, json};

use crate::{Release, json_lines};

const RELEASE: Release = Release("release-0.1");

#[test]
fn a_take_gives_the_same_events() {
    assert_eq!(RELEASE.run("trace take-1.txt").lines().collect::<Vec<_>>(), RELEASE.lines_of("take-1.trace"));
}

#[test]
fn a_kiosk_resumes_from_its_bookmark() {
    let bookmark = fs::read_to_string(RELEASE.file("resume.json")).unwrap();
    let arguments = "--kiosk show/list.toml --output null --stats --once --speed 1 --seed 1";
    let stats = &json_lines(&RELEASE.run_with(&[("resume.json", &bookmark)], arguments))[0];
    assert_eq!(stats["played"][0], "show/games.pgn");
}

#[test]
fn lists_name_the_same_items() {
    let files = |list: &str| {
        let mut files: Vec<Value> =
            json_lines(&RELEASE.run(&format!("check --json {list}"))).iter().map(|line| line["file"].clone()).collect();
        files.dedup();
        files
    };
    assert_eq!(files("show/list.toml"), ["show/rook.txt", "show/games.pgn"]);
    assert_eq!(files("show/list.m3u"), ["show/rook.txt", "builtin:dodge", "show/games.pgn"]);
}

#[test]
fn a_pack_opens_and_its_files_count_as_unchanged_templates() {
    let report = RELEASE.run("pack check pack");
    for file in ["pack.toml", "tilewhite.gif", "tileblack.gif", "pieces_256.png", "tokens_256.png"] {
        assert!(report.contains(file), "{report}");
    }

    // By its name alone, the template would win over this file.
    let folder = tempfile::tempdir().unwrap();
    fs::copy(RELEASE.file("pack/pieces_256.png"), folder.path().join("pieces_256.png")).unwrap();
    image::RgbaImage::new(60, 20).save(folder.path().join("pieces.png")).unwrap();
    let report = RELEASE.run(&format!("pack check {}", folder.path().display()));
    assert!(report.contains("pieces_256.png: pieces.png is used"), "{report}");
}

#[test]
fn a_controls_file_binds_the_same_keys_and_every_action_keeps_its_name() {
    let controls = fs::read_to_string(RELEASE.file("controls.toml")).unwrap();
    let mut rig = Rig::with_controls(&[&RELEASE.file("show/list.m3u")], &controls);
    rig.type_keys("j");
    assert_eq!(rig.items_played(), 2);

    let unbound: String = RELEASE.lines_of("actions.txt").iter().map(|action| format!("{action} = []\n")).collect();
    for text in [controls, format!("[keys]\n{unbound}")] {
        RELEASE.run_with(&[("controls.toml", &text)], "show/rook.txt --output null --exit-after 0");
    }
}

#[test]
fn every_flag_and_built_in_name_is_still_there() {
    for line in RELEASE.lines_of("flags.txt") {
        let (command, flags) = line.split_once(':').unwrap();
        let help = RELEASE.run(&format!("{command} --help"));
        for flag in flags.split_whitespace() {
            assert!(help.split_whitespace().any(|word| word == flag), "{command} {flag}");
        }
    }
    let names: Vec<String> =
        RELEASE.lines_of("builtin-names.txt").iter().map(|name| format!("builtin:{name}")).collect();
    RELEASE.run(&format!("check {}", names.join(" ")));
    for pack in ["wood", "jade", "contrast"] {
        RELEASE.run(&format!("pack check builtin:{pack}"));
    }
}

#[test]
fn json_keeps_its_fields() {
    let game = &json_lines(&RELEASE.run("check --json show/games.pgn"))[0];
    let expected = json!({
        "file": "show/games.pgn", "kind": "pgn", "problems": [], "white": "First", "black": "Opponent",
        "result": "1-0", "plies": 2, "placement": "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR",
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&game[field], value, "{field}");
    }

    let stats = &json_lines(&RELEASE.run("show/games.pgn --output null --stats --exit-after 0"))[0];
    let numbers = ["frames", "late_frames", "frame_ms_p50", "frame_ms_p99", "first_frame_ms", "items_skipped"];
    for field in numbers {
        assert!(stats[field].is_number(), "{field}");
    }
    assert_eq!((&stats["items_played"], &stats["played"]), (&json!(1), &json!(["show/games.pgn"])));
    assert_eq!((stats.get("tick"), &stats["boards"][0]["plies"]), (Some(&Value::Null), &json!(0)));
    assert!(stats["boards"][0]["placement"].is_string());
}
