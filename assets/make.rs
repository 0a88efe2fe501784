//! Draws the images of the shipped packs into `assets/`: `cargo run --example make-assets`.

#[path = "make/pixel.rs"]
mod pixel;
#[path = "make/staunton.rs"]
mod staunton;
#[path = "make/svg.rs"]
mod svg;
#[path = "make/tiles.rs"]
mod tiles;
#[path = "make/turned.rs"]
mod turned;

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgba, RgbaImage, imageops};
use tiny_skia::Pixmap;

use self::turned::Finish;

/// A square of a 4K screen's board.
const CELL: u32 = 256;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const GOLD: [&str; 4] = ["#d9a845", "#fff0b8", "#e6b752", "#9c6c1c"];
const IVORY: Finish = Finish {
    body: ["#eadfc6", "#ffffff", "#f7efdc", "#c4b18a"],
    trim: GOLD,
    outline: "#3a2a14",
    outline_width: 2.0,
    detail: "#5c431c",
    halo: None,
};
const LACQUER: Finish = Finish {
    body: ["#1d1a1e", "#5a545e", "#201c22", "#09080a"],
    trim: ["#a3201f", "#f0604c", "#c02a24", "#6a1012"],
    outline: "#080607",
    outline_width: 2.0,
    detail: "#e9c168",
    halo: None,
};
const BOLD_WHITE: Finish =
    Finish { body: ["#fff"; 4], trim: ["#fff"; 4], outline: "#000", outline_width: 3.8, detail: "#000", halo: None };
const BOLD_BLACK: Finish = Finish {
    body: ["#000"; 4],
    trim: ["#000"; 4],
    outline: "#000",
    outline_width: 2.4,
    detail: "#fff",
    halo: Some("#fff"),
};

fn main() -> Result<()> {
    let sides = [staunton::WHITE, staunton::BLACK];
    save(
        "wood",
        [tiles::wood([238, 221, 188], 3.5, false), tiles::wood([176, 131, 92], 5.5, true)],
        sheet(6, &sides, |colors, column| straight(staunton::piece(colors, column)?))?,
        sheet(4, &sides, |colors, column| straight(staunton::token(colors, column)?))?,
    )?;
    save(
        "jade",
        [tiles::stone([228, 232, 212], -11.0, 3.0), tiles::stone([72, 140, 113], 15.0, 11.0)],
        sheet(6, &[IVORY, LACQUER], |finish, column| with_shadow(turned::piece(finish, column)?))?,
        sheet(4, &[IVORY, LACQUER], |finish, column| with_shadow(turned::token(finish, column)?))?,
    )?;
    save(
        "contrast",
        [tiles::plain([232, 238, 245]), tiles::plain([104, 130, 164])],
        sheet(6, &[BOLD_WHITE, BOLD_BLACK], |finish, column| straight(turned::piece(finish, column)?))?,
        sheet(4, &[BOLD_WHITE, BOLD_BLACK], |finish, column| straight(turned::token(finish, column)?))?,
    )?;
    let sides = [staunton::PORCELAIN, staunton::NAVY];
    save(
        "light",
        [tiles::plain([240, 243, 245]), tiles::plain([152, 182, 204])],
        sheet(6, &sides, |colors, column| straight(staunton::piece(colors, column)?))?,
        sheet(4, &sides, |colors, column| straight(staunton::token(colors, column)?))?,
    )?;
    save_pixel_pack()
}

fn folder_of(pack: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(pack)
}

/// Its files are named and sized as those of 2005 were.
fn save_pixel_pack() -> Result<()> {
    let sides = [pixel::WHITE, pixel::BLACK];
    for (name, picture) in [
        ("tilewhite", pixel::tile([0xf8e8c0, 0xe8d0a0, 0xe0c490, 0xc8a870])),
        ("tileblack", pixel::tile([0x78b088, 0x589870, 0x508c68, 0x387050])),
        ("pieces_50", sheet(6, &sides, |colors, column| Ok(pixel::piece(colors, column)))?),
        ("tokens_50", sheet(4, &sides, |colors, column| Ok(pixel::token(colors, column)))?),
    ] {
        picture.save(folder_of("pixel").join(format!("{name}.gif")))?;
    }
    Ok(())
}

fn save(pack: &str, [light, dark]: [RgbaImage; 2], pieces: RgbaImage, tokens: RgbaImage) -> Result<()> {
    let folder = folder_of(pack);
    light.save(folder.join("tilewhite.gif"))?;
    dark.save(folder.join("tileblack.gif"))?;
    for (name, sheet) in [("pieces", pieces), ("tokens", tokens)] {
        let file = File::create(folder.join(format!("{name}_{CELL}.png")))?;
        sheet.write_with_encoder(PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::Up))?;
    }
    Ok(())
}

/// `sides` are White's look and Black's.
fn sheet<T>(columns: u32, sides: &[T; 2], cell: impl Fn(&T, usize) -> Result<RgbaImage>) -> Result<RgbaImage> {
    let length = cell(&sides[0], 0)?.width();
    let mut sheet = RgbaImage::new(length * columns, length * 2);
    for (row, side) in (0..).zip(sides) {
        for column in 0..columns {
            imageops::replace(
                &mut sheet,
                &cell(side, column as usize)?,
                (column * length).into(),
                (row * length).into(),
            );
        }
    }
    Ok(sheet)
}

fn straight(cell: Pixmap) -> Result<RgbaImage> {
    Ok(RgbaImage::from_raw(CELL, CELL, cell.take_demultiplied()).ok_or("a cell has the wrong size")?)
}

fn with_shadow(cell: Pixmap) -> Result<RgbaImage> {
    let figure = straight(cell)?;
    let silhouette = RgbaImage::from_fn(CELL, CELL, |x, y| {
        Rgba([0, 0, 0, figure.get_pixel(x.saturating_sub(2), y.saturating_sub(4))[3] / 3])
    });
    let mut shadowed = imageops::blur(&silhouette, 3.0);
    imageops::overlay(&mut shadowed, &figure, 0, 0);
    // Blending can leave a solid pixel one short of opaque, and only opaque ones are copied fast.
    for (pixel, own) in shadowed.pixels_mut().zip(figure.pixels()).filter(|(_, own)| own[3] == 255) {
        *pixel = *own;
    }
    Ok(shadowed)
}
