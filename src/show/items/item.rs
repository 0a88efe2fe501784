//! The kinds of item, and how each is made from what the library has loaded.
//!
//! A new kind is added here and in `view/compose.rs`. No match on the kinds has a default arm, so the compiler lists them.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;
use std::time::Duration;

use shakmaty::Board;

use super::document::DocumentItem;
use super::game::GameItem;
use super::message::MessageItem;
use super::movie::MovieItem;
use super::notice::NoticeItem;
use super::page::PageItem;
use super::playable::{ChessItem, Playable};
use super::slide::SlideItem;
use super::table::TableItem;
use super::tournament;
use super::wall::{PageKind, WallItem, WallSettings};
use crate::chess::movie::Timeline;
use crate::show::ShowTime;
use crate::show::content::{Content, Source};
use crate::show::day::{Section, TournamentDay};
use crate::show::options::Options;
use crate::show::playlist::Entry;
use crate::show::words;
use crate::text::printable;

const DEFAULT_MOVE_TIME: Duration = Duration::from_millis(1500);

pub enum Item {
    Movie(Box<MovieItem>),
    Game(Box<GameItem>),
    Wall(Box<WallItem>),
    Slide(SlideItem),
    Notice(Box<NoticeItem>),
    Document(Box<DocumentItem>),
    Table(Box<TableItem>),
    Page(PageItem),
    Message(MessageItem),
}

/// What an item starts with, besides its content.
pub struct ItemStart<'a> {
    pub entry: &'a Entry,
    pub options: &'a Options,
    pub day: &'a TournamentDay,
    pub seed: u64,
    pub clock: ShowTime,
}

impl Item {
    pub fn new(content: Content, ItemStart { entry, options, seed, clock, day }: ItemStart) -> Item {
        let given_title = entry.settings.title.as_deref().map(printable);
        let title = |own: Option<&String>| {
            given_title.clone().or(own.cloned()).unwrap_or_else(|| printable(&entry.source.title()))
        };
        let move_time = entry.settings.move_time.or(options.move_time).unwrap_or(DEFAULT_MOVE_TIME);
        let is_directed = options.director.or(entry.settings.director).unwrap_or(false) && !options.steps;
        let is_builtin = matches!(entry.source, Source::Builtin { .. });
        match content {
            Content::Movie { mut script, problems } => {
                if is_builtin {
                    script.translate(words::builtin::translate);
                }
                let title = title(script.title.as_ref());
                let mut movie = MovieItem::new(Timeline::new(Rc::new(script), options.rules, seed), title);
                movie.wants_director = is_directed;
                movie.warning = problems
                    .first()
                    .filter(|_| !options.is_export)
                    .map(|first| words::screen::lines_skipped(problems.len(), first.line));
                Item::Movie(Box::new(movie))
            }
            Content::Game { mut game, chosen, games } => {
                if is_builtin {
                    game.translate(words::builtin::translate);
                }
                let title = title(game.header.title().as_ref());
                let mut item = GameItem::new(*game, title, move_time);
                item.is_puzzle = entry.settings.puzzle.unwrap_or(item.is_puzzle) && item.game.plies > 0;
                item.number = chosen.number;
                item.games_in_file = games;
                item.is_famous = is_builtin;
                item.direct(&entry.settings, options);
                item.has_even_steps = options.steps;
                Item::Game(Box::new(item))
            }
            Content::Wall(feed) => {
                let live_eval = entry.settings.live_eval.unwrap_or(options.live_eval);
                let mut wall =
                    WallItem::new(day.corrected(feed), given_title, WallSettings { move_time, live_eval }, clock);
                wall.follow_day(day, entry);
                Item::Wall(Box::new(wall))
            }
            Content::Notice(notice) => Item::Notice(Box::new(NoticeItem::new(notice, &entry.settings))),
            Content::Document(page) => Item::Document(Box::new(DocumentItem::new(page, entry.settings.seconds))),
            Content::Page(page) => Item::Page(PageItem::new(page)),
            Content::Slide(frames) => Item::Slide(SlideItem::new(frames, given_title)),
            Content::Table(tables, screen) => {
                let title = title(tables.title.as_ref());
                Item::Table(Box::new(TableItem::of_tables(
                    *tables,
                    title,
                    given_title.is_some(),
                    screen,
                    entry.settings.seconds,
                )))
            }
            Content::Tournament(screen) => {
                // The day has no section for it if somebody chose it just as its time ran out.
                let item = match day.section(entry.id) {
                    Some(section) => tournament::item(section, screen),
                    None => {
                        let alone = Section::alone(entry, &[], clock).expect("the plan has read every tournament");
                        tournament::item(&alone, screen)
                    }
                };
                Item::Table(Box::new(item))
            }
        }
    }

    pub fn as_movie(&self) -> Option<&MovieItem> {
        if let Item::Movie(movie) = self { Some(movie) } else { None }
    }

    pub fn as_movie_mut(&mut self) -> Option<&mut MovieItem> {
        if let Item::Movie(movie) = self { Some(movie) } else { None }
    }

    pub fn as_game(&self) -> Option<&GameItem> {
        if let Item::Game(game) = self { Some(game) } else { None }
    }

    /// Whether it is made to be seen from Black's side.
    pub fn is_for_black(&self) -> bool {
        matches!(self, Item::Game(game) if game.game.header.orientation == Some(shakmaty::Color::Black))
    }

    /// Whether people have made it their own, so that a kiosk moves on once they have left.
    pub fn is_taken_over(&self) -> bool {
        self.as_movie().is_some_and(MovieItem::is_taken_over)
    }

    /// Takes up a new version of its file and keeps its place. If that is another item altogether, it is given back.
    pub fn reload(&mut self, new: Item) -> Result<(), Item> {
        use Item::*;
        match (self, new) {
            (Movie(old), Movie(new)) => old.reload(*new),
            (Game(old), Game(new)) if old.is_same_game(&new) => old.reload(*new),
            (Wall(old), Wall(new)) if !new.feed.is_replay => old.reload(*new),
            (Slide(old), Slide(new)) => *old = new,
            (Notice(old), Notice(new)) => old.reload(*new),
            (Document(old), Document(new)) => old.reload(*new),
            (Table(old), Table(new)) => old.reload(*new),
            (Page(old), Page(new)) if old.page == new.page => {}
            (
                Movie(_) | Game(_) | Wall(_) | Slide(_) | Notice(_) | Document(_) | Table(_) | Page(_) | Message(_),
                other,
            ) => {
                return Err(other);
            }
        }
        Ok(())
    }

    /// Whether it shows people where they sit, so that phones are offered the search.
    pub fn shows_pairings(&self) -> bool {
        match self {
            Item::Wall(wall) => wall.display() == PageKind::Pairings,
            Item::Table(table) => table.has_names_in_order(),
            Item::Movie(_)
            | Item::Game(_)
            | Item::Slide(_)
            | Item::Notice(_)
            | Item::Document(_)
            | Item::Page(_)
            | Item::Message(_) => false,
        }
    }

    pub fn chess(&self) -> Option<&dyn ChessItem> {
        match self {
            Item::Movie(movie) => Some(&**movie),
            Item::Game(game) => Some(&**game),
            Item::Wall(wall) => Some(&**wall),
            Item::Slide(_)
            | Item::Notice(_)
            | Item::Document(_)
            | Item::Table(_)
            | Item::Page(_)
            | Item::Message(_) => None,
        }
    }

    pub fn chess_mut(&mut self) -> Option<&mut (dyn ChessItem + 'static)> {
        match self {
            Item::Movie(movie) => Some(&mut **movie),
            Item::Game(game) => Some(&mut **game),
            Item::Wall(wall) => Some(&mut **wall),
            Item::Slide(_)
            | Item::Notice(_)
            | Item::Document(_)
            | Item::Table(_)
            | Item::Page(_)
            | Item::Message(_) => None,
        }
    }

    /// The plies and the position of each game of ordinary chess that it shows or follows.
    pub fn boards(&self) -> Vec<(usize, &Board)> {
        self.chess().map(ChessItem::boards).unwrap_or_default()
    }
}

impl Deref for Item {
    type Target = dyn Playable;

    fn deref(&self) -> &Self::Target {
        match self {
            Item::Movie(movie) => &**movie,
            Item::Game(game) => &**game,
            Item::Wall(wall) => &**wall,
            Item::Slide(slide) => slide,
            Item::Notice(notice) => &**notice,
            Item::Document(document) => &**document,
            Item::Table(table) => &**table,
            Item::Page(page) => page,
            Item::Message(message) => message,
        }
    }
}

impl DerefMut for Item {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Item::Movie(movie) => &mut **movie,
            Item::Game(game) => &mut **game,
            Item::Wall(wall) => &mut **wall,
            Item::Slide(slide) => slide,
            Item::Notice(notice) => &mut **notice,
            Item::Document(document) => &mut **document,
            Item::Table(table) => &mut **table,
            Item::Page(page) => page,
            Item::Message(message) => message,
        }
    }
}
