//! The pace at which a long text turns its pages.

use std::time::Duration;

use crate::show::words::reading_time;

/// How far the reading of a text has come, from 0 to 1. It starts over when it is through.
pub fn reading_share(text: &str, shown_for: Duration) -> f32 {
    shown_for.div_duration_f32(reading_time(text).max(Duration::from_millis(1))).fract()
}

/// How often to look whether a text has turned its page.
pub fn page_check(text: &str) -> Duration {
    const FITS_ANY_PAGE: usize = 60;
    if text.len() > FITS_ANY_PAGE { Duration::from_millis(500) } else { Duration::MAX }
}
