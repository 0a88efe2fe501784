//! `chessreel [PATH...]`: choosing an output and starting the loop.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::time::Instant;

use super::args::Play;
use super::run_loop::Loop;
use super::{Failure, open_player};
use crate::platform::{self, Mounted, Mounting, Wanted};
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

fn open_output(arguments: &Play) -> Result<Mounted, Failure> {
    let fullscreen = arguments.fullscreen || arguments.kiosk || arguments.locked;
    let output = platform::open(Wanted { kind: arguments.output, size: arguments.show.size, fullscreen }).map_err(|tried| {
        Failure::Input(format!(
            "there is no display. {tried}. \"chessreel doctor\" says more, and \"chessreel render -o picture.png\" draws without one"
        ))
    })?;
    let mut mounted = Mounted::new(output);
    mounted.mount(Mounting {
        quarter_turns: arguments.rotate.unwrap_or(0),
        margin_percent: arguments.margin.unwrap_or(0),
    });
    Ok(mounted)
}
