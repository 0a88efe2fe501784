//! The state of the show, and how time and work move it on.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::kiosk::Kiosk;
use super::live::Feed;
use super::opening::OwnFile;
use super::playlist::{Item, Playlist, Root};
use super::sheets::{Contents, Overlay};
use super::speed::{Speed, factor_text};
use super::stage::{EVERY_FRAME, FadeTimer, MovieStage, Stage};
use super::{Helperlines, Options, Request};
use crate::control::{Bindings, Direction, Mode};
use crate::kungfu::Rng;
use crate::movie::PlaySpeed;
use crate::raster::Point;
use crate::source::{Source, printable};

const FADE: Duration = Duration::from_millis(450);
const DEFAULT_PICTURE_TIME: Duration = Duration::from_secs(10);

/// An item on screen, with how it is to be shown.
pub struct Showing {
    pub stage: Stage,
    pub flipped: bool,
    /// Counts the items begun, so it tells one from the next.
    pub serial: u64,
    pub item: Rc<Item>,
    pub(super) file: Option<OwnFile>,
    pub(super) played_for: Duration,
}

pub struct Player {
    pub playlist: Playlist,
    pub showing: Option<Showing>,
    /// The item before, while it fades out.
    pub leaving: Option<Showing>,
    pub overlay: Option<Overlay>,
    pub toast: Option<(String, FadeTimer)>,
    /// Where the pointer is, while it and the buttons are shown.
    pub pointer: Option<(Point, FadeTimer)>,
    pub paused: bool,
    pub helperlines: Helperlines,
    pub debug: bool,
    /// The names of the latest items begun.
    pub played: VecDeque<String>,
    pub items_played: u64,
    /// As people have changed them, and as they were at the start.
    pub(super) options: Options,
    pub(super) configured: Options,
    pub(super) kiosk: Kiosk,
    pub(super) feeds: Vec<Rc<RefCell<Feed>>>,
    /// The pack that the playlist asks for.
    pub(super) item_pack: Option<PathBuf>,
    pub(super) advice_given: Option<String>,
    /// How soon to draw what work has found.
    pub(super) news_due: Option<Duration>,
    /// Unlike `items_played`, it counts visitors' games and notices too.
    pub(super) items_begun: u64,
    pub(super) chosen_speed: Option<PlaySpeed>,
    pub(super) requests: Vec<Request>,
    /// Wall time since the start.
    pub(super) clock: Duration,
    pub(super) last_click: Option<(usize, Duration)>,
    pub(super) opened_at: Duration,
    pub(super) seeds: Rng,
}

impl Player {
    pub fn new(sources: Vec<Source>, options: Options) -> Player {
        let item =
            Item { wall: options.wall.then_some(true), shuffled: options.shuffle.then_some(0), ..Item::default() };
        let (plain, live) = (Rc::new(item.clone()), Rc::new(Item { live: Some(true), ..item }));
        let followed = options.live.iter().map(|path| (Source::File(path.clone()), &live));
        let roots = sources.into_iter().map(|source| (source, &plain)).chain(followed);
        let roots = roots.map(|(source, item)| Root { source, item: Rc::clone(item), is_opened: false }).collect();
        Player {
            playlist: Playlist::new(roots, &options),
            configured: options.clone(),
            kiosk: Kiosk::default(),
            feeds: Vec::new(),
            item_pack: None,
            advice_given: None,
            news_due: None,
            items_begun: 0,
            showing: None,
            leaving: None,
            overlay: None,
            toast: None,
            pointer: None,
            paused: false,
            helperlines: options.helperlines,
            debug: false,
            played: VecDeque::new(),
            items_played: 0,
            chosen_speed: None,
            requests: Vec::new(),
            clock: Duration::ZERO,
            last_click: None,
            opened_at: Duration::ZERO,
            seeds: Rng::new(options.seed),
            options,
        }
    }

    pub fn stage(&self) -> Option<&Stage> {
        self.showing.as_ref().map(|showing| &showing.stage)
    }

    pub(super) fn stage_mut(&mut self) -> Option<&mut Stage> {
        self.showing.as_mut().map(|showing| &mut showing.stage)
    }

    pub(super) fn movie(&mut self) -> Option<&mut MovieStage> {
        if let Some(Stage::Movie(movie)) = self.stage_mut() { Some(movie) } else { None }
    }

    pub(super) fn speeds(&self) -> Speed {
        let base = self.showing.as_ref().and_then(|showing| showing.item.speed).unwrap_or(self.options.speed);
        Speed { base, chosen: self.chosen_speed }
    }

    /// The play speed in force.
    pub fn speed(&self) -> PlaySpeed {
        self.speeds().given(if let Some(Stage::Movie(movie)) = self.stage() { movie.run().play_speed() } else { None })
    }

    /// "Paused", "2×" or nothing.
    pub fn pace_text(&self) -> Option<String> {
        if self.paused {
            Some("Paused".to_owned())
        } else {
            (self.speed() != PlaySpeed::STANDARD).then(|| factor_text(self.speed()))
        }
    }

    /// The graphics pack in force: a folder, or `builtin:NAME`.
    pub fn pack(&self) -> Option<&Path> {
        self.options.pack.as_deref().or(self.item_pack.as_deref())
    }

    pub fn bindings(&self) -> &Bindings {
        &self.options.bindings
    }

    pub fn mode(&self) -> Mode {
        match (&self.overlay, self.stage()) {
            (Some(Overlay { contents: Contents::Games(games), .. }), _) if games.is_typing() => Mode::Typing,
            (Some(_), _) => Mode::List,
            (None, Some(Stage::Movie(movie))) if movie.has_cursors() => Mode::Playing,
            (None, Some(Stage::Wall(wall))) if wall.enlarged.is_none() => Mode::Wall,
            (None, _) => Mode::Watching,
        }
    }

    /// How far the last item has faded into this one, from 0 to 1.
    pub fn fade(&self) -> f32 {
        if self.leaving.is_some() { (self.clock - self.opened_at).div_duration_f32(FADE).min(1.0) } else { 1.0 }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.playlist.messages.drain(..).map(Request::Log).chain(self.requests.drain(..)).collect()
    }

    /// Shows a short message, long enough to read it.
    pub fn tell(&mut self, message: impl Into<String>) {
        let message = printable(&message.into());
        let timer = FadeTimer::sudden(super::wording::reading_time(&message).mul_f32(0.9));
        self.toast = Some((message, timer));
    }

    fn is_playing(&self) -> bool {
        !self.paused && self.overlay.is_none()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let is_new_second = (self.clock + elapsed).as_secs() != self.clock.as_secs();
        self.clock += elapsed;
        if self.fade() >= 1.0 {
            self.leaving = None;
        }
        self.toast
            .iter_mut()
            .map(|(_, timer)| timer)
            .chain(self.pointer.iter_mut().map(|(_, timer)| timer))
            .for_each(|timer| timer.pass(elapsed));
        self.toast.take_if(|(_, timer)| timer.is_over());
        self.pointer.take_if(|(_, timer)| timer.is_over());

        let (speed, is_playing) = (self.speeds(), self.is_playing());
        if let Some(showing) = &mut self.showing {
            showing.stage.animate(elapsed);
            if is_playing {
                showing.played_for += elapsed;
                showing.stage.play(elapsed, speed);
                self.move_on_if_finished();
            }
        }
        if is_new_second {
            let now = self.clock;
            if let Some(Stage::Wall(wall)) = self.stage_mut() {
                wall.catch_up(now);
            }
            self.check_files();
            self.return_to_loop_if_idle();
            self.mark_place_if_due(false);
        }
    }

    fn move_on_if_finished(&mut self) {
        let (speed, once) = (self.speeds().of_viewer(), self.options.once);
        let loops_in_place = self.playlist.is_alone() && !once;
        let Some(showing) = self.showing.as_mut().filter(|_| !self.playlist.is_searching()) else { return };
        let is_due = showing.item.seconds.is_some_and(|cap| showing.played_for >= cap);
        let is_orphaned = self.playlist.is_orphaned();
        let is_capped = is_due || is_orphaned;
        let is_finished = match &mut showing.stage {
            Stage::Movie(movie) if movie.run().restart_seed().is_some() => {
                let stays = !once && ((loops_in_place && !is_orphaned) || movie.is_touched());
                if stays {
                    movie.restart();
                }
                !stays
            }
            Stage::Movie(movie) if movie.is_touched() || movie.hand.held.is_some() => false,
            Stage::Movie(movie) if loops_in_place && !is_orphaned && movie.is_only_a_position() => false,
            Stage::Movie(movie) => is_capped || movie.is_finished(speed),
            Stage::Game(game) => is_capped || game.is_finished(),
            Stage::Wall(wall) if wall.is_replay => is_capped || wall.is_finished(),
            Stage::Wall(_) | Stage::Picture(_) if loops_in_place => is_orphaned,
            Stage::Wall(wall) if wall.selected.is_some() => false,
            Stage::Wall(wall) => is_capped || (showing.item.seconds.is_none() && wall.is_finished()),
            Stage::Picture(_) => {
                is_orphaned || showing.played_for >= speed.stretch(showing.item.seconds.unwrap_or(DEFAULT_PICTURE_TIME))
            }
            Stage::Notice { .. } => false,
        };
        if is_finished && once && self.options.game.is_some() {
            self.requests.push(Request::Quit);
        } else if is_finished {
            self.playlist.go(Direction::Forward);
        }
    }

    /// How long the picture stays as it is, unless there is input or work.
    pub fn next_change(&self) -> Duration {
        let lives = self.toast.iter().map(|&(_, timer)| timer).chain(self.pointer.map(|(_, timer)| timer));
        let cap = self
            .showing
            .as_ref()
            .filter(|_| self.is_playing())
            .and_then(|showing| showing.item.seconds?.checked_sub(showing.played_for));
        let next_second = Duration::from_secs(self.clock.as_secs() + 1) - self.clock;
        lives
            .map(FadeTimer::next_change)
            .chain(cap)
            .chain(self.news_due)
            .fold(self.stage_change().min(next_second), Duration::min)
    }

    pub(super) fn stage_change(&self) -> Duration {
        let change = self.stage().map_or(Duration::MAX, |stage| stage.next_change(self.speeds(), self.is_playing()));
        if self.leaving.is_some() { EVERY_FRAME } else { change }
    }

    /// How soon a frame is wanted for what work has found.
    pub fn news_due(&self) -> Option<Duration> {
        self.news_due
    }

    /// How long until [`Player::work`] has something to do that no frame leads to.
    pub fn next_work(&self) -> Option<Duration> {
        self.feeds.iter().map(|feed| feed.borrow().next_work(self.clock)).min()
    }

    /// Call before drawing, to show what work has found.
    pub fn refresh(&mut self) {
        self.news_due = None;
        if let Some(Overlay { contents: Contents::Games(games), list, .. }) = &mut self.overlay {
            games.refresh(list, self.playlist.entries_mut());
        }
    }

    /// Asks for a copy of what people made and did not save. Call it before the program ends.
    pub fn recover_takes(&mut self) {
        if !self.is_locked()
            && let Some(movie) = self.movie()
        {
            let takes = movie.unsaved_takes();
            self.requests.extend(takes.into_iter().map(Request::Recover));
        }
    }

    /// The answer to [`Request::Save`]: the file's name, or why there is none.
    pub fn saved(&mut self, outcome: Result<String, String>) {
        if let (Ok(_), Some(movie)) = (&outcome, self.movie()) {
            movie.mark_saved();
        }
        self.tell(outcome.map_or_else(|why| format!("Not saved: {why}"), |name| format!("Saved as {name}")));
    }
}
