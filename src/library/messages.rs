//! What the library is asked, and what it answers. All of it is plain data.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use shakmaty::Chess;

use super::feed::FeedState;
use super::folder::Child;
use super::pdf::{DocumentPage, PageRequest};
use super::scan::ShowInfo;
use super::tables::TableFile;
use crate::club::notice::Notice;
use crate::movie::Script;
use crate::pgn::{Eval, Game, Header};
use crate::playlist::{ChosenGame, Entry, EntryId, GameChoice, GameCount};
use crate::raster::{Picture, Size};
use crate::source::{Problem, Source, Unplayable};

#[derive(Debug)]
pub enum Request {
    /// Takes the place of any load that is under way.
    Load(Load),
    CancelLoad,
    /// This entry is likely to be loaded next.
    Prepare(Rc<Entry>),
    /// A folder, `builtin:NAME`, or the default.
    UsePack(Option<PathBuf>),
    /// Adds a file, folder or playlist to the show, unless it is part of it. [`Event::Opened`] answers.
    Open(Source),
    ForgetOpened,
    /// Plays the built-in show until the files change.
    UseFallback,
    /// Goes back to the files, though they have not changed.
    EndFallback,
    Browse(PathBuf),
    /// None once the table is closed.
    ListGames(Option<GameQuery>),
    /// The positions for the engine, in place of those before. [`Event::Evaluated`] answers each.
    Evaluate(Vec<Chess>),
    /// Of the document on screen. It takes the place of the last such request.
    Page(PageRequest),
}

#[derive(Clone, Debug)]
pub struct Load {
    pub entry: Rc<Entry>,
    /// It counts if the file is a collection.
    pub game: GameChoice,
    /// It is made ready too, so that the item never shows in the look of the last.
    pub pack: Option<PathBuf>,
    /// Whether the item is on screen already. A failure then skips nothing, and is not reported.
    pub is_reload: bool,
}

pub enum Event {
    /// More entries of the show.
    Listed {
        entries: Vec<Rc<Entry>>,
        info: ShowInfo,
        is_complete: bool,
    },
    /// All the entries, since files have changed. It never comes while a load is under way.
    Changed {
        entries: Vec<Rc<Entry>>,
        info: ShowInfo,
        fallback: Option<Fallback>,
    },
    Loaded(Content),
    /// `game` is set if only that game is at fault, and the file has others.
    Failed {
        entry: Rc<Entry>,
        why: Unplayable,
        game: Option<ChosenGame>,
    },
    /// The collection has no more games for this pass.
    PassIsOver,
    /// The file that was loaded last has changed.
    ItemChanged,
    /// The screen that it was decoded for has.
    ScreenChanged,
    /// The collection that was loaded last is indexed to its end.
    Counted(GameCount),
    Feed(FeedState),
    /// Whether any feed, on screen or not, has games that are being played.
    LiveGames(bool),
    Evaluated(Box<Chess>, Eval),
    Opened(Result<EntryId, String>),
    Folder(FolderListing),
    Games(GamePage),
    /// None if the page cannot be drawn.
    Page(PageRequest, Option<Box<DocumentPage>>),
}

/// The built-in show is playing, for want of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fallback {
    /// Where files are looked for.
    pub folders: Vec<String>,
}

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
    /// Frames, each with its time.
    Slide(Vec<(Picture, Duration)>),
    Wall(FeedState),
    Notice(Notice),
    /// Its first page.
    Document(DocumentPage),
    /// A table or a tournament, and the screen that its pages are for.
    Table(Box<TableFile>, Size),
}

pub struct FolderListing {
    /// As an absolute path.
    pub folder: PathBuf,
    /// Or why there are none.
    pub children: Result<Vec<Child>, String>,
    /// Where takes are saved, if any have been.
    pub saved_movies: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct GameQuery {
    /// The PGN files, in the table's order.
    pub entries: Rc<[Rc<Entry>]>,
    /// Words that a game must all have.
    pub filter: String,
    pub around: Around,
}

/// The rows near this are the ones that are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Around {
    Row(usize),
    Game(EntryId, usize),
}

pub struct GamePage {
    /// How many games match, and how many there are, so far.
    pub matches: usize,
    pub total: usize,
    pub is_complete: bool,
    /// The row of the game that [`Around::Game`] asked for, once it is known.
    pub found: Option<usize>,
    pub first_row: usize,
    pub rows: Vec<Rc<GameRow>>,
}

pub struct GameRow {
    /// Its place in the whole table, and in its file, from 0.
    pub number: usize,
    pub game: usize,
    pub entry: EntryId,
    pub header: Option<Header>,
}
