//! Counts the colours of a whole GIF, so that `imagequant` can choose its palette.

use std::io;
use std::time::Duration;

use imagequant::{HistogramEntry, RGBA};

use super::color::{channels, difference, nearest};
use super::palette::{CELLS, Palette, Quality, cell_of};
use super::sink::FrameSink;
use crate::raster::{Frame, Rect};

/// In a compact GIF, colours that differ by less become one, so that a faint grain costs nothing.
const GRAIN: f32 = 7.0;
/// A background's gradient has runs this long, and would show bands if it were taken for grain.
const LONG_RUN: u64 = 64;
const FLAT_WEIGHT: f32 = 6.0;
/// How `imagequant` is told that colours are sRGB.
const SRGB_GAMMA: f64 = 0.0;

/// The pixels of a cell or of a palette's colour.
#[derive(Clone, Copy, Default)]
struct Bin {
    count: u64,
    /// How many of them lay in a long run of one colour.
    flat: u64,
    sums: [u64; 3],
}

impl Bin {
    fn add(&mut self, other: Bin) {
        self.count += other.count;
        self.flat += other.flat;
        for (sum, more) in self.sums.iter_mut().zip(other.sums) {
            *sum += more;
        }
    }

    fn mean(&self) -> [u8; 3] {
        self.sums.map(|sum| ((sum + self.count / 2) / self.count) as u8)
    }

    fn is_flat(&self) -> bool {
        self.flat * 4 > self.count
    }

    fn entry(&self) -> HistogramEntry {
        let [red, green, blue] = self.mean();
        // Large areas must not crowd out small things, such as an arrow.
        let weight = (self.count as f32).powf(0.75) * if self.is_flat() { FLAT_WEIGHT } else { 1.0 };
        HistogramEntry { color: RGBA::new(red, green, blue, u8::MAX), count: weight.ceil() as u32 }
    }
}

pub struct Histogram {
    /// For each cell, its number in `bins` counting from 1.
    bin_numbers: Vec<u32>,
    bins: Vec<Bin>,
}

impl Default for Histogram {
    fn default() -> Histogram {
        Histogram { bin_numbers: vec![0; CELLS], bins: Vec::new() }
    }
}

impl FrameSink for Histogram {
    fn add(&mut self, frame: Frame, damage: &[Rect], _: Duration) -> io::Result<()> {
        for &rect in damage {
            for run in frame.rows(rect).step_by(2).flat_map(|row| row.chunk_by(|one, next| one == next)) {
                let number = &mut self.bin_numbers[cell_of(run[0])];
                if *number == 0 {
                    self.bins.push(Bin::default());
                    *number = self.bins.len() as u32;
                }
                let count = run.len() as u64;
                let flat = if count >= LONG_RUN { count } else { 0 };
                let sums = channels(run[0]).map(|value| u64::from(value) * count);
                self.bins[*number as usize - 1].add(Bin { count, flat, sums });
            }
        }
        Ok(())
    }

    fn finish(&mut self, _: Duration) -> io::Result<()> {
        Ok(())
    }
}

impl Histogram {
    pub(super) fn palette(&self, quality: Quality) -> Result<Palette, imagequant::Error> {
        let mut settings = imagequant::new();
        settings.set_max_colors(quality.max_colors())?;
        let mut histogram = imagequant::Histogram::new(&settings);
        histogram.add_colors(&self.bins.iter().map(Bin::entry).collect::<Vec<_>>(), SRGB_GAMMA)?;
        let mut colors: Vec<_> =
            histogram.quantize(&settings)?.palette().iter().map(|color| [color.r, color.g, color.b]).collect();
        if quality == Quality::Compact {
            colors = self.merge_grain(&colors);
        }
        let mut palette = Palette::new(&colors, quality);
        for bin in &self.bins {
            // A cell is judged by its mean, not by the first pixel that comes.
            let [red, green, blue] = bin.mean();
            palette.index(u32::from_be_bytes([0, red, green, blue]));
        }
        Ok(palette)
    }

    /// Joins colours that hardly differ, the closest first.
    fn merge_grain(&self, colors: &[[u8; 3]]) -> Vec<[u8; 3]> {
        let mut groups = vec![Bin::default(); colors.len()];
        for &bin in &self.bins {
            groups[nearest(colors, bin.mean())].add(bin);
        }
        groups.retain(|group| group.count > 0);
        loop {
            let means: Vec<_> = groups.iter().map(Bin::mean).collect();
            let closest = (0..groups.len())
                .flat_map(|later| (0..later).map(move |first| (first, later)))
                .filter(|&(first, later)| !(groups[first].is_flat() && groups[later].is_flat()))
                .map(|(first, later)| (difference(means[first], means[later]), first, later))
                .filter(|&(apart, ..)| apart < GRAIN)
                .min_by(|one, other| one.0.total_cmp(&other.0));
            let Some((_, first, later)) = closest else { return means };
            let merged = groups.swap_remove(later);
            groups[first].add(merged);
        }
    }
}
