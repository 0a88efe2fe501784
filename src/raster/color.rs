//! Colours as people give them. Pixels are premultiplied `0xAARRGGBB`.

use std::fmt;
use std::sync::LazyLock;

use super::blend;

/// The light that each value of an sRGB channel stands for.
static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|channel| match channel as f32 / 255.0 {
        share @ ..=0.04045 => share / 12.92,
        share => ((share + 0.055) / 1.055).powf(2.4),
    })
});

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

    /// Red, green and blue.
    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.rgb.to_be_bytes();
        [red, green, blue]
    }

    pub fn of_channels([red, green, blue]: [u8; 3]) -> Color {
        Color::rgb(u32::from_be_bytes([0, red, green, blue]))
    }

    /// Its relative luminance as WCAG defines that, from 0 to 1.
    pub fn luminance(self) -> f32 {
        let [red, green, blue] = self.channels().map(|channel| LINEAR[usize::from(channel)]);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The contrast ratio of two opaque colours, from 1 to 21.
    pub fn contrast(self, other: Color) -> f32 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    /// Black or white, whichever can be read better on this colour. It always has more than 4.5 to 1.
    pub fn ink(self) -> Color {
        /// Black and white have the same contrast with a colour of this luminance.
        const MIDDLE: f32 = 0.179;
        if self.luminance() > MIDDLE { Color::BLACK } else { Color::WHITE }
    }

    /// The opaque colour that is a share, from 0 to 1, on the way to `other`.
    pub fn blended(self, other: Color, share: f32) -> Color {
        Color::rgb(self.mix(other, (share * 1000.0).round() as i32, 1000))
    }

    /// The first colour on the way to `goal` that will do, or else the goal.
    pub fn moved_until(self, goal: Color, will_do: impl Fn(Color) -> bool) -> Color {
        const STEPS: i32 = 100;
        (0..STEPS).map(|step| Color::rgb(self.mix(goal, step, STEPS))).find(|&color| will_do(color)).unwrap_or(goal)
    }

    /// The opaque pixel that is `part` of `whole` on the way to `other`.
    pub fn mix(self, other: Color, part: i32, whole: i32) -> u32 {
        let (from, to) = (self.rgb.to_be_bytes().map(i32::from), other.rgb.to_be_bytes().map(i32::from));
        let channels =
            std::array::from_fn(|index| (from[index] + (to[index] - from[index]) * part / whole.max(1)) as u8);
        0xff00_0000 | u32::from_be_bytes(channels)
    }
}

/// It is written as `#rrggbb`, without its opacity.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.rgb)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_is_that_of_wcag() {
        for (rgb, on_white) in [(0x000000, 21.0), (0x767676, 4.54), (0xff0000, 4.0), (0x0000ff, 8.59)] {
            assert!((Color::rgb(rgb).contrast(Color::WHITE) - on_white).abs() < 0.01, "{rgb:x}");
        }
    }
}
