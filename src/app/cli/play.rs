//! `chessreel [PATH...]`: choosing an output and starting the loop.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::Path;
use std::time::Instant;

use super::args::Play;
use super::opening;
use super::print_queue::PrintQueue;
use super::secrets::read_password;
use super::terminal::{Failure, close_own_console, log, write_json};
use crate::app::run_loop::{Loop, open_first_item};
use crate::app::session::Session;
use crate::platform::{self, FittedOutput, OutputSettings};
use crate::raster::Size;
use crate::services::disk;
use crate::services::store::{Folders, pads, records};
use crate::services::web::{ServerLink, ServerSettings};
use crate::show::content::Source;
use crate::show::control::Bindings;
use crate::show::league::League;
use crate::show::messages::store::{Bookmark, ClockOffset};
use crate::show::playlist::ScreenSettings;

pub fn run(mut arguments: Play, started: Instant) -> Result<(), Failure> {
    let folders = Folders::of_user();
    close_own_console(folders.state.as_deref());
    // A console on Windows takes nothing while text in it is selected, and one click selects some.
    let queue = cfg!(windows).then(PrintQueue::start);
    disk::guard();
    arguments.take_bare_speed().map_err(Failure::Usage)?;
    let mut setup = opening::setup(&arguments.paths, &arguments.show, arguments.kiosk || arguments.locked)?;
    let options = &mut setup.options;
    options.seed = arguments.show.chance.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    options.once = arguments.once;
    options.is_real_time = true;
    options.single_item = arguments.once && options.game.is_some();
    options.screen = ScreenSettings {
        quarter_turns: arguments.rotate,
        margin_percent: arguments.margin,
        locked: arguments.locked.then_some(true),
        cec: arguments.cec.then_some(true),
        idle: arguments.idle,
    };
    options.bookmark = folders.state.as_deref().filter(|_| options.game.is_none()).and_then(Bookmark::load);
    options.league = folders.state.as_deref().and_then(League::load);
    options.clock_offset = folders.state.as_deref().and_then(ClockOffset::load);
    options.records = folders.state.as_deref().map(records::load).unwrap_or_default();
    options.takes_uploads = arguments.web_password_file.is_some();
    options.bindings = folders.config.as_deref().map(read_bindings).unwrap_or_default();
    setup.library.saved_movies.clone_from(&folders.saved_movies);
    let pad_layouts = folders.state.as_deref().map(pads::load).unwrap_or_default();
    setup.folders = Some(folders);

    let worker = setup.library.worker.clone();
    let mut session = Session::new(setup, arguments.show.size.unwrap_or(Size::FULL_HD));
    if let Some(address) = arguments.web {
        let password = arguments.web_password_file.as_deref().map(|file| read_password(file, &arguments.paths));
        let paths = arguments.paths.iter().map(Into::into).collect();
        let settings = ServerSettings { address, password: password.transpose()?, paths };
        session.serve_phones(ServerLink::new(settings, worker));
    }
    // A playlist may ask for a kiosk, and a mistake should not flash a window.
    let output = open_first_item(&mut session)
        .and_then(|()| open_output(&arguments, arguments.fullscreen || session.player().is_kiosk()));
    let output = output.inspect_err(|_| session.shut_down())?;
    let mut running = Loop::new(session, output, started);
    running.use_pad_layouts(pad_layouts);
    let outcome = running.run(arguments.exit_after);
    let stats = arguments.stats.then(|| running.stats());
    // The window goes first, since the console may be slow to take the rest.
    drop(running);
    drop(queue);
    if let Some(stats) = stats {
        write_json(&mut io::stdout(), &stats)?;
    }
    outcome
}

/// A mistake in the file must not keep the show from starting.
fn read_bindings(folder: &Path) -> Bindings {
    let path = folder.join("controls.toml");
    if !path.exists() {
        return Bindings::default();
    }
    let file = Source::File(path);
    let text = file.read_text(1, "bindings file");
    let (bindings, mistakes) = text.map_or_else(|why| (Bindings::default(), vec![why]), |text| Bindings::read(&text));
    for mistake in mistakes {
        log(&format!("{} (skipped)", mistake.located_in(&file.name())));
    }
    bindings
}

fn open_output(arguments: &Play, fullscreen: bool) -> Result<FittedOutput, Failure> {
    let settings =
        OutputSettings { kind: arguments.output, size: arguments.show.size, fullscreen, display: arguments.display };
    let advice = "\"chessreel doctor\" says more, and \"chessreel render -o picture.png\" draws without one";
    let output =
        platform::open(settings).map_err(|tried| Failure::Input(format!("there is no display. {tried}. {advice}")))?;
    Ok(FittedOutput::new(output))
}
