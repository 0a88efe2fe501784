//! Playlists as plain data: what their files say, and the entries of a show. `docs/playlists.md` is the format.

mod choice;
mod deadline;
mod effects;
mod entry;
mod list;
pub mod schedule;
mod selection;
mod settings;
pub mod shuffle;
mod table_settings;

pub use choice::{Chosen, ChosenGame, GameChoice, GameCount};
pub use deadline::Deadline;
pub use entry::{Entry, EntryId, FileKind};
pub use list::{List, MAX_ITEMS, asks_for_lock, looks_like_list, path_key, starts_item, too_many_items};
pub use selection::Selection;
pub use settings::{
    ItemSettings, PhoneSettings, ScreenSettings, UNQUOTED_KEYS, delay, duration, margin, quarter_turns,
};
pub use table_settings::TournamentView;

pub use effects::Effects;
