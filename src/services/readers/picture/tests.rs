use std::io::Cursor;
use std::time::Duration;

use image::{Delay, DynamicImage, Frame, ImageFormat, Rgba, RgbaImage};
use proptest::prelude::*;

use super::*;
use crate::view::pack::pixels::Pixels;

const ROOM: Size = Size { width: 64, height: 64 };
const QUARTERS: [[u8; 3]; 4] = [[250, 0, 0], [0, 250, 0], [0, 0, 250], [250, 250, 0]];

fn decoded(bytes: &[u8], fit: Fit) -> Result<Vec<Animation>, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    decode(&Source::File(file.path().to_owned()), Spec { fit, ..Spec::slide(ROOM) }).map_err(|why| why.message)
}

fn frames(bytes: &[u8], fit: Fit) -> Vec<(Pixels, Duration)> {
    decoded(bytes, fit).unwrap().remove(0).frames
}

fn load(bytes: &[u8]) -> Result<Pixels, String> {
    Ok(decoded(bytes, Fit::Slide(ROOM))?.remove(0).frames.remove(0).0)
}

fn refusal(bytes: &[u8]) -> String {
    load(bytes).map(|pixels| pixels.size).expect_err("it should be refused")
}

fn quartered(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        let [red, green, blue] = QUARTERS[(x * 2 / width + y * 2 / height * 2) as usize];
        Rgba([red, green, blue, 255])
    })
}

fn saved(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn jpeg(image: &RgbaImage, orientation: u8, is_progressive: bool) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 95);
    encoder.set_progressive(is_progressive);
    let exif = [&b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"[..], &[orientation, 0, 0, 0, 0, 0, 0, 0]].concat();
    encoder.add_exif_metadata(&exif).unwrap();
    encoder.encode(image, image.width() as u16, image.height() as u16, jpeg_encoder::ColorType::Rgba).unwrap();
    bytes
}

fn svg(inside: &str) -> Vec<u8> {
    format!(
        "<?xml version='1.0'?>\n<!-- x -->\n<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 2'>{inside}</svg>"
    )
    .into()
}

fn every_format(width: u32, height: u32) -> [Vec<u8>; 7] {
    let image = quartered(width, height);
    let quarter = |(index, [red, green, blue]): (usize, [u8; 3])| {
        format!("<rect x='{}' y='{}' width='2' height='1' fill='rgb({red},{green},{blue})'/>", index % 2 * 2, index / 2)
    };
    [
        saved(image.clone(), ImageFormat::Png),
        saved(DynamicImage::from(image.clone()).into_rgb16(), ImageFormat::Png),
        saved(image.clone(), ImageFormat::Gif),
        jpeg(&image, 1, false),
        jpeg(&image, 1, true),
        saved(image.clone(), ImageFormat::WebP),
        svg(&QUARTERS.into_iter().enumerate().map(quarter).collect::<String>()),
    ]
}

/// Which of the four colours is in each quarter.
fn quarters(pixels: &Pixels) -> [Option<usize>; 4] {
    let Size { width, height } = pixels.size;
    [(1, 1), (3, 1), (1, 3), (3, 3)].map(|(x, y)| {
        let [_, own @ ..] = pixels.data[(height * y / 4 * width + width * x / 4) as usize].to_be_bytes();
        QUARTERS.iter().position(|color| color.iter().zip(own).all(|(one, other)| one.abs_diff(other) < 10))
    })
}

#[test]
fn every_format_is_known_by_its_content_and_shrunk_to_fit() {
    for bytes in every_format(602, 301) {
        let picture = load(&bytes).unwrap();
        assert!(is_picture(&bytes) && picture.is_opaque());
        assert_eq!((picture.size, quarters(&picture)), (Size { width: 64, height: 32 }, [0, 1, 2, 3].map(Some)));
    }
    for text in ["", "1. e4 e5 {<svg>}", "GIF8 e2 e4", "<html><svg></svg></html>", "BM e2 e4 0 and more"] {
        assert!(!is_picture(text.as_bytes()), "{text}");
    }
}

#[test]
fn a_photo_is_turned_the_right_way_up() {
    let turned = [
        [0, 1, 2, 3],
        [1, 0, 3, 2],
        [3, 2, 1, 0],
        [2, 3, 0, 1],
        [0, 2, 1, 3],
        [2, 0, 3, 1],
        [3, 1, 2, 0],
        [1, 3, 0, 2],
    ];
    for (orientation, expected) in (1..).zip(turned) {
        let picture = load(&jpeg(&quartered(256, 128), orientation, false)).unwrap();
        assert_eq!(
            (picture.size.height, quarters(&picture)),
            (if orientation < 5 { 32 } else { 64 }, expected.map(Some))
        );
    }
}

#[test]
fn a_half_copied_file_is_an_error() {
    let noise = |x: u32, y: u32| Rgba(((x * 400 + y).wrapping_mul(0x9e37_79b1).wrapping_pow(3) | 255).to_be_bytes());
    let webp = saved(RgbaImage::from_fn(200, 200, noise), ImageFormat::WebP);
    let animated = gif((0..9).map(|_| (quartered(40, 20), 50)));
    let small = every_format(200, 100).into_iter().filter(|bytes| !bytes.starts_with(b"RIFF"));
    for bytes in small.chain([webp, animated]) {
        for kept in [bytes.len() / 2, bytes.len() * 9 / 10] {
            // Windows gives a copy its full length first.
            let padded = [&bytes[..kept], &vec![0; bytes.len() - kept]].concat();
            assert!(refusal(&bytes[..kept]).contains("half copied") && refusal(&padded).contains("half copied"));
        }
    }
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut png = Vec::new();
    drop(png::Encoder::new(&mut png, 9000, 9000).write_header().unwrap());
    let mut gif = saved(quartered(8, 8), ImageFormat::Gif);
    let mut jpeg = jpeg(&quartered(8, 8), 1, false);
    gif[6..10].fill(0x70);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0x70);
    for bytes in [png, gif, jpeg] {
        assert!(refusal(&bytes).contains("limit of 64 megapixels"));
    }
}

#[test]
fn what_cannot_be_drawn_whole_is_refused_with_its_cause() {
    let doubling: String = (0..40)
        .map(|level| format!("<g id='g{level}'><use href='#g{0}'/><use href='#g{0}'/></g>", level + 1))
        .collect();
    let vast = "<pattern id='p' width='9000' height='9000' patternUnits='userSpaceOnUse'><rect width='1' height='1'/></pattern>";
    for (bytes, cause) in [
        (b"RIFF1234WEBPVP8 ".to_vec(), "half copied"),
        (b"\0\0\0\x18ftypheic".to_vec(), "HEIC"),
        (svg("<image href='other.svg' width='4' height='2'/>"), "another file"),
        (svg("<image href='data:image/png;base64,AAAA' width='4' height='2'/>"), "inside the drawing"),
        (svg("<image href='data:image/png;base64,A?A' width='4' height='2'/>"), "inside the drawing"),
        (svg("<text>Club night</text>"), "text"),
        (svg(""), "empty"),
        (svg(&doubling), "limit"),
        (svg(&format!("{}{}", "<g>".repeat(5000), "</g>".repeat(5000))), "limit"),
        (svg(&"<rect width='4' height='2' opacity='.5'/>".repeat(500)), "limit"),
        (svg(&format!("{vast}<rect width='4' height='2' fill='url(#p)'/>")), "limit"),
    ] {
        assert!(is_picture(&bytes) && refusal(&bytes).contains(cause), "{cause}: {}", refusal(&bytes));
    }
}

#[test]
fn dark_ink_gets_its_paper_and_light_ink_does_not() {
    let corner = |fill: &str| load(&svg(&format!("<circle cx='2' cy='1' r='1' fill='{fill}'/>"))).unwrap().data[0];
    assert_eq!((corner("black"), corner("gold")), (u32::MAX, 0));
}

/// Each frame comes with its delay in milliseconds.
fn gif(frames: impl IntoIterator<Item = (RgbaImage, u32)>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let frame = |(image, delay)| Frame::from_parts(image, 0, 0, Delay::from_numer_denom_ms(delay, 1));
    image::codecs::gif::GifEncoder::new(&mut bytes).encode_frames(frames.into_iter().map(frame)).unwrap();
    bytes
}

/// One dot after another on a screen of this size, which is quick to write.
fn dots_gif(width: u16, height: u16, count: u16) -> Vec<u8> {
    let mut encoder = ::gif::Encoder::new(Vec::new(), width, height, &[255; 6]).unwrap();
    for index in 0..count {
        let dot = ::gif::Frame::from_indexed_pixels(1, 1, [0], None);
        encoder.write_frame(&::gif::Frame { left: index % width, delay: 4, ..dot }).unwrap();
    }
    encoder.into_inner().unwrap()
}

fn png_header(width: u32, height: u32, is_interlaced: bool) -> Vec<u8> {
    let mut info = png::Info::with_size(width, height);
    info.color_type = png::ColorType::Rgba;
    info.interlaced = is_interlaced;
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0]).unwrap();
    drop(writer);
    bytes
}

/// A grid of discs on nothing.
fn discs(columns: u32, rows: u32, cell_width: u32, cell_height: u32) -> RgbaImage {
    RgbaImage::from_fn(columns * cell_width, rows * cell_height, |x, y| {
        let offset = |at: u32, side: u32| ((at % side) as f32 + 0.5) / side as f32 - 0.5;
        let is_inside = offset(x, cell_width).hypot(offset(y, cell_height)) < 0.4;
        Rgba(if is_inside { [200, 0, 0, 255] } else { [0; 4] })
    })
}

#[test]
fn what_would_not_fit_in_memory_is_refused_by_its_header() {
    let mut progressive = jpeg(&quartered(8, 8), 1, true);
    let frame = progressive.windows(2).position(|marker| marker == [0xff, 0xc2]).unwrap();
    progressive[frame + 5..frame + 9].copy_from_slice([6000u16, 8000].map(u16::to_be_bytes).as_flattened());
    let mut webp = saved(quartered(8, 8), ImageFormat::WebP);
    webp[21..25].copy_from_slice(&(7999u32 | 5999 << 14).to_le_bytes());
    for bytes in [progressive, webp, png_header(8000, 6000, true), dots_gif(8000, 6000, 1), dots_gif(4000, 3000, 2)] {
        let message = refusal(&bytes);
        assert!(message.contains("limit of 184 MiB") && message.contains("baseline"), "{message}");
    }
    assert!(refusal(&png_header(60_000_000, 1, false)).contains("limit of 65535"));
}

#[test]
fn a_large_progressive_jpeg_is_shrunk_by_its_decoder_and_looks_the_same() {
    let image = quartered(2404, 1603);
    let [baseline, progressive] = [false, true].map(|is_progressive| jpeg(&image, 6, is_progressive));
    for fit in [Fit::Slide(ROOM), Fit::Cover(Size { width: 700, height: 300 })] {
        let [plain, reduced] = [&baseline, &progressive].map(|bytes| frames(bytes, fit).remove(0).0);
        assert_eq!(plain.size, reduced.size);
        let [plain, reduced] = [&plain, &reduced].map(|pixels| bytemuck::cast_slice::<u32, u8>(&pixels.data));
        let error: usize = plain.iter().zip(reduced).map(|(one, other)| usize::from(one.abs_diff(*other))).sum();
        assert!(error < plain.len(), "{fit:?}: {error}");
    }
}

#[test]
fn a_large_png_is_read_row_by_row() {
    let image = image::GrayImage::from_fn(4000, 2200, |x, _| image::Luma([if x < 2000 { 0 } else { 255 }]));
    let bytes = saved(image, ImageFormat::Png);
    let picture = load(&bytes).unwrap();
    assert_eq!((picture.size.height, picture.data[0], picture.data[63]), (35, 0xff00_0000, u32::MAX));
    assert!(refusal(&bytes[..bytes.len() * 9 / 10]).contains("half copied"));
}

#[test]
fn grey_and_printers_jpegs_keep_their_colours() {
    use jpeg_encoder::ColorType::{Cmyk, CmykAsYcck, Luma};
    let cyan = [255, 0, 0, 0].as_slice();
    for (kind, pixel, expected) in
        [(Luma, [90].as_slice(), [90; 3]), (Cmyk, cyan, [0, 255, 255]), (CmykAsYcck, cyan, [0, 255, 255])]
    {
        let mut bytes = Vec::new();
        jpeg_encoder::Encoder::new(&mut bytes, 95).encode(&pixel.repeat(400), 20, 20, kind).unwrap();
        let [_, own @ ..] = load(&bytes).unwrap().data[0].to_be_bytes();
        assert!(own.iter().zip(expected).all(|(own, expected)| own.abs_diff(expected) < 4), "{kind:?}: {own:?}");
    }
}

#[test]
fn a_jpeg_with_a_hole_is_refused_though_image_would_show_it() {
    let whole = jpeg(&quartered(800, 400), 1, false);
    let holed = [&whole[..whole.len() * 3 / 4], &whole[whole.len() - 2..]].concat();
    assert!(image::load_from_memory(&holed).is_ok() && refusal(&holed).contains("damaged"));
}

#[test]
fn a_cover_loses_what_sticks_out() {
    let stripes = RgbaImage::from_fn(300, 100, |x, _| Rgba([(x / 100 * 100) as u8, 0, 0, 255]));
    assert_eq!(frames(&saved(stripes, ImageFormat::Png), Fit::Cover(ROOM))[0].0, Pixels::filled(ROOM, 0xff64_0000));
}

#[test]
fn an_animation_keeps_its_size_and_timing_and_starts_after_its_blank_frames() {
    let black = RgbaImage::from_pixel(40, 20, Rgba([0, 0, 0, 255]));
    let bytes = gif([(black.clone(), 0), (black, 20), (quartered(40, 20), 3000)]);
    let slide = frames(&bytes, Fit::Slide(ROOM));
    assert_eq!(slide.iter().map(|(_, delay)| delay.as_millis()).collect::<Vec<_>>(), [3000, 100, 20]);
    assert_eq!((slide[0].0.size.width, quarters(&slide[0].0)), (40, [0, 1, 2, 3].map(Some)));
    assert_eq!(frames(&bytes, Fit::Tile(ROOM)), [(slide[0].0.clone(), Duration::ZERO)]);
}

#[test]
fn an_animated_png_plays() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 2, 1);
    encoder.set_animated(2, 0).unwrap();
    encoder.set_frame_delay(1, 4).unwrap();
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&[0, 255]).unwrap();
    writer.write_image_data(&[255, 0]).unwrap();
    writer.finish().unwrap();
    let corners: Vec<_> =
        frames(&bytes, Fit::Within(ROOM)).iter().map(|(pixels, delay)| (pixels.data[0], delay.as_millis())).collect();
    assert_eq!(corners, [(0xff00_0000, 250), (u32::MAX, 250)]);
}

#[test]
fn a_long_animation_is_shrunk_and_then_thinned_but_lasts_as_long() {
    for (count, side, kept, millis) in [(50, 128, 50, 2000), (150, 102, 150, 6000), (1200, 96, 170, 40_000)] {
        let frames = frames(&dots_gif(128, 128, count), Fit::Within(Size { width: 320, height: 320 }));
        let total: Duration = frames.iter().map(|(_, delay)| *delay).sum();
        assert_eq!((frames[0].0.size.width, frames.len(), total.as_millis()), (side, kept, millis));
        assert!(frames.iter().map(|(pixels, _)| 4 * pixels.data.len()).sum::<usize>() <= 6 << 20);
    }
}

#[test]
fn a_gif_needs_no_trailer_and_no_right_screen_size() {
    let mut bytes = saved(quartered(40, 20), ImageFormat::Gif);
    let whole = load(&bytes);
    bytes.pop();
    bytes[6..10].copy_from_slice(&[0, 0, 5, 0]);
    assert!(whole.is_ok() && load(&bytes) == whole);
}

#[test]
fn a_sheet_of_another_grid_is_refused_with_its_size() {
    let fit = Fit::Sheet { columns: 6, cell: ROOM };
    for (columns, rows) in [(8, 2), (7, 2), (5, 2), (4, 2), (3, 2), (6, 1), (6, 3), (6, 4), (12, 4), (4, 3), (2, 6)] {
        let message = decoded(&saved(discs(columns, rows, 30, 30), ImageFormat::Png), fit).unwrap_err();
        assert!(message.contains(&format!("{}x{}", columns * 30, rows * 30)), "{message}");
    }
    for (width, height) in [(30, 30), (40, 30), (20, 30), (45, 30)] {
        assert_eq!(decoded(&saved(discs(6, 2, width, height), ImageFormat::Png), fit).unwrap().len(), 12);
    }
    let mut touching = discs(6, 2, 30, 30);
    image::imageops::overlay(&mut touching, &discs(1, 1, 30, 30), 15, 0);
    assert!(decoded(&saved(touching, ImageFormat::Png), fit).is_ok());
    let cells = decoded(&gif([(discs(6, 2, 30, 30), 50), (discs(6, 2, 30, 30), 70)]), fit).unwrap();
    assert_eq!(cells.iter().map(|cell| cell.frames.len()).collect::<Vec<_>>(), [2; 12]);
}

#[test]
fn a_picture_inside_a_drawing_is_drawn() {
    let address = |bytes: &[u8]| bytes.iter().map(|byte| format!("%{byte:02x}")).collect::<String>();
    let wrapped = |bytes: &[u8]| svg(&format!("<image href='data:,{}' width='4' height='2'/>", address(bytes)));
    for bytes in &every_format(200, 100)[..6] {
        assert_eq!(quarters(&load(&wrapped(bytes)).unwrap()), [0, 1, 2, 3].map(Some));
        assert!(refusal(&wrapped(&bytes[..bytes.len() / 2])).contains("half copied"));
    }
    assert!(refusal(&wrapped(&png_header(9000, 9000, false))).contains("limit of 64"));
}

proptest! {
    #![proptest_config(crate::testing::seeded(20))]

    #[test]
    fn damage_gives_a_picture_that_fits_or_a_message(edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        for mut bytes in every_format(24, 16) {
            for (place, value) in &edits {
 *place.get_mut(&mut bytes) = *value;
}
            match load(&bytes) {
                Ok(pixels) => prop_assert!(pixels.data.len() == pixels.size.area() && pixels.size.area() <= ROOM.area()),
                Err(message) => prop_assert!(!message.is_empty()),
            }
        }
    }

    #[test]
    fn shrinking_in_strips_equals_shrinking_the_whole(width in 65..200u32, height in 65..200u32) {
        let bytes = saved(quartered(width, height), ImageFormat::Png);
        let whole = frames(&bytes, Fit::Within(Size { width: 200, height: 200 })).remove(0).0.within(ROOM);
        let shrunk = load(&bytes).unwrap();
        prop_assert_eq!(shrunk.size, whole.size);
        let channels = |pixels: Pixels| pixels.data.into_iter().flat_map(u32::to_be_bytes);
        prop_assert!(channels(shrunk).zip(channels(whole)).all(|(one, other)| one.abs_diff(other) <= 20));
    }
}
