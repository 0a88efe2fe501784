//! What a tournament's screens say, as plain text for a test to compare.

use std::path::Path;
use std::sync::Arc;

use super::rig::{Rig, kiosk_setup};
use crate::raster::Size;
use crate::show::items::{Item, PageKind};
use crate::show::playlist::ItemSettings;
use crate::show::words::tables;

/// The item on screen, if it is a list or a wall.
#[derive(Debug, Default)]
pub struct Page {
    pub title: String,
    /// A wall has "Boards", "Pairings" or "Results" here.
    pub subtitle: String,
    pub footer: String,
    /// A row of a wall has a board's number, its White, its result as in PGN, and its Black.
    pub rows: Vec<Vec<String>>,
}

impl Rig {
    /// As `chessreel --kiosk --live FOLDER --now NOW`, with child processes and a store in `state`.
    pub fn live(folder: &Path, program: &Path, state: &Path, now: &str, [width, height]: [i32; 2]) -> Rig {
        let mut setup = kiosk_setup(folder, program, state, now);
        setup.library.roots[0].settings = Arc::new(ItemSettings { live: Some(true), ..ItemSettings::default() });
        Rig::start(setup, Size { width, height })
    }

    pub fn page(&self) -> Page {
        match self.session.player().item() {
            Some(Item::Table(table)) => {
                let (section, page) = table.page();
                let state = self.session.player().state();
                let updated = section.changed.map(|change| tables::updated(change, state.clock, state.local_time));
                Page {
                    title: table.title.clone(),
                    subtitle: section.table.subtitle.clone(),
                    footer: format!("{} {}", section.note, updated.unwrap_or_default()),
                    rows: section.rows_of(page).map(|row| table.rows.cells(row).map(str::to_owned).collect()).collect(),
                }
            }
            Some(Item::Wall(wall)) => {
                let rows = wall.feed.boards.iter().map(|board| {
                    let header = &board.record.header;
                    let [white, black] = [&header.players.white, &header.players.black]
                        .map(|player| player.name.clone().unwrap_or_default());
                    vec![board.number.to_string(), white, header.result_text().to_owned(), black]
                });
                let subtitle = match wall.display() {
                    PageKind::Boards => "Boards",
                    PageKind::Pairings => "Pairings",
                    PageKind::Results => "Results",
                };
                Page { subtitle: subtitle.to_owned(), rows: rows.collect(), ..Page::default() }
            }
            _ => Page::default(),
        }
    }

    /// Each player's name, board and opponent, as phones are told them.
    pub fn seating(&self) -> Vec<[String; 3]> {
        self.session.player().seating().into_iter().map(|seat| [seat.name, seat.board, seat.opponent]).collect()
    }
}
