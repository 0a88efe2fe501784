//! A looping GIF with one palette. Each frame holds only the rectangle that changed.

use std::borrow::Cow;
use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};

use super::palette::{Palette, UNCHANGED};
use super::{Film, Histogram, lzw};
use crate::raster::{Frame, Rect, Size};

/// In hundredths of a second. Browsers show a shorter frame for a tenth of a second instead.
const SHORTEST_DELAY: u64 = 2;

pub struct Gif<W: Write> {
    /// Gone once the file is finished.
    encoder: Option<Encoder<W>>,
    palette: Palette,
    /// What a viewer shows, as indices into the palette.
    shown: Vec<u8>,
    /// The changes of the frame in hand. Between frames, all of it is [`UNCHANGED`].
    changes: Vec<u8>,
    /// A frame's delay is known only when the next one comes.
    waiting: Option<gif::Frame<'static>>,
    /// The sum of the delays written.
    hundredths: u64,
}

impl<W: Write> Gif<W> {
    pub const MOST_FPS: u32 = 100 / SHORTEST_DELAY as u32;

    pub fn new(out: W, size: Size, histogram: &Histogram) -> io::Result<Gif<W>> {
        let palette = histogram.palette();
        let mut table = palette.colors.clone();
        table.resize(256, [0; 3]);
        let mut encoder =
            Encoder::new(out, size.width as u16, size.height as u16, table.as_flattened()).map_err(cause)?;
        encoder.set_repeat(Repeat::Infinite).map_err(cause)?;
        let blank = || vec![UNCHANGED; size.area()];
        Ok(Gif { encoder: Some(encoder), palette, shown: blank(), changes: blank(), waiting: None, hundredths: 0 })
    }

    /// Brings `shown` up to date, and returns the smallest rectangle around what changed.
    fn note_changes(&mut self, frame: Frame, damage: &[Rect]) -> Option<Rect> {
        let mut bounds: Option<Rect> = None;
        for &rect in damage {
            for (y, row) in (rect.y..).zip(frame.rows(rect)) {
                let start = (y * frame.size.width + rect.x) as usize;
                let changes = &mut self.changes[start..][..row.len()];
                for ((&pixel, shown), change) in row.iter().zip(&mut self.shown[start..]).zip(changes.iter_mut()) {
                    let index = self.palette.index(pixel);
                    if index != *shown {
                        (*shown, *change) = (index, index);
                    }
                }
                let is_change = |&index: &u8| index != UNCHANGED;
                if let Some((first, last)) = changes.iter().position(is_change).zip(changes.iter().rposition(is_change))
                {
                    let part = Rect::new(rect.x + first as i32, y, (last + 1 - first) as i32, 1);
                    bounds = Some(bounds.map_or(part, |bounds| bounds.union(part)));
                }
            }
        }
        bounds
    }

    fn take_changes(&mut self, width: i32, bounds: Rect) -> Vec<u8> {
        let mut indices = Vec::with_capacity(bounds.size().area());
        for y in bounds.y..bounds.bottom() {
            let row = &mut self.changes[(y * width + bounds.x) as usize..][..bounds.width as usize];
            indices.extend_from_slice(row);
            row.fill(UNCHANGED);
        }
        indices
    }

    /// Rounds times and not delays, so that errors do not add up.
    fn show_waiting_until(&mut self, time: Duration) -> io::Result<()> {
        let (Some(mut frame), Some(encoder)) = (self.waiting.take(), &mut self.encoder) else { return Ok(()) };
        let mut left = ((time.as_millis() as u64 + 5) / 10).saturating_sub(self.hundredths).max(SHORTEST_DELAY);
        self.hundredths += left;
        while left > 0 {
            frame.delay = u16::try_from(left).unwrap_or(u16::MAX / 2);
            left -= u64::from(frame.delay);
            encoder.write_lzw_pre_encoded_frame(&frame).map_err(cause)?;
        }
        Ok(())
    }
}

impl<W: Write> Film for Gif<W> {
    fn add(&mut self, frame: Frame, damage: &[Rect], time: Duration) -> io::Result<()> {
        let Some(bounds) = self.note_changes(frame, damage) else { return Ok(()) };
        let is_first = self.waiting.is_none();
        self.show_waiting_until(time)?;
        self.waiting = Some(gif::Frame {
            left: bounds.x as u16,
            top: bounds.y as u16,
            width: bounds.width as u16,
            height: bounds.height as u16,
            dispose: DisposalMethod::Keep,
            transparent: (!is_first).then_some(UNCHANGED),
            buffer: Cow::Owned(lzw::compress(&self.take_changes(frame.size.width, bounds))),
            ..gif::Frame::default()
        });
        Ok(())
    }

    fn finish(&mut self, end: Duration) -> io::Result<()> {
        self.show_waiting_until(end)?;
        self.encoder.take().map_or(Ok(()), |encoder| encoder.into_inner().map_err(cause)?.flush())
    }
}

fn cause(error: EncodingError) -> io::Error {
    if let EncodingError::Io(error) = error { error } else { io::Error::other(error) }
}
