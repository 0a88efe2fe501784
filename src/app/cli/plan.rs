//! `chessreel plan`.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde_json::json;

use super::args::PlanCommand;
use super::opening;
use super::terminal::{Failure, write_json};
use crate::services::catalog::{Memory, Root, Surveyor};
use crate::services::loader::try_entry;
use crate::services::store::Folders;
use crate::services::worker::Worker;
use crate::show::ShowTime;
use crate::show::content::{Content, builtin};
use crate::show::day::TournamentDay;
use crate::show::plan::{FileProblem, Flags, Now, Plan, State};
use crate::show::playlist::FileKind;
use crate::show::words::organiser;
use crate::text::printable;

pub(super) fn run(arguments: &PlanCommand) -> Result<(), Failure> {
    let worker = Worker::of_this_program();

    // A show on this machine would fall back on the same last good lists.
    let memory = Folders::of_user().state.map(|folder| Memory::open(&folder, false)).unwrap_or_default();
    let roots = arguments.paths.iter().map(|path| Root::new(opening::find_or_await(path))).collect();
    let flags = Flags { is_kiosk: arguments.kiosk, is_open_to_others: arguments.kiosk, ..Flags::default() };
    let plan = Surveyor { roots, flags, worker: worker.clone(), memory, ..Surveyor::default() }.plan();
    let now = moment(arguments.now, &plan);

    let day = join_rounds(&plan, now, &worker);

    let mut mistakes = HashMap::<String, Vec<&FileProblem>>::new();
    for problem in plan.problems.iter().filter(|problem| problem.is_in_list()) {
        mistakes.entry(problem.source.name()).or_default().push(problem);
    }

    let mut out = BufWriter::new(io::stdout().lock());
    for row in &plan.rows {
        // "Plays" must be true, and only reading a file shows that it can be.
        let to_try = row.entry().filter(|entry| entry.kind != FileKind::Live);
        let failure = to_try.and_then(|entry| try_entry(entry, &worker).err());
        let mut state = failure.as_ref().map_or_else(|| day.state_of(row, now), State::Refused);
        let absent_feed = row.entry().filter(|entry| entry.kind == FileKind::Live && entry.real_path.is_none());
        if let Some(entry) = absent_feed.filter(|_| state == State::Plays) {
            state = State::of_absent_feed(entry);
        }
        let (file, mut reason) = (row.source.name(), organiser::status(state));
        for mistake in mistakes.get(&file).into_iter().flatten() {
            if state != State::Refused(&mistake.why) {
                reason += &format!("; {}", organiser::reason(&mistake.why));
            }
            reason += &format!(" ({})", mistake.outcome);
        }
        match state {
            _ if arguments.json => {
                write_json(&mut out, &json!({ "file": file, "state": state.name(), "reason": reason }))?
            }
            State::Plays => writeln!(out, "{:<9}{}", state.name(), printable(&file))?,
            _ => writeln!(out, "{:<9}{}: {reason}", state.name(), printable(&file))?,
        }
    }
    if let Some(mix) = &plan.mix {
        let (file, state, reason) = (builtin::SHOW, State::Plays.name(), organiser::mix(mix.after.get()));
        if arguments.json {
            write_json(&mut out, &json!({ "file": file, "state": state, "reason": reason }))?;
        } else {
            writeln!(out, "{state:<9}{file}: {reason}")?;
        }
    }
    Ok(out.flush()?)
}

/// Reads the live rounds that are on a disk, to see which tournaments they are joined to.
fn join_rounds(plan: &Plan, now: Now, worker: &Worker) -> TournamentDay {
    let mut day = TournamentDay::default();
    let entries: Vec<_> = plan.entries.iter().filter(|entry| entry.is_followed() && now.plays(entry)).collect();
    if entries.iter().any(|entry| entry.kind == FileKind::Tournament) {
        for entry in entries.iter().filter(|entry| entry.kind == FileKind::Live && entry.real_path.is_some()) {
            if let Ok(Some(Content::Wall(feed))) = try_entry(entry, worker) {
                day.hear(&feed, &plan.entries);
            }
        }
        day.update(&entries, &[], now.clock);
    }
    day
}

/// The time that `--now` gives, or else the present in the plan's time zone.
pub(super) fn moment(given: Option<DateTime>, plan: &Plan) -> Now {
    let zone = || plan.info.screen.timezone.clone().unwrap_or_else(TimeZone::system);
    Now {
        local: given.unwrap_or_else(|| Timestamp::now().to_zoned_datetime(zone()).datetime()),
        clock: ShowTime::START,
    }
}
