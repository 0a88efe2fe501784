//! The words for the person who runs the screen.

use jiff::civil::{Date, DateTime};

use super::format::{count_of, date_text};
use crate::playlist::schedule::Absence;
use crate::source::{Unplayable, printable};

pub const CONTENTS: &str = "Files and problems";
pub const CONTENTS_HINT: &str = "Enter or A shows it · Esc or B closes";
pub const CLOCK: &str = "The clock";

fn day(date: Date) -> String {
    date_text(&date.to_string()).unwrap_or_default()
}

fn moment(time: DateTime) -> String {
    format!("{}, {}", day(time.date()), time.strftime("%H:%M"))
}

pub fn problem_count(count: usize) -> String {
    if count == 0 { "No problems".to_owned() } else { count_of(count, "problem") }
}

/// On screen for as long as there are any.
pub fn sign(count: usize) -> String {
    format!("⚠ {count} · see the menu")
}

pub fn reason(why: &Unplayable) -> String {
    let message = printable(&why.message);
    why.line.map_or(message.clone(), |line| format!("line {line}: {message}"))
}

pub fn clock_in_doubt(time: DateTime) -> String {
    format!("it says {}, which may be wrong; connect the network or fit a battery clock", moment(time))
}

pub fn status(absence: Option<Absence>) -> String {
    match absence {
        None => "plays".to_owned(),
        Some(Absence::Never) => "can never play: its dates, days and hours do not meet".to_owned(),
        Some(Absence::Expired(last)) => format!("expired after {}", day(last)),
        Some(Absence::BackAt(time)) => format!("waits until {}", moment(time)),
    }
}

pub fn asleep(absence: Absence) -> String {
    match absence {
        Absence::BackAt(time) => format!("Back on {}", moment(time)),
        Absence::Expired(_) | Absence::Never => "This show has ended".to_owned(),
    }
}
