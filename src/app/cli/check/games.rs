//! Reads the games of a collection on all cores, and hands on what was found in the order of the file.

use std::collections::VecDeque;
use std::io;
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::thread;

use serde::Serialize;

use crate::chess::pgn::{Batch, Detail, Game, Scanner};
use crate::text::{Problem, Unplayable};

/// One thread cuts the file into games, and cannot keep more than these busy.
const MAX_THREADS: usize = 4;
/// This many batches are in memory at most, whatever the size of the file.
const MAX_BATCHES: usize = 8;

pub struct CheckedGame {
    pub plies: usize,
    pub problems: Vec<Problem>,
    pub details: Option<Box<Details>>,
}

/// The fields that `--json` has for a game.
#[derive(Serialize)]
pub struct Details {
    white: String,
    black: String,
    result: &'static str,
    plies: usize,
    placement: String,
}

pub enum Finding {
    /// The error is that of a game that cannot be read at all.
    Game(Result<CheckedGame, Unplayable>),
    /// So many bytes of the file have been read.
    Progress(u64),
    /// The rest of the file cannot be read.
    Failure(io::Error),
}

type Answer = Vec<Finding>;

/// It stops at the first error that `report` returns.
pub fn check_all(
    mut scanner: Scanner,
    with_details: bool,
    mut report: impl FnMut(Finding) -> io::Result<()>,
) -> io::Result<()> {
    let threads = thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MAX_THREADS);
    let (orders, queue) = mpsc::channel::<(Batch, SyncSender<Answer>)>();
    let queue = &Mutex::new(queue);
    let next_order = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
    thread::scope(move |scope| {
        let mut threads_left = threads;
        let mut answers = VecDeque::<Receiver<Answer>>::new();
        let mut hand_on = |answer: Receiver<Answer>| {
            answer.recv().expect("a thread has failed on a game").into_iter().try_for_each(&mut report)
        };
        let last = loop {
            let mut batch = scanner.batch();
            if let Some(end) = batch.end.take() {
                // Most files are one batch, and so start no thread.
                let mut findings = check_batch(&batch, with_details);
                findings.extend(end.err().map(Finding::Failure));
                break findings;
            }
            if threads_left > 0 {
                threads_left -= 1;
                scope.spawn(move || {
                    while let Ok((batch, answer)) = next_order() {
                        let _ = answer.send(check_batch(&batch, with_details));
                    }
                });
            }
            let (sender, answer) = mpsc::sync_channel(1);
            let _ = orders.send((batch, sender));
            answers.push_back(answer);
            if answers.len() == MAX_BATCHES {
                answers.drain(..1).try_for_each(&mut hand_on)?;
            }
        };
        answers.into_iter().try_for_each(hand_on)?;
        last.into_iter().try_for_each(report)
    })
}

fn check_batch(batch: &Batch, with_details: bool) -> Answer {
    let check = |(text, line): (std::borrow::Cow<str>, u64)| {
        let game = Game::read(&text, line, Detail::Moves);
        let details = with_details.then(|| Box::new(Details::of(&game)));
        CheckedGame { plies: game.plies, problems: game.problems, details }
    };
    batch.games().map(|game| Finding::Game(game.map(check))).chain([Finding::Progress(batch.end_offset)]).collect()
}

impl Details {
    fn of(game: &Game) -> Details {
        let name = |name: &Option<String>| name.as_deref().unwrap_or("?").to_owned();
        Details {
            white: name(&game.header.players.white.name),
            black: name(&game.header.players.black.name),
            result: game.header.result_text(),
            plies: game.plies,
            placement: game.final_board.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    const GAMES: usize = 12_000;

    /// Each game takes four lines. Every seventh has an illegal move, and one is too long.
    fn collection() -> Scanner {
        let game = |number: usize| {
            let comment = "x".repeat(if number == 5000 { 5 << 20 } else { 1 });
            let reply = if number.is_multiple_of(7) { "e4" } else { "e5" };
            format!("[White \"P{number}\"]\n\n1. e4 {{{comment}}} {reply} *\n\n")
        };
        Scanner::new(Box::new(Cursor::new((0..GAMES).map(game).collect::<String>()))).unwrap()
    }

    #[test]
    fn games_are_reported_in_the_order_of_the_file() {
        let mut games = Vec::new();
        let report = |finding| {
            if let Finding::Game(game) = finding {
                games.push(game);
            }
            Ok(())
        };
        check_all(collection(), true, report).unwrap();
        assert_eq!(games.len(), GAMES);
        for (number, game) in games.into_iter().enumerate() {
            assert_eq!(game.is_err(), number == 5000);
            let Ok(game) = game else { continue };
            assert_eq!(game.details.unwrap().white, format!("P{number}"));
            let line = number.is_multiple_of(7).then_some(4 * number as u64 + 3);
            assert_eq!(game.problems.first().map(|problem| problem.line), line);
        }
    }

    #[test]
    fn a_report_that_cannot_be_written_ends_the_threads() {
        let outcome = check_all(collection(), false, |_| Err(io::ErrorKind::BrokenPipe.into()));
        assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::BrokenPipe);
    }
}
