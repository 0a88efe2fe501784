//! The club's folder, and what people do to it.

use std::fs;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use chessreel::harness::Monkey;

use crate::calendar::SCHEDULE;

/// One of each kind. They lie in `shelf`, which nobody touches, and come and go in `inbox`.
pub const FILES: [(&str, &[u8]); 9] = [
    // The first token that is drawn has its sheet decoded for good, which must not look like growth on a later day.
    ("movie.txt", concat!(include_str!("../../movies/lessons/dodge.txt"), "\n- whitebuddha h5\n").as_bytes()),
    ("game.pgn", include_bytes!("../../movies/classics/opera-game.pgn")),
    ("slide.gif", include_bytes!("../../assets/wood/tilewhite.gif")),
    ("notice.md", include_bytes!("../../assets/starter/welcome.md")),
    ("notice.docx", include_bytes!("../data/notices/quiz.docx")),
    ("flyer.pdf", include_bytes!("../data/notices/entry-form.pdf")),
    ("table.csv", include_bytes!("../../assets/starter/standings.csv")),
    ("table.xlsx", include_bytes!("../data/tables/winter-league.xlsx")),
    ("tournament.trf", include_bytes!("../data/tables/winter.trf")),
];
const TILE: &[u8] = include_bytes!("../../assets/wood/tileblack.gif");
const PLAYLIST: &str = r##"
title = "Soak"
locked = true
idle = 30
sound = true
phone_during_live = true
ticker = "A line that runs under everything, for it is far too long for a screen of this size"

[[item]]
path = "ADDRESS"
live = true
hours = "19:30-19:45"
every = 1

[[item]]
text = "# Round 3\nwww.example.org"
countdown = "19:30"
every = 7

[[item]]
path = "shelf"
seconds = 30

[[item]]
path = "builtin:puzzles"
pick = 2

[[item]]
path = "builtin:rush-duel"
director = true
seconds = 60

[[item]]
path = "round.pgn"
live = true
seconds = 40

[[item]]
path = "round.pgn"
wall = true
pack = "look"

[[item]]
path = "inbox"
"##;

pub struct Folder {
    playlist: String,
}

impl Folder {
    /// The order of a shuffle follows the files' names, so this must be the same on every run.
    pub const PATH: &str = "club";

    pub fn create(stream_address: &str) -> Folder {
        for name in ["shelf", "inbox", "look"] {
            fs::create_dir_all(Path::new(Folder::PATH).join(name)).unwrap();
        }
        for (name, bytes) in FILES {
            change(&format!("shelf/{name}"), Some(bytes), 0);
            change(&format!("inbox/{name}"), Some(bytes), 0);
        }
        let playlist = SCHEDULE.to_owned() + &PLAYLIST.replace("ADDRESS", stream_address);
        change("chessreel.toml", Some(playlist.as_bytes()), 0);
        change("inbox/chessreel.toml", Some(b"shuffle = true"), 0);
        change("look/tilewhite.gif", Some(TILE), 0);
        change("round.pgn", Some(round(&mut Monkey::new(0)).as_bytes()), 0);
        Folder { playlist }
    }

    /// Leaves a good file, junk, most of a file, or none.
    pub fn meddle(&self, monkey: &mut Monkey, second: u64) {
        let round = round(monkey);
        let (name, bytes) = match monkey.below(10) {
            0 => {
                let mistake = if monkey.below(3) == 0 { "[[item" } else { "" };
                return change("chessreel.toml", Some((self.playlist.clone() + mistake).as_bytes()), second);
            }
            1 | 2 => ("round.pgn".to_owned(), round.as_bytes()),
            3 => ("look/tilewhite.gif".to_owned(), TILE),
            _ => {
                let (name, bytes) = FILES[monkey.below(FILES.len() as u64) as usize];
                (format!("inbox/{name}"), bytes)
            }
        };
        let content = match monkey.below(8) {
            0 => None,
            1 => Some(&b"\0\0junk"[..]),
            2 => Some(&bytes[..bytes.len() * 3 / 4]),
            _ => Some(bytes),
        };
        change(&name, content, second);
    }
}

fn round(monkey: &mut Monkey) -> String {
    let moves = ["e4", "e5", "Nf3 {[%clk 0:10:00]}", "Nc6 {[%clk 0:09:00]}", "Bb5", "a6"];
    let game = |board| format!("[White \"W{board}\"]\n\n1. {} *\n\n", moves[..=monkey.below(6) as usize].join(" "));
    (0..20).map(game).collect()
}

/// None removes the file.
pub fn change(name: &str, content: Option<&[u8]>, second: u64) {
    let path = Path::new(Folder::PATH).join(name);
    match content {
        Some(bytes) => {
            fs::write(&path, bytes).unwrap();
            set_time(&path, second);
        }
        None => _ = fs::remove_file(&path),
    }
    set_time(path.parent().unwrap(), second);
}

/// Hours pass in one tick of the disk's own clock, which would hide some changes on some runs.
fn set_time(path: &Path, second: u64) {
    fs::File::open(path).unwrap().set_modified(UNIX_EPOCH + Duration::from_secs(second)).unwrap();
}
