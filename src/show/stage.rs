//! The item on screen, and the one before while it fades out.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::items::Item;
use crate::chess::pgn::travel::{self, Journey};
use crate::show::playlist::{Entry, ItemSettings};

const FADE_TIME: Duration = Duration::from_millis(600);
const NAMES_KEPT: usize = 100;

/// An item with how it is to be shown.
pub struct Showing {
    pub item: Item,
    pub flipped: bool,
    /// Counts the items begun, so it tells one from the next.
    pub serial: u64,
    pub settings: Arc<ItemSettings>,
    /// None for what is not part of the show, such as a visitor's game.
    pub entry: Option<Arc<Entry>>,
    /// Pauses aside.
    pub(super) played_for: Duration,
}

impl Showing {
    /// `flip` turns the board from the way that the item and the playlist want it.
    pub(super) fn orient(&mut self, flip: bool) {
        self.flipped = flip != self.settings.flip.unwrap_or(self.item.is_for_black());
    }
}

#[derive(Default)]
pub struct Stage {
    pub showing: Option<Showing>,
    pub leaving: Option<Showing>,
    /// The names of the latest entries begun, and how many there have been.
    pub played: VecDeque<String>,
    pub items_played: u64,
    flight: Vec<Journey>,
    serials: u64,
    since_change: Duration,
}

impl Stage {
    pub fn begin(&mut self, item: Item, entry: Option<Arc<Entry>>, flip: bool) {
        if let Some(entry) = &entry {
            if self.played.len() == NAMES_KEPT {
                self.played.pop_front();
            }
            self.played.push_back(entry.source.name());
            self.items_played += 1;
        }
        self.serials += 1;
        self.since_change = Duration::ZERO;
        let settings = entry.as_ref().map(|entry| Arc::clone(&entry.settings)).unwrap_or_default();
        let mut showing =
            Showing { item, flipped: false, serial: self.serials, settings, entry, played_for: Duration::ZERO };
        showing.orient(flip);
        self.flight = self.showing.as_ref().and_then(|old| plan_flight(old, &showing)).unwrap_or_default();
        self.leaving = self.showing.replace(showing);
    }

    pub fn item(&self) -> Option<&Item> {
        self.showing.as_ref().map(|showing| &showing.item)
    }

    pub fn item_mut(&mut self) -> Option<&mut Item> {
        self.showing.as_mut().map(|showing| &mut showing.item)
    }

    /// Returns whether the item has just been on screen long enough to count as settled.
    pub fn pass(&mut self, elapsed: Duration) -> bool {
        let was_fading = self.since_change < FADE_TIME;
        self.since_change += elapsed;
        if self.since_change >= FADE_TIME {
            self.leaving = None;
        }
        was_fading && self.since_change >= FADE_TIME
    }

    pub fn flight(&self) -> &[Journey] {
        if self.leaving.is_some() { &self.flight } else { &[] }
    }

    pub fn land_flight(&mut self) {
        if !self.flight.is_empty() {
            self.leaving = None;
        }
    }

    pub fn flight_left(&self) -> Duration {
        if self.flight().is_empty() { Duration::ZERO } else { FADE_TIME.saturating_sub(self.since_change) }
    }

    /// How far the last item has faded into this one, from 0 to 1.
    pub fn fade(&self) -> f32 {
        if self.leaving.is_some() { self.since_change.div_duration_f32(FADE_TIME).min(1.0) } else { 1.0 }
    }
}

/// None if either has no board, or if no piece would move.
fn plan_flight(old: &Showing, new: &Showing) -> Option<Vec<Journey>> {
    let mut from = old.item.pieces()?;
    if old.flipped != new.flipped {
        from.rotate_180();
    }
    let journeys = travel::plan(travel::standing(&from).into_iter().map(|journey| journey.to), &new.item.pieces()?);
    journeys.iter().any(Journey::moves).then_some(journeys)
}
