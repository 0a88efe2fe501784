//! What there is to play with, besides pads and phones.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Devices {
    pub has_keyboard: bool,
    /// A mouse or a touch screen.
    pub has_pointer: bool,
    pub has_remote: bool,
}
