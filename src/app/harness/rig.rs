//! A session that finishes all its work after each input or lapse of time.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::app::cli::check::Checker;
use crate::app::session::{Effect, Session, Setup};
use crate::chess::kungfu::{Rules, Tick};
use crate::chess::movie::Run;
use crate::raster::{Point, Size};
use crate::services::LibraryOptions;
use crate::services::catalog::Root;
use crate::services::store::Folders;
use crate::services::worker::Worker;
use crate::show::content::Source;
use crate::show::content::feed::FeedStatus;
use crate::show::control::{Bindings, Input, Key};
use crate::show::items::{Item, Moment};
use crate::show::{Event, Options};
use crate::view::FrameOptions;

pub struct Rig {
    pub(crate) session: Session,
    /// The most steps that the player gets for its own work.
    pub(crate) work_limit: usize,
}

/// Its jobs are done in this process, and it writes nothing. Panics if a name cannot be resolved.
pub(crate) fn setup_of(paths: &[&Path], options: Options) -> Setup {
    let root = |path: &&Path| Root {
        source: Source::named(path).expect("the path can be resolved"),
        settings: Arc::default(),
    };
    let roots: Vec<Root> = paths.iter().map(root).collect();
    Setup {
        options: Options { show: roots.iter().map(|root| root.source.name()).collect(), ..options },
        library: LibraryOptions { roots, ..LibraryOptions::default() },
        folders: None,
    }
}

/// As `chessreel PATH --kiosk --allow-private-addresses --now NOW`, with child processes and a store in `state`.
pub(super) fn kiosk_setup(path: &Path, program: &Path, state: &Path, now: &str) -> Setup {
    let now = Some(now.parse().expect("it is a local time"));
    let mut setup = setup_of(&[path], Options { kiosk: true, now, ..Options::default() });
    setup.library.worker = Worker::of(Some(program.to_owned()));
    setup.library.flags.is_kiosk = true;
    setup.library.network.allows_private = true;
    setup.folders = Some(Folders { state: Some(state.to_owned()), ..Folders::default() });
    setup
}

impl Rig {
    pub fn new(paths: &[&Path], width: i32, height: i32) -> Rig {
        Rig::start(setup_of(paths, Options::default()), Size { width, height })
    }

    /// As with `--now NOW`.
    pub fn at(path: &Path, now: &str, width: i32, height: i32) -> Rig {
        let now = Some(now.parse().expect("it is a local time"));
        Rig::start(setup_of(&[path], Options { now, ..Options::default() }), Size { width, height })
    }

    /// `controls` is the text of a `controls.toml`.
    pub fn with_controls(paths: &[&Path], controls: &str) -> Rig {
        let options = Options { bindings: Bindings::read(controls).0, ..Options::default() };
        Rig::start(setup_of(paths, options), Size { width: 48, height: 32 })
    }

    /// With child processes, which `program` is run as.
    pub fn with_program(paths: &[&Path], program: &Path) -> Rig {
        let mut setup = setup_of(paths, Options::default());
        setup.library.worker = Worker::of(Some(program.to_owned()));
        Rig::start(setup, Size { width: 48, height: 32 })
    }

    /// As `chessreel PATH --kiosk --allow-private-addresses --now NOW`, with child processes and a store in `state`.
    pub fn kiosk(path: &Path, program: &Path, state: &Path, now: &str) -> Rig {
        Rig::start(kiosk_setup(path, program, state, now), Size { width: 48, height: 32 })
    }

    pub fn is_asleep(&self) -> bool {
        self.session.player().is_asleep()
    }

    /// Of the latest item begun.
    pub fn item_name(&self) -> Option<&str> {
        self.session.player().played().0.back().map(String::as_str)
    }

    /// Of each board.
    pub fn plies(&self) -> Vec<usize> {
        self.session.player().item().iter().flat_map(|item| item.boards()).map(|(plies, _)| plies).collect()
    }

    pub fn is_feed_lost(&self) -> bool {
        matches!(self.session.player().item(), Some(Item::Wall(wall)) if wall.feed.status == FeedStatus::Lost)
    }

    /// What the organiser's phone is told.
    pub fn report(&self) -> serde_json::Value {
        serde_json::json!(self.session.player().report())
    }

    /// The wall's badge, such as LIVE.
    pub fn badge(&self) -> Option<String> {
        let Some(Item::Wall(wall)) = self.session.player().item() else { return None };
        crate::show::words::screen::badge(&wall.feed)
    }

    pub(crate) fn start(setup: Setup, size: Size) -> Rig {
        let mut rig = Rig { session: Session::new(setup, size), work_limit: usize::MAX };
        rig.session.settle(rig.work_limit);
        rig
    }

    pub(crate) fn send(&mut self, event: Event) {
        self.session.send(event);
        self.session.settle(self.work_limit);
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.send(Event::Elapsed(elapsed));
    }

    pub(crate) fn input(&mut self, input: Input) {
        self.session.input(input);
        self.session.settle(self.work_limit);
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.input(Input::Key { key, shift: matches!(key, Key::Char(c) if c.is_uppercase()), repeat: false });
    }

    pub fn type_keys(&mut self, keys: &str) {
        for c in keys.chars() {
            self.press(Key::Char(c));
        }
    }

    pub fn point_at(&mut self, x: i32, y: i32) {
        self.input(Input::PointerMoved(Point { x, y }));
    }

    pub fn next_item(&mut self) {
        self.press(Key::PageDown);
    }

    /// A second or a ply.
    pub fn step_on(&mut self) {
        self.press(Key::Right);
    }

    pub fn resize(&mut self, width: i32, height: i32) {
        self.session.resize(Size { width, height });
    }

    pub fn items_played(&self) -> u64 {
        self.session.player().played().1
    }

    pub fn games_indexed(&self) -> usize {
        if let Some(Item::Game(game)) = self.session.player().item() { game.games_in_file.known } else { 0 }
    }

    fn run(&self) -> Option<&Run> {
        if let Some(Item::Movie(movie)) = self.session.player().item() { Some(movie.run()) } else { None }
    }

    pub fn movers(&self) -> usize {
        self.run().map_or(0, |run| run.board().movers().len())
    }

    pub fn is_fading(&self) -> bool {
        self.session.player().state().leaving.is_some()
    }

    /// Equal for two rigs whose movies stand alike.
    pub fn movie_state(&self) -> Option<impl PartialEq + use<>> {
        self.run().cloned()
    }

    /// Drops every other effect.
    pub fn take_log(&mut self) -> Vec<String> {
        let message = |effect| if let Effect::Log(message) = effect { Some(message) } else { None };
        self.session.take_effects().into_iter().filter_map(message).collect()
    }

    pub fn seek(&mut self, tick: u64) {
        self.send(Event::GoTo(Moment::Tick(Tick(tick))));
    }

    /// Returns how many pixels were repainted.
    pub fn draw(&mut self) -> usize {
        self.session.draw_settled(FrameOptions::default()).iter().map(|rect| rect.size().area()).sum()
    }

    /// As the loop draws when only time has passed. Returns how many pixels were repainted.
    pub fn draw_next(&mut self) -> usize {
        let options = FrameOptions {
            only_time_passed: !self.session.needs_frame(),
            is_moving: self.next_change().is_zero(),
            ..FrameOptions::default()
        };
        self.session.draw(options).iter().map(|rect| rect.size().area()).sum()
    }

    pub fn next_change(&self) -> Duration {
        self.session.next_change()
    }

    pub fn draw_from_scratch(&mut self) -> usize {
        self.session.invalidate();
        self.draw()
    }

    pub fn pixels(&self) -> &[u32] {
        self.session.frame().pixels
    }
}

/// What `chessreel check` finds: games, plies and problems.
pub fn check(path: &Path) -> (usize, usize, usize) {
    let mut checker = Checker::<std::io::Sink>::new(None, Rules::Strict, 0, Worker::default());
    checker.check(Source::File(path.to_owned())).expect("nothing is written");
    (checker.tally.games, checker.tally.plies, checker.tally.problems)
}
