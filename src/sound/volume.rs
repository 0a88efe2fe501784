//! How loud the show is.

const MAX_STEP: u8 = 10;
const DEFAULT_STEP: u8 = 8;
const DECIBELS_A_STEP: f32 = 3.0;

/// The volume has steps from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume(u8);

impl Volume {
    pub const FULL: Volume = Volume(MAX_STEP);

    pub fn louder(self) -> Volume {
        Volume((self.0 + 1).min(MAX_STEP))
    }

    pub fn quieter(self) -> Volume {
        Volume((self.0 - 1).max(1))
    }

    pub fn step(self) -> u8 {
        self.0
    }

    /// Returns the factor by which each sample is multiplied.
    pub(super) fn gain(self) -> f32 {
        10f32.powf(-DECIBELS_A_STEP * f32::from(MAX_STEP - self.0) / 20.0)
    }
}

impl Default for Volume {
    fn default() -> Volume {
        Volume(DEFAULT_STEP)
    }
}
