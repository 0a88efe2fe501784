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
    FILES.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn command(folder: &tempfile::TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chessreel"));
    command.args(arguments.split_whitespace()).current_dir(folder).env_remove("DISPLAY");
    for home in ["XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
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
    assert_eq!(on_e4("movie.txt --at 10"), bare);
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
