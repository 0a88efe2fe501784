//! Choosing an output.

use super::{Null, Output, Window};
use crate::raster::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum OutputKind {
    /// The first that works
    Auto,
    Window,
    /// Draw in real time and show nothing
    Null,
}

#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    pub kind: OutputKind,
    pub size: Option<Size>,
    pub fullscreen: bool,
}

/// The error says what was tried, and why each failed.
pub fn open(wanted: Wanted) -> Result<Box<dyn Output>, String> {
    if wanted.kind == OutputKind::Null {
        return Ok(Box::new(Null(wanted.size.unwrap_or(Size::FULL_HD))));
    }
    match Window::open(wanted.size, wanted.fullscreen) {
        Ok(window) => Ok(Box::new(window)),
        Err(why) => Err(format!("Tried a window: {why}")),
    }
}
