//! The organiser's page: what is wrong, and then what the plan says of each file.

use super::list::{Choice, List, OverlayColumn, OverlayRow};
use crate::show::plan::{self, State};
use crate::show::words::organiser;
use crate::text::{Unplayable, printable};

const MAX_ROWS: usize = 2000;
const COLUMNS: [OverlayColumn; 2] = [OverlayColumn::plain(2), OverlayColumn::plain(3)];

pub fn list<'a>(
    problems: impl Iterator<Item = (String, Unplayable)>,
    files: impl Iterator<Item = (&'a plan::Row, State<'a>, &'a [String])>,
    is_locked: bool,
) -> List {
    let problem =
        |name: &str, why: String| OverlayRow { cells: vec![format!("⚠ {name}"), why], choice: Choice::Close };
    let mut rows: Vec<OverlayRow> = problems.map(|(file, why)| problem(&file, organiser::reason(&why))).collect();
    let status = organiser::problem_count(rows.len());
    // Visitors can open this list, and even a file's name may be private. What is refused has been named above.
    let is_listed = |state: &State| match state {
        State::Private | State::Refused(_) => false,
        State::Unlisted(_) => !is_locked,
        _ => true,
    };
    let listed = files.filter(|(_, state, _)| is_listed(state));
    rows.extend(
        listed.flat_map(|(file, state, left_out)| rows_of_file(file, state, left_out, is_locked)).take(MAX_ROWS),
    );
    List { status, ..List::new(organiser::CONTENTS.text(), organiser::CONTENTS_HINT, &COLUMNS, rows) }
}

/// A file has one row, and below it one for each part that the screen leaves out.
fn rows_of_file(file: &plan::Row, state: State, left_out: &[String], is_locked: bool) -> Vec<OverlayRow> {
    let playing = file.entry().filter(|_| matches!(state, State::Plays | State::Joined));
    // An item with no file goes by its words, which must not be seen before its day.
    let name = match playing.filter(|_| file.source.path().is_none()) {
        Some(entry) => entry.settings.title.clone().unwrap_or_else(|| entry.source.title()),
        None => file.source.short_name(),
    };
    let choice = playing.map_or(Choice::Close, |entry| Choice::Entry(entry.id));
    let row = |name, status| OverlayRow { cells: vec![name, status], choice: choice.clone() };
    let (name, status) = (printable(&name), organiser::status(state));
    if playing.is_none() || left_out.is_empty() {
        return vec![row(name, status)];
    }
    // Even the heading of a private column is more than a visitor should read.
    if is_locked {
        return vec![row(name, format!("{status} · {}", organiser::parts_left_out(left_out.len())))];
    }
    let mut rows = vec![row(name, status)];
    rows.extend(left_out.iter().map(|part| row(format!("→ {}", organiser::LEFT_OUT.text()), printable(part))));
    rows
}
