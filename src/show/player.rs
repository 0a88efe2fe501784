//! The state of the show, and how time and work move it on.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::playlist::{Content, Item, Playlist, Progress};
use super::sheets::{Contents, Overlay};
use super::speed::{Speed, factor_text};
use super::stage::{EVERY_FRAME, GameStage, Life, MovieStage, Stage};
use super::{Helperlines, count_of};
use crate::control::{Bindings, Mode, Way};
use crate::kungfu::{Rng, Rules, Tick};
use crate::movie::{self, PlaySpeed, Timeline};
use crate::raster::Point;
use crate::source::{Problem, Source, Stamp, printable};

const FADE: Duration = Duration::from_millis(450);
/// How often files are looked at.
const FILE_CHECK: Duration = Duration::from_secs(1);
const NAMES_KEPT: usize = 100;

#[derive(Clone, Debug)]
pub struct Options {
    pub speed: PlaySpeed,
    /// For each PGN ply, at standard speed.
    pub move_time: Option<Duration>,
    /// From 0.
    pub game: Option<usize>,
    pub seed: u64,
    pub rules: Rules,
    pub once: bool,
    pub flip: bool,
    pub pack: Option<PathBuf>,
    pub helperlines: Helperlines,
    pub locked: bool,
    pub bindings: Bindings,
    /// Where takes are saved, for the loader to offer.
    pub saved_movies: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            speed: PlaySpeed::STANDARD,
            move_time: None,
            game: None,
            seed: 0,
            rules: Rules::Strict,
            once: false,
            flip: false,
            pack: None,
            helperlines: Helperlines::Off,
            locked: false,
            bindings: Bindings::default(),
            saved_movies: None,
        }
    }
}

/// What the player needs done in the world outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Log(String),
    Print(String),
    /// To be answered with [`Player::saved`].
    Save(String),
    /// A take that was never saved, and is being left.
    Recover(String),
    ToggleFullscreen,
    Quit,
}

/// A moment of an item, for a still picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Tick(Tick),
    Ply(usize),
    End,
}

/// An item on screen, with how it is to be shown.
pub struct Showing {
    pub stage: Stage,
    pub flipped: bool,
    /// Counts the items begun, so it tells one from the next.
    pub serial: u64,
    pub(super) item: Rc<Item>,
    /// The file of a movie, to reload it when it changes.
    file: Option<(Source, Option<Stamp>)>,
    played_for: Duration,
}

pub struct Player {
    pub playlist: Playlist,
    pub showing: Option<Showing>,
    /// The item before, while it fades out.
    pub leaving: Option<Showing>,
    pub overlay: Option<Overlay>,
    pub toast: Option<(String, Life)>,
    /// Where the pointer is, while it and the buttons are shown.
    pub pointer: Option<(Point, Life)>,
    pub paused: bool,
    pub helperlines: Helperlines,
    pub debug: bool,
    /// The names of the latest items begun.
    pub played: VecDeque<String>,
    pub items_played: u64,
    pub(super) options: Options,
    pub(super) chosen_speed: Option<PlaySpeed>,
    pub(super) requests: Vec<Request>,
    /// Wall time since the start.
    pub(super) clock: Duration,
    pub(super) last_click: Option<(usize, Duration)>,
    opened_at: Duration,
    next_file_check: Duration,
    seeds: Rng,
}

impl Player {
    pub fn new(sources: Vec<Source>, options: Options) -> Player {
        Player {
            playlist: Playlist::new(sources, options.game, options.once),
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
            next_file_check: FILE_CHECK,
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
        self.options.pack.as_deref()
    }

    pub fn bindings(&self) -> &Bindings {
        &self.options.bindings
    }

    pub fn mode(&self) -> Mode {
        match (&self.overlay, self.stage()) {
            (Some(Overlay { contents: Contents::Games(games), .. }), _) if games.is_typing() => Mode::Typing,
            (Some(_), _) => Mode::List,
            (None, Some(Stage::Movie(movie))) if movie.has_cursors() => Mode::Playing,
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
        let life = Life::sudden(super::wording::reading_time(&message).mul_f32(0.9));
        self.toast = Some((message, life));
    }

    fn is_playing(&self) -> bool {
        !self.paused && self.overlay.is_none()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.clock += elapsed;
        if self.fade() >= 1.0 {
            self.leaving = None;
        }
        self.toast
            .iter_mut()
            .map(|(_, life)| life)
            .chain(self.pointer.iter_mut().map(|(_, life)| life))
            .for_each(|life| life.pass(elapsed));
        self.toast.take_if(|(_, life)| life.is_over());
        self.pointer.take_if(|(_, life)| life.is_over());

        let (speed, is_playing) = (self.speeds(), self.is_playing());
        if let Some(showing) = &mut self.showing {
            showing.stage.animate(elapsed);
            if is_playing {
                showing.played_for += elapsed;
                showing.stage.play(elapsed, speed);
                self.move_on_if_finished();
            }
        }
        if self.clock >= self.next_file_check {
            self.next_file_check = self.clock + FILE_CHECK;
            self.check_files();
        }
    }

    fn move_on_if_finished(&mut self) {
        let (speed, once) = (self.speeds().of_viewer(), self.options.once);
        let loops_in_place = self.playlist.is_alone() && !once;
        let Some(showing) = self.showing.as_mut().filter(|_| !self.playlist.is_searching()) else { return };
        let is_capped = showing.item.seconds.is_some_and(|cap| showing.played_for >= cap);
        let is_finished = match &mut showing.stage {
            Stage::Movie(movie) if movie.run().restart_seed().is_some() => {
                let stays = !once && (loops_in_place || movie.is_touched());
                if stays {
                    movie.restart();
                }
                !stays
            }
            Stage::Movie(movie) if movie.is_touched() || movie.hand.held.is_some() => false,
            Stage::Movie(movie) if loops_in_place && movie.is_only_a_position() => false,
            Stage::Movie(movie) => is_capped || movie.is_finished(speed),
            Stage::Game(game) => is_capped || game.is_finished(),
            Stage::Notice { .. } => false,
        };
        if is_finished && once && self.options.game.is_some() {
            self.requests.push(Request::Quit);
        } else if is_finished {
            self.playlist.go(Way::Forth);
        }
    }

    fn check_files(&mut self) {
        let Some(showing) = &mut self.showing else { return };
        match (&mut showing.stage, &mut showing.file) {
            (Stage::Notice { .. }, _) if !self.playlist.is_searching() => self.playlist.reopen(),
            (Stage::Movie(stage), Some((source, known))) => {
                let stamp = source.stamp().ok();
                // An editor may leave the file empty or missing for a moment. The old one plays on.
                if std::mem::replace(known, stamp) != stamp
                    && let Ok((script, problems)) = movie::load(source)
                {
                    stage.title = movie_title(&showing.item, &script, source);
                    stage.reload(script);
                    stage.warning = report_skipped_lines(&mut self.playlist, source, &problems);
                    self.tell("The movie was changed and has been reloaded");
                }
            }
            _ => {}
        }
    }

    /// How long the picture stays as it is, unless there is input or work.
    pub fn next_change(&self) -> Duration {
        let lives = self.toast.iter().map(|&(_, life)| life).chain(self.pointer.map(|(_, life)| life));
        let stage = self.stage().map(|stage| stage.next_change(self.speeds(), self.is_playing()));
        let fade = self.leaving.as_ref().map(|_| EVERY_FRAME);
        lives
            .map(Life::next_change)
            .chain(stage)
            .chain(fade)
            .fold(self.next_file_check.saturating_sub(self.clock), Duration::min)
    }

    /// One small step of whatever long work is waiting. Returns false if there is none.
    pub fn work(&mut self) -> bool {
        match self.playlist.work() {
            Progress::Working => {}
            Progress::Opened(content) => self.open(content),
            Progress::Finished => self.requests.push(Request::Quit),
            Progress::NothingToPlay if matches!(self.stage(), Some(Stage::Notice { .. })) => {}
            Progress::NothingToPlay => {
                let advice =
                    "The files of the show cannot be read just now. It goes on as soon as they can.".to_owned();
                self.begin(Stage::Notice { heading: "Nothing to play".to_owned(), advice }, Rc::default(), None);
            }
            Progress::Idle => {
                if let Some(Overlay { contents: Contents::Games(games), .. }) = &mut self.overlay {
                    return games.work(self.playlist.entries_mut());
                }
                return self
                    .movie()
                    .filter(|movie| movie.timeline.is_scouting())
                    .map(|movie| movie.timeline.scout())
                    .is_some();
            }
        }
        true
    }

    /// Call before drawing, to show what work has found.
    pub fn refresh(&mut self) {
        if let Some(Overlay { contents: Contents::Games(games), list, .. }) = &mut self.overlay {
            games.refresh(list, self.playlist.entries_mut());
        }
    }

    /// The first movie gets the seed itself, so that it plays as `trace` prints it.
    pub(super) fn next_seed(&mut self) -> u64 {
        if self.items_played == 0 { self.options.seed } else { self.seeds.next_value() }
    }

    fn open(&mut self, content: Content) {
        let Some((_, entry)) = self.playlist.current() else { return };
        let (source, item) = (entry.source.clone(), Rc::clone(&entry.item));
        let speed = Speed { base: item.speed.unwrap_or(self.options.speed), chosen: self.chosen_speed };
        let (stage, file) = match content {
            Content::Movie { script, problems } => {
                let title = movie_title(&item, &script, &source);
                let mut stage =
                    MovieStage::new(Timeline::new(Rc::new(script), self.options.rules, self.next_seed()), title, speed);
                stage.warning = report_skipped_lines(&mut self.playlist, &source, &problems);
                (Stage::Movie(Box::new(stage)), Some((source.clone(), source.stamp().ok())))
            }
            Content::Game { game, number } => {
                for problem in &game.problems {
                    self.playlist.say(problem.in_game(number).located_in(&source.name()));
                }
                let title = item.title.clone().or_else(|| game.header.event.clone()).unwrap_or_else(|| source.title());
                let move_time = item.move_time.or(self.options.move_time).unwrap_or(Duration::from_millis(1500));
                (
                    Stage::Game(Box::new(GameStage::new(
                        *game,
                        number,
                        printable(&title),
                        move_time,
                        speed.of_viewer(),
                    ))),
                    None,
                )
            }
        };
        self.begin(stage, item, file);
        self.count_item(source.name());
    }

    pub(super) fn count_item(&mut self, name: String) {
        if self.played.len() == NAMES_KEPT {
            self.played.pop_front();
        }
        self.played.push_back(name);
        self.items_played += 1;
    }

    pub(super) fn begin(&mut self, stage: Stage, item: Rc<Item>, file: Option<(Source, Option<Stamp>)>) {
        self.recover_takes();
        let old_mode = self.showing.as_ref().and_then(|old| old.item.helperlines);
        self.helperlines =
            item.helperlines.unwrap_or(if old_mode.is_some() { self.options.helperlines } else { self.helperlines });
        let flipped = self.options.flip != item.flip.unwrap_or(false);
        let serial = self.showing.as_ref().map_or(0, |old| old.serial + 1);
        self.leaving = self.showing.replace(Showing { stage, flipped, serial, item, file, played_for: Duration::ZERO });
        (self.opened_at, self.paused) = (self.clock, false);
    }

    /// Asks for a copy of what people made and did not save. Call it before the program ends.
    pub fn recover_takes(&mut self) {
        if !self.options.locked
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

    /// Goes to a moment of the item, with no title or fade in the way.
    pub fn still(&mut self, moment: Moment) -> Result<(), String> {
        self.leaving = None;
        let Some(stage) = self.stage_mut() else { return Ok(()) };
        match (&mut *stage, moment) {
            (Stage::Movie(_), Moment::Ply(_)) => return Err("a movie has no plies; use --at TICK".to_owned()),
            (Stage::Movie(movie), _) => {
                movie.seek_end();
                if let Moment::Tick(tick) = moment {
                    movie.seek(tick);
                }
            }
            (Stage::Game(game), Moment::Ply(ply)) if ply > game.game.plies => {
                return Err(format!("the game has no ply {ply}, only {}", game.game.plies));
            }
            (Stage::Game(game), Moment::Ply(_) | Moment::End) => {
                game.go_to_ply(if let Moment::Ply(ply) = moment { ply } else { usize::MAX }, PlaySpeed::STANDARD);
                game.finish_slide();
            }
            (Stage::Game(_), Moment::Tick(tick)) => {
                let elapsed = Duration::from_millis(tick.0.min(u32::MAX.into()) * 10);
                stage.animate(elapsed);
                stage.play(elapsed, Speed { base: PlaySpeed::STANDARD, chosen: None });
            }
            (Stage::Notice { .. }, _) => {}
        }
        stage.dismiss_banner();
        Ok(())
    }
}

fn movie_title(item: &Item, script: &movie::Script, source: &Source) -> String {
    printable(item.title.as_ref().or(script.title.as_ref()).unwrap_or(&source.title()))
}

/// Logs a movie's problems, and returns a line about them for the screen.
fn report_skipped_lines(playlist: &mut Playlist, source: &Source, problems: &[Problem]) -> Option<String> {
    problems.iter().for_each(|problem| playlist.say(problem.located_in(&source.name())));
    problems.first().map(|first| format!("{} skipped, from line {}", count_of(problems.len(), "line"), first.line))
}
