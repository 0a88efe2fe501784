//! Picture files to pixels. This can take seconds and much memory, so the show calls it in the worker.

mod figure;
mod raster;
mod svg;

use serde::{Deserialize, Serialize};

use self::figure::{Content, Figure};
use self::raster::Need;
use crate::pack::pixels::{Animation, Edges, Pixels, alpha, brightness, over};
use crate::raster::Size;
use crate::source::{Source, Unplayable};

/// What a picture is for, and so how large it comes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fit {
    /// The largest size of its shape that fits on this screen.
    Slide(Size),
    /// No larger than this.
    Within(Size),
    /// Two rows of cells, each no larger than `cell`.
    Sheet { columns: usize, cell: Size },
    /// Enough pixels to cover this, if it has them.
    Tile(Size),
    /// Exactly this size, without what sticks out.
    Cover(Size),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spec {
    pub fit: Fit,
    /// Pixels of this colour become see-through.
    pub transparent: Option<[u8; 3]>,
    pub edges: Edges,
}

impl Spec {
    pub fn slide(screen: Size) -> Spec {
        Spec { fit: Fit::Slide(screen), transparent: None, edges: Edges::Smooth }
    }
}

/// Whether a file that starts with these bytes is meant to be a picture. If its format cannot be
/// read, [`decode`] says so.
pub fn is_picture(head: &[u8]) -> bool {
    Content::of(head).is_some()
}

/// One picture, the right way up, or the cells of a sheet with the top row first.
pub fn decode(source: &Source, Spec { fit, transparent, edges }: Spec) -> Result<Vec<Animation>, Unplayable> {
    let within = |figure: Figure, room: Size| match figure {
        Figure::Raster(pixels) => pixels.within(room),
        drawing => drawing.stretched(drawing.size_in(room), edges),
    };
    let load = |need| Figure::load(source, need, transparent);
    let pictures = match fit {
        Fit::Slide(screen) => {
            let figure = load(Need::Within(screen))?;
            vec![on_paper_if_dark(figure.stretched(figure.size_in(screen), edges))]
        }
        Fit::Within(room) => vec![within(load(Need::Within(room))?, room)],
        Fit::Sheet { columns, cell } => {
            Figure::load_sheet(source, columns, transparent)?.into_iter().map(|figure| within(figure, cell)).collect()
        }
        Fit::Tile(size) => match load(Need::Covering(size))? {
            Figure::Raster(pixels) => vec![pixels],
            drawing => vec![drawing.covering(size, edges)],
        },
        Fit::Cover(size) => vec![load(Need::Covering(size))?.covering(size, edges)],
    };
    Ok(pictures.into_iter().map(Animation::still).collect())
}

/// What was drawn for white paper would be lost on a dark screen.
fn on_paper_if_dark(mut pixels: Pixels) -> Pixels {
    let sum = |measure: fn(u32) -> u32| pixels.data.iter().map(|&pixel| u64::from(measure(pixel))).sum::<u64>();
    if !pixels.is_opaque() && sum(brightness) * 4 < sum(|pixel| alpha(pixel).into()) {
        for pixel in &mut pixels.data {
            *pixel = over(*pixel, u32::MAX);
        }
    }
    pixels
}

#[cfg(test)]
mod tests;
