//! Edits to a movie's text.

use proptest::prelude::*;
use shakmaty::Square;

use super::*;
use crate::chess::kungfu::{Piece, Route};
use crate::chess::movie::tests::random_movie;
use crate::chess::movie::{Run, read};
use crate::testing::seeded;

fn edited(text: &str, edit: impl FnOnce(&mut Document)) -> String {
    let mut document = Document::new(text);
    edit(&mut document);
    document.text()
}

fn piece(name: &str) -> Piece {
    Piece::from_name(name).unwrap()
}

fn pieces_at(document: &Document, tick: Tick) -> Vec<(Piece, Square)> {
    let mut run = Run::start(Rc::new(document.script().unwrap().0), Rules::Strict, 0, &[], &mut |_, _| {});
    run.run_to(tick, &[], &mut |_, _| {});
    run.board().standing_pieces().map(|(square, standing)| (standing.piece, square)).collect()
}

#[test]
fn inserting_time_changes_only_the_times_of_every_kind_of_line() {
    let text = "- WhiteRook A1\r\n+ setgamespeed 0,5 0\r\n+ delay a1 50\r\n  A1   a8  0100#go 7\r\ntxt Take 2 100 # or 3\r\n\
        + drawarrow a1 a8 50 100 RED\r\n+ drawmark a8 50 101 red\r\n+ attack random from a8 200\r\n\
        + attack random from a8 200 300\r\n+ attack random from a8 always\r\n+ random a8 a1 h8 90 110\r\n\
        + goal score 300 400\r\n+ score 100 for blackpawn\r\n+ score 100 500\r\n+ wobble 600\r\n+restart 700";
    let expected = "- WhiteRook A1\r\n+ setgamespeed 0,5 0\r\n+ delay a1 50\r\n  A1   a8  105#go 7\r\ntxt Take 2 105 # or 3\r\n\
        + drawarrow a1 a8 50 100 RED\r\n+ drawmark a8 50 106 red\r\n+ attack random from a8 205\r\n\
        + attack random from a8 205 305\r\n+ attack random from a8 always\r\n+ random a8 a1 h8 90 115\r\n\
        + goal score 300 405\r\n+ score 100 for blackpawn\r\n+ score 100 505\r\n+ wobble 600\r\n+restart 705";
    assert_eq!(edited(text, |document| document.insert_time(Tick(100), Ticks(5))), expected);
}

#[test]
fn the_start_stays_when_time_is_inserted_there_and_nothing_is_lost_in_a_cut() {
    let text = "+ new whiteking e1 0 0\n+ setdelaytime 0.5 0\ne1 e2 0\n+ restart 90\n";
    let later = "+ new whiteking e1 0 0\n+ setdelaytime 0.5 0\ne1 e2 30\n+ restart 120\n";
    assert_eq!(edited(text, |document| document.insert_time(Tick::ZERO, Ticks(30))), later);
    assert_eq!(edited(later, |document| document.cut_time(Tick::ZERO, Ticks(500))), text.replace("90", "1"));
}

#[test]
fn a_comment_outlives_its_command() {
    let text = "e2 e4 5 # best by test\nd2 d4 9#take 2\n";
    assert_eq!(edited(text, |document| document.remove(&[0])), "# best by test\nd2 d4 9#take 2\n");
    let caption = Instruction::Caption("Hello".into());
    assert_eq!(
        edited(text, |document| document.replace(1, &caption)),
        "e2 e4 5 # best by test\ntxt Hello 9 # take 2\n"
    );
}

#[test]
fn a_movie_names_its_rules_once() {
    let named = edited("# title: Pass\n# rules: no castling\ne2 e4 0", |document| {
        document.set_rules(Rules::Strict);
        document.set_rules(Rules::Shizmoo);
    });
    assert_eq!(named, "# title: Pass\n# rules: shizmoo\n# rules: no castling\ne2 e4 0");
    assert_eq!(read(&named).unwrap().0.rules, Some(Rules::Shizmoo));
}

/// These are comments, empty lines and lines that nobody understands.
fn foreign_line() -> impl Strategy<Value = String> {
    prop_oneof!["# [ -9;-~é棋]{0,20}", "[ \t]{0,3}", "\\+ wobble [0-9 ]{0,9}", "e2 e9 [0-9]{1,4}", "\\?[ -~]{0,20}"]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_text_comes_through_as_it_is(text in "(\\PC{0,12}|e2 e4 [0-9]{1,3}|[\r\n\u{feff}#]){0,30}") {
        prop_assert_eq!(Document::new(&text).text(), text);
    }

    #[test]
    fn what_the_editor_does_not_know_survives_any_edits(
        seed: u64,
        foreign in prop::collection::vec((0..200usize, foreign_line()), 1..12),
        ending in prop::sample::select(vec!["\n", "\r\n", "\r"]),
        edits in prop::collection::vec((0..11, 0..999usize, 0..3000u64, 0..64u32), 1..20),
    ) {
        let mut lines: Vec<String> = random_movie(seed).lines().map(str::to_owned).collect();
        for (place, line) in foreign {
            lines.insert(place % lines.len(), line);
        }
        let mut document = Document::new(&(lines.join(ending) + ending));
        let unknown = |document: &Document| -> Vec<String> {
            let lines = document.lines.iter().filter(|line| line.meaning.is_none() && !line.text.starts_with("# title:"));
            lines.map(|line| format!("{}{}", line.text, line.ending)).collect()
        };
        let before = unknown(&document);
        for (kind, choice, time, square) in edits {
            let commands: Vec<usize> = document.commands().map(|(index, _)| index).collect();
            let (line, tick, square) = (commands[choice % commands.len()], Tick(time), Square::new(square));
            match kind {
                0 => document.insert_time(tick, Ticks(choice as u64)),
                1 => document.cut_time(tick, Ticks(choice as u64)),
                2 => document.retime(line, |_, _| tick),
                3 if commands.len() > 1 => document.remove(&[line]),
                4 => _ = document.add(&Instruction::plain_move(Route { from: square, to: Square::E4 }), tick),
                5 => document.set(Setting::Pace(Ticks(45)), tick),
                6 => document.take_piece(square, tick),
                7 => document.set_position(&[(piece("blackqueen"), square)], Tick(time % 2 * time)),
                8 => document.set_title(&format!("Take {choice}")),
                9 if choice % 4 == 0 => document.keep_only_setup(),
                _ => document.set_ink(line, Ink::Yellow),
            }
        }
        prop_assert_eq!(unknown(&document), before);
        prop_assert_eq!(read(&document.text()), document.script());
    }

    #[test]
    fn a_caption_is_read_back_with_its_words_and_its_time(words in "( |#|[0-9]|txt|else_txt|ж|棋|ש){0,12}", time in 0..9999u64) {
        let mut document = Document::default();
        document.add(&Instruction::Caption(words.as_str().into()), Tick(time));
        let (script, problems) = read(&document.text()).unwrap();
        let Command::Do(Instruction::Caption(shown)) = &script.timed[0].command else { panic!("{script:?}") };
        prop_assert_eq!((shown.replace(' ', ""), script.timed[0].earliest, problems), (words.replace(' ', ""), Tick(time), vec![]));
    }

    #[test]
    fn the_board_is_as_it_was_set_up_and_as_before_until_then(
        text in prop::sample::select(vec!["txt Hi 0", "- whiteking a1", "+ clear 0", "+ new blackking b1 0 0", "+ new circle b1 0 7"]),
        tick in prop::sample::select(vec![Tick::ZERO, Tick(7)]),
        edits in prop::collection::vec((0..9usize, 0..3u32), 1..10),
    ) {
        let mut document = Document::new(text);
        let (start, mut expected) = (pieces_at(&document, Tick::ZERO), pieces_at(&document, tick));
        for (kind, square) in edits {
            let square = Square::new(square);
            if kind < 2 {
                expected = [(piece("whiterook"), square)][kind..].to_vec();
                document.set_position(&expected, tick);
            } else if let Some(place) = expected.iter().position(|&(_, own)| own == square) {
                expected.remove(place);
                document.take_piece(square, tick);
            } else {
                expected.push((piece("blackpawn"), square));
                document.put_piece(piece("blackpawn"), square, tick);
            }
            expected.sort_by_key(|&(_, square)| square);
            prop_assert_eq!(&pieces_at(&document, tick), &expected, "{}", document.text());
            prop_assert!(tick == Tick::ZERO || pieces_at(&document, Tick::ZERO) == start, "{}", document.text());
        }
    }
}

#[test]
fn a_byte_order_mark_is_passed_over_wherever_it_stands() {
    let mut document = Document::new("\u{feff}e\u{feff}2 e4 \u{feff}1\u{feff}0\u{feff} # first\n");
    assert_eq!(document.times(0), [Tick(10)]);
    document.retime(0, |_, _| Tick(25));
    assert_eq!(document.text(), "\u{feff}e\u{feff}2 e4 \u{feff}25\u{feff} # first\n");
    document.remove(&[0]);
    assert_eq!(document.text(), "# first\n");
}
