//! The words for the person who runs the screen.

use jiff::civil::{Date, DateTime};

use super::format::{counted, date_text};
use super::language::{Message, text};
use crate::show::playlist::schedule::Absence;
use crate::text::{Unplayable, printable};

pub const CONTENTS: Message = Message("action-problems");
pub const CONTENTS_HINT: Message = Message("contents-hint");
pub const CLOCK: Message = Message("clock");

fn day(date: Date) -> String {
    date_text(&date.to_string()).unwrap_or_default()
}

pub fn moment(time: DateTime) -> String {
    format!("{}, {}", day(time.date()), time.strftime("%H:%M"))
}

pub fn problem_count(count: usize) -> String {
    if count == 0 { text!("no-problems") } else { counted("problem-count", count) }
}

/// On screen for as long as there are any.
pub fn sign(count: usize) -> String {
    counted("problem-sign", count)
}

pub fn reason(why: &Unplayable) -> String {
    let message = printable(&why.message);
    match why.line {
        Some(line) => text!("at-line", number = line, why = message),
        None => message,
    }
}

pub fn clock_in_doubt(time: DateTime) -> String {
    text!("clock-in-doubt", time = moment(time))
}

pub fn status(absence: Option<Absence>) -> String {
    match absence {
        None => text!("status-plays"),
        Some(Absence::Never) => text!("status-never"),
        Some(Absence::Expired(last)) => text!("status-expired", date = day(last)),
        Some(Absence::BackAt(time)) => text!("status-waits", time = moment(time)),
    }
}

pub fn asleep(absence: Absence) -> String {
    match absence {
        Absence::BackAt(time) => text!("back-on", time = moment(time)),
        Absence::Expired(_) | Absence::Never => text!("show-ended"),
    }
}
