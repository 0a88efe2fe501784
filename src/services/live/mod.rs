//! Following a round while it is played, from files or from the network.

pub mod feed;
mod game_copies;
pub mod network;
