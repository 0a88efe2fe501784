//! What phones may ask for, and what they are told. None of it holds a word that a visitor typed.

use serde::{Deserialize, Serialize};
use shakmaty::{Position, Square};

use crate::kungfu::{Level, Piece, Route};
use crate::movie::PlaySpeed;
use crate::show::items::{GameItem, MovieItem};

/// A phone's own secret, by which it gets its seat back. No other phone learns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PhoneId(pub u64);

/// Whom a phone wants to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    Person,
    Gentle,
    Easy,
    Normal,
    Hard,
}

impl Wish {
    pub fn level(self) -> Option<Level> {
        match self {
            Wish::Person => None,
            Wish::Gentle => Some(Level::Gentle),
            Wish::Easy => Some(Level::Easy),
            Wish::Normal => Some(Level::Normal),
            Wish::Hard => Some(Level::Hard),
        }
    }
}

/// Squares are numbered from a1 to h8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PhoneEvent {
    Connect,
    Disconnect,
    Join(Wish),
    Leave,
    Move([u8; 2]),
    Answer([u8; 2]),
}

pub fn route_of(squares: [u8; 2]) -> Option<Route> {
    let [from, to] = squares.map(|number| Square::try_from(number).ok());
    Some(Route { from: from?, to: to? })
}

/// How to reach the pages just now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Access {
    /// "192.168.1.20:8064".
    pub host: String,
    pub code: String,
}

impl Access {
    pub fn address(&self) -> String {
        format!("http://{}/?c={}", self.host, self.code)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PhoneNews {
    Lobby { may_play: bool, is_queue_full: bool, players: Vec<(PhoneId, PlayerView)> },
    Game(Option<GameView>),
    Puzzle(Option<PuzzleView>),
    Seating(Vec<Seating>),
    Refusal { phone: PhoneId, why: String },
}

/// What one phone is told of itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerView {
    pub name: String,
    pub streak: u32,
    /// In the queue, from 1.
    pub place: Option<usize>,
    pub needs_opponent: bool,
    /// "white" or "black".
    pub side: Option<String>,
    pub answer: Option<[u8; 2]>,
    /// None until the solution is out.
    pub is_right: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceView {
    /// "whiterook".
    pub name: String,
    pub square: u8,
    /// Where it may go now.
    pub targets: Vec<u8>,
    /// Where it is going.
    pub to: Option<u8>,
    /// The ticks at which its journey, or else its rest, began and will end.
    pub span: [u64; 2],
}

impl PieceView {
    fn standing(piece: Piece, square: Square, targets: impl Iterator<Item = Square>) -> PieceView {
        let targets = targets.map(u8::from).collect();
        PieceView { name: piece.to_string(), square: square.into(), targets, to: None, span: [0, 0] }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameView {
    /// White's, then Black's.
    pub names: [String; 2],
    pub pieces: Vec<PieceView>,
    pub in_danger: Vec<u8>,
    pub tick: u64,
    /// Milliseconds, or None while the game stands still.
    pub tick_length: Option<u32>,
    /// In whole seconds.
    pub countdown: u64,
    /// "white", "black" or "draw".
    pub result: Option<String>,
}

impl GameView {
    pub fn of(movie: &MovieItem, speed: Option<PlaySpeed>) -> Option<GameView> {
        let names = movie.names.clone()?;
        let board = movie.run().board();
        let standing = board.standers().map(|(square, stander)| PieceView {
            span: [(stander.ready - stander.rest).0, stander.ready.0],
            ..PieceView::standing(stander.piece, square, board.moves_from(square).map(|route| route.to))
        });
        let moving = board.movers().iter().map(|mover| PieceView {
            to: Some(mover.route.to.into()),
            span: [mover.started.0, mover.arrival().0],
            ..PieceView::standing(mover.piece, mover.route.from, std::iter::empty())
        });
        let result =
            board.result().map(|(_, outcome)| outcome.winner().map_or("draw".to_owned(), |side| side.to_string()));
        Some(GameView {
            names: [names.white, names.black],
            pieces: standing.chain(moving).collect(),
            in_danger: crate::movie::threatened(board).into_iter().map(u8::from).collect(),
            tick: board.now().0,
            tick_length: speed.filter(|_| movie.countdown.is_zero() && result.is_none()).map(PlaySpeed::milliseconds),
            countdown: movie.countdown.as_secs_f32().ceil() as u64,
            result,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleView {
    /// Who is to move.
    pub side: String,
    pub pieces: Vec<PieceView>,
}

impl PuzzleView {
    /// None unless it waits for answers.
    pub fn of(game: &GameItem) -> Option<PuzzleView> {
        let side = game.thinker().filter(|_| game.is_unsolved())?;
        let turn = game.position()?.turn();
        let view = |(square, piece): (Square, shakmaty::Piece)| {
            let targets = game.moves_from(square).map(|played| match played.castling_side() {
                Some(wing) => wing.king_to(turn),
                None => played.to(),
            });
            PieceView::standing(piece.into(), square, targets)
        };
        Some(PuzzleView { side: side.to_string(), pieces: game.board().clone().into_iter().map(view).collect() })
    }
}

/// Where a player of a tournament sits, in the screen's words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seating {
    pub name: String,
    pub board: String,
    pub side: String,
    pub opponent: String,
}
