//! Choosing an output.

#[cfg(target_os = "linux")]
use super::console::Console;
use super::null::Null;
use super::output::{OpenError, Output};
use super::window::Window;
use crate::raster::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum OutputKind {
    /// The first of the next three that works
    Auto,
    /// A window on the desktop
    Window,
    /// The whole screen of a Linux console
    Drm,
    /// /dev/fb0, for a console that has no DRM driver
    Fbdev,
    /// Draw in real time and show nothing
    Null,
}

#[derive(Clone, Copy, Debug)]
pub struct OutputSettings {
    pub kind: OutputKind,
    pub size: Option<Size>,
    pub fullscreen: bool,
    /// The number of the display on a desktop, from 1.
    pub display: Option<u8>,
}

/// The error says what was tried, and why each failed.
pub fn open(wanted: OutputSettings) -> Result<Box<dyn Output>, String> {
    let kinds: &[OutputKind] = match wanted.kind {
        OutputKind::Auto => &[OutputKind::Window, OutputKind::Drm, OutputKind::Fbdev],
        _ => &[wanted.kind],
    };
    let mut tried = Vec::new();
    for &kind in kinds {
        let (name, outcome) = attempt(kind, wanted);
        let refusal = match outcome {
            Ok(output) => return Ok(output),
            Err(refusal) => refusal,
        };
        tried.push(format!("Tried {name}: {}", refusal.why));
        // /dev/fb0 would open, show nothing, and take the keyboard from the desktop.
        if refusal.is_taken {
            break;
        }
    }
    Err(tried.join(". "))
}

fn attempt(kind: OutputKind, wanted: OutputSettings) -> (&'static str, Result<Box<dyn Output>, OpenError>) {
    let size = wanted.size;
    fn boxed(output: impl Output + 'static) -> Box<dyn Output> {
        Box::new(output)
    }
    match kind {
        OutputKind::Auto | OutputKind::Window => ("a window", Window::open(wanted).map(boxed).map_err(OpenError::from)),
        #[cfg(target_os = "linux")]
        OutputKind::Drm => ("DRM", Console::open_drm(size).map(boxed)),
        #[cfg(target_os = "linux")]
        OutputKind::Fbdev => ("fbdev", Console::open_fbdev(size, wanted.kind == OutputKind::Auto).map(boxed)),
        #[cfg(not(target_os = "linux"))]
        OutputKind::Drm | OutputKind::Fbdev => ("the console", Err("only Linux has one".to_owned().into())),
        OutputKind::Null => ("nothing", Ok(boxed(Null(size.unwrap_or(Size::FULL_HD))))),
    }
}
