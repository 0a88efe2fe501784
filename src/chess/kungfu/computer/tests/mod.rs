//! Tests of the computer players.

mod behaviour;
mod belts;
mod first_timer;
mod limits;
mod person;
mod styles;
mod tournament;

use shakmaty::{ByColor, Color};

use crate::chess::kungfu::{Board, Level, Percent, Rules, Settings};
use crate::chess::movie::Script;

const SPEEDS: [(&str, Settings); 2] = [("standard", Settings::STANDARD), ("fast", Settings::FAST)];

fn standard_board(settings: Settings) -> Board {
    let mut board = Board::empty(Rules::Strict);
    board.settings = settings;
    for (piece, square) in Script::standard_position() {
        board.add(piece, square, Percent::ZERO);
    }
    board
}

fn settings_lines(settings: Settings) -> String {
    let pace = settings.pace.0;
    let rest = settings.rest.0;
    format!("+ setgamespeed {}.{:02} 0\n+ setdelaytime {}.{:03} 0\n", pace / 100, pace % 100, rest / 1000, rest % 1000)
}

fn computer_lines(levels: ByColor<Level>) -> String {
    Color::ALL.map(|color| format!("+ computerplayer {color} {} 0\n", levels[color].name())).concat()
}
