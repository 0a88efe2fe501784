//! PNG, GIF, JPEG and WebP files. [`Raster::open`] refuses by the header what would not fit in memory.
//!
//! `image` reads them, but for two cases in which the decoders under it are called directly: a large PNG, which it
//! would hold whole, and JPEG, which it would hold whole and finish in grey where the file is damaged.

use std::io::{BufRead, BufReader, Cursor, Read, Seek, SeekFrom};

use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::codecs::webp::WebPDecoder;
use image::{AnimationDecoder, DynamicImage, Frame, ImageDecoder, RgbaImage};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale, ScanlineReadStatus};

use super::format::Format;
use super::limits::{LARGEST_SCREEN, MAX_ANIMATION_BYTES, check_memory, checked_size, damaged, max_frames};
use super::scaler::{Header, JPEG_TOLERANCE, Scaler, Target};
use crate::raster::Size;
use crate::text::{Reader, Unplayable};
use crate::view::pack::pixels::Pixels;

/// The bytes that a PNG's text and colour profile may take.
const MAX_METADATA_BYTES: u64 = 32 << 20;

type Input = BufReader<Box<dyn Reader>>;

pub struct Raster {
    pub header: Header,
    pub body: Body,
}

pub enum Body {
    Whole(Box<dyn ImageDecoder>),
    PngRows(Box<png::Reader<Input>>),
    JpegRows(Box<JpegDecoder<Input>>),
    /// It comes with the bytes that its blocks take.
    ProgressiveJpeg(Box<JpegDecoder<Input>>, u64),
    Animated(Frames),
}

/// Composited frames, as many as the limit lets be read.
pub struct Frames {
    pub count: usize,
    frames: image::Frames<'static>,
}

impl Frames {
    pub fn read(&mut self) -> Result<Frame, Unplayable> {
        self.frames.next().ok_or_else(damaged)?.or_damaged()
    }

    /// The first that is not of one colour, or else the last.
    fn first_with_content(mut self) -> Result<RgbaImage, Unplayable> {
        for _ in 1..self.count {
            let image = self.read()?.into_buffer();
            if image.pixels().any(|pixel| *pixel != image[(0, 0)]) {
                return Ok(image);
            }
        }
        Ok(self.read()?.into_buffer())
    }
}

/// A decoder's own words would not help the person who brought the file.
trait OrDamaged<T> {
    fn or_damaged(self) -> Result<T, Unplayable>;
}

impl<T, E> OrDamaged<T> for Result<T, E> {
    fn or_damaged(self) -> Result<T, Unplayable> {
        self.map_err(|_| damaged())
    }
}

impl Raster {
    pub fn open(reader: Box<dyn Reader>, format: Option<Format>) -> Result<Raster, Unplayable> {
        let mut input = BufReader::with_capacity(1 << 16, reader);
        let length = input.seek(SeekFrom::End(0))?;
        input.rewind()?;
        match format {
            Some(Format::Png) => open_png(input),
            Some(Format::Gif) => open_gif(input, length),
            Some(Format::Jpeg) => open_jpeg(input),
            Some(Format::WebP) => open_webp(input, length),
            Some(Format::Unsupported(name)) => {
                Err(Unplayable::new(format!("{name} pictures cannot be read; save it as PNG or JPEG")))
            }
            _ if length == 0 => Err(Unplayable::new("the file is empty")),
            _ => Err(Unplayable::new("it is not a PNG, JPEG, GIF, WebP or SVG picture; save it as one")),
        }
    }

    /// Pixels of the colour `transparent` are made so.
    pub fn still(self, target: Target, transparent: Option<[u8; 3]>) -> Result<Pixels, Unplayable> {
        let new_scaler = || Scaler::new(self.header, target, transparent);
        let from_image = |mut image: DynamicImage| {
            if image.color().bytes_per_pixel() != image.color().channel_count() {
                image = image.into_rgba8().into();
            }
            let mut scaler = new_scaler()?;
            scaler.add_rows(image.as_bytes(), image.color().channel_count().into());
            Ok::<_, Unplayable>(scaler)
        };
        // Each decoder is gone by the time the scaler needs its memory to finish.
        let scaler = match self.body {
            Body::Whole(decoder) => from_image(DynamicImage::from_decoder(decoder).or_damaged()?)?,
            Body::Animated(frames) => from_image(frames.first_with_content()?.into())?,
            Body::PngRows(reader) => read_png_rows(*reader, new_scaler()?)?,
            Body::JpegRows(decoder) => read_jpeg_rows(*decoder, new_scaler()?)?,
            Body::ProgressiveJpeg(decoder, block_bytes) => {
                let scale = reduction(self.header, target, block_bytes);
                let (size, bytes) = read_whole_jpeg(*decoder, scale)?;
                let mut scaler = Scaler::of_reduced(self.header, size, target, transparent)?;
                scaler.add_rows(&bytes, 3);
                scaler
            }
        };
        scaler.finish()
    }

    fn whole(header: Header, decoder: impl ImageDecoder + 'static) -> Raster {
        Raster { header, body: Body::Whole(Box::new(decoder)) }
    }

    fn animated(header: Header, count: usize, decoder: impl AnimationDecoder<'static>) -> Raster {
        let count = count.min(max_frames(header.size));
        Raster { header, body: Body::Animated(Frames { count, frames: decoder.into_frames() }) }
    }
}

fn bytes_for(size: Size, bytes_per_pixel: usize) -> u64 {
    size.area() as u64 * bytes_per_pixel as u64
}

fn open_png(mut input: Input) -> Result<Raster, Unplayable> {
    let (size, reader) = png_reader(&mut input)?;
    let info = reader.info();
    let is_interlaced = info.interlaced;
    let is_deep = info.bit_depth == png::BitDepth::Sixteen;
    // `image` cannot animate 16 bits a channel.
    let frames = info.animation_control.filter(|_| !is_deep).map_or(1, |control| control.num_frames as usize);
    let exif = info.exif_metadata.as_deref().map(<[u8]>::to_vec);
    let channels = reader.output_color_type().0.samples();
    let header = |memory| Header::new(size, memory).map(|header| header.with_exif(exif.as_deref()));
    drop(reader);
    input.rewind()?;

    if frames <= 1 && !is_interlaced && bytes_for(size, if is_deep { 3 } else { 1 }) > bytes_for(LARGEST_SCREEN, 1) {
        return Ok(Raster { header: header(0)?, body: Body::PngRows(Box::new(png_reader(input)?.1)) });
    }
    let mut limits = image::Limits::no_limits();
    limits.max_alloc = Some(MAX_METADATA_BYTES);
    let mut decoder = PngDecoder::with_limits(input, limits).or_damaged()?;
    decoder.set_limits(image::Limits::no_limits()).or_damaged()?;
    if frames > 1 {
        // Two canvases, the frames in hand, and a list of the pixels that a frame clears.
        let header = header(bytes_for(size, 36) + MAX_ANIMATION_BYTES as u64)?;
        return Ok(Raster::animated(header, frames, decoder.apng().or_damaged()?));
    }
    Ok(Raster::whole(header(bytes_for(size, if is_deep { 2 * channels + 4 } else { channels }))?, decoder))
}

fn png_reader<R: BufRead + Seek>(input: R) -> Result<(Size, png::Reader<R>), Unplayable> {
    let mut decoder = png::Decoder::new_with_limits(input, png::Limits { bytes: MAX_METADATA_BYTES as usize });
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let info = decoder.read_header_info().or_damaged()?;
    Ok((checked_size(info.width, info.height)?, decoder.read_info().or_damaged()?))
}

fn read_png_rows(mut reader: png::Reader<Input>, mut scaler: Scaler) -> Result<Scaler, Unplayable> {
    let channels = reader.output_color_type().0.samples();
    while let Some(row) = reader.next_row().or_damaged()? {
        scaler.add_rows(row.data(), channels);
    }
    Ok(scaler)
}

fn open_gif(mut input: Input, length: u64) -> Result<Raster, Unplayable> {
    const TRAILER: &[u8] = b";";
    let mut start = [0; 10];
    input.read_exact(&mut start).or_damaged()?;
    let side = |at: usize| u32::from(u16::from_le_bytes([start[at], start[at + 1]])).max(1);
    let mut size = checked_size(side(6), side(8))?;
    check_memory(size, length)?;

    // Browsers forgive a missing trailer, and a first frame that is larger than the file's screen. `image` would
    // refuse the one and crop the other.
    let mut bytes = Vec::with_capacity(length as usize + TRAILER.len());
    start.chain(input).take(length).chain(TRAILER).read_to_end(&mut bytes)?;
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut outline = options.read_info(bytes.as_slice()).or_damaged()?;
    let mut count = 0;
    let mut largest_frame = 0;
    let mut fills_width = true;
    while count < max_frames(size)
        && let Some(frame) = outline.next_frame_info().or_damaged()?
    {
        let [left, top, width, height] = [frame.left, frame.top, frame.width, frame.height].map(u32::from);
        if count == 0 {
            size = checked_size(side(6).max(left + width), side(8).max(top + height))?;
            fills_width = width == size.width as u32;
        }
        largest_frame = largest_frame.max(4 * u64::from(width) * u64::from(height));
        count += 1;
    }
    bytes[6..8].copy_from_slice(&(size.width as u16).to_le_bytes());
    bytes[8..10].copy_from_slice(&(size.height as u16).to_le_bytes());

    let decoder = GifDecoder::new(Cursor::new(bytes)).or_damaged()?;
    if count > 1 {
        let memory = length + bytes_for(size, 12) + largest_frame + MAX_ANIMATION_BYTES as u64;
        return Ok(Raster::animated(Header::new(size, memory)?, count, decoder));
    }
    let memory = length + bytes_for(size, 4) + if fills_width { 0 } else { largest_frame };
    Ok(Raster::whole(Header::new(size, memory)?, decoder))
}

fn open_webp(mut input: Input, length: u64) -> Result<Raster, Unplayable> {
    if is_unfinished_webp(&mut input, length).or_damaged()? {
        return Err(Unplayable::new("the WebP picture is only half copied; copy or save it again"));
    }
    let mut decoder = WebPDecoder::new(&mut input).or_damaged()?;
    let (width, height) = decoder.dimensions();
    let size = checked_size(width, height)?;
    // At its peak the decoder holds the file, the picture, and its colour and alpha planes.
    check_memory(size, length + bytes_for(size, if decoder.color_type().has_alpha() { 11 } else { 7 }))?;
    let exif = decoder.exif_metadata().unwrap_or_default();
    let is_animated = decoder.has_animation();
    let memory = if is_animated { bytes_for(size, 23) + MAX_ANIMATION_BYTES as u64 } else { decoder.total_bytes() };
    let header = Header::new(size, memory)?.with_exif(exif.as_deref());
    // `image` does not tell how many frames there are.
    let count = if is_animated { decoder.into_frames().take(max_frames(size)).count() } else { 1 };

    input.rewind()?;
    let decoder = WebPDecoder::new(input).or_damaged()?;
    Ok(if count > 1 { Raster::animated(header, count, decoder) } else { Raster::whole(header, decoder) })
}

/// WebP has no checksum and no end mark. Windows gives a copy its full length first, in zeros, which would decode.
fn is_unfinished_webp(input: &mut Input, length: u64) -> std::io::Result<bool> {
    const BLOCK: usize = 4096;
    let mut start = [[0; 4]; 2];
    input.read_exact(start.as_flattened_mut())?;
    let end = u64::from(u32::from_le_bytes(start[1])) + 8;
    let mut tail = Vec::new();
    input.seek(SeekFrom::Start(end.saturating_sub(BLOCK as u64)))?;
    input.take(BLOCK as u64).read_to_end(&mut tail)?;
    input.rewind()?;
    // Some writers count a last byte of padding that they leave out.
    Ok(end > length + 1 || tail == [0; BLOCK])
}

/// The decoder's errors do not tell damage from a kind that it lacks, such as 12-bit or arithmetic coding.
fn unreadable_jpeg(_: DecodeErrors) -> Unplayable {
    Unplayable::new(
        "the JPEG is damaged, half copied or of a rare kind; copy it again, or save it as an ordinary JPEG or a PNG",
    )
}

fn jpeg_decoder<R: BufRead + Seek>(input: R) -> Result<JpegDecoder<R>, Unplayable> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let options = options.jpeg_set_out_colorspace(ColorSpace::RGB);
    // Cameras leave harmless faults in the header. A fault in the pixels is damage.
    let mut decoder = JpegDecoder::new_with_options(input, options.set_strict_mode(false));
    decoder.decode_headers().map_err(unreadable_jpeg)?;
    decoder.set_options(options.set_strict_mode(true));
    Ok(decoder)
}

fn open_jpeg(mut input: Input) -> Result<Raster, Unplayable> {
    let mut decoder = jpeg_decoder(&mut input)?;
    let info = decoder.info().ok_or_else(damaged)?;
    let size = checked_size(info.width.into(), info.height.into())?;
    let mut memory = 0;
    let mut block_bytes = None;
    if decoder.buffers_all_coefficients() == Some(true) {
        // Until its last scan, a progressive picture takes 136 bytes for each block of 64 samples.
        let planes = decoder.raw_output().layout().ok_or_else(damaged)?;
        let bytes = 136 * planes.iter().map(|plane| plane.byte_size as u64 / 64).sum::<u64>();
        memory = bytes_for(size, 3);
        check_memory(size, memory + bytes)?;
        block_bytes = Some(bytes);
    }
    let header = Header::new(size, memory)?.with_exif(decoder.exif().map(Vec::as_slice));
    drop(decoder);

    // The zeros at the end of an unfinished copy would decode, but they hold no end mark.
    loop {
        input.skip_until(0xff)?;
        match input.fill_buf()?.first() {
            Some(0xd9) => break,
            Some(_) => {}
            None => return Err(damaged()),
        }
    }
    input.rewind()?;
    let decoder = Box::new(jpeg_decoder(input)?);
    let body = match block_bytes {
        Some(bytes) => Body::ProgressiveJpeg(decoder, bytes),
        None => Body::JpegRows(decoder),
    };
    Ok(Raster { header: Header { tolerance: JPEG_TOLERANCE, ..header }, body })
}

/// By how much the decoder is to shrink a progressive picture. Shrinking by less than half would save no memory.
fn reduction(header: Header, target: Target, block_bytes: u64) -> Option<JpegScale> {
    /// A picture that needs less than this is not worth the slightest loss of sharpness.
    const MIN_BYTES: u64 = 32 << 20;
    /// Past this, it is halved even if a 4K screen could show a little more, since the show needs much memory there.
    const MAX_BYTES: u64 = 144 << 20;
    let (part, size) = header.plan(target);
    let is_enough =
        |scale: &JpegScale| part.width as usize * scale.numerator() >= size.width as usize * scale.denominator();
    let scales = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::ThreeEighths, JpegScale::Half];
    match block_bytes + bytes_for(header.size, 3) {
        ..MIN_BYTES => None,
        bytes => scales.into_iter().find(is_enough).or((bytes > MAX_BYTES).then_some(JpegScale::Half)),
    }
}

/// Asked for rows of a progressive picture, the decoder would keep all its blocks twice.
fn read_whole_jpeg(mut decoder: JpegDecoder<Input>, scale: Option<JpegScale>) -> Result<(Size, Vec<u8>), Unplayable> {
    // A lossless picture cannot be scaled.
    let scale = scale.filter(|&scale| decoder.scaled_dimensions(scale).is_some());
    decoder.set_options(decoder.options().jpeg_set_scale(scale));
    let (width, height) = decoder.output_dimensions().ok_or_else(damaged)?;
    Ok((Size { width: width as i32, height: height as i32 }, decoder.decode().map_err(unreadable_jpeg)?))
}

fn read_jpeg_rows(mut decoder: JpegDecoder<Input>, mut scaler: Scaler) -> Result<Scaler, Unplayable> {
    let mut session = decoder.scanline_output();
    session.start().map_err(unreadable_jpeg)?;
    let stride = session.output_row_bytes().ok_or_else(damaged)?;
    let mut buffer = vec![0; 32 * stride];
    while let ScanlineReadStatus::RowsProcessed { rows: rows @ 1.. } =
        session.read_scanlines(&mut buffer, stride).map_err(unreadable_jpeg)?
    {
        scaler.add_rows(&buffer[..rows * stride], 3);
    }
    Ok(scaler)
}
