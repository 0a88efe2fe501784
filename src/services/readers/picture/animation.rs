//! Reads the frames of an animation into a budget of memory.

use std::time::Duration;

use image::Frame;

use super::limits::{MAX_ANIMATION_BYTES, damaged};
use super::raster::Frames;
use super::scaler::{Header, Scaler, Target};
use crate::raster::Size;
use crate::text::Unplayable;
use crate::view::pack::pixels::{Animation, Pixels};

/// Browsers show a frame that asks for less than this for [`DEFAULT_DELAY`].
const MIN_DELAY: Duration = Duration::from_millis(20);
const DEFAULT_DELAY: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Budget {
    /// For all frames together.
    bytes: usize,
    /// Frames are dropped rather than shrunk to fewer pixels than this.
    min_area: usize,
}

impl Budget {
    pub const SLIDE: Budget = Budget { bytes: MAX_ANIMATION_BYTES, min_area: 640 * 360 };

    pub fn pieces(count: usize) -> Budget {
        Budget { bytes: 6 << 20, min_area: count * 96 * 96 }
    }

    /// The size of the frames, and how many of them to keep.
    fn plan(self, size: Size, count: usize) -> (Size, usize) {
        let pixels = self.bytes / 4;
        let area = (pixels / count).max(self.min_area);
        let scale = (area as f64 / size.area() as f64).sqrt().min(1.0);
        let scaled = |side: i32| ((f64::from(side) * scale) as i32).max(1);
        let size = Size { width: scaled(size.width), height: scaled(size.height) };
        (size, (pixels / size.area()).clamp(1, count))
    }
}

pub fn read(
    mut frames: Frames,
    header: Header,
    room: Size,
    budget: Budget,
    transparent: Option<[u8; 3]>,
) -> Result<Animation, Unplayable> {
    let own = header.upright_size();
    let fits = own.width <= room.width && own.height <= room.height;
    let (size, kept_count) = budget.plan(if fits { own } else { own.fitted_in(room) }, frames.count);
    let mut kept = Vec::new();
    for index in 0..kept_count {
        let run = (index + 1) * frames.count / kept_count - index * frames.count / kept_count;
        let (frame, delay) = longest_of(&mut frames, run)?;
        let mut scaler = Scaler::new(header, Target::Within(size), transparent)?;
        scaler.add_rows(frame.buffer(), 4);
        drop(frame);
        kept.push((scaler.finish()?, delay));
    }
    // A blank or faint lead-in goes to the end, so that the first frame can stand for the whole.
    let contrasts: Vec<u64> = kept.iter().map(|(pixels, _)| contrast(pixels)).collect();
    let highest = contrasts.iter().copied().max().unwrap_or(0);
    kept.rotate_left(contrasts.iter().position(|&contrast| contrast * 2 >= highest).unwrap_or(0));
    Ok(Animation { frames: kept })
}

/// Of the next frames, the one that shows longest, with the time of them all.
fn longest_of(frames: &mut Frames, count: usize) -> Result<(Frame, Duration), Unplayable> {
    let mut longest: Option<Frame> = None;
    let mut total = Duration::ZERO;
    for _ in 0..count {
        let frame = frames.read()?;
        total += delay(&frame);
        if longest.as_ref().is_none_or(|other| delay(&frame) > delay(other)) {
            longest = Some(frame);
        }
    }
    Ok((longest.ok_or_else(damaged)?, total))
}

fn delay(frame: &Frame) -> Duration {
    let asked = Duration::from(frame.delay());
    if asked < MIN_DELAY { DEFAULT_DELAY } else { asked }
}

/// The sum of the differences between pixels that follow each other. It is zero for a flat picture.
fn contrast(pixels: &Pixels) -> u64 {
    let bytes: &[u8] = bytemuck::cast_slice(&pixels.data);
    bytes.iter().zip(&bytes[4..]).map(|(one, next)| u64::from(one.abs_diff(*next))).sum()
}
