//! Counting and searching all the games of the show. Only the rows near the selection are read.

use std::sync::Arc;

use super::indexes::Indexes;
use crate::chess::pgn::Header;
use crate::services::outbox::Outbox;
use crate::services::progress::Progress;
use crate::show::messages::library::{Around, Event, GamePage, GameQuery, GameRow};
use crate::text::folded;

/// More than any screen shows on either side of the selection.
const ROWS_AROUND: usize = 70;
/// While the work goes on, what it has found is sent after this many steps.
const STEPS_A_PAGE: u32 = 10_000;

pub struct GameTable {
    query: GameQuery,
    /// For each file that has been reached, the number of its first game in the whole table.
    starts: Vec<usize>,
    total: usize,
    is_indexed: bool,
    /// The filter's words. With none, every game matches.
    words: Vec<String>,
    matches: Vec<u32>,
    searched: usize,
    rows: Vec<Arc<GameRow>>,
    /// None while the last page is up to date.
    steps_to_page: Option<u32>,
}

impl GameTable {
    /// What `earlier` has found is kept, as far as it answers `query`.
    pub fn new(query: GameQuery, earlier: Option<GameTable>) -> GameTable {
        let words: Vec<String> = folded(&query.filter).split_whitespace().map(str::to_owned).collect();
        let steps_to_page = Some(if matches!(query.around, Around::Row(_)) { 0 } else { STEPS_A_PAGE / 10 });
        match earlier.filter(|earlier| Arc::ptr_eq(&earlier.query.entries, &query.entries)) {
            Some(earlier) if earlier.words == words => GameTable { query, steps_to_page, ..earlier },
            Some(earlier) => GameTable { query, words, matches: Vec::new(), searched: 0, steps_to_page, ..earlier },
            None => GameTable {
                is_indexed: query.entries.is_empty(),
                query,
                starts: vec![0],
                total: 0,
                words,
                matches: Vec::new(),
                searched: 0,
                rows: Vec::new(),
                steps_to_page,
            },
        }
    }

    pub fn step(&mut self, indexes: &mut Indexes, outbox: &mut Outbox) -> Progress {
        let has_work = !self.is_complete();
        match self.steps_to_page {
            None if !has_work => return Progress::Idle,
            Some(steps) if steps == 0 || !has_work => {
                self.steps_to_page = None;
                outbox.send(Event::Games(self.page(indexes)));
                return Progress::Busy;
            }
            steps => self.steps_to_page = Some(steps.map_or(STEPS_A_PAGE, |steps| steps - 1)),
        }
        if self.has_unsearched_games() {
            let header = self.row(self.searched, indexes).header;
            let text = folded(&header.map(|header| searchable(&header)).unwrap_or_default());
            if self.words.iter().all(|word| text.contains(word)) {
                self.matches.push(self.searched as u32);
            }
            self.searched += 1;
        } else {
            self.index_more(indexes);
        }
        Progress::Busy
    }

    fn has_unsearched_games(&self) -> bool {
        !self.words.is_empty() && self.searched < self.total
    }

    fn is_complete(&self) -> bool {
        self.is_indexed && !self.has_unsearched_games()
    }

    fn index_more(&mut self, indexes: &mut Indexes) {
        let file = self.starts.len() - 1;
        let index = indexes.of(&self.query.entries[file]);
        // A read that fails ends the index.
        let _ = index.step();
        self.total = self.starts[file] + index.count();
        if index.is_complete() {
            self.is_indexed = file + 1 == self.query.entries.len();
            if !self.is_indexed {
                self.starts.push(self.total);
            }
        }
    }

    fn row(&self, number: usize, indexes: &mut Indexes) -> GameRow {
        let file = self.starts.partition_point(|&start| start <= number) - 1;
        let entry = &self.query.entries[file];
        let game = number - self.starts[file];
        GameRow { number, game, entry: entry.id, header: indexes.of(entry).header(game).ok() }
    }

    fn page(&mut self, indexes: &mut Indexes) -> GamePage {
        let matches = if self.words.is_empty() { self.total } else { self.matches.len() };
        let (center, found) = match self.query.around {
            Around::Row(row) => (row, None),
            Around::Game(entry, game) => {
                let mut files = self.query.entries.iter().zip(&self.starts);
                let row =
                    files.find(|(own, _)| own.id == entry).map(|(_, start)| start + game).filter(|&row| row < matches);
                (row.unwrap_or(0), row)
            }
        };
        let wanted = center.min(matches).saturating_sub(ROWS_AROUND)..(center + ROWS_AROUND).min(matches);
        let rows = wanted.clone().map(|row| {
            let number = if self.words.is_empty() { row } else { self.matches[row] as usize };
            let known = self.rows.iter().find(|row| row.number == number).cloned();
            known.unwrap_or_else(|| Arc::new(self.row(number, indexes)))
        });
        self.rows = rows.collect();
        GamePage {
            matches,
            total: self.total,
            is_complete: self.is_complete(),
            found,
            first_row: wanted.start,
            rows: self.rows.clone(),
        }
    }
}

fn searchable(header: &Header) -> String {
    let players = &header.players;
    let tags = [
        &players.white.name,
        &players.black.name,
        &header.event,
        &header.date,
        &header.site,
        &header.eco,
        &header.opening,
    ];
    tags.into_iter().flatten().map(String::as_str).chain([header.result_text()]).collect::<Vec<_>>().join(" ")
}
