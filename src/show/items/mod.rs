//! The kinds of item. Each has its own time, its actions, and its end, behind [`playable::Playable`].
//!
//! Where a kind has a folder, `item.rs` holds its state, and `playable.rs` what the stage asks of it.

mod banner;
mod cursor;
mod document;
mod game;
mod item;
mod message;
mod movie;
mod notice;
mod page;
mod page_turner;
mod playable;
mod reading;
mod slide;
mod table;
mod tournament;
mod wall;

pub use banner::Banner;
pub use document::DocumentItem;
pub use game::{GameItem, destination};
pub use item::{Item, ItemStart};
pub use message::MessageItem;
pub use movie::{GameSpeed, GameVerdict, MAX_MEMBERS, Member, MovieItem, Pace, Reason, Seat, Series};
pub use notice::{NoticeItem, SetTable, TimeLeft};
pub use playable::{ActionContext, Answer, ChessItem, ItemRequest, Moment, Resume, Turn, say};
pub use slide::SlideItem;
pub use table::{Section, TableFrame, TableItem, TableLayout, left_out as left_out_of_tables};
pub use wall::{PageKind, RosterEntry, TeamMatch, Tile, WallItem};
