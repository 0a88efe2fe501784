//! A notice, page by page, with its countdown.

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use jiff::ZonedDateTime;

use super::page_turner::PageTurner;
use super::playable::{ActionContext, Answer, Moment, Playable, Resume, Turn};
use super::table::{Section, TableFrame};
use crate::raster::{Picture, Size};
use crate::show::content::notice::{Notice, Page, table_room};
use crate::show::content::table::Rows;
use crate::show::control::Action;
use crate::show::playlist::{Deadline, ItemSettings};
use crate::show::speed::Speed;
use crate::show::words::reading_time;

const MIN_PAGE_TIME: Duration = Duration::from_secs(8);
/// A page with a QR code stays this much longer, so that people can take out a phone.
const SCANNING_TIME: Duration = Duration::from_secs(8);
/// How long a countdown says that its time has come.
const DUE_SECONDS: i64 = 30 * 60;

pub struct NoticeItem {
    pub notice: Notice,
    /// The page on screen. A table that is too long for its page repeats the page for each part of it.
    pub page: Rc<Page>,
    pub turner: PageTurner,
    /// Each of the notice's tables, as it is set for its page.
    pub tables: Vec<SetTable>,
    order: Vec<NoticeStep>,
    deadline: Option<Deadline>,
    position: usize,
    page_time: Duration,
}

/// What is on screen between two turns of the page.
struct NoticeStep {
    page: usize,
    /// Which part of the page's table is shown.
    part: usize,
    reading_time: Duration,
}

pub struct SetTable {
    pub section: Section,
    pub rows: Rows,
    /// Its `body` has the size that the table was planned for.
    pub frame: TableFrame,
}

impl SetTable {
    /// The frame in which the table of this page is planned.
    pub fn frame(screen: Size, page: &Page, has_countdown: bool) -> TableFrame {
        TableFrame { body: table_room(screen, page, has_countdown).rect(), ..TableFrame::new(screen) }
    }
}

/// What a countdown has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeLeft {
    Days(u64),
    Today,
    Exactly(Duration),
    Due,
}

impl NoticeItem {
    pub fn new(notice: Notice, settings: &ItemSettings) -> NoticeItem {
        let mut tables = Vec::new();
        let mut order = Vec::new();
        for (number, page) in notice.pages.iter().enumerate() {
            let (mut parts, mut table_time) = (1, Duration::ZERO);
            if let Some(table) = page.table().map(|index| &notice.tables[index]) {
                let frame = SetTable::frame(notice.screen, page, settings.countdown.is_some());
                let section = Section::in_frame(table.table.clone(), &frame);
                parts = section.layout.pages;
                table_time = section.page_time;
                tables.push(SetTable { section, rows: table.rows(), frame });
            }
            let title = notice.title.as_deref().filter(|_| number == 0);
            let text: String = title.into_iter().chain(page.blocks.iter().map(|block| block.text.as_str())).collect();
            let first_time = (reading_time(&text) + table_time).max(MIN_PAGE_TIME)
                + SCANNING_TIME * u32::from(!page.links.is_empty());
            // The text around a table of several parts is read once.
            let step =
                |part| NoticeStep { page: number, part, reading_time: if part == 0 { first_time } else { table_time } };
            order.extend((0..parts).map(step));
        }
        let turner = PageTurner::new(order.len(), settings.seconds);
        let deadline = settings.countdown;
        let page = Rc::new(notice.pages[0].clone());
        let mut item =
            NoticeItem { notice, page, turner, tables, order, deadline, position: 0, page_time: Duration::ZERO };
        item.catch_up();
        item
    }

    /// The table of the page on screen, and those of its rows that are due.
    pub fn table(&self) -> Option<(&SetTable, Range<usize>)> {
        let table = &self.tables[self.page.table()?];
        Some((table, table.section.rows_of(self.order[self.position].part)))
    }

    pub fn picture(&self) -> Option<&Picture> {
        self.notice.pictures.get(self.page.picture()?)
    }

    /// Keeps its page and its time, so that a file that keeps changing cannot keep the screen.
    pub fn reload(&mut self, mut new: NoticeItem) {
        new.turner.keep_place_of(&self.turner);
        *self = new;
        self.catch_up();
    }

    /// What the countdown has left, unless there is none or its time is long past.
    pub fn time_left(&self, now: &ZonedDateTime) -> Option<TimeLeft> {
        let deadline = self.deadline?;
        if let Deadline::Day(date) = deadline {
            let days = u64::try_from(now.date().duration_until(date).as_hours() / 24).ok()?;
            return Some(if days == 0 { TimeLeft::Today } else { TimeLeft::Days(days) });
        }
        match deadline.moment(now)?.timestamp().as_second() - now.timestamp().as_second() {
            seconds if seconds > 0 => Some(TimeLeft::Exactly(Duration::from_secs(seconds as u64))),
            seconds => (seconds > -DUE_SECONDS).then_some(TimeLeft::Due),
        }
    }

    /// Turns to the page that is due.
    fn catch_up(&mut self) {
        loop {
            if self.position != self.turner.page {
                self.position = self.turner.page;
                self.page = Rc::new(self.notice.pages[self.order[self.position].page].clone());
            }
            let later = self.order[self.position + 1..].iter().map(|step| step.reading_time);
            self.page_time = self.turner.page_time(self.order[self.position].reading_time, later);
            if !self.turner.turn_after(self.page_time) {
                return;
            }
        }
    }
}

impl Playable for NoticeItem {
    fn is_over(&mut self, turn: Turn) -> bool {
        if self.turner.start_again_if_alone(turn) {
            self.catch_up();
        }
        self.turner.is_over(turn)
    }

    fn play(&mut self, elapsed: Duration, speed: Speed) {
        self.turner.play(elapsed, speed);
        if self.turner.time >= self.page_time {
            self.catch_up();
        }
    }

    fn next_change(&self, speed: Speed, is_playing: bool) -> Duration {
        if is_playing { self.turner.wait_until(self.page_time, speed) } else { Duration::MAX }
    }

    fn act(&mut self, action: Action, context: &mut ActionContext) -> Answer {
        let answer = self.turner.act(action, context);
        self.catch_up();
        answer
    }

    fn go_to_moment(&mut self, moment: Moment) -> Result<(), String> {
        self.turner.go_to_moment(moment)?;
        self.catch_up();
        Ok(())
    }

    fn position_key(&self) -> u64 {
        self.position as u64
    }

    fn resume_point(&self) -> Option<Resume> {
        self.turner.resume_point()
    }

    fn resume(&mut self, resume: Resume) {
        self.turner.resume(resume);
        self.catch_up();
    }
}
