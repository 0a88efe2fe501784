//! `chessreel [PATH...]`: choosing an output and starting the loop.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::time::Instant;

use super::args::Play;
use super::run_loop::Loop;
use super::{Failure, log, open_player};
use crate::control::Bindings;
use crate::platform::{self, Mounted, Wanted};
use crate::show::Options;
use crate::show::playlist::ScreenSettings;
use crate::source::Source;
use crate::store::{self, Bookmark};

pub fn run(mut arguments: Play, started: Instant) -> Result<(), Failure> {
    arguments.take_bare_speed().map_err(Failure::Usage)?;
    let options = Options {
        seed: arguments.show.chance.seed.unwrap_or_else(|| RandomState::new().hash_one(0)),
        once: arguments.once,
        saved_movies: store::saved_movies(),
        kiosk: arguments.kiosk || arguments.locked,
        station: ScreenSettings {
            quarter_turns: arguments.rotate,
            margin_percent: arguments.margin,
            locked: arguments.locked.then_some(true),
            idle: arguments.idle,
        },
        bookmark: store::state_folder()
            .filter(|_| arguments.show.game.is_none())
            .and_then(|folder| Bookmark::load(&folder)),
        bindings: bindings(),
        ..arguments.show.options()
    };
    let player = open_player(&arguments.paths, arguments.show.chance.is_shizmoo(), options)?;
    let output = open_output(&arguments, arguments.fullscreen || player.is_kiosk())?;
    let mut running = Loop::new(player, output, started);
    let outcome = running.run(arguments.exit_after);
    if arguments.stats {
        writeln!(io::stdout(), "{}", running.stats())?;
    }
    outcome
}

/// A mistake in the file must not keep the show from starting.
fn bindings() -> Bindings {
    let Some(file) = store::controls_file().filter(|path| path.exists()).map(Source::File) else {
        return Bindings::default();
    };
    file.read_text(1, "bindings file").and_then(|text| Bindings::read(&text)).unwrap_or_else(|why| {
        log(&format!("{} (the usual controls are used)", why.located_in(&file.name())));
        Bindings::default()
    })
}

fn open_output(arguments: &Play, fullscreen: bool) -> Result<Mounted, Failure> {
    let output = platform::open(Wanted { kind: arguments.output, size: arguments.show.size, fullscreen }).map_err(|tried| {
        Failure::Input(format!(
            "there is no display. {tried}. \"chessreel doctor\" says more, and \"chessreel render -o picture.png\" draws without one"
        ))
    })?;
    Ok(Mounted::new(output))
}
