//! The flags. Their comments are the help text.

use std::ffi::OsString;
use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{BoolishValueParser, PossibleValuesParser};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

use super::values::{
    local_time, margin, minutes, mix, play_speed, quarter_turns, seconds, seconds_or_zero, size, socket_address,
};
use crate::chess::kungfu::Rules;
use crate::chess::movie::PlaySpeed;
use crate::platform::OutputKind;
use crate::raster::Size;
use crate::services::export::Quality;
use crate::show::Options;
use crate::show::content::builtin::{PREFIX as BUILTIN, SHIPPED};
use crate::show::control::Helperlines;
use crate::show::words::Language;

/// Loops Kung Fu Chess movies, PGN games, notices and tables on screen. With no path, it plays the built-in show.
#[derive(Parser, Debug)]
#[command(name = "chessreel", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "As in kfc_mplayer, -ep and -sh choose the rules and a number sets the speed: chessreel test.txt -ep 2\nOn screen, ? lists the keys and Esc quits."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Subcommand, Debug)]
pub enum CliCommand {
    /// Say what is wrong with movies, games, notices, tables, folders and playlists
    Check(Check),
    /// Say of every file and item whether it plays, and if not, why
    Plan(PlanCommand),
    /// Print a movie's events
    Trace(Trace),
    /// Open a Kung Fu movie in the editor, or begin a new one
    Edit(Box<EditCommand>),
    /// Draw a still, an animated GIF or a video
    Render(Box<Render>),
    /// Start, check, preview or bundle a graphics pack
    #[command(subcommand)]
    Pack(PackCommand),
    /// Write a starter folder for a club, replacing nothing
    Init {
        /// The folder, which is made if need be
        dir: PathBuf,
    },
    /// Say which displays and pads were found, and whether the clock can be believed; --full tests them
    Doctor(Doctor),
    /// Apply the settings file on a Raspberry Pi's card, as its service does at each start
    #[cfg(target_os = "linux")]
    #[command(hide = true)]
    ApplySettings {
        /// A folder that stands for the whole system, for a trial
        #[arg(long, value_name = "DIR", default_value = "/")]
        root: PathBuf,
    },
}

#[derive(Args, Debug)]
pub struct Play {
    /// Movies, PGN files, pictures, notices, tables, folders and playlists; builtin:NAME; or - for standard input
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Fill the screen
    #[arg(long)]
    pub fullscreen: bool,
    /// Which of a desktop's displays to use: 1 is the main one, and the others count from the left
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    pub display: Option<u8>,
    /// Where the picture goes
    #[arg(long, value_enum, default_value_t = OutputKind::Auto)]
    pub output: OutputKind,
    /// Turn the picture clockwise, for an upright TV
    #[arg(long, value_name = "90|180|270", value_parser = quarter_turns)]
    pub rotate: Option<u8>,
    /// Keep the picture off the edges, for a TV that cuts them off
    #[arg(long, value_name = "PERCENT", value_parser = margin)]
    pub margin: Option<u8>,
    /// Run unattended: fullscreen, resume after a restart, return to the loop when left alone
    #[arg(long)]
    pub kiosk: bool,
    /// How long a kiosk waits for input before it returns to its loop [default: 120]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub idle: Option<Duration>,
    /// A kiosk on which visitors cannot quit, save or leave the show
    #[arg(long)]
    pub locked: bool,
    /// Switch the TV on through HDMI-CEC, and to standby outside the opening hours
    #[arg(long)]
    pub cec: bool,
    /// Let phones on the local network join in [default: port 8064 of every interface]
    #[arg(long, value_name = "ADDRESS:PORT", num_args = 0..=1, default_missing_value = "8064", value_parser = socket_address)]
    pub web: Option<SocketAddr>,
    /// Turn on the organiser's pages, with the password on the first line of this file
    #[arg(long, value_name = "FILE", requires = "web")]
    pub web_password_file: Option<PathBuf>,
    /// Stop after one pass
    #[arg(long)]
    pub once: bool,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds_or_zero)]
    pub exit_after: Option<Duration>,
    /// Print a JSON line of figures on exit
    #[arg(long)]
    pub stats: bool,
    #[command(flatten)]
    pub show: ShowFlags,
}

/// What playing and rendering share.
#[derive(Args, Debug)]
pub struct ShowFlags {
    /// Follow a PGN file, a folder of them or a web address as it changes
    #[arg(long, value_name = "PATH|URL")]
    pub live: Vec<PathBuf>,
    /// Let a kiosk follow a playlist to an address on this machine or its own network
    #[arg(long)]
    pub allow_private_addresses: bool,
    /// Send Lichess the token on the first line of this file
    #[arg(long, value_name = "FILE")]
    pub lichess_token_file: Option<PathBuf>,
    /// Hold live moves back
    #[arg(long, value_name = "MINUTES", value_parser = minutes)]
    pub delay: Option<Duration>,
    /// Show the evaluations and comments of live games, which their players may see
    #[arg(long)]
    pub live_eval: bool,
    /// Evaluate the games on screen with a UCI engine, live ones too
    #[arg(long, value_name = "PROGRAM")]
    pub engine: Option<PathBuf>,
    /// Replay the games of a PGN file side by side
    #[arg(long)]
    pub wall: bool,
    /// Play in a random order, with no repeats in a pass
    #[arg(long)]
    pub shuffle: bool,
    /// Put one built-in item after every N of your own; 0 for none [default: 2 on a kiosk whose folders have no list of items]
    #[arg(long, value_name = "N", value_parser = mix)]
    pub mix: Option<usize>,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<Size>,
    /// The look: a pack's folder, its .zip, or builtin:NAME
    #[arg(long, value_name = "PACK")]
    pub pack: Option<PathBuf>,
    /// Hurry through lulls and hold the decisive moments [default: on in the built-in show, and for games in a mix]
    #[arg(long, value_name = "on|off", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub director: Option<bool>,
    /// The language of the screen's own words: en, de, fr, es, or a pack's [default: the system's]
    #[arg(long, value_name = "TAG")]
    pub language: Option<Language>,
    /// Play sound effects
    #[arg(long)]
    pub sound: bool,
    /// Show the board from Black's side
    #[arg(long)]
    pub flip: bool,
    /// Lines that show what the pieces can do
    #[arg(long, value_name = "MODE", value_enum, default_value_t = Helperlines::Off)]
    pub helperlines: Helperlines,
    /// Milliseconds per tick: 10 is standard, 5 twice as fast
    #[arg(long, value_name = "1-250", value_parser = play_speed)]
    pub speed: Option<PlaySpeed>,
    /// Seconds for each PGN ply at standard speed [default: 1.5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub move_time: Option<Duration>,
    /// The game of a PGN file to start with, from 1
    #[arg(long, value_name = "N")]
    pub game: Option<NonZeroUsize>,
    /// Behave as if the local time at the start were this, such as 2027-03-05T19:30
    #[arg(long, value_name = "TIME", value_parser = local_time)]
    pub now: Option<jiff::civil::DateTime>,
    #[command(flatten)]
    pub chance: ChanceFlags,
}

#[derive(Args, Debug)]
pub struct ChanceFlags {
    /// The seed of all chance [default: 0, or a fresh one when playing]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The Kung Fu rules, for a movie that names none
    #[arg(long, value_enum, default_value_t = RulesName::Strict, overrides_with = "rules")]
    rules: RulesName,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum RulesName {
    Strict,
    Shizmoo,
}

#[derive(Debug, Args)]
pub struct PlanCommand {
    /// The paths that the show is given
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Print a JSON line for each file and item
    #[arg(long)]
    pub json: bool,
    /// Say what plays on a kiosk, such as a Raspberry Pi
    #[arg(long)]
    pub kiosk: bool,
    /// Say what plays at this local time, such as 2027-03-05T19:30
    #[arg(long, value_name = "TIME", value_parser = local_time)]
    pub now: Option<jiff::civil::DateTime>,
}

#[derive(Args, Debug)]
pub struct Check {
    /// Whatever can be played
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Print a JSON line for each movie and game
    #[arg(long)]
    pub json: bool,
    /// Send Lichess the token on the first line of this file
    #[arg(long, value_name = "FILE")]
    pub lichess_token_file: Option<PathBuf>,
    /// Say what has expired by this local time, such as 2027-03-05T19:30
    #[arg(long, value_name = "TIME", value_parser = local_time)]
    pub now: Option<jiff::civil::DateTime>,
    #[command(flatten)]
    pub chance: ChanceFlags,
}

#[derive(Args, Debug)]
pub struct Trace {
    /// A movie file, builtin:NAME, or -
    pub movie: PathBuf,
    /// The last tick [default: when the movie is over]
    #[arg(long, value_name = "TICK")]
    pub until: Option<u64>,
    #[command(flatten)]
    pub chance: ChanceFlags,
}

#[derive(Args, Debug)]
pub struct EditCommand {
    /// A movie's file, which need not exist yet, or builtin:NAME for a copy of that
    pub file: PathBuf,
    /// Fill the screen
    #[arg(long)]
    pub fullscreen: bool,
    /// Where the picture goes
    #[arg(long, value_enum, default_value_t = OutputKind::Auto)]
    pub output: OutputKind,
    #[command(flatten)]
    pub show: ShowFlags,
}

#[derive(Args, Debug)]
pub struct Render {
    /// What to draw [default: the built-in show]
    pub path: Option<PathBuf>,
    /// A .png still, a .gif of one movie or game, an .mp4 of everything, its frames as .y4m, its sound as .wav, or - for the frames on standard output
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
    pub show: ShowFlags,
}

#[derive(Args, Debug)]
pub struct Doctor {
    /// Show a test card, check the remote, sound and network, measure the speed, and write a report
    #[arg(long)]
    pub full: bool,
    /// Where the report goes, in place of any file of that name
    #[arg(long, value_name = "FILE", default_value = "chessreel-report.txt", requires = "full")]
    pub report: PathBuf,
    /// How long each question of the test card waits for its answer
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "30", requires = "full")]
    pub wait: Duration,
    /// Where the picture goes
    #[arg(long, value_enum, default_value_t = OutputKind::Auto, requires = "full")]
    pub output: OutputKind,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", value_parser = size, requires = "full")]
    pub size: Option<Size>,
    /// The language of the test card: en, de, fr or es [default: the system's]
    #[arg(long, value_name = "TAG", requires = "full")]
    pub language: Option<Language>,
}

#[derive(Subcommand, Debug)]
pub enum PackCommand {
    /// Write the built-in images into a folder as templates, replacing nothing
    New {
        /// The folder, which is made if need be
        dir: PathBuf,
        /// The built-in pack to start from
        #[arg(long, value_name = "NAME", default_value = SHIPPED[0], value_parser = PossibleValuesParser::new(SHIPPED))]
        from: String,
    },
    /// Say which file serves which role, and what was ignored
    Check {
        /// A pack's folder, its .zip, or builtin:NAME
        pack: PathBuf,
    },
    /// Check a pack, and write it as one zip to hand over
    Bundle {
        /// The pack's folder
        dir: PathBuf,
        /// The zip to write
        #[arg(short, long, value_name = "FILE.zip")]
        out: PathBuf,
    },
    /// Draw every kind of screen in a pack, on one sheet
    Preview {
        /// A pack's folder, its .zip, or builtin:NAME
        pack: PathBuf,
        /// The sheet to write
        #[arg(short, long, value_name = "FILE.png")]
        out: PathBuf,
        /// The size of the screen that the pack is for [default: 1920x1080]
        #[arg(long, value_name = "WxH", value_parser = size)]
        size: Option<Size>,
    },
    /// Print every word of the screen in English, to be translated and saved in a pack as TAG.ftl
    Words,
}

impl Arguments {
    /// Exits with status 2 on bad usage.
    pub fn read() -> Arguments {
        // clap would take kfc_mplayer's two-letter flags for pairs of short ones.
        let modern = |argument: OsString| match argument.to_str().map(str::to_ascii_lowercase).as_deref() {
            Some("-ep") => "--rules=strict".into(),
            Some("-sh") => "--rules=shizmoo".into(),
            _ => argument,
        };
        let mut arguments: Vec<OsString> = std::env::args_os().map(modern).collect();
        // In "--web club", that is the folder to play.
        if let Some(place) = arguments.iter().position(|argument| argument == "--web")
            && arguments.get(place + 1).is_some_and(is_path)
        {
            arguments[place] = "--web=8064".into();
        }
        Arguments::parse_from(arguments)
    }
}

impl Play {
    /// Takes kfc_mplayer's bare speed out of the paths. A file of that name wins.
    pub fn take_bare_speed(&mut self) -> Result<(), String> {
        let is_number = |path: &mut PathBuf| {
            !path.as_os_str().is_empty()
                && path.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_digit)
                && !path.exists()
        };
        for number in self.paths.extract_if(.., is_number) {
            let number = number.to_string_lossy();
            self.show.speed = Some(play_speed(&number).map_err(|why| format!("{number} is not a file, so {why}"))?);
        }
        Ok(())
    }
}

impl ChanceFlags {
    pub fn rules(&self) -> Rules {
        if self.is_shizmoo() { Rules::Shizmoo } else { Rules::Strict }
    }

    pub fn is_shizmoo(&self) -> bool {
        self.rules == RulesName::Shizmoo
    }
}

impl ShowFlags {
    pub fn options(&self) -> Options {
        Options {
            speed: self.speed.unwrap_or_default(),
            move_time: self.move_time,
            game: self.game.map(|game| game.get() - 1),
            seed: self.chance.seed.unwrap_or(0),
            rules: self.chance.rules(),
            director: self.director,
            language: self.language.clone(),
            system_language: system_language(),
            flip: self.flip,
            sound: self.sound.then_some(true),
            has_engine: self.engine.is_some(),
            live_eval: self.live_eval || self.engine.is_some(),
            now: self.now,
            pack: self.pack.clone(),
            helperlines: self.helperlines,
            ..Options::default()
        }
    }
}

pub fn system_language() -> Language {
    sys_locale::get_locale().and_then(|tag| tag.parse().ok()).unwrap_or_default()
}

fn is_path(argument: &OsString) -> bool {
    let text = argument.to_string_lossy();
    socket_address(&text).is_err() && (text.starts_with(BUILTIN) || PathBuf::from(argument).exists())
}
