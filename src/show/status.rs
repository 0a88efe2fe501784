//! What every part of the player may know of the others.

use super::playlist::PhoneSettings;
use super::time::ShowTime;

/// The player works this out afresh before it hands an event to a part.
#[derive(Clone, Copy)]
pub struct PlayerStatus {
    pub now: ShowTime,
    pub is_locked: bool,
    pub is_asleep: bool,
    /// Whether the item's time runs, as it does not in a pause, under a list or in sleep.
    pub is_playing: bool,
    /// Whether the show is on its way to another item.
    pub is_loading: bool,
    /// Whether players are looking for their seats in a new round.
    pub is_seating: bool,
    pub has_sound: bool,
    pub phones: PhoneSettings,
}
