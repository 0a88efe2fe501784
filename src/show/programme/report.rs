//! What the organiser's pages say of the show.

use serde::Serialize;

use super::Programme;
use crate::show::phones::Access;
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
    state: &'static str,
    status: String,
    left_out: Vec<String>,
}

impl Report {
    pub(in crate::show) fn new(programme: &Programme, stage: &Stage, access: Option<&Access>) -> Report {
        let problems = programme.problems().map(|(file, why)| ProblemReport { file, message: organiser::reason(&why) });
        let items = programme.rows().take(MAX_ITEMS).map(|(row, state)| ItemReport {
            path: row.source.name(),
            state: state.name(),
            status: organiser::status(state),
            left_out: programme.left_out_of(row).to_vec(),
        });
        let phones = programme.info().screen.phones;
        Report {
            item: stage.entry().map(|entry| entry.source.name()),
            paused: stage.playback.is_paused,
            problems: problems.collect(),
            clock: programme.time.as_ref().map(|time| organiser::moment(time.now.datetime())),
            clock_in_doubt: programme.is_clock_in_doubt(),
            items: items.collect(),
            phone_play: phones.play != Some(false),
            phone_interrupts: phones.interrupts == Some(true),
            phone_during_live: phones.during_live == Some(true),
            join_address: access.map(Access::address),
        }
    }
}
