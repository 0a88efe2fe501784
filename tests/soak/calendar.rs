//! The year 2027 in Berlin, and the club's hours in it. It uses no library, so that it can check the show's.

use std::ops::Range;

pub const MINUTE: u64 = 60;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;
/// A Friday. Times here are seconds since then, and days are counted from 0.
pub const START: &str = "2027-01-01T00:00";
/// The night's span is cut short on 28 March, and half of it comes twice on 31 October.
pub const SCHEDULE: &str = "timezone = 'Europe/Berlin'\ndays = 'tue-sun'\nhours = '01:55-02:05, 19:00-20:00'";
const NIGHT: Range<u64> = HOUR + 55 * MINUTE..2 * HOUR + 5 * MINUTE;
pub const EVENING: Range<u64> = 19 * HOUR..20 * HOUR;
const SPRING_DAY: u64 = 86;
const AUTUMN_DAY: u64 = 303;
const SUMMER_TIME: Range<u64> = SPRING_DAY * DAY + 2 * HOUR..AUTUMN_DAY * DAY + 2 * HOUR;

/// What the clock on the wall says.
fn local(second: u64) -> u64 {
    if SUMMER_TIME.contains(&second) { second + HOUR } else { second }
}

pub fn time_of_day(second: u64) -> u64 {
    local(second) % DAY
}

pub fn midnight(day: u64) -> u64 {
    if SUMMER_TIME.contains(&(day * DAY)) { day * DAY - HOUR } else { day * DAY }
}

pub fn is_club_day(day: u64) -> bool {
    const FIRST_MONDAY: u64 = 3;
    day % 7 != FIRST_MONDAY
}

pub fn is_open(second: u64) -> bool {
    is_club_day(local(second) / DAY) && [NIGHT, EVENING].iter().any(|span| span.contains(&time_of_day(second)))
}

pub fn open_minutes(day: u64) -> u64 {
    match day {
        SPRING_DAY => 65,
        AUTUMN_DAY => 75,
        _ if is_club_day(day) => 70,
        _ => 0,
    }
}

pub fn describe(second: u64) -> String {
    let time = time_of_day(second);
    format!("day {} at {:02}:{:02}:{:02}", local(second) / DAY, time / HOUR, time / MINUTE % 60, time % 60)
}

/// So many days, spread over the year. Both changes of the clock are among them.
pub fn choose_days(count: u64) -> Vec<u64> {
    let mut days: Vec<u64> = (0..count).map(|number| number * 365 / count).collect();
    for change in [SPRING_DAY, AUTUMN_DAY] {
        *days.iter_mut().min_by_key(|day| day.abs_diff(change)).unwrap() = change;
    }
    days
}
