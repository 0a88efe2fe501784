//! Setting a notice's text as large as fits. Sizes are in pixels.

use std::ops::Range;

use super::builder::{SMALL, SceneBuilder};
use super::text::{Pen, in_direction_of};
use crate::raster::{Fonts, Rect, Size, TextStyle, Weight, is_right_to_left};
use crate::show::content::notice::{Block, BlockKind};

/// Only in type of this many design units, or fewer, may a word be broken.
const MAX_SIZE_OF_BROKEN_WORDS: f32 = 48.0;

/// Text that has been given its places, from the origin.
#[derive(Default)]
pub struct Column {
    pub size: Size,
    pieces: Vec<Piece>,
    breaks_a_word: bool,
}

/// A part of a line, in one style.
struct Piece {
    text: String,
    rect: Rect,
    pen: Pen,
}

/// How the blocks of a column are set.
#[derive(Clone, Copy)]
pub struct Style {
    pub pen: Pen,
    /// Headings, emphasis and the marks of a list are set with this pen.
    pub accent: Pen,
    pub is_centered: bool,
}

impl Column {
    /// Sets the text at the largest size, up to that of `style`, at which all of it fits in `room`.
    pub fn fitted(scene: &SceneBuilder, blocks: &[Block], style: Style, room: Size) -> Column {
        let [column] = Column::fitted_together(scene, [blocks], style, room);
        column
    }

    /// Sets several texts in one size, at which they fit in `room` one above the other.
    pub fn fitted_together<const N: usize>(
        scene: &SceneBuilder,
        texts: [&[Block]; N],
        mut style: Style,
        room: Size,
    ) -> [Column; N] {
        loop {
            let size = style.pen.style.size;
            let columns = texts.map(|blocks| Column::set(scene.fonts, blocks, style, room.width));
            let height: i32 = columns.iter().map(|column| column.size.height).sum();
            let is_broken =
                columns.iter().any(|column| column.breaks_a_word) && size > scene.px(MAX_SIZE_OF_BROKEN_WORDS);
            if (height <= room.height && !is_broken) || size <= scene.px(SMALL / 2.0).max(1) {
                return columns;
            }
            style.pen.style.size -= (size / 24).max(1);
            style.accent.style.size = style.pen.style.size;
        }
    }

    /// The size of its largest type.
    pub fn type_size(&self) -> i32 {
        self.pieces.iter().map(|piece| piece.pen.style.size).max().unwrap_or(0)
    }

    pub fn draw(&self, scene: &mut SceneBuilder, x: i32, y: i32) {
        for Piece { text, rect, pen } in &self.pieces {
            // The spare width keeps rounding from cutting the text short.
            scene.line(Rect { width: rect.width + pen.style.size, ..rect.moved(x, y) }, text, *pen);
        }
    }

    fn set(fonts: &Fonts, blocks: &[Block], style: Style, width: i32) -> Column {
        let mut column = Column::default();
        let size = style.pen.style.size;
        let mut indent = 0;
        let mut previous = None;
        for block in blocks.iter().filter(|block| !block.kind.is_figure()) {
            let first_piece = column.pieces.len();
            column.size.height += gap(previous, &block.kind) * size / 100;
            previous = Some(&block.kind);
            let mut style = style;
            match &block.kind {
                BlockKind::Heading => {
                    indent = 0;
                    style.accent.style.size = size * 112 / 100;
                    style.pen = style.accent;
                }
                BlockKind::Paragraph | BlockKind::Picture(_) | BlockKind::Table(_) => indent = 0,
                BlockKind::Line => {}
                BlockKind::Item { label, depth } => {
                    let mark = label.clone().unwrap_or_else(|| if *depth == 0 { "•" } else { "–" }.to_owned());
                    let left = i32::from(*depth) * size;
                    let mark_width = fonts.width(&mark, style.accent.style);
                    let rect = Rect::new(left, column.size.height, mark_width, line_height(style.pen));
                    column.pieces.push(Piece { text: mark, rect, pen: style.accent });
                    indent = left + mark_width + size * 45 / 100;
                }
            }
            column.add_block(&Measure { fonts, block, style }, indent, width);
            if is_right_to_left(&block.text) {
                column.size.width = width;
                for piece in &mut column.pieces[first_piece..] {
                    piece.rect.x = width - piece.rect.right();
                    piece.text = in_direction_of(&block.text, &piece.text).into_owned();
                }
            }
        }
        if style.is_centered {
            column.size.width = width;
        }
        column
    }

    fn add_block(&mut self, measure: &Measure, indent: i32, width: i32) {
        let text = &measure.block.text;
        let mut lines = measure.wrap(width - indent);
        // Centred lines look best at like lengths, so they get the least width that needs no more of them.
        let breaks = |lines: &[Range<usize>]| lines.iter().filter(|line| !is_break(text, line.end)).count();
        if measure.style.is_centered && lines.len() > 1 {
            let mut narrower = (8..20).map(|share| measure.wrap(width * share / 20));
            let even = narrower.find(|even| even.len() == lines.len() && breaks(even) <= breaks(&lines));
            lines = even.unwrap_or(lines);
        }
        self.breaks_a_word |= breaks(&lines) > 0;
        let height = line_height(measure.style.pen);
        for line in lines {
            let mut x = if measure.style.is_centered { (width - measure.width(line.clone())) / 2 } else { indent };
            for (run, pen) in measure.runs(line) {
                let rect = Rect::new(x, self.size.height, measure.fonts.width(run, pen.style), height);
                self.pieces.push(Piece { text: run.to_owned(), rect, pen });
                x = rect.right();
            }
            self.size.width = self.size.width.max(x);
            self.size.height += height;
        }
    }
}

fn line_height(Pen { style: TextStyle { size, weight }, .. }: Pen) -> i32 {
    size * if weight == Weight::Bold { 120 } else { 130 } / 100
}

/// The room above a block, in percent of the type's size.
fn gap(previous: Option<&BlockKind>, kind: &BlockKind) -> i32 {
    match (previous, kind) {
        (None, _) => 0,
        (_, BlockKind::Heading) => 70,
        (Some(BlockKind::Paragraph), BlockKind::Item { .. }) => 35,
        (Some(BlockKind::Heading), _) | (_, BlockKind::Item { .. } | BlockKind::Line) => 15,
        (_, BlockKind::Paragraph | BlockKind::Picture(_) | BlockKind::Table(_)) => 55,
    }
}

fn is_break(text: &str, at: usize) -> bool {
    let word = text[..at].rsplit(' ').next().unwrap_or_default();
    let is_in_address = word.contains('.') && word.ends_with(['/', '?', '&']);
    at == text.len() || text[at..].starts_with(' ') || is_in_address
}

struct Measure<'a> {
    fonts: &'a Fonts,
    block: &'a Block,
    style: Style,
}

impl Measure<'_> {
    /// The parts of a line that have one style each.
    fn runs(&self, line: Range<usize>) -> Vec<(&str, Pen)> {
        let mut runs = Vec::new();
        let mut at = line.start;
        for range in self.block.emphasis.iter().filter(|range| range.start < line.end && range.end > line.start) {
            let start = range.start.max(line.start);
            runs.push((&self.block.text[at..start], self.style.pen));
            at = range.end.min(line.end);
            runs.push((&self.block.text[start..at], self.style.accent));
        }
        runs.push((&self.block.text[at..line.end], self.style.pen));
        runs.retain(|(run, _)| !run.is_empty());
        runs
    }

    fn width(&self, line: Range<usize>) -> i32 {
        self.runs(line).into_iter().map(|(run, pen)| self.fonts.width(run, pen.style)).sum()
    }

    /// Breaks at spaces. A word that is wider than a line is broken after a slash or a hyphen, if it has one.
    fn wrap(&self, width: i32) -> Vec<Range<usize>> {
        let text = &self.block.text;
        let starts = self.fonts.advances(text, self.style.pen.style).map(|(start, _)| start);
        let ends: Vec<usize> = starts.skip(1).chain([text.len()]).collect();
        let mut lines = Vec::new();
        let mut start = 0;
        while start < text.len() {
            let ends = &ends[ends.partition_point(|&end| end <= start)..];
            let fitting = &ends[..ends.partition_point(|&end| self.width(start..end) <= width).max(1)];
            let last = |wanted: &dyn Fn(usize) -> bool| fitting.iter().copied().rfind(|&end| wanted(end));
            let end = last(&|end| end == text.len() || text[end..].starts_with(' '))
                .or_else(|| last(&|end| is_break(text, end)))
                .or_else(|| last(&|end| text[..end].ends_with(['/', '-'])))
                .unwrap_or(fitting[fitting.len() - 1]);
            lines.push(start..end);
            start = end + usize::from(text[end..].starts_with(' '));
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    #![expect(clippy::disallowed_types, reason = "only a library can give a pack")]

    use proptest::prelude::*;

    use super::*;
    use crate::services::readers::notice::read_markdown;
    use crate::services::{Library, LibraryOptions};
    use crate::show::content::notice::split_into_pages;

    #[test]
    fn every_page_fits_with_all_its_letters_at_a_size_that_can_be_read() {
        let fonts = Fonts::builtin();
        let pack = Library::new(LibraryOptions::default(), Size::FULL_HD).default_pack();
        let scene = SceneBuilder::new(&fonts, &pack, 1.0, None, crate::show::ShowTime::START);
        let pen = scene.pen(80.0, pack.theme.text);
        let style = Style { pen, accent: pen.bold(), is_centered: false };
        let room = Size { width: 1200, height: 700 };
        let markdown = r"((\n|\n\n|\n- |\n## )([a-zÅé]{1,12} |\*\*[a-z]{1,70}\*\* ){1,40}){1,8}";
        proptest!(crate::testing::seeded(20), |(text in proptest::string::string_regex(markdown).unwrap())| {
            let pages = split_into_pages(read_markdown(&text).unwrap().blocks, &[], Vec::new());
            let mut shown = String::new();
            for page in &pages {
                for piece in Column::fitted(&scene, &page.blocks, style, room).pieces {
                    prop_assert!(piece.rect.right() <= room.width && piece.rect.bottom() <= room.height);
                    prop_assert!(piece.pen.style.size >= SMALL as i32);
                    shown += &piece.text;
                }
            }
            let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).collect::<String>();
            prop_assert_eq!(letters(&shown), letters(&text));
        });
    }
}
