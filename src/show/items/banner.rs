//! A title or a result, across the board.

use std::time::Duration;

use shakmaty::{Bitboard, Rank};

use crate::show::fade::FadeTimer;

#[derive(Clone, Debug)]
pub struct Banner {
    pub heading: String,
    /// White and Black, who take the place of the heading.
    pub players: Option<[String; 2]>,
    pub detail: String,
    /// The rank that a result lies over. A title lies over the middle two.
    pub rank: Option<Rank>,
    pub timer: FadeTimer,
}

impl Banner {
    pub(super) const TITLE_TIME: Duration = Duration::from_secs(2);
    pub(super) const RESULT_TIME: Duration = Duration::from_secs(3);

    pub(super) fn title(heading: String, detail: String, length: Duration) -> Banner {
        Banner { heading, players: None, detail, rank: None, timer: FadeTimer::sudden(length) }
    }

    /// Lies where it hides least, and least of all what decided the game.
    pub(super) fn result(heading: String, detail: String, pieces: Bitboard, decisive: Bitboard) -> Banner {
        let hidden =
            |&rank: &Rank| (pieces & Bitboard::from(rank)).count() + 8 * (decisive & Bitboard::from(rank)).count();
        let rank = [Rank::Fourth, Rank::Fifth, Rank::Third, Rank::Sixth].into_iter().min_by_key(hidden);
        Banner { heading, players: None, detail, rank, timer: FadeTimer::new(Banner::RESULT_TIME) }
    }
}
