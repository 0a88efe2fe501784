//! One scene for pixman and for our rasterizer: a background, 64 textured tiles and 32 pieces.

use std::ffi::{c_int, c_void};

use chessreel::harness::screens::{Bitmap, Canvas, Color, Element, Fonts, Rect, Size, SpriteId, Sprites};
use image::imageops::FilterType;
use libloading::Library;

use crate::paced;
use crate::support::median_ms;

const SCREEN: Size = Size::FULL_HD;
const BACKGROUND: u32 = 0xff18_202e;
const SIDE: i32 = 126;
const MARGIN: i32 = 36;
const FIRST_TILE: usize = 12;

/// Twelve pieces and two tiles, premultiplied.
pub struct Art(Vec<Vec<u32>>);

impl Art {
    pub fn new() -> Art {
        let load = |file| image::load_from_memory(file).unwrap();
        let sheet = load(include_bytes!("../../assets/wood/pieces_256.png"));
        let pieces = (0..12).map(|cell| sheet.crop_imm(cell % 6 * 256, cell / 6 * 256, 256, 256));
        let light = load(include_bytes!("../../assets/wood/tilewhite.gif"));
        let dark = load(include_bytes!("../../assets/wood/tileblack.gif"));
        let premultiplied = |&image::Rgba([red, green, blue, alpha]): &image::Rgba<u8>| {
            let scaled = [u8::MAX, red, green, blue].map(|channel| u16::from(channel) * u16::from(alpha) / 255);
            u32::from_be_bytes(scaled.map(|channel| channel as u8))
        };
        let fitted =
            pieces.chain([light, dark]).map(|art| art.resize_exact(SIDE as u32, SIDE as u32, FilterType::Triangle));
        Art(fitted.map(|art| art.into_rgba8().pixels().map(premultiplied).collect()).collect())
    }
}

impl Sprites for Art {
    fn sprite(&self, SpriteId(number): SpriteId, size: Size) -> Bitmap {
        Bitmap::new(size.rect(), &self.0[number as usize])
    }
}

fn square(number: i32) -> Rect {
    Rect::new(MARGIN + number % 8 * SIDE, MARGIN + number / 8 * SIDE, SIDE, SIDE)
}

fn pieces() -> impl Iterator<Item = (usize, Rect)> {
    (0..16).chain(48..64).map(|number| (number as usize % FIRST_TILE, square(number)))
}

/// The CPU time of a repaint by each, in ms: pixman's first. Their pictures must agree.
pub fn repaint_ms(art: &Art) -> [f64; 2] {
    let (theirs, their_ms) = with_pixman(art);
    let tiles = [FIRST_TILE, FIRST_TILE + 1].map(|number| SpriteId(number as u32));
    let mut scene = vec![
        Element::Fill { rect: SCREEN.rect(), color: Color::rgb(BACKGROUND) },
        Element::Checker { rect: square(0).union(square(63)), cell: SIDE, sprites: tiles },
    ];
    scene.extend(pieces().map(|(number, rect)| Element::Sprite { id: SpriteId(number as u32), rect, opacity: 255 }));
    let (mut canvas, fonts) = (Canvas::new(SCREEN), Fonts::builtin());
    let times = paced(120, || {
        canvas.invalidate();
        canvas.draw(scene.clone(), art, &fonts);
    });
    let colors = |pixels: &[u32]| pixels.iter().flat_map(|pixel| (pixel << 8).to_be_bytes()).collect::<Vec<_>>();
    assert!(colors(canvas.frame().pixels).iter().zip(colors(&theirs)).all(|(ours, theirs)| ours.abs_diff(theirs) <= 1));
    [their_ms, median_ms(times)]
}

type Image = *mut c_void;
type Create = unsafe extern "C" fn(c_int, c_int, c_int, *const u32, c_int) -> Image;
type Fill = unsafe extern "C" fn(*mut u32, c_int, c_int, c_int, c_int, c_int, c_int, u32) -> c_int;
type Composite = unsafe extern "C" fn(c_int, Image, Image, Image, i32, i32, i32, i32, i32, i32, i32, i32);
type Release = unsafe extern "C" fn(Image) -> c_int;

fn with_pixman(art: &Art) -> (Vec<u32>, f64) {
    // These are pixman.h's numbers for two formats and two operators.
    const ARGB: c_int = 0x2002_8888;
    const XRGB: c_int = 0x2002_0888;
    const SOURCE: c_int = 1;
    const OVER: c_int = 3;
    let mut pixels = vec![0; SCREEN.area()];
    let bits = pixels.as_mut_ptr();
    // SAFETY: the signatures are those of pixman.h, and each image is released before its pixels are.
    let times = unsafe {
        let pixman = Library::new("libpixman-1.so.0").expect("libpixman-1-0 is installed");
        let create = pixman.get::<Create>("pixman_image_create_bits").unwrap();
        let fill = pixman.get::<Fill>("pixman_fill").unwrap();
        let composite = pixman.get::<Composite>("pixman_image_composite32").unwrap();
        let release = pixman.get::<Release>("pixman_image_unref").unwrap();
        let screen = create(XRGB, SCREEN.width, SCREEN.height, bits, SCREEN.width * 4);
        let format = |number| if number < FIRST_TILE { ARGB } else { XRGB };
        let image =
            |(number, pixels): (usize, &Vec<u32>)| create(format(number), SIDE, SIDE, pixels.as_ptr(), SIDE * 4);
        let images: Vec<Image> = art.0.iter().enumerate().map(image).collect();
        let draw = |operator, number: usize, Rect { x, y, .. }| {
            composite(operator, images[number], std::ptr::null_mut(), screen, 0, 0, 0, 0, x, y, SIDE, SIDE)
        };
        let times = paced(120, || {
            fill(bits, SCREEN.width, 32, 0, 0, SCREEN.width, SCREEN.height, BACKGROUND);
            (0..64).for_each(|number| draw(SOURCE, FIRST_TILE + (number + number / 8) as usize % 2, square(number)));
            pieces().for_each(|(number, rect)| draw(OVER, number, rect));
        });
        images.iter().chain([&screen]).for_each(|&image| _ = release(image));
        times
    };
    (pixels, median_ms(times))
}
