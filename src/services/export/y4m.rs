//! YUV4MPEG2: plain video frames, for ffmpeg.

use std::io::{self, Write};
use std::time::Duration;

use super::color::channels;
use super::sink::FrameSink;
use crate::raster::{Frame, Rect, Size};

/// To the nearest.
pub(super) fn frames_in(time: Duration, fps: u32) -> u128 {
    (time.as_nanos() * u128::from(fps) + 500_000_000) / 1_000_000_000
}

/// 4:2:0 in BT.601's limited range, which is what readers of this format assume.
pub struct Y4m<W> {
    out: W,
    fps: u32,
    luma: Vec<u8>,
    blue: Vec<u8>,
    red: Vec<u8>,
    frames_written: u128,
}

impl<W: Write> Y4m<W> {
    pub fn new(mut out: W, size: Size, fps: u32) -> io::Result<Y4m<W>> {
        writeln!(out, "YUV4MPEG2 W{} H{} F{fps}:1 Ip A1:1 C420jpeg XCOLORRANGE=LIMITED", size.width, size.height)?;
        let chroma = vec![128; (size.width as usize).div_ceil(2) * (size.height as usize).div_ceil(2)];
        Ok(Y4m { out, fps, luma: vec![16; size.area()], blue: chroma.clone(), red: chroma, frames_written: 0 })
    }

    fn write_frame(&mut self) -> io::Result<()> {
        self.frames_written += 1;
        for part in [b"FRAME\n".as_slice(), &self.luma, &self.blue, &self.red] {
            self.out.write_all(part)?;
        }
        Ok(())
    }

    fn repeat_until(&mut self, time: Duration) -> io::Result<()> {
        while self.frames_written < frames_in(time, self.fps) {
            self.write_frame()?;
        }
        Ok(())
    }

    fn convert(&mut self, frame: Frame, rect: Rect) {
        let width = frame.size.width as usize;
        let height = frame.size.height as usize;
        let left = rect.x as usize & !1;
        let right = (rect.right() as usize).next_multiple_of(2).min(width);
        let row = |y: usize| &frame.pixels[y * width..][left..right];
        for top in (rect.y as usize & !1..rect.bottom() as usize).step_by(2) {
            let bottom = (top + 1).min(height - 1);
            for y in [top, bottom] {
                for (luma, &pixel) in self.luma[y * width + left..].iter_mut().zip(row(y)) {
                    let [red, green, blue] = channels(pixel).map(u32::from);
                    *luma = ((16829 * red + 33039 * green + 6416 * blue + (33 << 15)) >> 16) as u8;
                }
            }
            let start = top / 2 * width.div_ceil(2) + left / 2;
            let blocks = row(top).chunks(2).zip(row(bottom).chunks(2));
            for ((above, below), (to_blue, to_red)) in
                blocks.zip(self.blue[start..].iter_mut().zip(&mut self.red[start..]))
            {
                let corners = [above[0], above[above.len() - 1], below[0], below[below.len() - 1]];
                let sum = |shift: u32| corners.iter().map(|pixel| (pixel >> shift & 0xff) as i32).sum::<i32>();
                let red = sum(16);
                let green = sum(8);
                let blue = sum(0);
                *to_blue = ((-9714 * red - 19070 * green + 28784 * blue + (257 << 17)) >> 18) as u8;
                *to_red = ((28784 * red - 24103 * green - 4681 * blue + (257 << 17)) >> 18) as u8;
            }
        }
    }
}

impl<W: Write> FrameSink for Y4m<W> {
    fn add(&mut self, frame: Frame, damage: &[Rect], time: Duration) -> io::Result<()> {
        self.repeat_until(time)?;
        for &rect in damage {
            self.convert(frame, rect);
        }
        // Every picture is seen, however brief.
        self.write_frame()
    }

    fn finish(&mut self, end: Duration) -> io::Result<()> {
        self.repeat_until(end)?;
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn planes(size: Size, frames: &[(&[u32], Rect)]) -> [Vec<u8>; 3] {
        let mut video = Y4m::new(io::sink(), size, 1).unwrap();
        for &(pixels, rect) in frames {
            video.add(Frame { pixels, size }, &[rect], Duration::ZERO).unwrap();
        }
        [video.luma, video.blue, video.red]
    }

    #[test]
    fn colours_have_their_standard_values() {
        let size = Size { width: 1, height: 1 };
        for (rgb, yuv) in
            [(0, [16, 128, 128]), (0xffffff, [235, 128, 128]), (0xff0000, [81, 90, 240]), (0xff, [41, 240, 110])]
        {
            assert_eq!(planes(size, &[(&[rgb], size.rect())]).concat(), yuv);
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn converting_the_damage_equals_converting_all(
            (width, height, x, y) in (1..10, 1..10, 0..9, 0..9),
            noise in prop::collection::vec(any::<u32>(), 162),
        ) {
            let size = Size { width, height };
            let rect = Rect::new(x % width, y % height, 3, 2).intersection(size.rect());
            let before = &noise[..size.area()];
            let mut after = before.to_vec();
            for index in (rect.y..rect.bottom()).flat_map(|y| (rect.x..rect.right()).map(move |x| (y * width + x) as usize)) {
                after[index] = noise[81 + index];
            }
            prop_assert_eq!(planes(size, &[(before, size.rect()), (&after, rect)]), planes(size, &[(&after, size.rect())]));
        }
    }
}
