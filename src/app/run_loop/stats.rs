//! The figures of `--stats`.

use std::time::Duration;

use serde_json::{Value, json};

use crate::app::session::Session;
use crate::show::items::Item;

/// Frame costs are counted in steps of 2%, from a microsecond to a minute, so that months of
/// frames take no more memory than one.
const STEP: f64 = 1.02;
const BUCKETS: usize = 900;

pub struct Stats {
    pub late_frames: u64,
    pub first_frame: Option<Duration>,
    /// The longest that the loop went without looking at its input, sleep aside.
    pub longest_turn: Duration,
    costs: Vec<u64>,
}

impl Stats {
    pub fn new() -> Stats {
        Stats { late_frames: 0, first_frame: None, longest_turn: Duration::ZERO, costs: vec![0; BUCKETS] }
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

    pub fn to_json(&self, session: &Session) -> Value {
        let item = session.player().item();
        let boards = item.iter().flat_map(|item| item.boards());
        let boards: Vec<Value> =
            boards.map(|(plies, board)| json!({ "plies": plies, "placement": board.to_string() })).collect();
        let tick = if let Some(Item::Movie(movie)) = item { Some(movie.timeline.now().0) } else { None };
        let (played, items_played) = session.player().played();
        let milliseconds = |time: Duration| time.as_micros() as f64 / 1000.0;
        json!({
            "frames": self.frames(),
            "late_frames": self.late_frames,
            "frame_ms_p50": self.cost_ms(50),
            "frame_ms_p99": self.cost_ms(99),
            "first_frame_ms": self.first_frame.map(milliseconds),
            "longest_turn_ms": milliseconds(self.longest_turn),
            "items_played": items_played,
            "items_skipped": session.items_skipped(),
            "played": played,
            "boards": boards,
            "tick": tick,
        })
    }
}
