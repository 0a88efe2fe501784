//! What each setting may be.

use super::settings::Key;
use crate::show::words::Language;
use crate::text::typed_toml;

pub const ON: &str = "on";
const COUNTRIES: &str = "/usr/share/zoneinfo/iso3166.tab";

/// Returns the value in the form in which it is used. `value` holds no control character.
pub fn check(key: Key, value: &str) -> Result<String, String> {
    match key {
        Key::Country => country(value.trim()),
        Key::Timezone => timezone(value.trim()),
        Key::Language => language(value),
        Key::Phones => match typed_toml::switch(&value.into()) {
            Ok(is_on) => Ok(if is_on { ON } else { "off" }.to_owned()),
            Err(_) => Err("expected \"on\" or \"off\"".to_owned()),
        },
        Key::WifiName => network_name(value),
        Key::WifiPassword => network_password(value),
        Key::HotspotName => network_name(value).and_then(evenly_spaced),
        Key::HotspotPassword => own_password(value, 63).and_then(evenly_spaced),
        Key::OrganiserPassword | Key::SharePassword => own_password(value, 100),
        Key::SshLogin => ssh_key(value),
    }
}

fn country(value: &str) -> Result<String, String> {
    let code = value.to_ascii_uppercase();
    let code = if code == "UK" { "GB" } else { &code };
    let table = std::fs::read_to_string(COUNTRIES).map_err(|error| format!("{COUNTRIES}: {error}"))?;
    let is_known = code.len() == 2 && table.lines().any(|line| line.split_once('\t').unzip().0 == Some(code));
    if is_known {
        Ok(code.to_owned())
    } else {
        Err("expected a country's two letters, such as GB, US or DE".to_owned())
    }
}

fn timezone(value: &str) -> Result<String, String> {
    let zone = jiff::tz::TimeZone::get(&value.replace(' ', "_")).ok();
    let name = zone.as_ref().and_then(jiff::tz::TimeZone::iana_name).map(str::to_owned);
    name.ok_or_else(|| "expected a continent and a large city, such as Europe/London or America/New_York".to_owned())
}

fn language(value: &str) -> Result<String, String> {
    let language = value.parse::<Language>().ok().filter(Language::is_shipped);
    language.map(|language| language.to_string()).ok_or_else(|| "expected en, de, fr or es".to_owned())
}

fn network_name(value: &str) -> Result<String, String> {
    if value.len() <= 32 { Ok(value.to_owned()) } else { Err("it is over Wi-Fi's limit of 32 bytes".to_owned()) }
}

fn network_password(value: &str) -> Result<String, String> {
    let is_raw_key = value.len() == 64 && value.bytes().all(|byte| byte.is_ascii_hexdigit());
    if (8..=63).contains(&value.len()) || is_raw_key {
        Ok(value.to_owned())
    } else {
        Err("a Wi-Fi's password has 8 to 63 characters".to_owned())
    }
}

/// A password that the club chooses. Other letters depend on the keyboard, and so might not match on a phone.
fn own_password(value: &str, max_length: usize) -> Result<String, String> {
    let value = value.trim();
    if value.is_ascii() && (8..=max_length).contains(&value.len()) {
        Ok(value.to_owned())
    } else {
        Err(format!("it needs 8 to {max_length} characters, and none with an accent"))
    }
}

/// A notice joins spaces and drops what cannot be seen, so the TV would give something else than the radio.
fn evenly_spaced(value: String) -> Result<String, String> {
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || c.is_ascii_graphic());
    let value = crate::text::printable(value.trim()).replace('’', "'");
    if value.split(' ').all(is_word) {
        Ok(value)
    } else {
        Err("use only letters, digits, the keyboard's signs and single spaces".to_owned())
    }
}

/// Returns only the key's kind and the key, so that the line can carry no options for the server.
fn ssh_key(value: &str) -> Result<String, String> {
    let is_kind = |word: &str| {
        ["ssh-", "ecdsa-", "sk-"].iter().any(|start| word.starts_with(start))
            && word.chars().all(|c| c.is_ascii_alphanumeric() || "-@.".contains(c))
    };
    // The shortest kind of key, Ed25519, has 68 characters.
    let is_key = |word: &str| {
        word.len() >= 68
            && word.len().is_multiple_of(4)
            && word.starts_with("AAAA")
            && word.chars().all(|c| c.is_ascii_alphanumeric() || "+/=".contains(c))
    };
    match value.split_whitespace().collect::<Vec<_>>()[..] {
        [kind, key, ..] if is_kind(kind) && is_key(key) => Ok(format!("{kind} {key}")),
        _ => Err("expected the whole line of a .pub file, which starts like ssh-ed25519 AAAA".to_owned()),
    }
}
