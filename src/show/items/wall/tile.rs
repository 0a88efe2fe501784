//! One board of a wall, with its game.

use std::time::Duration;

use crate::show::content::feed::LiveBoard;
use crate::show::items::game::GameItem;
use crate::show::words::screen;

#[derive(Clone, Copy)]
pub struct WallSettings {
    pub move_time: Duration,
    /// Whether a live game may be shown with evaluations, which its players could see.
    pub live_eval: bool,
}

pub struct Tile {
    pub board: LiveBoard,
    pub item: GameItem,
}

impl Tile {
    /// Its pieces travel from where they are on `old`. With no `old`, it stands at `ply`.
    pub(super) fn new(board: &LiveBoard, old: Option<Tile>, ply: usize, settings: WallSettings) -> Tile {
        let board = board.clone();
        let old = match old {
            Some(old) if old.board.record.hash == board.record.hash => return Tile { board, item: old.item },
            other => other,
        };
        let mut game = board.record.game();
        if !settings.live_eval {
            game.forget_analysis();
        }
        let title = game.header.event.clone().unwrap_or_else(|| screen::board(board.number));
        let mut item = GameItem::new(game, title, settings.move_time);
        item.revision = board.record.hash;
        match old {
            Some(old) => {
                // Whoever has stepped back through the game stays where they are.
                item.take_over(&old.item, if old.item.is_at_end() { usize::MAX } else { old.item.main_depth() });
                item.engine_eval = old.item.engine_eval.filter(|_| old.board.record.key == board.record.key);
            }
            None => item.stand_at(ply),
        }
        Tile { board, item }
    }
}
