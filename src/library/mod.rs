//! All reading of content: scanning, watching, indexing, playlists, packs, feeds and the worker.
//!
//! Give a [`Library`] a [`Request`], call [`Library::work`] whenever there is time, and take what it
//! delivers. Each call of `work` is far shorter than a frame. It knows nothing of playback.

mod backoff;
mod browser;
mod catalog;
mod content;
pub mod decode;
mod dispatch;
pub mod engine;
pub mod feed;
mod file;
mod folder;
mod fonts;
mod game_copies;
mod game_table;
mod indexes;
mod kind;
mod loader;
mod locate;
mod messages;
pub mod network;
mod notices;
mod outbox;
pub mod pack;
mod pdf;
mod privacy;
mod progress;
mod scan;
pub mod tables;
mod watch;
pub mod worker;
pub mod zip;

pub use catalog::Root;
pub use dispatch::{Library, LibraryOptions};
pub use folder::{is_ignored, natural_order};
pub use locate::find_file;
pub use messages::{Around, Content, Event, FolderListing, GamePage, GameQuery, Load, Request};
pub use outbox::Delivery;
pub use pdf::{DocumentPage, PageRequest};
pub use privacy::is_private_name;
pub use progress::{Progress, Step};
pub use scan::{FOLDER_LIST, Found, MAX_REFUSALS, Refusal, Scan, ShowInfo, is_folder_list};
