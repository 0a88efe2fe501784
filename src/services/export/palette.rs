//! The colours of a GIF, with tables to find the nearest one and those that may stand in for it.

use super::color::{channels, difference, nearest};

/// The palette's first entry is kept for pixels that do not change.
pub const UNCHANGED: u8 = 0;
/// Colours that agree in their top six bits are taken as one.
pub const CELLS: usize = 1 << 18;
/// How far a pixel may ever be drawn from its colour, in the units of [`Palette::difference`].
pub const MAX_SLACK: u8 = 44;

/// How closely a GIF follows the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Quality {
    /// Up to 63 colours and slightly rougher edges, for about half the size
    Compact,
    /// Every pixel has the nearest of up to 255 colours
    Fine,
}

impl Quality {
    pub(super) fn max_colors(self) -> u32 {
        match self {
            Quality::Compact => 63,
            Quality::Fine => 255,
        }
    }
}

#[inline]
pub fn cell_of(pixel: u32) -> usize {
    ((pixel >> 6 & 0x3_f000) | (pixel >> 4 & 0xfc0) | (pixel >> 2 & 0x3f)) as usize
}

pub struct Palette {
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
    pub fn new(colors: &[[u8; 3]], quality: Quality) -> Palette {
        let colors = [&[[0; 3]], colors].concat();
        let mut differences = Box::new([[u8::MAX; 256]; 256]);
        let mut neighbours = vec![Vec::new(); colors.len()];
        let mut within = vec![[0; MAX_SLACK as usize + 1]; colors.len()];
        for one in 1..colors.len() {
            differences[one][one] = 0;
            if quality == Quality::Fine {
                continue;
            }
            for other in 1..colors.len() {
                let apart = difference(colors[one], colors[other]).ceil() as u8;
                differences[one][other] = apart;
                if other != one {
                    neighbours[one].push((apart, other as u8));
                }
                for bits in within[one].iter_mut().skip(apart.into()) {
                    *bits |= 1 << other;
                }
            }
            neighbours[one].sort_unstable();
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
        nearest(&self.colors[1..], color) as u8 + 1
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
