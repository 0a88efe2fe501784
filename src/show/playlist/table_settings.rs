//! The keys of an item that is a table or a tournament.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum TournamentView {
    Standings,
    Pairings,
}

impl TryFrom<String> for TournamentView {
    type Error = &'static str;

    fn try_from(name: String) -> Result<TournamentView, &'static str> {
        match name.trim().to_lowercase().as_str() {
            "standings" => Ok(TournamentView::Standings),
            "pairings" => Ok(TournamentView::Pairings),
            _ => Err("expected \"standings\" or \"pairings\""),
        }
    }
}

/// `["Name", "Points"]` or `"Name, Points"`.
pub fn headings<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<String>, D::Error> {
    let headings = match toml::Value::deserialize(value)? {
        toml::Value::String(text) => {
            Some(text.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect())
        }
        list => list.try_into().ok(),
    };
    headings.ok_or_else(|| D::Error::custom("expected headings in quotes, such as [\"Name\", \"Points\"]"))
}
