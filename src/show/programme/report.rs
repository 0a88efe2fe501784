//! What the organiser's pages say of the show.

use serde::Serialize;

use super::Programme;
use crate::show::phones::Access;
use crate::show::sequence::Sequence;
use crate::show::stage::Stage;
use crate::show::words::organiser;

const MAX_ITEMS: usize = 500;

#[derive(Serialize)]
pub struct Report {
    /// There is no name for an item that is no part of the show.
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

impl Report {
    pub(in crate::show) fn new(
        programme: &Programme,
        sequence: &Sequence,
        stage: &Stage,
        access: Option<&Access>,
    ) -> Report {
        let problems = programme
            .refusals()
            .map(|refusal| ProblemReport { file: refusal.file.clone(), message: organiser::reason(&refusal.why) });
        let entries = if programme.is_fallback { &programme.absent } else { sequence.entries() };
        let items = entries.iter().take(MAX_ITEMS).map(|entry| ItemReport {
            path: entry.source.name(),
            status: organiser::status(programme.timetable.absence(&entry.settings.schedules)),
        });
        Report {
            item: stage.entry().map(|entry| entry.source.name()),
            paused: stage.playback.is_paused,
            problems: problems.collect(),
            clock: programme.timetable.time.as_ref().map(|time| organiser::moment(time.now.datetime())),
            clock_in_doubt: programme.timetable.is_in_doubt(),
            items: items.collect(),
            phone_play: programme.info.phones.play != Some(false),
            phone_interrupts: programme.info.phones.interrupts == Some(true),
            phone_during_live: programme.info.phones.during_live == Some(true),
            join_address: access.map(Access::address),
        }
    }
}
