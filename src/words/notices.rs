//! What notices, countdowns and documents say.

use super::format::thousands;

pub const TODAY: &str = "Today";
pub const TIME_HAS_COME: &str = "It is time";
pub const TIME_LEFT: &str = "Time left";

pub fn days(days: u64) -> String {
    if days == 1 { "1 day".to_owned() } else { format!("{} days", thousands(days as usize)) }
}

pub fn days_and_hours(day_count: u64, hours: u64) -> String {
    match hours {
        0 => days(day_count),
        1 => format!("{}, 1 hour", days(day_count)),
        _ => format!("{}, {hours} hours", days(day_count)),
    }
}

/// `page` is from 0.
pub fn page_of(page: usize, count: usize) -> String {
    format!("Page {} of {}", thousands(page + 1), thousands(count))
}

pub fn last_page_is(last: usize) -> String {
    format!("there is no such page; --ply goes from 0 to {last} here")
}
