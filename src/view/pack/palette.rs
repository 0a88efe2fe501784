//! The colours that a `pack.toml` gives, and those that follow from them.

use std::collections::BTreeMap;

use crate::raster::Color;

/// A colour that a pack can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    BackgroundTop,
    BackgroundBottom,
    Card,
    Text,
    Muted,
    Accent,
    Frame,
    LastMove,
    Rest,
    OnLight,
    OnDark,
    Green,
    Red,
    Yellow,
    Blue,
    Lesson,
    Duel,
    Play,
    Game,
    Robots,
}

/// Each key has its name and the built-in pack's colour, in the order of [`Key`]. The theme works out the last five.
pub const KEYS: [(Key, &str, Option<u32>); 20] = [
    (Key::BackgroundTop, "background_top", Some(0x18202e)),
    (Key::BackgroundBottom, "background_bottom", Some(0x0b0f16)),
    (Key::Card, "card", Some(0x222c3d)),
    (Key::Text, "text", Some(0xf4f1ea)),
    (Key::Muted, "muted", Some(0x9ba8bc)),
    (Key::Accent, "accent", Some(0xf2b94b)),
    (Key::Frame, "frame", Some(0x3b2a1c)),
    (Key::LastMove, "last_move", Some(0xf5cd3c)),
    (Key::Rest, "rest", Some(0x3d97ee)),
    (Key::OnLight, "on_light", Some(0x8f6540)),
    (Key::OnDark, "on_dark", Some(0xf6e8cc)),
    (Key::Green, "green", Some(0x1f9d55)),
    (Key::Red, "red", Some(0xe0362c)),
    (Key::Yellow, "yellow", Some(0xffc400)),
    (Key::Blue, "blue", Some(0x2476e0)),
    (Key::Lesson, "lesson", None),
    (Key::Duel, "duel", None),
    (Key::Play, "play", None),
    (Key::Game, "game", None),
    (Key::Robots, "robots", None),
];

impl Key {
    pub fn name(self) -> &'static str {
        KEYS[self as usize].1
    }

    fn built_in(self) -> Color {
        KEYS[self as usize].2.map_or(Color::BLACK, Color::rgb)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Palette {
    colors: BTreeMap<Key, Color>,
    /// These are for the members of teams, in the order in which they join.
    pub players: Vec<Color>,
}

impl Palette {
    pub fn set(&mut self, key: Key, color: Color) {
        self.colors.insert(key, color);
    }

    pub fn given(&self, key: Key) -> Option<Color> {
        self.colors.get(&key).copied()
    }

    /// A line that `pack new` wrote and that was left as it is counts as no change.
    fn changed(&self, key: Key) -> Option<Color> {
        self.given(key).filter(|&color| color != key.built_in())
    }

    /// The pack's own background, of which it may have changed only one end.
    fn background(&self) -> Option<Color> {
        let [top, bottom] = [Key::BackgroundTop, Key::BackgroundBottom].map(|key| self.changed(key));
        Some(top.or(bottom)?.blended(bottom.or(top)?, 0.5))
    }

    /// Whether the built-in pack's blue, red and green cards would be out of place in it.
    pub fn has_own_look(&self) -> bool {
        self.background().is_some() || self.changed(Key::Accent).is_some()
    }

    /// Whether its text is light on dark. On a background that is neither, the text's colour decides.
    pub fn is_dark(&self) -> bool {
        let background = self.background().map_or(0.0, Color::luminance);
        let text = self.given(Key::Text).unwrap_or(Key::Text.built_in()).luminance();
        background < 0.1 || (background < 0.3 && text > background)
    }

    /// The colour that the pack gives, or else one that suits those that it does give.
    pub fn color(&self, key: Key) -> Color {
        // On a light background the built-in dark grounds and light text are of no use, even if their lines are there.
        let is_for_dark =
            matches!(key, Key::BackgroundTop | Key::BackgroundBottom | Key::Card | Key::Text | Key::Muted);
        let given = if is_for_dark && !self.is_dark() { self.changed(key) } else { self.given(key) };
        given.or_else(|| self.suited(key)).unwrap_or(key.built_in())
    }

    fn suited(&self, key: Key) -> Option<Color> {
        match key {
            Key::BackgroundTop | Key::BackgroundBottom if !self.is_dark() => self.background(),
            Key::Card => Some(self.background()?.blended(Color::WHITE, if self.is_dark() { 0.08 } else { 0.6 })),
            Key::Text if !self.is_dark() => Some(self.background()?.blended(Color::BLACK, 0.88)),
            Key::Muted => Some(self.color(Key::Text).blended(self.background()?, 0.3)),
            Key::OnDark => Some(self.changed(Key::Accent)?.blended(Color::WHITE, 0.85)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_table_is_in_the_order_of_the_keys() {
        assert!(super::KEYS.iter().enumerate().all(|(place, (key, ..))| *key as usize == place));
    }
}
