//! The organiser's page: what is wrong, and then what the plan says of each file.

use super::list::{Choice, Column, List, Row};
use crate::show::plan::{self, State};
use crate::show::words::organiser;
use crate::text::{Unplayable, printable};

const MAX_ROWS: usize = 2000;
const COLUMNS: [Column; 2] = [Column::plain(2), Column::plain(3)];

pub fn list<'a>(
    problems: impl Iterator<Item = (String, Unplayable)>,
    files: impl Iterator<Item = (&'a plan::Row, State<'a>, &'a [String])>,
    is_locked: bool,
) -> List {
    let problem = |name: &str, why: String| Row { cells: vec![format!("⚠ {name}"), why], choice: Choice::Close };
    let mut rows: Vec<Row> = problems.map(|(file, why)| problem(&file, organiser::reason(&why))).collect();
    let status = organiser::problem_count(rows.len());
    // Visitors can open this list, and even a file's name may be private. What is refused has been named above.
    let is_listed = |state: &State| match state {
        State::Private | State::Refused(_) => false,
        State::Unlisted(_) => !is_locked,
        _ => true,
    };
    rows.extend(
        files
            .filter(|(_, state, _)| is_listed(state))
            .flat_map(|(row, state, left_out)| {
                let playing = row.entry().filter(|_| matches!(state, State::Plays | State::Joined));
                // An item with no file goes by its words, which must not be seen before its day.
                let name = match playing.filter(|_| row.source.path().is_none()) {
                    Some(entry) => entry.settings.title.clone().unwrap_or_else(|| entry.source.title()),
                    None => row.source.short_name(),
                };
                let choice = playing.map_or(Choice::Close, |entry| Choice::Entry(entry.id));
                let mut own = vec![[printable(&name), organiser::status(state)]];
                // Even the heading of a private column is more than a visitor should read.
                if playing.is_some() && !is_locked {
                    own.extend(
                        left_out.iter().map(|part| [format!("→ {}", organiser::LEFT_OUT.text()), printable(part)]),
                    );
                } else if playing.is_some() && !left_out.is_empty() {
                    own[0][1] += &format!(" · {}", organiser::parts_left_out(left_out.len()));
                }
                own.into_iter().map(move |cells| Row { cells: cells.into(), choice: choice.clone() })
            })
            .take(MAX_ROWS),
    );
    List { status, ..List::new(organiser::CONTENTS.text(), organiser::CONTENTS_HINT, &COLUMNS, rows) }
}
