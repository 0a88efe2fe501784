//! Results on one line each: of games, and of team matches.

use std::ops::Range;

use shakmaty::Color;

use super::parts;
use crate::raster::Rect;
use crate::show::control::Action;
use crate::show::items::{PageKind, TeamMatch, WallItem};
use crate::show::words::wall as words;
use crate::view::builder::{SMALL, SceneBuilder};
use crate::view::text::Pen;

const MIN_CELL_WIDTH: f32 = 600.0;
/// Results that have no room take turns.
const TURN_SECONDS: u64 = 6;

pub fn cells_across(scene: &SceneBuilder, area: Rect) -> usize {
    (area.width / scene.px(MIN_CELL_WIDTH)).max(1) as usize
}

/// Which of `count` entries have their turn in so many cells.
fn turn_of(wall: &WallItem, count: usize, cells: usize) -> Range<usize> {
    let turn = (wall.now.second() / TURN_SECONDS) as usize % count.div_ceil(cells).max(1);
    let end = ((turn + 1) * cells).min(count);
    end.saturating_sub(cells)..end
}

/// Lists the games that have no board, on so many lines.
pub fn draw_results(scene: &mut SceneBuilder, wall: &WallItem, area: Rect, lines: usize) {
    let places = wall.result_places();
    let across = cells_across(scene, area).min(places.len());
    let shown = match wall.selected.filter(|place| places.contains(place)) {
        Some(place) => {
            let first = (place - places.start) / (across * lines) * (across * lines);
            first..(first + across * lines).min(places.len())
        }
        None => turn_of(wall, places.len(), across * lines),
    };
    let width = (area.width / across as i32).min(scene.px(MIN_CELL_WIDTH * 1.6));
    let height = area.height / lines as i32;
    let left = area.center().x - width * across as i32 / 2;
    for (cell, entry) in shown.enumerate() {
        let rect =
            Rect::new(left + (cell % across) as i32 * width, area.y + (cell / across) as i32 * height, width, height);
        draw_result(scene, wall, rect.inset(scene.px(6.0), scene.px(3.0)), places.start + entry, scene.px(SMALL));
    }
}

/// `place` is in the wall's order.
pub fn draw_result(scene: &mut SceneBuilder, wall: &WallItem, cell: Rect, place: usize, em: i32) {
    let (theme, board) = (scene.theme, wall.board_at(place));
    let header = &board.record.header;
    if wall.selected == Some(place) && wall.display() == PageKind::Boards {
        scene.rounded(cell.inset(-scene.px(3.0), -scene.px(3.0)), 10.0, theme.accent);
    }
    scene.rounded(cell, 8.0, theme.card);
    scene.button(cell, Action::Enlarge(Some(place - wall.range().start)));
    let pen = Pen::new(em, theme.text);
    let muted = Pen { color: theme.muted, ..pen };
    let mut row = cell.inset(em / 3, 0);
    let number = board.number.to_string();
    let number_width = scene.fonts.width(&number, pen.bold().style).max(em * 6 / 5) + em / 3;
    scene.line(row.cut_left(number_width), &number, Pen { color: theme.accent, ..pen }.bold());

    let alone = header.player_with_bye();
    let text = if alone.is_some() { words::BYE.text() } else { words::result(header) };
    let plate_pen =
        if alone.is_some() || header.is_forfeit() { Pen { color: theme.accent, ..pen } } else { pen.bold() };
    let plate_width = scene.fonts.width(&text, plate_pen.style).max(em * 2) + em / 2;
    let left = row.cut_left((row.width - plate_width) / 2).inset(em / 5, 0);
    let plate = row.cut_left(plate_width);
    let right = row.inset(em / 5, 0);
    scene.rounded(plate.inset(0, scene.px(3.0)), 6.0, theme.background_bottom);
    scene.line(plate, &text, plate_pen.centered());

    let score = |color: Color| header.scores().map(|scores| scores[color]);
    let pen_for = |color: Color| match score(color) {
        Some("1") => pen.bold(),
        Some("0") => muted,
        _ => pen,
    };
    let first = alone.unwrap_or(Color::White);
    parts::name(scene, wall, left, &parts::name_of(header, first), pen_for(first).right());
    match alone {
        Some(color) => scene.line(right, &score(color).map(words::bye_points).unwrap_or_default(), muted),
        None => parts::name(scene, wall, right, &parts::name_of(header, Color::Black), pen_for(Color::Black)),
    };
}

pub fn draw_matches(scene: &mut SceneBuilder, wall: &WallItem, matches: &[&TeamMatch], mut area: Rect) {
    let theme = scene.theme;
    let shown = &matches[turn_of(wall, matches.len(), cells_across(scene, area))];
    let width = area.width / shown.len() as i32;
    let pen = Pen::new((area.height * 3 / 5).max(scene.px(SMALL)), theme.text).bold();
    for found in shown {
        let mut row = area.cut_left(width).inset(scene.px(6.0), scene.px(2.0));
        scene.rounded(row, 8.0, theme.card);
        let score = words::match_score(found.half_points);
        let plate_width = scene.fonts.width(&score, pen.style) + pen.style.size * 2 / 3;
        let left = row.cut_left((row.width - plate_width) / 2);
        let plate = row.cut_left(plate_width);
        scene.rounded(plate, 6.0, theme.accent);
        scene.line(plate, &score, Pen { color: theme.background_bottom, ..pen }.centered().flat());
        for (side, (room, pen)) in [(left, pen.right()), (row, pen)].into_iter().enumerate() {
            let room = room.inset(pen.style.size / 3, 0);
            let pen = scene.shrunk(pen, &found.teams[side], room.width);
            let other = [found.teams[1 - side].as_str()].into_iter();
            scene.line(room, &scene.fitted_name(&found.teams[side], other, pen, room.width), pen);
        }
    }
}
