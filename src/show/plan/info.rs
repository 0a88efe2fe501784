//! What the lists say of the show as a whole. Where two say the same thing, the first counts.

use crate::show::playlist::ScreenKeys;
use crate::show::playlist::schedule::Schedule;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShowInfo {
    pub title: Option<String>,
    /// Whether the title is a built-in list's, and so is to be translated.
    pub is_title_builtin: bool,
    pub ticker: Option<String>,
    pub screen: ScreenKeys,
    /// Whether a list locks the screen. A mistake in that list does not unlock it.
    pub is_locked: bool,
    /// When the screen is awake.
    pub awake: Option<Schedule>,
    /// Whether anything goes by the date or the time.
    pub uses_clock: bool,
    /// Why a whole list is not used, for the screen.
    pub list_fault: Option<String>,
}
