//! Decoded pictures to sprites of the size needed. `services/packs` reads the files.

mod art;
pub mod backdrop;
mod faces;
mod layer;
mod logo;
pub mod palette;
pub mod pixels;
pub mod role;
mod settings;
pub mod shipped;
mod sprites;
pub mod template;
mod theme;

pub use art::Art;
pub use faces::Mood;
pub use layer::Layer;
pub use role::Role;
pub use settings::Settings;
pub use sprites::Pack;
pub use theme::{GenreColors, Grounds, Theme};
