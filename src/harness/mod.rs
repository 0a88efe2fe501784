//! The player, its controls and its screen on a simulated clock, for tests and benchmarks.

pub mod fuzz;
mod monkey;

use std::path::Path;
use std::time::Duration;

pub use self::monkey::Monkey;
use crate::cli::check::Checker;
use crate::control::{Controller, Input, Key};
use crate::kungfu::{Rules, Tick};
use crate::raster::Size;
use crate::screen::Screen;
use crate::show::stage::Stage;
use crate::show::{Moment, Options, Player, Request};
use crate::source::Source;

pub struct Rig {
    pub(crate) player: Player,
    pub(crate) screen: Screen,
    controller: Controller,
    /// The most steps of work after each input or lapse of time.
    work_limit: usize,
}

impl Rig {
    /// Panics if a name cannot be resolved.
    pub fn new(paths: &[&Path], width: i32, height: i32) -> Rig {
        Rig::with_options(paths, Size { width, height }, Options::default())
    }

    pub(crate) fn with_options(paths: &[&Path], size: Size, options: Options) -> Rig {
        let sources = paths.iter().map(|path| Source::named(path).expect("the path can be resolved")).collect();
        let controller = Controller::new(options.bindings.clone());
        let mut rig = Rig {
            player: Player::new(sources, options),
            screen: Screen::new(size),
            controller,
            work_limit: usize::MAX,
        };
        rig.player.playlist.picture_size = size;
        rig.finish_work();
        rig
    }

    fn finish_work(&mut self) {
        (0..self.work_limit).take_while(|_| self.player.work()).for_each(drop);
        self.player.refresh();
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed);
        if elapsed >= Duration::from_secs(1) {
            self.screen.check_files();
        }
        self.finish_work();
    }

    pub(crate) fn input(&mut self, input: Input) {
        if let Some(action) = self.controller.translate(input, self.player.mode(), self.screen.regions()) {
            self.player.act(action);
        }
        self.finish_work();
    }

    pub fn type_keys(&mut self, keys: &str) {
        keys.chars().for_each(|c| self.input(Input::Key { key: Key::Char(c), shift: c.is_uppercase(), repeat: false }));
    }

    /// Takes the text of a `controls.toml`.
    pub fn use_controls(&mut self, text: &str) {
        self.controller = Controller::new(crate::control::Bindings::read(text).expect("the file is right"));
    }

    pub fn point_at(&mut self, x: i32, y: i32) {
        self.input(Input::PointerMoved(crate::raster::Point { x, y }));
    }

    pub fn next_item(&mut self) {
        self.input(Input::Key { key: Key::PageDown, shift: false, repeat: false });
    }

    /// A second or a ply.
    pub fn step_on(&mut self) {
        self.input(Input::Key { key: Key::Right, shift: false, repeat: false });
    }

    pub fn resize(&mut self, width: i32, height: i32) {
        self.screen.resize(Size { width, height });
    }

    pub fn items_played(&self) -> u64 {
        self.player.items_played
    }

    pub fn games_indexed(&self) -> usize {
        self.player.playlist.entries().iter().map(|entry| entry.games().0).sum()
    }

    pub fn movers(&self) -> usize {
        if let Some(Stage::Movie(movie)) = self.player.stage() { movie.run().board().movers().len() } else { 0 }
    }

    /// Equal for two rigs whose movies stand alike.
    pub fn movie_state(&self) -> Option<impl PartialEq + use<>> {
        if let Some(Stage::Movie(movie)) = self.player.stage() { Some(movie.run().clone()) } else { None }
    }

    /// Drops every other request.
    pub fn take_log(&mut self) -> Vec<String> {
        self.screen.take_messages().into_iter().for_each(|message| _ = self.player.playlist.say(message));
        let message = |request| if let Request::Log(message) = request { Some(message) } else { None };
        self.player.take_requests().into_iter().filter_map(message).collect()
    }

    pub fn seek(&mut self, tick: u64) {
        self.player.still(Moment::Tick(Tick(tick))).expect("any item has ticks");
    }

    /// Returns how many pixels were repainted.
    pub fn draw(&mut self) -> usize {
        self.screen.draw(&self.player).iter().map(|rect| rect.size().area()).sum()
    }

    pub fn draw_from_scratch(&mut self) -> usize {
        self.screen.invalidate();
        self.draw()
    }

    pub fn pixels(&self) -> &[u32] {
        self.screen.frame().pixels
    }
}

/// What `chessreel check` finds: games, plies and problems.
pub fn check(path: &Path) -> (usize, usize, usize) {
    let mut checker = Checker::<std::io::Sink>::new(None, Rules::Strict, 0);
    checker.check(Source::File(path.to_owned())).expect("nothing is written");
    (checker.tally.games, checker.tally.plies, checker.tally.problems)
}
