//! A club's logo, made ready to be seen from afar.

use super::pixels::{Pixels, alpha, brightness};
use super::theme::Theme;
use crate::raster::{Color, Rect};

pub struct Logo {
    /// Its clear margins are cut off, so that it fills the room that it gets.
    pub pixels: Pixels,
    /// It has a plate of this colour if the background would swallow it.
    pub plate: Option<Color>,
}

impl Logo {
    /// Returns None for a picture that is clear all over.
    pub fn new(picture: &Pixels, theme: &Theme) -> Option<Logo> {
        let width = picture.size.width;
        let inked = (0..).zip(&picture.data).filter(|&(_, &pixel)| alpha(pixel) > 0);
        let bounds = inked.map(|(index, _)| Rect::new(index % width, index / width, 1, 1)).reduce(Rect::union)?;
        let sum = |measure: fn(u32) -> u32| picture.data.iter().map(|&pixel| u64::from(measure(pixel))).sum::<u64>();
        let is_light_cutout = || !picture.is_opaque() && sum(brightness) * 4 > sum(|pixel| alpha(pixel).into()) * 3;
        let plate = match theme.is_dark {
            true => picture.is_dark_cutout().then_some(Color::WHITE),
            false => is_light_cutout().then_some(theme.text),
        };
        Some(Logo { pixels: picture.cropped(bounds), plate })
    }
}
