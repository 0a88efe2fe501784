mod behaviour;
mod limits;
mod tournament;

use shakmaty::{ByColor, Color};

use crate::kungfu::{Level, Settings};

const SPEEDS: [(&str, Settings); 2] = [("standard", Settings::STANDARD), ("fast", Settings::FAST)];

fn settings_lines(settings: Settings) -> String {
    let (pace, rest) = (settings.pace.0, settings.rest.0);
    format!("+ setgamespeed {}.{:02} 0\n+ setdelaytime {}.{:03} 0\n", pace / 100, pace % 100, rest / 1000, rest % 1000)
}

fn computer_lines(levels: ByColor<Level>) -> String {
    Color::ALL.map(|color| format!("+ computerplayer {color} {} 0\n", levels[color].name())).concat()
}
