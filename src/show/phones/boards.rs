//! A game or a puzzle, as a phone draws it. Squares are numbered from a1 to h8.

use serde::{Deserialize, Serialize};
use shakmaty::{Color, Square};

use crate::chess::kungfu::Piece;
use crate::chess::movie::PlaySpeed;
use crate::show::items::{GameItem, MovieItem, destination};
use crate::show::time::whole_seconds;
use crate::show::words::move_in_letters;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceView {
    /// A piece is named by its colour and kind, as in "whiterook".
    pub name: String,
    pub square: u8,
    /// Where it may go now, or be sent for the end of its rest.
    pub targets: Vec<u8>,
    /// Where it is to go when its rest ends.
    pub order: Option<u8>,
    /// Where it is going.
    pub to: Option<u8>,
    /// The ticks at which its journey, or else its rest, began and will end.
    pub span: [u64; 2],
}

impl PieceView {
    fn standing(piece: Piece, square: Square, targets: impl Iterator<Item = Square>) -> PieceView {
        let targets = targets.map(u8::from).collect();
        PieceView { name: piece.to_string(), square: square.into(), targets, order: None, to: None, span: [0, 0] }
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
    pub is_over: bool,
    /// A challenge says what is to be done, and how it stands.
    pub caption: String,
    pub progress: Option<String>,
    pub alert: Option<String>,
}

impl GameView {
    pub fn of(movie: &MovieItem, speed: Option<PlaySpeed>) -> GameView {
        let board = movie.run().board();
        let standing = board.standing_pieces().map(|(square, standing)| PieceView {
            span: [(standing.ready - standing.rest).0, standing.ready.0],
            order: movie.orders.iter().find(|order| order.route.from == square).map(|order| order.route.to.into()),
            ..PieceView::standing(standing.piece, square, board.choices_from(square).map(|route| route.to))
        });
        let moving = board.movers().iter().map(|mover| PieceView {
            to: Some(mover.route.to.into()),
            span: [mover.started.0, mover.arrival().0],
            ..PieceView::standing(mover.piece, mover.route.from, std::iter::empty())
        });
        let is_over = movie.verdict.is_some();
        GameView {
            names: Color::ALL.map(|side| movie.side_name(side)),
            pieces: standing.chain(moving).collect(),
            in_danger: crate::chess::movie::threatened(board).into_iter().map(u8::from).collect(),
            tick: board.now().0,
            tick_length: speed.filter(|_| movie.countdown.is_zero() && !is_over).map(PlaySpeed::milliseconds),
            countdown: whole_seconds(movie.countdown),
            is_over,
            caption: movie.caption().to_owned(),
            progress: movie.progress(),
            alert: movie.alert.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleView {
    /// Who is to move.
    pub side: String,
    pub pieces: Vec<PieceView>,
    /// It is not sent until the screen shows it.
    pub solution: Option<Solution>,
}

/// The first move of a puzzle's solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub squares: [u8; 2],
    pub text: String,
}

impl Solution {
    pub fn of(game: &GameItem) -> Option<Solution> {
        let first = game.game.next(game.node())?;
        let (from, to) = game.squares_of(first)?;
        Some(Solution { squares: [from.unwrap_or(to).into(), to.into()], text: move_in_letters(game.ply(first)?.san) })
    }
}

impl PuzzleView {
    /// Returns None unless the game is a puzzle that waits for answers.
    pub fn of(game: &GameItem) -> Option<PuzzleView> {
        let side = game.thinker().filter(|_| game.is_unsolved())?;
        let view = |(square, piece): (Square, shakmaty::Piece)| {
            PieceView::standing(piece.into(), square, game.moves_from(square).map(destination))
        };
        let pieces = game.board().clone().into_iter().map(view).collect();
        Some(PuzzleView { side: side.to_string(), pieces, solution: None })
    }
}
