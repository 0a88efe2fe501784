//! The rows and cells of a page's tables.

use std::mem;

use super::place::Place;
use super::style::Style;
use super::tree::CELLS;
use super::{Context, MENUS, Reader};
use crate::services::readers::notice::cells::{Cell, Row, write_table};
use crate::text::Unplayable;

/// chess-results.com gives this class to its data.
const RESULTS_CLASS: &str = "CRs1";

impl Reader {
    pub(super) fn read_table(&mut self, place: &Place, context: Context) -> Result<(), Unplayable> {
        let unlinked_before = self.unlinked_texts;
        let outer_lists = mem::take(&mut self.lists);
        let mut table = OpenTable { rows: Vec::new(), collapsed: Vec::new(), style: context.style };
        self.read_table_part(place, context, &mut table)?;
        self.lists = outer_lists;
        let blocks = table.rows.iter().flat_map(|row| &row.cells).flat_map(|cell| &cell.blocks);
        if self.is_menu(blocks.filter(|block| !block.text.is_empty()).count(), unlinked_before) {
            self.writer.leave_out(MENUS);
            return Ok(());
        }
        let index = self.writer.article.grids.len();
        write_table(&mut self.writer, table.rows)?;
        if place.element.has_class(RESULTS_CLASS) && self.writer.article.grids.len() > index {
            self.results.push(index);
        }
        Ok(())
    }

    /// Reads the table itself, a group of its rows, a row, or whatever an old page has wrapped around these.
    fn read_table_part(&mut self, place: &Place, outer: Context, table: &mut OpenTable) -> Result<(), Unplayable> {
        self.write(&place.element.own_text(), outer);
        for child in place.children() {
            let element = child.element;
            let mut holds_cells = element.is_any(&["colgroup", "col", "tr"]) || element.is_any(&CELLS);
            if !holds_cells && !element.is_any(&["table", "caption"]) {
                element.for_each(&mut |inner| holds_cells |= inner.is_any(&CELLS));
            }
            if !holds_cells {
                self.read_element(&child, outer)?;
                continue;
            }
            let Some(context) = self.enter(&child, outer) else { continue };
            let span = |name| element.attribute(name).and_then(|span| span.trim().parse().ok()).unwrap_or(1);
            if element.is_any(&["col"]) {
                table.collapsed.extend(std::iter::repeat_n(context.style.is_invisible, span("span").min(1000)));
            } else if element.is_any(&CELLS) {
                self.read_cell(&child, context, table, [span("colspan").min(1000), span("rowspan")])?;
            } else {
                if element.is_any(&["tr"]) {
                    let is_header = element.elements().all(|cell| cell.is_any(&["th"]));
                    table.rows.push(Row { cells: Vec::new(), is_header });
                }
                self.read_table_part(&child, context, table)?;
            }
        }
        Ok(())
    }

    fn read_cell(
        &mut self,
        place: &Place,
        mut context: Context,
        table: &mut OpenTable,
        [columns, rows]: [usize; 2],
    ) -> Result<(), Unplayable> {
        if table.rows.is_empty() {
            table.rows.push(Row::default());
        }
        let last = table.rows.len() - 1;
        let cells = &mut table.rows[last].cells;
        if !table.collapsed.is_empty() {
            let column: usize = cells.iter().map(|cell| cell.columns).sum();
            context.style.is_invisible |= table.collapsed.get(column) == Some(&true);
        }
        let outer = self.writer.begin_inner();
        self.read_children(place, context)?;
        let shade = context.style.ground.filter(|_| context.style.ground != table.style.ground);
        cells.push(Cell { blocks: self.writer.end_inner(outer), columns, rows, shade });
        Ok(())
    }
}

struct OpenTable {
    rows: Vec<Row>,
    /// Whether each column is hidden by its `col` element.
    collapsed: Vec<bool>,
    style: Style,
}
