//! One good version of a tournament's file, and the rows of a table of its pairings.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Tournament;
use super::names::{NameKey, Roster};
use crate::show::content::Stamp;
use crate::show::content::feed::NewsTime;
use crate::show::content::table::{Role, Table, Tables};

#[derive(Debug)]
pub struct Export {
    pub tournament: Arc<Tournament>,
    pub written: NewsTime,
    stamp: Stamp,
    round: usize,
    finished_games: usize,
    pub players: Roster,
    first_games: HashSet<[NameKey; 2]>,
}

impl Export {
    pub fn new(tournament: Tournament, stamp: Stamp, written: NewsTime) -> Export {
        let players = Roster::of(&tournament);
        let round = tournament.round();
        let first_games = tournament.games(1).into_iter();
        Export {
            first_games: first_games
                .map(|game| [game.white, game.black].map(|player| NameKey::of(&player.name)))
                .collect(),
            finished_games: tournament.games(round).iter().filter(|game| game.is_finished()).count(),
            tournament: Arc::new(tournament),
            written,
            stamp,
            round,
            players,
        }
    }

    /// Of two exports of one event, the newer has the greater value. Copying changes dates, so they count last.
    pub fn recency(&self) -> impl Ord + use<> {
        (self.round, self.finished_games, self.stamp.modified)
    }

    /// Whether it has only a few of the players of an event that is under way. A file that is cut short may still parse.
    pub fn is_fragment_of(&self, whole: &Export) -> bool {
        whole.round > 0
            && self.tournament.title == whole.tournament.title
            && 2 * self.players.exact.len() < whole.players.exact.len()
            && self.players.exact.keys().filter(|name| !whole.players.exact.contains_key(name)).count() <= 1
    }

    /// Whether this is an earlier state of the event of `newer`. Last week's blitz has the same name and players too.
    pub fn is_earlier_state_of(&self, newer: &Export) -> bool {
        let (own, other) = (&self.tournament, &newer.tournament);
        let are_most = |shared: usize, all: usize| 2 * shared > all;
        let has_same_players = || {
            let shared = self.players.exact.keys().filter(|name| newer.players.exact.contains_key(name)).count();
            are_most(shared, self.players.exact.len())
        };
        let has_same_start = || match self.round {
            // The first round may have been paired again.
            _ if newer.round <= 1 && newer.finished_games == 0 => true,
            0 => self.stamp.modified <= newer.stamp.modified,
            _ => are_most(self.first_games.intersection(&newer.first_games).count(), self.first_games.len()),
        };
        (&own.title, &own.date) == (&other.title, &other.date) && has_same_players() && has_same_start()
    }
}

/// A row of a table that may be a round's pairings.
#[derive(Debug, Hash, Serialize, Deserialize)]
pub struct PairingRow {
    pub board: u32,
    /// These are all its cells that could be names, from left to right.
    pub names: Vec<NameKey>,
}

impl PairingRow {
    /// Returns the rows of each table that starts with a column of numbers, and has no number twice.
    pub fn all_in(tables: &Tables) -> Vec<Vec<PairingRow>> {
        const MAX_BOARDS: usize = 2000;
        let rows_of = |table: &Table| {
            let row = |row| {
                let mut cells = tables.rows.cells(row);
                let board = cells.next()?.trim_end_matches('.').parse().ok()?;
                let names = cells.filter(|cell| cell.contains(char::is_alphabetic)).map(NameKey::of).collect();
                Some(PairingRow { board, names })
            };
            let rows: Vec<PairingRow> = table.rows.clone().take(MAX_BOARDS).filter_map(row).collect();
            let numbers: HashSet<u32> = rows.iter().map(|row| row.board).collect();
            (table.columns.first()?.role == Role::Place && numbers.len() == rows.len()).then_some(rows)
        };
        tables.tables.iter().filter_map(rows_of).collect()
    }
}
