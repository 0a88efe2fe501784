//! What the show is given to play, as plain data. The services read it from files.

pub mod builtin;
pub mod document;
pub mod feed;
pub mod notice;
mod page;
pub mod record;
mod source;
pub mod table;
pub mod tournament;

use std::time::Duration;

use self::document::DocumentPage;
use self::feed::FeedState;
use self::notice::Notice;
pub use self::page::OwnPage;
pub use self::source::{Source, Stamp, ZipEntry, ZipMember};
use self::table::Tables;
use super::items::left_out_of_tables;
use super::playlist::{ChosenGame, GameCount};
use crate::chess::movie::Script;
use crate::chess::pgn::Game;
use crate::raster::{Picture, Size};
use crate::text::Problem;

pub enum Content {
    Movie {
        script: Script,
        problems: Vec<Problem>,
    },
    Game {
        game: Box<Game>,
        chosen: ChosenGame,
        games: GameCount,
    },
    /// A picture has one or more frames, each with the time for which it shows.
    Slide(Vec<(Picture, Duration)>),
    Wall(FeedState),
    Notice(Notice),
    /// A PDF comes with only its first page drawn.
    Document(DocumentPage),
    /// Tables come with the size of the screen that their pages are for.
    Table(Box<Tables>, Size),
    /// The plan has read a tournament already, so only the size of the screen comes.
    Tournament(Size),
    Page(OwnPage),
}

impl Content {
    /// Names each part of the file that the screen does not show, and never gives its content.
    pub fn left_out(&self) -> Vec<String> {
        match self {
            Content::Notice(notice) => notice.left_out.clone(),
            Content::Document(page) => page.info.left_out.clone(),
            Content::Table(tables, screen) => left_out_of_tables(tables, *screen),
            Content::Tournament(_)
            | Content::Page(_)
            | Content::Movie { .. }
            | Content::Game { .. }
            | Content::Slide(_)
            | Content::Wall(_) => Vec::new(),
        }
    }
}
