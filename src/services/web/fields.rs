//! The keys of a list that the organiser's forms show and set. A further one is a row in a table here, and a field
//! of that name on the page.

use axum::http::StatusCode;
use toml_edit::Value;

use super::list_file::item_with;
use super::response::{HttpResult, refusal, unprocessable};
use super::toml_text::{value_of, with_value};
use crate::services::catalog::FOLDER_LIST;
use crate::show::plan::report::{Fields, fields_of, screen_fields};
use crate::show::playlist::{Deadline, ItemSettings, List};
use crate::text::printable;

/// How a value is written in TOML.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Line,
    Lines,
    /// A number or a date has no quotes.
    Bare,
    Switch,
}

#[derive(Clone, Copy)]
pub enum ListPart {
    Head,
    Item,
}

const HEAD_KEYS: &[(&str, Form)] = &[
    ("title", Form::Line),
    ("ticker", Form::Lines),
    ("days", Form::Line),
    ("hours", Form::Line),
    ("timezone", Form::Line),
    ("pack", Form::Line),
    ("phone_play", Form::Switch),
    ("phone_interrupts", Form::Switch),
    ("phone_during_live", Form::Switch),
    ("records", Form::Switch),
];
const ITEM_KEYS: &[(&str, Form)] = &[
    ("title", Form::Line),
    ("text", Form::Lines),
    ("countdown", Form::Line),
    ("from", Form::Bare),
    ("until", Form::Bare),
    ("days", Form::Line),
    ("hours", Form::Line),
    ("seconds", Form::Bare),
    ("every", Form::Bare),
];

impl ListPart {
    fn keys(self) -> &'static [(&'static str, Form)] {
        match self {
            ListPart::Head => HEAD_KEYS,
            ListPart::Item => ITEM_KEYS,
        }
    }

    pub fn is_switch(self, key: &str) -> bool {
        self.keys().contains(&(key, Form::Switch))
    }

    fn has_key(self, key: &str) -> bool {
        self.keys().iter().any(|(own, _)| *own == key)
    }

    /// Dates, days and hours come in the one spelling that the page's pickers read, unless they have a mistake.
    pub fn read(self, part: &str) -> Fields {
        let typed = |(key, _): &(&str, Form)| Some(((*key).to_owned(), value_of(part, key)?));
        let mut fields: Fields = self.keys().iter().filter_map(typed).collect();
        let list = List::parse(FOLDER_LIST, part).unwrap_or_default();
        let settings = list.items().first().map_or(&list.shared, |item| &item.settings);
        let mut understood = screen_fields(None, None, &settings.schedule, &list.screen);
        understood.extend(numbers_and_countdown(settings));
        fields.extend(understood.into_iter().filter(|(key, _)| self.has_key(key)));
        fields
    }

    /// Sets the given keys and no others. An empty value takes its key away.
    pub fn write(self, part: &str, changes: &Fields) -> HttpResult<String> {
        if changes.keys().any(|key| !self.has_key(key)) {
            return Err(refusal(StatusCode::BAD_REQUEST, "that key cannot be set from here"));
        }
        let mut part = part.to_owned();
        for &(key, form) in self.keys() {
            if let Some(typed) = changes.get(key) {
                let value = value_from(typed, form);
                self.check(key, value.clone())?;
                part = with_value(&part, key, value);
            }
        }
        let list = List::parse(FOLDER_LIST, &part).unwrap_or_default();
        let days = list.items().first().and_then(|item| item.settings.schedule.from.zip(item.settings.schedule.until));
        let sets_dates = changes.contains_key("from") || changes.contains_key("until");
        if sets_dates && days.is_some_and(|(from, until)| until < from) {
            let why = "the last day comes before the first";
            return Err(unprocessable(why).with_id("web-bad-order"));
        }
        Ok(part)
    }

    /// The value is tried alone, so that a mistake elsewhere does not stand in its way.
    fn check(self, key: &str, value: Option<Value>) -> HttpResult<()> {
        let alone = match self {
            ListPart::Head => with_value("", key, value),
            ListPart::Item if value.is_none() => return Ok(()),
            ListPart::Item => with_value(&item_with("text", ""), key, value),
        };
        match List::parse(FOLDER_LIST, &alone).map_or_else(Some, |list| list.mistakes.into_iter().next()) {
            Some(why) => Err(unprocessable(why.message).with_id(format!("web-bad-{key}"))),
            None => Ok(()),
        }
    }
}

fn numbers_and_countdown(settings: &ItemSettings) -> Fields {
    let countdown = |deadline| match deadline {
        Deadline::Daily(time) => time.strftime("%H:%M").to_string(),
        Deadline::Day(day) => day.to_string(),
        Deadline::Local(moment) => moment.strftime("%FT%H:%M").to_string(),
        Deadline::Instant(instant) => instant.to_string(),
    };
    fields_of([
        ("seconds", settings.seconds.map(|time| time.as_secs_f64().to_string())),
        ("every", settings.every.map(|time| (time.as_secs_f64() / 60.0).to_string())),
        ("countdown", settings.countdown.map(countdown)),
    ])
}

fn value_from(typed: &str, form: Form) -> Option<Value> {
    let lines: Vec<String> = crate::text::lines(typed.trim()).map(str::to_owned).collect();
    let line = printable(&lines.join(" "));
    let is_bare = |value: &Value| !(value.is_str() || value.is_array() || value.is_inline_table());
    (!line.is_empty()).then(|| match form {
        Form::Line => line.into(),
        Form::Lines => lines.join("\n").into(),
        Form::Bare | Form::Switch => line.replace(',', ".").parse().ok().filter(is_bare).unwrap_or_else(|| line.into()),
    })
}

/// The keys of a head that another list overrules, each with the value that is in force.
pub fn overruled(head: &str, in_force: &Fields) -> Fields {
    let List { shared, screen, .. } = List::parse(FOLDER_LIST, head).unwrap_or_default();
    let title = shared.title.as_deref().map(printable);
    let own = screen_fields(title.as_deref(), shared.ticker.as_deref(), &shared.schedule, &screen);
    let differs = |(key, value): &(&String, &String)| ListPart::Head.has_key(key) && own.get(*key) != Some(value);
    in_force.iter().filter(differs).map(|(key, value)| (key.clone(), value.clone())).collect()
}
