//! `pack.toml`. Each line is read by itself, so a mistake costs only that line.

use std::collections::BTreeMap;

use clap::ValueEnum;
use shakmaty::Color as Side;
use toml_edit::Item;

use super::palette::{KEYS, Palette};
use super::pixels::Edges;
use super::role::kind_named;
use crate::chess::kungfu::{Kind, Piece};
use crate::raster::Color;
use crate::show::items::MAX_MEMBERS;
use crate::show::playlist::Effects;
use crate::text::{Unplayable, excerpt, lines, typed_toml};

/// A file with more mistakes than this is some other kind of file.
const MAX_MISTAKES: usize = 10;

const OPTIONS: [&str; 9] = [
    "order",
    "top_row",
    "transparent",
    "hard_pixels",
    "effects",
    "background_dim",
    "light_square",
    "dark_square",
    "players",
];

fn key_names() -> impl Iterator<Item = &'static str> {
    OPTIONS.into_iter().chain(KEYS.map(|(_, name, _)| name))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The columns of the sheet of pieces are in this order.
    pub order: [Kind; 6],
    pub top_row: Side,
    pub transparent: Option<[u8; 3]>,
    pub edges: Edges,
    /// The background is dimmed by so many percent, or if that is not set, by as much as the text needs.
    pub background_dim: Option<u8>,
    pub light_square: Option<[u8; 3]>,
    pub dark_square: Option<[u8; 3]>,
    pub effects: Effects,
    pub palette: Palette,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            order: [Kind::King, Kind::Queen, Kind::Bishop, Kind::Knight, Kind::Rook, Kind::Pawn],
            top_row: Side::White,
            transparent: None,
            edges: Edges::Smooth,
            background_dim: None,
            light_square: None,
            dark_square: None,
            effects: Effects::Full,
            palette: Palette::default(),
        }
    }
}

impl Settings {
    /// Returns the settings and the mistakes, whose lines were skipped.
    pub fn read(text: &str) -> (Settings, Vec<Unplayable>) {
        let mut settings = Settings::default();
        let mut mistakes = Vec::new();
        let mut seen = BTreeMap::new();
        for (number, line) in (1..).zip(lines(text)) {
            let mut note = |message: String| mistakes.push(Unplayable::at(number, message + "; the line is skipped"));
            let pairs = typed_toml::parse(line).inspect_err(|_| {
                note("expected a name, = and a value, with quotes around text, as in accent = \"#f2b94b\"".to_owned());
            });
            let pairs = pairs.iter().flat_map(|pairs| pairs.iter());
            // A heading such as [colors] does no harm.
            for (key, value) in pairs.filter(|(_, value)| value.as_table().is_none_or(|table| !table.is_empty())) {
                let key = key.to_lowercase().replace('-', "_");
                let repeated = |first| Err(format!("{key} is already set in line {first}"));
                match seen.get(&key).map_or_else(|| settings.set(&key, value), repeated) {
                    Ok(()) => _ = seen.insert(key, number),
                    Err(message) => note(message),
                }
            }
            if mistakes.len() > MAX_MISTAKES {
                let why = "most of its lines are not settings, so none is used; \"chessreel pack new\" writes a sample";
                return (Settings::default(), vec![Unplayable::new(why)]);
            }
        }
        (settings, mistakes)
    }

    /// Where a piece is among the cells of its sheet.
    pub fn cell_of(&self, Piece { color, kind }: Piece) -> usize {
        match self.order.iter().position(|&column| column == kind) {
            Some(column) => column + if color == self.top_row { 0 } else { 6 },
            None => kind as usize - Kind::Bishy as usize + color.fold_wb(0, 4),
        }
    }

    fn set(&mut self, key: &str, value: &Item) -> Result<(), String> {
        let text = value.as_value().map(typed_toml::typed).unwrap_or_default().trim().to_lowercase();
        let expected = |what: &str| format!("expected {key} = {what}");
        let color = || color(&text).ok_or_else(|| expected("a colour such as \"#f2b94b\""));
        match key {
            "order" => {
                self.order = order(&text).ok_or_else(|| expected("six different letters, such as \"KQBNRP\""))?
            }
            "top_row" => self.top_row = text.parse().map_err(|_| expected("\"white\" or \"black\""))?,
            "transparent" => self.transparent = Some(color()?),
            "light_square" => self.light_square = Some(color()?),
            "dark_square" => self.dark_square = Some(color()?),
            "hard_pixels" => {
                let is_hard = typed_toml::switch(&text.into()).map_err(|_| expected("true or false"))?;
                self.edges = if is_hard { Edges::Hard } else { Edges::Smooth };
            }
            "effects" => self.effects = Effects::from_str(&text, true).map_err(|_| expected("\"full\" or \"low\""))?,
            "background_dim" => {
                let percent = text.trim_end_matches(['%', ' ']).parse::<u8>().ok();
                let percent = percent.filter(|percent| *percent <= 100);
                self.background_dim = Some(percent.ok_or_else(|| expected("a whole number from 0 to 100"))?);
            }
            "players" => {
                let what = format!("up to {MAX_MEMBERS} colours in one line, such as [\"#00c853\", \"#ffd600\"]");
                self.palette.players = colors(value).ok_or_else(|| expected(&what))?;
            }
            _ => {
                let (key, ..) = KEYS.into_iter().find(|(_, name, _)| *name == key).ok_or_else(|| no_such_key(key))?;
                self.palette.set(key, Color::of_channels(color()?));
            }
        }
        Ok(())
    }
}

fn no_such_key(key: &str) -> String {
    let nearest = typed_toml::nearest(key, key_names()).unwrap_or_default();
    format!("there is no key {} (did you mean \"{nearest}\"?)", excerpt(key))
}

fn order(text: &str) -> Option<[Kind; 6]> {
    let letters = text.matches(|c: char| !matches!(c, ' ' | ',' | '-'));
    let kinds: [Kind; 6] = letters.map(kind_named).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Settings::default().order.iter().all(|kind| kinds.contains(kind)).then_some(kinds)
}

fn colors(list: &Item) -> Option<Vec<Color>> {
    let list = list.as_array().filter(|list| list.len() <= MAX_MEMBERS)?;
    list.iter().map(|value| color(&typed_toml::typed(value).trim().to_lowercase()).map(Color::of_channels)).collect()
}

/// Reads `#rrggbb`, `#rgb`, or one of the names that people give a transparent colour.
fn color(text: &str) -> Option<[u8; 3]> {
    let digits = match text {
        "white" => "fff",
        "black" => "000",
        "magenta" => "f0f",
        _ => text.strip_prefix('#').unwrap_or(text),
    };
    match digits.chars().map(|c| c.to_digit(16).map(|digit| digit as u8)).collect::<Option<Vec<_>>>()?[..] {
        [red, green, blue] => Some([red * 17, green * 17, blue * 17]),
        // Inkscape copies a colour with its opacity.
        [a, b, c, d, e, f] | [a, b, c, d, e, f, 15, 15] => Some([a * 16 + b, c * 16 + d, e * 16 + f]),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::view::pack::palette::Key;

    #[test]
    fn a_mistake_costs_only_its_line() {
        let (settings, mistakes) = Settings::read(
            "[Colours]\r\nAccent = “#F00”\r\nacent = \"#123456\"\r\norder = \"KQBNRR\"\r\ncard = #123456\r\ntop-row = 'Black'\r\naccent = \"000\"",
        );
        assert_eq!((settings.palette.color(Key::Accent), settings.top_row), (Color::rgb(0xff0000), Side::Black));
        assert_eq!((settings.order, settings.palette.given(Key::Card)), (Settings::default().order, None));
        let expected =
            [(3, "did you mean \"accent\""), (4, "six different"), (5, "quotes"), (7, "already set in line 2")];
        assert_eq!(mistakes.len(), expected.len());
        for (mistake, (line, words)) in mistakes.iter().zip(expected) {
            assert!(mistake.line == Some(line) && mistake.message.contains(words), "{mistake:?}");
        }
    }

    #[test]
    fn the_sample_states_the_defaults_and_names_every_key() {
        let sample = include_str!("../../../assets/wood/pack.toml");
        let (settings, mistakes) = Settings::read(sample);
        assert!(KEYS.iter().all(|&(key, _, built_in)| settings.palette.given(key) == built_in.map(Color::rgb)));
        assert_eq!((Settings { palette: Palette::default(), ..settings }, mistakes), (Settings::default(), Vec::new()));
        for key in key_names() {
            assert!(sample.contains(&format!("{key} = ")), "{key}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn every_piece_has_a_cell_whatever_is_typed(text in "((order|top_row|accent|é|\\[) ?= ?[\"“']?[KQBNRPé#f0 ]{0,8}[\"”']?\n){0,14}") {
            let (settings, mistakes) = Settings::read(&text);
            let mut cells: Vec<_> = Side::ALL.iter().flat_map(|&color| {
                Settings::default().order.map(|kind| settings.cell_of(Piece { color, kind }))
            }).collect();
            cells.sort_unstable();
            prop_assert!(cells.into_iter().eq(0..12) && mistakes.len() <= MAX_MISTAKES);
        }
    }
}
