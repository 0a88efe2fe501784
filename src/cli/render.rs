//! `chessreel render`.

use std::path::PathBuf;

use clap::Args;

use super::args::Show;
use super::{Failure, log_requests, open_player};
use crate::export;
use crate::kungfu::Tick;
use crate::raster::Size;
use crate::screen::Screen;
use crate::show::Moment;

#[derive(Args, Debug)]
pub struct Render {
    /// What to draw [default: the built-in show]
    pub path: Option<PathBuf>,
    /// The file to write
    #[arg(short, long, value_name = "OUT")]
    pub out: PathBuf,
    /// The tick to draw [default: the end]
    #[arg(long, value_name = "TICK", conflicts_with = "ply")]
    pub at: Option<u64>,
    /// The ply of a game to draw; 0 is the start
    #[arg(long, value_name = "N")]
    pub ply: Option<usize>,
    /// Leave out the panel
    #[arg(long)]
    pub board_only: bool,
    #[command(flatten)]
    pub show: Show,
}

pub fn run(arguments: &Render) -> Result<(), Failure> {
    let out = arguments.out.display();
    if !arguments.out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Err(Failure::Usage(format!("{out}: the name must end in .png")));
    }
    let mut player =
        open_player(arguments.path.as_slice(), arguments.show.chance.is_shizmoo(), arguments.show.options())?;
    while player.work() {}
    log_requests(&mut player);
    let moment = arguments.at.map(Tick).map(Moment::Tick).or(arguments.ply.map(Moment::Ply));
    player.still(moment.unwrap_or(Moment::End)).map_err(Failure::Input)?;

    let usual = if arguments.board_only { Size { width: 1024, height: 1024 } } else { Size::FULL_HD };
    let mut screen = Screen::new(arguments.show.size.unwrap_or(usual));
    screen.set_board_only(arguments.board_only);
    screen.draw(&player);
    export::to_file(&arguments.out, |file| export::png(screen.frame(), file))
        .map_err(|error| Failure::Input(format!("{out}: it cannot be written: {}", error.kind())))
}
