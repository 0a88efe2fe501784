//! Enters the duels on screen in the league, and has a kiosk store it now and then.

use std::time::Duration;

use super::League;
use crate::show::messages::Request;
use crate::show::messages::store::Write;
use crate::show::{ShowTime, Showing};

/// Memory cards wear out, so two writes are at least this far apart.
const WRITE_PAUSE: Duration = Duration::from_secs(600);

#[derive(Default)]
pub struct LeagueKeeper {
    league: League,
    /// The league as a kiosk last stored it. It is taken up once the show is known to be a kiosk.
    stored: Option<League>,
    /// The serial of the last item that was entered, so that a duel that is played again counts once.
    last_entered: Option<u64>,
    has_unwritten_duels: bool,
    next_write: ShowTime,
}

impl LeagueKeeper {
    pub fn new(stored: Option<League>) -> LeagueKeeper {
        LeagueKeeper { stored, ..LeagueKeeper::default() }
    }

    pub fn league(&self) -> &League {
        &self.league
    }

    /// Call it after every event.
    pub fn follow(&mut self, showing: Option<&Showing>, is_kiosk: bool, now: ShowTime) -> Option<Request> {
        if let Some(stored) = self.stored.take_if(|_| is_kiosk) {
            self.league = stored;
        }
        if let Some(showing) = showing.filter(|showing| self.last_entered != Some(showing.serial))
            && let Some(duel) = showing.item.as_movie().and_then(|movie| movie.league_result())
        {
            self.league.add(duel);
            self.last_entered = Some(showing.serial);
            self.has_unwritten_duels |= is_kiosk;
        }
        if now < self.next_write {
            return None;
        }
        let request = self.write()?;
        self.next_write = now + WRITE_PAUSE;
        Some(request)
    }

    /// Asks for the league to be stored, unless it is stored already.
    pub fn write(&mut self) -> Option<Request> {
        std::mem::take(&mut self.has_unwritten_duels).then(|| Request::Store(Write::League(self.league.clone())))
    }
}
