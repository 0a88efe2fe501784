//! One entry to its content, in small steps. Each kind of file has an arm here.

use std::sync::Arc;

use super::indexes::{Indexes, game_count};
use crate::chess::movie::ScriptReader;
use crate::chess::pgn::GameReader;
use crate::platform::Waker;
use crate::raster::Size;
use crate::services::disk;
use crate::services::live::feed::{Feed, Feeds};
use crate::services::progress::Step;
use crate::services::readers::notices;
use crate::services::readers::picture::Spec;
use crate::services::readers::table::Selection;
use crate::services::readers::tables::Unpacking;
use crate::services::worker::{Job, Reply, Task, Worker};
use crate::show::ShowTime;
use crate::show::content::document::PageRequest;
use crate::show::content::{Content, OwnPage};
use crate::show::playlist::{Chosen, ChosenGame, Entry, FileKind, GameChoice, GameCount};
use crate::text::Unplayable;

const REPLACED: &str = "another file has just taken its place";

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
    pub now: ShowTime,
}

impl Resources {
    pub fn new(feeds: Feeds, worker: Worker, screen: Size) -> Resources {
        Resources { worker, indexes: Indexes::default(), feeds, screen, now: ShowTime::START }
    }
}

pub enum Reading {
    MovieText(Task),
    MovieLines { text: String, offset: usize, reader: ScriptReader },
    Slide(Task),
    Notice(Task, Size),
    Document(Task, PageRequest),
    Game(GameChoice),
    Moves { reader: Box<GameReader>, chosen: ChosenGame, games: GameCount },
    Replay(Box<Feed>),
    Live,
    Tournament,
    Page(OwnPage),
    Table(Task),
    TableRows(Unpacking),
}

impl Reading {
    pub fn start(entry: &Entry, game: &GameChoice, resources: &mut Resources) -> Result<Reading, Unplayable> {
        let source = entry.source.clone();
        check_is_as_planned(entry, resources.now)?;
        Ok(match entry.kind {
            FileKind::Table if !notices::is_web_page(&source) => {
                Reading::Table(resources.worker.start(Job::Table(Selection::of(&entry.settings)), source))
            }
            FileKind::Notice | FileKind::Table => {
                Reading::Notice(resources.worker.start(Job::notice(entry, resources.screen), source), resources.screen)
            }
            FileKind::Document => {
                let request = PageRequest::first(source, resources.screen);
                Reading::Document(request.start(&resources.worker), request)
            }
            FileKind::Playlist | FileKind::Folder | FileKind::Zip => return Err(Unplayable::new(REPLACED)),
            FileKind::Movie => Reading::MovieText(resources.worker.start(Job::MovieText, source)),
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
            FileKind::Page => Reading::Page(OwnPage::of(&source).ok_or_else(|| Unplayable::new(REPLACED))?),
            FileKind::Live => Reading::Live,
            FileKind::Tournament => Reading::Tournament,
        })
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        if let Reading::MovieText(task)
        | Reading::Slide(task)
        | Reading::Table(task)
        | Reading::Notice(task, _)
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
            Reading::Notice(task, screen) => task.poll().try_map(|reply| reply.notice(*screen))?,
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
                unpacking.step()?.map(|tables| Content::Table(Box::new(tables), resources.screen))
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
            Reading::Tournament => Step::Done(Content::Tournament(resources.screen)),
            Reading::Page(page) => Step::Done(Content::Page(*page)),
            Reading::Live => resources.feeds.load(entry, resources.now)?.map(Content::Wall),
        })
    }
}

/// A file may have been edited since the plan was made, but what the plan judged must still hold of it.
pub fn check_is_as_planned(entry: &Entry, now: ShowTime) -> Result<(), Unplayable> {
    if entry.is_followed() {
        return Ok(());
    }
    let has_changed = Some(entry.source.stamp()?) != entry.stamp;
    if entry.embargo.is_some_and(|end| has_changed || now < end) {
        return Err(Unplayable::new("it may be a round in play, and waits until it has been still for the delay"));
    }
    let real_path = || entry.source.path().and_then(|path| disk::canonicalize(path).ok());
    if has_changed
        && (FileKind::of(&entry.source)? != entry.kind || real_path().as_deref() != entry.real_path.as_deref())
    {
        return Err(Unplayable::new(REPLACED));
    }
    Ok(())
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
