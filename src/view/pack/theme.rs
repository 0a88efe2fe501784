//! The colours that the screen and the phones are drawn in. They are worked out once from a pack's [`Palette`].
//!
//! `text`, `soft`, `muted`, `faint` and `accent` can each be read on the background and on a card, also under a
//! [`Theme::TINT`] of any colour. So the background's colours can be read on the accent. Text on any other plate
//! takes that plate's [`Color::ink`].

use super::palette::{Key, Palette};
use crate::raster::Color;
use crate::show::items::MAX_MEMBERS;
use crate::show::playlist::Effects;

/// WCAG asks for this much between text and its ground.
pub const MIN_CONTRAST: f32 = 4.5;
/// Text is worked out for a little more than [`Theme::TINT`], since blending rounds.
const SAFE_TINT: f32 = 0.08;
/// A background picture is toned down until it lies within this share of the plain background.
pub(super) const PICTURE_TINT: f32 = 0.22;
const MAX_SOFT_COPY_OPACITY: u8 = 80;

/// These are the built-in pack's colours for the members of teams. Other packs use them once their own run out.
const PLAYERS: [u32; MAX_MEMBERS] = [
    0x00_c853, 0xff_d600, 0x29_79ff, 0xff_4081, 0xff_6d00, 0x00_e5ff, 0xaa_00ff, 0xc6_ff00, 0xd5_0000, 0x00_796b,
    0xb3_88ff, 0x79_5548, 0xff_ccbc, 0x1a_237e, 0xa7_ffeb, 0x88_0e4f,
];
/// A player's colour differs from the earlier ones by so much in one channel. The built-in ones come last, and need less.
const OWN_PLAYER_DISTANCE: u8 = 110;
const BUILT_IN_PLAYER_DISTANCE: u8 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub effects: Effects,
    pub is_dark: bool,
    pub background_top: Color,
    pub background_bottom: Color,
    pub card: Color,
    /// These four run from the strongest text to the quietest.
    pub text: Color,
    pub soft: Color,
    pub muted: Color,
    pub faint: Color,
    pub accent: Color,
    pub frame: Color,
    pub last_move: Color,
    pub rest: Color,
    /// A piece off the board stands on this, which is light enough for a black one.
    pub on_dark: Color,
    pub coordinates: CoordinateColors,
    pub green: Color,
    pub red: Color,
    pub yellow: Color,
    pub blue: Color,
    pub lesson: GenreColors,
    pub duel: GenreColors,
    pub play: GenreColors,
    pub game: GenreColors,
    /// A robot's card and bar have this colour, or else the one behind its face.
    pub robots: Option<Color>,
    pub players: [Color; MAX_MEMBERS],
    /// `text` can be read over any picture that is drawn this faintly on the background.
    pub soft_copy_opacity: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GenreColors {
    pub label: Color,
    /// This is the ground of the large card that a panel leads with.
    pub card: Color,
    /// Text on that card has this colour.
    pub ink: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoordinateColors {
    pub on_frame: Color,
    pub on_light: Color,
    pub on_dark: Color,
}

/// What a pack's pictures put behind text.
#[derive(Default)]
pub struct Grounds {
    pub has_background_picture: bool,
    /// Each has samples of the colours of such a square.
    pub light_square: Vec<Color>,
    pub dark_square: Vec<Color>,
}

impl Theme {
    /// A highlight may cover so much of what lies behind text, or a plate let so much of it through.
    pub const TINT: f32 = 0.07;

    pub fn new(palette: &Palette, effects: Effects, grounds: &Grounds) -> Theme {
        let is_dark = palette.is_dark();
        let ink = if is_dark { Color::WHITE } else { Color::BLACK };
        let background_tint = if grounds.has_background_picture { PICTURE_TINT } else { SAFE_TINT };
        let top = surface(palette.color(Key::BackgroundTop), ink, background_tint);
        let bottom = surface(palette.color(Key::BackgroundBottom), ink, background_tint);
        let card = surface(palette.color(Key::Card), ink, SAFE_TINT);

        // A blend of two colours can be darker than both.
        let backgrounds = [top, top.blended(bottom, 0.5), bottom];
        let cards = [card, card.blended(top, 0.5), card.blended(bottom, 0.5)];
        let tinted = [
            backgrounds.map(|ground| ground.blended(ink, background_tint)),
            cards.map(|ground| ground.blended(ink, SAFE_TINT)),
        ];
        let readable = |color: Color| color.moved_until(ink, |color| is_readable(color, tinted.as_flattened()));
        let [text, muted, accent] = [Key::Text, Key::Muted, Key::Accent].map(|key| readable(palette.color(key)));
        let holds_text = |opacity: &u8| {
            is_readable(text, &backgrounds.map(|ground| ground.blended(ink, f32::from(opacity + 1) / 255.0)))
        };

        let [green, red, yellow, blue] =
            [Key::Green, Key::Red, Key::Yellow, Key::Blue].map(|key| plate(palette.color(key)));
        let darkest = if is_dark { bottom } else { text };
        let colors = |label, card: Color| GenreColors {
            label,
            card,
            ink: if card.ink() == Color::WHITE { Color::WHITE } else { readable_on(darkest, &[card]) },
        };
        let genre = |key, built_in: Color, own: Color| match palette.given(key) {
            None if !palette.has_own_look() => colors(built_in, built_in.blended(bottom, 0.25)),
            given => colors(given.unwrap_or(own), given.unwrap_or(own)),
        };
        let quiet_card = if is_dark { brightened(card) } else { accent.blended(card, 0.7) };
        let on_dark = palette.color(Key::OnDark);
        let piece_ground = on_dark.moved_until(Color::WHITE, |color| is_readable(color, &[Color::BLACK]));
        let frame = palette.color(Key::Frame);
        Theme {
            effects,
            is_dark,
            background_top: top,
            background_bottom: bottom,
            card,
            text,
            soft: readable(text.blended(top, 0.2)),
            muted,
            faint: readable(muted.blended(top, 0.25)),
            accent,
            frame,
            last_move: palette.color(Key::LastMove),
            rest: palette.color(Key::Rest),
            on_dark: piece_ground,
            coordinates: CoordinateColors {
                on_frame: readable_on(on_dark, &[frame]),
                on_light: readable_on(palette.color(Key::OnLight), &grounds.light_square),
                on_dark: readable_on(on_dark, &grounds.dark_square),
            },
            green,
            red,
            yellow,
            blue,
            lesson: genre(Key::Lesson, blue, quiet_card),
            duel: genre(Key::Duel, red, accent),
            play: genre(Key::Play, green, accent.blended(text, 0.5)),
            game: colors(accent, palette.given(Key::Game).unwrap_or(piece_ground)),
            robots: palette.given(Key::Robots).or(palette.has_own_look().then_some(accent.blended(card, 0.4))),
            players: players(palette, [accent, green, yellow, blue, red]),
            soft_copy_opacity: (0..=MAX_SOFT_COPY_OPACITY).rev().find(holds_text).unwrap_or(0),
        }
    }

    /// The colours that the pack gives and that had to change for text to be read, each with what it became.
    pub fn adjustments(&self, palette: &Palette) -> Vec<(Key, Color)> {
        let used = [
            (Key::BackgroundTop, self.background_top),
            (Key::BackgroundBottom, self.background_bottom),
            (Key::Card, self.card),
            (Key::Text, self.text),
            (Key::Muted, self.muted),
            (Key::Accent, self.accent),
        ];
        used.into_iter().filter(|&(key, color)| palette.given(key).is_some_and(|given| given != color)).collect()
    }
}

fn is_readable(color: Color, grounds: &[Color]) -> bool {
    grounds.iter().all(|&ground| color.contrast(ground) >= MIN_CONTRAST)
}

/// The colour, made lighter or darker if it must be.
fn readable_on(color: Color, grounds: &[Color]) -> Color {
    let ink = if is_readable(Color::WHITE, grounds) { Color::WHITE } else { Color::BLACK };
    color.moved_until(ink, |color| is_readable(color, grounds))
}

/// A ground keeps its colour unless not even `ink` could be read on it.
fn surface(color: Color, ink: Color, tint: f32) -> Color {
    // Light grounds need the wider margin, for their blends.
    let needed = if ink == Color::WHITE { 4.8 } else { 7.5 };
    color.moved_until(ink.ink(), |color| color.blended(ink, tint).contrast(ink) >= needed)
}

/// A colour that very nearly holds white text is darkened, so that it need not take black.
fn plate(color: Color) -> Color {
    if color.contrast(Color::WHITE) < 4.0 {
        return color;
    }
    color.moved_until(Color::BLACK, |color| color.ink() == Color::WHITE)
}

/// A dark colour's hue, about as bright as white text allows.
fn brightened(color: Color) -> Color {
    let channels = color.channels().map(|channel| u32::from(channel) + 1);
    let strongest = channels.into_iter().max().unwrap_or(1);
    let full = Color::of_channels(channels.map(|channel| (channel * 190 / strongest) as u8));
    full.moved_until(Color::BLACK, |color| color.contrast(Color::WHITE) >= 6.0)
}

/// Those that the pack lists come first. Further ones are passed over if they are like an earlier one.
fn players(palette: &Palette, own: [Color; 5]) -> [Color; MAX_MEMBERS] {
    let built_in = PLAYERS.map(Color::rgb);
    if palette.players.is_empty() && !palette.has_own_look() {
        return built_in;
    }
    let mut players = palette.players.clone();
    let own = own.map(|color| (color, OWN_PLAYER_DISTANCE));
    for (color, distance) in own.into_iter().chain(built_in.map(|color| (color, BUILT_IN_PLAYER_DISTANCE))) {
        let differs =
            |other: &Color| color.channels().into_iter().zip(other.channels()).any(|(a, b)| a.abs_diff(b) >= distance);
        if players.iter().all(differs) {
            players.push(color);
        }
    }
    std::array::from_fn(|place| players[place % players.len()])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::pack::Settings;

    fn theme_of(text: &str) -> Theme {
        let (settings, mistakes) = Settings::read(text);
        assert_eq!(mistakes, []);
        Theme::new(&settings.palette, settings.effects, &Grounds::default())
    }

    #[test]
    fn a_purple_club_gets_purple_cards_unless_it_names_others() {
        let text = "background_top = '#fbf7ee'\naccent = '#5b2a86'";
        let theme = theme_of(text);
        let cards = [theme.lesson, theme.duel, theme.play].map(|genre| genre.card);
        for color in cards.into_iter().chain([theme.game.card, theme.players[0], theme.robots.unwrap()]) {
            let [red, green, blue] = color.channels();
            assert!(blue >= red && red > green, "{color}");
        }
        assert!(cards[0] != cards[1] && cards[1] != cards[2]);
        let named = theme_of(&format!("{text}\nduel = '#123456'\nplayers = ['#f00', '#00f']"));
        assert_eq!([named.duel.card, named.players[1]], [0x123456, 0x0000ff].map(Color::rgb));
    }

    #[test]
    fn colours_that_can_be_read_stay_as_they_were_given() {
        for files in crate::view::pack::shipped::ALL {
            let text = str::from_utf8(files[0].1).unwrap();
            assert_eq!(theme_of(text).adjustments(&Settings::read(text).0.palette), []);
        }
    }
}
