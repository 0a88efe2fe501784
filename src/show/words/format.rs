//! Numbers, dates and results in words.

use std::time::Duration;

use shakmaty::{Color, KnownOutcome};

use super::language::text;
use crate::chess::movie::PlaySpeed;

/// Groups the digits, as in "2,585".
pub fn thousands(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{}{}{:03}", thousands(number / 1000), text!("thousands-separator"), number % 1000),
    }
}

/// A number that Rust has written, with the language's own sign for its point.
pub fn decimal(number: impl ToString) -> String {
    number.to_string().replace('.', &text!("decimal-separator"))
}

/// Gives a count its noun, as in "1 move" or "2 moves".
pub(super) fn counted(id: &str, count: usize) -> String {
    text!(id, count = count, number = thousands(count))
}

/// Gives a number its total, as in "3 of 12".
pub(super) fn number_of(number: usize, total: usize) -> String {
    text!("number-of", number = thousands(number), total = thousands(total))
}

/// `page` is counted from 0.
pub fn page_of(page: usize, count: usize) -> String {
    text!("page", number = number_of(page + 1, count))
}

/// Writes a time as a clock shows it, as in "4:05" or "1:04:05".
pub fn clock_text(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Returns the word by which a message chooses its form for a side.
pub(super) fn side_id(color: Color) -> &'static str {
    color.fold_wb("white", "black")
}

pub fn side_name(color: Color) -> String {
    text!(side_id(color))
}

pub fn verdict(outcome: KnownOutcome) -> String {
    outcome.winner().map_or_else(|| text!("draw"), |winner| text!("side-wins", side = side_id(winner)))
}

/// A move with the language's own letters for the pieces.
pub fn move_in_letters(san: impl ToString) -> String {
    let letters = text!("piece-letters");
    san.to_string().chars().map(|c| "KQRBN".find(c).and_then(|place| letters.chars().nth(place)).unwrap_or(c)).collect()
}

/// People read about 200 words a minute, after a moment to find the text.
pub fn reading_time(text: &str) -> Duration {
    const MAX_LENGTH: usize = 2000;
    match text.chars().take(MAX_LENGTH).count() as u64 {
        0 => Duration::ZERO,
        letters => Duration::from_millis(1000 + 60 * letters),
    }
}

/// Writes a speed as a factor, as in "2×" or "0.5×".
pub fn factor_text(speed: PlaySpeed) -> String {
    let factor = format!("{:.2}", PlaySpeed::STANDARD.milliseconds() as f32 / speed.milliseconds() as f32);
    format!("{}×", decimal(factor.trim_end_matches('0').trim_end_matches('.')))
}

/// Writes "1858.11.02" as "2 November 1858", leaving out what is not known.
pub fn date_text(date: &str) -> Option<String> {
    let mut parts = date.split(['.', '-', '/']);
    let Some(year) = parts.next().filter(|year| year.len() == 4) else { return Some(date.to_owned()) };
    let mut number = || parts.next()?.parse::<usize>().ok().filter(|&number| number > 0);
    year.parse::<u32>().ok()?;
    let months = text!("months");
    Some(match (number().and_then(|month| months.split(',').nth(month - 1)).map(str::trim), number()) {
        (Some(month), Some(day)) => text!("date", day = day, month = month, year = year),
        (Some(month), None) => text!("month-of-year", month = month, year = year),
        (None, _) => year.to_owned(),
    })
}
