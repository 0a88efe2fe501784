//! The columns of a table at their true widths, and the cells in them.

use std::ops::Range;

use super::builder::SceneBuilder;
use super::pack::Theme;
use super::text::{Align, Pen};
use crate::raster::{Color, Rect};
use crate::show::content::table::{Column, Role, Rows, is_number, width_in_ems};
use crate::show::content::tournament::Seat;
use crate::show::items::{Section, TableFrame, TableLayout};
use crate::show::words::tables as words;

/// The pages were planned in the frame's unit, which on a squarish screen is larger than the panel's.
pub fn pen(frame: &TableFrame, size: f32, color: Color) -> Pen {
    Pen::new((size * frame.unit).round() as i32, color)
}

/// Draws `rows` of `all_rows`, with their header, inside the frame's `body`.
pub fn draw_panes(
    scene: &mut SceneBuilder,
    frame: &TableFrame,
    section: &Section,
    all_rows: &Rows,
    rows: Range<usize>,
) {
    let layout = &section.layout;
    let setting = Setting::new(scene, frame, section);
    let header_height = layout.header_height(frame);
    let tight = layout.min_row_height(frame);
    let airy = tight + ((layout.text_size * 0.55).max(40.0) * frame.unit) as i32;
    let row_height = ((frame.body.height - header_height) / layout.rows_per_pane as i32).clamp(tight, airy);
    let spare_height = frame.body.height - header_height - row_height * layout.rows_per_pane as i32;
    let whole_width = (setting.width + frame.gap) * layout.panes as i32 - frame.gap;
    let top = frame.body.y + (spare_height / 3).clamp(0, scene.px(120.0));
    let mut left = frame.body.center().x - whole_width / 2;
    for start in rows.clone().step_by(layout.rows_per_pane) {
        let rows = start..(start + layout.rows_per_pane).min(rows.end);
        let mut card = Rect::new(left, top, setting.width, header_height + row_height * rows.len() as i32);
        scene.card(card);
        if header_height > 0 {
            setting.draw_header(scene, card.cut_top(header_height));
        }
        for row in rows {
            let rect = card.cut_top(row_height);
            let is_marked = section.table.marked_rows.binary_search(&row).is_ok();
            if is_marked {
                draw_mark(scene, rect);
            } else if (row - start) % 2 == 1 {
                scene.rounded(rect, if card.is_empty() { 12.0 } else { 0.0 }, scene.theme.text.faded(0.06));
            }
            setting.draw_row(scene, rect, &all_rows.cells(row).collect::<Vec<_>>(), is_marked);
        }
        left += setting.width + frame.gap;
    }
}

/// A marked row has a bar at each end as well as a tint, so that it is not told by colour alone.
fn draw_mark(scene: &mut SceneBuilder, mut row: Rect) {
    let bar = scene.px(8.0).max(2);
    scene.rounded(row, 6.0, scene.theme.accent.faded(Theme::TINT));
    for end in [row.cut_left(bar), row.cut_right(bar)] {
        scene.rounded(end, 4.0, scene.theme.accent);
    }
}

struct SetColumn<'a> {
    index: usize,
    column: &'a Column,
    pen: Pen,
    /// How far it is from the left of the card.
    left: i32,
    width: i32,
    /// The room right of the units.
    fraction_width: i32,
}

impl SetColumn<'_> {
    fn is_text(&self) -> bool {
        matches!(self.column.role, Role::Text | Role::Name)
    }

    fn cell_in(&self, row: Rect) -> Rect {
        Rect::new(row.x + self.left, row.y, self.width, row.height)
    }
}

pub struct Setting<'a> {
    section: &'a Section,
    columns: Vec<SetColumn<'a>>,
    heading_pen: Pen,
    /// The width of a card.
    pub width: i32,
}

impl<'a> Setting<'a> {
    pub fn new(scene: &SceneBuilder, frame: &TableFrame, section: &'a Section) -> Setting<'a> {
        let layout = &section.layout;
        let theme = scene.theme;
        let plain = pen(frame, layout.text_size, theme.text);
        let heading_pen = pen(frame, layout.heading_size, theme.muted);
        let has_names = section.table.columns.iter().any(|column| column.role == Role::Name);
        let mut columns = Vec::new();
        for &index in &layout.columns {
            let column = &section.table.columns[index];
            let pen = match column.role {
                Role::Name | Role::Seat => plain,
                Role::Text if has_names => Pen { color: theme.soft, ..plain },
                Role::Text => plain,
                Role::Number => Pen { color: theme.soft, ..plain }.right(),
                Role::Place => Pen { color: theme.accent, ..plain }.bold().right(),
                Role::Points => plain.bold().right(),
                Role::Result => Pen { color: theme.accent, ..plain }.bold().centered(),
            };
            let widest_style = if section.table.marked_rows.is_empty() { pen.style } else { pen.bold().style };
            let width_of = |text: &str| scene.fonts.width(text, widest_style);
            let fraction_width = width_of(&column.fraction);
            // Dashes are narrower than they are guessed to be, so the widest cell may be a number beside them.
            let is_guess_unsafe = column.role.is_numeric() && !is_number(&column.widest);
            let digits = if is_guess_unsafe { (column.width / width_in_ems("0")) as i32 } else { 0 };
            let cells = width_of(&column.widest).max(digits * width_of("0")) + fraction_width;
            let heading =
                scene.fonts.width(TableLayout::longest_line(&column.heading, layout.heading_lines), heading_pen.style);
            columns.push(SetColumn { index, column, pen, left: 0, width: cells.max(heading) + 1, fraction_width });
        }
        let width = spread(&mut columns, frame.pane_width(layout.panes), layout.panes, plain.style.size);
        Setting { section, columns, heading_pen, width }
    }

    pub fn draw_header(&self, scene: &mut SceneBuilder, mut row: Rect) {
        scene.fill(row.cut_bottom(scene.px(3.0).max(1)), scene.theme.accent);
        for set in &self.columns {
            let pen = Pen { align: set.pen.align, ..self.heading_pen };
            draw_text(scene, set.cell_in(row), &set.column.heading, pen, self.section.layout.heading_lines);
        }
    }

    pub fn draw_row(&self, scene: &mut SceneBuilder, row: Rect, cells: &[&str], is_marked: bool) {
        if let Some((caption, first)) = self.section.table.caption(cells).zip(self.columns.first()) {
            let pen = Pen { color: scene.theme.accent, align: Align::Left, ..first.pen }.bold();
            let room = row.inset(first.left, 0);
            scene.line(room, caption, scene.shrunk(pen, caption, room.width));
            return;
        }
        for set in &self.columns {
            let text = cells.get(set.index).copied().unwrap_or_default();
            let mut cell = set.cell_in(row);
            let pen = if is_marked { Pen { color: scene.theme.text, ..set.pen }.bold() } else { set.pen };
            match set.column.role {
                Role::Seat => draw_seat(scene, cell, text, pen),
                Role::Result if text.is_empty() => {
                    scene.line(cell, "–", Pen { color: scene.theme.faint, ..set.pen });
                }
                role if role.is_numeric() => {
                    // The widest cell was chosen by a guess, so another may need the gap beside its column.
                    let slack = pen.style.size * 2 / 3;
                    let (whole, fraction) = set.column.split(text);
                    let right = cell.cut_right(set.fraction_width);
                    scene.line(
                        Rect { width: right.width + slack, ..right },
                        fraction,
                        Pen { align: Align::Left, ..pen },
                    );
                    let left = Rect { x: cell.x - slack, width: cell.width + slack, ..cell };
                    scene.line(left, whole, scene.shrunk(pen, whole, left.width));
                }
                _ => draw_text(scene, cell, text, pen, self.section.layout.lines),
            }
        }
    }
}

/// Shares out what room is over, or takes what is lacking from the widest text. Returns the width of the card.
fn spread(columns: &mut [SetColumn], room: i32, panes: usize, em: i32) -> i32 {
    let count = columns.len().max(1) as i32;
    let total = |columns: &[SetColumn]| columns.iter().map(|set| set.width).sum::<i32>();
    let min_gap = (TableLayout::GAP * em as f32) as i32;
    while total(columns) + count * min_gap > room {
        let widest = columns.iter_mut().filter(|set| set.is_text()).max_by_key(|set| set.width);
        let Some(widest) = widest.filter(|set| set.width > 2 * em) else { break };
        widest.width -= (widest.width / 50).max(1);
    }
    // Columns that are far apart are hard to read across.
    let width = if panes > 1 { room } else { (total(columns) + count * em * 3).max(room * 3 / 5).min(room) };
    let spare = (width - total(columns)).max(0);
    let gap = (spare / count).min(em * 3 / 2);
    let texts = columns.iter().filter(|set| set.is_text() && set.width > 3 * em).count() as i32;
    let mut left = gap / 2;
    for set in columns {
        if texts == 0 || (set.is_text() && set.width > 3 * em) {
            set.width += (spare - gap * count) / if texts == 0 { count } else { texts };
        }
        set.left = left;
        left += set.width + gap;
    }
    width
}

fn draw_text(scene: &mut SceneBuilder, cell: Rect, text: &str, pen: Pen, max_lines: usize) {
    let text = &text[..text.floor_char_boundary(400)];
    let width = scene.fonts.width(text, pen.style);
    if width <= cell.width || max_lines == 1 {
        // The widest cell of a column was chosen by a guess, so another may need a little of the gap.
        let slack = if pen.align == Align::Left { pen.style.size / 2 } else { 0 };
        let cell = Rect { width: cell.width + slack, ..cell };
        scene.line(cell, text, scene.shrunk(pen, text, cell.width));
        return;
    }
    let likely_lines = (width * 11 / 10 / cell.width.max(1) + 1).min(max_lines as i32);
    let line_height = pen.style.size * 5 / 4;
    let mut block = cell;
    block.cut_top((cell.height - likely_lines * line_height) / 2);
    let lines = (block.height / line_height.max(1)) as usize;
    scene.heading(&mut block, text, pen, lines.max(1));
}

fn draw_seat(scene: &mut SceneBuilder, mut cell: Rect, code: &str, pen: Pen) {
    let Some(seat) = Seat::of(code) else { return };
    let color = match seat {
        Seat::White => Color::WHITE,
        Seat::Black => Color::BLACK,
        Seat::Bye | Seat::Absent => {
            scene.line(cell, &words::seat(seat), Pen { color: scene.theme.muted, ..pen });
            return;
        }
    };
    let side = pen.style.size * 3 / 4;
    let sign = Rect::around(cell.cut_left(side).center(), side, side);
    let rim = (side / 12).max(1);
    scene.rounded(sign, 5.0, scene.theme.muted);
    scene.rounded(sign.inset(rim, rim), 4.0, color);
    cell.cut_left(side / 2);
    scene.line(cell, &words::seat(seat), pen);
}
