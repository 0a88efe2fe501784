//! SVG files: read without reaching outside them, and refused if drawing would stall the show.

use std::collections::HashMap;
use std::rc::Rc;

use resvg::usvg::roxmltree::{self, Document};
use resvg::usvg::{self, Group, ImageHrefResolver, Node, Paint, Tree};
use tiny_skia::{Pixmap, Transform};

use crate::pack::pixels::Pixels;
use crate::raster::Size;
use crate::source::{Source, Unplayable};

const LIMIT_MIB: u64 = 4;
const MAX_ELEMENTS: u64 = 50_000;
const MAX_DEPTH: u32 = 100;
/// How many times over the picture may be painted, with a filter's step counting as several.
const MAX_COATS: f32 = 400.0;
const COATS_A_FILTER: f32 = 8.0;
/// In characters.
const MAX_KERNEL_LENGTH: usize = 500;

/// A drawing, or one cell of it.
#[derive(Clone)]
pub struct Drawing {
    tree: Rc<Tree>,
    corner: (f32, f32),
    pub extent: (f32, f32),
}

/// Whether the first element of this text is `svg`.
pub fn starts_like_one(text: &str) -> bool {
    let mut rest = text.trim_start_matches('\u{feff}').trim_start();
    loop {
        let end = match rest {
            _ if rest.starts_with("<!DOCTYPE svg") => return true,
            _ if rest.starts_with("<?") => "?>",
            _ if rest.starts_with("<!--") => "-->",
            _ => return rest.starts_with("<svg"),
        };
        let Some((_, after)) = rest.split_once(end) else { return false };
        rest = after.trim_start();
    }
}

fn too_intricate() -> Unplayable {
    Unplayable::new(format!(
        "the drawing is over the limit of {MAX_ELEMENTS} elements, {MAX_DEPTH} deep, painted {MAX_COATS} times over; save it as PNG"
    ))
}

impl Drawing {
    pub fn load(source: &Source) -> Result<Drawing, Unplayable> {
        let text = source.read_text(LIMIT_MIB, "drawing")?;
        let syntax = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = Document::parse_with_options(text.trim_start(), syntax).map_err(|error| {
            Unplayable::new(format!("the drawing is damaged or only half copied ({error}); copy or save it again"))
        })?;
        refuse_what_would_be_left_out(&document)?;
        let named = document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
        count_elements(document.root_element(), &named, 0, &mut 0)?;

        let image_href =
            ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
        let tree = Tree::from_xmltree(&document, &usvg::Options::default(), &usvg::Resolvers { image_href })
            .map_err(|error| Unplayable::new(format!("the drawing cannot be read ({error}); save it as PNG")))?;
        let extent = (tree.size().width(), tree.size().height());
        Effort { extent, coats: 0.0 }.add(tree.root(), None)?;
        if !tree.root().has_children() {
            return Err(Unplayable::new("the drawing is empty"));
        }
        Ok(Drawing { tree: Rc::new(tree), corner: (0.0, 0.0), extent })
    }

    pub fn cell(&self, column: usize, row: usize, columns: usize) -> Drawing {
        let extent = (self.extent.0 / columns as f32, self.extent.1 / 2.0);
        Drawing { tree: Rc::clone(&self.tree), corner: (column as f32 * extent.0, row as f32 * extent.1), extent }
    }

    pub fn stretched(&self, size: Size) -> Pixels {
        self.render(size, size.width as f32 / self.extent.0, size.height as f32 / self.extent.1)
    }

    pub fn covering(&self, size: Size) -> Pixels {
        let scale = (size.width as f32 / self.extent.0).max(size.height as f32 / self.extent.1);
        self.render(size, scale, scale)
    }

    fn render(&self, size: Size, across: f32, down: f32) -> Pixels {
        let Some(mut pixmap) = Pixmap::new(size.width as u32, size.height as u32) else {
            return Pixels::filled(size, 0);
        };
        let place = Transform::from_translate(size.width as f32 / 2.0, size.height as f32 / 2.0)
            .pre_scale(across, down)
            .pre_translate(-self.corner.0 - self.extent.0 / 2.0, -self.corner.1 - self.extent.1 / 2.0);
        // Should the renderer trip over a file, what it had drawn by then is better than no show.
        let draw = std::panic::AssertUnwindSafe(|| resvg::render(&self.tree, place, &mut pixmap.as_mut()));
        let _ = std::panic::catch_unwind(draw);
        let pixel = |&[red, green, blue, alpha]: &[u8; 4]| {
            u32::from_be_bytes([alpha, red.min(alpha), green.min(alpha), blue.min(alpha)])
        };
        Pixels { size, data: pixmap.data().as_chunks().0.iter().map(pixel).collect() }
    }
}

fn reference<'a>(node: roxmltree::Node<'a, '_>) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == "href").map(|attribute| attribute.value().trim())
}

/// A picture with a part missing would pass for a whole one.
fn refuse_what_would_be_left_out(document: &Document) -> Result<(), Unplayable> {
    let has_words =
        |node: roxmltree::Node| node.descendants().any(|part| part.text().is_some_and(|text| !text.trim().is_empty()));
    for node in document.descendants() {
        let why = match (node.tag_name().name(), reference(node)) {
            ("image" | "feImage", Some(target)) if target.starts_with("data:") => {
                "the drawing has another picture inside it; save it as PNG"
            }
            ("image" | "feImage" | "use", Some(target)) if !target.is_empty() && !target.starts_with('#') => {
                "the drawing refers to another file, which is never opened; save it as PNG"
            }
            ("text" | "flowRoot", _) if has_words(node) => {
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
        return Err(too_intricate());
    }
    let used = reference(node).filter(|_| node.has_tag_name("use")).and_then(|id| named.get(id.strip_prefix('#')?));
    let mut parts = node.children().filter(roxmltree::Node::is_element).chain(used.copied());
    parts.try_for_each(|part| count_elements(part, named, depth + 1, count))
}

/// An estimate of the work of drawing.
struct Effort {
    extent: (f32, f32),
    coats: f32,
}

impl Effort {
    const MIN_SHARE: f32 = MAX_COATS / MAX_ELEMENTS as f32 / 2.0;
    /// Layers and patterns are painted whole, even where they stick out of the picture.
    const MAX_LAYER: f32 = 25.0;

    /// `known_share` is the part of the picture that a mask or a pattern covers, whose own coordinates do not tell.
    fn add(&mut self, group: &Group, known_share: Option<f32>) -> Result<(), Unplayable> {
        for node in group.children() {
            let bounds = node.abs_layer_bounding_box();
            let share = bounds.map_or(0.0, |bounds| bounds.width() / self.extent.0 * bounds.height() / self.extent.1);
            let share = known_share.unwrap_or(share).max(Effort::MIN_SHARE);
            let (across, down) = node.abs_transform().get_scale();
            let scale = (across / self.extent.0).max(down / self.extent.1);
            match node {
                Node::Group(inner) => {
                    let steps: usize = inner.filters().iter().map(|filter| filter.nodes().len()).sum();
                    self.coats += share.min(Effort::MAX_LAYER) * steps as f32 * COATS_A_FILTER;
                    self.coats += if inner.should_isolate() { share.min(1.0) } else { 0.0 };
                    self.add(inner, known_share)?;
                }
                Node::Path(path) => {
                    self.coats += share.min(1.0) + path.data().len() as f32 / 2000.0;
                    for paint in
                        path.fill().map(usvg::Fill::paint).into_iter().chain(path.stroke().map(usvg::Stroke::paint))
                    {
                        let Paint::Pattern(pattern) = paint else { continue };
                        let (across, down) = pattern.transform().get_scale();
                        let side = (pattern.rect().width() * across).max(pattern.rect().height() * down) * scale;
                        self.coats += if side * side > Effort::MAX_LAYER { f32::INFINITY } else { side * side };
                    }
                }
                Node::Image(_) | Node::Text(_) => {}
            }
            let mut outcome = if self.coats <= MAX_COATS { Ok(()) } else { Err(too_intricate()) };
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
