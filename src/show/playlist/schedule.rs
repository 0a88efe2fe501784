//! When an item plays, or the screen is awake. All of it goes by the clock on the wall, so a change to or from
//! summer time needs no thought.

use std::fmt;
use std::str::FromStr;

use jiff::civil::{Date, DateTime, Time, Weekday};

pub use super::dates::Day;
use super::dates::{DAY_NAMES, last_day_in};
use crate::text::excerpt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    /// The first and the last day are both included.
    pub from: Option<Day>,
    pub until: Option<Day>,
    pub days: Option<Weekdays>,
    pub hours: Option<Hours>,
}

/// The week starts on Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weekdays([bool; 7]);

/// Each span's start and end. One that ends no later than it starts runs past midnight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hours(Vec<(Time, Time)>);

/// Why something is not on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    /// No moment meets all of its keys.
    Never,
    /// The date is its last day.
    Expired(Date),
    BackAt(DateTime),
}

impl Schedule {
    pub fn is_always_on(&self) -> bool {
        *self == Schedule::default()
    }

    /// What a name such as `Flyer until 2027-03-05.pdf` says. The error is for a date that cannot be told for sure.
    pub fn in_file_name(name: &str) -> Result<Schedule, String> {
        Ok(Schedule { until: last_day_in(name)?, ..Schedule::default() })
    }

    /// Whether a day lies from the first to the last.
    pub fn spans(&self, date: Date) -> bool {
        self.from.is_none_or(|from| from.0 <= date) && self.until.is_none_or(|until| date <= until.0)
    }

    fn has_day(&self, date: Date) -> bool {
        self.spans(date) && self.days.is_none_or(|days| days.contains(date.weekday()))
    }

    /// Hours that run past midnight belong to the day on which they start.
    pub fn is_on(&self, now: DateTime) -> bool {
        let Some(Hours(spans)) = &self.hours else { return self.has_day(now.date()) };
        let time = now.time();
        let today = self.has_day(now.date());
        let yesterday = now.date().yesterday().is_ok_and(|date| self.has_day(date));
        spans.iter().any(|&(start, end)| {
            if start < end {
                today && start <= time && time < end
            } else {
                (today && start <= time) || (yesterday && time < end)
            }
        })
    }

    fn starts(&self) -> Vec<Time> {
        self.hours.iter().flat_map(|hours| &hours.0).map(|&(start, _)| start).chain([Time::midnight()]).collect()
    }
}

/// Says why something is not on, or returns None if every one of its schedules is on.
pub fn absence(schedules: &[Schedule], now: DateTime) -> Option<Absence> {
    if schedules.iter().all(|schedule| schedule.is_on(now)) {
        return None;
    }
    if let Some(start) = next_start(schedules, now) {
        return Some(Absence::BackAt(start));
    }
    let last_day = schedules.iter().filter_map(|schedule| schedule.until).min();
    let week_before = last_day.and_then(|day| day.0.checked_sub(jiff::Span::new().days(8)).ok());
    let was_on = week_before.is_some_and(|date| next_start(schedules, date.into()).is_some());
    Some(last_day.filter(|_| was_on).map_or(Absence::Never, |day| Absence::Expired(day.0)))
}

fn next_start(schedules: &[Schedule], now: DateTime) -> Option<DateTime> {
    let first_day = schedules.iter().filter_map(|schedule| schedule.from).map(|day| day.0).fold(now.date(), Date::max);
    let mut times: Vec<Time> = schedules.iter().flat_map(Schedule::starts).collect();
    times.sort();
    // Past a week, the pattern only repeats.
    let days = std::iter::successors(Some(first_day), |day| day.tomorrow().ok()).take(9);
    let mut moments = days.flat_map(|day| times.iter().map(move |&time| day.to_datetime(time)));
    moments.find(|&moment| moment >= now && schedules.iter().all(|schedule| schedule.is_on(moment)))
}

/// The parts of `a-b, c`, each with its start and any end.
fn ranges(text: &str) -> Vec<(String, Option<String>)> {
    let text = text.to_lowercase().replace(" to ", "-").replace(['–', '—'], "-").replace(" and ", ",");
    let range = |part: &str| match part.split_once('-') {
        Some((start, end)) => (start.trim().to_owned(), Some(end.trim().to_owned())),
        None => (part.trim().to_owned(), None),
    };
    text.split([',', ';', '&']).filter(|part| !part.trim().is_empty()).map(range).collect()
}

impl Weekdays {
    fn contains(self, day: Weekday) -> bool {
        self.0[day.to_monday_zero_offset() as usize]
    }
}

impl fmt::Display for Weekdays {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let days = DAY_NAMES.iter().zip(self.0).filter(|(_, is_on)| *is_on).map(|(name, _)| &name[..3]);
        f.write_str(&days.collect::<Vec<_>>().join(", "))
    }
}

impl fmt::Display for Hours {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let spans = self.0.iter().map(|(start, end)| format!("{}-{}", start.strftime("%H:%M"), end.strftime("%H:%M")));
        f.write_str(&spans.collect::<Vec<_>>().join(", "))
    }
}

impl FromStr for Weekdays {
    type Err = String;

    fn from_str(text: &str) -> Result<Weekdays, String> {
        let number = |word: &str| {
            let stem = word.trim_end_matches('.');
            let is_meant = |name: &&str| stem.len() >= 2 && format!("{name}s").starts_with(stem);
            let unknown = || format!("{} is no day; expected days such as \"mon-fri, sun\"", excerpt(word));
            DAY_NAMES.iter().position(is_meant).ok_or_else(unknown)
        };
        let mut days = [false; 7];
        for (start, end) in ranges(text) {
            let first = number(&start)?;
            let last = end.as_deref().map_or(Ok(first), number)?;
            for step in 0..=(last + 7 - first) % 7 {
                days[(first + step) % 7] = true;
            }
        }
        if days.contains(&true) { Ok(Weekdays(days)) } else { Err("expected days such as \"mon-fri, sun\"".to_owned()) }
    }
}

impl FromStr for Hours {
    type Err = String;

    fn from_str(text: &str) -> Result<Hours, String> {
        const MAX_SPANS: usize = 24;
        let is_twelve_hour = |text: &str| text.ends_with('m');
        let time = |text: &str| {
            let text = text.replace(' ', "").replace('.', ":");
            let (clock, half) = text.split_at(text.find(['a', 'p']).unwrap_or(text.len()));
            let clock = if clock.contains(':') { clock.to_owned() } else { format!("{clock}:00") };
            match (clock.as_str(), half) {
                ("24:00", "") => Some(Time::midnight()),
                _ if clock.split_once(':').is_none_or(|(_, minutes)| minutes.len() != 2) => None,
                (_, "") => Time::strptime("%H:%M", &clock).ok(),
                _ => Time::strptime("%I:%M%p", format!("{clock}{half}")).ok(),
            }
        };
        let span = |(start, end): (String, Option<String>)| {
            // "7-10 pm" might start in the morning.
            let end = end.filter(|end| is_twelve_hour(end) == is_twelve_hour(&start))?;
            Some((time(&start)?, time(&end)?))
        };
        match ranges(text).into_iter().map(span).collect::<Option<Vec<_>>>() {
            Some(spans) if spans.len() > MAX_SPANS => Err("it is over the limit of 24 spans".to_owned()),
            Some(spans) if !spans.is_empty() => Ok(Hours(spans)),
            _ => Err("expected a start and an end, such as \"18:00-23:30\"".to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use proptest::prelude::*;

    use super::*;

    fn at(text: &str) -> DateTime {
        text.parse().unwrap()
    }

    fn fridays(until: &str) -> Schedule {
        Schedule {
            from: None,
            until: Day::from_str(until).ok(),
            days: Weekdays::from_str("fri").ok(),
            hours: Hours::from_str("19:00-01:30").ok(),
        }
    }

    #[test]
    fn hours_past_midnight_belong_to_the_day_on_which_they_start() {
        let schedule = fridays("2027-03-05");
        let moments = ["05T00:30", "05T18:59", "05T19:00", "06T01:29", "06T01:30", "06T19:00", "12T19:00"];
        let on = moments.map(|moment| schedule.is_on(at(&format!("2027-03-{moment}"))));
        assert_eq!(on, [false, false, true, true, false, false, false]);
    }

    #[test]
    fn an_absence_has_its_reason() {
        let now = at("2027-03-06T12:00");
        assert_eq!(absence(&[fridays("")], now), Some(Absence::BackAt(at("2027-03-12T19:00"))));
        assert_eq!(absence(&[fridays("2027-03-05")], now), Some(Absence::Expired(date(2027, 3, 5))));
        let too_late = Schedule { from: Some(Day(date(2027, 3, 6))), ..fridays("2027-03-11") };
        assert_eq!(absence(&[too_late], now), Some(Absence::Never));
        let mondays = Schedule { days: Weekdays::from_str("mon").ok(), ..Schedule::default() };
        assert_eq!(absence(&[fridays(""), mondays], now), Some(Absence::Never));
    }

    #[test]
    fn values_are_read_as_people_write_them_and_never_guessed() {
        for text in ["Sat – Mon", "saturdays, SU and mon.", "Saturday to Monday"] {
            assert_eq!(
                Weekdays::from_str(text),
                Ok(Weekdays([true, false, false, false, false, true, true])),
                "{text}"
            );
        }
        for text in ["18-24", "18.00 – 0:00", "6 PM to 12am"] {
            assert_eq!(Hours::from_str(text), Hours::from_str("18:00-00:00"), "{text}");
        }
        for text in ["18:00", "7-10 pm", "18:5-20", "25:00-26:00", ""] {
            assert!(Hours::from_str(text).is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]
        #[test]
        fn it_is_off_until_it_is_back(days in any::<[bool; 7]>(), hours in (0..24i8, 0..24i8), now in 0..200i64) {
            let hour = |hour| Time::new(hour, 0, 0, 0).unwrap();
            let hours = Some(Hours(vec![(hour(hours.0), hour(hours.1))]));
            let schedule = Schedule { days: Some(Weekdays(days)), hours, ..Schedule::default() };
            let moment = |hours: i64| at("2027-03-01T00:00").checked_add(jiff::Span::new().hours(hours)).unwrap();
            let expected = match (now..now + 200).find(|&hours| schedule.is_on(moment(hours))) {
                Some(first) if first == now => None,
                first => Some(first.map_or(Absence::Never, |first| Absence::BackAt(moment(first)))),
            };
            prop_assert_eq!(absence(&[schedule], moment(now)), expected);
        }
    }
}
