//! The kinds of item. Each has its own time, its actions, and its end, behind [`playable::Playable`].

mod banner;
mod game;
mod item;
mod message;
mod movie;
mod playable;
mod reading;
mod slide;
mod table;
mod tournament;
mod wall;

pub use banner::Banner;
pub use game::{GameItem, surname};
pub use item::{Item, Setup};
pub use message::MessageItem;
pub use movie::MovieItem;
pub use playable::{ActionContext, Answer, Moment, Output, Turn, say};
pub use slide::SlideItem;
pub use table::{Frame, Plan, Section, TableItem};
pub use wall::{Tile, WallItem};
