//! A result, across the board.

use std::time::Duration;

use shakmaty::{Bitboard, Rank};

use crate::chess::kungfu::Ticks;
use crate::chess::movie::{Timeline, king_squares};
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

    /// The banner keeps off the `decisive` squares, which include the kings', and otherwise lies where it hides least.
    pub(super) fn new(heading: String, detail: String, pieces: Bitboard, decisive: Bitboard) -> Banner {
        use Rank::*;
        let hidden = |&rank: &Rank| {
            let is_near_edge = !(Third..=Sixth).contains(&rank);
            ((decisive & Bitboard::from(rank)).count(), is_near_edge, (pieces & Bitboard::from(rank)).count())
        };
        let rank = [Fourth, Fifth, Third, Sixth, Second, Seventh, First, Eighth].into_iter().min_by_key(hidden);
        Banner { heading, detail, rank: rank.unwrap_or(Fourth), timer: FadeTimer::new(Banner::TIME) }
    }

    /// A movie goes on under its banner, so the banner also keeps off where a king is about to go.
    pub(super) fn over_movie(heading: String, detail: String, timeline: &Timeline) -> Banner {
        /// This is the banner's time at twice the standard speed.
        const LOOK_AHEAD: Ticks = Ticks(600);
        let mut ahead = timeline.run().clone();
        let mut kings = king_squares(ahead.board(), ahead.story());
        while ahead.now() < timeline.now() + LOOK_AHEAD && ahead.step(timeline.inputs(), &mut |_, _| {}) {
            kings |= king_squares(ahead.board(), ahead.story());
        }
        Banner::new(heading, detail, timeline.run().board().occupied(), kings)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use shakmaty::Square;

    use super::*;
    use crate::chess::kungfu::{Rules, Tick};
    use crate::chess::movie::tests::script;

    #[test]
    fn it_covers_no_king_however_crowded_the_other_ranks_are() {
        proptest!(crate::testing::seeded(500), |(pieces: u64, squares in prop::collection::vec(0..64u32, 1..8))| {
            let kings: Bitboard = squares.into_iter().map(Square::new).collect();
            let banner = Banner::new(String::new(), String::new(), Bitboard(pieces) | kings, kings);
            prop_assert!((kings & Bitboard::from(banner.rank)).is_empty());
        });
    }

    #[test]
    fn it_keeps_off_the_king_that_has_won_and_off_its_way() {
        let text = "- whiteking e4\n- whiterook a6\n- blackking b6\n- whitepawn h3\na6 b6 0\ne4 e5 200";
        let mut timeline = Timeline::new(script(text), Rules::Strict, 0);
        timeline.seek(Tick(50));
        assert_eq!(Banner::over_movie(String::new(), String::new(), &timeline).rank, Rank::Third);
    }
}
