//! What the organiser is told of the show: its problems, and the state of each row.

use std::path::Path;

use serde::Serialize;

use super::{MAX_PROBLEMS, Programme};
use crate::show::phones::Access;
use crate::show::plan::FileProblem;
use crate::show::plan::report::PlanReport;
use crate::show::playlist::Entry;
use crate::show::stage::Stage;
use crate::show::words::organiser;
use crate::text::Unplayable;

const MAX_ITEMS: usize = 500;

#[derive(Serialize)]
pub struct ShowReport {
    /// There is no name for an item that is no part of the show.
    item: Option<String>,
    paused: bool,
    problems: Vec<ProblemReport>,
    clock: Option<String>,
    clock_in_doubt: bool,
    time_zone: Option<String>,
    utc_offset_minutes: Option<i32>,
    /// Outside the opening hours, this says when the screen is back.
    asleep: Option<String>,
    items: Vec<ItemReport>,
    phone_play: bool,
    phone_interrupts: bool,
    phone_during_live: bool,
    records: bool,
    /// Whether `--pack` overrules the look that the organiser chooses.
    has_pack_flag: bool,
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

/// Something that the organiser should mend.
enum ShowProblem<'a> {
    ClockInDoubt,
    Planned(&'a FileProblem),
    Failed(&'a Entry, &'a Unplayable),
}

impl Programme {
    /// The screen's sign counts these, and the menu and the phone list them.
    fn each_problem(&self) -> impl Iterator<Item = ShowProblem<'_>> {
        // A clock in doubt matters only to a show that goes by the time.
        let clock = (self.is_clock_in_doubt() && self.info().uses_clock).then_some(ShowProblem::ClockInDoubt);
        let planned = self.plan.problems.iter().take(MAX_PROBLEMS).map(ShowProblem::Planned);
        let failed = self.failures.iter().map(|failure| (&*failure.entry, &failure.why)).chain(self.failed_feeds());
        clock.into_iter().chain(planned).chain(failed.map(|(entry, why)| ShowProblem::Failed(entry, why)))
    }

    pub fn problem_count(&self) -> usize {
        self.each_problem().count()
    }

    /// The name of each thing that the organiser should mend, with the reason.
    pub(super) fn problems(&self) -> impl Iterator<Item = (String, Unplayable)> {
        self.each_problem().map(|problem| match problem {
            ShowProblem::ClockInDoubt => {
                (organiser::CLOCK.text(), Unplayable::new(organiser::clock_in_doubt(self.now().local)))
            }
            ShowProblem::Planned(problem) => (problem.source.short_name(), problem.public_reason()),
            ShowProblem::Failed(entry, why) => (entry.source.short_name(), why.clone()),
        })
    }

    /// `list` is where the upload folder's own list is, or would be.
    pub fn plan_report(&self, list: &Path) -> PlanReport {
        PlanReport::new(&self.plan, list, |row| self.state_of(row))
    }
}

impl ShowReport {
    pub(in crate::show) fn new(programme: &Programme, stage: &Stage, access: Option<&Access>) -> ShowReport {
        let problems = programme.problems().map(|(file, why)| ProblemReport { file, message: organiser::reason(&why) });
        let items = programme.rows().take(MAX_ITEMS).map(|(row, state)| ItemReport {
            path: row.source.name(),
            state: state.name(),
            status: organiser::status(state),
            left_out: programme.left_out_of(row).to_vec(),
        });
        let phones = programme.info().screen.phones;
        let now = programme.time.as_ref().map(|time| &time.now);
        ShowReport {
            item: stage.entry().map(|entry| entry.source.name()),
            paused: stage.playback.is_paused,
            problems: problems.collect(),
            clock: now.map(|now| organiser::moment(now.datetime())),
            clock_in_doubt: programme.is_clock_in_doubt(),
            time_zone: now.and_then(|now| now.time_zone().iana_name()).map(str::to_owned),
            utc_offset_minutes: now.map(|now| now.offset().seconds() / 60),
            asleep: programme.closure().map(organiser::asleep),
            items: items.collect(),
            phone_play: phones.play != Some(false),
            phone_interrupts: phones.interrupts == Some(true),
            phone_during_live: phones.during_live == Some(true),
            records: phones.records != Some(false),
            has_pack_flag: stage.pack.has_flag(),
            join_address: access.map(Access::address),
        }
    }
}
