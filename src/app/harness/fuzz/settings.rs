//! Playlists, schedules, `pack.toml` and `controls.toml`.

use jiff::civil::{DateTime, datetime};
use jiff::tz::TimeZone;

use crate::show::control::{Bindings, CONTROLS};
use crate::show::playlist::schedule::{Absence, absence};
use crate::show::playlist::{Chosen, GameChoice, GameCount, ItemSettings, List, asks_for_lock};
use crate::text::{Unplayable, decode_text, lines};
use crate::view::pack;

const NOW: DateTime = datetime(2027, 3, 6, 12, 0, 0, 0);

/// Parses only. Nothing that an item names is looked for.
pub fn playlist(bytes: &[u8]) {
    let text = decode_text(bytes);
    asks_for_lock(&text);
    for name in ["list.toml", "list.m3u"] {
        if let Ok(list) = List::parse(name, &text) {
            check_list(&list, &text);
        }
    }
}

/// The value of a key on each line, since few mutations leave a whole list valid TOML.
pub fn schedule(bytes: &[u8]) {
    const KEYS: [&str; 6] = ["from", "until", "days", "hours", "countdown", "games"];
    let mut text = "[[item]]\npath = 'a'\n".to_owned();
    for (key, value) in KEYS.into_iter().zip(String::from_utf8_lossy(bytes).lines()) {
        if !value.is_empty() {
            text += &format!("{key} = {}\n", serde_json::json!(value));
        }
    }
    if let Ok(list) = List::parse("list.toml", &text) {
        check_list(&list, &text);
    }
}

fn check_list(list: &List, text: &str) {
    check_lines(&list.mistakes, text);
    absence(std::slice::from_ref(&list.shared.schedule), NOW);
    for item in list.items() {
        check_item((*item.settings).clone());
    }
}

fn check_item(item: ItemSettings) {
    const GAMES: GameCount = GameCount { known: 7, is_complete: true };
    let item = item.within(&ItemSettings::default());
    if let Some(Absence::BackAt(moment)) = absence(&item.schedules, NOW) {
        assert!(moment > NOW && absence(&item.schedules, moment).is_none());
    }
    if let Some((deadline, now)) = item.countdown.zip(NOW.to_zoned_datetime(TimeZone::UTC).ok()) {
        deadline.moment(&now);
    }
    let selection = item.games.unwrap_or_default();
    let choice = GameChoice { selection, per_pass: item.pick.map(usize::from), pass: 3, ..GameChoice::default() };
    let _ = choice.resolve(GameCount { is_complete: false, ..GAMES });
    if let Ok(Chosen::Game(game)) = choice.resolve(GAMES) {
        assert!(game.number < GAMES.known && choice.selection.contains(game.number));
    }
}

pub fn pack(bytes: &[u8]) {
    let text = decode_text(bytes);
    check_lines(&pack::Settings::read(&text).1, &text);
}

pub fn controls(bytes: &[u8]) {
    let text = decode_text(bytes);
    let (bindings, mistakes) = Bindings::read(&text);
    check_lines(&mistakes, &text);
    for control in CONTROLS {
        bindings.key_names(control.action);
    }
}

/// Each mistake is in the file. What is left open may be noticed just past its end.
fn check_lines(mistakes: &[Unplayable], text: &str) {
    let line_count = lines(text).count() as u64;
    for mistake in mistakes {
        assert!(mistake.line.is_none_or(|line| (1..=line_count + 2).contains(&line)), "{mistake:?}");
    }
}
