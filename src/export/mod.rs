//! Frames to files.

mod draft;
mod gif;
mod lzw;
mod palette;
mod patch;
mod y4m;

use std::io::{self, Write};
use std::time::Duration;

pub use self::draft::Draft;
pub use self::gif::Gif;
pub use self::palette::Histogram;
pub use self::y4m::Y4m;
use crate::raster::{Frame, Rect};

/// How closely a GIF follows the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Quality {
    /// Up to 63 colours and slightly rougher edges, for about half the size
    Compact,
    /// Every pixel has the nearest of up to 255 colours
    Fine,
}

/// Takes moving pictures.
pub trait Film {
    /// Takes the picture that is shown from `time` on. It differs from the last only within `damage`.
    fn add(&mut self, frame: Frame, damage: &[Rect], time: Duration) -> io::Result<()>;

    /// The last picture is shown until `end`.
    fn finish(&mut self, end: Duration) -> io::Result<()>;
}

pub fn png(frame: Frame, out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, frame.size.width as u32, frame.size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    let rgb: Vec<[u8; 3]> = frame.pixels.iter().map(|&pixel| channels(pixel)).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb.as_flattened())?;
    Ok(writer.finish()?)
}

#[inline]
fn channels(pixel: u32) -> [u8; 3] {
    let [_, rgb @ ..] = pixel.to_be_bytes();
    rgb
}
