//! What `countdown` counts down to.

use jiff::civil::{Date, DateTime, Time};
use jiff::{Timestamp, ZonedDateTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadline {
    /// The time comes again every day.
    Daily(Time),
    Day(Date),
    Local(DateTime),
    Instant(Timestamp),
}

impl Deadline {
    fn parse(text: &str) -> Option<Deadline> {
        let text = text.trim();
        // With no check, "1930" would be read as a time, and "05.03.27" perhaps too.
        if !text.contains(':') {
            text.parse().ok().map(Deadline::Day)
        } else if text.contains('-') {
            text.parse().map(Deadline::Instant).or_else(|_| text.parse().map(Deadline::Local)).ok()
        } else {
            let twelve_hour = || Time::strptime("%I:%M%p", text.replace(' ', ""));
            text.parse().or_else(|_| Time::strptime("%H:%M", text)).or_else(|_| twelve_hour()).ok().map(Deadline::Daily)
        }
    }

    /// Returns the moment in the zone of `now`. A day is due at its start.
    pub fn moment(self, now: &ZonedDateTime) -> Option<ZonedDateTime> {
        let zone = now.time_zone().clone();
        match self {
            Deadline::Daily(time) => now.date().to_datetime(time).to_zoned_datetime(zone).ok(),
            Deadline::Day(date) => date.to_zoned_datetime(zone).ok(),
            Deadline::Local(local) => local.to_zoned_datetime(zone).ok(),
            Deadline::Instant(instant) => Some(instant.to_zoned_datetime(zone)),
        }
    }
}

impl std::str::FromStr for Deadline {
    type Err = String;

    fn from_str(text: &str) -> Result<Deadline, String> {
        let advice = "expected a time such as \"19:30\", a date such as 2027-03-05 with the year first, or both";
        Deadline::parse(text).ok_or_else(|| advice.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::{date, time};

    use super::*;

    #[test]
    fn times_are_read_as_people_write_them_and_never_guessed() {
        let evening = time(19, 30, 0, 0);
        for text in ["19:30", " 19:30:00", "7:30 pm", "7:30PM"] {
            assert_eq!(Deadline::parse(text), Some(Deadline::Daily(evening)), "{text}");
        }
        assert_eq!(Deadline::parse("9:05"), Some(Deadline::Daily(time(9, 5, 0, 0))));
        assert_eq!(Deadline::parse("2027-03-05 19:30"), Some(Deadline::Local(date(2027, 3, 5).to_datetime(evening))));
        for text in ["05/03/2027", "05.03.27", "1930", "25:00", "2027-02-30", "Friday", "19:30-21:00"] {
            assert_eq!(Deadline::parse(text), None, "{text}");
        }
    }
}
