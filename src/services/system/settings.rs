//! The text of the settings file to [`Settings`]. Each line is read by itself, so that a mistake costs only its line.
//!
//! The messages go on the TV, so none of them quotes the file: any word in it may be a password.

use std::collections::BTreeMap;

use toml_edit::Value;

use super::values;
use crate::text::{self, Unplayable, typed_toml};

/// This stands in the file for a password that has been taken out.
pub const SAVED: &str = "(saved)";
/// The longest value is an RSA key.
const MAX_LINE_BYTES: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Country,
    Timezone,
    Language,
    WifiName,
    WifiPassword,
    HotspotName,
    HotspotPassword,
    Phones,
    OrganiserPassword,
    SharePassword,
    SshLogin,
}

impl Key {
    pub const ALL: [Key; 11] = {
        use Key::*;
        [
            Country,
            Timezone,
            Language,
            WifiName,
            WifiPassword,
            HotspotName,
            HotspotPassword,
            Phones,
            OrganiserPassword,
            SharePassword,
            SshLogin,
        ]
    };

    pub fn name(self) -> &'static str {
        match self {
            Key::Country => "country",
            Key::Timezone => "timezone",
            Key::Language => "language",
            Key::WifiName => "wifi_name",
            Key::WifiPassword => "wifi_password",
            Key::HotspotName => "hotspot_name",
            Key::HotspotPassword => "hotspot_password",
            Key::Phones => "phones",
            Key::OrganiserPassword => "organiser_password",
            Key::SharePassword => "share_password",
            Key::SshLogin => "ssh_key",
        }
    }

    /// Takes `Wi-Fi name` for `wifi_name`, and the American spelling too.
    fn named(typed: &str) -> Result<Key, String> {
        let typed = typed.to_lowercase().replace("organizer", "organiser");
        let letters = |name: &str| name.replace(|c: char| !c.is_alphanumeric(), "");
        Key::ALL.into_iter().find(|key| letters(key.name()) == letters(&typed)).ok_or_else(|| {
            let nearest = typed_toml::nearest(typed.trim(), Key::ALL.into_iter().map(Key::name)).unwrap_or_default();
            format!("there is no such setting; did you mean {nearest}?")
        })
    }

    pub fn is_password(self) -> bool {
        self.name().ends_with("_password")
    }
}

struct Setting {
    line: u64,
    /// It has passed [`values::check`], unless it is still [`SAVED`].
    value: String,
    /// Whether the file itself holds the value.
    is_in_file: bool,
}

#[derive(Default)]
pub struct Settings {
    given: BTreeMap<Key, Setting>,
    /// The keys whose lines have a mistake.
    refused: Vec<Key>,
    pub mistakes: Vec<Unplayable>,
}

impl Settings {
    pub fn parse(text: &str) -> Settings {
        let mut settings = Settings::default();
        for (number, line) in (1..).zip(text::lines(text).map(str::trim)) {
            if !(line.is_empty() || line.starts_with('#'))
                && let Err(why) = settings.read_line(number, line)
            {
                settings.mistakes.push(Unplayable::at(number, why));
            }
        }
        settings
    }

    fn read_line(&mut self, number: u64, line: &str) -> Result<(), String> {
        if line.len() > MAX_LINE_BYTES {
            return Err("it is over the limit of 4,000 bytes".to_owned());
        }
        let (name, typed) = line.split_once('=').ok_or("expected a name, then =, then a value in quotes")?;
        let key = Key::named(name)?;
        let value = unquote(typed.trim()).and_then(|value| match self.given.get(&key) {
            _ if value.is_empty() => Ok(None),
            Some(first) => Err(format!("it is in line {} already; delete one of the two", first.line)),
            None if key.is_password() && value == SAVED => Ok(Some(value)),
            None => values::check(key, &value).map(Some),
        });
        let value = value.inspect_err(|_| self.refused.push(key)).map_err(|why| format!("{}: {why}", key.name()))?;
        self.given.extend(value.map(|value| (key, Setting { line: number, is_in_file: value != SAVED, value })));
        Ok(())
    }

    pub fn get(&self, key: Key) -> Option<&str> {
        self.given.get(&key).map(|setting| setting.value.as_str())
    }

    pub fn has_phones(&self) -> bool {
        self.get(Key::Phones) == Some(values::ON)
    }

    /// Each password that the file still holds, with its line.
    pub fn new_passwords(&self) -> impl Iterator<Item = (Key, u64, &str)> {
        let new = self.given.iter().filter(|(key, setting)| key.is_password() && setting.is_in_file);
        new.map(|(key, setting)| (*key, setting.line, setting.value.as_str()))
    }

    /// Puts a kept password in the place of [`SAVED`].
    pub fn fill_in(&mut self, key: Key, password: String) {
        self.given.entry(key).and_modify(|setting| setting.value = password);
    }

    /// Drops a setting, if it was given, and notes why.
    pub fn refuse(&mut self, key: Key, why: &str) {
        if let Some(setting) = self.given.remove(&key) {
            self.refused.push(key);
            self.mistakes.push(Unplayable::at(setting.line, format!("{}: {why}", key.name())));
        }
    }

    /// Refuses the lines that are right by themselves, but not beside the others.
    pub fn check_together(&mut self, is_chessreel_web_on: bool) {
        for (name, password) in [(Key::WifiName, Key::WifiPassword), (Key::HotspotName, Key::HotspotPassword)] {
            // A network that was meant to have a password is never joined or made without one.
            if self.is_broken(password) {
                self.given.remove(&name);
            } else if self.is_absent(name) && self.is_new(password) {
                self.refuse(password, &format!("fill in {} too", name.name()));
            }
        }
        if self.is_absent(Key::HotspotPassword) {
            self.refuse(Key::HotspotName, "fill in hotspot_password too");
        }
        if self.get(Key::WifiName).is_some() {
            self.refuse(Key::HotspotName, "the Pi cannot join a Wi-Fi and make one too; empty wifi_name or this");
        }
        let on_tv = self.get(Key::HotspotName).and(self.get(Key::HotspotPassword)).map(str::to_owned);
        for key in [Key::OrganiserPassword, Key::SharePassword] {
            if self.get(key) == on_tv.as_deref() {
                self.refuse(key, "it is too easy to guess; choose another");
            }
        }
        if !self.has_phones() && !is_chessreel_web_on && self.is_new(Key::OrganiserPassword) {
            let line = self.given[&Key::OrganiserPassword].line;
            self.mistakes.push(Unplayable::at(line, "organiser_password: it has no use until phones is \"on\""));
        }
    }

    fn is_new(&self, key: Key) -> bool {
        self.given.get(&key).is_some_and(|setting| setting.is_in_file)
    }

    fn is_broken(&self, key: Key) -> bool {
        self.get(key).is_none() && self.refused.contains(&key)
    }

    fn is_absent(&self, key: Key) -> bool {
        self.get(key).is_none() && !self.refused.contains(&key)
    }
}

/// What stands after the `=`, without its quotes and its comment.
fn unquote(typed: &str) -> Result<String, String> {
    const ADVICE: &str = "put it between two quotes, as in \"this\", or as in 'this' if it holds a \" or a \\";
    if typed.is_empty() {
        return Ok(String::new());
    }
    let document = typed_toml::parse(&format!("value = {typed}")).map_err(|_| ADVICE)?;
    let value = document.get("value").and_then(|item| item.as_value()).ok_or(ADVICE)?;
    let text = match value {
        Value::String(text) => text.value(),
        Value::Array(_) | Value::InlineTable(_) => return Err(ADVICE.to_owned()),
        // A password such as 0x1234abcd must not be read as a number.
        other => &document.raw()[other.span().ok_or(ADVICE)?],
    };
    // Without quotes, a # in a password would cut it short.
    let is_cut = typed.strip_prefix(text).is_some_and(|rest| rest.starts_with('#'));
    if is_cut || text.contains(text::is_unprintable) { Err(ADVICE.to_owned()) } else { Ok(text.to_owned()) }
}
