//! What the session may ask of the player. No question changes anything.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use crate::show::control::{ListKind, Mode};
use crate::show::items::Item;
use crate::show::phones::Seating;
use crate::show::plan::report::PlanReport;
use crate::show::playlist::ScreenSettings;
use crate::show::programme::ShowReport;
use crate::show::records::Records;
use crate::show::state::{PlaceInShow, State};
use crate::show::status::PlayerStatus;
use crate::show::studio::Studio;
use crate::show::time::ShowTime;
use crate::show::words::{Language, Message, cast};
use crate::sound::Volume;
use std::path::Path;

use super::Player;

impl Player {
    pub fn state(&self) -> State<'_> {
        let (info, status) = (self.programme.info(), self.status());
        let place = self.sequence.current().filter(|_| self.sequence.entries().len() > 1);
        let is_export = self.options.is_export;
        let shows_problems = !is_export && (self.options.is_real_time || self.is_kiosk());
        let (showing, leaving) = self.stage.visible();
        State {
            showing,
            leaving,
            fade: self.stage.fade(),
            flight: self.stage.flight(),
            ui: &self.ui,
            studio: self.studio.as_ref(),
            is_export,
            clock: self.now,
            local_time: self.programme.time(),
            sleep: self.kiosk.sleep(&self.programme, self.now),
            problems: if shows_problems { self.programme.problem_count() } else { 0 },
            ticker: self.stage.ticker(info.ticker.as_deref(), status.is_playing),
            phones: self.lobby.state(self.item(), status),
            lobby: &self.lobby,
            league: self.league.league(),
            how_to_join: self.how_to_join(status),
            is_paused: self.stage.playback.is_paused,
            speed: self.stage.speed(),
            helperlines: self.stage.playback.helperlines,
            shows_debug: self.stage.playback.shows_debug,
            title: self.programme.title(),
            advice: self.programme.advice().filter(|_| !is_export),
            place: place.map(|(index, _)| PlaceInShow { index, count: self.sequence.entries().len() }),
        }
    }

    /// The line is for a show that runs for passers-by, and that has no invitation for a pad or a phone.
    fn how_to_join(&self, status: PlayerStatus) -> Option<Message> {
        let showing = self.stage.showing.as_ref()?;
        let is_for_passers_by = self.is_kiosk() || showing.settings.director == Some(true);
        let is_in_use =
            showing.item.is_taken_over() || showing.item.as_movie().is_some_and(|movie| movie.is_open_game());
        let has_invitation = self.ui.has_pad || self.lobby.may_play(self.item(), status);
        self.ui.devices.filter(|_| is_for_passers_by && !is_in_use && !has_invitation).map(cast::how_to_join)
    }

    pub fn seating(&self) -> Vec<Seating> {
        self.programme.day.seating()
    }

    pub fn records(&self) -> &Records {
        &self.lobby.records
    }

    pub fn report(&self) -> ShowReport {
        ShowReport::new(&self.programme, &self.stage, self.lobby.access())
    }

    /// `list` is where the upload folder's own list is, or would be.
    pub fn plan_report(&self, list: &Path) -> PlanReport {
        self.programme.plan_report(list)
    }

    /// The zone that a playlist asks for.
    pub fn time_zone(&self) -> Option<&jiff::tz::TimeZone> {
        self.programme.info().screen.timezone.as_ref()
    }

    /// The language that a flag or a playlist asks for.
    pub fn language(&self) -> Option<&Language> {
        self.options.language.as_ref().or(self.programme.info().screen.language.as_ref())
    }

    pub fn item(&self) -> Option<&Item> {
        self.stage.item()
    }

    pub fn pack(&self) -> Option<&PathBuf> {
        self.stage.pack.in_force()
    }

    /// The names of the latest items begun, and how many there have been.
    pub fn played(&self) -> (&VecDeque<String>, u64) {
        (&self.stage.played, self.stage.items_played)
    }

    pub fn clock(&self) -> ShowTime {
        self.now
    }

    pub fn mode(&self) -> Mode {
        if self.studio.is_some() {
            return Mode::Editing;
        }
        let of_item = self.stage.chess().map_or(Mode::Watching, |item| item.mode());
        self.ui.mode().unwrap_or(of_item)
    }

    /// The volume is None while the show is to be silent.
    pub fn volume(&self) -> Option<Volume> {
        self.loudness.volume(self.status())
    }

    pub fn screen_settings(&self) -> ScreenSettings {
        self.kiosk.screen_settings()
    }

    pub fn is_locked(&self) -> bool {
        self.kiosk.is_locked()
    }

    pub fn is_kiosk(&self) -> bool {
        self.kiosk.is_kiosk()
    }

    /// Whether it has been told what there is to play.
    pub fn has_plan(&self) -> bool {
        self.sequence.has_entries()
    }

    /// Whether it is on its way to another item.
    pub fn is_loading(&self) -> bool {
        self.sequence.is_searching()
    }

    pub fn is_asleep(&self) -> bool {
        self.kiosk.sleep(&self.programme, self.now).is_some()
    }

    pub fn is_setting_up_pad(&self) -> bool {
        self.ui.open_list() == Some(ListKind::PadSetup)
    }

    /// How long the picture stays as it is, unless an event comes. Awake, it is never past the next whole second.
    pub fn next_change(&self) -> Duration {
        self.next_look_in_sleep().unwrap_or_else(|| {
            let editor = self.studio.as_ref().map_or(Duration::MAX, Studio::next_change);
            self.stage
                .next_change(self.status().is_playing)
                .min(editor)
                .min(self.ui.next_change())
                .min(self.until_next_second())
        })
    }

    /// While the screen sleeps, how long nothing needs looking at.
    pub fn next_look_in_sleep(&self) -> Option<Duration> {
        // The time is told only once in each second of the show.
        Some(self.kiosk.next_look_in_sleep(&self.programme, self.now)?.max(self.until_next_second()))
    }

    fn until_next_second(&self) -> Duration {
        self.now.next_second() - self.now
    }

    /// When it has a use for [`Event::SpareTime`].
    pub fn next_work(&self) -> ShowTime {
        if self.stage.has_work() { self.now } else { self.recorder.next_work() }
    }
}
