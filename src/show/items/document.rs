//! A PDF, page by page. It holds the page on screen and the next, and asks the library for each in turn.

use std::time::Duration;

use super::page_turner::PageTurner;
use super::playable::{ActionContext, Answer, Moment, Playable, Resume, Turn};
use crate::show::content::document::{DocumentPage, PageRequest};
use crate::show::control::{Action, Direction};
use crate::show::fade::EVERY_FRAME;
use crate::show::speed::Speed;

const MIN_PAGE_TIME: Duration = Duration::from_secs(10);
const MAX_READING_TIME: Duration = Duration::from_secs(90);
const LETTER_TIME: Duration = Duration::from_millis(60);
/// Scrolling by one screen's height takes at least this long.
const MIN_SCREEN_TIME: Duration = Duration::from_secs(8);
/// A step scrolls by at most this share of the screen.
const STEP_SHARE: f32 = 0.8;

pub struct DocumentItem {
    /// This page stays until the page that is due has been drawn.
    pub shown: DocumentPage,
    pub turner: PageTurner,
    /// How far a page that is higher than the screen has scrolled, from 0 to 1.
    pub scrolled: f32,
    /// Whether this turn begins at a later page, which has not been drawn yet.
    pub is_opening: bool,
    next: Option<DocumentPage>,
    /// The first page's request, which names the file's latest version.
    file: PageRequest,
    asked: Option<usize>,
    unreadable: Vec<usize>,
}

impl DocumentItem {
    pub fn new(first: DocumentPage, seconds: Option<Duration>) -> DocumentItem {
        DocumentItem {
            turner: PageTurner::new(first.info.page_count, seconds),
            file: first.request.clone(),
            shown: first,
            scrolled: 0.0,
            is_opening: false,
            next: None,
            asked: None,
            unreadable: Vec::new(),
        }
    }

    pub fn reload(&mut self, mut new: DocumentItem) {
        new.turner.keep_place_of(&self.turner);
        if new.turner.page > 0 {
            new.shown = self.shown.clone();
            new.scrolled = self.scrolled;
        }
        *self = new;
        self.catch_up();
    }

    /// The page that it needs next, unless it has asked for that already.
    pub fn take_request(&mut self) -> Option<PageRequest> {
        let number = self.turner.page + usize::from(!self.is_waiting());
        let is_needed = number < self.turner.count
            && self.asked != Some(number)
            && !self.unreadable.contains(&number)
            && self.next.as_ref().is_none_or(|next| next.request.number != number);
        if !is_needed {
            return None;
        }
        self.next = None;
        self.asked = Some(number);
        Some(self.request(number))
    }

    fn request(&self, number: usize) -> PageRequest {
        PageRequest { number, ..self.file.clone() }
    }

    fn is_up_to_date(&self) -> bool {
        self.shown.request.is_same(&self.request(self.turner.page))
    }

    fn is_waiting(&self) -> bool {
        !self.is_up_to_date() && !self.unreadable.contains(&self.turner.page)
    }

    fn overflow(&self) -> f32 {
        overflow(&self.shown)
    }

    fn page_time(&self) -> Duration {
        let own = time_to_read(&self.shown);
        // The pages that have not been drawn yet are taken to be like the last one that has.
        let next = self.next.as_ref().map_or(own, time_to_read);
        let given = self.turner.page_time(own, (self.turner.page + 1..self.turner.count).map(|_| next));
        // Scrolling is never hurried. If the turn ends first, the next one goes on from there.
        if self.overflow() > 0.0 { given.max(own) } else { given }
    }

    /// When the scrolling starts, and how long it takes. The page rests as long at its end as at its start.
    fn scrolling(&self) -> (Duration, Duration) {
        let rest = self.page_time().div_f32(3.0 * (self.overflow() + 1.0));
        (rest, self.page_time() - 2 * rest)
    }

    fn catch_up(&mut self) {
        loop {
            if let Some(due) = self.next.take_if(|next| next.request.number == self.turner.page) {
                self.shown = due;
            }
            if self.is_waiting() {
                return;
            }
            if !self.is_up_to_date() {
                // A page that cannot be drawn is passed over.
                if self.turner.turn_after(Duration::ZERO) {
                    continue;
                }
                return;
            }
            let (start, length) = self.scrolling();
            self.scrolled = self.turner.time.saturating_sub(start).div_duration_f32(length).min(1.0);
            if !self.turner.turn_after(self.page_time()) {
                return;
            }
        }
    }

    /// Returns false at the edge of the page.
    fn scroll(&mut self, direction: Direction) -> bool {
        const NEARLY: f32 = 0.01;
        let steps = (self.overflow() / STEP_SHARE).ceil();
        let stop = match direction {
            Direction::Forward => (self.scrolled * steps + NEARLY).floor() + 1.0,
            Direction::Back => (self.scrolled * steps - NEARLY).ceil() - 1.0,
        };
        let can_scroll = self.is_up_to_date() && (0.0..=steps).contains(&stop);
        if can_scroll {
            let (start, length) = self.scrolling();
            self.turner.go_to(self.turner.page);
            self.turner.time = start + length.mul_f32(stop.abs() / steps);
        }
        can_scroll
    }

    /// Takes a page that the library has drawn, or None if it could not. Returns whether the page was awaited.
    pub fn receive(&mut self, request: &PageRequest, page: Option<DocumentPage>) -> bool {
        let is_awaited = self.asked.is_some_and(|number| self.request(number).is_same(request));
        if is_awaited {
            self.asked = None;
            if page.is_none() {
                self.unreadable.push(request.number);
            }
            self.next = page;
            self.catch_up();
            self.is_opening &= self.is_waiting();
        }
        is_awaited
    }
}

/// How much of a page is out of view, in screens.
fn overflow(page: &DocumentPage) -> f32 {
    (page.info.size.height as f32 / page.request.screen.height as f32 - 1.0).max(0.0)
}

fn time_to_read(page: &DocumentPage) -> Duration {
    let reading = (LETTER_TIME * page.info.letters as u32).min(MAX_READING_TIME);
    reading.max(MIN_PAGE_TIME + MIN_SCREEN_TIME.mul_f32(overflow(page)))
}

impl Playable for DocumentItem {
    fn is_over(&mut self, turn: Turn) -> bool {
        if self.turner.start_again_if_alone(turn) {
            self.catch_up();
        }
        self.turner.is_over(turn)
    }

    fn play(&mut self, elapsed: Duration, speed: Speed) {
        if self.is_waiting() {
            self.turner.wait(elapsed, speed);
        } else {
            self.turner.play(elapsed, speed);
            self.catch_up();
        }
    }

    fn next_change(&self, speed: Speed, is_playing: bool) -> Duration {
        let (start, length) = self.scrolling();
        if !is_playing || self.is_waiting() {
            Duration::MAX
        } else if self.overflow() == 0.0 || self.turner.time > start + length {
            self.turner.wait_until(self.page_time(), speed)
        } else if self.turner.time < start {
            self.turner.wait_until(start, speed)
        } else {
            EVERY_FRAME
        }
    }

    fn act(&mut self, action: Action, context: &mut ActionContext) -> Answer {
        let answer = match action {
            Action::Step(direction) if self.scroll(direction) => {
                context.is_paused = true;
                None
            }
            _ => self.turner.act(action, context),
        };
        self.catch_up();
        answer
    }

    fn go_to_moment(&mut self, moment: Moment) -> Result<(), String> {
        self.turner.go_to_moment(moment)?;
        self.catch_up();
        Ok(())
    }

    fn position_key(&self) -> u64 {
        self.shown.request.number as u64
    }

    fn resume_point(&self) -> Option<Resume> {
        self.turner.resume_point()
    }

    fn resume(&mut self, resume: Resume) {
        self.turner.resume(resume);
        self.catch_up();
        self.is_opening = self.is_waiting();
    }
}
