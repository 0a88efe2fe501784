//! Text in columns that are lined up with spaces, as Vega writes it.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::grid::{Grid, commonest, is_rule};
use super::headings;
use crate::show::content::table::is_number;
use crate::text::{self, Unplayable};

/// Nothing this long was lined up to be read.
const MAX_LINE_BYTES: usize = 4096;
const MAX_SAMPLE_LINES: usize = 300;

fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

/// How many runs of spaces, or bars, part a line.
fn gaps(line: &str) -> usize {
    if line.len() > MAX_LINE_BYTES {
        return 0;
    }
    let line = line.replace(char::is_whitespace, " ").replace(is_bar, "  ");
    line.split("  ").filter(|part| !part.trim().is_empty()).count().saturating_sub(1)
}

/// A line of Vega's pairings by name, which have no header, and in which a long name pushes the rest along.
fn pairing(line: &str) -> Option<[&str; 4]> {
    let (name, rest) = line.split_once("plays with ")?;
    let (color, rest) = rest.split_once(" VS ")?;
    let (opponent, board) = rest.rsplit_once("in board ")?;
    Some([name, board, color, opponent])
}

struct Block<'a> {
    /// All the lines that say something.
    lines: Vec<&'a str>,
    /// Those of the table.
    rows: Range<usize>,
    /// Where each column starts, in characters.
    starts: Vec<usize>,
    /// The cells of the first row, if they do not line up with the columns under them.
    loose_header: Option<Vec<String>>,
}

impl Block<'_> {
    fn find(text: &str, max_lines: usize) -> Option<Block<'_>> {
        let says_something = |line: &&str| !is_rule(line) && line.contains(|c: char| !c.is_whitespace() && !is_bar(c));
        let lines: Vec<&str> = text::lines(text).filter(says_something).take(max_lines).collect();
        let usual = commonest(lines.iter().map(|line| gaps(line)).filter(|&count| count > 0))?;
        let is_row = |line: &&str| gaps(line) * 2 >= usual;
        let rows = lines.iter().position(is_row)?..lines.iter().rposition(is_row)? + 1;
        let parted: Vec<&str> = lines[rows.clone()].iter().copied().filter(|line| gaps(line) > 0).collect();
        let mut block = Block { starts: column_starts(&parted), lines, rows, loose_header: None };
        // Headings that sit to one side cover the single blanks between the columns under them.
        if parted.len() > 2 {
            let starts = column_starts(&parted[1..]);
            let header = parted[0].replace(char::is_whitespace, " ").replace(is_bar, "  ");
            let cells = |blank: &str| {
                let cells = header.split(blank).map(str::trim).filter(|cell| !cell.is_empty()).map(str::to_owned);
                Some(cells.collect::<Vec<_>>()).filter(|cells| cells.len() == starts.len())
            };
            if let Some(header) = cells("  ").or_else(|| cells(" ")).filter(|_| starts.len() > block.starts.len()) {
                (block.starts, block.loose_header) = (starts, Some(header));
            }
        }
        while block.lines.get(block.rows.end).is_some_and(|line| block.is_tight_row(line)) {
            block.rows.end += 1;
        }
        (block.starts.len() > 1).then_some(block)
    }

    /// Whether a line fills every column, as that of the longest name does, with only one blank before each.
    fn is_tight_row(&self, line: &str) -> bool {
        let line = characters(line);
        self.starts.len() > 2
            && line.iter().any(|c| c.is_numeric())
            && self.starts[1..].iter().all(|&start| line.len() > start && line[start - 1] == ' ')
    }
}

fn characters(line: &str) -> Vec<char> {
    line.nfc().map(|c| if is_bar(c) || c.is_whitespace() { ' ' } else { c }).collect()
}

fn part(line: &[char], range: Range<usize>) -> String {
    line.iter().take(range.end).skip(range.start).collect::<String>().trim().to_owned()
}

fn column_starts(lines: &[&str]) -> Vec<usize> {
    let mut is_inked: Vec<bool> = Vec::new();
    for line in lines.iter().map(|line| characters(line)) {
        is_inked.resize(is_inked.len().max(line.len()), false);
        for (inked, c) in is_inked.iter_mut().zip(line) {
            *inked |= c != ' ';
        }
    }
    let mut runs: Vec<Range<usize>> = Vec::new();
    for at in (0..is_inked.len()).filter(|&at| is_inked[at]) {
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    let sample: Vec<Vec<char>> = lines.iter().take(MAX_SAMPLE_LINES).map(|line| characters(line)).collect();
    let mut starts = vec![0];
    for pair in runs.windows(2) {
        let is_phone = || holds_phone_numbers(&sample, starts[starts.len() - 1]..pair[1].end);
        if pair[1].start - pair[0].end > 1 || (is_boundary(&sample, &pair[0], &pair[1]) && !is_phone()) {
            starts.push(pair[1].start);
        }
    }
    starts
}

/// The groups of a phone number line up as columns do. Parted, they would not be known as private.
fn holds_phone_numbers(lines: &[Vec<char>], range: Range<usize>) -> bool {
    let is_phone = |cell: String| {
        matches!(cell.as_bytes(), [b'0' | b'+' | b'(', b'0'..=b'9', ..])
            && cell.chars().all(|c| c.is_ascii_digit() || " +-/()".contains(c))
    };
    lines.iter().filter(|line| is_phone(part(line, range.clone()))).count() * 2 > lines.len()
}

/// Whether one space in every line parts two columns, and not two words that happen to line up.
fn is_boundary(lines: &[Vec<char>], left: &Range<usize>, right: &Range<usize>) -> bool {
    let cells = |range: &Range<usize>| lines.iter().map(|line| part(line, range.clone())).collect::<Vec<_>>();
    let is_numeric = |cells: &[String]| cells[1..].iter().all(|cell| is_number(cell));
    let is_blank = |line: &[char], at: usize| line.get(at).is_none_or(|&c| c == ' ');
    let is_ragged = lines[1..].iter().any(|line| is_blank(line, left.end - 1) && !is_blank(line, right.start));
    let before = cells(left);
    let after = cells(right);
    let has_headings = !before[0].is_empty() && !after[0].is_empty() && !before.iter().any(|cell| cell.ends_with(','));
    is_ragged || has_headings || is_numeric(&before) || is_numeric(&after)
}

/// Whether a text is mostly a table, and not a notice with a few lines set in columns.
pub fn is_convincing(text: &str) -> bool {
    if text::lines(text).filter_map(pairing).count() > 1 {
        return true;
    }
    let Some(Block { lines, rows, starts, .. }) = Block::find(text, MAX_SAMPLE_LINES) else { return false };
    let count = lines[rows.clone()].iter().filter(|line| gaps(line) > 0).count();
    let is_headed = lines[rows.start].split_whitespace().filter(|word| headings::is_known(word)).count() > 1;
    let is_from_vega = text.contains("Generated by Vega");
    count >= 3
        && (is_from_vega
            || (is_headed && count * 2 >= lines.len())
            || (starts.len() > 2 && count * 4 >= lines.len() * 3))
}

pub fn read(text: &str) -> Result<Grid, Unplayable> {
    let mut grid = Grid::default();
    if text::lines(text).any(|line| pairing(line).is_some()) {
        for line in text::lines(text).take_while(|line| pairing(line).is_none()) {
            grid.push([line])?;
        }
        grid.push(["Name", "Board", "Colour", "Opponent"])?;
        for cells in text::lines(text).filter_map(pairing).filter(|[name, ..]| name.trim() != "BYE") {
            grid.push(cells)?;
        }
        return Ok(grid);
    }
    // The grid refuses so many lines.
    let Some(block) = Block::find(text, 2 * super::grid::MAX_ROWS) else {
        return Err(Unplayable::new("its columns do not line up all the way down; save it as CSV"));
    };
    let Block { lines, rows, starts, loose_header } = &block;
    for (number, line) in lines.iter().enumerate() {
        if number == rows.end {
            grid.push_gap();
        }
        if let Some(header) = loose_header.as_ref().filter(|_| number == rows.start) {
            grid.push(header)?;
        } else if rows.contains(&number) && (gaps(line) > 0 || block.is_tight_row(line)) {
            let line = characters(line);
            let ends = starts[1..].iter().copied().chain([line.len()]);
            grid.push(starts.iter().zip(ends).map(|(&start, end)| part(&line, start..end)))?;
        } else {
            grid.push([line])?;
        }
    }
    Ok(grid)
}
