//! What a picture may cost, and the refusals that all formats share.

use crate::raster::Size;
use crate::text::Unplayable;

const MAX_MEGAPIXELS: u64 = 64;
const MAX_SIDE: u32 = 65_535;
/// The worker has 200 MiB, and needs some of it for itself.
const MAX_MEMORY_MIB: u64 = 184;
const MAX_FRAMES: usize = 1000;
/// In all the frames of an animation together. It bounds the time that reading takes.
const MAX_ANIMATION_PIXELS: usize = 300_000_000;
/// The bytes that the frames of an animation may take, once shrunk.
pub const MAX_ANIMATION_BYTES: usize = 48 << 20;
pub const LARGEST_SCREEN: Size = Size { width: 3840, height: 2160 };

pub fn damaged() -> Unplayable {
    Unplayable::new("the picture is damaged or only half copied; copy or save it again")
}

pub fn checked_size(width: u32, height: u32) -> Result<Size, Unplayable> {
    let pixels = u64::from(width) * u64::from(height);
    // A camera that is sold as 64 megapixels has a few more.
    let limit = if pixels >= MAX_MEGAPIXELS * 1_000_000 + 500_000 {
        format!("{MAX_MEGAPIXELS} megapixels")
    } else if width.max(height) > MAX_SIDE {
        format!("{MAX_SIDE} pixels a side")
    } else if pixels == 0 {
        return Err(damaged());
    } else {
        return Ok(Size { width: width as i32, height: height as i32 });
    };
    Err(Unplayable::new(format!(
        "at {width}x{height} the picture is over the limit of {limit}; save it as a smaller JPEG or PNG"
    )))
}

pub fn check_memory(Size { width, height }: Size, bytes: u64) -> Result<(), Unplayable> {
    if bytes <= MAX_MEMORY_MIB << 20 {
        return Ok(());
    }
    Err(Unplayable::new(format!(
        "at {width}x{height} this kind of picture is over the limit of {MAX_MEMORY_MIB} MiB of memory; \
         save it smaller, or as a baseline (not progressive) JPEG or a plain (not interlaced) PNG"
    )))
}

/// How many frames of this size are read.
pub fn max_frames(size: Size) -> usize {
    (MAX_ANIMATION_PIXELS / size.area()).min(MAX_FRAMES)
}
