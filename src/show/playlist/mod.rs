//! What plays next. Finding it may take many small steps, so that a frame never waits on it.

mod entry;
mod kind;
mod list;
mod order;
mod renew;
mod scan;
mod selection;

use std::collections::HashSet;
use std::rc::Rc;

pub use entry::Entry;
pub use kind::Kind;
pub use list::{Item, ScreenSettings, duration, margin, quarter_turns};
pub use order::hash;
pub use scan::{Findings, Found, Root, Scan, is_ignored, natural_order};
pub use selection::Selection;

use self::entry::Lookup;
use self::renew::Renewal;
use self::scan::real_name;
use crate::control::Direction;
use crate::movie::{self, Script};
use crate::pack::Picture;
use crate::pgn::Game;
use crate::raster::Size;
use crate::source::{Problem, Source, Unplayable};
use crate::store::Bookmark;

/// When this many messages have been said, they are forgotten and may be said again.
const MAX_REMEMBERED: usize = 200_000;

/// An item of the show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Place {
    /// Below 0 after going back from the very first item.
    pass: i64,
    entry: usize,
    /// Which of the entry's games in this pass. Going back into an entry, it is `LAST`.
    nth: usize,
}

const LAST: usize = usize::MAX - 1;

#[derive(Clone, Copy, Debug)]
struct Search {
    place: Place,
    direction: Direction,
    /// A game that was asked for by its number.
    game: Option<usize>,
    /// Entries that failed since the search began.
    failures: usize,
    games_refused: usize,
    /// The entry whose index has been held against its file.
    checked: Option<usize>,
    /// Whether it comes from a bookmark, whose game may be gone.
    is_resumed: bool,
}

pub enum Content {
    Movie {
        script: Script,
        problems: Vec<Problem>,
    },
    Game {
        game: Box<Game>,
        number: usize,
    },
    Picture(Picture),
    /// Several boards, live or replayed.
    Wall,
}

/// What one step of work came to.
pub enum Progress {
    Working,
    /// It belongs to [`Playlist::current`].
    Opened(Content),
    /// The one pass that was asked for is over.
    Finished,
    NothingToPlay,
    /// The list has been brought up to date with the disk.
    Renewed,
    Idle,
}

#[derive(Default)]
pub struct Playlist {
    pub skipped: u64,
    /// Messages for the log. Each is given once, not on every pass.
    pub messages: Vec<String>,
    /// Pictures are shrunk to this as they are opened.
    pub picture_size: Size,
    roots: Vec<Root>,
    entries: Vec<Entry>,
    scan: Scan,
    renewal: Renewal,
    place: Option<Place>,
    /// Whether the file on show has left the list. `place` is then the item to follow it.
    is_orphaned: bool,
    search: Option<Search>,
    /// The search as it stood before its latest step, in case that step panics.
    attempt: Option<Search>,
    /// While the built-in show plays for want of another: a fingerprint of the files that failed.
    stand_in: Option<u64>,
    /// Where to go on from, as soon as its file is there.
    bookmark: Option<Bookmark>,
    seed: u64,
    /// The pass whose order the entries are in.
    arranged_for: Option<i64>,
    once: bool,
    is_kiosk: bool,
    said: HashSet<u64>,
}

impl Playlist {
    pub fn new(roots: Vec<Root>, options: &super::Options) -> Playlist {
        let mut playlist = Playlist {
            once: options.once,
            is_kiosk: options.kiosk,
            seed: options.seed,
            picture_size: Size::FULL_HD,
            roots,
            ..Playlist::default()
        };
        playlist.roots.iter().for_each(|root| playlist.scan.add_root(root.clone()));
        playlist.bookmark = options.bookmark.clone().filter(|bookmark| bookmark.show == playlist.show_names());
        playlist.go_to(0, options.game);
        playlist
    }

    fn show_names(&self) -> Vec<String> {
        self.sources().map(Source::name).collect()
    }

    /// None while the item on show is not part of the show proper.
    pub fn bookmark(&self, game: Option<usize>) -> Option<Bookmark> {
        let (place, (_, entry)) = (self.place?, self.current().filter(|_| !self.is_standing_in())?);
        Some(Bookmark {
            show: self.show_names(),
            seed: self.seed,
            pass: place.pass.try_into().unwrap_or(0),
            file: entry.source.name(),
            occurrence: entry.occurrence,
            nth: place.nth,
            game,
        })
    }

    /// Turns a search to where the bookmark says, if that file is in the show.
    fn resume_from_bookmark(&mut self, search: &mut Search) {
        let bookmark = self.bookmark.take_if(|_| self.stand_in.is_none() && !self.entries.is_empty());
        let Some(bookmark) = bookmark.filter(|_| self.is_kiosk || self.findings().station.locked == Some(true)) else {
            return;
        };
        let (id, pass) = (Entry::id_of(&bookmark.file, bookmark.occurrence), bookmark.pass.into());
        (self.seed, self.arranged_for) = (bookmark.seed, None);
        self.arrange(pass);
        if let Some(entry) = self.entries.iter().position(|entry| entry.id == id) {
            let nth = if bookmark.game.is_some() { bookmark.nth.min(u32::MAX as usize) } else { 0 };
            (search.place, search.game, search.is_resumed) = (Place { pass, entry, nth }, bookmark.game, true);
        }
    }

    fn arrange(&mut self, pass: i64) {
        if self.arranged_for.replace(pass) == Some(pass) {
            return;
        }
        let shown = self.place.and_then(|place| self.entries.get(place.entry)).map(|entry| entry.id);
        order::arrange(&mut self.entries, self.seed, pass);
        if let (Some(place), Some(entry)) =
            (&mut self.place, self.entries.iter().position(|entry| Some(entry.id) == shown))
        {
            place.entry = entry;
        }
    }

    pub fn findings(&self) -> &Findings {
        &self.scan.findings
    }

    /// Whether the file on show has left the list.
    pub fn is_orphaned(&self) -> bool {
        self.is_orphaned
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entries_mut(&mut self) -> &mut [Entry] {
        &mut self.entries
    }

    /// The entry on show, and its place among the entries.
    pub fn current(&self) -> Option<(usize, &Entry)> {
        self.place.filter(|_| !self.is_orphaned).and_then(|place| Some((place.entry, self.entries.get(place.entry)?)))
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Whether the show is one file.
    pub fn is_alone(&self) -> bool {
        self.entries.len() == 1
    }

    fn origin(&self) -> Place {
        self.search.map(|search| search.place).or(self.place).unwrap_or_default()
    }

    fn look_for(&mut self, place: Place, direction: Direction, game: Option<usize>) {
        self.search =
            Some(Search { place, direction, game, failures: 0, games_refused: 0, checked: None, is_resumed: false });
    }

    pub fn go(&mut self, direction: Direction) {
        let is_next_already = self.is_orphaned && direction == Direction::Forward && self.search.is_none();
        self.look_for(
            if is_next_already { self.origin() } else { self.neighbour(self.origin(), direction) },
            direction,
            None,
        );
    }

    pub fn go_to_next_file(&mut self) {
        self.look_for(self.neighbour_entry(self.origin(), Direction::Forward), Direction::Forward, None);
    }

    /// Opens the current item again.
    pub fn reopen(&mut self) {
        self.look_for(self.origin(), Direction::Forward, None);
    }

    /// Gives up the item that was being opened, or else the one on show, after a panic in it.
    pub fn abandon(&mut self, why: &Unplayable) {
        let search = self.attempt.take();
        let place = search.map_or(self.origin(), |search| search.place);
        let name = self.entries.get(place.entry).map_or_else(|| "the show".to_owned(), |entry| entry.source.name());
        self.skip(&name, why);
        self.renewal = Renewal::default();
        self.look_for(self.neighbour(place, Direction::Forward), Direction::Forward, None);
    }

    pub fn go_to(&mut self, entry: usize, game: Option<usize>) {
        self.look_for(Place { entry, nth: 0, ..self.origin() }, Direction::Forward, game);
    }

    /// Goes to a file, folder or playlist, which joins the show unless it is part of it.
    pub fn open(&mut self, source: Source) {
        let (wanted, title) = (real_name(&source), source.title());
        let known =
            self.entries.iter().position(|entry| entry.source.title() == title && real_name(&entry.source) == wanted);
        if known.is_none() {
            while self.scan_step() {}
            let root = Root { source, item: Rc::default(), is_opened: true };
            self.scan.add_root(root.clone());
            self.roots.push(root);
            self.renewal = Renewal::default();
        }
        self.go_to(known.unwrap_or(self.entries.len()), None);
    }

    fn neighbour(&self, place: Place, direction: Direction) -> Place {
        match direction {
            Direction::Forward => Place { nth: place.nth.saturating_add(1).min(LAST), ..place },
            Direction::Back if place.nth > 0 => Place { nth: place.nth - 1, ..place },
            Direction::Back => self.neighbour_entry(place, direction),
        }
    }

    fn neighbour_entry(&self, Place { pass, entry, .. }: Place, direction: Direction) -> Place {
        match (direction, entry) {
            (Direction::Forward, _) => Place { pass, entry: entry + 1, nth: 0 },
            (Direction::Back, 0) => Place { pass: pass - 1, entry: self.entries.len().saturating_sub(1), nth: LAST },
            (Direction::Back, _) => Place { pass, entry: entry - 1, nth: LAST },
        }
    }

    /// Logs a message, unless it was logged before. Returns whether it is new.
    pub fn say(&mut self, message: String) -> bool {
        if self.said.len() == MAX_REMEMBERED {
            self.said.clear();
        }
        let is_new = self.said.insert(hash(&message));
        self.messages.extend(is_new.then_some(message));
        is_new
    }

    fn say_skipped(&mut self, name: &str, why: &Unplayable) -> bool {
        self.say(format!("{} (skipped)", why.located_in(name)))
    }

    fn skip(&mut self, name: &str, why: &Unplayable) {
        self.skipped += 1;
        self.say_skipped(name, why);
    }

    /// Returns whether there was anything left to scan.
    fn scan_step(&mut self) -> bool {
        match self.scan.next() {
            Some(Found::Playable(entry)) => {
                self.arranged_for.take_if(|_| entry.item.shuffled.is_some());
                self.entries.push(entry);
            }
            Some(Found::Unplayable { name, why }) => self.skip(&name, &why),
            Some(Found::Mistake(message)) => _ = self.say(message),
            Some(Found::Nothing) => {}
            None => return false,
        }
        true
    }

    /// One small step: towards the item that is wanted, else of scanning, else of indexing.
    pub fn work(&mut self) -> Progress {
        let needs_all =
            self.bookmark.is_some() || self.entries.last().is_some_and(|entry| entry.item.shuffled.is_some());
        // Until a second entry is known, a PGN file cannot tell how many games it may take.
        let entries_needed =
            self.search.filter(|_| !needs_all).map_or(usize::MAX, |search| (search.place.entry + 1).max(2));
        if self.entries.len() < entries_needed && self.scan_step() {
            return Progress::Working;
        }
        if let Some(mut search) = self.search.take() {
            self.resume_from_bookmark(&mut search);
            let progress = self.pursue(search);
            self.attempt = None;
            return progress;
        }
        self.arrange(self.origin().pass);
        let Some(entry) =
            self.place.and_then(|place| self.entries.get_mut(place.entry)).filter(|entry| !entry.games().1)
        else {
            return Progress::Idle;
        };
        match entry.index().and_then(|index| index.step()) {
            Ok(()) => Progress::Working,
            Err(why) => {
                let message = why.located_in(&entry.source.name());
                self.say(message);
                Progress::Idle
            }
        }
    }

    fn pursue(&mut self, mut search: Search) -> Progress {
        if search.failures >= self.entries.len() {
            return if self.scan_step() { self.resume(search) } else { Progress::NothingToPlay };
        }
        if search.place.entry >= self.entries.len() {
            if self.once && search.place.pass >= 0 && self.place.is_some() {
                return Progress::Finished;
            }
            search.place = Place { pass: search.place.pass + 1, entry: 0, nth: 0 };
        }
        self.arrange(search.place.pass);
        self.attempt = Some(search);
        match self.try_open(&mut search) {
            Ok(Some(content)) => {
                self.is_orphaned = false;
                if let Some(left) = self.place.replace(search.place).filter(|left| left.entry != search.place.entry) {
                    self.entries.get_mut(left.entry).into_iter().for_each(Entry::rest);
                }
                Progress::Opened(content)
            }
            Ok(None) => self.resume(search),
            Err(why) => {
                let entry = &mut self.entries[search.place.entry];
                entry.rest();
                // Mending it may be what lets the show go on.
                entry.source.path().into_iter().for_each(|path| self.scan.findings.watch.add(path));
                let name = entry.source.name();
                self.skip(&name, &why);
                let place = self.neighbour_entry(search.place, search.direction);
                self.resume(Search { place, game: None, failures: search.failures + 1, ..search })
            }
        }
    }

    fn resume(&mut self, search: Search) -> Progress {
        self.search = Some(search);
        Progress::Working
    }

    /// Opens what is at the search's place, or else brings the search one step nearer.
    fn try_open(&mut self, search: &mut Search) -> Result<Option<Content>, Unplayable> {
        let (alone, place) = (self.is_alone(), search.place);
        let beyond = self.neighbour_entry(place, Direction::Forward);
        let entry = &mut self.entries[place.entry];
        if place.nth > 0 && search.direction == Direction::Forward && !entry.is_collection() {
            search.place = beyond;
            return Ok(None);
        }
        if search.checked.replace(place.entry) != Some(place.entry) {
            entry.refresh()?;
        }
        if !entry.is_collection() {
            search.place.nth = 0;
            return Ok(Some(match entry.kind {
                Kind::Picture => Content::Picture(Picture::load(&entry.source, self.picture_size)?),
                Kind::Live | Kind::Pgn => Content::Wall,
                _ => movie::load(&entry.source).map(|(script, problems)| Content::Movie { script, problems })?,
            }));
        }
        let number = match search.game {
            Some(game) => {
                let index = entry.index()?;
                if index.count() <= game && !index.is_complete() {
                    return index.step().map(|()| None);
                }
                if index.count() <= game && search.is_resumed {
                    (search.game, search.place.nth) = (None, 0);
                    return Ok(None);
                }
                if index.count() <= game {
                    return Err(Unplayable::new(format!("it has no game {}, only {}", game + 1, index.count())));
                }
                search.place.nth = entry.go_on_from(game, place.pass, place.nth, alone);
                game
            }
            None => {
                let Lookup::Ready(count) = entry.games_in_pass(place.nth, alone)? else { return Ok(None) };
                if place.nth >= count && search.direction == Direction::Forward {
                    search.place = beyond;
                    return Ok(None);
                }
                search.place.nth = place.nth.min(count - 1);
                let Lookup::Ready(game) = entry.game_in_pass(place.pass, search.place.nth, alone, self.seed)? else {
                    return Ok(None);
                };
                game
            }
        };
        match entry.index()?.game(number) {
            Ok(game) => Ok(Some(Content::Game { game: Box::new(game), number })),
            // One game that is too long does not cost the file its others.
            Err(why)
                if why.line.is_some()
                    && search.games_refused < entry.games().0.saturating_sub(usize::from(entry.games().1)) =>
            {
                search.games_refused += 1;
                let name = entry.source.name();
                self.skip(&name, &why);
                (search.place, search.game) = (self.neighbour(search.place, search.direction), None);
                Ok(None)
            }
            Err(why) => Err(why),
        }
    }
}
