//! `chessreel [PATH...]`: choosing an output and starting the loop.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::time::Instant;

use super::args::{OutputKind, Play};
use super::run_loop::Loop;
use super::{Failure, open_player};
use crate::platform::{Null, Output, Window};
use crate::raster::Size;
use crate::show::Options;
use crate::store;

pub fn run(mut arguments: Play, started: Instant) -> Result<(), Failure> {
    arguments.take_bare_speed().map_err(Failure::Usage)?;
    let options = Options {
        seed: arguments.show.chance.seed.unwrap_or_else(|| RandomState::new().hash_one(0)),
        once: arguments.once,
        saved_movies: store::saved_movies(),
        ..arguments.show.options()
    };
    let player = open_player(&arguments.paths, arguments.show.chance.is_shizmoo(), options)?;
    let mut running = Loop::new(player, open_output(&arguments)?, started);
    let outcome = running.run(arguments.exit_after);
    if arguments.stats {
        writeln!(io::stdout(), "{}", running.stats())?;
    }
    outcome
}

fn open_output(arguments: &Play) -> Result<Box<dyn Output>, Failure> {
    let size = arguments.show.size;
    if arguments.output == OutputKind::Null {
        return Ok(Box::new(Null(size.unwrap_or(Size::FULL_HD))));
    }
    match Window::open(size, arguments.fullscreen) {
        Ok(window) => Ok(Box::new(window)),
        Err(why) => Err(Failure::Input(format!(
            "there is no display. Tried a window: {why}. To make a picture without one, run: chessreel render -o picture.png"
        ))),
    }
}
