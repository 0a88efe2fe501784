//! `chessreel render`.

mod reel;

use std::collections::HashSet;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::reel::{Plan, Reel};
use super::args::Show;
use super::{Failure, log, log_requests, open_player};
use crate::export::{self, Draft, Film, Gif, Histogram, Quality, Y4m};
use crate::kungfu::Tick;
use crate::platform::Signals;
use crate::raster::Size;
use crate::screen::Screen;
use crate::show::{Moment, Options, Player, playlist};

const GIF_FPS: u32 = 25;
const VIDEO_FPS: u32 = 30;
/// Often enough to meet every effect's colours.
const REHEARSAL_FPS: u32 = 5;

#[derive(Args, Debug)]
pub struct Render {
    /// What to draw [default: the built-in show]
    pub path: Option<PathBuf>,
    /// A .png still, a .gif of one movie or game, .y4m video of everything, or - for that video on standard output
    #[arg(short, long, value_name = "OUT")]
    pub out: PathBuf,
    /// The tick to draw [default: the end], or at which a GIF or video starts
    #[arg(long, value_name = "TICK", conflicts_with = "ply")]
    pub at: Option<u64>,
    /// The ply of a game to draw, or at which a GIF or video starts; 0 is the start
    #[arg(long, value_name = "N")]
    pub ply: Option<usize>,
    /// Frames a second [default: 25 for a GIF, 30 for video]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=240))]
    pub fps: Option<u32>,
    /// One frame for each position, with no animation
    #[arg(long)]
    pub steps: bool,
    /// How closely a GIF follows the screen [default: fine, or compact with --steps]
    #[arg(long, value_enum)]
    pub quality: Option<Quality>,
    /// End a GIF or video after this long [default: at its end; an endless item gets 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub seconds: Option<Duration>,
    /// Leave out the panel
    #[arg(long)]
    pub board_only: bool,
    #[command(flatten)]
    pub show: Show,
}

fn seconds(text: &str) -> Result<Duration, String> {
    playlist::duration(text.replace(',', ".").parse().unwrap_or(f64::NAN))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Png,
    Gif,
    Y4m,
}

pub fn run(arguments: &Render) -> Result<(), Failure> {
    let format = arguments.format().map_err(|why| Failure::Usage(format!("{}: {why}", arguments.out.display())))?;
    let player = arguments.open()?;
    let mut screen = Screen::new(arguments.size(format));
    screen.set_board_only(arguments.board_only);
    let mut job = Job { arguments, screen, signals: None, said: HashSet::new() };
    if arguments.is_piped() {
        return job.write(format, player, &mut BufWriter::new(io::stdout().lock()));
    }
    let draft = Draft::new(&arguments.out).map_err(|error| arguments.unwritable(error))?;
    job.signals = draft.needs_tidying().then(Signals::catch);
    job.write(format, player, &mut BufWriter::with_capacity(1 << 16, &draft.file))?;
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
                Err("video cannot go to a terminal; add: | ffmpeg -i - show.mp4")
            }
            _ if self.is_piped() => Ok(Format::Y4m),
            _ if is_the_input() == Some(true) => Err("that is the file being drawn; give another name"),
            Some("png") if self.steps || self.fps.is_some() || self.seconds.is_some() => {
                Err("a .png is one still; --steps, --fps and --seconds need .gif or .y4m")
            }
            Some("png") => Ok(Format::Png),
            Some("gif") => Ok(Format::Gif),
            Some("y4m") => Ok(Format::Y4m),
            _ => Err("the name must end in .png, .gif or .y4m. For an MP4, use: -o - | ffmpeg -i - show.mp4"),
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

    fn options(&self) -> Options {
        Options { once: true, ..self.show.options() }
    }

    /// A player with its first item open.
    fn open(&self) -> Result<Player, Failure> {
        let mut player = open_player(self.path.as_slice(), self.show.chance.is_shizmoo(), self.options())?;
        while player.showing.is_none() && player.work() {}
        if player.items_played == 0 {
            log_requests(&mut player);
            return Err(Failure::Input(
                "there is nothing to draw; give a movie, a PGN file, or a folder with some".into(),
            ));
        }
        Ok(player)
    }

    /// A second player for the same show. Standard input cannot be read again, so that is shared.
    fn open_again(&self, first: &Player) -> Result<Player, Failure> {
        let Some((_, entry)) = first.playlist.current().filter(|_| self.path.as_deref() == Some(Path::new("-"))) else {
            return self.open();
        };
        let mut player = Player::new(vec![entry.source.clone()], self.options());
        while player.showing.is_none() && player.work() {}
        Ok(player)
    }

    fn plan(&self, fps: u32, whole_playlist: bool) -> Plan {
        let (steps, longest, move_time) = (self.steps, self.seconds, self.show.move_time);
        Plan { fps, steps, whole_playlist, longest, move_time, is_rehearsal: false }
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

struct Job<'a> {
    arguments: &'a Render,
    screen: Screen,
    signals: Option<Signals>,
    /// A playlist may open the same broken pack many times.
    said: HashSet<String>,
}

impl Job<'_> {
    fn write(&mut self, format: Format, player: Player, out: &mut dyn Write) -> Result<(), Failure> {
        match format {
            Format::Png => self.still(player, out),
            Format::Gif => self.gif(player, out),
            Format::Y4m => self.video(player, out),
        }?;
        out.flush().map_err(|error| self.arguments.unwritable(error))
    }

    fn reel(&self, player: Player, plan: Plan) -> Result<Reel, Failure> {
        Reel::new(player, plan, self.arguments.moment()).map_err(Failure::Input)
    }

    fn still(&mut self, mut player: Player, out: &mut dyn Write) -> Result<(), Failure> {
        while player.work() {}
        log_requests(&mut player);
        player.still(self.arguments.moment().unwrap_or(Moment::End)).map_err(Failure::Input)?;
        player.refresh();
        self.screen.draw(&player);
        self.attend()?;
        export::png(self.screen.frame(), out).map_err(|error| self.arguments.unwritable(error))
    }

    fn gif(&mut self, player: Player, out: &mut dyn Write) -> Result<(), Failure> {
        let arguments = self.arguments;
        let fps = arguments.fps.unwrap_or(GIF_FPS).min(Gif::<io::Sink>::MAX_FPS);
        if arguments.fps > Some(fps) {
            log(&format!("a GIF has at most {fps} frames a second, so that is what it gets"));
        }
        let plan = arguments.plan(fps, false);
        let quality = arguments.quality.unwrap_or(if plan.steps { Quality::Compact } else { Quality::Fine });

        // The palette comes first in the file, so a quick rehearsal finds the colours and the length.
        let rehearsal = Plan { fps: if plan.steps { fps } else { fps.min(REHEARSAL_FPS) }, is_rehearsal: true, ..plan };
        let mut rehearsal = self.reel(arguments.open_again(&player)?, rehearsal)?;
        let mut histogram = Histogram::default();
        self.record(&mut rehearsal, &mut histogram, progress("Choosing colours", None))?;
        let length = rehearsal.time;
        drop(rehearsal);

        let mut reel = self.reel(player, plan)?;
        let playlist = &reel.player.playlist;
        let has_more_games = playlist.current().is_some_and(|(_, entry)| entry.games().0 > 1);
        if !playlist.is_alone() || (has_more_games && arguments.show.game.is_none()) {
            log(
                "a GIF holds one movie or game, so this is the first; --game N picks a game, and .y4m takes everything",
            );
        }
        let mut gif = Gif::new(out, self.screen.frame().size, &histogram, quality)
            .map_err(|error| arguments.unwritable(error))?;
        self.record(&mut reel, &mut gif, progress("Drawing", Some(length)))
    }

    fn video(&mut self, player: Player, out: &mut dyn Write) -> Result<(), Failure> {
        let (arguments, size) = (self.arguments, self.screen.frame().size);
        if size.width % 2 != 0 || size.height % 2 != 0 {
            log(&format!("{size} has an odd side, which most video encoders refuse; give an even --size"));
        }
        let plan = arguments.plan(arguments.fps.unwrap_or(VIDEO_FPS), arguments.show.game.is_none());
        let mut reel = self.reel(player, plan)?;
        let mut video = Y4m::new(out, size, plan.fps).map_err(|error| arguments.unwritable(error))?;
        self.record(&mut reel, &mut video, progress("Drawing", None))
    }

    fn record(&mut self, reel: &mut Reel, film: &mut dyn Film, progress: ProgressBar) -> Result<(), Failure> {
        self.screen.invalidate();
        self.screen.forget_layouts();
        loop {
            let damage = self.screen.draw(&reel.player);
            self.attend()?;
            film.add(self.screen.frame(), &damage, reel.time).map_err(|error| self.arguments.unwritable(error))?;
            progress.set_position(reel.time.as_secs());
            if !reel.advance() {
                return film.finish(reel.time).map_err(|error| self.arguments.unwritable(error));
            }
        }
    }

    /// Passes on what the pack has to say, and gives up if asked to.
    fn attend(&mut self) -> Result<(), Failure> {
        for message in self.screen.take_messages() {
            if self.said.insert(message.clone()) {
                log(&message);
            }
        }
        if self.signals.as_ref().is_some_and(Signals::ask_to_stop) {
            return Err(Failure::Input(format!(
                "{}: interrupted, so nothing was written",
                self.arguments.out.display()
            )));
        }
        Ok(())
    }
}

/// Counts the seconds that are done. It shows only on a terminal.
fn progress(task: &'static str, length: Option<Duration>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length.as_secs()), "{msg} {wide_bar} {pos} of {len} seconds"),
        None => (ProgressBar::no_length(), "{msg} {spinner} {pos} seconds so far"),
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_message(task).with_finish(ProgressFinish::AndClear)
}
