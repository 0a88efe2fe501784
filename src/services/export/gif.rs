//! A looping GIF with one palette. Each frame holds only the rectangle that changed.

use std::borrow::Cow;
use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};

use super::histogram::Histogram;
use super::lzw;
use super::palette::{Palette, Quality, UNCHANGED};
use super::patch::DecodedImage;
use super::sink::FrameSink;
use crate::raster::{Frame, Rect, Size};

/// In hundredths of a second. Browsers show a shorter frame for a tenth of a second instead.
const MIN_DELAY: u64 = 2;

pub struct Gif<W: Write> {
    /// Gone once the file is finished.
    encoder: Option<Encoder<W>>,
    palette: Palette,
    decoded: DecodedImage,
    /// A frame's delay is known only when the next one comes.
    waiting: Option<gif::Frame<'static>>,
    /// The sum of the delays written.
    hundredths: u64,
}

impl<W: Write> Gif<W> {
    pub const MAX_FPS: u32 = 100 / MIN_DELAY as u32;

    pub fn new(out: W, size: Size, histogram: &Histogram, quality: Quality) -> io::Result<Gif<W>> {
        let palette = histogram.palette(quality).map_err(io::Error::other)?;
        let mut table = palette.colors.clone();
        table.resize(1 << palette.index_bits(), [0; 3]);
        let mut encoder =
            Encoder::new(out, size.width as u16, size.height as u16, table.as_flattened()).map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        Ok(Gif {
            encoder: Some(encoder),
            palette,
            decoded: DecodedImage::new(size, quality),
            waiting: None,
            hundredths: 0,
        })
    }

    /// Rounds times and not delays, so that errors do not add up.
    fn show_waiting_until(&mut self, time: Duration) -> io::Result<()> {
        let (Some(mut frame), Some(encoder)) = (self.waiting.take(), &mut self.encoder) else { return Ok(()) };
        let mut left = ((time.as_millis() as u64 + 5) / 10).saturating_sub(self.hundredths).max(MIN_DELAY);
        self.hundredths += left;
        while left > 0 {
            frame.delay = u16::try_from(left).unwrap_or(u16::MAX / 2);
            left -= u64::from(frame.delay);
            encoder.write_lzw_pre_encoded_frame(&frame).map_err(io_error)?;
        }
        Ok(())
    }
}

impl<W: Write> FrameSink for Gif<W> {
    fn add(&mut self, frame: Frame, damage: &[Rect], time: Duration) -> io::Result<()> {
        let Some(mut patch) = self.decoded.compare(frame, damage, &mut self.palette) else { return Ok(()) };
        let bounds = patch.bounds;
        let codes = lzw::compress(&mut patch, &self.palette);
        let is_first = self.waiting.is_none();
        self.show_waiting_until(time)?;
        self.waiting = Some(gif::Frame {
            left: bounds.x as u16,
            top: bounds.y as u16,
            width: bounds.width as u16,
            height: bounds.height as u16,
            dispose: DisposalMethod::Keep,
            transparent: (!is_first).then_some(UNCHANGED),
            buffer: Cow::Owned(codes),
            ..gif::Frame::default()
        });
        Ok(())
    }

    fn finish(&mut self, end: Duration) -> io::Result<()> {
        self.show_waiting_until(end)?;
        self.encoder.take().map_or(Ok(()), |encoder| encoder.into_inner().map_err(io_error)?.flush())
    }
}

fn io_error(error: EncodingError) -> io::Error {
    if let EncodingError::Io(error) = error { error } else { io::Error::other(error) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::services::export::palette::MAX_SLACK;

    const SIZE: Size = Size { width: 150, height: 110 };

    /// Each frame as a viewer shows it, with its delay.
    fn decode(file: &[u8]) -> Vec<(Vec<u8>, u16)> {
        let mut decoder = gif::DecodeOptions::new().read_info(file).unwrap();
        let mut shown = vec![UNCHANGED; SIZE.area()];
        let mut frames = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, &index) in frame.buffer.iter().enumerate().filter(|&(_, &index)| Some(index) != frame.transparent)
            {
                shown[(top + at / width) * SIZE.width as usize + left + at % width] = index;
            }
            frames.push((shown.clone(), frame.delay));
        }
        frames
    }

    fn encode(pictures: &[(Vec<u32>, Duration)], end: Duration, quality: Quality) -> (Vec<u8>, Palette) {
        let play = |sink: &mut dyn FrameSink| {
            for (pixels, time) in pictures {
                sink.add(Frame { pixels, size: SIZE }, &[SIZE.rect()], *time).unwrap();
            }
            sink.finish(end).unwrap();
        };
        let mut histogram = Histogram::default();
        let mut file = Vec::new();
        play(&mut histogram);
        let mut gif = Gif::new(&mut file, SIZE, &histogram, quality).unwrap();
        play(&mut gif);
        let palette = { gif }.palette;
        (file, palette)
    }

    #[test]
    fn delays_add_up_and_a_long_one_is_split() {
        let picture = |frame: u32| (vec![frame % 2 * 0xff_ffff; SIZE.area()], Duration::from_secs(1) * frame / 30);
        let (file, _) = encode(&(0..=30).map(picture).collect::<Vec<_>>(), Duration::from_secs(1001), Quality::Fine);
        let delays: Vec<u32> = decode(&file).iter().map(|&(_, delay)| delay.into()).collect();
        assert_eq!(
            (&delays[..3], delays[..30].iter().sum(), delays.iter().sum()),
            (&[3, 4, 3][..], 100u32, 100_100u32)
        );
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(24))]

        /// Noise overflows the dictionary, and flat blots make long runs.
        #[test]
        fn a_decoder_sees_every_frame_within_its_slack(
            blots in prop::collection::vec((0..150, 0..110, 1..150, 1..110, any::<u32>(), 0..3usize), 1..7),
            is_fine: bool,
        ) {
            let mut pixels = vec![0x33_6699; SIZE.area()];
            let mut pictures = Vec::new();
            for (second, (x, y, width, height, color, noise)) in (0..).zip(blots) {
                let blot = Rect::new(x, y, width, height).intersection(SIZE.rect());
                for at in (blot.y..blot.bottom()).flat_map(|y| (blot.x..blot.right()).map(move |x| y * SIZE.width + x)) {
                    let scatter = (at as u32 ^ color).wrapping_mul(0x9e37_79b1).rotate_left(13).wrapping_mul(0x85eb_ca6b);
                    pixels[at as usize] = color ^ (scatter >> 8 & [0, 0x1f_1f1f, 0xff_ffff][noise]);
                }
                pictures.push((pixels.clone(), Duration::from_secs(second)));
            }
            let (quality, slack) = if is_fine { (Quality::Fine, 0) } else { (Quality::Compact, MAX_SLACK) };
            let (file, mut palette) = encode(&pictures, Duration::from_secs(pictures.len() as u64), quality);
            let frames = decode(&file);
            let seconds = frames.iter().flat_map(|(shown, delay)| std::iter::repeat_n(shown, usize::from(delay / 100)));
            prop_assert_eq!(seconds.clone().count(), pictures.len());
            for (shown, (pixels, _)) in seconds.zip(&pictures) {
                for (&shown, &pixel) in shown.iter().zip(pixels) {
                    let wanted = palette.index(pixel);
                    prop_assert!(palette.difference(wanted, shown) <= slack);
                }
            }
        }
    }
}
