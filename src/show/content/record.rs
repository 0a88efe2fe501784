//! One game as a feed gave it at one moment.

use std::sync::Arc;
use std::time::Duration;

use shakmaty::{Board, ByColor, Color, Outcome, Position};

use crate::chess::pgn::{Detail, Game, Header, NodeId};
use crate::text::hash;

/// It keeps the text and not the tree, which is ten times the size.
#[derive(Debug)]
pub struct Record {
    /// This is the hash of the game's text.
    pub hash: u64,
    /// The key stays the same as the game gains moves.
    pub key: u64,
    pub header: Header,
    pub plies: usize,
    pub board: Board,
    pub times: ByColor<Option<Duration>>,
    /// The side to move is None once the game is over.
    pub to_move: Option<Color>,
    pub is_flawed: bool,
    pub text: Arc<str>,
    /// Whether the moves are held back, so that only the pairing shows.
    is_withheld: bool,
    /// The arbiter's result takes the place of the text's.
    ruling: Option<&'static str>,
}

impl Record {
    pub fn new(text: Arc<str>, key: u64) -> Record {
        Record::read(text, key, false, None)
    }

    /// Returns the same game as it stood before play.
    pub fn pairing(&self) -> Record {
        Record::read(Arc::clone(&self.text), self.key, true, None)
    }

    /// Returns the same game with another result, which is written as in PGN.
    pub fn with_result(&self, result: &'static str) -> Record {
        let record = Record::read(Arc::clone(&self.text), self.key, self.is_withheld, Some(result));
        Record { hash: hash((self.hash, result)), ..record }
    }

    fn read(text: Arc<str>, key: u64, is_withheld: bool, ruling: Option<&'static str>) -> Record {
        let game = parse(&text, is_withheld, ruling);
        let last = game.line_from(NodeId::START).last().unwrap_or(NodeId::START);
        let turn = game.position(last).map(|position| position.turn());
        let commented = ByColor::new_with(|color| {
            let own_moves = game.ancestry(last).skip(usize::from(turn == Some(color))).step_by(2);
            own_moves.filter_map(|node| game.note(node)?.clock).next()
        });
        Record {
            hash: if is_withheld { key } else { hash(&*text) },
            key,
            plies: game.plies,
            times: ByColor::new_with(|color| game.header.relay.time_left(color, commented[color])),
            to_move: turn.filter(|_| game.header.scores().is_none() && !game.header.is_bye()),
            is_flawed: !game.problems.is_empty(),
            board: game.final_board,
            header: game.header,
            text,
            is_withheld,
            ruling,
        }
    }

    pub fn game(&self) -> Game {
        parse(&self.text, self.is_withheld, self.ruling)
    }

    pub fn is_over(&self) -> bool {
        self.to_move.is_none()
    }

    /// Returns the side whose clock runs.
    pub fn thinker(&self) -> Option<Color> {
        self.to_move.filter(|_| self.plies > 0)
    }
}

fn parse(text: &str, is_withheld: bool, ruling: Option<&str>) -> Game {
    let mut game = Game::read(text, 1, Detail::Annotations);
    game.forgive_king_gesture();
    if is_withheld {
        game.forget_play();
    }
    // A mate is often left tagged as unfinished.
    if game.header.result == Outcome::Unknown
        && let Some(position) = game.line_from(NodeId::START).last().and_then(|last| game.position(last))
        && position.legal_moves().is_empty()
    {
        game.header.result = position.outcome();
    }
    if let Some(result) = ruling {
        game.header.set_result(result);
    }
    game
}
