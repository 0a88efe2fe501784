//! The figures of `--stats`.

use std::time::Duration;

use serde_json::{Value, json};

use crate::show::Player;
use crate::show::stage::Stage;

/// Frame costs are counted in steps of 2%, from a microsecond to a minute, so that months of
/// frames take no more memory than one.
const STEP: f64 = 1.02;
const BUCKETS: usize = 900;

pub struct Stats {
    pub late_frames: u64,
    pub first_frame: Option<Duration>,
    costs: Vec<u64>,
}

impl Stats {
    pub fn new() -> Stats {
        Stats { late_frames: 0, first_frame: None, costs: vec![0; BUCKETS] }
    }

    pub fn count_frame(&mut self, cost: Duration) {
        self.costs[((cost.as_secs_f64() * 1e6).log(STEP) as usize).min(BUCKETS - 1)] += 1;
    }

    fn frames(&self) -> u64 {
        self.costs.iter().sum()
    }

    fn cost_ms(&self, percentile: u64) -> f64 {
        let (wanted, mut counted) = ((self.frames() * percentile).div_ceil(100), 0);
        let bucket = self.costs.iter().position(|count| {
            counted += count;
            counted >= wanted
        });
        STEP.powi(bucket.unwrap_or(0) as i32).round() / 1000.0
    }

    pub fn to_json(&self, player: &Player) -> Value {
        let board = |plies: usize, board: &shakmaty::Board| json!({ "plies": plies, "placement": board.to_string() });
        let (boards, tick) = match player.stage() {
            Some(Stage::Game(game)) => (vec![board(game.depth(), game.board())], None),
            Some(Stage::Wall(wall)) if wall.is_replay => {
                (wall.tiles.iter().map(|tile| board(tile.stage.depth(), tile.stage.board())).collect(), None)
            }
            Some(Stage::Wall(wall)) => {
                (wall.boards.iter().map(|live| board(live.record.plies, &live.record.board)).collect(), None)
            }
            Some(Stage::Movie(movie)) => (Vec::new(), Some(movie.timeline.now().0)),
            _ => (Vec::new(), None),
        };
        json!({
            "frames": self.frames(),
            "late_frames": self.late_frames,
            "frame_ms_p50": self.cost_ms(50),
            "frame_ms_p99": self.cost_ms(99),
            "first_frame_ms": self.first_frame.map(|time| time.as_micros() as f64 / 1000.0),
            "items_played": player.items_played,
            "items_skipped": player.playlist.skipped,
            "played": player.played,
            "boards": boards,
            "tick": tick,
        })
    }
}
