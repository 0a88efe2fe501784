//! Which control of a pad is which button, as a person has shown it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Button;

/// Setting up a pad asks for its buttons in this order.
pub const SETUP_ORDER: [Button; 12] = {
    use Button::*;
    [Up, Down, Left, Right, A, B, Start, Select, X, Y, L, R]
};
/// The steps from this one on can be skipped.
pub const FIRST_OPTIONAL_STEP: usize = 5;

/// A button, or one end of an axis. This is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PadControl {
    /// This is the system's own number for the button or axis.
    pub code: u32,
    pub is_low_end: bool,
}

pub type PadLayout = BTreeMap<Button, PadControl>;
/// Layouts are kept by GUID, which all pads of one model share.
pub type PadLayouts = BTreeMap<String, PadLayout>;

/// What the pads have to tell the show, besides their buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadNews {
    /// A pad whose buttons are guessed has been plugged in, or is used for the first time.
    Unknown,
    /// Someone holds a button of a pad whose buttons are guessed.
    WantsSetup,
    /// Setting up has reached this place in [`SETUP_ORDER`].
    Step(usize),
    /// Setting up is done, and these layouts of all pads are to be stored.
    SetUp(PadLayouts),
    GivenUp,
}
