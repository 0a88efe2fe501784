//! PNG, GIF and JPEG files to pixels. A large picture is shrunk as it is read.

use std::io::{BufReader, Seek};

use image::metadata::Orientation;
use image::{DynamicImage, RgbaImage};

use crate::pack::pixels::{Pixels, premultiply};
use crate::raster::Size;
use crate::source::{Reader, Source, Unplayable};

const LIMIT_MEGAPIXELS: u64 = 64;
/// JPEG smears a flat colour by up to this much in a channel.
const JPEG_SMEAR: u8 = 72;

type Input = BufReader<Box<dyn Reader>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Gif,
    Jpeg,
}

/// How many pixels are of use.
#[derive(Clone, Copy, Debug)]
pub enum Need {
    Within(Size),
    Covering(Size),
}

pub struct Decoded {
    /// The right way up, and less than twice as wide as needed.
    pub pixels: Pixels,
    pub is_shrunk: bool,
}

#[derive(Clone, Copy)]
struct Request {
    need: Need,
    transparent: Option<[u8; 3]>,
}

pub fn damaged() -> Unplayable {
    Unplayable::new("the picture is damaged or only half copied; copy or save it again")
}

/// Pixels of the colour `transparent` are made so.
pub fn decode(
    source: &Source,
    format: Format,
    need: Need,
    transparent: Option<[u8; 3]>,
) -> Result<Decoded, Unplayable> {
    let mut input = BufReader::with_capacity(1 << 16, source.open()?);
    input.rewind()?;
    let request = Request { need, transparent };
    match format {
        Format::Png => read_png(input, request),
        Format::Gif => read_gif(input, request),
        Format::Jpeg => read_jpeg(input, request),
    }
}

fn checked_size(width: u32, height: u32) -> Result<Size, Unplayable> {
    // A camera that is sold as 64 megapixels has a few more.
    match u64::from(width) * u64::from(height) {
        0 => Err(damaged()),
        pixels if pixels < LIMIT_MEGAPIXELS * 1_000_000 + 500_000 => {
            Ok(Size { width: width as i32, height: height as i32 })
        }
        _ => Err(Unplayable::new(format!(
            "at {width}x{height} the picture is over the limit of {LIMIT_MEGAPIXELS} megapixels; save it smaller"
        ))),
    }
}

fn orientation(exif: Option<&[u8]>) -> Orientation {
    exif.and_then(Orientation::from_exif_chunk).unwrap_or(Orientation::NoTransforms)
}

impl Need {
    /// How many times larger than needed a picture is, along a side.
    fn excess(self, stored: Size, orientation: Orientation) -> f64 {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let (Need::Within(room) | Need::Covering(room)) = self;
        let is_on_its_side = matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
        let (width, height) =
            if is_on_its_side { (stored.height, stored.width) } else { (stored.width, stored.height) };
        let ratio = |side: i32, room: i32| f64::from(side) / f64::from(room.max(1));
        let (across, down) = (ratio(width, room.width), ratio(height, room.height));
        if matches!(self, Need::Within(_)) { across.max(down) } else { across.min(down) }.max(1.0)
    }
}

fn read_png(input: Input, request: Request) -> Result<Decoded, Unplayable> {
    let mut decoder = png::Decoder::new(input);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(|_| damaged())?;
    let size = checked_size(header.width, header.height)?;
    let mut reader = decoder.read_info().map_err(|_| damaged())?;
    let mut shrinker = Shrinker::new(size, orientation(reader.info().exif_metadata.as_deref()), request, 0);
    let channels = reader.output_color_type().0.samples();
    if reader.info().interlaced {
        let mut whole = vec![0; size.area() * channels];
        reader.next_frame(&mut whole).map_err(|_| damaged())?;
        whole.chunks_exact(size.width as usize * channels).for_each(|row| shrinker.add_row(row, channels));
    } else {
        for _ in 0..size.height {
            shrinker.add_row(reader.next_row().ok().flatten().ok_or_else(damaged)?.data(), channels);
        }
    }
    reader.finish().map_err(|_| damaged())?;
    shrinker.finish()
}

/// Of an animation, the first frame.
fn read_gif(input: Input, request: Request) -> Result<Decoded, Unplayable> {
    let mut decoder = gif::DecodeOptions::new().read_info(input).map_err(|_| damaged())?;
    let screen = (u32::from(decoder.width()), u32::from(decoder.height()));
    checked_size(screen.0.max(1), screen.1.max(1))?;
    let frame = decoder.next_frame_info().ok().flatten().ok_or_else(damaged)?;
    let [left, top, width, height] = [frame.left, frame.top, frame.width, frame.height].map(usize::from);
    let clear = frame.transparent;
    let size = checked_size(screen.0.max((left + width) as u32), screen.1.max((top + height) as u32))?;

    let mut colors = [[0; 4]; 256];
    for (color, &[red, green, blue]) in colors.iter_mut().zip(decoder.palette().map_err(|_| damaged())?.as_chunks().0) {
        *color = [red, green, blue, u8::MAX];
    }
    clear.into_iter().for_each(|index| colors[usize::from(index)] = [0; 4]);
    let mut indices = vec![0; checked_size(width as u32, height as u32)?.area()];
    decoder.read_into_buffer(&mut indices).map_err(|_| damaged())?;

    let mut shrinker = Shrinker::new(size, Orientation::NoTransforms, request, 0);
    let mut row = vec![[0; 4]; size.width as usize];
    for y in 0..size.height as usize {
        row.fill([0; 4]);
        let own = y.checked_sub(top).and_then(|y| indices.chunks_exact(width).nth(y)).unwrap_or_default();
        row[left..].iter_mut().zip(own).for_each(|(pixel, &index)| *pixel = colors[usize::from(index)]);
        shrinker.add_row(row.as_flattened(), 4);
    }
    shrinker.finish()
}

fn read_jpeg(input: Input, request: Request) -> Result<Decoded, Unplayable> {
    use jpeg_decoder::{CodingProcess, Error, PixelFormat};
    let unusual = || Unplayable::new("this kind of JPEG cannot be read; save it again as an ordinary JPEG or a PNG");
    let explain = |error| if matches!(error, Error::Unsupported(_)) { unusual() } else { damaged() };
    let mut decoder = jpeg_decoder::Decoder::new(input);
    decoder.read_info().map_err(explain)?;
    let info = decoder.info().ok_or_else(damaged)?;
    let stored = checked_size(info.width.into(), info.height.into())?;
    if info.coding_process == CodingProcess::Lossless || info.pixel_format == PixelFormat::L16 {
        return Err(unusual());
    }
    // JPEG can be decoded at a half, a quarter or an eighth of its size, for that much less work.
    let orientation = orientation(decoder.exif_data());
    let needed = |side: u16| (f64::from(side) / request.need.excess(stored, orientation)).ceil() as u16;
    let (width, height) = decoder.scale(needed(info.width), needed(info.height)).map_err(explain)?;
    let mut bytes = decoder.decode().map_err(explain)?;
    drop(decoder);

    let size = checked_size(width.into(), height.into())?;
    if info.pixel_format == PixelFormat::CMYK32 {
        for inks in bytes.as_chunks_mut::<4>().0 {
            let light = |ink: u8| (u16::from(!ink) * u16::from(!inks[3]) / 255) as u8;
            *inks = [light(inks[0]), light(inks[1]), light(inks[2]), u8::MAX];
        }
    }
    let (mut shrinker, channels) =
        (Shrinker::new(size, orientation, request, JPEG_SMEAR), info.pixel_format.pixel_bytes());
    bytes.chunks_exact(usize::from(width) * channels).for_each(|row| shrinker.add_row(row, channels));
    drop(bytes);
    shrinker.finish().map(|decoded| Decoded { is_shrunk: decoded.is_shrunk || size != stored, ..decoded })
}

/// Takes a picture row by row, and keeps the mean of each square block of it.
struct Shrinker {
    stored: Size,
    orientation: Orientation,
    block: usize,
    transparent: Option<[u8; 3]>,
    tolerance: u8,
    row: Vec<u32>,
    rows_taken: usize,
    sums: Vec<[u32; 4]>,
    kept: Pixels,
}

impl Shrinker {
    /// The sums of a larger block would overflow.
    const MAX_BLOCK: usize = 2048;

    fn new(stored: Size, orientation: Orientation, Request { need, transparent }: Request, tolerance: u8) -> Shrinker {
        let block = (need.excess(stored, orientation) as usize).min(Shrinker::MAX_BLOCK);
        let blocks = |side: i32| (side as usize).div_ceil(block) as i32;
        let size = Size { width: blocks(stored.width), height: blocks(stored.height) };
        let kept = Pixels { size, data: Vec::with_capacity(size.area()) };
        let sums = vec![[0; 4]; size.width as usize];
        Shrinker { stored, orientation, block, transparent, tolerance, row: Vec::new(), rows_taken: 0, sums, kept }
    }

    /// `bytes` holds grey, grey and alpha, RGB or RGBA.
    fn add_row(&mut self, bytes: &[u8], channels: usize) {
        self.row.clear();
        match channels {
            1 => self.row.extend(bytes.iter().map(|&grey| premultiply([grey, grey, grey, u8::MAX]))),
            2 => {
                self.row.extend(bytes.as_chunks().0.iter().map(|&[grey, alpha]| premultiply([grey, grey, grey, alpha])))
            }
            3 => self.row.extend(bytes.as_chunks().0.iter().map(|&[r, g, b]| u32::from_be_bytes([u8::MAX, r, g, b]))),
            _ => self.row.extend(bytes.as_chunks().0.iter().map(|&rgba| premultiply(rgba))),
        }
        if let Some(key) = self.transparent {
            let is_key = |pixel: u32| {
                let [alpha, rgb @ ..] = pixel.to_be_bytes();
                alpha == u8::MAX && rgb.iter().zip(key).all(|(own, key)| own.abs_diff(key) <= self.tolerance)
            };
            self.row.iter_mut().filter(|pixel| is_key(**pixel)).for_each(|pixel| *pixel = 0);
        }
        self.rows_taken += 1;
        if self.block == 1 {
            return self.kept.data.extend_from_slice(&self.row);
        }
        for (sum, pixels) in self.sums.iter_mut().zip(self.row.chunks(self.block)) {
            for bytes in pixels.iter().map(|pixel| pixel.to_le_bytes()) {
                *sum = std::array::from_fn(|channel| sum[channel] + u32::from(bytes[channel]));
            }
        }
        let rows = (self.rows_taken - 1) % self.block + 1;
        if rows == self.block || self.rows_taken == self.stored.height as usize {
            for (sum, pixels) in self.sums.iter_mut().zip(self.row.chunks(self.block)) {
                let count = (rows * pixels.len()) as u32;
                self.kept
                    .data
                    .push(u32::from_le_bytes(std::mem::take(sum).map(|sum| ((sum + count / 2) / count) as u8)));
            }
        }
    }

    fn finish(self) -> Result<Decoded, Unplayable> {
        let mut pixels = self.kept;
        if pixels.data.len() != pixels.size.area() {
            return Err(damaged());
        }
        if self.orientation != Orientation::NoTransforms {
            // Turning only moves pixels, so the order of their channels does not matter.
            let Pixels { size, data } = pixels;
            let bytes = bytemuck::cast_slice(&data).to_vec();
            drop(data);
            let mut image = DynamicImage::from(
                RgbaImage::from_raw(size.width as u32, size.height as u32, bytes).ok_or_else(damaged)?,
            );
            image.apply_orientation(self.orientation);
            pixels = Pixels {
                size: Size { width: image.width() as i32, height: image.height() as i32 },
                data: image.as_bytes().as_chunks().0.iter().map(|&bytes| u32::from_ne_bytes(bytes)).collect(),
            };
        }
        Ok(Decoded { pixels, is_shrunk: self.block > 1 })
    }
}
