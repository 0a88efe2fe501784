//! Which control of a pad is which button, as a person has shown it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Button;

/// The order in which setting up asks for them.
pub const SETUP_ORDER: [Button; 12] = {
    use Button::*;
    [Up, Down, Left, Right, A, B, Start, Select, X, Y, L, R]
};
/// Those from this one on can be skipped.
pub const FIRST_OPTIONAL_STEP: usize = 5;

/// A button, or one end of an axis. This is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PadControl {
    /// The system's own number for it.
    pub code: u32,
    pub is_low_end: bool,
}

pub type PadLayout = BTreeMap<Button, PadControl>;
/// By the GUID, which all pads of one model share.
pub type PadLayouts = BTreeMap<String, PadLayout>;

/// What the pads have to tell the show, besides their buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadNews {
    /// A pad whose buttons are guessed has been plugged in, or is used for the first time.
    Unknown,
    /// Someone holds a button of such a pad.
    WantsSetup,
    /// Setting up has reached this place in [`SETUP_ORDER`].
    Step(usize),
    /// With every pad's layout, to be stored.
    SetUp(PadLayouts),
    GivenUp,
}
