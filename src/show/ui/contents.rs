//! The organiser's page: what is wrong, and then what is in the show.

use jiff::civil::DateTime;

use super::list::{Choice, Column, List, Row};
use crate::show::plan::Refusal;
use crate::show::playlist::Entry;
use crate::show::playlist::schedule::Absence;
use crate::show::words::organiser;

const MAX_ENTRIES: usize = 2000;
const COLUMNS: [Column; 2] = [Column::plain(2), Column::plain(3)];

pub fn list<'a>(
    doubtful_time: Option<DateTime>,
    refusals: impl Iterator<Item = &'a Refusal>,
    entries: impl Iterator<Item = (&'a Entry, Option<Absence>)>,
) -> List {
    let problem = |name: &str, why: String| Row { cells: vec![format!("⚠ {name}"), why], choice: Choice::Close };
    let mut rows =
        Vec::from_iter(doubtful_time.map(|time| problem(&organiser::CLOCK.text(), organiser::clock_in_doubt(time))));
    rows.extend(refusals.map(|refusal| problem(&refusal.file, organiser::reason(&refusal.why))));
    let status = organiser::problem_count(rows.len());
    rows.extend(entries.take(MAX_ENTRIES).map(|(entry, absence)| {
        let title = || entry.settings.title.clone().unwrap_or_else(|| entry.source.title());
        // Choosing is open to visitors, who must not see a notice before its day.
        let choice = if absence.is_none() { Choice::Entry(entry.id) } else { Choice::Close };
        let name = if absence.is_none() && entry.source.path().is_none() { title() } else { entry.source.short_name() };
        Row { cells: vec![crate::text::printable(&name), organiser::status(absence)], choice }
    }));
    List { status, ..List::new(organiser::CONTENTS.text(), organiser::CONTENTS_HINT, &COLUMNS, rows) }
}
