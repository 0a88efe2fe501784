//! Frames to files.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use crate::raster::Frame;
use crate::store;

/// Gives the file its name only once `write` has succeeded, so a failure harms nothing.
pub fn to_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let draft =
        store::draft_in(path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new(".")))?;
    let mut buffered = BufWriter::new(draft.as_file());
    write(&mut buffered)?;
    buffered.flush()?;
    drop(buffered);
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

pub fn png(frame: Frame, out: &mut dyn Write) -> io::Result<()> {
    let rgb: Vec<u8> = frame.pixels.iter().flat_map(|pixel| [16, 8, 0].map(|shift| (pixel >> shift) as u8)).collect();
    let encoder = PngEncoder::new(out);
    encoder
        .write_image(&rgb, frame.size.width as u32, frame.size.height as u32, ExtendedColorType::Rgb8)
        .map_err(io::Error::other)
}
