//! Writing rows of the picture into a display's memory, in its format.
//!
//! That memory is slow to read, so nothing here reads it.

use crate::raster::{Point, Rect, Size};

/// Where a colour lies in a pixel, in bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    pub offset: u32,
    pub length: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelFormat {
    bytes: usize,
    /// The channels are red, green, blue and alpha, which may have no length.
    channels: [Channel; 4],
}

const fn channel(offset: u32, length: u32) -> Channel {
    Channel { offset, length }
}

impl PixelFormat {
    pub const XRGB8888: PixelFormat =
        PixelFormat { bytes: 4, channels: [channel(16, 8), channel(8, 8), channel(0, 8), channel(0, 0)] };
    const RGB565: PixelFormat =
        PixelFormat { bytes: 2, channels: [channel(11, 5), channel(5, 6), channel(0, 5), channel(0, 0)] };

    /// Returns None unless the format is true colour at 16, 24 or 32 bits.
    pub fn new(bits: u32, channels: [Channel; 4]) -> Option<PixelFormat> {
        let channels = channels.map(|part| if part.length == 0 { channel(0, 0) } else { part });
        let fits = |part: &Channel| part.length <= 8 && part.offset.saturating_add(part.length) <= bits;
        (matches!(bits, 16 | 24 | 32) && channels.iter().all(fits) && channels[..3].iter().all(|part| part.length > 0))
            .then_some(PixelFormat { bytes: bits as usize / 8, channels })
    }

    pub fn bytes(self) -> usize {
        self.bytes
    }

    fn pack(self, pixel: u32) -> u32 {
        let [blue, green, red, _] = pixel.to_le_bytes();
        let parts = [red, green, blue, 0xff].into_iter().zip(self.channels);
        parts.fold(0, |packed, (value, part)| packed | u32::from(value) >> (8 - part.length) << part.offset)
    }

    fn convert(self, row: &[u32], out: &mut [u8]) {
        match self.bytes {
            4 if self == PixelFormat::XRGB8888 => out.copy_from_slice(bytemuck::cast_slice(row)),
            // With a constant format the shifts are constant too.
            2 if self == PixelFormat::RGB565 => {
                fill(out, row, |pixel| (PixelFormat::RGB565.pack(pixel) as u16).to_ne_bytes())
            }
            2 => fill(out, row, |pixel| (self.pack(pixel) as u16).to_ne_bytes()),
            3 => fill(out, row, |pixel| {
                let [low, middle, high, _] = self.pack(pixel).to_le_bytes();
                [low, middle, high]
            }),
            _ => fill(out, row, |pixel| self.pack(pixel).to_ne_bytes()),
        }
    }
}

fn fill<const BYTES: usize>(out: &mut [u8], row: &[u32], pack: impl Fn(u32) -> [u8; BYTES]) {
    for (out, &pixel) in out.as_chunks_mut().0.iter_mut().zip(row) {
        *out = pack(pixel);
    }
}

pub struct DisplaySurface<'a> {
    /// The memory starts at the top left pixel, and reaches at least through the last one.
    pub memory: &'a mut [u8],
    pub size: Size,
    /// One row starts this many bytes after the one above.
    pub stride: usize,
    pub format: PixelFormat,
}

impl DisplaySurface<'_> {
    pub fn clear(&mut self) {
        let black = vec![0xff00_0000; self.size.width as usize];
        for y in 0..self.size.height {
            self.write(0, y, &black);
        }
    }

    /// The row must lie within the surface.
    fn write(&mut self, x: i32, y: i32, row: &[u32]) {
        let start = y as usize * self.stride + x as usize * self.format.bytes;
        self.format.convert(row, &mut self.memory[start..][..row.len() * self.format.bytes]);
    }
}

/// Where the picture lies on a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub size: Size,
    corner: Point,
    /// A pixel of the picture covers this many pixels of the screen, each way.
    scale: i32,
}

impl Placement {
    /// Centres the picture. A 4K screen gets a 1080p picture with doubled pixels, unless a size is wanted.
    pub fn on(screen: Size, wanted: Option<Size>) -> Placement {
        let long = screen.width.max(screen.height);
        let short = screen.width.min(screen.height);
        let scale = match wanted {
            Some(_) => 1,
            None => (long / Size::FULL_HD.width).min(short / Size::FULL_HD.height).max(1),
        };
        let Size { width, height } = wanted.unwrap_or(screen);
        let size = Size { width: width.min(screen.width / scale), height: height.min(screen.height / scale) };
        let corner = Point { x: (screen.width - size.width * scale) / 2, y: (screen.height - size.height * scale) / 2 };
        Placement { size, corner, scale }
    }

    pub fn on_screen(self, rect: Rect) -> Rect {
        let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(|length| length * self.scale);
        Rect::new(self.corner.x + x, self.corner.y + y, width, height)
    }

    /// Writes a row that starts at this point of the picture.
    pub fn write(self, surface: &mut DisplaySurface, x: i32, y: i32, row: &[u32]) {
        let target = self.on_screen(Rect::new(x, y, 1, 1));
        if self.scale == 1 {
            return surface.write(target.x, target.y, row);
        }
        let wide: Vec<u32> = row.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, self.scale as usize)).collect();
        for y in target.y..target.bottom() {
            surface.write(target.x, y, &wide);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UNTOUCHED: u8 = 0xaa;
    const ROW: [u32; 2] = [0xffff_0000, 0xff10_84c8];

    /// Writes `ROW` at the end of the second row of three pixels, in memory that stops right there.
    fn written(format: PixelFormat, stride: usize) -> Vec<u8> {
        let mut memory = vec![UNTOUCHED; stride + 3 * format.bytes];
        DisplaySurface { memory: &mut memory, size: Size { width: 3, height: 2 }, stride, format }.write(1, 1, &ROW);
        let row = memory.split_off(stride + format.bytes);
        assert!(memory.iter().all(|&byte| byte == UNTOUCHED));
        row
    }

    fn format(bits: u32, channels: [(u32, u32); 4]) -> Option<PixelFormat> {
        PixelFormat::new(bits, channels.map(|(offset, length)| channel(offset, length)))
    }

    #[test]
    fn every_format_is_written_at_any_stride() {
        let cases: [(u32, _, &[u8]); 5] = [
            (16, [(11, 5), (5, 6), (0, 5), (16, 0)], &[0x00, 0xf8, 0x39, 0x14]),
            (16, [(10, 5), (5, 5), (0, 5), (15, 1)], &[0x00, 0xfc, 0x19, 0x8a]),
            (24, [(16, 8), (8, 8), (0, 8), (0, 0)], &[0, 0, 0xff, 0xc8, 0x84, 0x10]),
            (32, [(16, 8), (8, 8), (0, 8), (0, 0)], &[0, 0, 0xff, 0xff, 0xc8, 0x84, 0x10, 0xff]),
            (32, [(0, 8), (8, 8), (16, 8), (24, 8)], &[0xff, 0, 0, 0xff, 0x10, 0x84, 0xc8, 0xff]),
        ];
        for (bits, channels, expected) in cases {
            for padding in [0, 1, 3, 7, 64] {
                let stride = 3 * bits as usize / 8 + padding;
                assert_eq!(written(format(bits, channels).unwrap(), stride), expected, "{channels:?} at {stride}");
            }
        }
    }

    #[test]
    fn palettes_and_deep_colour_are_refused() {
        assert_eq!(format(8, [(0, 8), (0, 8), (0, 8), (0, 0)]), None);
        assert_eq!(format(32, [(20, 10), (10, 10), (0, 10), (0, 0)]), None);
        assert_eq!(format(16, [(16, 8), (8, 8), (0, 8), (0, 0)]), None);
    }

    #[test]
    fn a_wanted_size_is_centred_and_cut_to_the_screen() {
        let placement = Placement::on(Size { width: 1024, height: 768 }, Some(Size { width: 800, height: 900 }));
        assert_eq!(placement.on_screen(placement.size.rect()), Rect::new(112, 0, 800, 768));
    }

    #[test]
    fn a_4k_screen_gets_doubled_pixels() {
        let size = Size { width: 3840, height: 2160 };
        let placement = Placement::on(size, None);
        let mut memory = vec![0_u32; size.area()];
        assert_eq!(placement.size, Size::FULL_HD);
        let bytes = bytemuck::cast_slice_mut(&mut memory);
        let mut surface = DisplaySurface { memory: bytes, size, stride: 4 * 3840, format: PixelFormat::XRGB8888 };
        placement.write(&mut surface, 1918, 1079, &[1, 2]);
        for row in memory.rchunks(3840).take(2) {
            assert_eq!(row[3835..], [0, 1, 1, 2, 2]);
        }
        assert_eq!(Placement::on(size, Some(size)).size, size);
    }
}
