//! The server for phones. `docs/phones.md` and `docs/organiser.md` give its routes and limits.
//!
//! It is a child process that runs [`serve`], and the show holds a [`ServerLink`] to it. It reaches the loop
//! only as messages and as files in the upload folder, so nothing that it suffers can touch the picture.

mod assets;
mod commands;
mod editor;
mod fields;
pub mod guard;
mod hub;
pub mod items;
mod line;
mod link;
pub mod list_file;
mod message;
mod organiser;

mod pool;
mod preview;
mod records;
mod request;
mod response;
mod routes;
mod server;
mod shared;
mod storage;
mod toml_text;
mod upload;
pub mod visitor;

pub use guard::MAX_PASSWORD_BYTES;
pub use link::{ServerEvent, ServerLink};
pub use message::{ARGUMENT, PageStyle, ServerSettings, ShowAnswer, ShowQuestion, ToServer, ToShow};
pub use server::serve;
