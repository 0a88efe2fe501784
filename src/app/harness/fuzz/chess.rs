//! Movies and PGN.

use std::io::Cursor;
use std::rc::Rc;

use shakmaty::Position;

use crate::chess::kungfu::{Rules, Tick};
use crate::chess::movie::{self, Run, RunEvent, Script, ScriptReader, Timeline};
use crate::chess::pgn::{Detail, Game, Index, NodeId, Scanned, Scanner, story};
use crate::text::{decode_text, lines};

pub fn movie(bytes: &[u8]) {
    let text = decode_text(bytes);
    let mut reader = ScriptReader::default();
    let by_lines = lines(&text).try_for_each(|line| reader.read_lines(line)).and_then(|()| reader.finish());
    assert_eq!(by_lines, movie::read(&text), "`check` and the show read the same movie");
}

/// A movie that is played and saved plays the same again.
pub fn take(bytes: &[u8]) {
    let Ok((script, _)) = movie::read(&decode_text(bytes)) else { return };
    let (played, saved) = play(script);
    // A movie in which nothing happens has nothing to save.
    let Ok((script, problems)) = movie::read(&saved) else { return assert_eq!(played, [""; 0]) };
    assert_eq!(problems, [], "{saved}");
    assert_eq!(play(script).0, played, "{saved}");
}

/// What happens in its first seconds, in no order within a tick, and the file of that take.
fn play(script: Script) -> (Vec<String>, String) {
    const END: Tick = Tick(600);
    let mut take = Timeline::new(Rc::new(script), Rules::Strict, 0).take();
    take.end = END;
    let mut trace = Vec::new();
    let mut observe =
        |tick: Tick, event: RunEvent| trace.extend(event.trace_line().map(|line| format!("{tick} {line}")));
    take.start(&mut observe).run_to(END, &[], &mut observe);
    trace.sort();
    (trace, movie::write::take(&take))
}

/// A goal is decided once, the score never falls, and neither depends on the steps in which time passes.
pub fn goal(bytes: &[u8]) {
    const END: u64 = 1500;
    let Ok((script, _)) = movie::read(&decode_text(bytes)) else { return };
    movie::challenge_problems(&script);
    let script = Rc::new(script);
    let start = || Run::start(Rc::clone(&script), Rules::Strict, 0, &[], &mut |_, _| {});
    let (mut at_once, mut in_steps) = (start(), start());
    at_once.run_to(Tick(END), &[], &mut |_, _| {});
    for tick in (0..=END).step_by(50) {
        let (outcome, score) = (in_steps.goal_outcome(), in_steps.score());
        in_steps.run_to(Tick(tick), &[], &mut |_, _| {});
        assert!(outcome.is_none() || in_steps.goal_outcome() == outcome);
        assert!(in_steps.score() >= score);
    }
    assert_eq!((at_once.goal_outcome(), at_once.score()), (in_steps.goal_outcome(), in_steps.score()));
}

/// A game that is saved reads back with the same moves, and its story tells of mate only at its end.
pub fn saved_game(bytes: &[u8]) {
    let game = Game::read(&decode_text(bytes), 1, Detail::Annotations);
    if game.position(NodeId::START).is_none() {
        return;
    }
    let saved = game.to_pgn();
    // In a game with no moves, the first variation is saved as the main line.
    let first = game.next(NodeId::START).or(game.branches(NodeId::START).first().copied());
    let moves: Vec<_> = first.into_iter().flat_map(|first| game.line_from(first)).map(|id| game.played(id)).collect();
    assert_eq!(main_line(&Game::read(&saved, 1, Detail::Annotations)), moves, "{saved}");
    let mate = story::incidents(&game).iter().position(|&incident| incident == Some(story::Incident::Checkmate));
    assert!(mate.is_none_or(|ply| ply == game.plies));
}

pub fn game(bytes: &[u8]) {
    let text = decode_text(bytes);
    let [checked, shown] = [Detail::Moves, Detail::Annotations].map(|detail| Game::read(&text, 1, detail));
    let reach = |game: &Game| (game.plies, game.final_board.clone(), game.cut_short.clone());
    assert_eq!(reach(&checked), reach(&shown), "`check` and the show read the same moves");
    assert_eq!(main_line(&shown).len(), shown.plies);
    let line_count = lines(&text).count() as u64;
    assert!(shown.problems.iter().all(|problem| (1..=line_count + 1).contains(&problem.line)));

    let Some(start) = shown.position(NodeId::START) else { return };
    let mut unseen = vec![(NodeId::START, start)];
    while let Some((id, before)) = unseen.pop() {
        for next in shown.next(id).into_iter().chain(shown.branches(id).iter().copied()) {
            if let Some((played, ply)) = shown.played(next).zip(shown.ply(next)) {
                assert_eq!(ply.san.san.to_move(&before), Ok(played), "a move is legal, and is the one that is printed");
            }
            let mut after = before.clone();
            shown.play(&mut after, next);
            unseen.push((next, after));
        }
    }
    let end = shown.line_from(NodeId::START).last().and_then(|last| shown.position(last));
    assert_eq!(end.as_ref().map(Position::board), Some(&shown.final_board));
}

fn main_line(game: &Game) -> Vec<Option<shakmaty::Move>> {
    game.line_from(NodeId::START).skip(1).map(|id| game.played(id)).collect()
}

/// The text of each game.
pub fn split_games(bytes: &[u8]) -> Vec<String> {
    let mut scanner = Scanner::new(Box::new(Cursor::new(bytes.to_vec()))).expect("it is in memory");
    let mut games = Vec::new();
    loop {
        match scanner.scan().expect("it is in memory") {
            Scanned::Game(span) => games.extend(scanner.text(span).map(String::from)),
            Scanned::NothingYet => {}
            Scanned::End => return games,
        }
    }
}

/// An index that is closed after each game finds what one scan finds.
pub fn index(bytes: &[u8]) {
    let file: Rc<[u8]> = bytes.into();
    if let Err(refusal) = Scanner::new(Box::new(Cursor::new(Rc::clone(&file)))) {
        return assert!(refusal.to_string().contains("save it as UTF-8"));
    }
    let mut index = Index::new(move || Ok(Box::new(Cursor::new(Rc::clone(&file)))));
    while !index.is_complete() {
        let known = index.count();
        index.step().expect("it is in memory");
        if index.count() > known {
            index.header(known).expect("it is in memory");
            index.close();
        }
    }
    assert_eq!(index.count(), split_games(bytes).len());
}

/// A time control, and then a comment on each line. No comment changes a move.
pub fn comment(bytes: &[u8]) {
    const MOVES: [&str; 6] = ["1. e4", "e5", "2. Nf3", "Nc6", "3. Bb5", "a6"];
    let text = String::from_utf8_lossy(bytes).replace(['{', '}'], "");
    let mut lines = lines(&text);
    let control = lines.next().unwrap_or_default().replace(['\\', ']'], "").replace('"', "\\\"");
    let mut pgn = format!("[TimeControl \"{control}\"]\n\n");
    for played in MOVES {
        pgn += &format!("{played} {{{}}} ", lines.next().unwrap_or_default());
    }
    assert_eq!(Game::read(&pgn, 1, Detail::Annotations).plies, MOVES.len(), "{pgn}");
}
