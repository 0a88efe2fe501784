//! Shrinks a picture as its rows arrive, so that a large one is never whole in memory.

use image::metadata::Orientation;
use image::{DynamicImage, RgbaImage};

use super::limits::{LARGEST_SCREEN, check_memory, damaged};
use crate::raster::{Rect, Size};
use crate::text::Unplayable;
use crate::view::pack::pixels::{Edges, Pixels, premultiply};

/// Rows are narrowed this many at a time.
const STRIP_ROWS: usize = 32;
/// JPEG smears a flat colour by up to this much in a channel.
pub const JPEG_TOLERANCE: u8 = 72;

/// What to shrink a picture to. It is never enlarged.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Within(Size),
    Covering(Size),
    /// Covering, and without what sticks out.
    Cropped(Size),
}

/// What is known of a picture before its pixels are read.
#[derive(Clone, Copy)]
pub struct Header {
    /// As stored, before it is turned.
    pub size: Size,
    pub orientation: Orientation,
    /// Bytes that are in use while the rows are read.
    pub memory: u64,
    /// How far a channel may be from the transparent colour's, and still count as it.
    pub tolerance: u8,
}

impl Header {
    /// Leaves room to shrink for the largest screen, so that a picture that shows on one screen shows on all.
    pub fn new(size: Size, memory: u64) -> Result<Header, Unplayable> {
        let narrowed = (size.area() as u64 * size.area().min(LARGEST_SCREEN.area()) as u64).isqrt();
        check_memory(size, memory + 4 * narrowed)?;
        Ok(Header { size, orientation: Orientation::NoTransforms, memory, tolerance: 0 })
    }

    pub fn with_exif(self, exif: Option<&[u8]>) -> Header {
        Header { orientation: exif.and_then(Orientation::from_exif_chunk).unwrap_or(self.orientation), ..self }
    }

    pub fn upright_size(&self) -> Size {
        self.turned(self.size)
    }

    fn turned(&self, size: Size) -> Size {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        match self.orientation {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => Size { width: size.height, height: size.width },
            _ => size,
        }
    }

    /// The part of the stored picture that is used, and the size that it gets.
    pub fn plan(&self, target: Target) -> (Rect, Size) {
        let (Target::Within(room) | Target::Covering(room) | Target::Cropped(room)) = target;
        let room = self.turned(room);
        let used = if matches!(target, Target::Cropped(_)) { room.fitted_in(self.size) } else { self.size };
        let across = f64::from(room.width) / f64::from(used.width);
        let down = f64::from(room.height) / f64::from(used.height);
        let scale = if matches!(target, Target::Within(_)) { across.min(down) } else { across.max(down) };
        let scaled = |side: i32| ((f64::from(side) * scale).round() as i32).clamp(1, side);
        let left = (self.size.width - used.width) / 2;
        let top = (self.size.height - used.height) / 2;
        (Rect::new(left, top, used.width, used.height), Size { width: scaled(used.width), height: scaled(used.height) })
    }
}

/// Narrows rows at once, and shortens the columns at the end.
pub struct Scaler {
    header: Header,
    transparent: Option<[u8; 3]>,
    part: Rect,
    size: Size,
    rows_seen: i32,
    strip: Vec<u32>,
    narrowed: Vec<u32>,
}

impl Scaler {
    /// Pixels of the colour `transparent` are made so.
    pub fn new(header: Header, target: Target, transparent: Option<[u8; 3]>) -> Result<Scaler, Unplayable> {
        Scaler::of_reduced(header, header.size, target, transparent)
    }

    /// For a decoder that gives the picture at the size `reduced`. It comes out as large as it would have otherwise.
    pub fn of_reduced(
        header: Header,
        reduced: Size,
        target: Target,
        transparent: Option<[u8; 3]>,
    ) -> Result<Scaler, Unplayable> {
        let (_, size) = header.plan(target);
        let header = Header { size: reduced, ..header };
        let (part, _) = header.plan(target);
        let narrowed = size.width as usize * part.height as usize;
        check_memory(header.size, 4 * narrowed as u64 + header.memory.max(4 * size.area() as u64))?;
        let narrowed = Vec::with_capacity(narrowed);
        Ok(Scaler { header, transparent, part, size, rows_seen: 0, strip: Vec::new(), narrowed })
    }

    /// `bytes` holds whole rows of grey, grey and alpha, RGB or RGBA.
    pub fn add_rows(&mut self, bytes: &[u8], channels: usize) {
        for row in bytes.chunks_exact(self.header.size.width as usize * channels) {
            if (self.part.y..self.part.y + self.part.height).contains(&self.rows_seen) {
                self.add_to_strip(
                    &row[self.part.x as usize * channels..self.part.right() as usize * channels],
                    channels,
                );
            }
            self.rows_seen += 1;
            if self.strip.len() == STRIP_ROWS * self.part.width as usize {
                self.narrow_strip();
            }
        }
    }

    fn add_to_strip(&mut self, row: &[u8], channels: usize) {
        let opaque = |red, green, blue| u32::from_be_bytes([u8::MAX, red, green, blue]);
        let strip = &mut self.strip;
        match channels {
            1 => strip.extend(row.iter().map(|&grey| opaque(grey, grey, grey))),
            2 => strip.extend(row.as_chunks().0.iter().map(|&[grey, alpha]| premultiply([grey, grey, grey, alpha]))),
            3 => strip.extend(row.as_chunks().0.iter().map(|&[red, green, blue]| opaque(red, green, blue))),
            _ => strip.extend(row.as_chunks().0.iter().map(|&rgba| premultiply(rgba))),
        }
    }

    fn narrow_strip(&mut self) {
        if let Some(key) = self.transparent {
            for pixel in &mut self.strip {
                let [alpha, rgb @ ..] = pixel.to_be_bytes();
                if alpha == u8::MAX && rgb.iter().zip(key).all(|(own, key)| own.abs_diff(key) <= self.header.tolerance)
                {
                    *pixel = 0;
                }
            }
        }
        let height = self.strip.len() as i32 / self.part.width;
        let strip = Pixels { size: Size { width: self.part.width, height }, data: std::mem::take(&mut self.strip) };
        self.narrowed.extend(resized(strip, Size { width: self.size.width, height }, Edges::Smooth).data);
    }

    /// The picture, the right way up.
    pub fn finish(mut self) -> Result<Pixels, Unplayable> {
        if self.rows_seen != self.header.size.height {
            return Err(damaged());
        }
        if !self.strip.is_empty() {
            self.narrow_strip();
        }
        let narrowed = Pixels { size: Size { width: self.size.width, height: self.part.height }, data: self.narrowed };
        let pixels = resized(narrowed, self.size, Edges::Smooth);
        if self.header.orientation == Orientation::NoTransforms {
            return Ok(pixels);
        }
        // Turning only moves pixels, so the order of their channels does not matter.
        let bytes = bytemuck::cast_slice(&pixels.data).to_vec();
        drop(pixels);
        let image = RgbaImage::from_raw(self.size.width as u32, self.size.height as u32, bytes).ok_or_else(damaged)?;
        let mut image = DynamicImage::from(image);
        image.apply_orientation(self.header.orientation);
        let data = image.as_bytes().as_chunks().0.iter().map(|&bytes| u32::from_ne_bytes(bytes)).collect();
        Ok(Pixels { size: self.header.turned(self.size), data })
    }
}

/// Makes no copy of a picture that has the size already.
pub fn resized(pixels: Pixels, size: Size, edges: Edges) -> Pixels {
    if pixels.size == size { pixels } else { pixels.stretched(size, edges) }
}
