//! Tables that are ready to show.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Rows as one text, with a tab between cells and a line feed after each row. Millions of cells cost one allocation.
#[derive(Debug, Default)]
pub struct Rows {
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Rows {
    pub fn with_capacity(bytes: usize) -> Rows {
        Rows { bytes: Vec::with_capacity(bytes), ends: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// No cell may hold a tab or a line feed.
    pub fn push(&mut self, cells: &[impl AsRef<str>]) {
        for (index, cell) in cells.iter().enumerate() {
            if index > 0 {
                self.bytes.push(b'\t');
            }
            self.bytes.extend_from_slice(cell.as_ref().as_bytes());
        }
        self.ends.push(self.bytes.len());
        self.bytes.push(b'\n');
    }

    /// Adds the next piece of another's [`Rows::bytes`], cut anywhere.
    pub fn append(&mut self, piece: &[u8]) {
        let start = self.bytes.len();
        self.ends.extend(memchr::memchr_iter(b'\n', piece).map(|at| start + at));
        self.bytes.extend_from_slice(piece);
    }

    pub fn cells(&self, row: usize) -> std::str::Split<'_, char> {
        let text = self.ends.get(row).and_then(|&end| {
            let start = if row == 0 { 0 } else { self.ends[row - 1] + 1 };
            str::from_utf8(&self.bytes[start..end]).ok()
        });
        text.unwrap_or_default().split('\t')
    }

    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.cells(row).nth(column).unwrap_or_default()
    }
}

/// What a column holds, which decides how it is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Text,
    Name,
    Number,
    /// A place or a board.
    Place,
    Points,
    Result,
    /// A tournament's code for a player's colour or bye.
    Seat,
}

impl Role {
    pub fn is_numeric(self) -> bool {
        matches!(self, Role::Number | Role::Place | Role::Points)
    }
}

/// The lowest is the first to go from a table that is too wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Priority {
    /// Not worth more pages either.
    Spare,
    Low,
    Normal,
    High,
    Essential,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Column {
    pub heading: String,
    pub role: Role,
    pub priority: Priority,
    /// The cell that needs the most room, and its [`width_in_ems`].
    pub widest: String,
    pub width: f32,
    /// The longest ending, such as `.25` or `½`, of a number in it.
    pub fraction: String,
}

impl Column {
    pub fn new(heading: &str, role: Role, priority: Priority) -> Column {
        let heading = heading.to_owned();
        Column { heading, role, priority, widest: String::new(), width: 0.0, fraction: String::new() }
    }

    /// Makes room for a cell.
    pub fn measure(&mut self, cell: &str) {
        const MAX_MEASURED_BYTES: usize = 400;
        let (whole, fraction) = self.split(&cell[..cell.floor_char_boundary(MAX_MEASURED_BYTES)]);
        if width_in_ems(fraction) > width_in_ems(&self.fraction) {
            self.fraction = fraction.to_owned();
        }
        let width = width_in_ems(whole);
        if width > self.width {
            self.widest = whole.to_owned();
            self.width = width;
        }
    }

    /// A number before and from its decimal mark, so that units stand under units. Text is all in the first part.
    pub fn split<'a>(&self, cell: &'a str) -> (&'a str, &'a str) {
        let has_fractions = matches!(self.role, Role::Number | Role::Points) && is_number(cell);
        let mark = if has_fractions { cell.rfind(['.', ',', '½', '¼', '¾']) } else { None };
        // Three digits after a mark may be thousands.
        let is_fraction = |&at: &usize| cell[at..].chars().filter(char::is_ascii_digit).count() != 3;
        cell.split_at(mark.filter(is_fraction).unwrap_or(cell.len()))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Table {
    /// The name of its sheet, or its caption. It may be empty.
    pub name: String,
    /// The first line above its header.
    pub title: Option<String>,
    pub subtitle: String,
    pub columns: Vec<Column>,
    /// Its part of [`Tables::rows`].
    pub rows: Range<usize>,
    /// Those of its rows that are bold or highlighted in the file, in order.
    pub marked_rows: Vec<usize>,
    /// The headings of the columns that are left out as private.
    pub private_columns: Vec<String>,
}

impl Table {
    /// The line under `title`: the table's name if that says something new, and its subtitle.
    pub fn line_under(&self, title: &str, is_one_of_several: bool) -> String {
        const DEFAULT_NAMES: [&str; 10] =
            ["sheet", "tabelle", "feuil", "feuille", "hoja", "foglio", "blad", "arkusz", "list", "worksheet"];
        let name = self.name.to_lowercase();
        let is_default = DEFAULT_NAMES.contains(&name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' '));
        let is_said = |text: &str| format!(" {} ", text.to_lowercase()).contains(&format!(" {name} "));
        let is_new = !is_said(title) && !is_said(&self.subtitle) && (is_one_of_several || !is_default);
        let parts = [if is_new { &self.name } else { "" }, &self.subtitle];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    /// The text of a row that only names a group, such as "Under 12".
    pub fn caption<'a>(&self, cells: &[&'a str]) -> Option<&'a str> {
        let (first, rest) = cells.split_first()?;
        let is_alone = self.columns.first()?.role.is_numeric() && rest.iter().all(|cell| cell.is_empty());
        (is_alone && !is_number(first)).then_some(first)
    }
}

/// All that one file gives to show.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Tables {
    pub title: Option<String>,
    pub tables: Vec<Table>,
    /// Names each part of the file that is not shown, such as `the private column "Phone"`, without its content.
    pub left_out: Vec<String>,
    #[serde(skip)]
    pub rows: Rows,
}

/// As people write one in a table: `12`, `-3,5`, `4½`, `=2`, `1.`, `75 %` or `£5`.
pub fn is_number(cell: &str) -> bool {
    let bare = cell.trim_matches(['=', '+', '-', '−', '%', '€', '£', '$', ' ', '*']);
    let is_digit = |c: char| c.is_ascii_digit() || matches!(c, '½' | '¼' | '¾');
    bare.contains(is_digit)
        && bare.chars().all(|c| is_digit(c) || matches!(c, '.' | ',' | '\''))
        && bare.matches('.').count() < 2
}

/// A guess that is a little generous for the built-in face, so that pages can be planned with no font at hand.
pub fn width_in_ems(text: &str) -> f32 {
    let width = |c: char| match c {
        ' ' | ',' | '.' | '\'' | ':' | 'i' | 'j' | 'l' => 0.29,
        'f' | 'r' | 't' | 'I' | 'J' | '-' | '(' | ')' | '/' => 0.42,
        'm' | 'w' | 'M' | 'W' | '½' | '%' => 0.93,
        '\u{2e80}'.. => 1.0,
        _ if c.is_uppercase() => 0.7,
        _ => 0.6,
    };
    text.chars().map(width).sum()
}
