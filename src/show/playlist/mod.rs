//! Playlists as plain data: what their files say, and the entries of a show. `docs/playlists.md` is the format.

mod choice;
mod dates;
mod deadline;
mod entry;
mod keys;
mod kind;
mod list;
mod m3u;
pub mod schedule;
mod selection;
mod settings;
pub mod shuffle;
mod toml;

pub use choice::{Chosen, ChosenGame, GameChoice, GameCount};
pub use deadline::Deadline;
pub use entry::{Entry, EntryId};
pub use kind::FileKind;
pub use list::{List, ListItem, MAX_ITEMS, MAX_LIST_MIB, Target, asks_for_lock, looks_like_list, too_many_items};
pub use selection::Selection;
pub use settings::{
    Effects, GAME_TIME_IN_MIX, ItemSettings, MAX_DELAY, PhoneSettings, Rotation, ScreenKeys, ScreenSettings,
    TournamentView, USUAL_MIX, delay, duration, margin, mix, quarter_turns,
};
pub use toml::MAX_TOML_MIB;
