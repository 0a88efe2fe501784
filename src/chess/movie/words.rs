//! The words of one line of a movie, and the values that they spell.

use shakmaty::{Color, Square};

use super::{Ink, PlaySpeed};
use crate::chess::kungfu::{Percent, Piece, Route, Tick, Ticks};
use crate::text::excerpt;

/// A movie lasts at most 24 hours.
pub const LAST_TICK: Tick = Tick(8_640_000);

const MAX_POINTS: u32 = 1000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// Columns are counted in characters, from 1.
    pub column: u64,
}

#[derive(Debug)]
pub(super) enum LineFault {
    Expected { column: u64, message: String },
    TooLate,
}

pub(super) type Parsed<T> = Result<T, LineFault>;

pub(super) fn is_space(c: char) -> bool {
    // Word processors leave zero-width spaces, and DOS editors an end-of-file mark.
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{1a}' | '\0')
}

pub(super) fn split(line: &str) -> Vec<Word<'_>> {
    let mut column = 1;
    let mut words = Vec::new();
    for text in line.split(is_space) {
        if !text.is_empty() {
            words.push(Word { text, column });
        }
        column += text.chars().count() as u64 + 1;
    }
    words
}

/// The words of a line that are still to be read.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    left: &'a [Word<'a>],
    end_column: u64,
}

impl<'a> Words<'a> {
    pub fn new(words: &'a [Word<'a>]) -> Words<'a> {
        let end_column = words.last().map_or(1, |last| last.column + last.text.chars().count() as u64);
        Words { left: words, end_column }
    }

    pub fn left(&self) -> &'a [Word<'a>] {
        self.left
    }

    pub fn skip(&mut self, count: usize) {
        self.left = &self.left[count..];
    }

    pub fn expected(&self, what: &str) -> LineFault {
        let (column, found) = match self.left.first() {
            Some(word) => (word.column, format!("found {}", excerpt(word.text))),
            None => (self.end_column, "but the line ends".to_owned()),
        };
        LineFault::Expected { column, message: format!("expected {what}, {found}") }
    }

    /// Takes the next word if `read` makes something of it.
    pub fn optional<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(self.left.first()?.text)?;
        self.skip(1);
        Some(value)
    }

    fn required<T>(&mut self, what: &str, read: impl FnOnce(&str) -> Option<T>) -> Parsed<T> {
        self.optional(read).ok_or_else(|| self.expected(what))
    }

    /// Takes the next word if it is this keyword.
    pub fn eat(&mut self, keyword: &str) -> bool {
        self.optional(|word| word.eq_ignore_ascii_case(keyword).then_some(())).is_some()
    }

    pub fn keyword(&mut self, keyword: &str) -> Parsed<()> {
        if self.eat(keyword) { Ok(()) } else { Err(self.expected(&format!("\"{keyword}\""))) }
    }

    pub fn end(&self) -> Parsed<()> {
        if self.left.is_empty() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    pub fn square(&mut self) -> Parsed<Square> {
        self.required("a square from a1 to h8", square)
    }

    pub fn route(&mut self) -> Parsed<Route> {
        Ok(Route { from: self.square()?, to: self.square()? })
    }

    pub fn piece(&mut self) -> Parsed<Piece> {
        self.required("a piece such as whiterook", Piece::from_name)
    }

    pub fn color(&mut self) -> Parsed<Color> {
        self.required("white or black", color)
    }

    pub fn ink(&mut self) -> Parsed<Ink> {
        self.required("green, red, yellow or white", |word| {
            Ink::ALL.into_iter().find(|ink| ink.name().eq_ignore_ascii_case(word))
        })
    }

    pub fn percent(&mut self) -> Parsed<Percent> {
        self.required("a percent from 0 to 100", |word| Percent::new(whole(word.strip_suffix('%').unwrap_or(word))?))
    }

    pub fn points(&mut self) -> Parsed<u32> {
        self.required(&format!("a number of points from 1 to {MAX_POINTS}"), |word| {
            u32::try_from(whole(word)?).ok().filter(|points| (1..=MAX_POINTS).contains(points))
        })
    }

    pub fn play_speed(&mut self) -> Parsed<PlaySpeed> {
        self.required("a play speed from 1 to 250", |word| PlaySpeed::new(whole(word)?))
    }

    /// Reads a factor from 0.1 to 2.0, and applies it to `standard`.
    pub fn factor_of(&mut self, standard: Ticks) -> Parsed<Ticks> {
        self.required("a number from 0.1 to 2.0", |word| scale(word, standard))
    }

    pub fn time(&mut self) -> Parsed<Tick> {
        self.time_from(Tick::ZERO, "a time in whole ticks (100 is one second)")
    }

    pub fn time_from(&mut self, earliest: Tick, what: &str) -> Parsed<Tick> {
        let tick = self.required(what, |word| whole(word).map(Tick).filter(|&tick| tick >= earliest))?;
        if tick > LAST_TICK { Err(LineFault::TooLate) } else { Ok(tick) }
    }

    pub fn range(&mut self) -> Parsed<(Tick, Tick)> {
        let first = self.time()?;
        Ok((first, self.time_from(first, &format!("a second time, {first} or later"))?))
    }
}

pub(super) fn square(word: &str) -> Option<Square> {
    let &[file, rank] = word.as_bytes() else { return None };
    Square::from_ascii(&[file.to_ascii_lowercase(), rank]).ok()
}

pub(super) fn color(word: &str) -> Option<Color> {
    word.to_ascii_lowercase().parse().ok()
}

/// Too many digits give the largest value, so that they meet a limit.
fn whole(word: &str) -> Option<u64> {
    (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())).then(|| word.parse().unwrap_or(u64::MAX))
}

/// Multiplies on the decimal digits and rounds half up: a float would turn 0.145 into 14, not 15.
fn scale(word: &str, standard: Ticks) -> Option<Ticks> {
    const ONE: u64 = 1_000_000;
    let (units, decimals) = word.split_once(['.', ',']).unwrap_or((word, ""));
    let (kept, dropped) = decimals.split_at_checked(decimals.len().min(6))?;
    let millionths = whole(&format!("{units}{kept:0<6}"))?;
    let has_more = !dropped.is_empty() && whole(dropped)? > 0;
    let in_range = millionths >= ONE / 10 && (millionths < 2 * ONE || (millionths == 2 * ONE && !has_more));
    in_range.then(|| Ticks((millionths * standard.0 + ONE / 2) / ONE))
}
