//! One entry to its content, in small steps. Each kind of file has an arm here.

use std::sync::Arc;
use std::time::Duration;

use super::indexes::{Indexes, game_count};
use crate::chess::movie::ScriptReader;
use crate::chess::pgn::GameReader;
use crate::platform::Waker;
use crate::raster::Size;
use crate::services::catalog::privacy::Privacy;
use crate::services::live::feed::{Feed, Feeds};
use crate::services::progress::Step;
use crate::services::readers::picture::Spec;
use crate::services::readers::tables::Unpacking;
use crate::services::worker::{Job, Reply, Task, Worker};
use crate::show::content::Content;
use crate::show::content::document::PageRequest;
use crate::show::playlist::{Chosen, ChosenGame, Entry, FileKind, GameChoice, GameCount};
use crate::text::Unplayable;

pub enum Failure {
    File(Unplayable),
    /// One game of several.
    Game(ChosenGame, Unplayable),
    PassIsOver,
}

impl From<Unplayable> for Failure {
    fn from(why: Unplayable) -> Failure {
        Failure::File(why)
    }
}

/// What reading draws on.
pub struct Resources {
    pub worker: Worker,
    pub indexes: Indexes,
    pub feeds: Feeds,
    /// What an item has of the screen.
    pub screen: Size,
    pub privacy: Privacy,
    pub is_kiosk: bool,
    /// The show's clock.
    pub now: Duration,
}

pub enum Reading {
    MovieText(Task),
    MovieLines { text: String, offset: usize, reader: ScriptReader },
    Slide(Task),
    Notice(Task),
    Document(Task, PageRequest),
    Game(GameChoice),
    Moves { reader: Box<GameReader>, chosen: ChosenGame, games: GameCount },
    Replay(Box<Feed>),
    Live,
    Table(Task),
    TableRows(Unpacking),
}

impl Reading {
    pub fn start(entry: &Entry, game: &GameChoice, resources: &mut Resources) -> Result<Reading, Unplayable> {
        let source = entry.source.clone();
        let is_as_scanned = entry.kind == FileKind::Live || source.stamp().ok() == entry.stamp;
        let kind = if is_as_scanned { entry.kind } else { FileKind::of(&source)? };
        resources.privacy.check(kind, &source, resources.is_kiosk)?;
        Ok(match kind {
            FileKind::Notice => Reading::Notice(resources.worker.start(Job::notice(&entry.settings), source)),
            FileKind::Document => {
                let request = PageRequest::first(source, resources.screen);
                Reading::Document(request.start(&resources.worker), request)
            }
            FileKind::Movie | FileKind::Playlist | FileKind::Folder | FileKind::Zip => {
                Reading::MovieText(resources.worker.start(Job::MovieText, source))
            }
            FileKind::Picture => {
                Reading::Slide(resources.worker.start(Job::Picture(Spec::slide(resources.screen)), source))
            }
            FileKind::Pgn if entry.settings.wall == Some(true) => {
                Reading::Replay(Box::new(Feed::replay(source, entry.settings.games.clone().unwrap_or_default())))
            }
            FileKind::Pgn => {
                resources.indexes.forget_if_changed(entry);
                Reading::Game(game.clone())
            }
            FileKind::Live => Reading::Live,
            FileKind::Table => {
                Reading::Table(resources.worker.start(Job::Table(entry.settings.columns.clone()), source))
            }
            FileKind::Tournament => Reading::Table(resources.worker.start(Job::Tournament, source)),
        })
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        if let Reading::MovieText(task)
        | Reading::Slide(task)
        | Reading::Table(task)
        | Reading::Notice(task)
        | Reading::Document(task, _) = self
        {
            task.waker()
        } else {
            None
        }
    }

    pub fn step(&mut self, entry: &Arc<Entry>, resources: &mut Resources) -> Result<Step<Content>, Failure> {
        Ok(match self {
            Reading::MovieText(task) => match task.poll() {
                Step::Pending(progress) => Step::Pending(progress),
                Step::Done(reply) => {
                    *self = Reading::MovieLines {
                        text: reply.text()?.to_owned(),
                        offset: 0,
                        reader: ScriptReader::default(),
                    };
                    Step::BUSY
                }
            },
            Reading::MovieLines { text, offset, reader } => read_movie_lines(text, offset, reader)?,
            Reading::Slide(task) => task.poll().try_map(Reply::frames)?.map(Content::Slide),
            Reading::Notice(task) => task.poll().try_map(|reply| reply.notice())?.map(Content::Notice),
            Reading::Document(task, request) => {
                task.poll().try_map(|reply| request.finish(reply))?.map(Content::Document)
            }
            Reading::Table(task) => match task.poll() {
                Step::Pending(progress) => Step::Pending(progress),
                Step::Done(reply) => {
                    *self = Reading::TableRows(Unpacking::new(reply)?);
                    Step::BUSY
                }
            },
            Reading::TableRows(unpacking) => {
                unpacking.step()?.map(|file| Content::Table(Box::new(file), resources.screen))
            }
            Reading::Game(choice) => {
                if let Some(moves) = find_game(entry, choice, &mut resources.indexes)? {
                    *self = moves;
                }
                Step::BUSY
            }
            Reading::Moves { reader, chosen, games } => match reader.step() {
                Some(game) => Step::Done(Content::Game { game: Box::new(game), chosen: *chosen, games: *games }),
                None => Step::BUSY,
            },
            Reading::Replay(feed) => {
                feed.work(resources.now);
                feed.state(resources.now).map_or(Step::BUSY, |state| Step::Done(Content::Wall(state)))
            }
            Reading::Live => resources.feeds.load(entry, resources.now)?.map(Content::Wall),
        })
    }
}

fn read_movie_lines(text: &str, offset: &mut usize, reader: &mut ScriptReader) -> Result<Step<Content>, Unplayable> {
    const BYTES_A_STEP: usize = 4096;
    let rest = &text[*offset..];
    let start = rest.floor_char_boundary(BYTES_A_STEP);
    let Some(end) = memchr::memchr2(b'\n', b'\r', &rest.as_bytes()[start..]).map(|length| start + length) else {
        reader.read_lines(rest)?;
        let (script, problems) = std::mem::take(reader).finish()?;
        return Ok(Step::Done(Content::Movie { script, problems }));
    };
    reader.read_lines(&rest[..end])?;
    *offset += end + if rest[end..].starts_with("\r\n") { 2 } else { 1 };
    Ok(Step::BUSY)
}

/// None while more of the file must be indexed.
fn find_game(entry: &Entry, choice: &GameChoice, indexes: &mut Indexes) -> Result<Option<Reading>, Failure> {
    let index = indexes.of(entry);
    let games = game_count(index);
    // The screen says whether a game is one of several.
    let chosen = if games.known < 2 && !games.is_complete { Chosen::NeedsMoreGames } else { choice.resolve(games)? };
    match chosen {
        Chosen::NeedsMoreGames => {
            index.step()?;
            Ok(None)
        }
        Chosen::PassIsOver => Err(Failure::PassIsOver),
        Chosen::Game(chosen) => match index.game_reader(chosen.number) {
            Ok(reader) => Ok(Some(Reading::Moves { reader: Box::new(reader), chosen, games })),
            Err(why) if why.line.is_some() && games.known > 1 => Err(Failure::Game(chosen, why)),
            Err(why) => Err(why.into()),
        },
    }
}
