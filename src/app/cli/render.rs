//! `chessreel render`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

use super::args::Render;
use super::opening;
use super::reel::{Reel, ReelOptions};
use super::terminal::{Failure, log, progress_style};
use crate::app::session::{Session, Setup};
use crate::chess::kungfu::Tick;
use crate::platform::Signals;
use crate::raster::Size;
use crate::services::export::{self, Draft, Ffmpeg, FrameSink, Gif, Histogram, Quality, Track, Y4m};
use crate::show::items::{Item, Moment};
use crate::view::FrameOptions;

const GIF_FPS: u32 = 25;
const VIDEO_FPS: u32 = 30;
/// Often enough to meet every effect's colours.
const TRIAL_FPS: u32 = 5;
/// What an endless item gets, unless a length is given.
const ENDLESS_ITEM: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Png,
    Gif,
    Mp4,
    Y4m,
    Wav,
}

pub fn run(arguments: &Render) -> Result<(), Failure> {
    let format = arguments.format().map_err(|why| Failure::Usage(format!("{}: {why}", arguments.out.display())))?;
    let mut setup = opening::setup(arguments.path.as_slice(), &arguments.show, false)?;
    setup.options.once = true;
    setup.options.is_export = true;
    setup.library.network.is_once = true;
    setup.library.ignores_changes = true;
    setup.options.single_item = matches!(format, Format::Png | Format::Gif) || setup.options.game.is_some();
    setup.options.endless_limit = arguments.seconds.is_none().then_some(ENDLESS_ITEM);
    setup.options.steps = arguments.steps;
    setup.options.sound = Some(matches!(format, Format::Wav | Format::Mp4));
    if let Some(engine) = &mut setup.library.engine {
        engine.rests = false;
    }
    let mut export = Export { arguments, setup, signals: None };
    if arguments.is_piped() {
        return export.write(format, &mut BufWriter::new(io::stdout().lock()));
    }
    let draft = Draft::new(&arguments.out).map_err(|error| arguments.unwritable(error))?;
    export.signals = (draft.needs_cleanup() || format == Format::Mp4).then(Signals::catch);
    export.write(format, &mut BufWriter::with_capacity(1 << 16, &draft.file))?;
    draft.keep().map_err(|error| arguments.unwritable(error))
}

impl Render {
    fn is_piped(&self) -> bool {
        self.out == Path::new("-")
    }

    fn format(&self) -> Result<Format, &'static str> {
        let is_the_input = || Some(self.path.as_ref()?.canonicalize().ok()? == self.out.canonicalize().ok()?);
        match self.out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            _ if self.is_piped() && io::stdout().is_terminal() => {
                Err("video cannot go to a terminal; give a name that ends in .mp4")
            }
            _ if self.is_piped() => Ok(Format::Y4m),
            _ if is_the_input() == Some(true) => Err("that is the file being drawn; give another name"),
            Some("png") if self.steps || self.fps.is_some() || self.seconds.is_some() => {
                Err("a .png is one still; --steps, --fps and --seconds need .gif, .mp4 or .y4m")
            }
            Some("png") => Ok(Format::Png),
            Some("gif") => Ok(Format::Gif),
            Some("mp4") if self.show.size.is_some_and(has_odd_side) => {
                Err("an MP4 needs a --size whose sides are even")
            }
            Some("mp4") => Ok(Format::Mp4),
            Some("y4m") => Ok(Format::Y4m),
            Some("wav") => Ok(Format::Wav),
            _ => Err("the name must end in .png, .gif, .mp4, .y4m or .wav"),
        }
    }

    fn size(&self, format: Format) -> Size {
        let full = if self.board_only { Size { width: 1024, height: 1024 } } else { Size::FULL_HD };
        let half = Size { width: full.width / 2, height: full.height / 2 };
        self.show.size.unwrap_or(if format == Format::Gif { half } else { full })
    }

    fn moment(&self) -> Option<Moment> {
        self.at.map(Tick).map(Moment::Tick).or(self.ply.map(Moment::Ply))
    }

    fn reel_options(&self, fps: u32) -> ReelOptions {
        ReelOptions { fps, steps: self.steps, max_length: self.seconds, is_trial: false, is_for_sound: false }
    }

    fn frame_options(&self) -> FrameOptions {
        FrameOptions { board_only: self.board_only, ..FrameOptions::default() }
    }

    fn unwritable(&self, error: io::Error) -> Failure {
        let why = match error.kind() {
            _ if self.is_piped() => return error.into(),
            io::ErrorKind::NotFound => "there is no such folder".to_owned(),
            _ => error.to_string(),
        };
        Failure::Input(format!("{}: it cannot be written: {why}", self.out.display()))
    }
}

struct Export<'a> {
    arguments: &'a Render,
    setup: Setup,
    signals: Option<Signals>,
}

impl Export<'_> {
    fn write(&self, format: Format, out: &mut dyn Write) -> Result<(), Failure> {
        let session = &mut Session::new(self.setup.clone(), self.arguments.size(format));
        match format {
            Format::Png => self.still(session, out),
            Format::Gif => self.gif(session, out),
            Format::Mp4 => self.mp4(session, out),
            Format::Y4m => self.video(session, out, None),
            Format::Wav => self.sound(session, out).map(drop),
        }?;
        out.flush().map_err(|error| self.arguments.unwritable(error))
    }

    fn still(&self, session: &mut Session, out: &mut dyn Write) -> Result<(), Failure> {
        let arguments = self.arguments;
        let mut reel = Reel::new(session, arguments.reel_options(1), arguments.moment().or(Some(Moment::End)))?;
        reel.draw(arguments.frame_options())?;
        self.stop_if_asked()?;
        export::png(session.frame(), out).map_err(|error| arguments.unwritable(error))
    }

    fn gif(&self, session: &mut Session, out: &mut dyn Write) -> Result<(), Failure> {
        let arguments = self.arguments;
        let fps = arguments.fps.unwrap_or(GIF_FPS).min(Gif::<io::Sink>::MAX_FPS);
        if arguments.fps > Some(fps) {
            log(&format!("a GIF has at most {fps} frames a second, so that is what it gets"));
        }
        let reel_options = arguments.reel_options(fps);
        let quality = arguments.quality.unwrap_or(if reel_options.steps { Quality::Compact } else { Quality::Fine });

        // The palette comes first in the file, so a quick trial run finds the colours and the length.
        let trial = ReelOptions {
            fps: if reel_options.steps { fps } else { fps.min(TRIAL_FPS) },
            is_trial: true,
            ..reel_options
        };
        let mut histogram = Histogram::default();
        let length = self.record(
            Reel::new(session, trial, arguments.moment())?,
            &mut histogram,
            progress("Choosing colours", None),
        )?;

        let player = session.player();
        let has_more_games = player.item().and_then(Item::as_game).is_some_and(|game| game.games_in_file.known > 1);
        if player.state().place.is_some() || (has_more_games && arguments.show.game.is_none()) {
            log(
                "a GIF holds one movie or game, so this is the first; --game N picks a game, and .mp4 takes everything",
            );
        }
        session.restart(self.setup.options.clone(), self.setup.library.clone());
        let mut gif =
            Gif::new(out, session.frame().size, &histogram, quality).map_err(|error| arguments.unwritable(error))?;
        self.record(Reel::new(session, reel_options, arguments.moment())?, &mut gif, progress("Drawing", Some(length)))
            .map(drop)
    }

    /// The show runs twice: first for its sound, and then for the frames that ffmpeg joins to that.
    fn mp4(&self, session: &mut Session, out: &mut dyn Write) -> Result<(), Failure> {
        let unwritable = |error| self.arguments.unwritable(error);
        let mut ffmpeg = Ffmpeg::find().map_err(unwritable)?;
        let length = self.sound(session, &mut ffmpeg.sound_file().map_err(unwritable)?)?;
        // Schedules and countdowns must start from the same moment in both runs.
        let mut options = self.setup.options.clone();
        options.now = options.now.or(session
            .player()
            .state()
            .local_time
            .and_then(|time| time.now.datetime().checked_sub(length).ok()));
        session.restart(options, self.setup.library.clone());
        let drawn = self.video(session, &mut ffmpeg.start().map_err(unwritable)?, Some(length));
        self.stop_if_asked()?;
        // If the pipe has broken, ffmpeg knows why.
        ffmpeg.wait().map_err(unwritable).and(drawn)?;
        ffmpeg.copy_video(out).map_err(unwritable)
    }

    fn video(&self, session: &mut Session, out: &mut dyn Write, length: Option<Duration>) -> Result<(), Failure> {
        let arguments = self.arguments;
        let size = session.frame().size;
        if has_odd_side(size) {
            log(&format!("{size} has an odd side, which most video encoders refuse; give an even --size"));
        }
        let reel_options = arguments.reel_options(arguments.fps.unwrap_or(VIDEO_FPS));
        let reel = Reel::new(session, reel_options, arguments.moment())?;
        let mut video = Y4m::new(out, size, reel_options.fps).map_err(|error| arguments.unwritable(error))?;
        self.record(reel, &mut video, progress("Drawing", length)).map(drop)
    }

    /// Runs the show as for the video, but draws nothing. Returns its length.
    fn sound(&self, session: &mut Session, out: &mut dyn Write) -> Result<Duration, Failure> {
        let arguments = self.arguments;
        let reel_options =
            ReelOptions { is_for_sound: true, ..arguments.reel_options(arguments.fps.unwrap_or(VIDEO_FPS)) };
        let mut reel = Reel::new(session, reel_options, arguments.moment())?;
        let mut track = Track::new(reel_options.fps);
        let progress = progress("Playing", None);
        let mut goes_on = true;
        while goes_on {
            track.add_picture(reel.time);
            goes_on = reel.advance()?;
            for (time, cue) in reel.cues.drain(..) {
                track.add_cue(cue, time);
            }
            if track.is_too_long(reel.time) {
                let why = format!("it is over the limit of {} hours; --seconds sets a length", Track::MAX_HOURS);
                return Err(arguments.unwritable(io::Error::other(why)));
            }
            self.stop_if_asked()?;
            progress.set_position(reel.time.as_secs());
        }
        track.write(reel.time, out).map_err(|error| arguments.unwritable(error))?;
        self.stop_if_asked().map(|()| reel.time)
    }

    /// Returns its length.
    fn record(&self, mut reel: Reel, sink: &mut dyn FrameSink, progress: ProgressBar) -> Result<Duration, Failure> {
        let unwritable = |error| self.arguments.unwritable(error);
        loop {
            let damage = reel.draw(self.arguments.frame_options())?;
            self.stop_if_asked()?;
            sink.add(reel.session.frame(), &damage, reel.time).map_err(unwritable)?;
            progress.set_position(reel.time.as_secs());
            if !reel.advance()? {
                return sink.finish(reel.time).map(|()| reel.time).map_err(unwritable);
            }
        }
    }

    fn stop_if_asked(&self) -> Result<(), Failure> {
        if self.signals.as_ref().is_some_and(Signals::stop_requested) {
            return Err(Failure::Input(format!(
                "{}: interrupted, so nothing was written",
                self.arguments.out.display()
            )));
        }
        Ok(())
    }
}

fn has_odd_side(size: Size) -> bool {
    size.width % 2 != 0 || size.height % 2 != 0
}

/// Counts the seconds that are done. It shows only on a terminal.
fn progress(task: &'static str, length: Option<Duration>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length.as_secs()), "{msg} {wide_bar} {pos} of {len} seconds"),
        None => (ProgressBar::no_length(), "{msg} {spinner} {pos} seconds so far"),
    };
    bar.with_style(progress_style(template)).with_message(task).with_finish(ProgressFinish::AndClear)
}
