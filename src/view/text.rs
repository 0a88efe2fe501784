//! Text that never overflows: one line is cut short, a passage shrinks and then turns pages.

use std::borrow::Cow;
use std::ops::Range;

use super::builder::{SMALL, SceneBuilder};
use crate::raster::{Color, Element, Fonts, Point, Rect, TextStyle, Weight, is_right_to_left};

/// More of a passage than this is not shown.
const MAX_PASSAGE_LENGTH: usize = 8000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub style: TextStyle,
    pub color: Color,
    pub align: Align,
    pub shadow: bool,
}

impl Pen {
    /// `size` is in pixels.
    pub fn new(size: i32, color: Color) -> Pen {
        Pen { style: TextStyle { size: size.max(1), weight: Weight::Regular }, color, align: Align::Left, shadow: true }
    }

    pub fn bold(self) -> Pen {
        Pen { style: TextStyle { weight: Weight::Bold, ..self.style }, ..self }
    }

    pub fn centered(self) -> Pen {
        Pen { align: Align::Center, ..self }
    }

    pub fn right(self) -> Pen {
        Pen { align: Align::Right, ..self }
    }

    /// Leaves out the shadow, for text on a plain plate.
    pub fn flat(self) -> Pen {
        Pen { shadow: false, ..self }
    }

    pub fn line_height(self) -> i32 {
        self.style.size * 132 / 100
    }
}

/// A text as it was last wrapped.
#[derive(Default)]
pub struct Passage {
    text: String,
    /// The width and height that it had, and the size asked for.
    room: [i32; 3],
    size: i32,
    lines: Vec<Range<usize>>,
}

impl SceneBuilder<'_> {
    pub fn pen(&self, size: f32, color: Color) -> Pen {
        Pen::new(self.px(size), color)
    }

    /// The pen, made smaller if that lets the text fit, though never below the smallest size.
    pub fn shrunk(&self, mut pen: Pen, text: &str, width: i32) -> Pen {
        let step = self.px(4.0).max(1);
        while pen.style.size - step >= self.px(SMALL) && fitting(self.fonts, text, pen.style, width) < text.len() {
            pen.style.size -= step;
        }
        pen
    }

    /// Writes one line in the middle of a rectangle's height. Returns its width.
    pub fn line(&mut self, rect: Rect, text: &str, pen: Pen) -> i32 {
        let text = shortened(self.fonts, text, pen.style, rect.width);
        if text.is_empty() || rect.height < pen.style.size {
            return 0;
        }
        let width = self.fonts.width(&text, pen.style);
        let x = match pen.align {
            Align::Left => rect.x,
            Align::Center => rect.x + (rect.width - width) / 2,
            Align::Right => rect.right() - width,
        };
        let at = Point { x, y: rect.center().y + pen.style.size * 36 / 100 };
        self.push(Element::Text {
            text: self.fonts.shaped(&text).into(),
            at,
            width,
            style: pen.style,
            color: pen.color,
            shadow: pen.shadow,
        });
        width
    }

    /// Writes at the end of `row` that the pen is aligned to, and takes that room and a gap from it.
    pub fn label(&mut self, row: &mut Rect, text: &str, pen: Pen) {
        let width = self.line(*row, text, pen);
        let taken = if width > 0 { width + pen.style.size / 2 } else { 0 };
        if pen.align == Align::Right {
            row.cut_right(taken)
        } else {
            row.cut_left(taken)
        };
    }

    /// Writes at most `most` lines, and takes their room from the top of `rect`.
    pub fn heading(&mut self, rect: &mut Rect, text: &str, pen: Pen, most: usize) {
        let text = &text[..text.floor_char_boundary(400)];
        let lines = wrap(self.fonts, text, pen.style, rect.width);
        for (number, line) in (1..=most).zip(lines) {
            let shown = if number == most { &text[line.start..] } else { &text[line] };
            self.line(rect.cut_top(pen.style.size * 125 / 100), shown, pen);
        }
    }

    /// Writes a passage in the middle of a rectangle. `share` is how much of it has been read.
    pub fn passage(&mut self, rect: Rect, text: &str, mut pen: Pen, share: f32, memory: &mut Passage) {
        let text = &text[..text.floor_char_boundary(MAX_PASSAGE_LENGTH)];
        let room = [rect.width, rect.height, pen.style.size];
        let rows = |pen: Pen| (rect.height / pen.line_height().max(1)) as usize;
        if memory.room != room || memory.text != text {
            let step = self.px(4.0).max(1);
            let mut lines = wrap(self.fonts, text, pen.style, rect.width);
            let splits_word = |line: &Range<usize>| text[line.end..].starts_with(|c: char| c.is_ascii_alphabetic());
            while (lines.len() > rows(pen) || lines.iter().any(splits_word)) && pen.style.size > self.px(SMALL) {
                pen.style.size = (pen.style.size - step).max(self.px(SMALL));
                lines = wrap(self.fonts, text, pen.style, rect.width);
            }
            *memory = Passage { text: text.to_owned(), room, size: pen.style.size, lines };
        }
        pen.style.size = memory.size;
        if pen.align == Align::Left && is_right_to_left(text) {
            pen = pen.right();
        }
        if rows(pen) == 0 || memory.lines.is_empty() {
            return;
        }
        // The pages are of equal length, so that the last is not a lone word that flashes by.
        let pages = memory.lines.len().div_ceil(rows(pen));
        let rows = memory.lines.len().div_ceil(pages);
        let reading = (share * text.len() as f32) as usize;
        let page = memory.lines.partition_point(|line| line.start <= reading).saturating_sub(1) / rows;
        let mut block = rect.inset(0, (rect.height - rows as i32 * pen.line_height()) / 2);
        for line in memory.lines.iter().skip(page * rows).take(rows) {
            self.line(block.cut_top(pen.line_height()), &in_direction_of(text, &text[line.clone()]), pen);
        }
        if pages > 1 {
            self.scroll_bar(
                Rect::new(rect.right() + self.px(8.0), rect.y, self.px(5.0), rect.height),
                page..page + 1,
                pages,
            );
        }
    }

    /// Shows which `part` of `whole` is in view.
    pub fn scroll_bar(&mut self, track: Rect, part: Range<usize>, whole: usize) {
        let height = ((track.height as usize * part.len() / whole) as i32).max(track.width * 4).min(track.height);
        let top = ((track.height - height) as f32 * part.start as f32 / (whole - part.len()).max(1) as f32) as i32;
        self.rounded(track, 3.0, self.theme.muted.faded(0.25));
        self.rounded(Rect { y: track.y + top, height, ..track }, 3.0, self.theme.accent);
    }
}

/// A part of a right-to-left paragraph keeps that direction, though it may start with a Latin word.
pub fn in_direction_of<'a>(paragraph: &str, part: &'a str) -> Cow<'a, str> {
    if is_right_to_left(paragraph) { format!("\u{200f}{part}").into() } else { part.into() }
}

/// How many bytes from the start of `text` fit in `width`.
fn fitting(fonts: &Fonts, text: &str, style: TextStyle, width: i32) -> usize {
    let mut used = 0.0;
    let overflows = |&(_, advance): &(usize, f32)| {
        used += advance;
        used > width as f32
    };
    fonts.advances(text, style).find(overflows).map_or(text.len(), |(at, _)| at)
}

fn shortened<'a>(fonts: &Fonts, text: &'a str, style: TextStyle, width: i32) -> Cow<'a, str> {
    if fitting(fonts, text, style, width) == text.len() {
        return text.into();
    }
    match text[..fitting(fonts, text, style, width - fonts.width("…", style))].trim_end_matches([' ', '·', ',']) {
        "" => "".into(),
        start => format!("{start}…").into(),
    }
}

/// Breaks at newlines and spaces, and inside a word only if it is wider than a line.
fn wrap(fonts: &Fonts, text: &str, style: TextStyle, width: i32) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < text.len() {
        let rest = &text[start..];
        let fits = fitting(fonts, rest, style, width);
        let paragraph_end = rest[..rest.ceil_char_boundary(fits + 1)].find('\n');
        let length = match rest[..fits].rfind(' ') {
            _ if let Some(end) = paragraph_end => end,
            Some(space) if fits < rest.len() && !rest[fits..].starts_with(' ') => space,
            _ => fits,
        };
        let length = rest.ceil_char_boundary(length.max(1));
        lines.push(start..start + length);
        start = text.len() - rest[length..].trim_start().len();
    }
    lines
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn wrapping_keeps_every_letter_and_never_overflows() {
        let (fonts, style) = (Fonts::builtin(), TextStyle { size: 28, weight: Weight::Regular });
        proptest!(crate::testing::seeded(200), |(text in "([a-zÅé♞]{1,30} ){0,20}x", width in 40..600)| {
            let lines: Vec<&str> = wrap(&fonts, &text, style, width).into_iter().map(|line| &text[line]).collect();
            prop_assert!(lines.iter().all(|line| fonts.width(line, style) <= width));
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            prop_assert!(fonts.width(&shortened(&fonts, &text, style, width), style) <= width);
        });
    }
}
