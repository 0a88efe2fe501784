//! One frame as a PNG.

use std::io::{self, Write};

use super::color::channels;
use crate::raster::Frame;

pub fn png(frame: Frame, out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, frame.size.width as u32, frame.size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    let rgb: Vec<[u8; 3]> = frame.pixels.iter().map(|&pixel| channels(pixel)).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb.as_flattened())?;
    Ok(writer.finish()?)
}
