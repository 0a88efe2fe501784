//! What release 0.1 (commit 792722a) stored still opens, and what it offered to scripts still works.
//! The files in `tests/data/release-0.1` were written or accepted by that build. Never edit them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use chessreel::harness::Rig;
use serde_json::{Value, json};

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/release-0.1").join(name)
}

fn lines_of(name: &str) -> Vec<String> {
    fs::read_to_string(stored(name)).unwrap().lines().map(str::to_owned).collect()
}

/// Runs among the stored files, with `home_files` in its own folders. It must succeed with no complaint.
fn run_with(home_files: &[(&str, &str)], arguments: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("chessreel")).unwrap();
    for (name, text) in home_files {
        fs::write(home.path().join("chessreel").join(name), text).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_chessreel"));
    command.args(arguments.split_whitespace()).current_dir(stored(""));
    for variable in ["XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"] {
        command.env(variable, home.path());
    }
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""), "{arguments}");
    String::from_utf8(output.stdout).unwrap()
}

fn run(arguments: &str) -> String {
    run_with(&[], arguments)
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_take_and_a_seeded_computer_game_give_the_same_events() {
    assert_eq!(run("trace take-1.txt").lines().collect::<Vec<_>>(), lines_of("take-1.trace"));
    let game = run("trace computers.txt --seed 3 --until 2500");
    assert_eq!(game.lines().collect::<Vec<_>>(), lines_of("computers.trace"));
}

#[test]
fn a_kiosk_resumes_from_its_bookmark() {
    let bookmark = fs::read_to_string(stored("resume.json")).unwrap();
    let arguments = "--kiosk show/list.toml --output null --stats --once --speed 1 --seed 1";
    let stats = &json_lines(&run_with(&[("resume.json", &bookmark)], arguments))[0];
    assert_eq!(stats["played"][0], "show/games.pgn");
}

#[test]
fn lists_name_the_same_items() {
    let files = |list: &str| {
        let mut files: Vec<Value> =
            json_lines(&run(&format!("check --json {list}"))).iter().map(|line| line["file"].clone()).collect();
        files.dedup();
        files
    };
    assert_eq!(files("show/list.toml"), ["show/rook.txt", "show/games.pgn"]);
    assert_eq!(files("show/list.m3u"), ["show/rook.txt", "builtin:dodge", "show/games.pgn"]);
}

#[test]
fn a_pack_opens_and_its_files_count_as_unchanged_templates() {
    let report = run("pack check pack");
    for file in ["pack.toml", "tilewhite.gif", "tileblack.gif", "pieces_256.png", "tokens_256.png"] {
        assert!(report.contains(file), "{report}");
    }

    // By its name alone, the template would win over this file.
    let folder = tempfile::tempdir().unwrap();
    fs::copy(stored("pack/pieces_256.png"), folder.path().join("pieces_256.png")).unwrap();
    image::RgbaImage::new(60, 20).save(folder.path().join("pieces.png")).unwrap();
    let report = run(&format!("pack check {}", folder.path().display()));
    assert!(report.contains("pieces_256.png: pieces.png is used"), "{report}");
}

#[test]
fn a_controls_file_binds_the_same_keys_and_every_action_keeps_its_name() {
    let controls = fs::read_to_string(stored("controls.toml")).unwrap();
    let mut rig = Rig::with_controls(&[&stored("show/list.m3u")], &controls);
    rig.type_keys("j");
    assert_eq!(rig.items_played(), 2);

    let unbound: String = lines_of("actions.txt").iter().map(|action| format!("{action} = []\n")).collect();
    for text in [controls, format!("[keys]\n{unbound}")] {
        run_with(&[("controls.toml", &text)], "show/rook.txt --output null --exit-after 0");
    }
}

#[test]
fn every_flag_and_built_in_name_is_still_there() {
    for line in lines_of("flags.txt") {
        let (command, flags) = line.split_once(':').unwrap();
        let help = run(&format!("{command} --help"));
        for flag in flags.split_whitespace() {
            assert!(help.split_whitespace().any(|word| word == flag), "{command} {flag}");
        }
    }
    let names: Vec<String> = lines_of("builtin-names.txt").iter().map(|name| format!("builtin:{name}")).collect();
    run(&format!("check {}", names.join(" ")));
    for pack in ["wood", "jade", "contrast"] {
        run(&format!("pack check builtin:{pack}"));
    }
}

#[test]
fn json_keeps_its_fields() {
    let game = &json_lines(&run("check --json show/games.pgn"))[0];
    let expected = json!({
        "file": "show/games.pgn", "kind": "pgn", "problems": [], "white": "First", "black": "Opponent",
        "result": "1-0", "plies": 2, "placement": "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR",
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&game[field], value, "{field}");
    }

    let stats = &json_lines(&run("show/games.pgn --output null --stats --exit-after 0"))[0];
    let numbers = ["frames", "late_frames", "frame_ms_p50", "frame_ms_p99", "first_frame_ms", "items_skipped"];
    for field in numbers {
        assert!(stats[field].is_number(), "{field}");
    }
    assert_eq!((&stats["items_played"], &stats["played"]), (&json!(1), &json!(["show/games.pgn"])));
    assert_eq!((stats.get("tick"), &stats["boards"][0]["plies"]), (Some(&Value::Null), &json!(0)));
    assert!(stats["boards"][0]["placement"].is_string());
}
