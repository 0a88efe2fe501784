//! A display through `/dev/fb0`, in whatever size and format it already has.

use std::ffi::c_ulong;
use std::fs::File;
use std::io;
use std::path::Path;

use memmap2::{MmapMut, MmapOptions};
use rustix::ioctl::{IntegerSetter, Opcode, Updater, ioctl};

use super::card;
use super::display::{Display, DisplayBuffer};
use super::pixels::{Channel, DisplaySurface, PixelFormat};
use crate::platform::node;
use crate::raster::Size;

const PATH: &str = "/dev/fb0";
const FBIOGET_VSCREENINFO: Opcode = 0x4600;
const FBIOGET_FSCREENINFO: Opcode = 0x4602;
const FBIOBLANK: Opcode = 0x4611;
const FB_BLANK_UNBLANK: usize = 0;

/// This mirrors `fb_var_screeninfo` of `linux/fb.h`.
#[repr(C)]
#[derive(Default)]
struct VarScreenInfo {
    visible: [u32; 2],
    _virtual: [u32; 2],
    offset: [u32; 2],
    bits_per_pixel: u32,
    _grayscale: u32,
    /// The offset, length and bit order of red, green, blue and alpha.
    channels: [[u32; 3]; 4],
    _rest: [u32; 20],
}

/// This mirrors `fb_fix_screeninfo` of `linux/fb.h`.
#[repr(C)]
#[derive(Default)]
struct FixScreenInfo {
    _id: [u8; 16],
    _memory_start: c_ulong,
    memory_length: u32,
    _kind: [u32; 3],
    _steps: [u16; 3],
    line_length: u32,
    _registers_start: c_ulong,
    _rest: [u32; 4],
}

#[derive(Clone, Copy, PartialEq)]
struct MemoryLayout {
    size: Size,
    stride: usize,
    format: PixelFormat,
    /// The bytes from the first visible pixel through the last.
    start: usize,
    end: usize,
}

impl MemoryLayout {
    fn read(file: &File) -> io::Result<MemoryLayout> {
        let mut variable = VarScreenInfo::default();
        let mut fixed = FixScreenInfo::default();
        // SAFETY: each request fills the structure that it is given, which has the kernel's layout.
        unsafe {
            ioctl(file, Updater::<FBIOGET_VSCREENINFO, _>::new(&mut variable))?;
            ioctl(file, Updater::<FBIOGET_FSCREENINFO, _>::new(&mut fixed))?;
        }
        let bits = variable.bits_per_pixel;
        let format = PixelFormat::new(bits, variable.channels.map(|[offset, length, _]| Channel { offset, length }))
            .ok_or_else(|| io::Error::other(format!("its {bits}-bit pixels are not 16, 24 or 32-bit true colour")))?;
        let [[width, height], [left, top]] = [variable.visible, variable.offset].map(|pair| pair.map(|n| n as usize));
        let stride = (fixed.line_length as usize).max(width * format.bytes());
        let start = top * stride + left * format.bytes();
        let end = start + height.saturating_sub(1) * stride + width * format.bytes();
        if width == 0 || height == 0 || end > fixed.memory_length as usize {
            return Err(io::Error::other("it has no memory for a picture"));
        }
        Ok(MemoryLayout { size: Size { width: width as i32, height: height as i32 }, stride, format, start, end })
    }
}

struct Mapping {
    file: File,
    layout: MemoryLayout,
    memory: MmapMut,
}

impl Mapping {
    fn open() -> io::Result<Mapping> {
        let file = node::open(Path::new(PATH))?;
        let layout = MemoryLayout::read(&file)?;
        // SAFETY: the device has this much memory. Others may write to it, but we never read it.
        let memory = unsafe { MmapOptions::new().len(layout.end).map_mut(&file)? };
        Ok(Mapping { file, layout, memory })
    }

    fn describe(&self) -> String {
        format!("{PATH}: {} at {} bits", self.layout.size, self.layout.format.bytes() * 8)
    }

    /// The console may have blanked the display, and does not switch on one that arrives while its text is hidden.
    fn switched_on(self) -> Mapping {
        // SAFETY: the request takes its argument by value. A device that refuses it is always on.
        let _ = unsafe { ioctl(&self.file, IntegerSetter::<FBIOBLANK>::new_usize(FB_BLANK_UNBLANK)) };
        self
    }
}

fn explain(error: io::Error) -> String {
    node::explain(Path::new(PATH), &error)
}

pub struct Fbdev {
    mapping: Result<Mapping, String>,
}

impl Fbdev {
    pub fn open() -> Result<Fbdev, String> {
        let mapping = match Mapping::open().map(Mapping::switched_on) {
            // A card makes its framebuffer only once it has seen a TV.
            Err(error) if error.kind() == io::ErrorKind::NotFound && !card::card_paths().is_empty() => {
                Err(explain(error))
            }
            other => Ok(other.map_err(explain)?),
        };
        Ok(Fbdev { mapping })
    }
}

impl Display for Fbdev {
    fn check(&mut self) -> bool {
        if self.mapping.as_ref().is_ok_and(|mapping| MemoryLayout::read(&mapping.file).ok() == Some(mapping.layout)) {
            return false;
        }
        self.mapping = Mapping::open().map(Mapping::switched_on).map_err(explain);
        self.mapping.is_ok()
    }

    fn surface(&mut self, _: DisplayBuffer) -> Result<DisplaySurface<'_>, &str> {
        let Mapping { layout, memory, .. } = self.mapping.as_mut().map_err(|why| why.as_str())?;
        Ok(DisplaySurface {
            memory: &mut memory[layout.start..],
            size: layout.size,
            stride: layout.stride,
            format: layout.format,
        })
    }

    fn release(&mut self) {
        self.mapping = Err(String::new());
    }

    fn describe(&self) -> String {
        match &self.mapping {
            Ok(mapping) => format!("fbdev, {}", mapping.describe()),
            Err(why) => format!("fbdev, waiting for a display: {why}"),
        }
    }

    fn is_shared_with_text(&self) -> bool {
        true
    }
}

pub fn survey() -> String {
    Mapping::open().map_or_else(explain, |mapping| mapping.describe())
}
