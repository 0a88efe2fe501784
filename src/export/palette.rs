//! The colours of a GIF, chosen from samples of the whole of it.

use std::io;
use std::time::Duration;

use super::patch::MAX_SLACK;
use super::{Film, Quality, channels};
use crate::raster::{Frame, Rect};

/// The palette's first entry is kept for pixels that do not change.
pub const UNCHANGED: u8 = 0;
/// Colours that agree in their top six bits are taken as one.
const CELLS: usize = 1 << 18;
/// A group of colours that lie this close to their mean, as a squared distance, is not split.
/// Finer shades would hardly be seen, and each one makes the file larger.
const CLOSE_ENOUGH: f32 = 40.0;
/// In a compact GIF, colours that differ by less become one, so that a faint grain costs nothing.
const GRAIN: f32 = 7.0;
/// A background's gradient has runs this long, and would show bands if it were taken for grain.
const LONG_RUN: u64 = 64;
const FLAT_WEIGHT: f32 = 6.0;

#[inline]
fn cell_of(pixel: u32) -> usize {
    ((pixel >> 6 & 0x3_f000) | (pixel >> 4 & 0xfc0) | (pixel >> 2 & 0x3f)) as usize
}

#[derive(Clone, Copy, Default)]
struct Tally {
    count: u64,
    /// How many of them lay in a long run of one colour.
    flat: u64,
    sums: [u64; 3],
}

/// The mean colour of a cell or a group, and how much it matters.
#[derive(Clone, Copy)]
struct Sample {
    color: [f32; 3],
    weight: f32,
    is_flat: bool,
}

pub struct Histogram {
    /// For each cell, its place in `tallies` counting from 1.
    places: Vec<u32>,
    tallies: Vec<Tally>,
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
                    self.tallies.push(Tally::default());
                    self.places[cell] = self.tallies.len() as u32;
                }
                let (tally, length) = (&mut self.tallies[self.places[cell] as usize - 1], run.len() as u64);
                tally.count += length;
                tally.flat += if length >= LONG_RUN { length } else { 0 };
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
    pub(super) fn palette(&self, quality: Quality) -> Palette {
        let sample = |&Tally { count, flat, sums }: &Tally| {
            let is_flat = flat * 4 > count;
            // Large areas must not crowd out small things, such as an arrow.
            let weight = (count as f32).powf(0.75) * if is_flat { FLAT_WEIGHT } else { 1.0 };
            Sample { color: sums.map(|sum| sum as f32 / count as f32), weight, is_flat }
        };
        let mut samples: Vec<Sample> = self.tallies.iter().map(sample).collect();
        let mut groups = vec![Group::of(&mut samples)];
        while groups.len() < if quality == Quality::Fine { 255 } else { 63 } {
            let loose = groups.iter().enumerate().filter(|(_, group)| group.is_loose);
            let Some((worst, _)) = loose.max_by(|one, other| one.1.error().total_cmp(&other.1.error())) else { break };
            let halves = groups.swap_remove(worst).split();
            groups.extend(halves);
        }
        let mut means: Vec<_> = groups.iter().map(Group::as_one).collect();
        if quality == Quality::Compact {
            merge_grain(&mut means);
        }
        let mut palette =
            Palette::new(means.iter().map(|mean| mean.color.map(|channel| channel.round() as u8)), quality);
        for sample in groups.iter().flat_map(|group| group.samples.iter()) {
            // A cell is judged by its mean, not by the first pixel that comes.
            let [red, green, blue] = sample.color.map(|channel| channel.round() as u8);
            palette.index(u32::from_be_bytes([0, red, green, blue]));
        }
        palette
    }
}

/// Joins colours, the closest first.
fn merge_grain(colors: &mut Vec<Sample>) {
    loop {
        let pairs = (0..colors.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
        let grainy = pairs.filter(|&(first, later)| !(colors[first].is_flat && colors[later].is_flat));
        let measured =
            grainy.map(|(first, later)| (difference(colors[first].color, colors[later].color), first, later));
        let close = measured.filter(|&(apart, ..)| apart < GRAIN);
        let Some((_, first, later)) = close.min_by(|one, other| one.0.total_cmp(&other.0)) else { return };
        let other = colors.swap_remove(later);
        colors[first] = Group::of(&mut [colors[first], other]).as_one();
    }
}

struct Group<'a> {
    samples: &'a mut [Sample],
    mean: [f32; 3],
    weight: f32,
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
        Group { samples, mean, weight, errors, is_loose }
    }

    fn as_one(&self) -> Sample {
        let flat: f32 = self.samples.iter().filter(|own| own.is_flat).map(|own| own.weight).sum();
        Sample { color: self.mean, weight: self.weight, is_flat: flat * 2.0 > self.weight }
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
    nearest: Box<[u8; CELLS]>,
    differences: Box<[[u8; 256]; 256]>,
    /// For each colour the others, with their differences, the closest first. Only a compact GIF has any.
    neighbours: Vec<Vec<(u8, u8)>>,
    /// For each colour and slack, a bit for each colour that may stand in for it.
    within: Vec<[u64; MAX_SLACK as usize + 1]>,
}

impl Palette {
    fn new(colors: impl Iterator<Item = [u8; 3]>, quality: Quality) -> Palette {
        let colors: Vec<_> = [[0; 3]].into_iter().chain(colors).collect();
        let mut differences = Box::new([[u8::MAX; 256]; 256]);
        let mut neighbours = vec![Vec::new(); colors.len()];
        let mut within = vec![[0; MAX_SLACK as usize + 1]; colors.len()];
        for one in 1..colors.len() {
            differences[one][one] = 0;
            for other in (1..colors.len()).filter(|&other| other != one && quality == Quality::Compact) {
                let apart = difference(colors[one].map(f32::from), colors[other].map(f32::from)).ceil() as u8;
                differences[one][other] = apart;
                neighbours[one].push((apart, other as u8));
            }
            neighbours[one].sort_unstable();
            for &(apart, other) in
                neighbours[one].iter().chain((quality == Quality::Compact).then_some(&(0, one as u8)))
            {
                within[one].iter_mut().skip(apart.into()).for_each(|bits| *bits |= 1 << other);
            }
        }
        Palette { colors, nearest: Box::new([UNCHANGED; CELLS]), differences, neighbours, within }
    }

    /// GIF allows no fewer than two.
    pub fn index_bits(&self) -> u8 {
        self.colors.len().next_power_of_two().ilog2().max(2) as u8
    }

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
        let distance =
            |own: &[u8; 3]| (0..3).map(|channel| u32::from(own[channel].abs_diff(color[channel])).pow(2)).sum::<u32>();
        self.colors.iter().zip(0..).skip(1).map(|(own, index)| distance(own) << 8 | index).min().unwrap_or(1) as u8
    }

    /// About the levels of brightness between two colours. In a fine GIF, all are far apart.
    #[inline]
    pub fn difference(&self, one: u8, other: u8) -> u8 {
        self.differences[usize::from(one)][usize::from(other)]
    }

    pub fn neighbours(&self, index: u8) -> &[(u8, u8)] {
        &self.neighbours[usize::from(index)]
    }

    #[inline]
    pub fn within(&self, index: u8, slack: u8) -> u64 {
        self.within[usize::from(index)][usize::from(slack)]
    }
}

/// A wrong hue counts for more than a wrong shade, which passes for a blend.
fn difference(one: [f32; 3], other: [f32; 3]) -> f32 {
    let [red, green, blue] = [0, 1, 2].map(|channel| one[channel] - other[channel]);
    let brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
    (brightness.powi(2) + (red - brightness).powi(2) + (blue - brightness).powi(2)).sqrt()
}
