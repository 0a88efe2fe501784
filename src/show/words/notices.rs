//! What notices and countdowns say.

use super::format::counted;
use super::language::Message;

pub const TODAY: Message = Message("today");
pub const TIME_HAS_COME: Message = Message("time-has-come");
pub const TIME_LEFT: Message = Message("time-left");

pub fn days(days: u64) -> String {
    counted("days", days as usize)
}

pub fn days_and_hours(day_count: u64, hours: u64) -> String {
    if hours == 0 { days(day_count) } else { format!("{}, {}", days(day_count), counted("hours", hours as usize)) }
}
