//! The plan: whether each file and item plays, and if not, why. It is a pure function of the files, the lists and the
//! time, and the one answer that the sequence, the menu, the table of games, the phone, `check` and `plan` all read.
//!
//! [`Plan::new`] does all that does not depend on the time, away from the loop. [`Row::state`] adds the time.

mod claims;
mod exports;
pub mod facts;
mod info;
mod mix;
mod places;
mod planner;
mod privacy;
pub mod report;
mod rounds;

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::{Date, DateTime};

pub use self::facts::Unlisted;
pub use self::info::ShowInfo;
pub use self::mix::Mix;
pub use self::privacy::is_private_name;
use super::content::Source;
use super::content::tournament::PairingRow;
use super::playlist::schedule::{self, Absence};
use super::playlist::{Entry, ItemSettings};
use crate::show::ShowTime;
use crate::text::Unplayable;

#[derive(Default)]
pub struct Plan {
    pub info: ShowInfo,
    /// Every file and item, in the order of the show, and then the files that nothing leads to.
    pub rows: Vec<Row>,
    /// The lists at the top of the show, with the rows of each of their items.
    pub lists: Vec<places::GivenList>,
    /// The number of the latest request for a survey that came before this plan's survey began.
    pub ticket: u64,
    /// The entries of the rows that play at some time.
    pub entries: Vec<Arc<Entry>>,
    pub mix: Option<Mix>,
    /// These tables lie beside tournaments, and may give their board numbers.
    pub pairing_tables: Vec<PairingTable>,
    /// What the organiser should mend.
    pub problems: Vec<FileProblem>,
    /// Where files are looked for, for the screen to name when it has none.
    pub folders: Vec<String>,
    /// The longest delay that anything asks for.
    pub delay: Duration,
    /// Whether a folder's own list holds files back by a mistake, so that even a desk shows something else.
    pub is_held_back: bool,
}

pub struct PairingTable {
    pub settings: Arc<ItemSettings>,
    /// A file may hold several tables.
    pub tables: Arc<[Vec<PairingRow>]>,
}

/// What the command line adds to the lists.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flags {
    /// Whether people with no keyboard here can change what is shown.
    pub is_open_to_others: bool,
    /// A kiosk has a mix without being asked.
    pub is_kiosk: bool,
    pub mix: Option<usize>,
    /// Whether the organiser's phone may write the list of one of the show's folders.
    pub takes_uploads: bool,
    pub delay: Duration,
}

pub struct Row {
    pub source: Source,
    pub verdict: Verdict,
}

/// What becomes of a file or an item, whatever the time.
pub enum Verdict {
    Scheduled(Arc<Entry>),
    /// It is a list that is in use.
    Governs,
    Arriving,
    Private,
    Unlisted(Unlisted),
    Refused(Unplayable),
}

#[derive(Clone, Debug)]
pub struct FileProblem {
    pub source: Source,
    pub why: Unplayable,
    /// What comes of it, as the log puts it.
    pub outcome: &'static str,
    /// Whether the reason must stay off the screen, since it may quote a file that is not the show's.
    pub is_secret: bool,
    /// How many rows come before it in the order of the show.
    pub place: usize,
}

impl FileProblem {
    pub const SKIPPED: &str = "skipped";

    /// Whether it is a mistake in a playlist, as against a file that is skipped.
    pub fn is_in_list(&self) -> bool {
        self.outcome != FileProblem::SKIPPED
    }

    /// The reason as the screen and the phone may give it.
    pub fn public_reason(&self) -> Unplayable {
        if self.is_secret {
            Unplayable::new("it is private, or lies outside the show's folders")
        } else {
            self.why.clone()
        }
    }
}

/// The time, by the clock on the wall and by the show's own.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub local: DateTime,
    pub clock: ShowTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State<'a> {
    Plays,
    /// It is a tournament or its live round, and the two play as one event.
    Joined,
    /// It is a live round that has nothing to add to its tournament's lists just now.
    WaitsForPlay,
    Governs,
    WaitsUntil(DateTime),
    /// It may be a round in play, and waits this long unless it is written again.
    Embargoed(Duration),
    Arriving,
    /// It is an address, and nothing has been fetched from it.
    NotFetched,
    /// It is a live file or folder that is not there.
    NotWritten,
    /// The date is its last day.
    Expired(Date),
    /// No moment meets its dates, days and hours.
    NeverDue,
    Private,
    Unlisted(Unlisted),
    Refused(&'a Unplayable),
}

impl State<'_> {
    /// The state of a live entry whose source has not been seen.
    pub fn of_absent_feed(entry: &Entry) -> Self {
        if entry.source.address().is_some() { State::NotFetched } else { State::NotWritten }
    }

    /// The `state` of `plan --json`.
    pub fn name(self) -> &'static str {
        match self {
            State::Plays | State::Joined | State::Governs => "plays",
            State::WaitsUntil(_)
            | State::Embargoed(_)
            | State::Arriving
            | State::NotFetched
            | State::NotWritten
            | State::WaitsForPlay => "waits",
            State::Expired(_) => "expired",
            State::Private => "private",
            State::Unlisted(_) => "unlisted",
            State::NeverDue | State::Refused(_) => "refused",
        }
    }
}

impl Row {
    pub fn is_pack(&self) -> bool {
        matches!(self.verdict, Verdict::Unlisted(Unlisted::Pack | Unlisted::SparePack))
    }

    pub fn entry(&self) -> Option<&Arc<Entry>> {
        if let Verdict::Scheduled(entry) = &self.verdict { Some(entry) } else { None }
    }

    fn entry_mut(&mut self) -> Option<&mut Arc<Entry>> {
        if let Verdict::Scheduled(entry) = &mut self.verdict { Some(entry) } else { None }
    }

    pub fn state(&self, now: Now) -> State<'_> {
        match &self.verdict {
            Verdict::Scheduled(entry) => match schedule::absence(&entry.settings.schedules, now.local) {
                Some(Absence::BackAt(time)) => State::WaitsUntil(time),
                Some(Absence::Expired(last_day)) => State::Expired(last_day),
                Some(Absence::Never) => State::NeverDue,
                None => now.embargo_left(entry).map_or(State::Plays, State::Embargoed),
            },
            Verdict::Governs => State::Governs,
            Verdict::Arriving => State::Arriving,
            Verdict::Private => State::Private,
            Verdict::Unlisted(why) => State::Unlisted(*why),
            Verdict::Refused(why) => State::Refused(why),
        }
    }
}

impl Now {
    /// Whether the entry's state is [`State::Plays`].
    pub fn plays(self, entry: &Entry) -> bool {
        self.embargo_left(entry).is_none() && self.is_time_of(&entry.settings)
    }

    pub fn is_time_of(self, settings: &ItemSettings) -> bool {
        settings.schedules.iter().all(|own| own.is_on(self.local))
    }

    /// Whether only its days and hours keep it from playing, which a clock in doubt cannot judge.
    pub fn is_within_dates(self, entry: &Entry) -> bool {
        let has_today = |schedule: &schedule::Schedule| schedule.spans(self.local.date());
        self.embargo_left(entry).is_none() && entry.settings.schedules.iter().all(has_today)
    }

    fn embargo_left(self, entry: &Entry) -> Option<Duration> {
        Some(entry.embargo? - self.clock).filter(|left| !left.is_zero())
    }
}
