//! A pack's files to a [`Pack`](crate::view::pack::Pack), each read by the worker, and again when they change.

mod archive;
mod in_use;
mod inventory;
mod reading;
mod report;

pub use archive::{PackFolder, bundle};
pub use in_use::{Packs, default_layer};
pub use inventory::{Inventory, short_name};
pub use reading::PackReading;

#[cfg(test)]
mod tests;
