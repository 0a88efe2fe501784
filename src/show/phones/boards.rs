//! A game or a puzzle, as a phone draws it. Squares are numbered from a1 to h8.

use serde::{Deserialize, Serialize};
use shakmaty::Square;

use crate::chess::kungfu::Piece;
use crate::chess::movie::PlaySpeed;
use crate::show::items::{GameItem, MovieItem, destination};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceView {
    /// A piece is named by its colour and kind, as in "whiterook".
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
    /// White's name comes first.
    pub names: [String; 2],
    pub pieces: Vec<PieceView>,
    pub in_danger: Vec<u8>,
    pub tick: u64,
    /// A tick lasts so many milliseconds. There is no length while the game stands still.
    pub tick_length: Option<u32>,
    /// The game starts in so many whole seconds.
    pub countdown: u64,
    /// The result is "white", "black" or "draw".
    pub result: Option<String>,
}

impl GameView {
    pub fn of(movie: &MovieItem, speed: Option<PlaySpeed>) -> Option<GameView> {
        let names = movie.names.clone()?;
        let board = movie.run().board();
        let standing = board.standing_pieces().map(|(square, standing)| PieceView {
            span: [(standing.ready - standing.rest).0, standing.ready.0],
            ..PieceView::standing(standing.piece, square, board.moves_from(square).map(|route| route.to))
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
            in_danger: crate::chess::movie::threatened(board).into_iter().map(u8::from).collect(),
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
    /// Returns None unless the game is a puzzle that waits for answers.
    pub fn of(game: &GameItem) -> Option<PuzzleView> {
        let side = game.thinker().filter(|_| game.is_unsolved())?;
        let view = |(square, piece): (Square, shakmaty::Piece)| {
            PieceView::standing(piece.into(), square, game.moves_from(square).map(destination))
        };
        Some(PuzzleView { side: side.to_string(), pieces: game.board().clone().into_iter().map(view).collect() })
    }
}
