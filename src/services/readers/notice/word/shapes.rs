//! What Word's drawings say of their fill, their place and their pictures. Old files have them in VML.

use super::xml::{Xml, attribute, child, hex_color, is_on, name, parts, value};
use crate::services::readers::notice::ink::{BLACK, Rgb, WHITE};
use crate::services::readers::picture::Cut;

/// Word counts turns in these units.
pub const UNITS_A_DEGREE: f32 = 60_000.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Fill {
    Clear,
    Solid(Rgb),
    /// A gradient, a picture, or a colour of the theme.
    Unknown,
}

/// `shape` is a `wsp`, or a shape of VML.
pub fn fill(shape: Xml) -> Fill {
    let Some(properties) = child(shape, "spPr") else {
        if attribute(shape, "filled").is_some_and(|filled| filled.starts_with('f')) {
            return Fill::Clear;
        }
        let color = attribute(shape, "fillcolor").and_then(|color| color.split(' ').next()).unwrap_or("white");
        return color
            .parse()
            .map_or(Fill::Unknown, |svgtypes::Color { red, green, blue, .. }| Fill::Solid([red, green, blue]));
    };
    if child(properties, "noFill").is_some() {
        return Fill::Clear;
    }
    let Some(solid) = child(properties, "solidFill") else {
        let is_filled =
            child(shape, "style").is_some() || properties.children().any(|part| name(part).ends_with("Fill"));
        return if is_filled { Fill::Unknown } else { Fill::Clear };
    };
    let is_tinted = solid.first_element_child().is_some_and(|color| color.first_element_child().is_some());
    let color = match value(solid, "schemeClr").or(value(solid, "prstClr")) {
        _ if is_tinted => None,
        Some("bg1" | "lt1" | "white") => Some(WHITE),
        Some("tx1" | "dk1" | "black") => Some(BLACK),
        _ => value(solid, "srgbClr").and_then(hex_color),
    };
    color.map_or(Fill::Unknown, Fill::Solid)
}

pub fn is_hidden(node: Xml) -> bool {
    child(node, "docPr").and_then(|properties| attribute(properties, "hidden")).is_some_and(is_on)
        || attribute(node, "style").is_some_and(|style| style.contains("visibility:hidden"))
}

/// The `blip` or `imagedata` that a shape or a picture is filled with.
pub fn picture_in(shape: Xml) -> Option<Xml> {
    parts(shape, &["blip", "imagedata"]).pop()
}

pub fn picture_id<'a>(image: Xml<'a>) -> &'a str {
    attribute(image, "embed").or(attribute(image, "id")).unwrap_or_default()
}

/// Whether what lies under a shape, a picture or a chart may not show through it.
pub fn is_opaque(shape: Xml) -> bool {
    let form = child(shape, "spPr").and_then(|properties| attribute(child(properties, "prstGeom")?, "prst"));
    let is_line = form.is_some_and(|form| form == "line" || form.contains("Connector"));
    picture_in(shape).is_some() || (fill(shape) != Fill::Clear && !is_line)
}

/// How a `blip`, or the `imagedata` of VML, is cropped and turned. What is cropped away is still in the file.
pub fn cut(image: Xml) -> Cut {
    let crop = image.parent().and_then(|fill| child(fill, "srcRect"));
    let share = |(short, long)| {
        let (text, whole) = match crop {
            Some(crop) => (attribute(crop, short)?, 100_000.0),
            None => (attribute(image, long)?, 1.0),
        };
        let (digits, whole) = match (text.strip_suffix('%'), text.strip_suffix('f')) {
            (Some(percent), _) => (percent, 100.0),
            (_, Some(fraction)) => (fraction, 65_536.0),
            _ => (text, whole),
        };
        digits.parse::<f32>().ok().map(|part| part / whole)
    };
    let sides = [("l", "cropleft"), ("t", "croptop"), ("r", "cropright"), ("b", "cropbottom")];
    let transform = image.ancestors().nth(2).and_then(|picture| child(child(picture, "spPr")?, "xfrm"));
    let turn = transform.and_then(|transform| attribute(transform, "rot")?.parse::<f32>().ok());
    Cut {
        margins: sides.map(|side| share(side).unwrap_or(0.0)),
        quarter_turns: ((turn.unwrap_or(0.0) / UNITS_A_DEGREE / 90.0).round() as i32).rem_euclid(4) as u8,
    }
}
