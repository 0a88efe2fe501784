//! Image files to sprites of the size needed.

mod art;
mod picture;
mod theme;

use std::cell::OnceCell;
use std::path::Path;

use image::{RgbaImage, imageops};

pub use art::Art;
pub use picture::Picture;
pub use theme::Theme;

use crate::raster::{Bitmap, Fonts, Size, SpriteId, Sprites};

/// The packs that are compiled in, each to be named as `builtin:NAME`. The first is the default.
pub const SHIPPED: &[&str] = &["wood"];

pub struct Pack {
    pub theme: Theme,
    pieces: OnceCell<RgbaImage>,
    tokens: OnceCell<RgbaImage>,
}

impl Pack {
    /// `name` is a folder or `builtin:NAME`. The default pack stands in for whatever is missing or broken.
    pub fn open(_name: Option<&Path>) -> Pack {
        Pack { theme: Theme::default(), pieces: OnceCell::new(), tokens: OnceCell::new() }
    }

    pub fn fonts(&self) -> Fonts {
        Fonts::builtin()
    }

    /// What went wrong with its files since the last call.
    pub fn take_messages(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whether it is time to open it again. Call it about once a second.
    pub fn has_changed(&mut self) -> bool {
        false
    }
}

fn decode(bytes: &[u8]) -> RgbaImage {
    let mut image = image::load_from_memory(bytes).expect("the built-in images are valid").into_rgba8();
    for pixel in image.pixels_mut() {
        let alpha = u32::from(pixel[3]);
        pixel.0[..3].iter_mut().for_each(|channel| *channel = ((u32::from(*channel) * alpha + 127) / 255) as u8);
    }
    image
}

impl Sprites for Pack {
    fn sprite(&self, id: SpriteId, size: Size) -> Bitmap {
        let picture = match Art::from(id) {
            Art::Tile { light: true } => decode(include_bytes!("../../assets/tilewhite.gif")),
            Art::Tile { light: false } => decode(include_bytes!("../../assets/tileblack.gif")),
            Art::Background | Art::Logo => RgbaImage::new(1, 1),
            Art::Piece(piece) => {
                let (sheet, column) = match piece.kind as u32 {
                    column @ ..6 => {
                        (self.pieces.get_or_init(|| decode(include_bytes!("../../assets/pieces_256.png"))), column)
                    }
                    column => {
                        (self.tokens.get_or_init(|| decode(include_bytes!("../../assets/tokens_256.png"))), column - 6)
                    }
                };
                let cell = sheet.height() / 2;
                imageops::crop_imm(sheet, column * cell, piece.color.fold_wb(0, cell), cell, cell).to_image()
            }
        };
        let scaled =
            imageops::resize(&picture, size.width as u32, size.height as u32, imageops::FilterType::CatmullRom);
        // The filter can overshoot, and no channel may exceed its alpha.
        let pixel = |&image::Rgba([red, green, blue, alpha]): &image::Rgba<u8>| {
            u32::from_be_bytes([alpha, red.min(alpha), green.min(alpha), blue.min(alpha)])
        };
        Bitmap::new(size.rect(), &scaled.pixels().map(pixel).collect::<Vec<_>>())
    }
}
