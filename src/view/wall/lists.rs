//! Pages with no boards: the pairings before a round, and the results of a large one.

use super::{parts, scores};
use crate::raster::Rect;
use crate::show::day::Standing;
use crate::show::items::{RosterEntry, WallItem};
use crate::show::words::{side_name, wall as words};
use crate::view::builder::{SMALL, SceneBuilder};
use crate::view::text::Pen;

const MAX_ROW_HEIGHT: f32 = 88.0;
/// A list that would have lower rows goes into two columns on a wide screen.
const ROOMY_ROW_HEIGHT: f32 = 64.0;

/// Rows that are read down one column and then down the next.
struct RowLayout {
    area: Rect,
    columns: i32,
    rows: i32,
    row_height: i32,
    em: i32,
}

impl RowLayout {
    /// Each column has `headings` more rows, above the others.
    fn new(scene: &SceneBuilder, area: Rect, count: usize, headings: i32) -> RowLayout {
        let count = count.max(1) as i32;
        let is_crowded = (count + headings) * scene.px(ROOMY_ROW_HEIGHT) > area.height;
        let columns = if is_crowded && area.width > area.height { 2 } else { 1 };
        let rows = (count + columns - 1) / columns;
        let row_height = (area.height / (rows + headings)).min(scene.px(MAX_ROW_HEIGHT));
        let em = (row_height * 3 / 5).min(area.width / columns / 29).max(scene.px(SMALL));
        let mut area = Rect::around(area.center(), area.width, row_height * (rows + headings));
        area.cut_top(row_height * headings);
        RowLayout { area, columns, rows, row_height, em }
    }

    fn cell(&self, column: i32, row: i32) -> Rect {
        let width = self.area.width / self.columns;
        let cell = Rect::new(self.area.x + column * width, self.area.y + row * self.row_height, width, self.row_height);
        cell.inset(self.em / 2, self.row_height / 20)
    }

    fn entry(&self, place: usize) -> Rect {
        self.cell(place as i32 / self.rows, place as i32 % self.rows)
    }
}

pub fn draw_results(scene: &mut SceneBuilder, wall: &WallItem, area: Rect) {
    let table = RowLayout::new(scene, area, wall.paging().per_page, 0);
    for (entry, place) in wall.range().enumerate() {
        scores::draw_result(scene, wall, table.entry(entry), place, table.em);
    }
}

/// Every player has a row, so that nobody has to look for their name in two columns.
pub fn draw_pairings(scene: &mut SceneBuilder, wall: &WallItem, area: Rect) {
    let table = RowLayout::new(scene, area, wall.paging().per_page, 1);
    let pen = scene.pen(SMALL, scene.theme.muted);
    for column in 0..table.columns {
        let [player, board, plays, opponent] = fields(table.cell(column, -1), table.em);
        scene.line(player, &words::PLAYER.text(), pen);
        scene.line(board, &words::BOARD.text(), pen.centered());
        scene.line(plays, &words::PLAYS.text(), pen);
        scene.line(opponent, &words::OPPONENT.text(), pen);
    }
    for (entry, &seat) in wall.seats()[wall.range()].iter().enumerate() {
        draw_seat(scene, wall, table.entry(entry), seat, table.em);
    }
}

fn fields(cell: Rect, em: i32) -> [Rect; 4] {
    let mut row = cell.inset(em / 2, 0);
    let player = row.cut_left((row.width - em * 9) * 53 / 100);
    [player, row.cut_left(em * 15 / 4), row.cut_left(em * 21 / 4), row]
}

fn draw_seat(scene: &mut SceneBuilder, wall: &WallItem, cell: Rect, seat: RosterEntry, em: i32) {
    let (theme, board) = (scene.theme, &wall.feed.boards[seat.board]);
    let header = &board.record.header;
    let pen = Pen::new(em, theme.text);
    let accent = Pen { color: theme.accent, ..pen };
    let [player, number, mut plays, opponent] = fields(cell, em);
    scene.rounded(cell, 8.0, theme.card);
    parts::name(scene, wall, player, &parts::name_of(header, seat.color), pen.bold());
    if header.is_bye() {
        let points = header.scores().map(|scores| words::bye_points(scores[seat.color]));
        scene.line(plays, &words::BYE.text(), accent);
        scene.line(opponent, &points.unwrap_or_default(), accent);
        return;
    }
    scene.line(number, &board.number.to_string(), accent.bold().centered());
    parts::swatch(scene, &mut plays, em, seat.color);
    scene.line(plays, &side_name(seat.color), pen);
    let name = &parts::name_of(header, !seat.color);
    if header.is_forfeit() {
        let room = opponent.width - scene.fonts.width(&words::forfeit_against(""), pen.style);
        let name = scene.fitted_name(name, wall.namesakes(name), pen, room);
        scene.line(opponent, &words::forfeit_against(&name), accent);
    } else {
        parts::name(scene, wall, opponent, name, Pen { color: theme.muted, ..pen });
    }
}

pub fn draw_standings(scene: &mut SceneBuilder, standings: &[Standing], mut area: Rect) {
    let theme = scene.theme;
    let (heading, row) = (words::STANDINGS.text(), area.cut_top(scene.px(64.0)));
    scene.line(row, &heading, scene.shrunk(scene.pen(40.0, theme.accent).bold().centered(), &heading, row.width));
    let table = RowLayout::new(scene, area, standings.len(), 0);
    let pen = Pen::new(table.em, theme.text);
    for (entry, standing) in standings.iter().enumerate() {
        let cell = table.entry(entry);
        let cell = Rect::around(cell.center(), cell.width.min(table.em * 24), cell.height);
        scene.rounded(cell, 8.0, theme.card);
        let mut row = cell.inset(table.em / 2, 0);
        scene.line(row.cut_left(table.em * 3), &standing.place, Pen { color: theme.accent, ..pen }.bold());
        scene.line(row.cut_right(table.em * 3), &standing.points.to_string(), pen.bold().right());
        scene.line(row, &standing.name, scene.shrunk(pen, &standing.name, row.width));
    }
}
