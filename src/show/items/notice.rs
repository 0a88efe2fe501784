//! A notice, page by page, with its countdown.

use std::rc::Rc;
use std::time::Duration;

use jiff::ZonedDateTime;

use super::page_turner::PageTurner;
use super::playable::{ActionContext, Answer, Moment, Playable, Resume, Turn};
use crate::show::content::notice::{Notice, Page};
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
    /// This is the page on screen.
    pub page: Rc<Page>,
    pub turner: PageTurner,
    deadline: Option<Deadline>,
    page_number: usize,
    page_time: Duration,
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
        let page = Rc::new(notice.pages[0].clone());
        let turner = PageTurner::new(notice.pages.len(), settings.seconds);
        let mut item = NoticeItem {
            notice,
            page,
            turner,
            deadline: settings.countdown,
            page_number: 0,
            page_time: Duration::ZERO,
        };
        item.catch_up();
        item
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
            if self.page_number != self.turner.page {
                self.page_number = self.turner.page;
                self.page = Rc::new(self.notice.pages[self.page_number].clone());
            }
            let later = (self.page_number + 1..self.turner.count).map(|number| time_to_read(&self.notice, number));
            self.page_time = self.turner.page_time(time_to_read(&self.notice, self.page_number), later);
            if !self.turner.turn_after(self.page_time) {
                return;
            }
        }
    }
}

fn time_to_read(notice: &Notice, number: usize) -> Duration {
    let (title, page) = (notice.title.as_deref().filter(|_| number == 0), &notice.pages[number]);
    let text: String = title.into_iter().chain(page.blocks.iter().map(|block| block.text.as_str())).collect();
    reading_time(&text).max(MIN_PAGE_TIME) + SCANNING_TIME * u32::from(!page.links.is_empty())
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
        self.page_number as u64
    }

    fn is_endless(&self) -> bool {
        false
    }

    fn may_be_interrupted(&self) -> bool {
        false
    }

    fn resume_point(&self) -> Option<Resume> {
        self.turner.resume_point()
    }

    fn resume(&mut self, resume: Resume) {
        self.turner.resume(resume);
        self.catch_up();
    }
}
