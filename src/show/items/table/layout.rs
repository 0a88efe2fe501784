//! How a table is cut into pages for a screen. The item needs that for its time, so it goes by guessed widths.

use std::cmp::Reverse;

use crate::raster::{Rect, Size};
use crate::show::content::table::{Column, Priority, Role, Table, Tables, width_in_ems};
use crate::text::excerpt;

/// These sizes, like those below, are in pixels at 1080p.
const TEXT_SIZES: [f32; 9] = [72.0, 64.0, 56.0, 48.0, 44.0, 40.0, 36.0, 32.0, SMALLEST];
const SMALLEST: f32 = 28.0;
/// A table is not split into panes only to be set larger than this.
const COMFORTABLE: f32 = 36.0;
const MAX_PANES: usize = 4;
const MAX_LINES: usize = 4;
/// Longer text is wrapped before a column is left out for it.
const MAX_UNWRAPPED_EMS: f32 = 16.0;
const MIN_SENTENCE_EMS: f32 = 22.0;
/// A spare column may make a table this long, but no longer.
const FEW_PAGES: usize = 2;

/// The parts of the screen.
#[derive(Clone, Copy, Debug)]
pub struct TableFrame {
    /// How many pixels stand for one pixel of 1080p.
    pub unit: f32,
    pub title: Rect,
    pub subtitle: Rect,
    pub body: Rect,
    pub footer: Rect,
    /// The room between two panes.
    pub gap: i32,
}

impl TableFrame {
    pub fn new(screen: Size) -> TableFrame {
        let unit = (screen.width.min(screen.height) as f32 / 1080.0).max(11.0 / SMALLEST);
        let px = |size: f32| (size * unit).round() as i32;
        let mut body = screen.rect().inset(px(36.0), px(14.0));
        let is_narrow = body.width < px(1500.0);
        let title = body.cut_top(px(if screen.height > screen.width { 130.0 } else { 80.0 }));
        let subtitle = body.cut_top(px(48.0));
        body.cut_top(px(12.0));
        let footer = body.cut_bottom(px(if is_narrow { 80.0 } else { 48.0 }));
        TableFrame { unit, title, subtitle, body, footer, gap: px(20.0) }
    }

    pub fn pane_width(&self, panes: usize) -> i32 {
        (self.body.width + self.gap) / panes as i32 - self.gap
    }
}

#[derive(Clone, Debug)]
pub struct TableLayout {
    /// The columns that are shown.
    pub columns: Vec<usize>,
    /// The size of the text, in pixels at 1080p.
    pub text_size: f32,
    pub heading_size: f32,
    /// How many lines of text a row has room for, and the header.
    pub lines: usize,
    pub heading_lines: usize,
    /// How many parts of the table stand side by side.
    pub panes: usize,
    pub rows_per_pane: usize,
    pub pages: usize,
}

impl TableLayout {
    /// The room between two columns, in ems. Half of it is left at each end.
    pub const GAP: f32 = 0.8;

    pub fn new(table: &Table, frame: &TableFrame) -> TableLayout {
        let all: Vec<usize> = (0..table.columns.len()).collect();
        let needed = all.iter().copied().filter(|&index| table.columns[index].priority > Priority::Spare).collect();
        let full = TableLayout::narrowed(table, frame, all);
        if full.pages <= FEW_PAGES {
            return full;
        }
        let lean = TableLayout::narrowed(table, frame, needed);
        if lean.pages < full.pages { lean } else { full }
    }

    /// Leaves out the least important columns, from the right, until the rest fit.
    fn narrowed(table: &Table, frame: &TableFrame, mut columns: Vec<usize>) -> TableLayout {
        let room = frame.body.width as f32 / frame.unit;
        let widths: Vec<f32> = table.columns.iter().map(|column| width(column, SMALLEST, 2)).collect();
        let least = |&index: &usize| match table.columns[index].priority {
            Priority::Spare => widths[index],
            _ => widths[index].min(MAX_UNWRAPPED_EMS * SMALLEST),
        };
        loop {
            let total: f32 = columns.iter().map(least).sum();
            let Some(at) = (0..columns.len()).rev().min_by_key(|&at| table.columns[columns[at]].priority) else {
                break;
            };
            let can_wrap = table.columns[columns[at]].priority == Priority::Essential && total < room * 1.6;
            if total <= room || can_wrap || columns.len() == 1 {
                break;
            }
            columns.remove(at);
        }

        let mut plans = Vec::new();
        for (size, heading_lines) in TEXT_SIZES.into_iter().flat_map(|size| [(size, 1), (size, 2)]) {
            let total: f32 = columns.iter().map(|&index| width(&table.columns[index], size, heading_lines)).sum();
            for panes in (1..=MAX_PANES).filter(|&panes| total * frame.unit <= frame.pane_width(panes) as f32) {
                plans.push(TableLayout::paged(table, frame, &columns, size, [1, heading_lines], panes));
            }
        }
        // Sentences may take several lines, which names do only if nothing else fits.
        if columns.iter().any(|&index| table.columns[index].width > MIN_SENTENCE_EMS) {
            for size in TEXT_SIZES {
                let (lines, ems) = wrapping(table, &columns, size, room);
                if lines <= MAX_LINES && ems >= MAX_UNWRAPPED_EMS {
                    plans.push(TableLayout::paged(table, frame, &columns, size, [lines, 2], 1));
                }
            }
        }
        let merit = |layout: &TableLayout| {
            (
                layout.pages,
                Reverse(layout.text_size.min(COMFORTABLE) as u32),
                layout.panes,
                Reverse(layout.text_size as u32),
            )
        };
        plans.into_iter().min_by_key(merit).unwrap_or_else(|| {
            let (lines, _) = wrapping(table, &columns, SMALLEST, room);
            TableLayout::paged(table, frame, &columns, SMALLEST, [lines.min(MAX_LINES), 2], 1)
        })
    }

    fn paged(
        table: &Table,
        frame: &TableFrame,
        columns: &[usize],
        size: f32,
        lines: [usize; 2],
        panes: usize,
    ) -> TableLayout {
        let mut layout = TableLayout {
            columns: columns.to_vec(),
            text_size: size,
            heading_size: heading_size(size),
            lines: lines[0],
            heading_lines: if table.columns.iter().all(|column| column.heading.is_empty()) { 0 } else { lines[1] },
            panes,
            rows_per_pane: 1,
            pages: 1,
        };
        let most = ((frame.body.height - layout.header_height(frame)) / layout.min_row_height(frame)).max(1) as usize;
        let rows = table.rows.len().max(1);
        // Pages of equal length, so that the last is not a lone row.
        layout.rows_per_pane = rows.div_ceil(rows.div_ceil(most * panes) * panes);
        layout.pages = rows.div_ceil(layout.rows_per_page());
        layout
    }

    /// The columns that are missed for lack of room, with their positions.
    pub fn unfitted<'a>(&self, table: &'a Table) -> impl Iterator<Item = (usize, &'a Column)> {
        let columns = table.columns.iter().enumerate();
        columns.filter(|(index, column)| column.priority > Priority::Spare && !self.columns.contains(index))
    }

    /// Names the columns that do not fit, if there are any. `place` is empty, or says which table they are in.
    pub fn name_unfitted(&self, table: &Table, place: &str) -> Option<String> {
        let name = |(index, column): (usize, &Column)| {
            if column.heading.is_empty() { (index + 1).to_string() } else { excerpt(&column.heading) }
        };
        match self.unfitted(table).map(name).collect::<Vec<_>>()[..] {
            [] => None,
            [ref one] => Some(format!("the column {one}{place}, which does not fit")),
            ref several => Some(format!("the columns {}{place}, which do not fit", several.join(", "))),
        }
    }

    pub fn rows_per_page(&self) -> usize {
        self.rows_per_pane * self.panes
    }

    pub fn header_height(&self, frame: &TableFrame) -> i32 {
        if self.heading_lines == 0 {
            return 0;
        }
        (self.heading_size * frame.unit * (0.45 + 1.25 * self.heading_lines as f32)) as i32
    }

    pub fn min_row_height(&self, frame: &TableFrame) -> i32 {
        (self.text_size * frame.unit * (0.15 + 1.25 * self.lines as f32)).round() as i32
    }

    /// The part of a heading that decides its width when it is set on this many lines.
    pub fn longest_line(heading: &str, lines: usize) -> &str {
        let longer_half = |(at, _): (usize, &str)| {
            let (first, second) = (&heading[..at], &heading[at + 1..]);
            if width_in_ems(first) > width_in_ems(second) { first } else { second }
        };
        let breaks = heading.match_indices(' ').take(if lines > 1 { 8 } else { 0 });
        breaks.map(longer_half).min_by_key(|half| half.len()).unwrap_or(heading)
    }
}

/// Names all that a screen does not show of a file's tables: what the reader left out, and the columns with no room.
pub fn left_out(tables: &Tables, screen: Size) -> Vec<String> {
    let mut parts = tables.left_out.clone();
    for table in &tables.tables {
        let is_named = tables.tables.len() > 1 && !table.name.is_empty();
        let place = if is_named { format!(" in {}", excerpt(&table.name)) } else { String::new() };
        parts.extend(TableLayout::new(table, &TableFrame::new(screen)).name_unfitted(table, &place));
    }
    parts
}

fn heading_size(text_size: f32) -> f32 {
    (text_size * 0.62).round().max(SMALLEST)
}

/// The width of a column with its gap, in pixels at 1080p.
fn width(column: &Column, size: f32, heading_lines: usize) -> f32 {
    let cells = (column.width + width_in_ems(&column.fraction)) * size;
    let heading = width_in_ems(TableLayout::longest_line(&column.heading, heading_lines)) * heading_size(size);
    cells.max(heading) + TableLayout::GAP * size
}

/// How many lines the longest text takes once the widest columns are narrowed to fit, and their width in ems.
fn wrapping(table: &Table, columns: &[usize], size: f32, room: f32) -> (usize, f32) {
    let columns = || columns.iter().map(|&index| &table.columns[index]);
    let is_text = |column: &&Column| matches!(column.role, Role::Text | Role::Name);
    let narrowed = |column: &Column, ems: f32| {
        width(column, size, 2).min(if is_text(&column) { (ems + TableLayout::GAP) * size } else { f32::MAX })
    };
    let fits = |&ems: &f32| columns().map(|column| narrowed(column, ems)).sum::<f32>() <= room;
    let longest = columns().filter(is_text).map(|column| column.width).fold(0.0, f32::max);
    let ems = (1..=longest as u32 + 1).rev().map(|ems| ems as f32).find(fits).unwrap_or(1.0);
    // Words seldom fill a line.
    (if ems >= longest { 1 } else { (1.25 * longest / ems).ceil() as usize }, ems)
}
