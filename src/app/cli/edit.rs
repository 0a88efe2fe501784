//! `chessreel edit FILE`.

use std::path::PathBuf;
use std::time::Instant;

use super::args::EditCommand;
use super::opening;
use super::terminal::Failure;
use crate::app::run_loop::Loop;
use crate::app::session::Session;
use crate::platform::{self, FittedOutput, OutputSettings};
use crate::raster::Size;
use crate::services::store::{Folders, open_for_editing};
use crate::show::content::{Source, builtin};
use crate::show::messages::editor::{Event, MAX_MIB, Origin};
use crate::show::playlist::FileKind;
use crate::show::studio::Studio;
use crate::text::Unplayable;

/// The editor lies over a show, which is never seen here.
const SHOW_BENEATH: &str = "builtin:begin";

pub fn run(arguments: &EditCommand, started: Instant) -> Result<(), Failure> {
    let refusal = |why: Unplayable| Failure::unplayable(&arguments.file.to_string_lossy(), &why);
    let mut setup = opening::setup(&[SHOW_BENEATH.into()], &arguments.show, false)?;
    let folders = Folders::of_user();
    let origin = origin(opening::find(&arguments.file).map_err(refusal)?).map_err(refusal)?;
    let file = open_for_editing(origin, &[PathBuf::from(".")], &folders).map_err(refusal)?;
    // A mistake should not flash a window.
    Studio::open(file.clone(), &setup.options).map_err(refusal)?;

    setup.options.is_real_time = true;
    setup.options.only_edits = true;
    setup.folders = Some(folders);
    let mut session = Session::new(setup, arguments.show.size.unwrap_or(Size::FULL_HD));
    session.send(crate::show::Event::Editor(Event::Opened(Ok(file))));
    let settings = OutputSettings {
        kind: arguments.output,
        size: arguments.show.size,
        fullscreen: arguments.fullscreen,
        display: None,
    };
    let output = platform::open(settings).map_err(|tried| Failure::Input(format!("there is no display. {tried}")))?;
    Loop::new(session, FittedOutput::new(output), started).run(None)
}

fn origin(source: Source) -> Result<Origin, Unplayable> {
    let kind = match source {
        Source::Builtin { name, .. } => builtin::kind_of(name),
        _ => FileKind::of_name(&source.name()),
    };
    if kind.is_some_and(|kind| kind != FileKind::Movie) {
        return Err(Unplayable::new("the editor is only for Kung Fu movies, which have names such as lesson.txt"));
    }
    match source {
        Source::File(path) if path.extension().is_none() && !path.exists() => {
            Ok(Origin::File(path.with_extension("txt")))
        }
        Source::File(path) => Ok(Origin::File(path)),
        other => {
            let bytes = other.read_all(MAX_MIB, "movie in the editor")?;
            Ok(Origin::Text { name: other.name(), bytes: bytes.into() })
        }
    }
}
