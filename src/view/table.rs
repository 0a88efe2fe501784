//! A page of a table or a tournament: the title, the rows on one card or on several side by side, and a footer.

use std::ops::Range;

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::table_rows::{draw_panes, pen};
use super::text::Pen;
use super::{header, podium};
use crate::raster::Rect;
use crate::show::control::{Action, ClickTarget, Direction};
use crate::show::items::{TableFrame, TableItem};
use crate::show::words::{page_of, tables};

pub fn draw(scene: &mut SceneBuilder, item: &TableItem, context: Context) {
    let frame = TableFrame::new(context.screen);
    let (section, page) = item.page();
    let rows = section.rows_of(page);
    let mut halves = frame.body;
    for direction in [Direction::Back, Direction::Forward] {
        scene.region(halves.cut_left(frame.body.width / 2), ClickTarget::Button(Action::Step(direction)));
    }
    draw_titles(scene, &frame, item, &rows);
    if section.is_podium {
        let winners: Vec<_> = rows.map(|row| [0, 1, 2].map(|column| item.rows.cell(row, column))).collect();
        podium::draw(scene, &frame, &winners);
    } else {
        draw_panes(scene, &frame, section, &item.rows, rows);
    }
    scene.faded(1.0 - context.buttons_opacity, |scene| draw_footer(scene, &frame, item, context));
    let buttons = Rect::around(frame.footer.center(), scene.px(720.0).min(frame.footer.width), scene.px(52.0));
    header::buttons(scene, buttons, context);
}

fn draw_titles(scene: &mut SceneBuilder, frame: &TableFrame, item: &TableItem, rows: &Range<usize>) {
    let section = item.page().0;
    let title = section.table.title.as_ref().unwrap_or(&item.title);
    let margin = header::logo_beside_title(scene, frame.title.union(frame.subtitle)).x - frame.title.x;
    let mut subtitle = section.table.subtitle.clone();
    if section.is_alphabetical && section.layout.pages > 1 {
        let [from, to] =
            [rows.start, rows.end - 1].map(|row| item.rows.cell(row, 0).chars().take(2).collect::<String>());
        subtitle += &format!(" · {from} – {to}");
    }
    let room = if subtitle.is_empty() { frame.title.union(frame.subtitle) } else { frame.title };
    let mut room = room.inset(margin, 0);
    let large = pen(frame, 64.0, scene.theme.text).bold().centered();
    let fitted = scene.shrunk(large, title, room.width);
    let wrapped = pen(frame, 48.0, scene.theme.text).bold().centered();
    if fitted.style.size < wrapped.style.size && room.height >= wrapped.style.size * 5 / 2 {
        let wrapped = scene.shrunk(wrapped, title, room.width * 17 / 10);
        scene.heading(&mut room, title, wrapped, 2);
    } else {
        scene.line(room, title, fitted);
    }
    let accent = pen(frame, 40.0, scene.theme.accent).bold().centered();
    let row = frame.subtitle.inset(margin, 0);
    scene.line(row, &subtitle, scene.shrunk(accent, &subtitle, row.width));
}

fn draw_footer(scene: &mut SceneBuilder, frame: &TableFrame, item: &TableItem, context: Context) {
    let theme = scene.theme;
    let small = pen(frame, SMALL, theme.muted);
    let mut row = frame.footer;
    row.cut_top(scene.px(8.0));
    let own_line = (row.height > 2 * small.style.size).then(|| row.cut_top(row.height / 2));
    let (page, pages) = item.page_number();
    if pages > 1 {
        let text = page_of(page, pages);
        scene.label(&mut row, &text, Pen { color: theme.text, ..small }.bold().right());
    }
    if let Some(pace) = context.pace_text() {
        scene.label(&mut row, &pace, Pen { color: theme.accent, ..small }.bold().right());
    }
    if let Some(change) = item.page().0.changed {
        scene.label(&mut row, &tables::updated(change, context.clock, context.local_time), small.right());
    }
    scene.line(own_line.unwrap_or(row), &item.page().0.note, small);
}
