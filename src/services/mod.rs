//! Answering the show's requests: all that reads or writes a disk, or uses the network.

pub mod catalog;
pub mod disk;
pub mod engine;
pub mod export;
mod file;
mod library;
pub mod live;
pub mod loader;
mod outbox;
pub mod packs;
mod progress;
pub mod readers;
mod sentry;
pub mod store;
#[cfg(target_os = "linux")]
pub mod system;
mod watch;
pub mod web;
pub mod worker;

pub use library::{Library, LibraryOptions};
pub use outbox::Delivery;
pub use progress::{Progress, Step};
