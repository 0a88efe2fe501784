//! What the TV says about the settings, as notices in Markdown that join the show.

use super::settings::{Key, Settings};
use super::{FILE_NAME, OutputFile};
use crate::show::words::{organiser, system, use_language};
use crate::text::printable;

/// More would not fit a page, and a file with more is probably no settings file.
const MAX_PROBLEMS: usize = 8;

/// Sets the language of the notices too.
pub fn problems(card_problems: &str, settings: &Settings) -> Vec<String> {
    use_language(&settings.get(Key::Language).and_then(|tag| tag.parse().ok()).unwrap_or_default(), None);
    let mistakes = settings.mistakes.iter().map(|mistake| format!("{FILE_NAME}, {}", organiser::reason(mistake)));
    card_problems.lines().map(printable).chain(mistakes).take(MAX_PROBLEMS).collect()
}

pub fn files(settings: &Settings, problems: &[String]) -> Vec<OutputFile> {
    let mut files = Vec::new();
    let mut add = |name, title: String, body: String| {
        files.push(OutputFile { name, text: format!("# {}\n\n{body}\n", escape(&title)) });
    };
    if !problems.is_empty() {
        let list = problems.iter().map(|problem| format!("- {}\n", escape(problem))).collect();
        add("notices/problems.md", system::CARD_PROBLEMS.text(), list);
    }
    // The service that watches the Wi-Fi puts no-wifi.md among the notices while that is true.
    if let Some(name) = settings.get(Key::WifiName) {
        add("no-wifi.md", system::NO_WIFI.text(), escape(&system::not_joined(name, FILE_NAME)));
    } else if let Some((name, password)) = settings.get(Key::HotspotName).zip(settings.get(Key::HotspotPassword)) {
        let code = format!("WIFI:T:WPA;S:{};P:{};;", escape_for_code(name), escape_for_code(password));
        let [name, password] = [system::network(name), system::password(password)].map(|line| escape(&line));
        add("notices/hotspot.md", system::JOIN_HOTSPOT.text(), format!("{name}\n\n{password} {code}"));
        add("no-wifi.md", system::NO_WIFI.text(), escape(&system::no_hotspot(FILE_NAME)));
    }
    files
}

/// Keeps text from being read as Markdown or HTML.
fn escape(text: &str) -> String {
    backslash_before(text, |c| c.is_ascii_punctuation())
}

/// These signs have a meaning in the code that joins a network.
fn escape_for_code(text: &str) -> String {
    backslash_before(text, |c| "\\;,:\"".contains(c))
}

fn backslash_before(text: &str, is_special: impl Fn(char) -> bool) -> String {
    text.chars().flat_map(|c| is_special(c).then_some('\\').into_iter().chain([c])).collect()
}
