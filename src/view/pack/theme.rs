//! A pack's colours.

use crate::raster::Color;
use crate::show::playlist::Effects;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub effects: Effects,
    pub background_top: Color,
    pub background_bottom: Color,
    pub card: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub frame: Color,
    pub last_move: Color,
    pub rest: Color,
    /// Coordinates have one colour on light squares and another on dark ones.
    pub on_light: Color,
    pub on_dark: Color,
    pub green: Color,
    pub red: Color,
    pub yellow: Color,
    pub blue: Color,
}

impl Default for Theme {
    fn default() -> Theme {
        Theme {
            effects: Effects::Full,
            background_top: Color::rgb(0x18202e),
            background_bottom: Color::rgb(0x0b0f16),
            card: Color::rgb(0x222c3d),
            text: Color::rgb(0xf4f1ea),
            muted: Color::rgb(0x9ba8bc),
            accent: Color::rgb(0xf2b94b),
            frame: Color::rgb(0x3b2a1c),
            last_move: Color::rgb(0xf5cd3c),
            rest: Color::rgb(0x3d97ee),
            on_light: Color::rgb(0x8f6540),
            on_dark: Color::rgb(0xf6e8cc),
            green: Color::rgb(0x1f9d55),
            red: Color::rgb(0xe0362c),
            yellow: Color::rgb(0xffc400),
            blue: Color::rgb(0x2476e0),
        }
    }
}
