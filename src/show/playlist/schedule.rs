//! When an item plays, or the screen is awake. All of it goes by the clock on the wall, so a change to or from
//! summer time needs no thought.

use jiff::civil::{Date, DateTime, Time, Weekday};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::text::excerpt;

const DAY_NAMES: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const DATE_ADVICE: &str = "expected a date with the year first, such as 2027-03-05";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    /// Both are included.
    pub from: Option<Day>,
    pub until: Option<Day>,
    pub days: Option<Weekdays>,
    pub hours: Option<Hours>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub Date);

/// Monday first.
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
    /// With its last day.
    Expired(Date),
    BackAt(DateTime),
}

impl Schedule {
    pub fn is_always_on(&self) -> bool {
        *self == Schedule::default()
    }

    /// From a name such as `Flyer until 2027-03-05.pdf`. The error is for a date that cannot be told for sure.
    pub fn in_file_name(name: &str) -> Result<Schedule, String> {
        let name = name.to_lowercase();
        let starts_word = |&(at, _): &(usize, &str)| !name[..at].ends_with(char::is_alphabetic);
        let mut dates = name.match_indices("until").filter(starts_word).map(|(at, word)| {
            let rest = name[at + word.len()..].trim_start_matches([' ', '_', '-', '\u{a0}']);
            let date = rest.split(|c: char| !c.is_ascii_digit() && !matches!(c, '-' | '.' | '_' | '–')).next();
            numbers(date.unwrap_or_default())
        });
        // "Games until 1972" has no date in it.
        let until = dates.find(|numbers| numbers.len() >= 3).map(|numbers| Day::of(&numbers[..3]));
        let until = until.transpose().map_err(|why| format!("after \"until\" in its name, {why}"))?;
        Ok(Schedule { until, ..Schedule::default() })
    }

    fn has_day(&self, date: Date) -> bool {
        self.from.is_none_or(|from| from.0 <= date)
            && self.until.is_none_or(|until| date <= until.0)
            && self.days.is_none_or(|days| days.contains(date.weekday()))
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

/// None if every one of the schedules is on.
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

fn numbers(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).collect()
}

impl Day {
    /// With the year last, it is read only if day and month cannot be mistaken for each other.
    fn of(numbers: &[&str]) -> Result<Day, String> {
        let date = |year: &str, month: &str, day: &str| {
            Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok().map(Day)
        };
        match *numbers {
            [year, month, day] if year.len() == 4 => date(year, month, day).ok_or("there is no such day".to_owned()),
            [first, second, year] if year.len() == 4 => match (date(year, second, first), date(year, first, second)) {
                (Some(one), Some(other)) if one != other => {
                    Err(format!("the date could be {} or {}; write the one that you mean", one.0, other.0))
                }
                (one, other) => one.or(other).ok_or("there is no such day".to_owned()),
            },
            _ => Err(DATE_ADVICE.to_owned()),
        }
    }

    fn parse(text: &str) -> Result<Day, String> {
        if text.contains(':') {
            return Err("expected a date with no time; times of day go in hours".to_owned());
        }
        if text.contains(char::is_alphabetic) { Err(DATE_ADVICE.to_owned()) } else { Day::of(&numbers(text)) }
    }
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

    fn parse(text: &str) -> Result<Weekdays, String> {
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

impl Hours {
    const MAX_SPANS: usize = 24;

    fn parse(text: &str) -> Result<Hours, String> {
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
            Some(spans) if spans.len() > Hours::MAX_SPANS => Err("it is over the limit of 24 spans".to_owned()),
            Some(spans) if !spans.is_empty() => Ok(Hours(spans)),
            _ => Err("expected a start and an end, such as \"18:00-23:30\"".to_owned()),
        }
    }
}

/// A string, a TOML date, or a list of strings, as one text.
fn text<'de, D: Deserializer<'de>>(value: D) -> Result<String, D::Error> {
    let plain = |value: &toml::Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    Ok(match toml::Value::deserialize(value)? {
        toml::Value::Array(parts) => parts.iter().map(plain).collect::<Vec<_>>().join(","),
        toml::Value::Datetime(date) => date.to_string(),
        other => plain(&other),
    })
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Day, D::Error> {
        Day::parse(&text(value)?).map_err(D::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Weekdays {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Weekdays, D::Error> {
        Weekdays::parse(&text(value)?).map_err(D::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Hours {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Hours, D::Error> {
        Hours::parse(&text(value)?).map_err(D::Error::custom)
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
            until: Day::parse(until).ok(),
            days: Weekdays::parse("fri").ok(),
            hours: Hours::parse("19:00-01:30").ok(),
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
        let mondays = Schedule { days: Weekdays::parse("mon").ok(), ..Schedule::default() };
        assert_eq!(absence(&[fridays(""), mondays], now), Some(Absence::Never));
    }

    #[test]
    fn values_are_read_as_people_write_them_and_never_guessed() {
        for text in ["2027-03-25", "2027/3/25", "25.03.2027", "3/25/2027"] {
            assert_eq!(Day::parse(text), Ok(Day(date(2027, 3, 25))), "{text}");
        }
        assert!(Day::parse("05/03/2027").unwrap_err().contains("2027-03-05 or 2027-05-03"));
        for text in ["25.03.27", "2027-02-30", "5 March 2027", "2027-03-05T19:00", ""] {
            assert!(Day::parse(text).is_err(), "{text}");
        }
        for text in ["Sat – Mon", "saturdays, SU and mon.", "Saturday to Monday"] {
            assert_eq!(Weekdays::parse(text), Ok(Weekdays([true, false, false, false, false, true, true])), "{text}");
        }
        for text in ["18-24", "18.00 – 0:00", "6 PM to 12am"] {
            assert_eq!(Hours::parse(text), Hours::parse("18:00-00:00"), "{text}");
        }
        for text in ["18:00", "7-10 pm", "18:5-20", "25:00-26:00", ""] {
            assert!(Hours::parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_file_name_can_hold_its_last_day() {
        let until = |name| Schedule::in_file_name(name).map(|schedule| schedule.until);
        for name in ["Flyer until 2027-03-05.pdf", "flyer_UNTIL_2027_03_05 (2).png", "until-2027.3.5.md"] {
            assert_eq!(until(name), Ok(Some(Day(date(2027, 3, 5)))), "{name}");
        }
        assert_eq!(until("Games until 1972.pgn"), Ok(None));
        assert!(until("Flyer until 05.03.2027.pdf").is_err());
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
