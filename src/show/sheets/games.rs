//! The table of all games in the show's PGN files. Only the rows near the selection are read.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Choice, Column, List, Row};
use crate::pgn::Header;
use crate::show::playlist::Entry;
use crate::show::wording::{count_of, thousands};

/// More than any screen shows on either side of the selection.
const ROWS_AROUND: usize = 70;
const COLUMNS: [Column; 6] = [
    Column { heading: "No.", weight: 9 },
    Column { heading: "White", weight: 24 },
    Column { heading: "Black", weight: 24 },
    Column { heading: "Result", weight: 8 },
    Column { heading: "Event", weight: 26 },
    Column { heading: "Date", weight: 13 },
];

#[derive(Default)]
pub struct Games {
    /// Set while letters are text.
    filter: Option<String>,
    /// The games that match, by their number in the whole table.
    matches: Vec<u32>,
    /// How many games the filter has been held against, and the entry and game that are next.
    searched: u32,
    next: (usize, usize),
    /// The first entry that is not yet wholly indexed.
    unindexed: usize,
    /// The game to select, once its row number is known.
    wanted: Option<(usize, usize)>,
}

impl Games {
    pub fn open(showing: Option<(usize, usize)>) -> (Games, List) {
        let list = List::new("Games", "Type / to search · Enter or A opens · Esc or B closes", &COLUMNS, Vec::new());
        (Games { wanted: showing, ..Games::default() }, list)
    }

    pub fn is_typing(&self) -> bool {
        self.filter.is_some()
    }

    fn is_filtered(&self) -> bool {
        self.filter.as_ref().is_some_and(|filter| !filter.trim().is_empty())
    }

    /// Changes the filter, and starts the search again.
    pub fn edit_filter(&mut self, list: &mut List, edit: impl FnOnce(&mut Option<String>)) {
        edit(&mut self.filter);
        (self.matches, self.searched, self.next, self.wanted) = Default::default();
        (list.selected, list.rows) = Default::default();
    }

    /// One step of indexing or searching. Returns false if there is none left.
    pub fn work(&mut self, entries: &mut [Entry]) -> bool {
        if self.is_filtered() && self.search_one(entries) {
            return true;
        }
        let Some(entry) = entries.get_mut(self.unindexed) else { return false };
        if entry.games().1 || entry.index().and_then(|index| index.step()).is_err() {
            entry.rest();
            self.unindexed += 1;
        }
        true
    }

    fn search_one(&mut self, entries: &mut [Entry]) -> bool {
        let (place, game) = self.next;
        let Some(entry) = entries.get_mut(place) else { return false };
        if game >= entry.games().0 {
            if place < self.unindexed {
                entry.rest();
                self.next = (place + 1, 0);
            }
            return place < self.unindexed;
        }
        let text = folded(&header(entry, game).map(|header| searchable(&header)).unwrap_or_default());
        if folded(self.filter.as_deref().unwrap_or_default()).split_whitespace().all(|word| text.contains(word)) {
            self.matches.push(self.searched);
        }
        (self.searched, self.next) = (self.searched + 1, (place, game + 1));
        true
    }

    /// Brings the list up to date with the work done and with its selection.
    pub fn refresh(&mut self, list: &mut List, entries: &mut [Entry]) {
        // A later file's rows have no numbers until the files before it are indexed.
        let settled = entries.len().min(self.unindexed + 1);
        let entries = &mut entries[..settled];
        let total: usize = entries.iter().map(|entry| entry.games().0).sum();
        if let Some((entry, game)) = self.wanted.take_if(|(entry, _)| *entry < settled) {
            list.selected = entries[..entry].iter().map(|entry| entry.games().0).sum::<usize>() + game;
        }
        list.count = if self.is_filtered() { self.matches.len() } else { total };
        list.selected = list.selected.min(list.count.saturating_sub(1));
        let more = if self.unindexed < settled || (self.is_filtered() && (self.searched as usize) < total) {
            "…"
        } else {
            ""
        };
        list.status = match &self.filter {
            Some(filter) => format!("Search: {filter}|   {}{more} of {}", thousands(list.count), thousands(total)),
            None => format!("{}{more}", count_of(total, "game")),
        };

        let wanted = list.selected.saturating_sub(ROWS_AROUND)..(list.selected + ROWS_AROUND).min(list.count);
        let rows = wanted.clone().map(|row| {
            let number = if self.is_filtered() { self.matches[row] as usize } else { row };
            list.row(row).cloned().unwrap_or_else(|| read_row(entries, number))
        });
        (list.rows, list.first_loaded) = (rows.collect(), wanted.start);
        entries.iter_mut().filter(|entry| entry.games().1).for_each(Entry::rest);
    }
}

fn header(entry: &mut Entry, game: usize) -> Option<Header> {
    entry.index().and_then(|index| index.header(game)).ok()
}

fn read_row(entries: &mut [Entry], number: usize) -> Row {
    let mut game = number;
    for (place, entry) in entries.iter_mut().enumerate() {
        if let Some(later) = game.checked_sub(entry.games().0) {
            game = later;
            continue;
        }
        let cells =
            std::iter::once((number + 1).to_string()).chain(header(entry, game).iter().flat_map(cells)).collect();
        return Row { cells, choice: Choice::Game { entry: place, game } };
    }
    Row { cells: Vec::new(), choice: Choice::Nothing }
}

fn cells(header: &Header) -> [String; 5] {
    let text = |tag: &Option<String>| tag.clone().unwrap_or_default();
    let result =
        header.result.known().map(|result| result.as_str().replace("1/2", "½").replace('-', "–")).unwrap_or_default();
    let date = text(&header.date).trim_end_matches(['?', '.']).to_owned();
    [text(&header.players.white.name), text(&header.players.black.name), result, text(&header.event), date]
}

fn searchable(header: &Header) -> String {
    let seen = cells(header);
    let unseen = [&header.site, &header.eco, &header.opening].into_iter().flatten().map(String::as_str);
    seen.iter().map(String::as_str).chain(unseen).chain([header.result.as_str()]).collect::<Vec<_>>().join(" ")
}

/// Lower case without accents, so that "hubner" finds Hübner.
fn folded(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
    }
}
