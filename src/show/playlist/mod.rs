//! What plays next. Finding it may take many small steps, so that a frame never waits on it.

mod entry;
mod kind;
mod list;
mod scan;
mod selection;

use std::collections::HashSet;

pub use entry::Entry;
pub use kind::Kind;
pub use list::{Item, duration};
pub use scan::{Found, Scan, is_ignored, natural_order};
pub use selection::Selection;

use self::entry::Lookup;
use crate::control::Way;
use crate::movie::{self, Script};
use crate::pgn::Game;
use crate::source::{Problem, Source, Unplayable};

/// When this many messages have been said, they are forgotten and may be said again.
const MOST_REMEMBERED: usize = 200_000;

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
    way: Way,
    /// A game that was asked for by its number.
    game: Option<usize>,
    /// Entries that failed since the search began.
    failures: usize,
    games_refused: usize,
    /// The entry whose index has been held against its file.
    checked: Option<usize>,
}

pub enum Content {
    Movie { script: Script, problems: Vec<Problem> },
    Game { game: Box<Game>, number: usize },
}

/// What one step of work came to.
pub enum Progress {
    Working,
    /// It belongs to [`Playlist::current`].
    Opened(Content),
    /// The one pass that was asked for is over.
    Finished,
    NothingToPlay,
    Idle,
}

#[derive(Default)]
pub struct Playlist {
    pub title: Option<String>,
    pub skipped: u64,
    /// Messages for the log. Each is given once, not on every pass.
    pub messages: Vec<String>,
    entries: Vec<Entry>,
    scan: Scan,
    place: Option<Place>,
    search: Option<Search>,
    once: bool,
    said: HashSet<u64>,
}

impl Playlist {
    /// `first_game` counts from 0.
    pub fn new(sources: Vec<Source>, first_game: Option<usize>, once: bool) -> Playlist {
        let mut playlist = Playlist { once, ..Playlist::default() };
        playlist.go_to(0, first_game);
        sources.into_iter().for_each(|source| playlist.scan.add(source));
        playlist
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entries_mut(&mut self) -> &mut [Entry] {
        &mut self.entries
    }

    /// The entry on show, and its place among the entries.
    pub fn current(&self) -> Option<(usize, &Entry)> {
        self.place.and_then(|place| Some((place.entry, self.entries.get(place.entry)?)))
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

    fn look_for(&mut self, place: Place, way: Way, game: Option<usize>) {
        self.search = Some(Search { place, way, game, failures: 0, games_refused: 0, checked: None });
    }

    pub fn go(&mut self, way: Way) {
        self.look_for(self.neighbour(self.origin(), way), way, None);
    }

    pub fn go_to_next_file(&mut self) {
        self.look_for(self.neighbour_entry(self.origin(), Way::Forth), Way::Forth, None);
    }

    /// Opens the current item again.
    pub fn reopen(&mut self) {
        self.look_for(self.origin(), Way::Forth, None);
    }

    pub fn go_to(&mut self, entry: usize, game: Option<usize>) {
        self.look_for(Place { entry, nth: 0, ..self.origin() }, Way::Forth, game);
    }

    /// Goes to a file, folder or playlist, which joins the show unless it is part of it.
    pub fn open(&mut self, source: Source) {
        let real_name = |source: &Source| {
            source.path().and_then(|path| path.canonicalize().ok()).unwrap_or_else(|| source.name().into())
        };
        let (wanted, title) = (real_name(&source), source.title());
        let known =
            self.entries.iter().position(|entry| entry.source.title() == title && real_name(&entry.source) == wanted);
        if known.is_none() {
            while self.scan_step() {}
            self.scan.add(source);
        }
        self.go_to(known.unwrap_or(self.entries.len()), None);
    }

    fn neighbour(&self, place: Place, way: Way) -> Place {
        match way {
            Way::Forth => Place { nth: place.nth.saturating_add(1).min(LAST), ..place },
            Way::Back if place.nth > 0 => Place { nth: place.nth - 1, ..place },
            Way::Back => self.neighbour_entry(place, way),
        }
    }

    fn neighbour_entry(&self, Place { pass, entry, .. }: Place, way: Way) -> Place {
        match (way, entry) {
            (Way::Forth, _) => Place { pass, entry: entry + 1, nth: 0 },
            (Way::Back, 0) => Place { pass: pass - 1, entry: self.entries.len().saturating_sub(1), nth: LAST },
            (Way::Back, _) => Place { pass, entry: entry - 1, nth: LAST },
        }
    }

    /// Logs a message, unless it was logged before.
    pub fn say(&mut self, message: String) {
        use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
        if self.said.len() == MOST_REMEMBERED {
            self.said.clear();
        }
        if self.said.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(&message)) {
            self.messages.push(message);
        }
    }

    fn skip(&mut self, name: &str, why: &Unplayable) {
        self.skipped += 1;
        self.say(format!("{} (skipped)", why.located_in(name)));
    }

    /// Returns whether there was anything left to scan.
    fn scan_step(&mut self) -> bool {
        match self.scan.next() {
            Some(Found::Playable { source, kind, item }) => self.entries.push(Entry::new(source, kind, item)),
            Some(Found::Unplayable { name, why }) => self.skip(&name, &why),
            Some(Found::Title(title)) => self.title = self.title.take().or(Some(title)),
            Some(Found::Nothing) => {}
            None => return false,
        }
        true
    }

    /// One small step: towards the item that is wanted, else of scanning, else of indexing.
    pub fn work(&mut self) -> Progress {
        // Until a second entry is known, a PGN file cannot tell how many games it may take.
        let entries_needed = self.search.map_or(usize::MAX, |search| (search.place.entry + 1).max(2));
        if self.entries.len() < entries_needed && self.scan_step() {
            return Progress::Working;
        }
        if let Some(search) = self.search.take() {
            return self.pursue(search);
        }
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
        match self.try_open(&mut search) {
            Ok(Some(content)) => {
                if let Some(left) = self.place.replace(search.place).filter(|left| left.entry != search.place.entry) {
                    self.entries.get_mut(left.entry).into_iter().for_each(Entry::rest);
                }
                Progress::Opened(content)
            }
            Ok(None) => self.resume(search),
            Err(why) => {
                let entry = &mut self.entries[search.place.entry];
                entry.rest();
                let name = entry.source.name();
                self.skip(&name, &why);
                let place = self.neighbour_entry(search.place, search.way);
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
        let beyond = self.neighbour_entry(place, Way::Forth);
        let entry = &mut self.entries[place.entry];
        if entry.kind == Kind::Movie {
            if place.nth > 0 && search.way == Way::Forth {
                search.place = beyond;
                return Ok(None);
            }
            search.place.nth = 0;
            return movie::load(&entry.source).map(|(script, problems)| Some(Content::Movie { script, problems }));
        }

        if search.checked.replace(place.entry) != Some(place.entry) {
            entry.forget_index_if_stale();
        }
        let number = match search.game {
            Some(game) => {
                let index = entry.index()?;
                if index.count() <= game && !index.is_complete() {
                    return index.step().map(|()| None);
                }
                if index.count() <= game {
                    return Err(Unplayable::new(format!("it has no game {}, only {}", game + 1, index.count())));
                }
                search.place.nth = entry.go_on_from(game, place.pass, alone);
                game
            }
            None => {
                let Lookup::Ready(count) = entry.games_in_pass(place.nth, alone)? else { return Ok(None) };
                if place.nth >= count && search.way == Way::Forth {
                    search.place = beyond;
                    return Ok(None);
                }
                search.place.nth = place.nth.min(count - 1);
                let Lookup::Ready(game) = entry.game_in_pass(place.pass, search.place.nth, alone)? else {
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
                (search.place, search.game) = (self.neighbour(search.place, search.way), None);
                Ok(None)
            }
            Err(why) => Err(why),
        }
    }
}
