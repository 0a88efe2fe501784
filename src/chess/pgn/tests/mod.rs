mod reports;

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use proptest::prelude::*;
use shakmaty::san::{San, SanPlus};
use shakmaty::{Board, Chess, Color, Move, Position};

use super::*;
use crate::chess::kungfu::Rng;
use crate::show::content::Source;
use crate::testing::{data_files, seeded};

fn index_of(source: Source) -> Index {
    let mut index = Index::new(move || source.open());
    while !index.is_complete() {
        index.step().unwrap();
    }
    index
}

fn with_index<T>(bytes: &[u8], read: impl FnOnce(Index) -> T) -> T {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    read(index_of(Source::File(file.path().to_owned())))
}

fn read_game(index: &mut Index, number: usize) -> Game {
    let mut reader = index.game_reader(number).unwrap();
    std::iter::repeat_with(|| reader.step()).flatten().next().unwrap()
}

fn games(bytes: impl AsRef<[u8]>) -> Vec<Game> {
    with_index(bytes.as_ref(), |mut index| (0..index.count()).map(|number| read_game(&mut index, number)).collect())
}

/// Each game's main line in standard notation, with a `!` for each problem.
fn main_lines(text: &str) -> String {
    let line = |game: Game| {
        let moves = game.line_from(NodeId::START).filter_map(|node| game.ply(node)).map(|ply| ply.san.san.to_string());
        moves.chain(game.problems.iter().map(|_| "!".to_owned())).collect::<Vec<_>>().join(" ")
    };
    games(text).into_iter().map(line).collect::<Vec<_>>().join(" | ")
}

#[test]
fn every_typed_file_gives_its_positions() {
    for path in data_files("pgn", "pgn") {
        let games = games(std::fs::read(&path).unwrap());
        let found: Vec<String> = games.iter().map(|game| format!("{} {}", game.plies, game.final_board)).collect();
        let expected = std::fs::read_to_string(path.with_extension("expected")).unwrap();
        assert_eq!(found, expected.lines().collect::<Vec<_>>(), "{}", path.display());

        let is_faulty =
            ["illegal-move-then-next-game.pgn", "unclosed-comment.pgn"].iter().any(|name| path.ends_with(name));
        assert_eq!(games.iter().flat_map(|game| &game.problems).count(), usize::from(is_faulty), "{}", path.display());
        if path.with_extension("white").exists() {
            let white = std::fs::read_to_string(path.with_extension("white")).unwrap();
            assert_eq!(games[0].header.players.white.name.as_deref(), Some(white.trim()));
        }
    }
}

#[test]
fn what_a_player_would_call_unambiguous_reads_clean() {
    const ITALIAN: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O";
    for text in [
        "1) e4 e5 2) Nf3 Nc6 3) Bc4 Bc5 4) OO",
        "1.e4,e5; 2.Nf3,Nc6; 3.Bc4,Bc5; 4.0-0.",
        "1. e4 - e5 2. Nf3 - Nc6 3. Bc4 - Bc5 4. 0 - 0",
        "1. e2 - e4 e7 – e5 2. Ng1 - f3 N c6 3. ♗ c4 Bf8-c5 4. O - O 1 - 0",
        "1. E4 E5 2. NF3 NC6 3. BC4 BC5 4. O-O",
        "1. E4 e5 2. Nf3 nc6 3. Bc4 bc5 4. O-o",
        "1. Pe4 Pe5 2. Nf3N Nc6 N 3. Bc4!± Bc5 (!) 4. Ke1-g1 (=) ½",
        "1e4 e5 2Nf3 Nc6 3Bc4 Bc5 4.e1h1",
        "1. е4 е5 2. Кf3 Кс6 3. Сс4 Сс5 4. О-О",
        "1. e4 e5 2. Cf3 Cc6 3. Fc4 Fc5 4. O-O",
        "1. e4 e5 2. Pf3 Pc6 3. Lc4 Lc5 4. O-O",
        "Hi Sam, I opened 1. e4 as you said. Here it is: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O\n\nSent from my phone at 10.30",
        "> [White \"A\"]\n>\n> 1. e4 e5 2. Nf3 Nc6\n> 3. Bc4 Bc5 4. O-O 1-0\n\nWhy not 4. c3 instead?",
        "[White “A”]\n[Black B]\n[Event \"Long\nname\"]\n\nA - B 1-0, board 2\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Black resigns",
        "[White \"A\n[Black \"B\"\n1. e4 {a {nested} one} e5 [1... c5 2. Nf3] 2. Nf3 (best by test) Nc6 3. Bc4 Bc5 4. O-O resigns 1:0",
    ] {
        assert_eq!(main_lines(text), ITALIAN, "{text}");
    }
    for (text, expected) in [
        ("1. e4 d5 2. ed Q:d5 3. Nc3 Qe5ch 4. Be2 Qe2: 5. Ng1 x e2", "e4 d5 exd5 Qxd5 Nc3 Qe5 Be2 Qxe2 Ngxe2"),
        ("[FEN \"7k/P7/8/8/8/8/1p6/7K\"]\n1... b1 = N 2. a8/Q+", "b1=N a8=Q"),
        // The bishop has left d2 or it has not: the last move tells which "bxc3" was.
        ("1. d4 e6 2. nc3 bb4 3. bd2 bxc3 4. bxc3 nf6 5. bb4", "d4 e6 Nc3 Bb4 Bd2 Bxc3 Bxc3 Nf6 Bb4"),
        ("1. e4 e5 2. Nf3 1-0 1. d4 d5 0-1\nc4 c5 Nc3 *", "e4 e5 Nf3 | d4 d5 | c4 c5 Nc3"),
        ("1. e4 N f6 2. N c3 d5", "e4 Nf6 Nc3 d5"),
        ("1. e4 N f6 2. Nc3 d5", "e4 f6 Nc3 d5"),
        ("1. e4 e5 2. Nf3 Nc6\n1. d4 d5 2. c4", "e4 e5 Nf3 Nc6 | d4 d5 c4"),
        ("[Event \"A\"]\n[Event \"B\"]\n1. e4 {see\n[Event \"C\"]\nfor more} e5", " | e4 e5"),
    ] {
        assert_eq!(main_lines(text), expected, "{text}");
    }
}

#[test]
fn nothing_is_dropped_in_silence_or_played_for_the_wrong_side() {
    for (text, expected) in [
        ("1. e4 d5 2. Nc3 Nf6 3. exd5 4. Nxd5 Qxd5", "e4 d5 Nc3 Nf6 exd5 !"),
        ("1. e4 d5 2. Nc3 Nf6 3. exd5 Nxd5 4... Nxd5", "e4 d5 Nc3 Nf6 exd5 Nxd5 !"),
        ("1. e4 e5 3. Nf3 Nc6 4. Bb5", "e4 e5 Nf3 Nc6 Bb5 !"),
        ("1. e4 e5 2. Nf3 Nc6 3. Zb5 a6", "e4 e5 Nf3 Nc6 !"),
        ("1. e4 e5 2. Nf3 Nc9 3. Bb5", "e4 e5 Nf3 !"),
        ("1. e4 e5 2. Rf3 Nc6", "e4 e5 !"),
        ("1. e4 e5 2. Nf3 Nc6 3. d3 d6 4. Nd2", "e4 e5 Nf3 Nc6 d3 d6 !"),
        ("1. d4 e6 2. nc3 bb4 3. bd2 bxc3 4. bxc3 nf6", "d4 e6 Nc3 Bb4 Bd2 Bxc3 !"),
        ("1. e4 e5 better was c5 here 2. Nf3", "e4 e5 Nf3 !"),
        ("[White \"A\"]\n1. e4 e5 1-0 2. Nf3 Nc6", "e4 e5 !"),
        ("[White \"A\"]\n1. e4 e5 2. Nf3 (2. f4 exf4 3. Nf3 1-0\n\n[White \"B\"]\n1. d4 *", "e4 e5 Nf3 ! | d4"),
        ("1. e4 e5 2. Nf3 (2. f4 exf4 1-0\n\n1. d4 d5 *", "e4 e5 Nf3 ! | d4 d5"),
        ("1. e4 e5 2. Nf3 {oops 1-0\n\n1. d4 {fine} d5 *", "e4 e5 Nf3 ! | d4 d5"),
        ("1. e4 e5 2. Nf3 (2. Ke3 d5) Nc6", "e4 e5 Nf3 Nc6 !"),
        ("[FEN \"7k/P7/8/8/8/8/8/7K w\"]\n1. a8", "!"),
        ("[FEN \"8/8/8/8/8/8/8/R7 w\"]\n1. Ra2", "!"),
        ("[Result \"0-1\"]\n1. e4 1-0", "e4 !"),
        ("23. Rd1 Rd8 24. Rxd8 Qxd8 1-0\n[White \"B\"]\n1. d4 *", "! ! | d4"),
    ] {
        assert_eq!(main_lines(text), expected, "{text}");
    }
}

#[test]
fn after_a_fen_the_first_number_may_be_any_though_dots_come_before_it() {
    for counter in ["", " 0 1", " 0 23"] {
        for first in ["... Qb6", "…Qb6", "...Qb6", "Qb6", "1... Qb6", "1. ... Qb6", ". . . Qb6"] {
            let fen = format!("[FEN \"3qk3/8/8/8/8/8/8/R3K3 b - -{counter}\"]\n\n{first}");
            assert_eq!(main_lines(&format!("{fen} 2. Ra8+ Kd7 3. Ra1 *")), "Qb6 Ra8 Kd7 Ra1", "{fen}");
            assert_eq!(main_lines(&format!("{fen} 2. Ra8+ Kd7 4. Ra1 *")), "Qb6 Ra8 Kd7 Ra1 !", "{fen}");
        }
    }
}

#[test]
fn each_game_of_a_joined_file_has_its_own_encoding() {
    let names = [
        (WINDOWS_1252, "Müller, Jürgen"),
        (UTF_8, "Dvořák, Jiří"),
        (WINDOWS_1251, "Иванов, Олег"),
        (SHIFT_JIS, "佐藤さくら"),
    ];
    for first in 0..names.len() {
        let mut names = names;
        names.rotate_left(first);
        let encode = |(encoding, name): (&'static Encoding, &str)| {
            encoding.encode(&format!("[White \"{name}\"]\n\n1. e4 e5 *\n\n")).0.into_owned()
        };
        let read: Vec<_> =
            games(names.map(encode).concat()).into_iter().map(|game| game.header.players.white.name).collect();
        assert_eq!(read, names.map(|(_, name)| Some(name.to_owned())));
    }
}

#[test]
fn a_word_processors_signs_in_a_code_page_part_games_that_have_no_tags() {
    let text = "1.\u{a0}e4\u{a0}e5 2.\u{a0}Nf3 {White’s best} 2…Nc6 ½–½\n\n".repeat(3);
    let games = games(WINDOWS_1252.encode(&text).0);
    assert_eq!(games.iter().map(|game| (game.plies, game.problems.len())).collect::<Vec<_>>(), [(4, 0); 3]);
}

#[test]
fn wide_text_without_a_mark_is_refused_by_its_cause() {
    let wide: Vec<u8> = "[White \"A\"]\n1. e4 *".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let error = Scanner::new(Box::new(std::io::Cursor::new(wide))).err().unwrap();
    assert!(error.to_string().contains("save it as UTF-8"), "{error}");
}

#[test]
fn a_problem_names_its_line_and_move_with_any_line_end() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = "[White \"A\"]\n\n1. e4 *\n\n[White \"B\"]\n\n1. e4 e5\n2. Nf3 Ke6 *".replace('\n', line_end);
        let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &wide] {
            assert_eq!(
                games(bytes)[1].problems[0].in_game(1).located_in("f"),
                "f:8:8: game 2: move 2... \"Ke6\" is not legal in this position"
            );
        }
    }
}

#[test]
fn variations_and_annotations_hang_on_their_moves() {
    let game = games("{Start} 1. e4! {Best} (1. d4 d5 (1... Nf6) ; why not\n) ({Or} 1. c4 $14) 1... e5 (2. f4) 2. Nf3")
        .remove(0);
    let e4 = game.next(NodeId::START).unwrap();
    let names =
        |nodes: &[NodeId]| nodes.iter().map(|&node| game.ply(node).unwrap().san.to_string()).collect::<Vec<_>>();
    let &[d4, c4] = game.branches(NodeId::START) else { panic!("expected two variations") };
    assert_eq!(names(game.branches(d4)), ["Nf6"]);
    assert_eq!(names(game.branches(game.next(e4).unwrap())), ["f4"]);
    assert_eq!(
        [NodeId::START, e4, c4, game.next(d4).unwrap()].map(|node| game.note(node).unwrap().text.as_str()),
        ["Start", "Best", "Or", "why not"]
    );
    assert_eq!([e4, c4].map(|node| game.note(node).unwrap().nags[0].symbol().unwrap()), ["!", "⩲"]);
    assert_eq!(game.problems, []);
}

#[test]
fn a_game_past_a_limit_costs_only_itself() {
    let deep = format!("1. e4 {}{} e5", "(1. d4 ".repeat(300), ")".repeat(300));
    assert!(games(deep)[0].problems[0].message.contains("limit of 200"));

    let long = format!("[White \"A\"]\n1. e4 {{{}}} *\n\n[White \"B\"]\n1. d4 d5 *", "word\n".repeat(1 << 20));
    with_index(long.as_bytes(), |mut index| {
        assert!(index.game_reader(0).err().unwrap().message.contains("limit of 4 MiB"));
        assert_eq!((index.count(), read_game(&mut index, 1).plies), (2, 2));
    });
}

#[test]
fn a_long_game_is_read_in_slices_in_the_dialect_of_its_start() {
    for (moves, last) in [("Nf3 Nf6 (Nc6) Ng1 {back} Ng8 ", "nc3"), ("Sf3 Sf6 (Sc6) Sg1 {back} Sg8 ", "Sc3")] {
        let text = format!("[White \"A\"]\n{}{last} 1-0", moves.repeat(3000));
        let mut reader = GameReader::new(text, 1, Detail::Annotations);
        let (steps, game) = (1..).find_map(|steps| Some((steps, reader.step()?))).unwrap();
        assert_eq!((steps, game.plies, game.node_count(), &game.problems), (6, 12_001, 15_002, &vec![]));
        let end = game.line_from(NodeId::START).last().unwrap();
        assert_eq!(game.ply(end).map(|ply| (ply.number, ply.san.to_string())), Some((6001, "Nc3".to_owned())));
    }
    assert_eq!(size_of::<node::Node>(), 28);
}

#[test]
fn annotations_past_their_limit_are_left_out() {
    let game = Game::read(&"Nf3! Nf6! Ng1! Ng8! ".repeat(50_001), 1, Detail::Annotations);
    assert_eq!((game.plies, game.problems.len()), (200_004, 1));
    assert!(game.problems[0].message.contains("limit of 200000"));
}

#[test]
fn games_that_straddle_the_buffer_are_whole_in_any_encoding() {
    let text = |sign: &str| {
        let game =
            |number| format!("[White \"Noël {number}\"]\r\n\r\n1. e4 {{{sign}\r\n[no tag]}} e5 2. Nf3 1-0\r\n\r\n");
        (0..6000).map(game).collect::<String>() + "[White \"Last\"]\r\n1. e5"
    };
    let wide = format!("\u{feff}{}", text("♞🙂")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text("♞🙂").into_bytes(), wide, WINDOWS_1252.encode(&text("très sûr")).0.into_owned()] {
        let games = games(bytes);
        for (number, game) in games[..6000].iter().enumerate() {
            assert_eq!((game.plies, &game.header.players.white.name), (3, &Some(format!("Noël {number}"))));
        }
        assert_eq!((games.len(), games[6000].problems[0].line), (6001, 6000 * 5 + 2));
    }
    assert_eq!(size_of::<scanner::Span>(), 16);
}

/// Writes a random legal game in a random spelling. Returns its plies and last board.
fn write_game(rng: &mut Rng, tagged: bool, text: &mut String) -> (usize, Board) {
    let mut choose = |choices: &[&'static str]| rng.pick(choices).unwrap();
    let letters: Vec<char> =
        choose(&["KQRBN", "KQRBN", "KDTLS", "RDTFC", "RDTAC", "KDTLP", "KHWGS", "KVBFH", "♔♕♖♗♘"]).chars().collect();
    let [zero, dash, takes, promotes, form] =
        [&["O", "0"][..], &["-", "–"], &["x", "×", ":", ""], &["=", ""], &["short", "short", "long"]].map(&mut choose);
    let [number_end, gap, result] =
        [&[". ", ".", " "][..], &[" ", "\n", "\u{a0}", "\t"], &["1-0", "0–1", "½-½", "*"]].map(&mut choose);
    let letter = |role: shakmaty::Role| {
        "KQRBN".find(role.upper_char()).map(|place| letters[place].to_string()).unwrap_or_default()
    };
    let spell = |position: &Chess, played: Move| match (San::from_move(position, played), form) {
        (castle @ San::Castle(_), _) => castle.to_string().replace('O', zero).replace('-', dash),
        (San::Normal { role, file, rank, capture, to, promotion }, _) => {
            let origin = match form {
                "long" => format!("{}{}", played.from().unwrap(), if capture { "" } else { dash }),
                _ => file.map(|file| file.char()).into_iter().chain(rank.map(|rank| rank.char())).collect(),
            };
            let promotion = promotion.map(|role| format!("{promotes}{}", letter(role))).unwrap_or_default();
            format!("{}{origin}{}{to}{promotion}", letter(role), if capture { takes } else { "" })
        }
        (other, _) => other.to_string(),
    };

    *text += if tagged { "[Event \"Random\"]\n[White \"Åse\"]\n" } else { "" };
    let mut position = Chess::new();
    let mut plies = 0;
    while let Some(played) = rng.pick(&position.legal_moves()).filter(|_| plies < 160) {
        if position.turn() == Color::White {
            *text += &format!("{}{number_end}", position.fullmoves());
        }
        let other = spell(&position, rng.pick(&position.legal_moves()).unwrap());
        let variation = format!(" ({}{} {other})", position.fullmoves(), position.turn().fold_wb(".", "…"));
        *text += &spell(&position, played);
        text.extend(SanPlus::from_move_and_play_unchecked(&mut position, played).suffix.map(|suffix| suffix.char()));
        *text += ["!?", " $14", " {a (1-0) remark}", " ±", &variation].get(rng.below(40) as usize).unwrap_or(&"");
        *text += gap;
        plies += 1;
    }
    *text += &format!("{result}\n");
    (plies, position.board().clone())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_games_in_random_spellings_read_back(seed: u64, tagged: bool, wide: bool, line_end in "\n|\r\n|\r") {
        let mut rng = Rng::new(seed);
        let mut text = String::new();
        let written = [(); 3].map(|()| write_game(&mut rng, tagged, &mut text));
        let text = text.replace('\n', &line_end);
        let read = games(if wide { format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect() } else { text.clone().into_bytes() });
        prop_assert_eq!(read.iter().flat_map(|game| game.problems.clone()).collect::<Vec<_>>(), [], "{}", text);
        prop_assert_eq!(read.into_iter().map(|game| (game.plies, game.final_board)).collect::<Vec<_>>(), written, "{}", text);
    }

    #[test]
    fn every_node_has_the_notation_and_position_of_a_replay(seed: u64) {
        let mut text = "Nf3 Nf6 Ng1 Ng8 ".repeat(50);
        let mut rng = Rng::new(seed);
        let mut position = Chess::new();
        let mut expected = Vec::new();
        while let Some(played) = rng.pick(&position.legal_moves()).filter(|_| expected.len() < 320) {
            let san = SanPlus::from_move_and_play_unchecked(&mut position, played);
            text += &format!("{san} ");
            expected.push((san, position.board().clone()));
        }
        let game = Game::read(&text, 1, Detail::Annotations);
        let found = game.line_from(NodeId::START).skip(201).map(|id| (game.ply(id).unwrap().san, game.position(id).unwrap().board().clone()));
        prop_assert_eq!(found.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_damaged_game_never_harms_the_next(seed: u64, damage in prop::collection::vec((any::<prop::sample::Index>(), "[{}()\\[\\];\"$%*.é♞\n1a ]{0,3}"), 1..6)) {
        let mut rng = Rng::new(seed);
        let mut text = String::new();
        write_game(&mut rng, true, &mut text);
        for (place, junk) in damage {
            text.insert_str(text.floor_char_boundary(place.index(text.len())), &junk);
        }
        text.push('\n');
        let next = write_game(&mut rng, true, &mut text);
        let last = games(&text).pop().unwrap();
        prop_assert_eq!((last.plies, last.final_board), next, "{}", text);
    }
}
