//! The words for the person who runs the screen.

use jiff::civil::{Date, DateTime};

use super::format::{counted, date_text};
use super::language::{Message, text};
use crate::show::plan::{State, Unlisted};
use crate::show::playlist::schedule::Absence;
use crate::text::{Unplayable, printable};

pub const CONTENTS: Message = Message("action-problems");
pub const CONTENTS_HINT: Message = Message("contents-hint");
pub const CLOCK: Message = Message("clock");
pub const LEFT_OUT: Message = Message("left-out");
pub const NOTHING_TO_PLAY: Message = Message("status-nothing");
pub const NOT_SEEN_YET: Message = Message("status-not-seen");

fn day(date: Date) -> String {
    date_text(&date.to_string()).unwrap_or_default()
}

pub fn moment(time: DateTime) -> String {
    format!("{}, {}", day(time.date()), time.strftime("%H:%M"))
}

pub fn problem_count(count: usize) -> String {
    if count == 0 { text!("no-problems") } else { counted("problem-count", count) }
}

pub fn mix(after: usize) -> String {
    counted("status-mix", after)
}

pub fn parts_left_out(count: usize) -> String {
    counted("parts-left-out", count)
}

/// The sign is on screen for as long as there are any problems.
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

pub fn status(state: State) -> String {
    match state {
        State::Plays => text!("status-plays"),
        State::Joined => text!("status-joined"),
        State::WaitsForPlay => text!("status-waits-for-play"),
        State::Governs => text!("status-list"),
        State::WaitsUntil(time) => text!("status-waits", time = moment(time)),
        State::Embargoed(left) => text!("status-embargo", minutes = left.as_secs().div_ceil(60).to_string()),
        State::Arriving => text!("status-arriving"),
        State::NotFetched => text!("status-not-fetched"),
        State::NotWritten => text!("status-not-written"),
        State::Expired(last) => text!("status-expired", date = day(last)),
        State::NeverDue => text!("status-never"),
        State::Private => text!("status-private"),
        State::Unlisted(Unlisted::NotNamed) => text!("status-not-named"),
        State::Unlisted(Unlisted::OtherList) => text!("status-other-list"),
        State::Unlisted(Unlisted::WorkingCopy) => text!("status-working-copy"),
        State::Unlisted(Unlisted::Followed) => text!("status-followed"),
        State::Unlisted(Unlisted::OlderExport) => text!("status-older-export"),
        State::Unlisted(Unlisted::Pack) => text!("status-pack"),
        State::Unlisted(Unlisted::SparePack) => text!("status-spare-pack"),
        State::Unlisted(Unlisted::PackFile) => text!("status-pack-file"),
        State::Refused(why) => reason(why),
    }
}

pub fn asleep(absence: Absence) -> String {
    match absence {
        Absence::BackAt(time) => text!("back-on", time = moment(time)),
        Absence::Expired(_) | Absence::Never => text!("show-ended"),
    }
}
