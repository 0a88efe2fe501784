//! The built-in library: each lesson shows what it says, captions can be read, and the games are intact.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use shakmaty::Square;

/// Events that must come in this order, among others. `A & B` are on one tick, and `A < B` means that B comes before
/// the piece that A moved has arrived. The captures listed are all that the movie has.
const PROOFS: &[(&str, &[&str])] = &[
    (
        "how-it-works",
        &[
            "move whitepawn e2 e4 < move blackpawn e7 e5",
            "arrive blackqueen h4",
            "refuse h4 h5 resting",
            "capture whiteknight blackqueen h4",
            "capture whitebishop blackking g8 & result white",
        ],
    ),
    (
        "intro",
        &[
            "move whitepawn e2 e4 < move blackpawn c7 c5",
            "capture whitepawn blackbishop g4",
            "move blackbishop g7 c3 < move whiteknight c3 d5",
            "capture whitepawn blackbishop c3",
            "capture whiteknight blackknight f6",
            "capture whitebishop blackking g8 & result white",
        ],
    ),
    (
        "rest",
        &[
            "arrive whiterook d3",
            "refuse d3 d7 resting",
            "move whitepawn h2 h3",
            "move whiterook d3 d7",
            "refuse d7 d8 resting",
            "capture blackknight whiterook d7",
        ],
    ),
    (
        "take-the-king",
        &[
            "arrive blackking d7",
            "refuse d7 e7 resting",
            "capture whiterook blackking d7 & result white",
            "capture whiteking blackrook e2",
        ],
    ),
    (
        "dodge",
        &[
            "move blackbishop g7 a1 < move whiterook a1 b1",
            "arrive whiterook b1",
            "arrive blackbishop a1",
            "capture whiterook blackbishop a1",
        ],
    ),
    (
        "failed-dodge",
        &[
            "move whiteknight d2 f3 < capture blackrook whiteknight d2",
            "move whitequeen d4 a4 < capture blackpawn whitequeen d4",
        ],
    ),
    (
        "capture-on-the-move",
        &[
            "move whiterook e1 e8",
            "move blackrook e8 e1 < capture whiterook blackrook e5",
            "arrive whiterook e8",
            "move blackqueen d6 d1 < capture whitebishop blackqueen d4",
            "arrive whitebishop f6",
            "move whiterook e1 e8 & move blackrook e8 e1",
            "arrive whiterook e8 & arrive blackrook e1",
        ],
    ),
    (
        "blocking",
        &["move whiteknight f3 d2 < refuse d8 d1 path-claimed", "move whitebishop b2 e5 < refuse c6 e5 claimed"],
    ),
    (
        "quick-capture",
        &[
            "refuse e3 d4 own-piece",
            "capture blackrook whiteknight d4",
            "move whitepawn e3 d4",
            "arrive blackrook d4",
            "capture whitepawn blackrook d4",
            "refuse f1 e2 claimed",
            "move whitebishop f1 e2 < capture whitebishop blackqueen e2",
        ],
    ),
    (
        "knights",
        &[
            "arrive whiteknight c3",
            "move blackrook e8 e2 < move whiteknight f3 d4",
            "arrive whiteknight d4",
            "move whiteknight f3 e5 < capture blackrook whiteknight e5",
            "move whiteknight d4 b5 < capture blackpawn whiteknight d4",
        ],
    ),
    (
        "en-passant",
        &[
            "move blackpawn d7 d5",
            "move whitepawn e5 d6 < capture whitepawn blackpawn d5",
            "move blackpawn b7 b5",
            "refuse c5 b6 nothing-to-take",
        ],
    ),
    (
        "castling",
        &[
            "refuse e1 g1 blocked",
            "move whiteking e1 g1 & move whiterook h1 f1",
            "move blackking e8 c8 & move blackrook a8 d8",
            "arrive blackking c8",
            "arrive blackrook d8",
        ],
    ),
    (
        "promotion",
        &[
            "move whitepawn b7 b8",
            "arrive whitequeen b8",
            "arrive blackqueen a1",
            "capture whitequeen blackking g8 & result white",
        ],
    ),
    (
        "count-the-rest",
        &[
            "capture whiteknight blackrook d2",
            "move whiterook a1 a7 < move blackknight a7 c6",
            "move whiterook b1 b7 < move blackbishop b7 c8",
            "capture blackbishop whiterook b7",
            "move whitebishop a2 d5 < move blackknight d5 e7",
            "capture whiterook blackknight e7",
            "capture whitebishop blackpawn f7",
            "capture blackking whitebishop f7",
            "capture whiterook blackking f7 & result white",
        ],
    ),
    (
        "anticipation",
        &[
            "move whitebishop b2 h8",
            "move whiterook a6 h6 < move blackknight h8 g6",
            "capture whiterook blackknight g6",
            "arrive whiterook h6",
        ],
    ),
    (
        "bait",
        &["move blackqueen d8 d4 < move whiteknight d4 f5", "arrive blackqueen d4", "capture whiterook blackqueen d4"],
    ),
    (
        "block-capture",
        &[
            "move whitepawn d4 d5 < capture whiterook blackknight e4",
            "refuse b7 e4 blocked",
            "capture blackbishop whitepawn d5",
            "capture whitepawn blackbishop d5",
        ],
    ),
    (
        "focus-changing",
        &[
            "move whiterook a1 a7 < move whiteknight f4 h5",
            "capture whiteknight blackqueen h5",
            "move whiterook a1 a7 < move blackbishop a7 c5",
            "capture whiteknight blackqueen h5",
        ],
    ),
    (
        "follow-up-moves",
        &[
            "move whitebishop g2 a8 < move blackknight a8 c7",
            "refuse c7 e6 resting",
            "capture whiterook blackknight c7",
        ],
    ),
    (
        "manipulate-the-protector",
        &[
            "capture whitebishop blackknight f5",
            "move blackpawn e6 f5",
            "capture blackpawn whitebishop f5",
            "capture whiterook blackknight d5",
        ],
    ),
    (
        "prepared-snipe",
        &[
            "arrive blackking e7",
            "move whiteknight e4 g5 < move whiterook e1 e7",
            "refuse e7 d6 resting",
            "capture whiterook blackking e7 & result white",
            "arrive whiteking h1",
            "move blackknight d5 f4 < move blackbishop b7 h1",
            "capture blackbishop whiteking h1 & result black",
        ],
    ),
    (
        "remove-block",
        &[
            "move blackknight f6 d5",
            "move whitebishop h4 d8",
            "refuse d8 c8 resting",
            "capture whitebishop blackqueen d8",
            "capture blackpawn whitepawn f4",
            "capture whitebishop blackrook h8",
        ],
    ),
    (
        "remove-protector",
        &["capture whitebishop blackknight f6", "capture blackpawn whitebishop f6", "capture whiterook blackbishop d5"],
    ),
    (
        "disable-attacker",
        &["move whiteking e1 g1", "capture whiterook blackbishop c5", "capture blackpawn whiterook c5"],
    ),
    (
        "sum-up",
        &[
            "capture blackpawn whitebishop h6",
            "move whiterook g3 g8 < move blackking g8 h8",
            "capture blackrook whiterook g8",
            "move whiteknight d4 f5 < move whitequeen b2 h8",
            "capture whitequeen blackking h8 & result white",
        ],
    ),
];

/// Name, plies and final placement, as python-chess computes them.
const CLASSICS: &[(&str, u64, &str)] = &[
    ("opera-game", 33, "1n1Rkb1r/p4ppp/4q3/4p1B1/4P3/8/PPP2PPP/2K5"),
    ("immortal-game", 45, "r1bk3r/p2pBpNp/n4n2/1p1NP2P/6P1/3P4/P1P1K3/q5b1"),
    ("evergreen-game", 47, "1r3kr1/pbpBBp1p/1b3P2/8/8/2P2q2/P4PPP/3R2K1"),
    ("steinitz-bardeleben", 49, "r1r4k/pp1q3R/5pp1/3p2N1/6Q1/8/PP3PPP/2R3K1"),
    ("rotlewi-rubinstein", 50, "6k1/5ppp/pb2p3/1p2P3/1P2bPnP/P6r/1B4QP/R4R1K"),
    ("levitsky-marshall", 46, "5rk1/pp4pp/4p3/2R3Q1/3n4/6qr/P1P2PPP/5RK1"),
    ("lasker-thomas", 35, "rn3r2/pbppq1p1/1p2pN2/8/3P2NP/6P1/PPPKBP1R/R5k1"),
    ("immortal-zugzwang", 50, "6k1/3q2p1/p2bp2p/3p1r2/1p1Pp3/3bQ1PP/PP1B1rB1/1N2R1RK"),
    ("peruvian-immortal", 27, "2kr2nr/p2n1ppp/B1p1p3/8/1P1P1B2/2N4P/1PPK1PP1/7q"),
    ("game-of-the-century", 82, "1Q6/5pk1/2p3p1/1p2N2p/1b5P/1bn5/2r3P1/2K5"),
    ("deep-blue-kasparov", 37, "r1k4r/p2nb1p1/2b4p/1p1n1p2/2PP4/3Q1NB1/1P3PPP/R5K1"),
    ("kasparov-topalov", 87, "8/Q6p/6p1/5p2/5P2/2p3P1/3r3P/2K1k3"),
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Standard output of a run that must succeed.
fn chessreel(args: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_chessreel")).args(args).current_dir(root()).output().unwrap();
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn trace(name: &str) -> Vec<(u32, String)> {
    let event = |line: &str| line.split_once(' ').map(|(tick, event)| (tick.parse().unwrap(), event.to_owned()));
    chessreel(&["trace", &format!("builtin:{name}")]).lines().map(|line| event(line).unwrap()).collect()
}

/// The name and text of each file in these folders of the project.
fn files(folders: &[&str]) -> Vec<(String, String)> {
    let entries = folders.iter().flat_map(|folder| fs::read_dir(root().join(folder)).unwrap());
    let read =
        |path: PathBuf| (path.file_stem().unwrap().to_str().unwrap().to_owned(), fs::read_to_string(path).unwrap());
    entries.map(|entry| read(entry.unwrap().path())).collect()
}

fn lessons() -> Vec<(String, String)> {
    files(&["movies/lessons", "movies/tactics"])
}

fn movies() -> Vec<(String, String)> {
    files(&["movies/lessons", "movies/tactics", "movies/practice", "movies/exhibitions", "movies/play", "movies/belts"])
}

/// The `builtin:` names that a playlist lists.
fn items(playlist: &str) -> Vec<String> {
    let text = fs::read_to_string(root().join(format!("playlists/{playlist}.toml"))).unwrap();
    text.lines().filter_map(|line| line.strip_prefix("path = \"builtin:")?.strip_suffix('"')).map(Into::into).collect()
}

#[test]
fn each_lesson_shows_what_it_teaches() {
    for (name, _) in lessons() {
        let (_, proof) = PROOFS.iter().find(|(known, _)| *known == name).unwrap_or_else(|| panic!("{name}: no proof"));
        let events = trace(&name);
        let mut next = 0;
        let mut find = |wanted: &str| {
            let skipped = events[next..].iter().position(|(_, event)| event == wanted);
            next += skipped.unwrap_or_else(|| panic!("{name}: `{wanted}` does not follow")) + 1;
            events[next - 1].0
        };
        for step in *proof {
            if let Some((first, second)) = step.split_once(" & ") {
                assert_eq!(find(first), find(second), "{name}: {step}");
            } else if let Some((first, second)) = step.split_once(" < ") {
                let start = find(first);
                let then = find(second);
                let words: Vec<_> = first.split(' ').collect();
                let arrival = format!("arrive {} {}", words[1], words[3]);
                let arrived = events.iter().any(|(tick, event)| (start..=then).contains(tick) && *event == arrival);
                assert!(!arrived, "{name}: {step}");
            } else {
                find(step);
            }
        }
        let captures = events.iter().filter(|(_, event)| event.starts_with("capture ")).count();
        assert_eq!(captures, proof.concat().matches("capture ").count(), "{name}: captures");
    }
    assert_eq!(lessons().len(), PROOFS.len());
}

#[test]
fn each_lesson_has_captions_and_drawings() {
    for (name, text) in lessons() {
        assert!(text.contains("\ntxt "), "{name}");
        assert!(text.contains("\n+ drawarrow ") || text.contains("\n+ drawmark "), "{name}");
    }
}

/// The real milliseconds from a movie's start to a tick, which slow motion stretches.
fn milliseconds(text: &str, tick: usize) -> usize {
    let mut speeds = Vec::new();
    for line in text.lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["+", "setplayspeed", speed, time] => speeds.push((time.parse().unwrap(), speed.parse().unwrap())),
            ["+", "reset", _, time] => speeds.push((time.parse::<usize>().unwrap(), 10)),
            _ => {}
        }
    }
    speeds.sort_unstable();
    (0..tick).map(|now| speeds.iter().rfind(|&&(time, _)| time <= now).map_or(10, |&(_, speed)| speed)).sum()
}

/// Reads the lines and not a trace, so that both captions of an `else_txt` count and no computer has to play.
#[test]
fn captions_can_be_read_in_time() {
    let demo = items("demo");
    for (name, text) in movies() {
        let max_letters = if demo.contains(&name) { 36 } else { 110 };
        let mut captions = Vec::new();
        for (command, time) in
            text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.rsplit_once(' '))
        {
            let letters = match command.split_once("txt ") {
                Some((_, words)) => words.split(" else_txt ").map(|words| words.chars().count()).max().unwrap(),
                None if command == "+ restart" => 0,
                None => continue,
            };
            assert!(letters <= max_letters, "{name}: the caption at {time} is too long");
            captions.push((time.parse::<usize>().unwrap(), letters));
        }
        captions.sort_unstable();
        for (&(start, letters), &(end, _)) in captions.iter().zip(captions.iter().skip(1)) {
            let shown = milliseconds(&text, end) - milliseconds(&text, start);
            assert!(shown >= 1000 + 60 * letters, "{name}: the caption at {start} goes too soon");
        }
    }
}

#[test]
fn there_are_enough_movies_and_each_has_a_short_title() {
    assert!(movies().len() >= 25);
    for (name, text) in movies() {
        let title = text.lines().next().and_then(|line| line.strip_prefix("# title: "));
        assert!(title.is_some_and(|title| title.chars().count() <= 26), "{name}");
    }
}

#[test]
fn check_reports_nothing() {
    let report = chessreel(&[
        "check",
        "movies",
        "builtin:belts",
        "builtin:demo",
        "builtin:lessons",
        "builtin:tactics",
        "builtin:classics",
    ]);
    assert!(report.contains("no problems"), "{report}");
}

#[test]
fn composed_exhibitions_end_with_a_king_taken() {
    for (name, result) in [("open-file", "result white"), ("queen-as-bait", "result black")] {
        assert!(trace(name).iter().any(|(_, event)| event == result), "{name}");
    }
}

#[test]
fn practice_attacks_and_restarts() {
    for (name, text) in files(&["movies/practice"]) {
        assert!(text.contains("\n+ restart "), "{name}");
        let captures = trace(&name).iter().filter(|(_, event)| event.starts_with("capture black")).count();
        assert_eq!(captures, 3, "{name}: each attack hits a piece that nobody moves");
    }
}

#[test]
fn classics_reach_their_final_positions() {
    for &(name, plies, placement) in CLASSICS {
        let report = chessreel(&["check", "--json", &format!("builtin:{name}")]);
        let game: serde_json::Value = serde_json::from_str(&report).unwrap();
        assert_eq!((game["plies"].as_u64(), game["placement"].as_str()), (Some(plies), Some(placement)), "{name}");
    }
    assert_eq!(files(&["movies/classics"]).len(), CLASSICS.len());
}

#[test]
fn playlists_leave_nothing_out() {
    for (playlist, contents) in
        [("lessons", lessons()), ("tactics", files(&["movies/tactics"])), ("classics", files(&["movies/classics"]))]
    {
        let listed = items(playlist);
        for (name, _) in contents {
            assert!(listed.contains(&name), "{playlist} lacks {name}");
        }
    }
}

#[test]
fn the_demo_moves_at_once_and_waits_for_nobody() {
    let demo = items("demo");
    let first_move = trace(&demo[0]).into_iter().find(|(_, event)| event.starts_with("move "));
    assert!(first_move.is_some_and(|(tick, _)| tick <= 50));
    for (name, _) in files(&["movies/practice", "movies/play"]) {
        assert!(!demo.contains(&name), "{name} needs a person");
    }
}

/// Duels count at the length that seed 0 gives them, and nothing counts for the pauses between items.
#[test]
fn the_demo_is_long_mostly_kung_fu_and_explains_itself_every_five_minutes() {
    /// For each ply of a famous game, with room for its comments.
    const TICKS_A_PLY: u64 = 130;
    const MINUTE: u64 = 6000;
    let mut total = 0;
    let mut ordinary_chess = 0;
    let mut explanations = Vec::new();
    for name in items("demo") {
        if name == "how-it-works" {
            explanations.push(total);
        }
        if let Some(&(_, plies, _)) = CLASSICS.iter().find(|(classic, ..)| *classic == name) {
            ordinary_chess += plies * TICKS_A_PLY;
            total += plies * TICKS_A_PLY;
        } else if ["league", "records", "all-time-records", "best-win"].contains(&name.as_str()) {
            total += 800;
        } else {
            total += u64::from(trace(&name).last().unwrap().0);
        }
    }
    assert!(total >= 15 * MINUTE && 3 * ordinary_chess <= total, "{ordinary_chess} of {total}");
    assert_eq!(explanations[0], 0);
    explanations.push(total);
    for pair in explanations.windows(2) {
        assert!((3 * MINUTE..=6 * MINUTE).contains(&(pair[1] - pair[0])), "{explanations:?}");
    }
}

#[test]
fn no_composed_movie_of_the_demo_stands_still_for_four_seconds() {
    let demo = items("demo");
    for (name, text) in
        movies().into_iter().filter(|(name, text)| demo.contains(name) && !text.contains("computerplayer"))
    {
        let pace = text.lines().find_map(|line| line.strip_prefix("+ setgamespeed ")?.strip_suffix(" 0"));
        let pace = pace.map_or(100, |seconds| (seconds.parse::<f64>().unwrap() * 100.0).round() as u32);
        let mut still_from = 0;
        for (tick, event) in trace(&name) {
            assert!(tick < still_from + 400, "{name}: still from {still_from} to {tick}");
            if let ["move", _, from, to] = event.split(' ').collect::<Vec<_>>()[..] {
                let squares = from.parse::<Square>().unwrap().distance(to.parse().unwrap());
                still_from = still_from.max(tick + pace * squares);
            }
        }
    }
}

#[test]
fn duels_have_no_captions() {
    for (name, text) in files(&["movies/exhibitions"]) {
        assert_ne!(text.contains("computerplayer"), text.contains("\ntxt "), "{name}");
    }
}

#[test]
fn the_docs_list_everything() {
    let page = ["docs/library.md", "docs/belts.md"].map(|page| fs::read_to_string(root().join(page)).unwrap()).concat();
    for (name, _) in [movies(), files(&["movies/classics", "playlists"])].concat() {
        assert!(page.contains(&format!("`builtin:{name}`")), "{name}");
    }
}
