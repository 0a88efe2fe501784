//! Dates as people write them, in a key or in a file's name. One that could be two days is never guessed at.

use std::str::FromStr;

use jiff::civil::Date;

use crate::text::folded;

const ADVICE: &str = "expected a date with the year first, such as 2027-03-05";
/// Each month is named in English, German, French and Spanish, without accents.
const MONTHS: [[&str; 4]; 12] = [
    ["january", "januar", "janvier", "enero"],
    ["february", "februar", "fevrier", "febrero"],
    ["march", "marz", "mars", "marzo"],
    ["april", "april", "avril", "abril"],
    ["may", "mai", "mai", "mayo"],
    ["june", "juni", "juin", "junio"],
    ["july", "juli", "juillet", "julio"],
    ["august", "august", "aout", "agosto"],
    ["september", "september", "septembre", "septiembre"],
    ["october", "oktober", "octobre", "octubre"],
    ["november", "november", "novembre", "noviembre"],
    ["december", "dezember", "decembre", "diciembre"],
];
pub const DAY_NAMES: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub Date);

#[derive(Clone, Copy)]
enum DatePart {
    Year(i16),
    /// A month that is given by its name.
    Month(i8),
    /// A day or a month.
    Number(i8),
}

impl FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Day, String> {
        if text.contains(':') {
            return Err("expected a date with no time; times of day go in hours".to_owned());
        }
        day_of(&parts(&folded(text)).collect::<Option<Vec<_>>>().ok_or(ADVICE)?)
    }
}

/// The day in a name such as `Flyer until 2027-03-05.pdf`. The error is for a date that cannot be told for sure.
pub fn last_day_in(name: &str) -> Result<Option<Day>, String> {
    let name = folded(name);
    for (at, word) in name.match_indices("until").filter(|&(at, _)| !name[..at].ends_with(char::is_alphabetic)) {
        let parts: Vec<DatePart> = parts(&name[at + word.len()..]).map_while(|part| part).take(3).collect();
        // "Games until 1972" and "Open until 22.30" have no date in them.
        let is_date = match parts[..] {
            [] | [DatePart::Year(_) | DatePart::Number(_)] => false,
            [DatePart::Number(one), DatePart::Number(other)] => {
                (1..=12).contains(&one.min(other)) && one.max(other) <= 31
            }
            _ => true,
        };
        if is_date {
            return day_of(&parts).map(Some).map_err(|why| format!("after \"until\" in its name, {why}"));
        }
    }
    Ok(None)
}

/// Each number and word of `text`, or None for one that has no place in a date.
fn parts(text: &str) -> impl Iterator<Item = Option<DatePart>> {
    let is_filler = |word: &str| {
        matches!(word, "" | "st" | "nd" | "rd" | "th" | "er" | "de" | "of" | "the")
            || (word.len() >= 3 && DAY_NAMES.iter().any(|day| day.starts_with(word)))
    };
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let runs =
        words.flat_map(|word| word.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()));
    let runs = runs.filter_map(|run| str::from_utf8(run).ok()).filter(move |run| !is_filler(run));
    runs.flat_map(|run| match run.len() {
        8 if run.parse::<u32>().is_ok() => vec![part(&run[..4]), part(&run[4..6]), part(&run[6..])],
        _ => vec![part(run)],
    })
}

fn part(word: &str) -> Option<DatePart> {
    let is_meant = |names: &[&str; 4]| word.len() >= 3 && names.iter().any(|name| name.starts_with(word));
    match (word.len(), word.parse::<i16>()) {
        (4, Ok(year)) => Some(DatePart::Year(year)),
        (1..=2, Ok(number)) => Some(DatePart::Number(number as i8)),
        _ => MONTHS.iter().position(is_meant).map(|index| DatePart::Month(index as i8 + 1)),
    }
}

fn day_of(parts: &[DatePart]) -> Result<Day, String> {
    use DatePart::{Month, Number, Year};
    let day = |year, month, day| Date::new(year, month, day).ok().map(Day);
    let found = match *parts {
        [Year(year), Number(month) | Month(month), Number(number)]
        | [Number(number), Month(month), Year(year)]
        | [Month(month), Number(number), Year(year)] => day(year, month, number),
        [Number(first), Number(second), Year(year)] => match (day(year, second, first), day(year, first, second)) {
            (Some(one), Some(other)) if one != other => {
                return Err(format!("the date could be {} or {}; write the one that you mean", one.0, other.0));
            }
            (one, other) => one.or(other),
        },
        _ => return Err(ADVICE.to_owned()),
    };
    found.ok_or_else(|| "there is no such day".to_owned())
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_date_is_read_as_people_write_it_and_never_guessed() {
        for text in ["2027-03-25", "2027/3/25", "25.03.2027", "3/25/2027", "25 March 2027", "25. März 2027"] {
            assert_eq!(text.parse(), Ok(Day(date(2027, 3, 25))), "{text}");
        }
        assert!("05/03/2027".parse::<Day>().unwrap_err().contains("2027-03-05 or 2027-05-03"));
        for text in ["25.03.27", "2027-02-30", "5 March", "2027-03-05T19:00", "2027-03-05 or so", ""] {
            assert!(text.parse::<Day>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_date_in_a_name_is_obeyed_or_reported() {
        for name in [
            "Flyer until 2027-03-05.pdf",
            "flyer_UNTIL_2027_03_05 (2).png",
            "until-2027.3.5.md",
            "until20270305.md",
            "Closed until Friday, 5th March 2027.md",
            "Closed until Mar 5, 2027.md",
            "Cerrado until 5 de marzo de 2027.md",
        ] {
            assert_eq!(last_day_in(name), Ok(Some(Day(date(2027, 3, 5)))), "{name}");
        }
        for date in ["05.03.2027", "5 March", "March 2027", "March", "5.3.", "2027-03", "25.03.27"] {
            assert!(last_day_in(&format!("Flyer until {date}.pdf")).is_err(), "{date}");
        }
        for name in ["Games until 1972.pgn", "Open until 22.30.md", "Closed until further notice.md"] {
            assert_eq!(last_day_in(name), Ok(None), "{name}");
        }
    }
}
