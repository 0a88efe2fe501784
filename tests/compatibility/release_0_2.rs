//! Release 0.2.0 is commit 41d0a8a. That build made these files:
//!
//! - `club`, `resume.json` and `clock.json` through the organiser's routes;
//! - `take-1.txt` in a window, in a game against the computer;
//! - `pack` with `pack new` and `pack words`, after which a model put six of the messages into Dutch.
//!
//! No pad was at hand, so `pads.json` holds a made-up layout, written by that release's types and serialiser.

use std::fs;

use chessreel::harness::{Rig, reopen_state};
use serde_json::Value;

use crate::{Release, json_lines};

const RELEASE: Release = Release("release-0.2");

#[test]
fn a_take_gives_the_same_events() {
    assert_eq!(RELEASE.run("trace take-1.txt").lines().collect::<Vec<_>>(), RELEASE.lines_of("take-1.trace"));
}

#[test]
fn every_field_of_the_state_files_is_read() {
    let reopened = reopen_state(&RELEASE.file("state"));
    for name in ["resume.json", "pads.json", "clock.json"] {
        let stored: Value = serde_json::from_slice(&fs::read(RELEASE.file("state").join(name)).unwrap()).unwrap();
        for (field, value) in stored.as_object().unwrap() {
            assert_eq!(&reopened[name][field], value, "{field} in {name}");
        }
    }
}

#[test]
fn a_kiosk_resumes_from_its_bookmark() {
    let bookmark = fs::read_to_string(RELEASE.file("state/resume.json")).unwrap();
    let arguments = "--kiosk club --output null --size 480x320 --stats --exit-after 0";
    let stats = &json_lines(&RELEASE.run_with(&[("resume.json", &bookmark)], arguments))[0];
    assert_eq!(stats["played"][0], "club/games.pgn");
    assert_eq!(stats["items_played"], 1);
}

#[test]
fn the_folder_plays_in_the_order_and_at_the_times_that_the_phone_set() {
    RELEASE.run("check club");
    let one_pass = |now: &str| {
        let state = tempfile::tempdir().unwrap();
        let mut rig = Rig::kiosk(&RELEASE.file("club"), env!("CARGO_BIN_EXE_chessreel").as_ref(), state.path(), now);
        let mut names: Vec<String> = Vec::new();
        for _ in 0..20 {
            let name = rig.item_name().unwrap().rsplit(['/', '\\']).next().unwrap().to_owned();
            if !name.starts_with("builtin:") && !names.contains(&name) {
                names.push(name);
            }
            rig.next_item();
        }
        names
    };
    let all = ["Café evening.md", "league.csv", "games.pgn", "hall.png", "quiz.md"];
    assert_eq!(one_pass("2027-03-05T19:00"), all);
    for outside in ["2027-02-26T19:00", "2027-03-04T19:00", "2027-03-05T17:00", "2027-04-02T19:00"] {
        assert_eq!(one_pass(outside), all[..4], "{outside}");
    }
}

#[test]
fn a_pack_opens_and_its_files_count_as_unchanged_templates() {
    let report = RELEASE.run("pack check pack");
    for file in ["pack.toml", "tilewhite.gif", "tileblack.gif", "pieces_256.png", "tokens_256.png", "nl.ftl"] {
        assert!(report.contains(file), "{report}");
    }
    assert!(!report.contains("ignored"), "{report}");

    // By their names alone, the templates would win over these files.
    let folder = tempfile::tempdir().unwrap();
    for (sheet, width) in [("pieces", 60), ("tokens", 40)] {
        let template = format!("{sheet}_256.png");
        fs::copy(RELEASE.file("pack").join(&template), folder.path().join(&template)).unwrap();
        image::RgbaImage::new(width, 20).save(folder.path().join(format!("{sheet}.png"))).unwrap();
        let report = RELEASE.run(&format!("pack check {}", folder.path().display()));
        assert!(report.contains(&format!("{template}: {sheet}.png is used")), "{report}");
    }
}

#[test]
fn the_encodings_that_it_read_and_we_do_not_are_refused_with_the_remedy() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["games.pgn", "quiz.md", "league.csv", "chessreel.toml"] {
        let text = fs::read_to_string(RELEASE.file("club").join(name)).unwrap();
        let unmarked_utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let utf32 = format!("\u{feff}{text}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
        for bytes in [unmarked_utf16, utf32] {
            fs::write(folder.path().join(name), bytes).unwrap();
            let mut check = crate::chessreel(folder.path(), &format!("check {name}"));
            let output = check.current_dir(&folder).output().unwrap();
            let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(!output.status.success() && report.contains("save it as UTF-8"), "{name}: {report}");
        }
    }
}

#[cfg(target_os = "linux")]
mod organiser {
    use std::io::{BufRead, BufReader, Read, Write};
    use std::net::TcpStream;
    use std::process::{Child, Command, Stdio};
    use std::time::{Duration, Instant};

    use serde_json::json;

    use super::*;

    /// A show on a copy of the club's folder, with the organiser's pages on loopback.
    struct Show {
        child: Child,
        host: String,
        home: tempfile::TempDir,
    }

    impl Show {
        fn start() -> Show {
            let home = tempfile::tempdir().unwrap();
            let stored = ["club", "pack"].map(|name| RELEASE.file(name));
            assert!(Command::new("cp").arg("-R").args(stored).arg(home.path()).status().unwrap().success());
            fs::write(home.path().join("password"), "only-for-this-test").unwrap();
            let arguments = "club --pack pack --now 2027-03-05T19:00 --output null --size 480x320 \
                             --web 127.0.0.1:0 --web-password-file password";
            let mut command = crate::chessreel(home.path(), arguments);
            let mut child = command.current_dir(&home).stderr(Stdio::piped()).spawn().unwrap();
            let mut log = BufReader::new(child.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
            let host = log.find_map(|line| Some(line.split_once("http://")?.1.trim_end_matches('/').to_owned()));
            Show { child, host: host.unwrap(), home }
        }

        fn call(&self, route: &str) -> Value {
            let mut stream = TcpStream::connect(&self.host).unwrap();
            let headers = "Host: localhost\r\nAuthorization: Bearer only-for-this-test\r\nConnection: close";
            write!(stream, "{route} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
            let mut response = String::new();
            stream.read_to_string(&mut response).unwrap();
            assert!(response.starts_with("HTTP/1.1 200"), "{route}: {response}");
            serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
        }

        fn read(&self, name: &str) -> String {
            fs::read_to_string(self.home.path().join("club").join(name)).unwrap()
        }
    }

    impl Drop for Show {
        fn drop(&mut self) {
            self.child.kill().unwrap();
            self.child.wait().unwrap();
        }
    }

    #[test]
    fn the_bin_gives_back_its_files_and_their_dates() {
        let show = Show::start();
        let bin = show.call("GET /api/bin");
        assert_eq!([&bin[0]["label"], &bin[1]["label"]], ["summer.md", "league.csv"]);
        show.call("POST /api/bin/1");
        show.call("POST /api/bin/2");
        assert_eq!(show.read("league.csv"), "Team,Played,Points\nRooks,2,4\nKnights,2,2\n");
        assert_eq!(show.read("summer.md"), "# Summer break\n\nWe are closed in August.\n");

        let items = show.call("GET /api/items");
        let row = |file: &str| items["rows"].as_array().unwrap().iter().find(|row| row["file"] == file).unwrap();
        let times = |file| json!(["from", "until", "days", "hours", "seconds"].map(|key| &row(file)["fields"][key]));
        assert_eq!(times("summer.md"), json!(["2027-07-01", "2027-08-31", null, null, null]));
        assert_eq!(times("quiz.md"), json!(["2027-03-01", "2027-03-31", "fri", "18:00-22:00", "7.5"]));
        assert!(show.read("chessreel.toml").starts_with("# Written by hand, and then changed from the phone.\n"));
    }

    #[test]
    fn the_phones_switch_and_the_packs_language_hold() {
        let show = Show::start();
        let deadline = Instant::now() + Duration::from_secs(120);
        loop {
            let status = show.call("GET /api/status");
            if status["phone_play"] == false && status["clock"].as_str().is_some_and(|date| date.contains("maart")) {
                return assert_eq!(status["problems"], json!([]));
            }
            assert!(Instant::now() < deadline, "{status}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}
