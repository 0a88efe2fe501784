use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use proptest::prelude::*;

use super::*;

const ROOM: Size = Size { width: 64, height: 64 };
const QUARTERS: [[u8; 3]; 4] = [[250, 0, 0], [0, 250, 0], [0, 0, 250], [250, 250, 0]];

fn load(bytes: &[u8]) -> Result<Pixels, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let mut pictures = decode(&Source::File(file.path().to_owned()), Spec::slide(ROOM)).map_err(|why| why.message)?;
    Ok(pictures.remove(0).frames.remove(0).0)
}

fn refusal(bytes: &[u8]) -> String {
    load(bytes).err().expect("it should be refused")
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

fn every_format(width: u32, height: u32) -> [Vec<u8>; 6] {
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
    for bytes in every_format(200, 100) {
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
    let (mut gif, mut jpeg) = (saved(quartered(8, 8), ImageFormat::Gif), jpeg(&quartered(8, 8), 1, false));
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
        (b"RIFF1234WEBPVP8 ".to_vec(), "WebP"),
        (b"\0\0\0\x18ftypheic".to_vec(), "HEIC"),
        (svg("<image href='other.svg' width='4' height='2'/>"), "another file"),
        (svg("<image href='data:image/png;base64,AAAA' width='4' height='2'/>"), "another picture"),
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

proptest! {
    #![proptest_config(crate::testing::seeded(20))]

    #[test]
    fn damage_gives_a_picture_that_fits_or_a_message(edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        for mut bytes in every_format(24, 16) {
            edits.iter().for_each(|(place, value)| *place.get_mut(&mut bytes) = *value);
            match load(&bytes) {
                Ok(pixels) => prop_assert!(pixels.data.len() == pixels.size.area() && pixels.size.area() <= ROOM.area()),
                Err(message) => prop_assert!(!message.is_empty()),
            }
        }
    }
}
