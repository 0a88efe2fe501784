//! The colours of a GIF, chosen from samples of the whole of it.

use std::io;
use std::time::Duration;

use super::{Film, channels};
use crate::raster::{Frame, Rect};

/// The palette's first entry is kept for pixels that do not change.
pub const UNCHANGED: u8 = 0;
const MOST_COLORS: usize = 255;
/// Colours that agree in their top six bits are taken as one.
const CELLS: usize = 1 << 18;
/// A group of colours that lie this close to their mean, as a squared distance, is not split.
/// Finer shades would hardly be seen, and each one makes the file larger.
const CLOSE_ENOUGH: f32 = 40.0;

#[inline]
fn cell_of(pixel: u32) -> usize {
    ((pixel >> 6 & 0x3_f000) | (pixel >> 4 & 0xfc0) | (pixel >> 2 & 0x3f)) as usize
}

#[derive(Clone, Copy, Default)]
struct Tally {
    count: u64,
    sums: [u64; 3],
}

/// A cell's mean colour, and how much it matters.
#[derive(Clone, Copy)]
struct Sample {
    cell: usize,
    color: [f32; 3],
    weight: f32,
}

pub struct Histogram {
    /// For each cell, its place in `tallies` counting from 1.
    places: Vec<u32>,
    tallies: Vec<(usize, Tally)>,
}

impl Default for Histogram {
    fn default() -> Histogram {
        Histogram { places: vec![0; CELLS], tallies: Vec::new() }
    }
}

impl Film for Histogram {
    fn add(&mut self, frame: Frame, damage: &[Rect], _: Duration) -> io::Result<()> {
        for &rect in damage {
            for run in frame.rows(rect).step_by(2).flat_map(|row| row.chunk_by(|one, next| one == next)) {
                let cell = cell_of(run[0]);
                if self.places[cell] == 0 {
                    self.tallies.push((cell, Tally::default()));
                    self.places[cell] = self.tallies.len() as u32;
                }
                let (tally, length) = (&mut self.tallies[self.places[cell] as usize - 1].1, run.len() as u64);
                tally.count += length;
                tally.sums.iter_mut().zip(channels(run[0])).for_each(|(sum, value)| *sum += u64::from(value) * length);
            }
        }
        Ok(())
    }

    fn finish(&mut self, _: Duration) -> io::Result<()> {
        Ok(())
    }
}

impl Histogram {
    /// Splits the group with the most error in two, again and again.
    pub(super) fn palette(&self) -> Palette {
        let sample = |&(cell, Tally { count, sums }): &(usize, Tally)| {
            // Large flat areas must not crowd out small things, such as an arrow.
            Sample { cell, color: sums.map(|sum| sum as f32 / count as f32), weight: (count as f32).powf(0.75) }
        };
        let mut samples: Vec<Sample> = self.tallies.iter().map(sample).collect();
        let mut groups = vec![Group::of(&mut samples)];
        while groups.len() < MOST_COLORS {
            let loose = groups.iter().enumerate().filter(|(_, group)| group.is_loose);
            let Some((worst, _)) = loose.max_by(|one, other| one.1.error().total_cmp(&other.1.error())) else { break };
            let halves = groups.swap_remove(worst).split();
            groups.extend(halves);
        }
        let colors = groups.iter().map(|group| group.mean.map(|channel| channel.round() as u8));
        let mut palette =
            Palette { colors: [[0; 3]].into_iter().chain(colors).collect(), nearest: vec![UNCHANGED; CELLS] };
        for sample in groups.iter().flat_map(|group| group.samples.iter()) {
            palette.nearest[sample.cell] = palette.search(sample.color.map(|channel| channel.round() as u8));
        }
        palette
    }
}

struct Group<'a> {
    samples: &'a mut [Sample],
    mean: [f32; 3],
    /// The weighted squared error of each channel.
    errors: [f32; 3],
    is_loose: bool,
}

impl<'a> Group<'a> {
    fn of(samples: &'a mut [Sample]) -> Group<'a> {
        let total = |value: &dyn Fn(&Sample) -> f32| samples.iter().map(|own| own.weight * value(own)).sum::<f32>();
        let weight = total(&|_| 1.0).max(f32::MIN_POSITIVE);
        let mean = [0, 1, 2].map(|channel| total(&|own| own.color[channel]) / weight);
        let error = |own: &Sample, channel: usize| (own.color[channel] - mean[channel]).powi(2);
        let errors = [0, 1, 2].map(|channel| total(&|own| error(own, channel)));
        let is_loose = samples.iter().any(|own| (0..3).map(|channel| error(own, channel)).sum::<f32>() > CLOSE_ENOUGH);
        Group { samples, mean, errors, is_loose }
    }

    fn error(&self) -> f32 {
        self.errors.iter().sum()
    }

    /// At the mean of the channel that varies most.
    fn split(self) -> [Group<'a>; 2] {
        let channel = (0..3).max_by(|&one, &other| self.errors[one].total_cmp(&self.errors[other])).unwrap_or(0);
        self.samples.sort_unstable_by(|one, other| one.color[channel].total_cmp(&other.color[channel]));
        let middle = self.samples.partition_point(|sample| sample.color[channel] < self.mean[channel]);
        let (low, high) = self.samples.split_at_mut(middle.clamp(1, self.samples.len() - 1));
        [Group::of(low), Group::of(high)]
    }
}

pub(super) struct Palette {
    pub colors: Vec<[u8; 3]>,
    /// For each cell its colour's index, or [`UNCHANGED`] if it has not been looked for yet.
    nearest: Vec<u8>,
}

impl Palette {
    #[inline]
    pub fn index(&mut self, pixel: u32) -> u8 {
        let cell = cell_of(pixel);
        if self.nearest[cell] == UNCHANGED {
            self.nearest[cell] = self.search(channels(pixel));
        }
        self.nearest[cell]
    }

    #[cold]
    fn search(&self, color: [u8; 3]) -> u8 {
        let ranked = self.colors.iter().zip(0..).skip(1).map(|(&own, index)| distance(own, color) << 8 | index);
        ranked.min().unwrap_or(1) as u8
    }
}

/// Squared.
#[inline]
pub(super) fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}
