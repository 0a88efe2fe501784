//! What Word's floating drawings lie over and under. Whatever one of them may cover counts as covered.

use std::collections::HashMap;

use roxmltree::NodeId;

use super::area::{Area, Extent};
use super::flow::{self, EMUS_A_POINT, Page, Strip};
use super::package::Package;
use super::shapes::{self, Fill};
use super::styles::Styles;
use super::xml::{Xml, attribute, child, is_on, measure, name, parts};
use crate::raster::Size;
use crate::services::readers::notice::ink::{Rgb, WHITE};
use crate::services::readers::notice::linked::LinkedFiles;
use crate::services::readers::notice::pictures::{Decoder, PictureFile};
use crate::view::pack::pixels::Pixels;

/// A picture behind words is judged at this size, at which a speck of white does not count.
const BACKDROP_SIZE: Size = Size { width: 64, height: 64 };

/// What lies over and under a paragraph, a row or a drawing.
#[derive(Clone, Copy, Default)]
pub struct Layers {
    pub is_covered: bool,
    /// This is the colour of a drawing behind it, or the lightest of a picture.
    pub backdrop: Option<Rgb>,
    /// Whether that drawing is behind all of it, so that none of it is on the paper.
    pub is_off_paper: bool,
}

/// The body's text is at level 0, with drawings below and above it. The second number orders those.
type Level = (i8, i64);

struct Drawing<'a> {
    node: Xml<'a>,
    area: Area,
    level: Level,
}

/// Gives the layers of each strip of the body and each floating drawing, if there is any such drawing.
pub fn find<'a>(body: Xml<'a>, styles: &Styles<'a>, package: &mut Package) -> HashMap<NodeId, Layers> {
    if !body.descendants().any(|node| matches!(name(node), "anchor" | "pict")) {
        return HashMap::new();
    }
    let page = Page::of(body);
    let strips = flow::strips(body, &page, styles);
    let mut drawings: Vec<Drawing> = strips.iter().flat_map(|strip| drawings_of(strip, &page)).collect();
    drawings.sort_by_key(|drawing| drawing.level);
    let opaque: Vec<(usize, &Drawing)> =
        drawings.iter().enumerate().filter(|(_, drawing)| shapes::is_opaque(drawing.node)).collect();
    // Text flows round any other drawing.
    let meets_text = |drawing: &Drawing| {
        let anchor = drawing.node.ancestors().find(|&node| name(node) == "anchor");
        anchor
            .map_or(child(drawing.node, "wrap").is_none_or(|wrap| attribute(wrap, "type") == Some("none")), |anchor| {
                child(anchor, "wrapNone").is_some()
            })
    };

    let files = LinkedFiles::default();
    let mut decoder = Decoder::new(&files);
    let mut pictures: HashMap<NodeId, Option<Pixels>> = HashMap::new();
    let mut layers_of = |area: Area, is_covered: bool, below: Option<&Drawing>| {
        let Some(below) = below else { return Layers { is_covered, ..Layers::default() } };
        let part = below.area.part_under(area);
        let backdrop = match (shapes::picture_in(below.node), shapes::fill(below.node)) {
            (Some(picture), _) => part.map(|part| {
                let decode = || {
                    let bytes = package.picture(shapes::picture_id(picture)).ok()?;
                    decoder.decode(&PictureFile::Embedded(bytes, shapes::cut(picture)), BACKDROP_SIZE).ok()
                };
                pictures.entry(picture.id()).or_insert_with(decode).as_ref().map_or(WHITE, |own| lightest(own, part))
            }),
            (None, Fill::Solid(color)) => Some(color),
            (None, _) => None,
        };
        Layers { is_covered, backdrop, is_off_paper: part.is_some() }
    };

    let mut layers = HashMap::new();
    let (behind, in_front): (Vec<&Drawing>, Vec<&Drawing>) =
        opaque.iter().map(|&(_, drawing)| drawing).filter(|own| meets_text(own)).partition(|own| own.level.0 < 0);
    for Strip { node, area, .. } in strips {
        let is_covered = in_front.iter().any(|drawing| drawing.area.may_overlap(area));
        let below = behind.iter().rfind(|drawing| drawing.area.may_overlap(area));
        layers.insert(node.id(), layers_of(area, is_covered, below.copied()));
    }
    for (place, &Drawing { node, area, .. }) in drawings.iter().enumerate() {
        let mut others = opaque.iter().filter(|(_, other)| other.area.may_overlap(area));
        let is_covered = others.clone().any(|&(other, _)| other > place);
        let below = others.rfind(|&&(other, _)| other < place).map(|&(_, below)| below);
        layers.insert(node.id(), layers_of(area, is_covered, below));
    }
    layers
}

/// The lightest colour in a part of a picture, as it looks on white paper.
fn lightest(pixels: &Pixels, [across, down]: [(f32, f32); 2]) -> Rgb {
    let indexes = |(start, end): (f32, f32), count: i32| {
        (start * count as f32) as usize..((end * count as f32).ceil() as usize).min(count as usize)
    };
    let width = pixels.size.width;
    let colors = indexes(down, pixels.size.height).flat_map(|y| indexes(across, width).map(move |x| (x, y)));
    let on_paper = |(x, y): (usize, usize)| {
        let [alpha, rgb @ ..] = pixels.data[y * width as usize + x].to_be_bytes();
        rgb.map(|channel| channel.saturating_add(u8::MAX - alpha))
    };
    colors.map(on_paper).max_by_key(|rgb| rgb.iter().min().copied()).unwrap_or(WHITE)
}

/// How a drawing is placed in one direction.
struct Placing<'a> {
    relative_to: &'a str,
    align: Option<&'a str>,
    offset: f32,
    length: f32,
}

/// The shapes and pictures that are anchored in a strip.
fn drawings_of<'a>(strip: &Strip<'a>, page: &Page) -> Vec<Drawing<'a>> {
    let mut drawings = Vec::new();
    for holder in parts(strip.node, &["anchor", "pict"]) {
        if name(holder) == "pict" {
            let shapes = holder.children().filter(|&shape| !shapes::is_hidden(shape));
            drawings.extend(shapes.filter_map(|shape| old_drawing(shape, strip, page)));
        } else if !shapes::is_hidden(holder) {
            let placing = |(position, length)| {
                let position = child(holder, position);
                let text = |part| position.and_then(|position| child(position, part)?.text());
                Placing {
                    relative_to: position.and_then(|position| attribute(position, "relativeFrom")).unwrap_or("text"),
                    align: text("align"),
                    offset: text("posOffset").and_then(|offset| offset.parse().ok()).unwrap_or(0.0) / EMUS_A_POINT,
                    length: child(holder, "extent").and_then(|size| measure(size, length)).unwrap_or(0.0)
                        / EMUS_A_POINT,
                }
            };
            let whole = place([("positionH", "cx"), ("positionV", "cy")].map(placing), strip, page);
            let side = if attribute(holder, "behindDoc").is_some_and(is_on) { -1 } else { 1 };
            let level = (side, attribute(holder, "relativeHeight").and_then(|own| own.parse().ok()).unwrap_or(0));
            let members = parts(holder, &["wsp", "pic", "chart"]).into_iter();
            drawings.extend(members.map(|node| Drawing { node, area: area_in_groups(node, whole), level }));
        }
    }
    drawings
}

/// A shape of VML says in its `style` where it floats.
fn old_drawing<'a>(shape: Xml<'a>, strip: &Strip, page: &Page) -> Option<Drawing<'a>> {
    let style = attribute(shape, "style").filter(|style| style.contains("position:absolute"))?;
    let value = |wanted: &str| style.split(';').find_map(|part| part.trim().strip_prefix(wanted)?.strip_prefix(':'));
    let points = |wanted| {
        let units = [("pt", 1.0), ("in", 72.0), ("cm", 28.35), ("mm", 2.835), ("px", 0.75)];
        let in_unit = |(unit, points)| Some(value(wanted)?.strip_suffix(unit)?.parse::<f32>().ok()? * points);
        units.into_iter().find_map(in_unit).unwrap_or(0.0)
    };
    let placing = |(position, offset, length)| Placing {
        relative_to: value(&format!("{position}-relative")).unwrap_or("text"),
        align: value(position).filter(|&align| align != "absolute"),
        offset: points(offset),
        length: points(length),
    };
    let sides =
        [("mso-position-horizontal", "margin-left", "width"), ("mso-position-vertical", "margin-top", "height")];
    let order: i64 = value("z-index").and_then(|order| order.parse().ok()).unwrap_or(0);
    let level = (if order < 0 { -1 } else { 1 }, order);
    Some(Drawing { node: shape, area: place(sides.map(placing), strip, page), level })
}

fn place(placings: [Placing; 2], strip: &Strip, page: &Page) -> Area {
    let is_in_table = name(strip.node) == "tr";
    let mut origin = strip.area.origin;
    let [across, down] = [0, 1].map(|axis| {
        let Placing { relative_to, align, offset, length } = placings[axis];
        let is_with_text = matches!(relative_to, "text" | "column" | "paragraph" | "line" | "char" | "character");
        let (start, room, is_known) = match relative_to {
            "page" => (-page.margin[axis], page.size[axis], true),
            "leftMargin" | "topMargin" => (-page.margin[axis], page.margin[axis], true),
            "rightMargin" | "bottomMargin" => {
                (page.text[axis], page.size[axis] - page.margin[axis] - page.text[axis], true)
            }
            "margin" | "column" | "paragraph" | "text" => (0.0, page.text[axis], !is_in_table),
            _ => (0.0, page.text[axis], false),
        };
        let offset = match align {
            Some("center") => (room - length) / 2.0,
            Some("right" | "bottom" | "outside") => room - length,
            Some(_) => 0.0,
            None => offset,
        };
        let extent = Extent { start: start + offset, length, doubt: 0.0 };
        match (axis, strip.page_top) {
            // It counts from some line of the strip.
            (1, _) if is_with_text && !is_known => {
                let half = strip.area.down.length / 2.0;
                Extent { start: extent.start + half, doubt: half, ..extent }
            }
            (1, _) if is_with_text => extent,
            (1, Some(top)) if is_known => {
                origin = top;
                extent
            }
            (0, _) if is_known => extent,
            _ => Extent { doubt: page.size[axis], ..extent },
        }
    });
    Area { origin, across, down }
}

/// The area of a shape or a picture, turned as it is, in the drawing that takes up `whole`.
fn area_in_groups(member: Xml, whole: Area) -> Area {
    let transform = |node| child(child(node, "spPr").or(child(node, "grpSpPr"))?, "xfrm");
    let pair = |transform: Xml, part, [x, y]: [&str; 2]| {
        let part = child(transform, part)?;
        Some([measure(part, x)?, measure(part, y)?])
    };
    // These are the shares of the drawing at which it starts, and that it takes.
    let (mut start, mut share) = ([0.0; 2], [1.0; 2]);
    for node in member.ancestors().take_while(|&node| name(node) != "graphicData") {
        let Some((own, group)) = transform(node).zip(node.parent().and_then(transform)) else { continue };
        let places = pair(own, "off", ["x", "y"]).zip(pair(group, "chOff", ["x", "y"]));
        let sizes = pair(own, "ext", ["cx", "cy"]).zip(pair(group, "chExt", ["cx", "cy"]));
        let Some(((at, corner), (size, room))) = places.zip(sizes) else { continue };
        start = [0, 1].map(|axis| (at[axis] - corner[axis] + start[axis] * size[axis]) / room[axis].max(1.0));
        share = [0, 1].map(|axis| share[axis] * size[axis] / room[axis].max(1.0));
    }
    let [width, height] = [share[0] * whole.across.length, share[1] * whole.down.length];
    let turn = transform(member).and_then(|transform| measure(transform, "rot")).unwrap_or(0.0);
    let (sine, cosine) = (turn / shapes::UNITS_A_DEGREE).to_radians().sin_cos();
    let extent = |whole: Extent, start: f32, own: f32, other: f32| {
        let length = own * cosine.abs() + other * sine.abs();
        Extent { start: whole.start + start * whole.length + (own - length) / 2.0, length, ..whole }
    };
    Area {
        across: extent(whole.across, start[0], width, height),
        down: extent(whole.down, start[1], height, width),
        ..whole
    }
}
