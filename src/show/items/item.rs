//! The kinds of item, and how each is made from what the library has loaded.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;
use std::time::Duration;

use super::document::DocumentItem;
use super::game::GameItem;
use super::message::MessageItem;
use super::movie::MovieItem;
use super::notice::NoticeItem;
use super::playable::Playable;
use super::slide::SlideItem;
use super::table::TableItem;
use super::tournament;
use super::wall::{WallItem, WallSettings};
use crate::chess::movie::Timeline;
use crate::show::content::{Content, Source};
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
    Message(MessageItem),
}

/// What an item starts with, besides its content.
pub struct Setup<'a> {
    pub entry: &'a Entry,
    pub options: &'a Options,
    pub seed: u64,
    pub clock: Duration,
}

impl Item {
    pub fn new(content: Content, Setup { entry, options, seed, clock }: Setup) -> Item {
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
                movie.warning = problems.first().map(|first| words::screen::lines_skipped(problems.len(), first.line));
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
                item.is_directed = is_directed;
                item.has_even_steps = options.steps;
                Item::Game(Box::new(item))
            }
            Content::Wall(feed) => {
                let live_eval = entry.settings.live_eval.unwrap_or(options.live_eval);
                Item::Wall(Box::new(WallItem::new(feed, given_title, WallSettings { move_time, live_eval }, clock)))
            }
            Content::Notice(notice) => Item::Notice(Box::new(NoticeItem::new(notice, &entry.settings))),
            Content::Document(page) => Item::Document(Box::new(DocumentItem::new(page, entry.settings.seconds))),
            Content::Slide(frames) => Item::Slide(SlideItem::new(frames, given_title)),
            Content::Table(file, screen) => {
                let title = title(file.tables.title.as_ref());
                let settings = &entry.settings;
                Item::Table(Box::new(match &file.lists {
                    Some(lists) => tournament::item(file.tables, lists, title, screen, settings.view, settings.seconds),
                    None => TableItem::of_table(file.tables, title, screen, settings.seconds),
                }))
            }
        }
    }

    pub fn as_movie(&self) -> Option<&MovieItem> {
        if let Item::Movie(movie) = self { Some(movie) } else { None }
    }

    pub fn as_game(&self) -> Option<&GameItem> {
        if let Item::Game(game) = self { Some(game) } else { None }
    }

    /// Whether it is made to be seen from Black's side.
    pub fn is_for_black(&self) -> bool {
        matches!(self, Item::Game(game) if game.game.header.orientation == Some(shakmaty::Color::Black))
    }

    /// Takes up a new version of its file and keeps its place. If that is another item altogether, it is given back.
    pub fn reload(&mut self, new: Item) -> Result<(), Item> {
        match (self, new) {
            (Item::Movie(old), Item::Movie(new)) => old.reload(*new),
            (Item::Game(old), Item::Game(new)) if old.is_same_game(&new) => old.reload(*new),
            (Item::Wall(old), Item::Wall(new)) if !new.feed.is_replay => old.reload(*new),
            (Item::Slide(old), Item::Slide(new)) => *old = new,
            (Item::Notice(old), Item::Notice(new)) => old.reload(*new),
            (Item::Document(old), Item::Document(new)) => old.reload(*new),
            (Item::Table(old), Item::Table(new)) => old.reload(*new),
            (_, other) => return Err(other),
        }
        Ok(())
    }
}

impl Deref for Item {
    type Target = dyn Playable;

    fn deref(&self) -> &Self::Target {
        match self {
            Item::Movie(movie) => &**movie,
            Item::Game(game) => &**game,
            Item::Wall(wall) => &**wall,
            Item::Notice(notice) => &**notice,
            Item::Document(document) => &**document,
            Item::Table(table) => &**table,
            Item::Slide(slide) => slide,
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
            Item::Notice(notice) => &mut **notice,
            Item::Document(document) => &mut **document,
            Item::Table(table) => &mut **table,
            Item::Slide(slide) => slide,
            Item::Message(message) => message,
        }
    }
}
