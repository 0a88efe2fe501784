//! Which lists of a tournament are shown, in what order, and under what words.

use std::time::Duration;

use super::table::{Section, TableItem};
use crate::raster::Size;
use crate::show::content::table::{Role, Table, Tables};
use crate::show::content::tournament::{Lists, Seat, TournamentList, TournamentListKind};
use crate::show::playlist::TournamentView;
use crate::show::words::tables as words;

/// While games are open, pages turn this often, and a name is off the screen for at most so many pages.
const PAGE_TIME: Duration = Duration::from_secs(7);
const MAX_PAGES_WAITED: usize = 4;
/// The round sign before a colour's name takes this much room.
const SIGN: &str = "M ";

pub fn item(
    tables: Tables,
    lists: &Lists,
    title: String,
    screen: Size,
    view: Option<TournamentView>,
    seconds: Option<Duration>,
) -> TableItem {
    let is_open = lists.open_games > 0;
    let is_standings =
        |list: &TournamentList| matches!(list.kind, TournamentListKind::Standings | TournamentListKind::TeamStandings);
    let is_shown = |list: &TournamentList| match view {
        _ if lists.round == 0 => true,
        Some(TournamentView::Standings) => is_standings(list),
        Some(TournamentView::Pairings) => !is_standings(list),
        None => is_open || list.kind != TournamentListKind::ByName,
    };
    let mut shown: Vec<(&TournamentList, Table)> =
        lists.lists.iter().zip(tables.tables).filter(|(list, _)| is_shown(list)).collect();
    if !is_open {
        shown.sort_by_key(|(list, _)| (!is_standings(list), list.kind == TournamentListKind::ByName));
    }
    let mut sections: Vec<Section> =
        shown.into_iter().map(|(list, table)| section(table, list, lists, screen)).collect();
    let is_seating = is_open && sections[0].is_alphabetical;
    if is_seating && sections.iter().map(|section| section.layout.pages).sum::<usize>() > 2 {
        for section in &mut sections {
            section.page_time = PAGE_TIME;
        }
    }
    let order = page_order(&sections, is_seating);
    let mut item = TableItem::new(title, tables.rows, sections, order, seconds);
    item.round = Some(lists.round);
    item
}

fn section(mut table: Table, list: &TournamentList, lists: &Lists, screen: Size) -> Section {
    table.subtitle = words::subtitle(list.kind, lists.round, lists.planned_rounds, lists.open_games == 0);
    for (column, &field) in table.columns.iter_mut().zip(&list.fields) {
        column.heading = words::heading(field);
        if column.role == Role::Seat {
            for seat in Seat::ALL {
                let sign = if matches!(seat, Seat::White | Seat::Black) { SIGN } else { "" };
                column.measure(&format!("{sign}{}", words::seat(seat)));
            }
        }
    }
    let note = match (list.kind, &lists.match_points) {
        _ if lists.round == 0 => String::new(),
        (TournamentListKind::TeamStandings, Some([win, draw])) => words::match_points_are_ours(win, draw),
        (TournamentListKind::TeamStandings, _) if lists.has_team_ranks => String::new(),
        (TournamentListKind::Standings, _) if lists.has_ranks => String::new(),
        (TournamentListKind::TeamStandings | TournamentListKind::Standings, _) => words::PLACES_ARE_SHARED.text(),
        _ if lists.are_boards_worked_out => words::BOARD_ORDER_IS_OURS.text(),
        _ => String::new(),
    };
    Section { note, is_alphabetical: list.kind == TournamentListKind::ByName, ..Section::new(table, screen) }
}

/// While people look for their seats, the list of names, which is first, comes back between the other pages.
fn page_order(sections: &[Section], is_seating: bool) -> Vec<(usize, usize)> {
    let pages_of = |(index, section): (usize, &Section)| (0..section.layout.pages).map(move |page| (index, page));
    let pages: Vec<(usize, usize)> = sections.iter().enumerate().flat_map(pages_of).collect();
    let (names, others) = pages.split_at(sections[0].layout.pages);
    if !is_seating || names.len() > MAX_PAGES_WAITED || others.is_empty() {
        return pages;
    }
    others.chunks(MAX_PAGES_WAITED + 1 - names.len()).flat_map(|others| [names, others].concat()).collect()
}
