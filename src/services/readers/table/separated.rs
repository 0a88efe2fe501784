//! Values separated by commas, semicolons, tabs or bars.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::grid::{Grid, commonest};
use super::headings;
use crate::text::{self, Unplayable};

/// Of two that fit equally well, the later is the separator: names and decimals hold commas.
const SEPARATORS: [u8; 4] = *b",|;\t";
const MAX_SAMPLE_BYTES: usize = 64 << 10;
const MAX_SAMPLE_ROWS: usize = 60;

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// The start of a text, as one separator cuts it.
pub struct Sample {
    pub separator: u8,
    records: Vec<StringRecord>,
    /// The usual number of fields, which is at least two.
    width: usize,
}

impl Sample {
    /// None if nothing separates any values.
    pub fn best(text: &str) -> Option<Sample> {
        let text = &text[..text.floor_char_boundary(MAX_SAMPLE_BYTES)];
        SEPARATORS.into_iter().filter_map(|separator| Sample::new(text, separator)).max_by_key(Sample::score)
    }

    fn new(text: &str, separator: u8) -> Option<Sample> {
        let records = reader(text, separator).into_records().flatten();
        let filled = records.filter(|record| !record.as_slice().trim().is_empty());
        let records: Vec<StringRecord> = filled.take(MAX_SAMPLE_ROWS).collect();
        let width = commonest(records.iter().map(StringRecord::len).filter(|&fields| fields > 1))?;
        Some(Sample { separator, records, width })
    }

    fn split(&self) -> impl Iterator<Item = &StringRecord> {
        self.records.iter().filter(|record| record.len() > 1)
    }

    fn regular(&self) -> impl Iterator<Item = &StringRecord> {
        self.records.iter().filter(|record| record.len() == self.width)
    }

    fn has_known_heading(&self) -> bool {
        self.split().take(4).flatten().any(|field| field.len() < 30 && headings::is_known(field))
    }

    fn score(&self) -> usize {
        self.split().count() + self.regular().count() + if self.has_known_heading() { MAX_SAMPLE_ROWS } else { 0 }
    }

    /// Whether it is a list of names such as "Smith, Ann" under one heading.
    fn is_one_column(&self) -> bool {
        self.separator == b','
            && self.records[0].len() == 1
            && !self.has_known_heading()
            && self.split().all(|record| record.len() == 2 && record[1].starts_with(' '))
    }

    /// Whether this is a table even though the file's name does not say so.
    pub fn is_convincing(&self) -> bool {
        let rows = if self.separator == b'\t' { self.split().count() } else { self.regular().count() };
        let has_two_values =
            |record: &&StringRecord| record.iter().filter(|field| !field.trim().is_empty()).count() > 1;
        // In prose, a space follows the mark.
        let is_prose = self.separator != b'\t'
            && self.split().all(|record| record.iter().skip(1).all(|field| field.is_empty() || field.starts_with(' ')));
        let is_headed =
            self.regular().next().is_some_and(|first| first.iter().filter(|f| headings::is_known(f)).count() > 1);
        self.split().filter(has_two_values).count() >= if is_headed { 2 } else { 3 }
            && rows * 3 >= self.records.len() * if is_headed { 1 } else { 2 }
            && (is_headed || !is_prose)
    }
}

pub fn read(text: &str) -> Result<Grid, Unplayable> {
    // Excel reads and writes a first line such as `sep=;`.
    let (text, separator) = match text::lines(text).next().unwrap_or_default().as_bytes() {
        [b's', b'e', b'p', b'=', separator] => (&text[5..], *separator),
        _ => (text, Sample::best(text).filter(|sample| !sample.is_one_column()).map_or(b'\t', |s| s.separator)),
    };
    let mut grid = Grid::default();
    let mut reader = reader(text, separator);
    let mut record = StringRecord::new();
    let mut start = 0;
    while reader.read_record(&mut record).map_err(|error| Unplayable::new(format!("it cannot be read: {error}")))? {
        let end = reader.position().byte() as usize;
        let raw = text.get(start..end).unwrap_or_default();
        let own = raw.trim_start_matches(['\r', '\n']);
        let own_start = start + raw.len() - own.len();
        if ["\n\n", "\r\r", "\n\r\n"].iter().any(|gap| text[..own_start].ends_with(gap)) {
            grid.push_gap();
        }
        if has_swallowed_rows(&record, own, separator) {
            let line = text::lines(&text[..own_start]).count() as u64;
            return Err(Unplayable::at(line, "a quotation mark is opened and never closed; close it or remove it"));
        }
        grid.push(&record)?;
        start = end;
    }
    Ok(grid)
}

/// Whether a quoted field runs on into the lines below, with no mark that properly ends it.
fn has_swallowed_rows(record: &StringRecord, raw: &str, separator: u8) -> bool {
    let is_unclosed = |field: &str| !raw.contains(&format!("\"{}\"", field.replace('"', "\"\"")));
    record
        .iter()
        .any(|field| field.contains(['\r', '\n']) && field.contains(char::from(separator)) && is_unclosed(field))
}
