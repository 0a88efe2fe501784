//! QR codes: black on white in every pack, since phones expect that.

use qrcodegen::{QrCode, QrCodeEcc};

use super::builder::SceneBuilder;
use crate::raster::{Color, Element, Picture, Rect, Size};

/// A code needs so many blank modules around it.
const QUIET_ZONE: i32 = 4;

/// Makes a picture with a pixel for each module. Returns None if the text is too long for any code.
pub fn encode(text: &str) -> Option<Picture> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    let is_dark = |index: i32| code.get_module(index % side - QUIET_ZONE, index / side - QUIET_ZONE);
    let pixels = (0..side * side).map(|index| if is_dark(index) { 0xff00_0000 } else { u32::MAX });
    Some(Picture::new(Size { width: side, height: side }, pixels.collect()))
}

/// `square` is filled, and every module gets the same whole number of pixels.
pub fn draw(scene: &mut SceneBuilder, code: &Picture, square: Rect) {
    let modules = code.size().width;
    let side = (square.width - scene.px(8.0)) / modules * modules;
    if side > 0 {
        scene.rounded(square, 10.0, Color::WHITE);
        let rect = Rect::around(square.center(), side, side);
        scene.push(Element::Picture { picture: code.clone(), rect, opacity: u8::MAX });
    }
}
