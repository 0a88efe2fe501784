//! A result, across the board.

use std::time::Duration;

use shakmaty::{Bitboard, Rank};

use crate::show::fade::FadeTimer;

#[derive(Clone, Debug)]
pub struct Banner {
    pub heading: String,
    pub detail: String,
    /// The banner lies over this rank.
    pub rank: Rank,
    pub timer: FadeTimer,
}

impl Banner {
    pub(super) const TIME: Duration = Duration::from_secs(3);

    /// The banner lies where it hides least, and least of all what decided the game.
    pub(super) fn new(heading: String, detail: String, pieces: Bitboard, decisive: Bitboard) -> Banner {
        let hidden =
            |&rank: &Rank| (pieces & Bitboard::from(rank)).count() + 8 * (decisive & Bitboard::from(rank)).count();
        let rank = [Rank::Fourth, Rank::Fifth, Rank::Third, Rank::Sixth]
            .into_iter()
            .min_by_key(hidden)
            .unwrap_or(Rank::Fourth);
        Banner { heading, detail, rank, timer: FadeTimer::new(Banner::TIME) }
    }
}
