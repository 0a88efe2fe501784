//! The speed test: the fastest built-in game, through the show's own loop.

use std::time::{Duration, Instant};

use clap::Parser;
use serde_json::Value;

use crate::app::cli::args::Arguments;
use crate::app::cli::opening;
use crate::app::cli::terminal::Failure;
use crate::app::run_loop::Loop;
use crate::app::session::Session;
use crate::platform::{FittedOutput, Output};
use crate::show::words::Language;

const COMMAND: [&str; 4] = ["chessreel", "builtin:lightning-duel", "--seed", "1"];
const LENGTH: Duration = Duration::from_secs(10);
/// With more late frames than this in a hundred, movement is seen to stutter.
const MAX_LATE_PERCENT: f64 = 2.0;

pub fn measure(mut output: Box<dyn Output>, language: Option<Language>) -> Result<String, String> {
    let explain = |failure| match failure {
        Failure::Input(why) | Failure::Usage(why) => why,
        Failure::Reported | Failure::ClosedPipe => "the speed test could not run".to_owned(),
    };
    let play = Arguments::parse_from(COMMAND).play;
    let mut setup = opening::setup(&play.paths, &play.show, false).map_err(explain)?;
    setup.options.is_real_time = true;
    setup.options.language = language;
    let size = output.size();
    let period = output.refresh(Instant::now()).period;
    let mut running = Loop::new(Session::new(setup, size), FittedOutput::new(output), Instant::now());
    let started = Instant::now();
    running.run(Some(LENGTH)).map_err(explain)?;
    Ok(format!("at {size} in {:.1} s, {}", started.elapsed().as_secs_f64(), judge(&running.stats(), period)))
}

/// `stats` are those of `--stats`.
fn judge(stats: &Value, period: Duration) -> String {
    let [frames, late, usual, worst] =
        ["frames", "late_frames", "frame_ms_p50", "frame_ms_p99"].map(|name| stats[name].as_f64().unwrap_or(0.0));
    let allowed = period.as_secs_f64() * 1000.0;
    let verdict = if worst <= allowed && late * 100.0 <= frames * MAX_LATE_PERCENT {
        "fast enough"
    } else {
        "movement may stutter, so try a smaller --size"
    };
    format!(
        "{frames} frames, {late} late; half took up to {usual:.1} ms and 99% up to {worst:.1} ms, of {allowed:.1} allowed: {verdict}"
    )
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_verdict_follows_late_frames_and_the_display_rate() {
        let is_fast = |late: u32, worst: f64, hertz: u32| {
            let stats = json!({ "frames": 500, "late_frames": late, "frame_ms_p50": 3.0, "frame_ms_p99": worst });
            judge(&stats, Duration::from_secs(1) / hertz).ends_with("fast enough")
        };
        assert_eq!(
            [is_fast(10, 9.0, 60), is_fast(11, 9.0, 60), is_fast(0, 18.0, 60), is_fast(0, 18.0, 50)],
            [true, false, false, true]
        );
    }
}
