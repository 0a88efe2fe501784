//! The table of all games in the show's PGN files. The library finds its rows.

use std::sync::Arc;

use super::list::{Choice, List, OverlayColumn, OverlayRow};
use crate::chess::pgn::Header;
use crate::show::messages::Request;
use crate::show::messages::library::{self, Around, GamePage, GameQuery};
use crate::show::playlist::{Entry, EntryId};
use crate::show::words::lists;

const COLUMNS: [OverlayColumn; 6] = [
    OverlayColumn::headed(lists::NUMBER, 9),
    OverlayColumn::headed(lists::WHITE, 23),
    OverlayColumn::headed(lists::BLACK, 23),
    OverlayColumn::headed(lists::RESULT, 10),
    OverlayColumn::headed(lists::EVENT, 26),
    OverlayColumn::headed(lists::DATE, 13),
];
const MAX_FILTER_LENGTH: usize = 60;

pub struct OpenGameTable {
    entries: Arc<[Arc<Entry>]>,
    filter: String,
    /// Whether the game on screen is still to be selected.
    seeks_shown_game: bool,
}

impl OpenGameTable {
    pub fn open(entries: Arc<[Arc<Entry>]>, shown: Option<(EntryId, usize)>) -> (OpenGameTable, List, Request) {
        let around = shown.map_or(Around::Row(0), |(entry, game)| Around::Game(entry, game));
        let table = OpenGameTable { entries, filter: String::new(), seeks_shown_game: shown.is_some() };
        let request = table.ask(around);
        (table, List::new(lists::GAMES.text(), lists::GAMES_HINT, &COLUMNS, Vec::new()), request)
    }

    fn ask(&self, around: Around) -> Request {
        let query = GameQuery { entries: Arc::clone(&self.entries), filter: self.filter.clone(), around };
        library::Request::ListGames(Some(query)).into()
    }

    /// Asks for the rows near the selection.
    pub fn query(&mut self, list: &List) -> Request {
        self.seeks_shown_game = false;
        self.ask(Around::Row(list.selected))
    }

    pub fn is_filtered(&self) -> bool {
        !self.filter.is_empty()
    }

    pub fn edit_filter(&mut self, list: &mut List, edit: impl FnOnce(&mut String)) -> Request {
        edit(&mut self.filter);
        // A slash starts a search from anywhere, and so may be typed here too.
        self.filter = self.filter.trim_start_matches(['/', ' ']).chars().take(MAX_FILTER_LENGTH).collect();
        list.selected = 0;
        self.query(list)
    }

    pub fn receive(&mut self, page: GamePage, list: &mut List) {
        if let Some(row) = page.found.filter(|_| self.seeks_shown_game) {
            list.selected = row;
            self.seeks_shown_game = false;
        }
        list.count = page.matches;
        list.selected = list.selected.min(page.matches.saturating_sub(1));
        list.status = lists::game_count(&self.filter, page.matches, page.total, page.is_complete);
        let rows = page.rows.iter().map(|row| OverlayRow {
            cells: std::iter::once((row.number + 1).to_string()).chain(row.header.iter().flat_map(cells)).collect(),
            choice: Choice::Game { entry: row.entry, game: row.game },
        });
        list.set_rows(page.first_row, rows.collect());
    }
}

fn cells(header: &Header) -> [String; 5] {
    let text = |tag: &Option<String>| tag.clone().unwrap_or_default();
    let result = header.scores().map(|scores| format!("{}–{}", scores.white, scores.black)).unwrap_or_default();
    let date = text(&header.date).trim_end_matches(['?', '.']).to_owned();
    [text(&header.players.white.name), text(&header.players.black.name), result, text(&header.event), date]
}
