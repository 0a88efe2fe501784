//! A kiosk for days on a simulated clock, with visitors, files that change and a screen that comes
//! and goes. `SOAK_DAYS=30 cargo test --release --test soak -- --nocapture` is the long run.
#![cfg(target_os = "linux")]

use std::alloc::System;
use std::fs;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use cap::Cap;
use chessreel::harness::{Monkey, Rig};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

const HOUR: u64 = 3600;
const PLAYLIST: &str = r##"
title = "Soak"
locked = true
idle = 30
shuffle = true
ticker = "A line that runs under everything, for it is far too long for a screen of this size"

[[item]]
text = "# Round 3\nwww.example.org"
countdown = "19:30"
every = 7

[[item]]
path = "builtin:puzzles"

[[item]]
path = "files"

[[item]]
path = "builtin:demo"

[[item]]
path = "round.pgn"
live = true
seconds = 40

[[item]]
path = "round.pgn"
wall = true
pack = "look"
"##;

fn round(monkey: &mut Monkey) -> String {
    let moves = ["e4", "e5", "Nf3 {[%clk 0:10:00]}", "Nc6 {[%clk 0:09:00]}", "Bb5", "a6"];
    let game = |board| format!("[White \"W{board}\"]\n\n1. {} *\n\n", moves[..=monkey.below(6) as usize].join(" "));
    (0..20).map(game).collect()
}

/// What the club does to the folder: good files, junk, half a file, and none.
fn meddle(folder: &Path, monkey: &mut Monkey, second: u64) {
    let (name, mut bytes) = match monkey.below(10) {
        0 => ("chessreel.toml".to_owned(), PLAYLIST.into()),
        1 | 2 => ("round.pgn".to_owned(), round(monkey).into_bytes()),
        3 => ("look/tilewhite.gif".to_owned(), include_bytes!("../assets/wood/tileblack.gif").to_vec()),
        4 => (format!("files/{}.txt", monkey.below(4)), include_bytes!("../movies/lessons/dodge.txt").to_vec()),
        5 => (format!("files/{}.gif", monkey.below(2)), include_bytes!("../assets/wood/tilewhite.gif").to_vec()),
        6 => (format!("files/{}.pgn", monkey.below(4)), include_bytes!("../movies/classics/opera-game.pgn").to_vec()),
        7 => (format!("files/{}.md", monkey.below(2)), include_bytes!("../assets/starter/welcome.md").to_vec()),
        8 => (format!("files/{}.csv", monkey.below(2)), include_bytes!("../assets/starter/standings.csv").to_vec()),
        _ => (format!("files/{}.txt", monkey.below(4)), b"\0\0junk".to_vec()),
    };
    let path = folder.join(&name);
    match monkey.below(6) {
        0 if name != "chessreel.toml" => drop(fs::remove_file(&path)),
        damage => {
            bytes.truncate(if damage == 1 { bytes.len() * 3 / 4 } else { bytes.len() });
            fs::write(&path, bytes).unwrap();
            set_time(&path, second);
        }
    }
    set_time(path.parent().unwrap(), second);
}

/// Hours pass in one tick of the disk's own clock, which would hide some changes on some runs.
fn set_time(path: &Path, second: u64) {
    fs::File::open(path).unwrap().set_modified(UNIX_EPOCH + Duration::from_secs(second)).unwrap();
}

fn open_files() -> usize {
    fs::read_dir("/proc/self/fd").unwrap().count()
}

/// The highest figures of one stretch of the run.
#[derive(Debug, Default)]
struct Peaks {
    heap: usize,
    open_files: usize,
    log_bytes: usize,
    longest_item_seconds: u64,
}

#[test]
fn nothing_grows_and_the_show_never_stalls() {
    let days: f64 = std::env::var("SOAK_DAYS").map_or(0.5, |days| days.parse().expect("SOAK_DAYS is a number"));
    // The order of a shuffle follows the files' names, so these must be the same on every run.
    let outer = tempfile::tempdir().unwrap();
    std::env::set_current_dir(outer.path()).unwrap();
    let folder = Path::new("club");
    for name in ["files", "look"] {
        fs::create_dir_all(folder.join(name)).unwrap();
    }
    fs::write(folder.join("chessreel.toml"), PLAYLIST).unwrap();
    let inherited_files = open_files();
    let (mut rig, mut monkey) = (Rig::new(&[folder], 480, 320), Monkey::new(30));

    let quarter = (days * 6.0 * HOUR as f64) as u64;
    let (mut items, mut item_since) = (0, 0);
    let quarters = [0, 1, 2, 3].map(|number| {
        let mut peaks = Peaks::default();
        for second in number * quarter..(number + 1) * quarter {
            rig.advance(Duration::from_secs(1));
            if monkey.below(100) == 0 {
                meddle(folder, &mut monkey, second);
            }
            let has_visitor = second % HOUR < 60;
            if has_visitor {
                monkey.poke(&mut rig);
            }
            if (600..700).contains(&(second % HOUR)) {
                monkey.use_phone(&mut rig);
            }
            // The TV is off for a third of the time, and comes back in another mode.
            let is_dark = second / HOUR % 3 == 2;
            if second % HOUR == 0 {
                let (width, height) = if is_dark { (1, 1) } else { [(480, 320), (360, 640)][monkey.below(2) as usize] };
                rig.resize(width, height);
            }
            if has_visitor || second % 13 == 0 {
                rig.draw();
                peaks.open_files = peaks.open_files.max(open_files() - inherited_files);
            }
            if std::mem::replace(&mut items, rig.items_played()) != items {
                item_since = second;
            }
            peaks.heap = peaks.heap.max(HEAP.allocated());
            peaks.log_bytes += rig.take_log().iter().map(String::len).sum::<usize>();
            peaks.longest_item_seconds = peaks.longest_item_seconds.max(second - item_since);
        }
        println!("quarter {number} of {days} days: {items} items so far, {peaks:?}");
        peaks
    });

    let [first, second, .., last] = &quarters;
    assert!(last.heap <= first.heap.max(second.heap) * 5 / 4, "{quarters:?}");
    assert!(last.log_bytes <= first.log_bytes / 2, "{quarters:?}");
    assert!(quarters.iter().all(|peaks| peaks.open_files <= 4 && peaks.longest_item_seconds < HOUR), "{quarters:?}");
}
