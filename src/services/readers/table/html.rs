//! The main table of a saved web page.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::grid::{Grid, MAX_COLUMNS, clean, too_many_columns};
use crate::text::Unplayable;

/// chess-results.com gives this class to its data, and starts a page's title so.
const RESULTS_CLASS: &str = "CRs1";
const RESULTS_TITLE: &str = "Chess-Results Server Chess-results.com - ";
const MAX_DEPTH: usize = 64;

/// A table whose end has not come yet.
#[derive(Default)]
struct OpenTable {
    grid: Grid,
    row: Vec<String>,
    /// The text so far of the open cell, and how many columns it spans.
    cell: Option<(String, usize)>,
    /// For how many rows, this one included, each column is taken by a cell.
    taken: Vec<usize>,
    /// Its caption, or else the last heading before it.
    heading: String,
    is_results: bool,
}

impl OpenTable {
    fn start_cell(&mut self, tag: &StartTag<()>) -> Result<(), Unplayable> {
        self.end_cell();
        while self.taken.get(self.row.len()).is_some_and(|&rows| rows > 0) {
            self.row.push(String::new());
        }
        if self.row.len() > 2 * MAX_COLUMNS {
            return Err(too_many_columns());
        }
        let span = |name: &str| attribute(tag, name).trim().parse().unwrap_or(1).max(1);
        let columns = self.row.len()..self.row.len() + span("colspan").min(MAX_COLUMNS);
        self.taken.resize(self.taken.len().max(columns.end), 0);
        self.cell = Some((String::new(), columns.len()));
        self.taken[columns].fill(span("rowspan"));
        Ok(())
    }

    fn end_cell(&mut self) {
        if let Some((text, columns)) = self.cell.take() {
            self.row.push(text);
            self.row.resize(self.row.len() + columns - 1, String::new());
        }
    }

    fn end_row(&mut self) -> Result<(), Unplayable> {
        self.end_cell();
        if self.row.is_empty() {
            return Ok(());
        }
        for rows in &mut self.taken {
            *rows = rows.saturating_sub(1);
        }
        self.grid.push(self.row.drain(..))
    }

    fn weight(&self) -> (bool, usize) {
        (self.is_results, self.grid.filled.iter().filter(|&&cells| cells > 1).sum())
    }
}

#[derive(Default)]
struct Page {
    open: Vec<OpenTable>,
    best: OpenTable,
    title: String,
    main_heading: String,
    last_heading: String,
    /// The text so far of an open title, heading or caption.
    heading: Option<String>,
    is_in_code: bool,
}

impl Page {
    fn write(&mut self, text: &str) {
        if self.is_in_code {
            return;
        }
        if let Some(heading) = &mut self.heading {
            heading.push_str(text);
        }
        if let Some((cell, _)) = self.open.last_mut().and_then(|table| table.cell.as_mut()) {
            cell.push_str(text);
        }
    }

    fn start(&mut self, tag: &StartTag<()>) -> Result<(), Unplayable> {
        match (tag.name.as_slice(), self.open.last_mut()) {
            (b"script" | b"style" | b"textarea", _) => self.is_in_code = true,
            (b"title" | b"h1" | b"h2" | b"h3" | b"h4" | b"caption", _) => self.heading = Some(String::new()),
            (b"br" | b"p" | b"div" | b"li", _) => self.write(" "),
            (b"tr", Some(table)) => table.end_row()?,
            (b"td" | b"th", Some(table)) => table.start_cell(tag)?,
            (b"table", _) => {
                if self.open.len() == MAX_DEPTH {
                    return Err(Unplayable::new(format!("its tables are nested past the limit of {MAX_DEPTH}")));
                }
                let is_results = attribute(tag, "class").split(' ').any(|class| class == RESULTS_CLASS);
                self.open.push(OpenTable { heading: self.last_heading.clone(), is_results, ..OpenTable::default() });
            }
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, name: &[u8]) -> Result<(), Unplayable> {
        match (name, self.open.last_mut()) {
            (b"script" | b"style" | b"textarea", _) => self.is_in_code = false,
            (b"title", _) if self.title.is_empty() => self.title = take_heading(&mut self.heading),
            (b"caption", Some(table)) => table.heading = take_heading(&mut self.heading),
            (b"h1" | b"h2" | b"h3" | b"h4", _) => {
                self.last_heading = take_heading(&mut self.heading);
                if name == b"h1" && self.main_heading.is_empty() {
                    self.main_heading = self.last_heading.clone();
                }
            }
            (b"td" | b"th", Some(table)) => table.end_cell(),
            (b"tr", Some(table)) => table.end_row()?,
            (b"table", _) => self.end_table()?,
            _ => {}
        }
        Ok(())
    }

    fn end_table(&mut self) -> Result<(), Unplayable> {
        let Some(mut table) = self.open.pop() else { return Ok(()) };
        table.end_row()?;
        if table.grid.rows.count() == 1 {
            // It only lays out the cell that it is in.
            self.write(&table.grid.rows.cells(0).collect::<Vec<_>>().join(" "));
        } else if table.weight() > self.best.weight() {
            self.best = table;
        }
        Ok(())
    }
}

fn take_heading(heading: &mut Option<String>) -> String {
    let text = heading.take().unwrap_or_default();
    clean(&text[..text.floor_char_boundary(1000)]).into_owned()
}

fn attribute<'a>(tag: &'a StartTag<()>, name: &str) -> &'a str {
    tag.attributes.get(name.as_bytes()).and_then(|value| str::from_utf8(&value.value).ok()).unwrap_or_default()
}

/// The page's title and the table's heading come first, as title lines.
pub fn read(text: &str) -> Result<Grid, Unplayable> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page::default();
    for Ok(token) in Tokenizer::new_with_emitter(text, emitter) {
        match token {
            Token::StartTag(tag) => page.start(&tag)?,
            Token::EndTag(tag) => page.end(&tag.name)?,
            Token::String(text) => page.write(&String::from_utf8_lossy(&text.value)),
            _ => {}
        }
    }
    while !page.open.is_empty() {
        page.end_table()?;
    }
    let table = page.best;
    if table.grid.rows.count() == 0 {
        return Err(Unplayable::new("the web page holds no table; to show the page itself, print it to a PDF"));
    }
    let own_title = if page.main_heading.is_empty() { &page.title } else { &page.main_heading };
    let mut grid = Grid::default();
    grid.push([page.title.strip_prefix(RESULTS_TITLE).unwrap_or(own_title)])?;
    grid.push([&table.heading])?;
    for row in 0..table.grid.rows.count() {
        grid.push(table.grid.rows.cells(row))?;
    }
    Ok(grid)
}
