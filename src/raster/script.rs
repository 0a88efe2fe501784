//! Scripts whose letters join, stack or run from right to left. Each word of them is drawn as one glyph.

use std::borrow::Cow;

use unicode_bidi::{BidiClass, Direction, ParagraphBidiInfo, bidi_class, get_base_direction};
use unicode_normalization::char::is_combining_mark;

/// Thai has no spaces, so a longer word is cut, though never before a mark.
const MAX_WORD_LENGTH: usize = 24;

/// Hebrew to Tibetan, Myanmar, Khmer, and the presentation forms.
fn needs_shaping(c: char) -> bool {
    let is_in_script = matches!(c,
        '\u{590}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    // Arabic digits run from left to right, and are left to the bidi algorithm.
    is_in_script && !c.is_numeric()
}

/// Whether it can be drawn a character at a time, as it stands.
pub fn is_plain(text: &str) -> bool {
    // In UTF-8, all that lies below Armenian's end starts with a lower byte.
    text.bytes().all(|byte| byte < 0xd6) || !text.chars().any(|c| needs_shaping(c) || c == '\u{200f}')
}

pub fn is_right_to_left(text: &str) -> bool {
    !is_plain(text) && get_base_direction(text) == Direction::Rtl
}

pub enum Unit<'a> {
    Character(char),
    Word(&'a str),
}

/// Each with the byte at which it starts.
pub fn units(text: &str) -> impl Iterator<Item = (usize, Unit<'_>)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = &text[start..];
        let first = rest.chars().next()?;
        let length = if needs_shaping(first) { word_length(rest) } else { 0 };
        let unit = (start, if length > 0 { Unit::Word(&rest[..length]) } else { Unit::Character(first) });
        start += length.max(first.len_utf8());
        Some(unit)
    })
}

fn word_length(text: &str) -> usize {
    let ends_word = |&(count, (_, c)): &(usize, (usize, char))| {
        let is_joiner = matches!(c, '\u{200c}' | '\u{200d}');
        let limit = if is_combining_mark(c) { 2 * MAX_WORD_LENGTH } else { MAX_WORD_LENGTH };
        !(needs_shaping(c) || is_joiner) || count >= limit
    };
    text.char_indices().enumerate().find(ends_word).map_or(text.len(), |(_, (at, _))| at)
}

/// One line, from left to right. `glyph_of` gives the character that stands for a word, if it has been shaped.
pub fn in_visual_order<'a>(text: &'a str, glyph_of: impl Fn(&str) -> Option<char>) -> Cow<'a, str> {
    if is_plain(text) {
        return text.into();
    }
    let bidi = ParagraphBidiInfo::new(text, None);
    let (levels, runs) = bidi.visual_runs(0..text.len());
    let mut line = String::new();
    for run in runs {
        let is_reversed = levels[run.start].is_rtl();
        let mut glyphs = String::new();
        for (_, unit) in units(&text[run]) {
            match unit {
                Unit::Character(c) if is_reversed && bidi_class(c) == BidiClass::ON => glyphs.push(mirrored(c)),
                Unit::Character(c) => glyphs.push(c),
                Unit::Word(word) => glyphs += &glyph_of(word).map_or_else(|| word.to_owned(), String::from),
            }
        }
        if is_reversed { line.extend(glyphs.chars().rev()) } else { line += &glyphs }
    }
    line.into()
}

fn mirrored(c: char) -> char {
    const PAIRS: [[char; 2]; 5] = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']];
    PAIRS.iter().find(|pair| pair.contains(&c)).map_or(c, |pair| pair[usize::from(pair[0] == c)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_run_from_the_right_and_numbers_do_not() {
        let glyph_of = |word: &str| {
            ["שלום", "עולם", "शतरंज"].iter().position(|known| *known == word).map(|place| ['A', 'B', 'C'][place])
        };
        let cases = [
            ("שלום עולם!", "!B A"),
            ("שלום (1927) עולם", "B (1927) A"),
            ("Club שלום עולם 7", "Club 7 B A"),
            ("שלום Anna Lee", "Anna Lee A"),
            ("शतरंज 12", "C 12"),
            ("אב", "בא"),
            ("Å – ♞", "Å – ♞"),
        ];
        for (text, expected) in cases {
            assert_eq!(in_visual_order(text, glyph_of), expected);
        }
    }
}
