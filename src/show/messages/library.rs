//! What the library is asked, and what it answers. All of it is plain data.

use std::path::PathBuf;
use std::sync::Arc;

use shakmaty::Chess;

use crate::chess::pgn::{Eval, Header};
use crate::show::content::Content;
use crate::show::content::Source;
use crate::show::content::document::{DocumentPage, PageRequest};
use crate::show::content::feed::{FeedHealth, FeedState};
use crate::show::plan::Plan;
use crate::show::playlist::{ChosenGame, Entry, EntryId, GameChoice, GameCount};
use crate::text::Unplayable;

#[derive(Debug)]
pub enum Request {
    /// Takes the place of any load that is under way.
    Load(Load),
    CancelLoad,
    /// This entry is likely to be loaded next.
    Prepare(Arc<Entry>),
    /// The pack is a folder or `builtin:NAME`, and None is the default one.
    UsePack(Option<PathBuf>),
    /// Adds a file, folder or playlist to the show, unless it is part of it. [`Event::Opened`] answers.
    Open(Source),
    ForgetOpened,
    /// Looks at the files again without the usual pause. The plans from then on carry this number, or a higher one.
    Survey(u64),
    /// [`Event::BuiltinShow`] answers.
    BuiltinShow,
    Browse(PathBuf),
    /// Follows these of the plan's addresses, which are within their dates, and no others.
    FollowAddresses(Vec<EntryId>),
    /// Asks for rows of the table of games. There is no query once the table is closed.
    ListGames(Option<GameQuery>),
    /// Gives the engine these positions in place of those before. [`Event::Evaluated`] answers each.
    Evaluate(Vec<Chess>),
    /// Asks for a page of the document on screen. It takes the place of the last such request.
    Page(PageRequest),
}

impl Request {
    pub fn replaces_load(&self) -> bool {
        matches!(self, Request::Load(_) | Request::CancelLoad)
    }
}

#[derive(Clone, Debug)]
pub struct Load {
    pub entry: Arc<Entry>,
    /// The choice of game counts only if the file is a collection.
    pub game: GameChoice,
    /// The pack is made ready too, so that the item never shows in the look of the last.
    pub pack: Option<PathBuf>,
    /// Whether the item is on screen already. A failure then skips nothing, and is not reported.
    pub is_reload: bool,
}

pub enum Event {
    /// A plan comes at the start, and whenever the files have changed.
    Plan(Arc<Plan>),
    BuiltinShow(Vec<Arc<Entry>>),
    Loaded(Content),
    /// `game` is set if only that game is at fault, and the file has others.
    Failed {
        entry: Arc<Entry>,
        why: Unplayable,
        game: Option<ChosenGame>,
    },
    /// The collection has no more games for this pass.
    PassIsOver,
    /// The file that was loaded last has changed.
    ItemChanged,
    /// The item on screen was decoded for another size of screen.
    ScreenChanged,
    /// The collection that was loaded last is indexed to its end.
    Counted(GameCount),
    Feed(FeedState),
    FeedHealth(EntryId, FeedHealth),
    /// Whether any feed, on screen or not, has games that are being played.
    LiveGames(bool),
    Evaluated(Box<Chess>, Eval),
    Opened(Result<EntryId, NotOpened>),
    Folder(FolderListing),
    Games(GamePage),
    /// This answers [`Request::Page`]. There is no page if it cannot be drawn.
    Page(PageRequest, Option<Box<DocumentPage>>),
}

pub enum NotOpened {
    /// A list that is pasted has no folder for its paths to start from.
    PastedList,
    Because(String),
}

pub struct FolderListing {
    /// The path is absolute.
    pub folder: PathBuf,
    /// The error says why the folder cannot be listed.
    pub children: Result<Vec<Child>, String>,
    /// Where takes are saved, if any have been.
    pub saved_movies: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct GameQuery {
    /// The PGN files, in the table's order.
    pub entries: Arc<[Arc<Entry>]>,
    /// A game must have all of these words.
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
    pub rows: Vec<Arc<GameRow>>,
}

pub struct GameRow {
    /// Its place in the whole table, and in its file, from 0.
    pub number: usize,
    pub game: usize,
    pub entry: EntryId,
    pub header: Option<Header>,
}

/// A file or folder in a folder.
#[derive(Debug, PartialEq, Eq)]
pub struct Child {
    pub path: PathBuf,
    pub is_folder: bool,
}
