//! Which lists of a tournament are shown, in what order, and under what words.

use std::time::Duration;

use super::table::{Section, TableItem, all_pages};
use crate::raster::Size;
use crate::show::content::table::{Role, Table};
use crate::show::content::tournament::{Field, Lists, Seat, TournamentList, TournamentListKind, lists};
use crate::show::day::{self, Focus};
use crate::show::playlist::TournamentView;
use crate::show::words::tables as words;

/// While games are open, pages turn this often, and a name is off the screen for at most so many pages.
const PAGE_TIME: Duration = Duration::from_secs(7);
const MAX_PAGES_WAITED: usize = 4;
/// The round sign before a colour's name takes this much room.
const SIGN: &str = "M ";

/// Between turns of the live boards, no page stays longer than this.
const PAGE_TIME_BETWEEN_BOARDS: Duration = Duration::from_secs(10);
const PODIUM_TIME: Duration = Duration::from_secs(20);

pub fn item(event: &day::Section, screen: Size) -> TableItem {
    use TournamentListKind::*;
    let (tables, lists) = lists(&event.tournament);
    let (settings, focus) = (&event.entry.settings, event.focus);
    let is_open = lists.open_games > 0;
    let is_standings = |kind| matches!(kind, Standings | TeamStandings | Podium);
    let is_shown = |kind| match (focus, settings.view) {
        _ if lists.round == 0 => true,
        (_, Some(TournamentView::Standings)) => is_standings(kind),
        (Focus::Seating { is_shared: true }, _) => kind == ByName,
        (Focus::Seating { .. }, _) | (_, Some(TournamentView::Pairings)) => !is_standings(kind),
        (Focus::BetweenBoards, None) => kind != ByName,
        (Focus::Usual, None) => is_open || kind != ByName,
    };
    let mut shown: Vec<(&TournamentList, Table)> =
        lists.lists.iter().zip(tables.tables).filter(|(list, _)| is_shown(list.kind)).collect();
    if !is_open {
        shown.sort_by_key(|(list, _)| (list.kind != Podium, !is_standings(list.kind), list.kind == ByName));
    }
    let make = |(list, table): (&TournamentList, Table)| {
        let note = note(list.kind, &lists, !event.tournament.provisional.is_empty());
        Section { note, changed: Some(event.changed(list.kind)), ..section(table, list, &lists, screen) }
    };
    let mut sections: Vec<Section> = shown.into_iter().map(make).collect();
    let is_seating = is_open && sections[0].is_alphabetical;
    let pages: usize = sections.iter().map(|section| section.layout.pages).sum();
    for section in &mut sections {
        section.page_time = match focus {
            _ if section.is_podium => PODIUM_TIME,
            Focus::Seating { is_shared: true } => PAGE_TIME,
            _ if is_seating && pages > 2 => PAGE_TIME,
            Focus::BetweenBoards => section.page_time.min(PAGE_TIME_BETWEEN_BOARDS),
            Focus::Seating { .. } | Focus::Usual => section.page_time,
        };
    }
    let order = page_order(&sections, is_seating);
    let seconds = settings.seconds.filter(|_| !focus.is_seating());
    let mut item = TableItem::new(event.title.clone(), tables.rows, sections, order, seconds);
    item.round = Some(lists.round);
    item.ignores_seconds = focus.is_seating();
    item
}

fn section(mut table: Table, list: &TournamentList, lists: &Lists, screen: Size) -> Section {
    table.subtitle = words::subtitle(list.kind, lists);
    for (column, &field) in table.columns.iter_mut().zip(&list.fields) {
        column.heading = words::heading(field);
        if column.role == Role::Seat {
            for seat in Seat::ALL {
                let sign = if matches!(seat, Seat::White | Seat::Black) { SIGN } else { "" };
                column.measure(&format!("{sign}{}", words::seat(seat)));
            }
        }
    }
    let (is_alphabetical, is_podium) =
        (list.kind == TournamentListKind::ByName, list.kind == TournamentListKind::Podium);
    let mut section = Section { is_alphabetical, is_podium, ..Section::new(table, screen) };
    // If there is room for only one side's rating, neither has it.
    let is_rating = |&column: &usize| list.fields[column] == Field::Rating;
    if list.kind == TournamentListKind::ByBoard && section.layout.columns.iter().copied().filter(is_rating).count() == 1
    {
        section.layout.columns.retain(|column| !is_rating(column));
    }
    section
}

/// The note at the foot of a list says what in it is not the arbiter's word.
fn note(kind: TournamentListKind, lists: &Lists, is_provisional: bool) -> String {
    use TournamentListKind::*;
    match (kind, &lists.match_points) {
        _ if lists.round == 0 => String::new(),
        (TeamStandings, Some([win, draw])) => words::match_points_are_ours(win, draw),
        (Matches | ByBoard | Standings, _) if is_provisional => words::PROVISIONAL.text(),
        (TeamStandings, _) if !lists.has_team_ranks => words::PLACES_ARE_SHARED.text(),
        (Standings, _) if !lists.has_ranks => words::PLACES_ARE_SHARED.text(),
        (ByName | Matches | ByBoard, _) if lists.are_boards_worked_out => words::BOARD_ORDER_IS_OURS.text(),
        (ByName, _) if lists.lacks_boards => words::BOARDS_ARE_UNKNOWN.text(),
        _ => String::new(),
    }
}

/// While people look for their seats, the list of names, which is first, comes back between the other pages.
fn page_order(sections: &[Section], is_seating: bool) -> Vec<(usize, usize)> {
    let pages = all_pages(sections);
    let (names, others) = pages.split_at(sections[0].layout.pages);
    if !is_seating || names.len() > MAX_PAGES_WAITED || others.is_empty() {
        return pages;
    }
    others.chunks(MAX_PAGES_WAITED + 1 - names.len()).flat_map(|others| [names, others].concat()).collect()
}
