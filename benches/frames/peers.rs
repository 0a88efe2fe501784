//! What a frame is compared with.

use std::hint::black_box;

use image::imageops::FilterType;
use tiny_skia::{Color, FillRule, IntSize, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Transform};

use crate::paced;
use crate::support::median_ms;

const SQUARE: u32 = 126;

fn sprite(image: image::DynamicImage) -> Pixmap {
    let mut pixels = image.resize_exact(SQUARE, SQUARE, FilterType::Triangle).into_rgba8();
    for pixel in pixels.pixels_mut() {
        let alpha = u16::from(pixel[3]);
        for channel in pixel.0[..3].iter_mut() {
            *channel = (u16::from(*channel) * alpha / 255) as u8;
        }
    }
    Pixmap::from_vec(pixels.into_raw(), IntSize::from_wh(SQUARE, SQUARE).unwrap()).unwrap()
}

fn arrow() -> Path {
    let mut path = PathBuilder::new();
    path.move_to(0.0, -10.0);
    for (x, y) in [(300.0, -10.0), (300.0, -28.0), (350.0, 0.0), (300.0, 28.0), (300.0, 10.0), (0.0, 10.0)] {
        path.line_to(x, y);
    }
    path.finish().unwrap()
}

/// The background, 64 tiles, 32 pieces and 8 arrows. It is spared the text, the panel and the tiles'
/// grain, which alone would more than double its time.
pub fn tiny_skia_ms() -> f64 {
    let sheet = image::load_from_memory(include_bytes!("../../assets/wood/pieces_256.png")).unwrap();
    let pieces: Vec<Pixmap> =
        (0..12).map(|cell| sprite(sheet.crop_imm(cell % 6 * 256, cell / 6 * 256, 256, 256))).collect();
    let [light, dark, green] = [[240, 217, 181, 255], [181, 136, 99, 255], [40, 160, 80, 216]].map(|[r, g, b, a]| {
        let mut paint = Paint::default();
        paint.set_color_rgba8(r, g, b, a);
        paint
    });
    let corner = |square: u32| [square % 8, square / 8].map(|place| (36 + place * SQUARE) as f32);
    let (mut screen, arrow, in_place) = (Pixmap::new(1920, 1080).unwrap(), arrow(), Transform::identity());
    let times = paced(120, || {
        screen.fill(Color::from_rgba8(24, 32, 46, 255));
        for square in 0..64 {
            let ([x, y], paint) = (corner(square), if (square + square / 8) % 2 == 0 { &light } else { &dark });
            screen.fill_rect(Rect::from_xywh(x, y, SQUARE as f32, SQUARE as f32).unwrap(), paint, in_place, None);
        }
        for square in (0..16).chain(48..64) {
            let ([x, y], piece) = (corner(square), pieces[square as usize % 12].as_ref());
            screen.draw_pixmap(x as i32, y as i32, piece, &PixmapPaint::default(), in_place, None);
        }
        for [x, y] in (25..33).map(corner) {
            let turned = Transform::from_rotate(45.0).post_translate(x, y);
            screen.fill_path(&arrow, &green, FillRule::Winding, turned, None);
        }
    });
    assert_eq!(screen.pixel(40, 40 + 2 * SQUARE).map(|pixel| pixel.red()), Some(240));
    median_ms(times)
}

pub fn copy_ms() -> f64 {
    let (from, mut to) = (vec![0xff12_3456u32; 1920 * 1080], vec![0; 1920 * 1080]);
    let times = paced(120, || black_box(&mut to).copy_from_slice(black_box(&from)));
    assert_eq!(from, to);
    median_ms(times)
}
