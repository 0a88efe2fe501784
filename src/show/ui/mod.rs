//! What lies over the show: lists, a short message, and the pointer with its buttons.

pub mod contents;
mod games;
mod invitation;
mod layers;
mod list;
mod loader;
pub(super) mod menus;
mod overlay;

pub(super) use games::GameTable;
pub use layers::Ui;
pub(super) use list::Choice;
pub use list::List;
pub(super) use loader::Loader;
pub(super) use overlay::Contents;
pub use overlay::Overlay;
