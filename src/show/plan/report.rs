//! The plan as the organiser's pages need it: the rows of one folder and its list, and then the others.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Plan, Row, State, Unlisted};
use crate::show::content::Source;
use crate::show::playlist::ScreenKeys;
use crate::show::playlist::schedule::Schedule;
use crate::show::words::organiser;

const MAX_OWN_ROWS: usize = 3000;
const MAX_OTHER_ROWS: usize = 200;

/// Keys of a list with their values, each in one spelling.
pub type Fields = BTreeMap<String, String>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PlanReport {
    /// The plan has seen all that was written before a survey was asked for with this number.
    pub ticket: u64,
    /// The version of the folder's list that the plan was made from, if it has one.
    pub list_version: Option<u64>,
    /// Where each item of that list leads, if that is on a disk.
    pub targets: Vec<Option<OsString>>,
    pub rows: Vec<RowReport>,
    /// Whether the folder has more rows than are given here.
    pub is_cut_short: bool,
    /// The settings of the screen that are in force, from whichever list.
    pub settings: Fields,
    /// This is said of what leads to no row.
    pub nothing_to_play: Status,
    /// This is said of what has changed since the plan was made.
    pub not_seen_yet: Status,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RowReport {
    pub name: String,
    /// A member of a zip has the path of the zip.
    pub path: Option<OsString>,
    /// The item of the folder's list that has led to it.
    pub item: Option<usize>,
    pub kind: Option<String>,
    pub status: Status,
    pub is_list: bool,
    pub is_pack: bool,
    /// Whether it is a pack that nothing in the show uses.
    pub is_spare_pack: bool,
    /// Whether it is passed over whatever the time, with nothing being wrong.
    pub is_left_alone: bool,
    /// Whether a few seconds may well settle its state.
    pub is_unsettled: bool,
}

/// These are `state` and `reason`, as `plan --json` has them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub state: String,
    pub reason: String,
}

impl Status {
    fn of(state: State) -> Status {
        Status { state: state.name().to_owned(), reason: organiser::status(state) }
    }

    pub fn is_refused(&self) -> bool {
        self.state == State::NeverDue.name()
    }
}

fn path_of(source: &Source) -> Option<&Path> {
    if let Source::Zipped(member) = source { member.archive.path() } else { source.path() }
}

impl PlanReport {
    /// `list` is where the folder's own list is, or would be.
    pub fn new<'a>(plan: &'a Plan, list: &Path, state_of: impl Fn(&'a Row) -> State<'a>) -> PlanReport {
        let folder = list.parent().unwrap_or(list);
        let given = plan.lists.iter().rfind(|given| given.source.path() == Some(list));
        let items = given.map_or(&[][..], |given| &given.items);
        let item_of: HashMap<usize, usize> =
            items.iter().enumerate().flat_map(|(index, item)| item.rows.iter().map(move |&row| (row, index))).collect();
        let (own, others): (Vec<_>, Vec<_>) = plan.rows.iter().enumerate().partition(|(place, row)| {
            item_of.contains_key(place) || path_of(&row.source).is_some_and(|path| path.starts_with(folder))
        });
        let report = |&(place, row): &(usize, &'a Row)| {
            let state = state_of(row);
            RowReport {
                name: row.source.name(),
                path: path_of(&row.source).map(Into::into),
                item: item_of.get(&place).copied(),
                kind: row.entry().map(|entry| entry.kind.description().name.to_owned()),
                status: Status::of(state),
                is_list: state == State::Governs,
                is_pack: row.is_pack(),
                is_spare_pack: state == State::Unlisted(Unlisted::SparePack),
                is_left_alone: matches!(state, State::Private | State::Unlisted(_)),
                is_unsettled: matches!(state, State::Arriving | State::NotFetched),
            }
        };
        let info = &plan.info;
        let with_reason = |state: State, reason| Status { reason, ..Status::of(state) };
        PlanReport {
            ticket: plan.ticket,
            list_version: given.map(|given| given.version),
            targets: items.iter().map(|item| Some(item.target.as_ref()?.path()?.into())).collect(),
            rows: own.iter().take(MAX_OWN_ROWS).chain(others.iter().take(MAX_OTHER_ROWS)).map(report).collect(),
            is_cut_short: own.len() > MAX_OWN_ROWS,
            settings: screen_fields(
                info.title.as_deref().filter(|_| !info.is_title_builtin),
                info.ticker.as_deref(),
                &info.awake.clone().unwrap_or_default(),
                &info.screen,
            ),
            nothing_to_play: with_reason(State::Unlisted(Unlisted::NotNamed), organiser::NOTHING_TO_PLAY.text()),
            not_seen_yet: with_reason(State::Arriving, organiser::NOT_SEEN_YET.text()),
        }
    }
}

/// Leaves out the keys that have no value.
pub fn fields_of<const N: usize>(values: [(&str, Option<String>); N]) -> Fields {
    values.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
}

fn schedule_fields(schedule: &Schedule) -> Fields {
    fields_of([
        ("from", schedule.from.map(|day| day.0.to_string())),
        ("until", schedule.until.map(|day| day.0.to_string())),
        ("days", schedule.days.map(|days| days.to_string())),
        ("hours", schedule.hours.as_ref().map(ToString::to_string)),
    ])
}

/// One list may overrule another in each of these.
pub fn screen_fields(title: Option<&str>, ticker: Option<&str>, awake: &Schedule, screen: &ScreenKeys) -> Fields {
    let switch = |value: Option<bool>| value.map(|is_on| is_on.to_string());
    let mut fields = schedule_fields(awake);
    fields.extend(fields_of([
        ("title", title.map(str::to_owned)),
        ("ticker", ticker.map(str::to_owned)),
        ("timezone", screen.timezone.as_ref().and_then(|zone| zone.iana_name()).map(str::to_owned)),
        ("phone_play", switch(screen.phones.play)),
        ("phone_interrupts", switch(screen.phones.interrupts)),
        ("phone_during_live", switch(screen.phones.during_live)),
        ("records", switch(screen.phones.records)),
    ]));
    fields
}
