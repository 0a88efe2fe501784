//! Numbers, dates and results in words.

use std::time::Duration;

use shakmaty::{Color, KnownOutcome};

use crate::movie::PlaySpeed;

/// "2,585".
pub fn thousands(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// "1 move", "2 moves".
pub fn count_of(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}

/// "4:05" or "1:04:05".
pub fn clock_text(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn side_name(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}

pub fn verdict(outcome: KnownOutcome) -> String {
    outcome.winner().map_or_else(|| "Draw".to_owned(), |winner| format!("{} wins", side_name(winner)))
}

/// At about 200 words a minute, after a moment to find the text.
pub fn reading_time(text: &str) -> Duration {
    const MAX_LENGTH: usize = 2000;
    match text.chars().take(MAX_LENGTH).count() as u64 {
        0 => Duration::ZERO,
        letters => Duration::from_millis(1000 + 60 * letters),
    }
}

/// "2×", "0.5×".
pub fn factor_text(speed: PlaySpeed) -> String {
    let factor = format!("{:.2}", PlaySpeed::STANDARD.milliseconds() as f32 / speed.milliseconds() as f32);
    format!("{}×", factor.trim_end_matches('0').trim_end_matches('.'))
}

/// "1858.11.02" as "2 November 1858", leaving out what is not known.
pub fn date_text(date: &str) -> Option<String> {
    const MONTHS: [&str; 12] = [
        "January",
        "February",
        "March",
        "April",
        "May",
        "June",
        "July",
        "August",
        "September",
        "October",
        "November",
        "December",
    ];
    let mut parts = date.split(['.', '-', '/']);
    let Some(year) = parts.next().filter(|year| year.len() == 4) else { return Some(date.to_owned()) };
    let mut number = || parts.next()?.parse::<usize>().ok().filter(|&number| number > 0);
    year.parse::<u32>().ok()?;
    Some(match (number().and_then(|month| MONTHS.get(month - 1)), number()) {
        (Some(month), Some(day)) => format!("{day} {month} {year}"),
        (Some(month), None) => format!("{month} {year}"),
        (None, _) => year.to_owned(),
    })
}
