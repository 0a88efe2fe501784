//! PGN as people save and type it. `docs/pgn.md` lists what is understood.
//!
//! A [`Scanner`] cuts a file into games without holding it, an [`Index`] remembers where they
//! are, and [`Game::read`] turns one of them into a tree of legal moves. A [`GameReader`] does that in slices.

mod chars;
mod clock;
mod comment;
mod dialect;
mod ending;
mod engine;
mod epd;
mod game;
mod glyph;
mod header;
mod index;
mod kind;
mod lexer;
mod markup;
mod movetext;
mod node;
mod notation;
mod note;
mod numerals;
mod relay;
mod scanner;
mod score;
mod split;
mod start;
pub mod story;
mod tag;
mod token;
pub mod travel;
mod tree;
mod write;

pub use ending::is_terminated;
pub use game::{Game, GameReader};
pub use header::Header;
pub use index::Index;
pub use kind::GameKind;
pub use movetext::Detail;
pub use node::{NodeId, Ply};
pub use note::{Eval, Note, StrokeColor};
pub use scanner::{Batch, ScanPosition, Scanned, Scanner};
pub use split::evidence;

#[cfg(test)]
mod tests;
