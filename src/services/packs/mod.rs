//! A pack's files to a [`Pack`](crate::view::pack::Pack), each read by the worker, and again when they change.

mod inventory;
mod packs;
mod reading;
mod report;

pub use inventory::{Inventory, short_name};
pub use packs::{Packs, default_layer};
pub use reading::PackReading;

#[cfg(test)]
mod tests;
