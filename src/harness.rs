//! The player, its controls and its screen on a simulated clock, for tests and benchmarks.

use std::path::Path;
use std::time::Duration;

use crate::cli::check::Checker;
use crate::control::{Controller, Input, Key};
use crate::kungfu::{Rules, Tick};
use crate::raster::Size;
use crate::screen::Screen;
use crate::show::{Moment, Options, Player};
use crate::source::Source;

pub struct Rig {
    pub(crate) player: Player,
    pub(crate) screen: Screen,
    controller: Controller,
}

impl Rig {
    /// Panics if a name cannot be resolved.
    pub fn new(paths: &[&Path], width: i32, height: i32) -> Rig {
        Rig::with_options(paths, Size { width, height }, Options::default())
    }

    pub(crate) fn with_options(paths: &[&Path], size: Size, options: Options) -> Rig {
        let sources = paths.iter().map(|path| Source::named(path).expect("the path can be resolved")).collect();
        let controller = Controller::new(options.bindings.clone());
        let mut rig = Rig { player: Player::new(sources, options), screen: Screen::new(size), controller };
        rig.finish_work();
        rig
    }

    fn finish_work(&mut self) {
        while self.player.work() {}
        self.player.refresh();
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed);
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
