//! The show's state to a scene: a list of things to draw, and the regions that take a click.
//!
//! Each kind of item has a module, which is handed that item and a [`context::Context`].
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod board;
mod builder;
mod compose;
mod context;
mod document;
mod eval_bar;
mod game_board;
mod game_card;
mod game_panel;
mod genre;
mod header;
mod helperlines;
mod layout;
mod league;
mod list;
mod marks;
mod move_list;
mod movie_arena;
mod movie_bar;
mod movie_board;
mod movie_effects;
mod movie_lead;
mod movie_panel;
mod movie_trays;
mod names;
mod notice;
mod notice_text;
mod overlays;
pub mod pack;
mod panel;
mod phones;
mod podium;
mod qr;
mod records;
mod reuse;
mod robots;
mod slide;
mod square;
mod studio;
mod surround;
mod table;
mod table_rows;
mod teams;
pub mod test_card;
mod text;
mod ticker;
mod wall;

pub use compose::{FrameOptions, View, room};
pub use wall::columns as wall_columns;
