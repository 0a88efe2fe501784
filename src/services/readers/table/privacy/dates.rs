//! Dates in any usual spelling, and whether a column of them is a calendar or says when people were born.

use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::services::readers::table::headings::folded;

/// How the months start in the languages of western Europe. Any other word in a month's place counts as January.
const MONTHS: [&str; 12] = [
    "jan ene gen",
    "feb fev",
    "mar mrz mrt maa",
    "apr avr abr",
    "may mai mag mei maj",
    "jun juin giu",
    "jul juil lug",
    "aug aou ago",
    "sep set",
    "oct okt ott out",
    "nov",
    "dec dez dic",
];
/// Nobody on a club's list is younger than this.
const MIN_AGE: i16 = 3;
const EARLIEST_YEAR: i16 = 1900;

/// A Raspberry Pi with no network may believe that it is 1970.
static THIS_YEAR: LazyLock<i16> =
    LazyLock::new(|| Timestamp::now().to_zoned_datetime(TimeZone::UTC).datetime().year().max(2026));

pub fn is_year_of_birth(year: i16) -> bool {
    (EARLIEST_YEAR..=*THIS_YEAR - MIN_AGE).contains(&year)
}

/// A cell that is a date.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrittenDate {
    /// As read with the day first, and with the month first. The two are the same if only one can be meant.
    readings: [Date; 2],
    /// False for such as `10-2-11`, which may be wins, draws and losses.
    pub is_certain: bool,
}

impl WrittenDate {
    pub fn parse(cell: &str) -> Option<WrittenDate> {
        if !(6..=48).contains(&cell.len()) || cell.bytes().filter(u8::is_ascii_digit).count() < 3 {
            return None;
        }
        // A time of day, or an age in brackets, may follow.
        let cell = match cell.find([':', '(']).map(|at| cell.split_at(at)) {
            Some((date, rest)) if rest.starts_with(':') && date.ends_with(|c: char| c.is_ascii_digit()) => {
                date.trim_end_matches(|c: char| c.is_ascii_digit())
            }
            Some((date, rest)) if rest.starts_with('(') => date,
            _ => cell,
        };
        let numbers: Vec<&str> = cell.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).collect();
        let words: Vec<&str> =
            cell.split(|c: char| !c.is_alphabetic()).filter(|word| word.chars().count() > 2).collect();
        let value = |digits: &str| digits.parse::<i16>().ok();
        let (year, first, second, is_order_known) = match numbers[..] {
            _ if words.len() > 2 => return None,
            [all] if all.len() == 8 && all == cell => (&all[..4], value(&all[4..6])?, value(&all[6..])?, true),
            [year, month, day] if year.len() == 4 => (year, value(month)?, value(day)?, true),
            [first, second, year] if year.len() == 4 || has_even_marks(cell) => {
                (year, value(first)?, value(second)?, false)
            }
            [year, day] if year.len() == 4 => (year, known_month(&words)?, value(day)?, true),
            [day, year] if day.len() <= 2 => {
                // Only a word between the day and the year can be a month of an unknown language.
                let is_between = cell.strip_prefix(day).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
                    && year.len() == 4
                    && words.len() == 1
                    && !cell.ends_with(words[0]);
                (year, known_month(&words).or(is_between.then_some(1))?, value(day)?, true)
            }
            _ => return None,
        };
        let is_certain = year.len() == 4 || !words.is_empty();
        let year = match (year.len(), value(year)?) {
            (4, year) if (EARLIEST_YEAR..2200).contains(&year) => year,
            (2, year) if 2000 + year <= *THIS_YEAR + 2 => 2000 + year,
            (2, year) => 1900 + year,
            _ => return None,
        };
        // FIDE's lists write an unknown month and day as 00.
        let (first, second) = if is_certain && (first, second) == (0, 0) { (1, 1) } else { (first, second) };
        let date = |month: i16, day: i16| Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok();
        let (month_first, day_first) = (date(first, second), date(second, first).filter(|_| !is_order_known));
        Some(WrittenDate { readings: [day_first.or(month_first)?, month_first.or(day_first)?], is_certain })
    }

    pub fn could_be_birth(self) -> bool {
        is_year_of_birth(self.readings[0].year())
    }
}

/// Whether the same mark stands twice, as in `5.3.14` but not in `5.5-14`.
fn has_even_marks(cell: &str) -> bool {
    ['.', '/', '-'].iter().any(|&mark| cell.trim_end_matches('.').matches(mark).count() == 2)
}

/// The last word counts, since "mardi" and "martes" start like March.
fn known_month(words: &[&str]) -> Option<i16> {
    words.iter().rev().map(|word| folded(word)).find_map(|word| {
        let index = MONTHS.iter().position(|starts| starts.split(' ').any(|start| word.starts_with(start)))?;
        Some(index as i16 + 1)
    })
}

/// Whether dates long past are those of games and meetings. `signs` is how many of two things the headings say: that
/// these are dates of events, and that the table is about events.
pub fn is_calendar(dates: &[WrittenDate], signs: usize) -> bool {
    const WEEKS_OF_A_TOURNAMENT: i64 = 6;
    const WEEKS_OF_A_SEASON: i64 = 57;
    (0..2).any(|reading| {
        let mut days: Vec<Date> = dates.iter().map(|date| date.readings[reading]).collect();
        let is_in_order = days.is_sorted() || days.iter().rev().is_sorted();
        days.sort_unstable();
        days.dedup();
        let (Some(&first), Some(&last)) = (days.first(), days.last()) else { return false };
        let weeks = last.duration_since(first).as_hours() / (7 * 24);
        let is_weekly = days.len() > 3 && days.iter().all(|day| day.weekday() == first.weekday());
        let is_one_season = weeks < WEEKS_OF_A_SEASON;
        is_weekly
            || (weeks < WEEKS_OF_A_TOURNAMENT && (days.len() > 2 || signs > 0))
            || (is_in_order && is_one_season && signs > 0)
            || ((is_in_order || is_one_season) && signs > 1)
    })
}
