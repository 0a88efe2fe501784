//! Finding the show's files, and noticing when they change.

pub mod browser;
#[expect(clippy::module_inception)]
mod catalog;
pub mod folder;
mod kind;
pub mod locate;
pub mod privacy;
pub mod scan;

pub use catalog::{Catalog, Root};
pub use folder::{is_ignored, natural_order};
pub use locate::find_file;
pub use privacy::is_private_name;
pub use scan::{FOLDER_LIST, Found, Scan, is_folder_list};
