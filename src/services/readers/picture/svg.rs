//! SVG files: read without reaching outside them, and refused if drawing would take too long.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::{Arc, OnceLock};

use resvg::usvg::roxmltree::{self, Document};
use resvg::usvg::{self, Group, ImageHrefResolver, ImageKind, Node, Paint, Tree};
use tiny_skia::{Pixmap, Transform};

use super::format::Format;
use super::limits::{LARGEST_SCREEN, damaged};
use super::raster::Raster;
use super::scaler::Target;
use crate::raster::Size;
use crate::show::content::Source;
use crate::text::{Unplayable, decode_text};
use crate::view::pack::pixels::Pixels;

const MAX_MIB: u64 = 4;
const MAX_ELEMENTS: u64 = 50_000;
const MAX_DEPTH: u32 = 100;
/// How many times over the picture may be painted, with a filter's step counting as several.
const MAX_OVERDRAW: f32 = 400.0;
const OVERDRAW_PER_FILTER: f32 = 8.0;
/// The numbers of a convolution filter may have this many characters.
const MAX_KERNEL_LENGTH: usize = 500;

pub struct Drawing {
    tree: Tree,
}

fn too_complex() -> Unplayable {
    Unplayable::new(format!(
        "the drawing is over the limit of {MAX_ELEMENTS} elements, {MAX_DEPTH} deep, painted {MAX_OVERDRAW} times over; save it as PNG"
    ))
}

impl Drawing {
    /// Pictures inside it are shrunk to fit `room`.
    pub fn load(source: &Source, room: Size) -> Result<Drawing, Unplayable> {
        Drawing::of_bytes(&source.read_all(MAX_MIB, "drawing")?, room)
    }

    pub fn of_bytes(bytes: &[u8], room: Size) -> Result<Drawing, Unplayable> {
        if bytes.len() as u64 > MAX_MIB << 20 {
            return Err(Unplayable::new(format!("it is over the limit of {MAX_MIB} MiB for a drawing")));
        }
        let text = decode_text(bytes);
        let syntax = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = Document::parse_with_options(text.trim_start(), syntax).map_err(|error| {
            Unplayable::new(format!("the drawing is damaged or only half copied ({error}); copy or save it again"))
        })?;
        check_supported(&document)?;
        let named = document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
        count_elements(document.root_element(), &named, 0, &mut 0)?;

        // A picture with no size of its own in the drawing takes that of its pixels, so these must stay.
        let is_sized = |node: roxmltree::Node| node.has_attribute("width") && node.has_attribute("height");
        let shrink_to = document.descendants().filter(|node| node.has_tag_name("image")).all(is_sized).then_some(room);
        let failure = OnceLock::new();
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|_, bytes, _, _| {
                embedded_picture(&bytes, shrink_to).map_err(|why| failure.set(why)).ok()
            }),
            resolve_string: Box::new(|_, _, _| None),
        };
        let tree = Tree::from_xmltree(&document, &usvg::Options::default(), &usvg::Resolvers { image_href })
            .map_err(|error| Unplayable::new(format!("the drawing cannot be read ({error}); save it as PNG")))?;
        if let Some(why) = failure.get() {
            return Err(Unplayable::new(format!("of a picture inside the drawing: {why}")));
        }
        Cost { size: (tree.size().width(), tree.size().height()), overdraw: 0.0 }.add(tree.root(), None)?;
        if !tree.root().has_children() {
            return Err(Unplayable::new("the drawing is empty"));
        }
        Ok(Drawing { tree })
    }

    /// The largest size in `room` that has the shape of one cell, when the drawing is divided so.
    pub fn cell_size(&self, columns: i32, rows: i32, room: Size) -> Size {
        let width = self.tree.size().width() / columns as f32;
        let height = self.tree.size().height() / rows as f32;
        let scale = (room.width as f32 / width).min(room.height as f32 / height);
        let side = |own: f32, max: i32| ((own * scale).round() as i32).min(max).max(1);
        Size { width: side(width, room.width), height: side(height, room.height) }
    }

    pub fn stretched(&self, size: Size) -> Pixels {
        let (across, down) = self.scales(size);
        self.render(size, across, down)
    }

    pub fn covering(&self, size: Size) -> Pixels {
        let (across, down) = self.scales(size);
        self.render(size, across.max(down), across.max(down))
    }

    fn scales(&self, size: Size) -> (f32, f32) {
        (size.width as f32 / self.tree.size().width(), size.height as f32 / self.tree.size().height())
    }

    fn render(&self, size: Size, across: f32, down: f32) -> Pixels {
        let Some(mut pixmap) = Pixmap::new(size.width as u32, size.height as u32) else {
            return Pixels::filled(size, 0);
        };
        let place = Transform::from_translate(size.width as f32 / 2.0, size.height as f32 / 2.0)
            .pre_scale(across, down)
            .pre_translate(-self.tree.size().width() / 2.0, -self.tree.size().height() / 2.0);
        resvg::render(&self.tree, place, &mut pixmap.as_mut());
        let pixel = |&[red, green, blue, alpha]: &[u8; 4]| {
            u32::from_be_bytes([alpha, red.min(alpha), green.min(alpha), blue.min(alpha)])
        };
        Pixels { size, data: pixmap.data().as_chunks().0.iter().map(pixel).collect() }
    }
}

/// Reads it as any other picture, since `resvg` has no limits and leaves out what it cannot decode.
fn embedded_picture(bytes: &[u8], shrink_to: Option<Size>) -> Result<ImageKind, Unplayable> {
    let format = Format::of(bytes);
    if format == Some(Format::Svg) {
        return Err(Unplayable::new("it is another drawing; save the whole as PNG"));
    }
    let raster = Raster::open(Box::new(Cursor::new(bytes.to_vec())), format)?;
    let own = raster.header.upright_size();
    if shrink_to.is_none() && own.area() > LARGEST_SCREEN.area() {
        return Err(Unplayable::new("with no width and height, it is over the limit of 8 megapixels; save it as PNG"));
    }
    let pixels = raster.still(Target::Within(shrink_to.unwrap_or(own)), None)?;
    Ok(ImageKind::PNG(Arc::new(pixels.to_png().ok_or_else(damaged)?)))
}

/// Whether `usvg` would pass over this `data:` address without a word.
fn is_broken_data(address: &str) -> bool {
    let Some((kind, data)) = address.split_once(',') else { return true };
    let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || byte.is_ascii_whitespace() || b"+/=%".contains(&byte);
    kind.ends_with("base64") && !data.bytes().all(is_base64)
}

fn reference<'a>(node: roxmltree::Node<'a, '_>) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == "href").map(|attribute| attribute.value().trim())
}

/// A picture with a part missing would pass for a whole one.
fn check_supported(document: &Document) -> Result<(), Unplayable> {
    let has_words =
        |node: roxmltree::Node| node.descendants().any(|part| part.text().is_some_and(|text| !text.trim().is_empty()));
    for node in document.descendants() {
        let why = match (node.tag_name().name(), reference(node)) {
            ("image" | "feImage", Some(target)) if target.starts_with("data:") => {
                if !is_broken_data(target) {
                    continue;
                }
                "a picture inside the drawing is damaged; save it again, or as PNG"
            }
            ("image" | "feImage" | "use", Some(target)) if !target.is_empty() && !target.starts_with('#') => {
                "the drawing refers to another file, which is never opened; save it as PNG"
            }
            ("text" | "flowRoot" | "foreignObject", _) if has_words(node) => {
                "the drawing has text in it; turn the text into paths, or save it as PNG"
            }
            ("feConvolveMatrix", _)
                if node.attribute("kernelMatrix").is_some_and(|list| list.len() > MAX_KERNEL_LENGTH) =>
            {
                "the drawing has a filter that would take too long; save it as PNG"
            }
            _ => continue,
        };
        return Err(Unplayable::new(why));
    }
    Ok(())
}

/// Counts as if every `use` were written out, since a few of them can stand for millions of elements.
fn count_elements(
    node: roxmltree::Node,
    named: &HashMap<&str, roxmltree::Node>,
    depth: u32,
    count: &mut u64,
) -> Result<(), Unplayable> {
    *count += 1;
    if *count > MAX_ELEMENTS || depth > MAX_DEPTH {
        return Err(too_complex());
    }
    let used = reference(node).filter(|_| node.has_tag_name("use")).and_then(|id| named.get(id.strip_prefix('#')?));
    for part in node.children().filter(roxmltree::Node::is_element).chain(used.copied()) {
        count_elements(part, named, depth + 1, count)?;
    }
    Ok(())
}

/// An estimate of the work of drawing.
struct Cost {
    size: (f32, f32),
    overdraw: f32,
}

impl Cost {
    const MIN_SHARE: f32 = MAX_OVERDRAW / MAX_ELEMENTS as f32 / 2.0;
    /// Layers and patterns are painted whole, even where they stick out of the picture.
    const MAX_LAYER: f32 = 25.0;

    /// `known_share` is the part of the picture that a mask or a pattern covers, whose own coordinates do not tell.
    fn add(&mut self, group: &Group, known_share: Option<f32>) -> Result<(), Unplayable> {
        for node in group.children() {
            let bounds = node.abs_layer_bounding_box();
            let share = bounds.map_or(0.0, |bounds| bounds.width() / self.size.0 * bounds.height() / self.size.1);
            let share = known_share.unwrap_or(share).max(Cost::MIN_SHARE);
            let (across, down) = node.abs_transform().get_scale();
            let scale = (across / self.size.0).max(down / self.size.1);
            match node {
                Node::Group(inner) => {
                    let steps: usize = inner.filters().iter().map(|filter| filter.nodes().len()).sum();
                    self.overdraw += share.min(Cost::MAX_LAYER) * steps as f32 * OVERDRAW_PER_FILTER;
                    self.overdraw += if inner.should_isolate() { share.min(1.0) } else { 0.0 };
                    self.add(inner, known_share)?;
                }
                Node::Path(path) => {
                    self.overdraw += share.min(1.0) + path.data().len() as f32 / 2000.0;
                    for paint in
                        path.fill().map(usvg::Fill::paint).into_iter().chain(path.stroke().map(usvg::Stroke::paint))
                    {
                        let Paint::Pattern(pattern) = paint else { continue };
                        let (across, down) = pattern.transform().get_scale();
                        let side = (pattern.rect().width() * across).max(pattern.rect().height() * down) * scale;
                        self.overdraw += if side * side > Cost::MAX_LAYER { f32::INFINITY } else { side * side };
                    }
                }
                // A picture is decoded anew each time that it is drawn.
                Node::Image(_) => self.overdraw += share.min(1.0) + 1.0,
                Node::Text(_) => {}
            }
            let mut outcome = if self.overdraw <= MAX_OVERDRAW { Ok(()) } else { Err(too_complex()) };
            node.subroots(|root| {
                if outcome.is_ok() {
                    outcome = self.add(root, Some(share.min(1.0)));
                }
            });
            outcome?;
        }
        Ok(())
    }
}
