//! The rules and the notation of chess, in real time and in turns.

pub mod kungfu;
pub mod movie;
pub mod pgn;
