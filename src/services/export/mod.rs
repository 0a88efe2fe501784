//! Frames to files: [`png`] for one, and a [`FrameSink`] for many.
//!
//! A GIF takes two passes over the same frames: into a [`Histogram`], and then into the [`Gif`] made from it.

mod background;
mod color;
mod draft;
mod gif;
mod histogram;
mod lzw;
mod mp4;
mod palette;
mod patch;
mod sink;
mod still;
mod wav;
mod y4m;

pub use self::background::BackgroundExport;
pub use self::draft::Draft;
pub use self::gif::Gif;
pub use self::histogram::Histogram;
pub use self::mp4::Ffmpeg;
pub use self::palette::Quality;
pub use self::sink::FrameSink;
pub use self::still::png;
pub use self::wav::Track;
pub use self::y4m::Y4m;
