//! A position on a line of its own: a bare FEN, or an EPD record with its operations.

use std::ops::Range;

/// Where the pieces start, if the line is a position. A short label such as "Puzzle 3:" may come before them.
/// A slip or two in them still counts, so that it is reported.
pub(super) fn placement_start(line: &[u8]) -> Option<usize> {
    const MAX_LABEL_WORDS: usize = 3;
    let is_placement = |word: &[u8]| {
        let slips = word.iter().filter(|byte| !b"pnbrqkPNBRQK12345678/~[];".contains(byte)).count();
        word.iter().filter(|&&byte| byte == b'/').count() >= 6 && word.len() >= 13 && slips <= 2
    };
    let mut start = 0;
    let mut label_words = 0;
    for word in line.split(|byte| !byte.is_ascii_graphic() || matches!(byte, b'"' | b',' | b':')) {
        if is_placement(word) {
            return Some(start);
        }
        label_words += usize::from(!word.is_empty());
        let starts_remark = word == b"#" || matches!(word, [b'{' | b'[' | b'(' | b';' | b'/', ..]);
        if starts_remark || label_words > MAX_LABEL_WORDS {
            break;
        }
        start += word.len() + 1;
    }
    None
}

#[derive(Debug, Default)]
pub(super) struct Record<'a> {
    pub fen: String,
    /// The position's name comes from `id`, or from any words after a FEN.
    pub name: Option<&'a str>,
    /// The comment comes from `c0`.
    pub comment: Option<&'a str>,
    /// Where in the line its moves are: the first of `bm`, or else `sm`, `pv` or numbered moves.
    pub moves: Option<Range<usize>>,
    /// These are all the moves that `bm` names.
    pub best_moves: &'a str,
}

impl<'a> Record<'a> {
    pub fn read(line: &'a str) -> Record<'a> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '"' | ',' | ';');
        let mut rest = &line[placement_start(line.as_bytes()).unwrap_or(0)..];
        let mut fields = Vec::new();
        loop {
            let from_field = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
            let field = from_field.split(is_gap).next().unwrap_or("");
            if field.is_empty() || !is_field(fields.len(), field) {
                break;
            }
            fields.push(field);
            rest = &from_field[field.len()..];
        }
        let mut record = Record { fen: fields.join(" "), ..Record::default() };
        rest = rest.trim_start_matches(is_gap);
        let mut offset = line.len() - rest.len();
        if rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('.') {
            record.moves = Some(offset..line.len());
            return record;
        }
        let mut in_quotes = false;
        let ends_operation = |c| {
            in_quotes ^= matches!(c, '"' | '“' | '”');
            c == ';' && !in_quotes
        };
        for operation in rest.split(ends_operation) {
            record.apply(operation.trim_start(), offset + operation.len());
            offset += operation.len() + 1;
        }
        record
    }

    /// `end` is where the operation ends in its line.
    fn apply(&mut self, operation: &'a str, end: usize) {
        let (opcode, operands) = operation.split_once(char::is_whitespace).unwrap_or((operation, ""));
        let operands = operands.trim_start();
        let start = end - operands.len();
        let unquoted = |text: &'a str| Some(text.trim().trim_matches(['"', '“', '”'])).filter(|text| !text.is_empty());
        match opcode.to_ascii_lowercase().as_str() {
            "id" => self.name = unquoted(operands),
            "c0" => self.comment = unquoted(operands),
            "bm" => {
                self.best_moves = operands;
                self.moves = operands
                    .split(|c: char| c.is_whitespace() || c == ',')
                    .next()
                    .map(|first| start..start + first.len())
            }
            "sm" | "pv" if self.moves.is_none() => self.moves = Some(start..end),
            "fmvn" if self.fen.split(' ').count() == 4 => self.fen += &format!(" 0 {}", operands.trim()),
            // Other opcodes are in lower case or have a digit, as the D1 of a move count has.
            _ if opcode.starts_with(char::is_lowercase) || opcode.contains(|c: char| c.is_ascii_digit()) => {}
            _ => self.name = self.name.or(unquoted(operation.trim_start_matches(['#', '/', '-']))),
        }
    }
}

/// Whether `word` can be the FEN's field at `place`.
fn is_field(place: usize, word: &str) -> bool {
    let is_dash = word.chars().all(super::chars::is_dash);
    match place {
        0 => true,
        1 => matches!(word, "w" | "b" | "W" | "B"),
        2 => is_dash || (word.len() <= 4 && word.bytes().all(|byte| b"KQkqABCDEFGHabcdefgh".contains(&byte))),
        3 => is_dash || matches!(word.as_bytes(), [b'a'..=b'h', b'3' | b'6']),
        _ => word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'+'),
    }
}
