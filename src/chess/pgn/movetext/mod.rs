//! Turns a game's tokens into a tree. `parser` follows the lines, `moves` and `prose` give it the meaning of a word,
//! and `trial` finds the dialect to parse in.

mod moves;
mod parser;
mod prose;
mod trial;

pub use parser::Detail;
pub(super) use parser::{Fault, Movetext, Parsed, State};
pub(super) use trial::{MAX_TRIAL_BYTES, best_parse, dialect_of_long_game};
