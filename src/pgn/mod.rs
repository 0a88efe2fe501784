//! PGN as people save and type it. `docs/pgn.md` lists what is understood.
//!
//! A [`Scanner`] cuts a file into games without holding it, an [`Index`] remembers where they
//! are, and [`Game::read`] turns one of them into a tree of legal moves.

mod dialect;
mod game;
mod glyph;
mod header;
mod index;
mod lexer;
mod movetext;
mod notation;
mod note;
mod numerals;
mod relay;
mod scanner;
mod shortcut;
mod split;
mod start;
pub mod travel;

pub use game::{Detail, Game, NodeId, Ply};
pub use glyph::Nag;
pub use header::Header;
pub use index::Index;
pub use note::{Eval, Note, StrokeColor};
pub use scanner::{Progress, Scanned, Scanner, Span};
pub use split::{evidence, is_terminated};

#[cfg(test)]
mod tests;
