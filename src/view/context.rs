//! What the view of an item is told besides the item.

use super::layout::Layout;
use crate::chess::movie::PlaySpeed;
use crate::raster::Size;
use crate::show::control::Helperlines;
use crate::show::league::League;
use crate::show::phones::Lobby;
use crate::show::words::{Message, factor_text, screen};
use crate::show::{LocalTime, PhoneState, ShowTime, State};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub screen: Size,
    pub layout: &'a Layout,
    /// The serial tells one item from the next.
    pub serial: u64,
    pub flipped: bool,
    pub is_paused: bool,
    pub is_export: bool,
    /// The TV's remote counts as a pad while it is in use.
    pub has_pad: bool,
    pub uses_remote: bool,
    pub speed: PlaySpeed,
    pub helperlines: Helperlines,
    /// The buttons' opacity is 0 while the pointer is not in use, and at most 1.
    pub buttons_opacity: f32,
    pub show_title: Option<&'a str>,
    pub phones: Option<PhoneState<'a>>,
    pub local_time: Option<&'a LocalTime>,
    pub clock: ShowTime,
    pub lobby: &'a Lobby,
    pub league: &'a League,
    pub how_to_join: Option<Message>,
}

impl<'a> Context<'a> {
    /// Makes the context of the item on screen.
    pub fn new(state: &State<'a>, screen: Size, layout: &'a Layout) -> Context<'a> {
        Context {
            screen,
            layout,
            serial: state.showing.map_or(0, |showing| showing.serial),
            flipped: state.showing.is_some_and(|showing| showing.flipped),
            is_paused: state.is_paused,
            is_export: state.is_export,
            has_pad: state.ui.has_pad || state.ui.uses_remote,
            uses_remote: state.ui.uses_remote,
            speed: state.speed,
            helperlines: state.helperlines,
            buttons_opacity: state.ui.buttons_opacity(),
            show_title: state.title,
            phones: state.phones,
            local_time: state.local_time,
            clock: state.clock,
            lobby: state.lobby,
            league: state.league,
            how_to_join: state.how_to_join,
        }
    }

    /// Says that the show is paused or at another speed, as in "Paused" or "2×".
    pub fn pace_text(&self) -> Option<String> {
        if self.is_paused {
            Some(screen::PAUSED.text())
        } else {
            (self.speed != PlaySpeed::STANDARD).then(|| factor_text(self.speed))
        }
    }
}
