//! What the organiser's pages say of the show.

use serde::Serialize;

use super::Player;
use crate::show::words::organiser;

const MAX_ITEMS: usize = 500;

#[derive(Serialize)]
pub struct Report {
    /// None for what is no part of the show.
    item: Option<String>,
    paused: bool,
    problems: Vec<ProblemReport>,
    clock: Option<String>,
    clock_in_doubt: bool,
    items: Vec<ItemReport>,
    phone_play: bool,
    phone_interrupts: bool,
    phone_during_live: bool,
    join_address: Option<String>,
}

#[derive(Serialize)]
struct ProblemReport {
    file: String,
    message: String,
}

#[derive(Serialize)]
struct ItemReport {
    path: String,
    status: String,
}

impl Player {
    pub fn report(&self) -> Report {
        let problems = self
            .refusals()
            .map(|refusal| ProblemReport { file: refusal.file.clone(), message: organiser::reason(&refusal.why) });
        let entries = if self.loading.is_fallback { &self.loading.absent } else { self.sequence.entries() };
        let items = entries.iter().take(MAX_ITEMS).map(|entry| ItemReport {
            path: entry.source.name(),
            status: organiser::status(self.timetable.absence(&entry.settings.schedules)),
        });
        Report {
            item: self.shown_entry().map(|entry| entry.source.name()),
            paused: self.choices.is_paused,
            problems: problems.collect(),
            clock: self.timetable.time.as_ref().map(|time| organiser::moment(time.now.datetime())),
            clock_in_doubt: self.timetable.is_in_doubt(),
            items: items.collect(),
            phone_play: self.info.phones.play != Some(false),
            phone_interrupts: self.info.phones.interrupts == Some(true),
            phone_during_live: self.info.phones.during_live == Some(true),
            join_address: self.phones.access.as_ref().map(|access| access.address()),
        }
    }
}
