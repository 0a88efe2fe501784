//! Folders and playlist files to a flat list of entries, one small step at a time.
//!
//! Add paths to a [`Scan`] and step it. It yields each entry, and gathers the rest in its [`ShowInfo`].

mod context;
mod lists;
mod walk;

pub use lists::{FOLDER_LIST, is_folder_list};
pub use walk::{Found, Scan};
