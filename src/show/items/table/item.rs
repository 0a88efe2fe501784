//! The pages of one or more tables, each for its time.

use std::ops::Range;
use std::time::Duration;

use super::layout::{TableFrame, TableLayout};
use crate::raster::Size;
use crate::show::content::feed::NewsTime;
use crate::show::content::table::{Rows, Table, Tables};
use crate::show::control::{Action, Direction};
use crate::show::items::playable::{ActionContext, Answer, Moment, Playable, Resume, Turn, decline, say};
use crate::show::speed::Speed;
use crate::show::words::tables as words;

const MIN_PAGE_TIME: Duration = Duration::from_secs(10);
const MAX_PAGE_TIME: Duration = Duration::from_secs(20);
const TIME_PER_ROW: Duration = Duration::from_millis(600);
/// A page stays this long, however few `seconds` a playlist gives.
const MIN_HURRIED_TIME: Duration = Duration::from_secs(3);

/// A table, as it is set for the screen.
pub struct Section {
    pub table: Table,
    pub layout: TableLayout,
    /// This is written at the foot of its pages.
    pub note: String,
    /// Whether it is in the order of the alphabet, so that a page can say which letters it has.
    pub is_alphabetical: bool,
    /// Whether its rows are drawn as the steps of a podium.
    pub is_podium: bool,
    /// A tournament's list knows when it last changed.
    pub changed: Option<NewsTime>,
    pub page_time: Duration,
}

impl Section {
    pub fn new(table: Table, screen: Size) -> Section {
        Section::in_frame(table, &TableFrame::new(screen))
    }

    /// Only the frame's `body`, `unit` and `gap` count, so a table can be set in any rectangle.
    pub fn in_frame(table: Table, frame: &TableFrame) -> Section {
        let layout = TableLayout::new(&table, frame);
        let note = match layout.unfitted(&table).count() {
            0 => String::new(),
            count => words::columns_left_out(count),
        };
        let page_time = (TIME_PER_ROW * layout.rows_per_page() as u32).clamp(MIN_PAGE_TIME, MAX_PAGE_TIME);
        Section { table, layout, note, is_alphabetical: false, is_podium: false, changed: None, page_time }
    }

    pub fn rows_of(&self, page: usize) -> Range<usize> {
        let start = self.table.rows.start + page * self.layout.rows_per_page();
        start..(start + self.layout.rows_per_page()).min(self.table.rows.end)
    }
}

/// Lists every page once, each as the index of its section and its number there.
pub fn all_pages(sections: &[Section]) -> Vec<(usize, usize)> {
    let pages_of = |(index, section): (usize, &Section)| (0..section.layout.pages).map(move |page| (index, page));
    sections.iter().enumerate().flat_map(pages_of).collect()
}

pub struct TableItem {
    pub title: String,
    pub rows: Rows,
    /// The round that is shown, if the tables are a tournament's.
    pub round: Option<usize>,
    /// Whether a turn is one pass through its pages, whatever the playlist says.
    pub ignores_seconds: bool,
    sections: Vec<Section>,
    /// A section and a page of it, for each turn of the page. There is at least one.
    order: Vec<(usize, usize)>,
    position: usize,
    /// Whether the playlist's `seconds` are too few for every page, so that a turn goes on where the last one ended.
    is_rationed: bool,
    /// The position at which this turn began.
    first_position: usize,
    /// How long the page has been on screen, at the standard speed.
    shown_for: Duration,
}

impl TableItem {
    /// `title` is for the tables that have none of their own, or for all if it `is_given` by the playlist.
    pub fn of_tables(
        tables: Tables,
        title: String,
        is_given: bool,
        screen: Size,
        seconds: Option<Duration>,
    ) -> TableItem {
        let are_several = tables.tables.len() > 1;
        let section = |mut table: Table| {
            table.title = table.title.filter(|_| !is_given);
            table.subtitle = table.line_under(table.title.as_ref().unwrap_or(&title), are_several);
            Section::new(table, screen)
        };
        let mut sections: Vec<Section> = tables.tables.into_iter().map(section).collect();
        if sections.is_empty() {
            sections.push(Section::new(Table::default(), screen));
        }
        let order = all_pages(&sections);
        TableItem::new(title, tables.rows, sections, order, seconds)
    }

    /// If the playlist's `seconds` are too few for every page, pages turn sooner.
    pub fn new(
        title: String,
        rows: Rows,
        mut sections: Vec<Section>,
        order: Vec<(usize, usize)>,
        seconds: Option<Duration>,
    ) -> TableItem {
        if let Some(seconds) = seconds {
            for section in &mut sections {
                section.page_time = (seconds / order.len() as u32).clamp(MIN_HURRIED_TIME, section.page_time);
            }
        }
        let is_rationed = seconds.is_some_and(|seconds| seconds < MIN_HURRIED_TIME * order.len() as u32);
        TableItem {
            title,
            rows,
            ignores_seconds: false,
            is_rationed,
            first_position: 0,
            round: None,
            sections,
            order,
            position: 0,
            shown_for: Duration::ZERO,
        }
    }

    /// The section on screen, and which of its pages.
    pub fn page(&self) -> (&Section, usize) {
        let (section, page) = self.order[self.position];
        (&self.sections[section], page)
    }

    pub fn has_names_in_order(&self) -> bool {
        self.sections.iter().any(|section| section.is_alphabetical)
    }

    /// Which page is on screen, from 0, and of how many. A tournament counts the pages of each list by themselves.
    pub fn page_number(&self) -> (usize, usize) {
        let (section, page) = self.page();
        if self.round.is_some() { (page, section.layout.pages) } else { (self.position, self.order.len()) }
    }

    /// Keeps its place, unless a new round has been paired.
    pub fn reload(&mut self, mut new: TableItem) {
        if new.round == self.round && new.page().0.is_podium == self.sections[0].is_podium {
            let (section, page) = self.page();
            // The last result of a round puts the lists in another order.
            let is_same_list = |other: &Section| {
                let has_same_name = section.table.name == other.table.name;
                let [own, others] =
                    [section, other].map(|section| section.table.columns.iter().map(|column| &column.heading));
                has_same_name && own.eq(others)
            };
            let same = (0..new.order.len()).filter(|&at| is_same_list(&new.sections[new.order[at].0]));
            let nearest = same.min_by_key(|&at| (new.order[at].1.abs_diff(page), at.abs_diff(self.position)));
            new.position = nearest.unwrap_or(self.position.min(new.last()));
            new.first_position = self.first_position;
            new.shown_for = self.shown_for;
        }
        *self = new;
    }

    fn last(&self) -> usize {
        self.order.len() - 1
    }

    fn turn_to(&mut self, position: usize) {
        self.position = position.min(self.last());
        self.shown_for = Duration::ZERO;
    }

    fn time_left(&self) -> Duration {
        self.page().0.page_time.saturating_sub(self.shown_for)
    }

    /// It stops at the end of the last page.
    fn pass(&mut self, elapsed: Duration) {
        self.shown_for += elapsed;
        while self.time_left().is_zero() && self.position < self.last() {
            self.shown_for -= self.page().0.page_time;
            self.position += 1;
        }
    }
}

impl Playable for TableItem {
    fn is_over(&mut self, turn: Turn) -> bool {
        let is_through = self.time_left().is_zero();
        let is_up = turn
            .seconds
            .filter(|_| !self.ignores_seconds)
            .map_or(is_through, |seconds| turn.played_for >= turn.speed.stretch(seconds));
        let is_over = turn.is_orphaned || (is_up && !turn.is_alone);
        if is_through && !is_over {
            self.turn_to(0);
        }
        is_over
    }

    fn play(&mut self, elapsed: Duration, speed: Speed) {
        self.pass(speed.standard_time(elapsed));
    }

    fn next_change(&self, speed: Speed, is_playing: bool) -> Duration {
        let will_turn = is_playing && self.last() > 0 && !self.time_left().is_zero();
        if will_turn { speed.of_viewer().stretch(self.time_left()) } else { Duration::MAX }
    }

    fn act(&mut self, action: Action, _: &mut ActionContext) -> Answer {
        let count = self.order.len();
        self.turn_to(match action {
            Action::Restart | Action::Jump(Direction::Back) => 0,
            Action::Step(direction) | Action::StepTick(direction) => direction.cycle(self.position, count),
            Action::SkipAhead => Direction::Forward.cycle(self.position, count),
            Action::Jump(Direction::Forward) => self.last(),
            _ => return decline(action),
        });
        if count == 1 { say(words::ONLY_PAGE) } else { None }
    }

    fn go_to_moment(&mut self, moment: Moment) -> Result<(), String> {
        self.turn_to(0);
        match moment {
            Moment::Tick(tick) => self.pass(Moment::time_of(tick)),
            Moment::Ply(turns) => self.turn_to(turns),
            // This is a still with no moment given, and the top of a table says the most.
            Moment::End => {}
        }
        Ok(())
    }

    fn position_key(&self) -> u64 {
        self.position as u64
    }

    /// A page that had only just come up is shown again.
    fn resume_point(&self) -> Option<Resume> {
        let was_seen = self.position == self.first_position || self.shown_for >= self.time_left();
        let position = self.position + usize::from(was_seen);
        self.is_rationed.then_some(Resume::Table { position, round: self.round })
    }

    fn resume(&mut self, resume: Resume) {
        if let Resume::Table { position, round } = resume
            && self.is_rationed
            && round == self.round
        {
            self.turn_to(position % self.order.len());
            self.first_position = self.position;
        }
    }
}
