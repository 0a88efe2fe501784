//! What lies over the show: lists, a short message, and the pointer with its buttons.

mod browser;
pub mod contents;
mod game_menus;
mod games;
mod invitation;
mod layers;
mod list;
mod menus;
mod overlay;
mod sources;

pub(super) use layers::Reaction;
pub use layers::Ui;
pub use list::List;
pub use overlay::Overlay;
pub(super) use sources::ListSources;
