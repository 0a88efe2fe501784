//! A menu or a table, over everything else.

use super::builder::{SMALL, SceneBuilder};
use super::text::{Passage, Pen};
use crate::raster::{Color, Rect, Size};
use crate::show::control::{Action, ClickTarget, ListKind};
use crate::show::ui::{List, Overlay};
use crate::show::words::devices;

/// `first_row` is how far it is scrolled, kept from frame to frame.
pub fn draw(scene: &mut SceneBuilder, overlay: &Overlay, size: Size, uses_remote: bool, first_row: &mut usize) {
    let (list, theme) = (&overlay.list, scene.theme);
    let screen = size.rect();
    scene.fill(screen, Color::BLACK.faded(0.6));
    scene.region(screen, ClickTarget::Button(Action::Cancel));

    // What a visitor chooses from is read from across the room.
    let scale = match overlay.kind {
        ListKind::Sides(_) | ListKind::Rematch => 1.8,
        ListKind::NewGame | ListKind::Players { .. } => 1.5,
        ListKind::PadSetup => 1.4,
        _ => 1.0,
    };
    // Upright, the help's four columns are narrow, so its cells get two lines.
    let has_two_lines = overlay.kind == ListKind::Help && size.height > size.width;
    let row_height = scene.px(if has_two_lines { 84.0 } else { 46.0 * scale }).max(1);
    let padding = scene.px(24.0);
    let has_headings = list.columns.iter().any(|column| column.heading.is_some());
    let (width, rows) = match overlay.kind {
        ListKind::Games | ListKind::Contents => (1840.0, usize::MAX),
        ListKind::FileBrowser => (1200.0, usize::MAX),
        ListKind::Help => (1600.0, list.count),
        ListKind::NewGame | ListKind::Players { .. } => (1500.0, list.count),
        ListKind::PadSetup => (1300.0, list.count),
        ListKind::Menu | ListKind::Sides(_) | ListKind::Rematch => (900.0, list.count),
    };
    let room = screen.inset(scene.px(16.0), scene.px(16.0));
    // A reason is often longer than its row.
    let detail_height = if overlay.kind == ListKind::Contents { scene.px(190.0) } else { 0 };
    let trimmings = scene.px(64.0 * scale + 46.0) + detail_height + padding + if has_headings { row_height } else { 0 };
    let visible = ((room.height - trimmings).max(0) / row_height).min(rows.min(64) as i32);
    let card = Rect::around(screen.center(), scene.px(width).min(room.width), trimmings + visible * row_height);
    scene.rounded(card, 18.0, theme.card);
    scene.region(card, ClickTarget::Inert);

    let mut area = card.inset(padding, padding / 2);
    let mut top = area.cut_top(scene.px(64.0 * scale));
    let close = top.cut_right(scene.px(64.0));
    scene.button(close, Action::Cancel);
    scene.line(close, "✕", scene.pen(30.0, theme.muted).centered());
    top = top.inset(scene.px(14.0), 0);
    scene.label(&mut top, &list.status, scene.pen(30.0, theme.accent).right());
    scene.line(top, &list.title, scene.shrunk(scene.pen(40.0 * scale, theme.text).bold(), &list.title, top.width));
    let names_remote = uses_remote && overlay.kind != ListKind::PadSetup;
    let hint = if names_remote { &devices::REMOTE_LIST_HINT.text() } else { &list.hint };
    scene.line(area.cut_bottom(scene.px(46.0)).inset(scene.px(14.0), 0), hint, scene.pen(SMALL, theme.muted));
    if let Some(row) = list.row(list.selected).filter(|_| detail_height > 0) {
        let detail = area.cut_bottom(detail_height).inset(scene.px(14.0), scene.px(8.0));
        scene.passage(detail, &row.cells.join(": "), scene.pen(32.0, theme.accent), 0.0, &mut Passage::default());
    }
    if has_headings {
        let headings: Vec<String> = list.columns.iter().filter_map(|column| Some(column.heading?.text())).collect();
        let headings = headings.iter().map(String::as_str);
        draw_cells(scene, list, area.cut_top(row_height), headings, scene.pen(SMALL, theme.muted).bold());
    }

    let visible = visible as usize;
    *first_row = (*first_row)
        .max((list.selected + 1).saturating_sub(visible))
        .min(list.selected)
        .min(list.count.saturating_sub(visible));
    if list.count > visible && visible > 0 {
        scene.scroll_bar(
            Rect { x: area.right() + scene.px(8.0), width: scene.px(6.0), ..area },
            *first_row..*first_row + visible,
            list.count,
        );
    }
    for index in *first_row..(*first_row + visible).min(list.count) {
        let strip = area.cut_top(row_height);
        let mut pen = scene.pen(if overlay.kind == ListKind::Games { SMALL } else { 30.0 * scale }, theme.text);
        if index == list.selected {
            scene.rounded(strip, 8.0, theme.accent);
            pen = Pen { color: theme.background_bottom, ..pen }.flat();
        } else if index % 2 == 1 {
            scene.rounded(strip, 8.0, theme.text.faded(0.04));
        }
        scene.button(strip, Action::ClickRow(index));
        draw_cells(scene, list, strip, list.row(index).iter().flat_map(|row| &row.cells).map(String::as_str), pen);
    }
}

fn draw_cells<'a>(scene: &mut SceneBuilder, list: &List, strip: Rect, cells: impl Iterator<Item = &'a str>, pen: Pen) {
    let mut row = strip.inset(scene.px(14.0), 0);
    let (width, weights) = (row.width, list.columns.iter().map(|column| column.weight).sum::<i32>());
    for (column, text) in list.columns.iter().zip(cells) {
        let mut cell = row.cut_left(width * column.weight / weights);
        cell.cut_right(scene.px(8.0));
        if cell.height >= 2 * pen.line_height() {
            scene.passage(cell, text, pen, 0.0, &mut Passage::default());
        } else {
            scene.line(cell, text, scene.shrunk(pen, text, cell.width));
        }
    }
}
