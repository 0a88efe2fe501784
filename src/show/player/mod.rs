//! The state of the whole show. [`Player::update`] is the only way to change it.

mod actions;
mod devices;
mod kiosk;
mod lists;
mod loading;
mod phone_news;
mod phones;
mod problems;
mod report;
mod schedule;
mod sound;
mod visitors;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use self::kiosk::Kiosk;
use self::loading::Loading;
use self::phones::Phones;
use self::problems::FailedEntry;
use self::sound::SoundChoices;
use super::analysis::Analysis;
use super::fade::EVERY_FRAME;
use super::items::{Item, Turn};
use super::messages::{Event, Request};
use super::options::Options;
use super::recorder::Recorder;
use super::sequence::Sequence;
use super::speed::Speed;
use super::stage::Stage;
use super::state::{Place, State, Ticker};
use super::timetable::Timetable;
use super::ui::Ui;
use super::wall_places::WallPlaces;
use crate::chess::movie::PlaySpeed;
use crate::show::control::{Helperlines, ListKind, Mode};
use crate::show::messages::library;
use crate::show::plan::ShowInfo;
use crate::show::words::{Language, answers};

/// What people can change, and a kiosk puts back.
#[derive(Default)]
struct Choices {
    is_paused: bool,
    /// In place of the flag's speed, and in place of any speed.
    base_speed: PlaySpeed,
    chosen_speed: Option<PlaySpeed>,
    flip: bool,
    pack: Option<PathBuf>,
    helperlines: Helperlines,
    shows_debug: bool,
}

impl Choices {
    fn new(options: &Options) -> Choices {
        Choices {
            base_speed: options.speed,
            flip: options.flip,
            pack: options.pack.clone(),
            helperlines: options.helperlines,
            ..Choices::default()
        }
    }
}

#[derive(Default)]
pub struct Player {
    options: Options,
    choices: Choices,
    sound: SoundChoices,
    sequence: Sequence,
    info: ShowInfo,
    loading: Loading,
    stage: Stage,
    ui: Ui,
    kiosk: Kiosk,
    phones: Phones,
    recorder: Recorder,
    analysis: Analysis,
    wall_places: WallPlaces,
    /// Since the start.
    clock: Duration,
    timetable: Timetable,
    failures: Vec<FailedEntry>,
    ticker_time: Duration,
    requests: Vec<Request>,
}

impl Player {
    pub fn new(mut options: Options) -> Player {
        let bookmark = options.bookmark.take().filter(|bookmark| bookmark.belongs_to(&options.show));
        Player {
            choices: Choices::new(&options),
            sequence: Sequence::new(options.seed, options.once, options.game),
            loading: Loading::new(options.seed),
            kiosk: Kiosk::new(bookmark),
            options,
            ..Player::default()
        }
    }

    pub fn update(&mut self, event: Event) -> Vec<Request> {
        match event {
            Event::Elapsed(elapsed) => self.advance(elapsed),
            Event::LocalTime(time) => {
                self.timetable.time = Some(time);
                self.timetable.told_at = self.clock;
                self.follow_schedules();
            }
            Event::Action(action) => self.act(action),
            Event::Library(event) => self.receive(event),
            Event::SpareTime => self.work(),
            Event::Pads(count) => {
                self.ui.has_pad = count > 0;
                self.requests.push(Request::Redraw);
            }
            Event::PadNews(news) => self.hear_of_pads(news),
            Event::UsesRemote(uses_remote) => self.ui.uses_remote = uses_remote,
            Event::Access(access) => self.set_access(access),
            Event::Phone(phone, event) => self.hear_phone(phone, event),
            Event::Pasted(pasted) => {
                match pasted {
                    Ok(source) => self.requests.push(library::Request::Open(source).into()),
                    Err(why) => self.ui.tell(&answers::not_pasted(&why)),
                }
                self.requests.push(Request::Redraw);
            }
            Event::Saved(outcome) => {
                self.ui.tell(&answers::saved(outcome));
                self.requests.push(Request::Redraw);
            }
            Event::GoTo(moment) => {
                self.stage.leaving = None;
                let refusal = self.stage.item_mut().and_then(|item| item.go_to_moment(moment).err());
                self.requests.extend(refusal.map(Request::Fail));
            }
            Event::Panicked { why, while_drawing } => self.survive(&why, while_drawing),
            Event::ShutDown => self.shut_down(),
        }
        self.serve_phones();
        self.ask_for_what_is_next();
        if let Some(Item::Document(document)) = self.stage.item_mut() {
            self.requests.extend(document.take_request().map(|page| library::Request::Page(page).into()));
        }
        if self.options.steps {
            self.stage.leaving = None;
            if let Some(item) = self.stage.item_mut() {
                item.stand_still();
            }
        }
        self.pass_on_sounds();
        if self.options.has_engine {
            self.requests.extend(self.analysis.update(self.stage.item_mut()).map(Request::Library));
        }
        std::mem::take(&mut self.requests)
    }

    pub fn state(&self) -> State<'_> {
        let place = self.sequence.current().filter(|_| !self.sequence.is_alone());
        State {
            showing: self.stage.showing.as_ref(),
            leaving: self.stage.leaving.as_ref(),
            fade: self.stage.fade(),
            flight: self.stage.flight(),
            ui: &self.ui,
            clock: self.clock,
            local_time: self.timetable.time.as_ref(),
            sleep: self.sleep(),
            // An export is for others to see.
            problems: if self.options.is_real_time || self.is_kiosk() { self.problem_count() } else { 0 },
            ticker: self.ticker(),
            phones: self.phone_state(),
            is_paused: self.choices.is_paused,
            speed: self.speed(),
            helperlines: self.choices.helperlines,
            shows_debug: self.choices.shows_debug,
            title: self.info.title.as_deref(),
            advice: self.kiosk.advice.as_deref(),
            place: place.map(|(index, _)| Place { index, count: self.sequence.entries().len() }),
        }
    }

    /// An item's own goes before the list's, and an empty one is none.
    fn ticker(&self) -> Option<Ticker<'_>> {
        let own = self.stage.showing.as_ref().and_then(|showing| showing.settings.ticker.as_deref());
        let text = own.or(self.info.ticker.as_deref()).filter(|text| !text.is_empty())?;
        Some(Ticker { text, time: self.ticker_time, is_running: self.is_playing() })
    }

    /// The zone that a playlist asks for.
    pub fn time_zone(&self) -> Option<&jiff::tz::TimeZone> {
        self.info.timezone.as_ref()
    }

    /// The language that a flag or a playlist asks for.
    pub fn language(&self) -> Option<&Language> {
        self.options.language.as_ref().or(self.info.language.as_ref())
    }

    pub fn item(&self) -> Option<&Item> {
        self.stage.item()
    }

    /// The names of the latest items begun, and how many there have been.
    pub fn played(&self) -> (&VecDeque<String>, u64) {
        (&self.stage.played, self.stage.items_played)
    }

    pub fn clock(&self) -> Duration {
        self.clock
    }

    /// Whether it is on its way to another item.
    pub fn is_loading(&self) -> bool {
        self.sequence.is_searching()
    }

    pub fn mode(&self) -> Mode {
        match &self.ui.overlay {
            Some(overlay) if overlay.kind == ListKind::Games => Mode::Typing,
            Some(_) => Mode::List,
            None if self.ui.invitation.timer.is_some() && self.ui.has_pad => Mode::Invited,
            None => self.item().map_or(Mode::Watching, |item| item.mode()),
        }
    }

    fn speeds(&self) -> Speed {
        let own = self.stage.showing.as_ref().and_then(|showing| showing.settings.speed);
        Speed { base: own.unwrap_or(self.choices.base_speed), chosen: self.choices.chosen_speed }
    }

    /// The play speed in force.
    fn speed(&self) -> PlaySpeed {
        self.speeds().given(self.item().and_then(|item| item.own_speed()))
    }

    fn is_playing(&self) -> bool {
        !self.choices.is_paused && self.ui.overlay.is_none() && self.sleep().is_none()
    }

    fn advance(&mut self, elapsed: Duration) {
        let is_new_second = (self.clock + elapsed).as_secs() != self.clock.as_secs();
        self.clock += elapsed;
        self.ui.pass(elapsed);
        // The item waits until its pieces have flown in.
        let time_to_play = elapsed.saturating_sub(self.stage.flight_left());
        // Not at once, so that paging quickly through photos decodes none of them.
        if self.stage.pass(elapsed) {
            self.requests
                .extend(self.sequence.upcoming().cloned().map(|entry| library::Request::Prepare(entry).into()));
        }
        let speed = self.speeds();
        let is_playing = self.is_playing();
        let has_offer = self.ui.has_pad || self.phones_may_play();
        let may_invite = is_playing && has_offer && self.item().is_some_and(|item| item.may_be_interrupted());
        if may_invite && self.phones.lobby.challenger().is_some() {
            self.ui.invitation.hurry();
        }
        self.ui.invitation.pass(elapsed, may_invite);
        if let Some(showing) = &mut self.stage.showing {
            #[cfg(test)]
            crate::testing::panic_if_showing("play", showing);
            showing.item.animate(elapsed);
            if is_playing {
                self.ticker_time += elapsed;
                showing.played_for += elapsed;
                showing.item.play(time_to_play, speed);
                self.move_on_if_over();
                self.offer_rematch_if_due();
            }
        }
        if is_new_second {
            self.phones.lobby.pass_time(self.clock);
            self.retry_if_stranded();
            self.return_to_loop_if_idle();
            self.mark_place_if_due();
        }
    }

    fn move_on_if_over(&mut self) {
        let speed = self.speeds().of_viewer();
        let Some(showing) = self.stage.showing.as_mut().filter(|_| !self.sequence.is_searching()) else { return };
        let turn = Turn {
            played_for: showing.played_for,
            seconds: showing.settings.seconds,
            speed,
            is_orphaned: self.sequence.is_orphaned(),
            is_alone: self.sequence.is_alone() && !self.options.once,
            is_last_pass: self.options.once,
        };
        let is_past_limit =
            turn.seconds.is_none() && self.options.endless_limit.is_some_and(|limit| turn.played_for >= limit);
        if is_past_limit && showing.item.is_endless() {
            let name = showing.entry.as_ref().map(|entry| entry.source.name()).unwrap_or_default();
            let seconds = turn.played_for.as_secs();
            let message =
                format!("{name}: it goes on and on, so it was cut after {seconds} seconds; --seconds sets a length");
            self.requests.push(Request::Log(message));
        } else if !showing.item.is_over(turn) {
            return;
        }
        if self.options.single_item {
            self.requests.push(Request::Quit);
        } else if self.phones.game.is_none() && !self.start_next_phone_game() {
            self.go_on();
        }
    }

    /// How long the picture stays as it is, unless an event comes. Awake, it is never past the next whole second.
    pub fn next_change(&self) -> Duration {
        if let Some(wait) = self.next_look_in_sleep() {
            return wait;
        }
        let showing = self.stage.showing.as_ref().filter(|_| self.is_playing());
        let turn_left = showing.and_then(|showing| showing.settings.seconds?.checked_sub(showing.played_for));
        let next_second = self.until_next_second();
        self.item_change().min(self.ui.next_change()).min(turn_left.unwrap_or(Duration::MAX)).min(next_second)
    }

    fn until_next_second(&self) -> Duration {
        Duration::from_secs(self.clock.as_secs() + 1) - self.clock
    }

    fn item_change(&self) -> Duration {
        let Some(item) = self.item() else { return Duration::MAX };
        let banner = item.banner().map_or(Duration::MAX, |banner| banner.timer.next_change());
        if self.stage.leaving.is_some() {
            EVERY_FRAME
        } else {
            item.next_change(self.speeds(), self.is_playing()).min(banner)
        }
    }

    /// When, by its clock, it has a use for [`Event::SpareTime`].
    pub fn next_work(&self) -> Duration {
        if self.item().is_some_and(|item| item.has_work()) { self.clock } else { self.recorder.next_work() }
    }

    fn work(&mut self) {
        if self.recorder.next_work() <= self.clock {
            self.requests.extend(self.recorder.step(self.clock).map(Request::Store));
        } else if let Some(item) = self.stage.item_mut() {
            item.work();
            if !item.has_work() {
                self.requests.push(Request::Redraw);
            }
        }
    }

    /// Visitors to a locked screen leave nothing on its disk.
    fn note_take(&mut self) {
        let showing = self.stage.showing.as_ref().filter(|_| !self.is_locked());
        if let Some((take, serial)) = showing.and_then(|showing| Some((showing.item.current_take()?, showing.serial))) {
            self.recorder.note(take, serial);
        }
    }

    /// Asks for whatever must outlive the program.
    fn shut_down(&mut self) {
        self.note_take();
        while self.recorder.next_work() != Duration::MAX {
            self.requests.extend(self.recorder.step(self.clock).map(Request::Store));
        }
        self.mark_place();
    }
}
