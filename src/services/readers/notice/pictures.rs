//! Decodes a notice's pictures at the size at which they are drawn.

use std::rc::Rc;

use super::linked::LinkedFiles;
use crate::raster::Size;
use crate::services::readers::picture::{Cut, decode_in_document};
use crate::text::{Unplayable, excerpt};
use crate::view::pack::pixels::Pixels;

pub const MAX_PICTURES: usize = 24;
/// The files of a notice's pictures may have this size together. It bounds the time that decoding takes.
pub const MAX_FILE_MIB: u64 = 32;
const MAX_DECODED_MIB: usize = 48;

pub enum PictureFile {
    /// The document names it by this address.
    Linked(String),
    Embedded(Rc<[u8]>, Cut),
}

pub fn too_large() -> String {
    format!("pictures past the limit of {MAX_FILE_MIB} MiB of files")
}

pub struct Decoder<'a> {
    files: &'a LinkedFiles,
    tries: usize,
    file_bytes: u64,
    decoded_bytes: usize,
}

impl<'a> Decoder<'a> {
    pub fn new(files: &'a LinkedFiles) -> Decoder<'a> {
        Decoder { files, tries: 0, file_bytes: 0, decoded_bytes: 0 }
    }

    /// The error names the picture, and says why it is left out.
    pub fn decode(&mut self, file: &PictureFile, room: Size) -> Result<Pixels, String> {
        self.tries += 1;
        if self.tries > MAX_PICTURES || self.decoded_bytes + 4 * room.area() > MAX_DECODED_MIB << 20 {
            return Err(format!("pictures past the limit of {MAX_PICTURES}, or of {MAX_DECODED_MIB} MiB on screen"));
        }
        let (bytes, cut) = match file {
            PictureFile::Embedded(bytes, cut) => (Ok(Rc::clone(bytes)), *cut),
            PictureFile::Linked(address) => {
                (self.files.read(address, MAX_FILE_MIB, "picture in a notice").map(Rc::from), Cut::default())
            }
        };
        self.file_bytes += bytes.as_ref().map_or(0, |bytes| bytes.len() as u64);
        if self.file_bytes > MAX_FILE_MIB << 20 {
            return Err(too_large());
        }
        let pixels = bytes.and_then(|bytes| decode_in_document(&bytes, cut, room));
        let pixels = pixels.map_err(|Unplayable { message, .. }| match file {
            PictureFile::Linked(address) if !address.starts_with("data:") => {
                format!("the picture {}: {message}", excerpt(address.rsplit(['/', '\\']).next().unwrap_or_default()))
            }
            _ => format!("a picture: {message}"),
        })?;
        self.decoded_bytes += 4 * pixels.size.area();
        Ok(pixels)
    }
}
