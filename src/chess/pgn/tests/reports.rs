//! Results, clocks, tags and position lists as tournaments and other programs write them.

use super::*;

fn game(text: &str) -> Game {
    Game::read(text, 1, Detail::Annotations)
}

fn main_line_notes<T>(text: &str, read: impl Fn(&Note) -> Option<T>) -> Vec<Option<T>> {
    let game = game(text);
    game.line_from(NodeId::START).skip(1).map(|node| read(game.note(node)?)).collect()
}

#[test]
fn odd_results_end_a_game_in_the_tag_and_as_its_movetext() {
    for (expected, spellings) in [
        ("+/-", &["+/-", "+:-", "+-", "+ -", "+ - -", "+ : –", "1F-0F"][..]),
        ("-/+", &["-/+", "-:+", "-+", "- - +", "−/+", "0F-1F"]),
        ("0-0", &["0-0", "0:0", "0 - 0", "0–0", "-:-", "-/-", "- - -", "0F-0F"]),
        ("0-1/2", &["0-1/2", "0-½", "0:0.5"]),
        ("1/2-0", &["1/2-0", "½ - 0"]),
    ] {
        for spelling in spellings {
            for (tag, moves, plies) in
                [(*spelling, "", 0), ("*", "", 0), (spelling, "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5", 6)]
            {
                let text = format!("[Board \"1\"]\n[Result \"{tag}\"]\n\n{moves} {spelling} {{Absent}}\n");
                assert!(is_terminated(&text), "{text}");
                let games = games(text.repeat(2));
                let found = games.iter().map(|game| (game.header.result_text(), game.plies, game.problems.len()));
                assert_eq!(found.collect::<Vec<_>>(), [(expected, plies, 0); 2], "{text}");
                assert_eq!(games[1].header.board_number(), Some(1));
                assert_eq!(games[1].header.is_forfeit(), !expected.contains('2'));
            }
        }
    }
}

#[test]
fn castling_and_verdicts_are_not_results() {
    const OPENING: &str = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4.";
    for (tag, end, plies, is_over) in [
        ("*", "0-0", 7, false),
        ("*", "0-0 0-0", 8, false),
        ("1-0", "c3 +-", 7, false),
        ("0-0", "0-0", 7, false),
        ("0-0", "0-0 0-0 0-0", 8, true),
        ("0-0", "0-0 0-0\n0-0", 8, true),
        ("0-0", "0-0 0-0 5. d3 0-0", 9, true),
        ("+/-", "c3 +/- d6 1-0", 8, true),
    ] {
        let text = format!("[Result \"{tag}\"]\n{OPENING} {end}");
        let game = game(&text);
        assert_eq!((game.header.result_text(), game.plies, is_terminated(&text)), (tag, plies, is_over), "{text}");
        assert_eq!(game.problems, [], "{text}");
    }
    assert_eq!(main_lines("[White \"A\"]\nMatch score 0-0\nFirst game\n1. e4 *"), "e4");
    assert_eq!(main_lines("[Result \"+/-\"]\n1. e4 0-1"), "e4 !");
}

#[test]
fn byes_and_forfeits_are_told_apart() {
    for (black, result, movetext, expected) in [
        ("BYE", "*", "*", (true, false)),
        ("", "1/2-1/2", "1/2-1/2", (true, false)),
        ("?", "+/-", "+/-", (true, false)),
        ("?", "1-0", "1. e4 1-0", (false, false)),
        ("B", "1-0", "+/-", (false, true)),
        ("B", "1-0 (forfeit)", "1-0", (false, true)),
        ("B", "1-0", "1-0", (false, false)),
    ] {
        let header = game(&format!("[White \"A\"][Black \"{black}\"][Result \"{result}\"] {movetext}")).header;
        assert_eq!((header.is_bye(), header.is_forfeit()), expected, "{black} {result} {movetext}");
    }
}

#[test]
fn clocks_follow_from_the_time_spent() {
    const SPENT: &str = "1. e4 {[%emt 0:00:10]} e5 {[%emt 0:00:20]} 2. d4 {[%emt 0:01:00]} d5 {[%emt 0:00:05]}";
    const STALE: &str = "1. e4 {[%clk 5:00]} e5 2. d4 {[%clk 4:50][%emt 20]} d5 3. c4 {[%emt 60]}";
    for (control, moves, expected) in [
        ("5 mins", SPENT, &[290, 280, 230, 275][..]),
        ("2/300+5:60", SPENT, &[295, 285, 300, 345]),
        ("?", SPENT, &[0; 4]),
        ("15+10", SPENT, &[0; 4]),
        ("300+10", STALE, &[300, 0, 290, 0, 240]),
        ("?", STALE, &[300, 0, 290, 0, 240]),
    ] {
        let clocks = main_line_notes(&format!("[TimeControl \"{control}\"] {moves}"), |note| note.clock);
        let seconds: Vec<u64> = clocks.iter().map(|clock| clock.unwrap_or_default().as_secs()).collect();
        assert_eq!(seconds, expected, "{control}");
    }
}

#[test]
fn an_evaluation_profile_is_spread_over_the_main_line() {
    assert_eq!(
        main_line_notes("{[%evp 1,4,30,32767,-80,-29997]} 1. e4 (1. d4) e5 2. Nf3 Nc6", |note| note.eval),
        [Some(Eval::Pawns(0.3)), None, Some(Eval::Pawns(-0.8)), Some(Eval::MateIn(-2))]
    );
}

#[test]
fn studies_and_teams_have_their_names() {
    let header = Header::of(r#"[Event "E"][StudyName "S"][ChapterName "C"][Orientation "Black"][BlackTeam "T"]"#);
    assert_eq!((header.title().as_deref(), header.orientation), (Some("S: C"), Some(Color::Black)));
    assert_eq!(header.teams.black.as_deref(), Some("T"));
    let broadcast = Header::of(r#"[Event "Open"][White "A"][Black "B"][StudyName "Round 3"][ChapterName "A - B"]"#);
    assert_eq!(broadcast.title().as_deref(), Some("Open"));
}

#[test]
fn dashes_are_a_null_move_only_in_the_place_of_one() {
    for (text, expected) in [
        ("1. e4 <> 2. d4 --- 3. ---! e5 4. z0 *", "e4 -- d4 -- -- e5 --"),
        ("1. e4 e5\n---\nSent from my phone", "e4 e5"),
        ("1. e4 --- 1... e5 2. Nf3", "e4 e5 Nf3"),
        ("[FEN \"7k/8/8/8/8/8/P7/7K b - - 0 9\"] 1. --- Kg8 2. a3", "Kg8 a3"),
        ("[FEN \"7k/8/8/8/8/8/P7/7K b - - 0 9\"] Kg8 2. a3 Kf8", "Kg8 a3 Kf8"),
        ("[FEN \"7k/p7/8/8/8/8/P7/7K w - - 0 9\"] a3 2. a5", "a3 !"),
    ] {
        assert_eq!(main_lines(text), expected, "{text}");
    }
}

#[test]
fn each_line_of_a_list_is_a_position() {
    const MATE: &str = "6k1/5ppp/8/8/8/8/5PPP/3R2K1";
    let text = format!(
        "Week 1\n{MATE} w - - bm Rd8# Rd7; id \"Back; rank\"; c0 \"Mate\";\n\n# Set 2\n2. {MATE} b - - 3 27 ; Hold on\n\
         \"{MATE} w - - 0 1\"\n1. Rd7 h6\n{MATE} w - - am Rd2; D1 20;\n{MATE} w - - bm Re8;\n6k1/9/8/8/8/8/8/6K1 w\n\
         [White \"A\"]\n1. e4 *\n{MATE}\n"
    );
    assert_eq!(main_lines(&text), "Rd8 |  | Rd7 h6 |  | ! | ! | e4");
    let games = games(&text);
    assert_eq!(
        [0, 1, 3].map(|place| games[place].header.event.as_deref()),
        [Some("Back; rank"), Some("Hold on"), None]
    );
    assert_eq!(games[0].note(games[0].next(NodeId::START).unwrap()).unwrap().text, "Mate");
    assert_eq!(games[4].problems[0].line, 9);
    let pasted = format!("Puzzle 1: {MATE} w - - bm Rd8#;\n{MATE} w - - bm Rd7 Rd6;\n").replace(' ', "\u{a0}");
    assert_eq!(main_lines(&format!("{pasted}\u{1b}[31m{MATE} w\n# {MATE} w")), "Rd8 | Rd7 | !");
    assert!(evidence(MATE).has_game && !evidence("1/2/3/4/5/6/7/games.pgn").has_game);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_mix_of_markup_panics_or_steers_the_screen(parts in prop::collection::vec(prop::sample::select(&[
        "[%", "]", "evp ", "emt ", "draw ", "cbm ", "@@", "StartFEN", "<", ">", "br", "&", "#", "27", ";", ",", "=", "wv",
        "/", "+0.3", "M", "é", " ", "\n", "\"", "(", ")", "{", "}", "bm ", "e4", "0-0", "8/8/8/8/8/8/8/8 ", "“",
    ][..]), 0..24), before in prop::sample::select(&["1. e4 {", "7k/8/8/8/8/8/8/7K w ", ""][..])) {
        let text = format!("{before}{}", parts.concat());
        is_terminated(&text);
        let game = game(&text);
        for note in game.line_from(NodeId::START).filter_map(|node| game.note(node)) {
            prop_assert!(!note.text.contains(|c: char| c.is_control() && c != '\n'), "{:?}", note.text);
        }
    }
}
