//! A small reference picture of each kind of screen, wide and upright, compared exactly.
//!
//! `RECORD=1 cargo test --test pictures` records them again; look at each before you commit it.
//! A frame that differs is saved under `target/tmp/pictures/`.

use std::fs;
use std::path::Path;
use std::time::Duration;

use chessreel::harness::Rig;
use image::{Rgb, RgbImage};

const STUDY: &str = r#"[Event "Club night"]
[Date "2005.03.04"]
[White "White, Walter"]
[Black "Black, Berta"]
[WhiteElo "1850"]
[Result "1-0"]

1. e4 {[%clk 0:10:00]} e5 {[%clk 0:09:58]} (1... c5 2. Nf3) 2. Qh5?! Nc6 3. Bc4
{The bishop joins the queen. [%cal Gc4f7] [%eval 0.2]} Nf6?? 4. Qxf7# 1-0
"#;

fn round() -> String {
    let games = ["1. e4 e5 *", "1. d4 {[%clk 1:30:00]} d5 {[%clk 1:29:00]} *", "1. c4 1-0", "1. Nf3 *"];
    let board = |(moves, number)| {
        format!(
            "[Event \"Open\"]\n[Round \"2.{number}\"]\n[White \"White {number}\"]\n[Black \"Black {number}\"]\n\n{moves}\n\n"
        )
    };
    games.into_iter().zip(1..).map(board).collect()
}

fn write_club(folder: &Path) {
    let files = [
        ("study.pgn", STUDY),
        ("rapid.trf", include_str!("data/tables/rapid.trf")),
        ("round.pgn", &round()),
        (
            "movie.txt",
            "txt The rook sets off 0\n- whiterook a1\n- whiteking e1\n- blackking h8\n- blackpawn a4\ne1 e2 0\na1 a4 100\n+ drawmark h8 0 900 red\n+ drawarrow e2 e4 0 900 green\ntxt End 900",
        ),
        ("duel.txt", "e2 e4 0\nd7 d5 10\ng1 f3 20\ne4 d5 1300\nb8 c6 1310\nc8 g4 1320"),
        ("mate.txt", "- whiterook a1\n- whiteking e1\n- blackking a3\na1 a3 0"),
        ("live.toml", "[[item]]\npath = \"round.pgn\"\nlive = true"),
        ("notice.toml", "ticker = 'Quiz on Friday'\n[[item]]\ntext = '''# Rapid\n- **Five** rounds\n- example.org'''"),
        ("photo.md", "# New boards\n![](poster.png)\n\nThey were a gift."),
        ("fees.md", "# Fees\nWho|A year\n-|-\nAdults|£40\nJuniors|£15\n\nPay at example.org"),
        ("named.toml", "title = 'Millbrook Chess Club'\n[[item]]\npath = 'portrait.png'\ntitle = 'The cup'"),
        ("slide.toml", "[[item]]\npath = \"poster.png\"\ntitle = \"Blitz on Friday\""),
    ];
    fs::create_dir(folder).unwrap();
    for (name, text) in files {
        fs::write(folder.join(name), text).unwrap();
    }
    let poster = RgbImage::from_fn(640, 400, |x, y| Rgb([(x / 80 * 30) as u8, (y / 80 * 50) as u8, 120]));
    poster.save(folder.join("poster.png")).unwrap();
    image::imageops::rotate90(&poster).save(folder.join("portrait.png")).unwrap();
}

fn wait(rig: &mut Rig, seconds: f32) {
    for _ in 0..(seconds * 10.0).round() as u32 {
        rig.advance(Duration::from_millis(100));
    }
}

/// Plays `file`, lets `reach` bring it to a screen, and compares that in both shapes.
fn compare(name: &str, file: &str, reach: impl Fn(&mut Rig, &Path)) {
    let mut differing = Vec::new();
    for (shape, width, height) in [("wide", 480, 320), ("upright", 320, 480)] {
        let outer = tempfile::tempdir().unwrap();
        let folder = outer.path().join("club");
        write_club(&folder);
        let mut rig = Rig::at(&folder.join(file), "2027-03-13T10:00:59", width as i32, height as i32);
        reach(&mut rig, &folder);
        rig.draw();
        let frame = RgbImage::from_fn(width, height, |x, y| {
            let [_, red, green, blue] = rig.pixels()[(y * width + x) as usize].to_be_bytes();
            Rgb([red, green, blue])
        });

        let name = format!("{name}-{shape}.png");
        let reference = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/pictures").join(&name);
        if std::env::var_os("RECORD").is_some() {
            frame.save(&reference).unwrap();
        } else if image::open(&reference).unwrap().into_rgb8() != frame {
            let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pictures").join(&name);
            fs::create_dir_all(actual.parent().unwrap()).unwrap();
            frame.save(&actual).unwrap();
            differing.push(actual);
        }
    }
    assert!(differing.is_empty(), "these frames differ from their references: {differing:?}");
}

#[test]
fn title() {
    compare("title", "movie.txt", |rig, _| wait(rig, 0.5));
}

#[test]
fn lesson() {
    compare("lesson", "movie.txt", |rig, _| rig.seek(250));
}

#[test]
fn duel() {
    compare("duel", "duel.txt", |rig, _| {
        rig.type_keys("h");
        wait(rig, 5.0);
        rig.seek(1370);
    });
}

#[test]
fn result() {
    compare("result", "mate.txt", |rig, _| wait(rig, 5.0));
}

#[test]
fn editing() {
    compare("editing", "duel.txt", |rig, _| {
        rig.seek(100);
        rig.type_keys("cd");
        rig.point_at(5, 5);
    });
}

#[test]
fn game() {
    compare("game", "study.pgn", |rig, _| wait(rig, 9.5));
}

#[test]
fn wall() {
    compare("wall", "live.toml", |rig, _| wait(rig, 3.0));
}

#[test]
fn enlarged_board() {
    compare("enlarged", "live.toml", |rig, _| rig.type_keys("2"));
}

#[test]
fn slide() {
    compare("slide", "slide.toml", |rig, _| wait(rig, 1.0));
}

#[test]
fn notice() {
    compare("notice", "notice.toml", |rig, _| wait(rig, 1.0));
}

#[test]
fn notice_with_a_picture() {
    compare("notice-picture", "photo.md", |rig, _| wait(rig, 1.0));
}

#[test]
fn notice_with_a_table() {
    compare("notice-table", "fees.md", |rig, _| wait(rig, 1.0));
}

#[test]
fn portrait_beside_the_clubs_name() {
    compare("portrait", "named.toml", |rig, _| wait(rig, 1.0));
}

#[test]
fn message() {
    compare("toast", "duel.txt", |rig, _| rig.type_keys("b"));
}

#[test]
fn help() {
    compare("help", "study.pgn", |rig, _| rig.type_keys("?"));
}

#[test]
fn table_of_games() {
    compare("games", "round.pgn", |rig, _| rig.type_keys("t"));
}

#[test]
fn loader() {
    compare("loader", "study.pgn", |rig, _| rig.type_keys("s"));
}

#[test]
fn nothing_to_play() {
    compare("nothing", "duel.txt", |rig, folder| {
        fs::remove_dir_all(folder).unwrap();
        wait(rig, 8.0);
    });
}

#[test]
fn table() {
    compare("table", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/tables/tabelle.csv"), |rig, _| wait(rig, 1.0));
}

#[test]
fn tournament() {
    compare("tournament", "rapid.trf", |rig, _| wait(rig, 1.0));
}

#[test]
fn capture() {
    compare("capture", "duel.txt", |rig, _| rig.seek(1385));
}

#[test]
fn puzzle() {
    compare("puzzle", concat!(env!("CARGO_MANIFEST_DIR"), "/movies/puzzles/puzzles.pgn"), |rig, _| wait(rig, 4.0));
}
