//! What the fetcher tells the show.

use super::message::{Dating, FromFetcher, Recency, Subscription};
use crate::platform::child::{DataBlock, Packet, Parent};
use crate::text::hash;

pub const SHOW: Parent<Subscription, FromFetcher> = Parent::PIPES;

#[derive(Default)]
pub struct Publisher {
    /// This is a hash of the round that the show was last sent.
    sent: Option<u64>,
    was_newest: bool,
    has_sent_games: bool,
}

impl Publisher {
    pub fn publish(&mut self, pgn: &[u8], dating: Dating) {
        // A copy that the show has held back as stale counts once it comes with a later date.
        let (version, is_newest) = (Some(hash(pgn)), dating.recency == Recency::Newest);
        if self.sent == version && (self.was_newest || !is_newest) {
            return self.keep();
        }
        (self.sent, self.was_newest) = (version, is_newest);
        self.has_sent_games |= !pgn.trim_ascii().is_empty();
        SHOW.send(&Packet::with_block(FromFetcher::Round(dating), DataBlock::of_bytes(pgn)));
    }

    /// Says that the server answers, with no news.
    pub fn keep(&self) {
        SHOW.send(&Packet::new(FromFetcher::Unchanged));
    }

    pub fn fail(&self, why: String) {
        SHOW.send(&Packet::new(FromFetcher::Failed(why)));
    }

    pub fn has_sent_games(&self) -> bool {
        self.has_sent_games
    }
}
