//! Colours as people give them. Pixels are premultiplied `0xAARRGGBB`.

use super::blend;

/// Straight, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Color {
    rgb: u32,
    pub alpha: u8,
}

impl Color {
    pub const BLACK: Color = Color::rgb(0x000000);
    pub const WHITE: Color = Color::rgb(0xffffff);

    pub const fn rgb(rgb: u32) -> Color {
        Color { rgb: rgb & 0xff_ffff, alpha: 255 }
    }

    /// Multiplies its opacity by a share from 0 to 1.
    pub fn faded(self, share: f32) -> Color {
        Color { alpha: (f32::from(self.alpha) * share.clamp(0.0, 1.0)).round() as u8, ..self }
    }

    pub(super) fn pixel(self) -> u32 {
        blend::scale(0xff00_0000 | self.rgb, self.alpha)
    }

    /// Black or white, whichever can be read on this colour.
    pub fn ink(self) -> Color {
        let [_, red, green, blue] = self.rgb.to_be_bytes().map(u32::from);
        if 3 * red + 6 * green + blue > 1500 { Color::BLACK } else { Color::WHITE }
    }

    /// The opaque pixel that is `part` of `whole` on the way to `other`.
    pub fn mix(self, other: Color, part: i32, whole: i32) -> u32 {
        let (from, to) = (self.rgb.to_be_bytes().map(i32::from), other.rgb.to_be_bytes().map(i32::from));
        let channels =
            std::array::from_fn(|index| (from[index] + (to[index] - from[index]) * part / whole.max(1)) as u8);
        0xff00_0000 | u32::from_be_bytes(channels)
    }
}
