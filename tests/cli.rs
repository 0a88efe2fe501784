//! The commands, as a script would use them.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

const FILES: [(&str, &str); 4] = [
    ("movie.txt", "e2 e4 0\ne4 e5 300\ntxt \x1b[31mRed 5\nnonsense\n"),
    ("shizmoo.txt", "- whiterook d1\n- blackrook a6\nd1 d6 0\na6 h6 10\ntxt End 9000"),
    ("games.pgn", "[White \"A \\\"B\\\"\"]\n[Result \"1-0\"]\n1. e4 1-0\n\n[White \"C\"]\n1. d4 d4 *\n"),
    ("letter.log", "Dear members,\n"),
];

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in FILES {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn command(folder: &tempfile::TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chessreel"));
    command.args(arguments.split_whitespace()).current_dir(folder).env_remove("DISPLAY");
    for home in ["XDG_RUNTIME_DIR", "XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
        command.env(home, folder.path().join(".home"));
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run_in(folder: &tempfile::TempDir, arguments: &str, input: &str) -> Outcome {
    let mut child = command(folder, arguments).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(arguments: &str) -> Outcome {
    run_in(&folder(), arguments, "")
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn trace_prints_events_and_reports_skipped_lines() {
    let Outcome { status, out, err } = run("trace movie.txt");
    assert_eq!(out, "0 move whitepawn e2 e4\n5 text [31mRed\n200 arrive whitepawn e4\n300 refuse e4 e5 resting\n");
    assert!(status == 0 && err.starts_with("movie.txt:4:1: expected "), "{err}");
    assert_eq!(run("trace movie.txt --until 4").out.lines().count(), 1);
    assert!(run("trace shizmoo.txt").out.contains("refuse") && !run("trace shizmoo.txt -sh").out.contains("refuse"));
}

#[test]
fn check_gives_a_json_line_for_each_movie_and_game() {
    let Outcome { status, out, .. } = run("check --json games.pgn movie.txt");
    let lines = json_lines(&out);
    let placement = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR";
    let first = json!({"file": "games.pgn", "kind": "pgn", "problems": [], "white": "A \"B\"", "black": "?", "result": "1-0", "plies": 1, "placement": placement});
    assert_eq!((status, lines.len(), &lines[0]), (1, 3, &first));
    assert_eq!((&lines[1]["plies"], &lines[1]["problems"][0]["line"]), (&json!(1), &json!(6)));
    assert_eq!(lines[2]["problems"][0]["message"], "e4 e5 is refused at tick 300: the piece is still resting");
    assert_eq!(run_in(&folder(), "check -", "1. e4 e5 *").out, "0 movies and 1 game: no problems\n");
}

#[test]
fn bad_input_is_1_and_bad_usage_is_2() {
    for (arguments, status, message) in [
        ("missing.txt", 1, "missing.txt: there is no such file"),
        ("letter.log -sh", 1, "Shizmoo's own syntax is not supported"),
        ("builtin:nothing", 1, "there are: "),
        ("games.pgn --game 9 --output null", 1, "it has no game 9, only 2"),
        ("movie.txt --output window", 1, "chessreel render"),
        ("render games.pgn --ply 7 -o a.png", 1, "no ply 7"),
        ("render games.pgn -o nowhere/a.png", 1, "cannot be written"),
        ("movie.txt 251", 2, "from 1 to 250"),
        ("--size 0x5", 2, "1920x1080"),
        ("render -o a.bmp", 2, ".png"),
    ] {
        let outcome = run(arguments);
        assert!(
            outcome.status == status && outcome.err.contains(message),
            "{arguments}: {} {}",
            outcome.status,
            outcome.err
        );
    }
}

#[test]
fn the_classic_command_line_plays_in_any_order() {
    let stats = json_lines(&run("-ep 1 movie.txt --output null --size 320x200 --once --stats").out).remove(0);
    assert_eq!((&stats["played"], &stats["items_played"]), (&json!(["movie.txt"]), &json!(1)));
    assert!(stats["frames"].as_u64() > Some(1) && stats["frame_ms_p99"].as_f64() >= stats["frame_ms_p50"].as_f64());

    let piped = run_in(
        &folder(),
        "- --game 2 --move-time 0.01 --output null --size 320x200 --once --stats",
        "1. e4 e5 *\n1. d4 d5 2. c4 *",
    );
    assert_eq!(
        json_lines(&piped.out)[0]["boards"],
        json!([{"plies": 3, "placement": "rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR"}])
    );
}

#[test]
fn render_draws_the_moment_asked_for() {
    let folder = folder();
    let picture = |arguments: &str| {
        assert_eq!(run_in(&folder, &format!("render {arguments} -o out.png"), "").status, 0);
        image::open(folder.path().join("out.png")).unwrap().into_rgb8()
    };
    assert_eq!(picture("--size 480x320").dimensions(), (480, 320));
    // The middle of e4 is bare wood until a white pawn stands there.
    let on_e4 = |arguments: &str| picture(&format!("{arguments} --board-only --size 400x400")).get_pixel(225, 238)[2];
    let (bare, pawn) = (on_e4("games.pgn --ply 0"), on_e4("games.pgn --ply 1"));
    assert!(pawn > bare + 10);
    assert!(on_e4("movie.txt --at 250") > bare + 10);
    let on_e2 = |tick| picture(&format!("movie.txt --at {tick} --board-only --size 400x400")).get_pixel(225, 338)[2];
    assert!(on_e2(0) > on_e2(250) + 10);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = folder();
    std::fs::write(folder.path().join("many.pgn"), "1. e4 e5 *\n".repeat(20_000)).unwrap();
    let mut child = command(&folder, "check --json many.pgn").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn json_holds_no_character_that_could_steer_a_terminal() {
    let outcome = run_in(
        &folder(),
        "check --json -",
        "[Event \"A name long enough for this to count as text\"]\n[White \"a\u{9b}b\u{7f}c\u{202e}d\"]\n1. e4 \u{9b}\u{202e}x *",
    );
    assert!(!outcome.out.contains(['\u{9b}', '\u{7f}', '\u{202e}']), "{:?}", outcome.out);
    assert_eq!(json_lines(&outcome.out)[0]["plies"], 1);
}

#[test]
fn a_path_with_backslashes_and_no_extension_finds_its_file() {
    let folder = folder();
    std::fs::create_dir_all(folder.path().join("movies/old")).unwrap();
    std::fs::write(folder.path().join("movies/old/first.txt"), "e2 e4 0").unwrap();
    assert!(run_in(&folder, r"trace movies\old\first", "").out.starts_with("0 move whitepawn e2 e4"));
}

#[test]
fn init_writes_a_folder_that_plays_and_replaces_nothing() {
    let folder = folder();
    assert_eq!(run_in(&folder, "init club", "").out.matches("wrote").count(), 3);
    let list = folder.path().join("club/chessreel.toml");
    let examples: Vec<_> = std::fs::read_to_string(&list).unwrap().lines().map(str::to_owned).collect();
    let uncommented =
        |line: &String| line.strip_prefix("# ").filter(|rest| rest.contains(['=', '['])).unwrap_or(line).to_owned();
    std::fs::write(&list, examples.iter().map(uncommented).collect::<Vec<_>>().join("\n")).unwrap();
    assert_eq!(run_in(&folder, "init club", "").out.matches("kept").count(), 3);
    let checked = run_in(&folder, "check club --now 2027-03-13T12:00", "");
    assert_eq!(checked.out, "0 movies, 20 games and 4 other items: no problems\n", "{}", checked.err);
    assert!(checked.err.contains("its last day was 2027-03-12"));
}

#[test]
fn a_kiosk_has_a_mix_unless_it_is_told_otherwise_and_plan_says_so() {
    let folder = folder();
    std::fs::create_dir(folder.path().join("club")).unwrap();
    std::fs::write(folder.path().join("club/a.txt"), "e2 e4 0").unwrap();
    let mix = "plays    builtin:demo: one of its items after every 2 of yours\n";
    assert_eq!(run_in(&folder, "plan club --kiosk", "").out, format!("plays    club/a.txt\n{mix}"));
    assert_eq!(run_in(&folder, "plan club", "").out, "plays    club/a.txt\n");

    std::fs::write(folder.path().join("club/b.txt"), "d2 d4 0").unwrap();
    for (flags, builtins) in [("--kiosk", 1), ("--kiosk --mix 0", 0), ("--mix 1", 2), ("", 0)] {
        let _ = std::fs::remove_dir_all(folder.path().join(".home"));
        let played = run_in(&folder, &format!("club --output null --size 64x48 --speed 1 --once --stats {flags}"), "");
        assert_eq!(played.out.matches("builtin:").count(), builtins, "{flags}: {}", played.err);
    }
}

#[test]
fn check_names_what_can_never_play() {
    let folder = folder();
    std::fs::write(folder.path().join("a.toml"), "[[item]]\ntext = 'Hi'\nfrom = 2027-03-05\nuntil = 2027-03-01")
        .unwrap();
    let checked = run_in(&folder, "check a.toml", "");
    assert!(checked.status == 1 && checked.err.contains("can never play"), "{}", checked.err);
}

#[test]
fn a_picture_is_decoded_by_the_worker_and_its_refusal_comes_back() {
    let folder = folder();
    image::RgbImage::new(3000, 2000).save(folder.path().join("photo.png")).unwrap();
    assert_eq!(run_in(&folder, "check photo.png", "").status, 0);
    let mut vast = b"GIF89a\xff\xff\xff\xff\0\0\0".to_vec();
    vast.extend(b",\0\0\0\0\x01\0\x01\0\x80\0\0\0\0\0\0\x02\x02D\x01\0;");
    std::fs::write(folder.path().join("vast.gif"), vast).unwrap();
    let checked = run_in(&folder, "check vast.gif", "");
    assert!(checked.status == 1 && checked.err.contains("limit"), "{}", checked.err);
}

#[test]
fn doctor_writes_a_report_only_when_asked_and_says_where_it_cannot() {
    let folder = folder();
    assert_eq!(run_in(&folder, "doctor", "").status, 0);
    assert_eq!(run_in(&folder, "doctor --report report.txt", "").status, 2);
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), FILES.len());
    let Outcome { status, err, .. } = run_in(&folder, "doctor --full --report nowhere/report.txt", "");
    assert!(status == 1 && err.contains("nowhere/report.txt"), "{err}");
}
