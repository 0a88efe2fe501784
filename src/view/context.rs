//! What the view of an item is told besides the item.

use super::layout::Layout;
use crate::control::Helperlines;
use crate::movie::PlaySpeed;
use crate::raster::Size;
use crate::show::{LocalTime, PhoneState};
use crate::words::{factor_text, screen};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub screen: Size,
    pub layout: &'a Layout,
    /// Tells one item from the next.
    pub serial: u64,
    pub flipped: bool,
    pub is_paused: bool,
    /// The TV's remote counts as one while it is in use.
    pub has_pad: bool,
    pub uses_remote: bool,
    pub speed: PlaySpeed,
    pub helperlines: Helperlines,
    /// From 0, while the pointer is not in use, to 1.
    pub buttons_opacity: f32,
    pub show_title: Option<&'a str>,
    pub phones: Option<PhoneState<'a>>,
    pub local_time: Option<&'a LocalTime>,
}

impl Context<'_> {
    /// "Paused", "2×" or nothing.
    pub fn pace_text(&self) -> Option<String> {
        if self.is_paused {
            Some(screen::PAUSED.text())
        } else {
            (self.speed != PlaySpeed::STANDARD).then(|| factor_text(self.speed))
        }
    }
}
