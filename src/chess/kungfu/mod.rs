//! The Kung Fu Chess engine: integers only, with no files, pixels or wall clock.
//!
//! Call [`Board::advance_to`] for each tick that [`Board::next_change`] names, then start that
//! tick's moves with [`Board::start_move`]. `docs/rules.md` is the specification.

mod board;
mod collision;
mod computer;
mod event;
mod legality;
mod mover;
mod piece;
mod rng;
mod time;

pub use board::{Board, Rules, Settings, StandingPiece};
pub use computer::{Computer, Level, PlayStyle, Robot};
pub use event::{Event, Refusal};
pub use legality::Route;
pub use mover::{Mover, PieceId};
pub use piece::{Kind, Piece};
pub use rng::Rng;
pub use time::{Percent, Tick, Ticks};
