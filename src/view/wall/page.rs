//! How a wall's screen is shared: the header, the teams' scores, the boards and the lines of results.

use super::grid::BoardGrid;
use super::{card, lists, parts, scores};
use crate::raster::Rect;
use crate::show::control::{Action, ClickTarget, Region};
use crate::show::items::{PageKind, RosterEntry, WallItem};
use crate::show::words::{page_of, screen, tables, wall as words};
use crate::text::printable;
use crate::view::builder::{SMALL, SceneBuilder};
use crate::view::context::Context;
use crate::view::header;

/// With all three of these bands, twelve boards still have 304 pixels each at 1080p.
const HEADER_HEIGHT: f32 = 60.0;
/// A logo gets less room here than elsewhere, since the boards need it.
const MAX_HEADER_HEIGHT: f32 = 104.0;
const MATCHES_HEIGHT: f32 = 48.0;
const RESULT_HEIGHT: f32 = 44.0;
/// The score of a single match gets this height, above a few boards.
const ONE_MATCH_HEIGHT: f32 = 84.0;
const FEW_BOARDS: usize = 8;
const MAX_RESULT_LINES: usize = 4;
/// Boards of this size can spare room for more lines of results.
const LARGE_BOARD: f32 = 400.0;

pub fn draw(scene: &mut SceneBuilder, wall: &WallItem, context: Context) {
    let mut area = context.screen.rect().inset(scene.px(8.0), 0);
    let height = header::row_height(scene.pack, HEADER_HEIGHT).min(MAX_HEADER_HEIGHT);
    draw_header(scene, area.cut_top(scene.px(height)).inset(scene.px(10.0), scene.px(height / 30.0)), wall, context);
    if wall.feed.boards.is_empty() {
        let row = Rect::around(area.center(), area.width, scene.px(90.0));
        scene.line(row, &screen::WAITING_FOR_GAMES.text(), scene.pen(64.0, scene.theme.text).bold().centered());
        let name = printable(&wall.feed.name);
        scene.line(row.moved(0, row.height), &name, scene.pen(32.0, scene.theme.muted).centered());
        if let Some(why) = &wall.feed.failure {
            scene.line(row.moved(0, row.height * 7 / 4), why, scene.pen(32.0, scene.theme.accent).centered());
        }
        return;
    }
    if !wall.feed.is_replay && (wall.display() != PageKind::Boards || wall.standings_page.is_some()) {
        let row = area.cut_bottom(scene.px(RESULT_HEIGHT)).inset(scene.px(16.0), 0);
        let updated = tables::updated(wall.feed.news, context.clock, context.local_time);
        scene.line(row, &updated, scene.pen(SMALL, scene.theme.muted).right());
    }
    if let Some(page) = wall.standings_page {
        return lists::draw_standings(
            scene,
            &wall.standings[wall.standings_paging().range(page)],
            area.inset(0, scene.px(8.0)),
        );
    }
    let matches = wall.matches();
    if !matches.is_empty() {
        let is_large = matches.len() == 1 && wall.feed.boards.len() <= FEW_BOARDS;
        let band = area.cut_top(scene.px(if is_large { ONE_MATCH_HEIGHT } else { MATCHES_HEIGHT }));
        scores::draw_matches(scene, wall, &matches, band);
    }
    let list_area = area.inset(0, scene.px(8.0));
    match wall.display() {
        PageKind::Boards => draw_boards(scene, wall, area, context.flipped),
        PageKind::Pairings => lists::draw_pairings(scene, wall, list_area),
        PageKind::Results => lists::draw_results(scene, wall, list_area),
    }
}

/// How many boards stand side by side in the frame that these regions are from.
pub fn columns(regions: &[Region]) -> usize {
    let is_board = |region: &&Region| matches!(region.target, ClickTarget::Button(Action::Enlarge(Some(_))));
    let rows = || regions.iter().filter(is_board).map(|region| region.rect.y);
    let first_row = rows().min();
    rows().filter(|&row| Some(row) == first_row).count()
}

fn draw_boards(scene: &mut SceneBuilder, wall: &WallItem, mut area: Rect, flipped: bool) {
    let line_height = scene.px(RESULT_HEIGHT);
    let has_teams = wall.feed.boards.iter().any(|board| board.record.header.teams.iter().any(Option::is_some));
    let needs_two_rows = has_teams || wall.sections.is_some();
    let grid_above = |lines: usize| {
        let rest = Rect { height: area.height - lines as i32 * line_height, ..area };
        BoardGrid::best(rest, wall.paging().per_page, scene.px(SMALL), needs_two_rows)
    };
    let wanted = wall.result_places().len().div_ceil(scores::cells_across(scene, area)).min(MAX_RESULT_LINES);
    let least_side = grid_above(wanted.min(1)).side.min(scene.px(LARGE_BOARD));
    let lines = (1..=wanted).rev().find(|&lines| grid_above(lines).side >= least_side).unwrap_or(0);
    let grid = grid_above(lines);
    for (place, tile) in wall.tiles.iter().enumerate() {
        let card = grid.card(place);
        if wall.selected == Some(wall.range().start + place) {
            scene.rounded(card.whole.inset(-scene.px(6.0), -scene.px(6.0)), 14.0, scene.theme.accent);
        }
        card::draw(scene, wall, tile, card, grid.em, flipped);
        scene.button(card.whole, Action::Enlarge(Some(place)));
    }
    if lines > 0 {
        scores::draw_results(scene, wall, area.cut_bottom(lines as i32 * line_height), lines);
    }
}

fn draw_header(scene: &mut SceneBuilder, mut row: Rect, wall: &WallItem, context: Context) {
    let theme = scene.theme;
    let buttons = Rect::around(row.center(), scene.px(720.0).min(row.width), scene.px(52.0));
    header::buttons(scene, buttons, context);
    scene.faded(1.0 - context.buttons_opacity, |scene| {
        header::badge(scene, &mut row, &wall.feed);
        if let Some(page) = wall.standings_page {
            let pages = wall.standings_paging().pages;
            scene.label(
                &mut row,
                &if pages > 1 { page_of(page, pages) } else { String::new() },
                scene.pen(SMALL, theme.text).right(),
            );
        } else if wall.paging().pages > 1 {
            scene.label(&mut row, &page_text(wall), scene.pen(SMALL, theme.text).right());
        }
        if let Some(pace) = context.pace_text() {
            scene.label(&mut row, &pace, scene.pen(SMALL, theme.accent).bold().right());
        }
        let event = wall.feed.boards.first().and_then(|board| board.record.header.event.as_deref());
        let sections = wall.sections.as_ref().map(|sections| sections.title.as_str());
        let title = wall.title.as_deref().or(sections).or(event).or(context.show_title).unwrap_or_default();
        let round = wall.round.as_deref().map(screen::round).unwrap_or_default();
        let round_pen = scene.pen(34.0, theme.accent).bold();
        header::logo(scene, &mut row);
        let room = Rect { width: row.width - scene.fonts.width(&round, round_pen.style) - scene.px(24.0), ..row };
        let width = scene.line(room, title, scene.shrunk(scene.pen(40.0, theme.text).bold(), title, room.width));
        row.cut_left(width + scene.px(22.0));
        scene.line(row, &round, round_pen);
    });
}

fn page_text(wall: &WallItem) -> String {
    let (range, paging) = (wall.range(), wall.paging());
    let start_of_name = |seat: &RosterEntry| -> String {
        let name = &parts::name_of(&wall.feed.boards[seat.board].record.header, seat.color);
        name.chars().take_while(|&c| c != ',').take(3).collect()
    };
    match (wall.display(), wall.seats().get(range.clone())) {
        (PageKind::Pairings, Some([first, .., last])) => {
            words::names_from_to(&start_of_name(first), &start_of_name(last))
        }
        _ => page_of(range.start / paging.per_page, paging.pages),
    }
}
