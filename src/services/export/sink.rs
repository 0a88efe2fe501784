//! What every format with more than one frame offers.

use std::io;
use std::time::Duration;

use crate::raster::{Frame, Rect};

pub trait FrameSink {
    /// Takes the picture that is shown from `time` on. It differs from the last only within `damage`.
    fn add(&mut self, frame: Frame, damage: &[Rect], time: Duration) -> io::Result<()>;

    /// The last picture is shown until `end`.
    fn finish(&mut self, end: Duration) -> io::Result<()>;
}
