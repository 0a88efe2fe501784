//! Dividing a notice into pages. It goes by the amount of text, so every screen has the same pages.

use super::{Block, BlockKind, NoticeTable, Page};

/// A page holds what would fill so many rows of so many characters.
const ROW_LENGTH: usize = 64;
const MAX_ROWS: usize = 10;
/// A longer paragraph is divided.
const MAX_BLOCK_LENGTH: usize = 5 * ROW_LENGTH;
const MAX_LINKS: usize = 2;
/// A picture counts as so many rows of text, and a table as at most so many.
const PICTURE_ROWS: usize = 5;
const MAX_TABLE_ROWS: usize = 7;

/// There is at least one page. `links` are for the first.
pub fn split_into_pages(blocks: Vec<Block>, tables: &[NoticeTable], mut links: Vec<String>) -> Vec<Page> {
    let rows = |block: &Block| match block.kind {
        BlockKind::Picture(_) => PICTURE_ROWS,
        // Its header and its margins take about two rows more.
        BlockKind::Table(index) => {
            tables.get(index).map_or(MAX_TABLE_ROWS, |own| (own.table.rows.len() + 2).min(MAX_TABLE_ROWS))
        }
        _ => text_rows(block),
    };
    let blocks: Vec<Block> = blocks.into_iter().flat_map(divide).collect();
    let mut rows_left: usize = blocks.iter().map(rows).sum();
    links.truncate(MAX_LINKS);
    let mut pages = Vec::new();
    let mut page = Page { blocks: Vec::new(), links };
    let mut used = 0;
    let mut blocks = blocks.into_iter().peekable();
    while let Some(mut block) = blocks.next() {
        // A heading stays with the block after it.
        let next = blocks.peek().filter(|_| block.kind == BlockKind::Heading);
        let needed = rows(&block) + next.map_or(0, rows);
        let follows_heading = page.blocks.last().is_some_and(|last| last.kind == BlockKind::Heading);
        // Pages are of like length, so that the last is not a lone line.
        let fair_share = rows_left.div_ceil(rows_left.div_ceil(MAX_ROWS));
        let has_figure = page.blocks.iter().any(|block| block.kind.is_figure());
        let is_last_line = has_figure && rows_left == used + 1;
        let is_full = ((used >= fair_share && !follows_heading) || used + needed > MAX_ROWS) && !is_last_line;
        let is_second_figure = has_figure && next.unwrap_or(&block).kind.is_figure();
        let new_links = block.links.iter().filter(|link| !page.links.contains(link)).count();
        let has_too_many_links = !page.links.is_empty() && page.links.len() + new_links > MAX_LINKS;
        if used > 0 && (is_full || is_second_figure || has_too_many_links) {
            pages.push(std::mem::take(&mut page));
            rows_left -= used;
            used = 0;
        }
        for link in std::mem::take(&mut block.links) {
            if page.links.len() < MAX_LINKS && !page.links.contains(&link) {
                page.links.push(link);
            }
        }
        used += rows(&block);
        page.blocks.push(block);
    }
    pages.push(page);
    pages
}

pub fn text_rows(block: &Block) -> usize {
    block.text.chars().count().div_ceil(ROW_LENGTH)
}

/// Divides a long block after a sentence if there is one, or else after a word.
fn divide(mut block: Block) -> Vec<Block> {
    if block.kind.is_figure() {
        return vec![block];
    }
    let mut parts = Vec::new();
    let mut start = 0;
    while start < block.text.len() {
        let rest = &block.text[start..];
        let length = rest.char_indices().nth(MAX_BLOCK_LENGTH).map_or(rest.len(), |(most, _)| {
            let sentence = rest[..most].rfind(". ").map(|at| at + 1).filter(|&at| at > most / 3);
            sentence.or_else(|| rest[..most].rfind(' ')).unwrap_or(most)
        });
        let end = start + length;
        let first = block.emphasis.partition_point(|range| range.end <= start);
        let within = block.emphasis[first..].iter().take_while(|range| range.start < end);
        parts.push(Block {
            kind: std::mem::replace(&mut block.kind, BlockKind::Line),
            text: rest[..length].to_owned(),
            emphasis: within.map(|range| range.start.max(start) - start..range.end.min(end) - start).collect(),
            links: std::mem::take(&mut block.links),
        });
        start = end + usize::from(rest[length..].starts_with(' '));
    }
    parts
}
