//! Annotations that have no stored appearance. `hayro` passes over them, which would show the words that they cover.

use hayro::hayro_syntax::object::{Array, Dict, Name, Object};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, BezPath, Cap, Ellipse, Join, Point, Rect, Shape, Stroke};
use hayro::vello_cpu::RenderContext;
use hayro::vello_cpu::color::palette::css::{BLACK, WHITE};
use hayro::vello_cpu::color::{AlphaColor, Srgb};

/// These flags keep an annotation off the screen.
const HIDDEN: u32 = 1 << 1 | 1 << 5;
/// A light highlighter is drawn this opaque, so that its words show through.
const HIGHLIGHT_OPACITY: f32 = 0.35;

/// The visible annotations that `hayro` does not draw, and those that mark words for removal, with their kinds.
fn undrawn<'a>(page: &Page<'a>) -> Vec<(String, Dict<'a>)> {
    let Some(all) = page.raw().get::<Array>(b"Annots") else { return Vec::new() };
    let with_kind = |annotation: Dict<'a>| {
        let kind = annotation.get::<Name>(b"Subtype")?.as_str().to_owned();
        let is_drawn = annotation.get::<Dict>(b"AP").is_some_and(|looks| looks.get::<Object>(b"N").is_some());
        let is_hidden = annotation.get::<u32>(b"F").is_some_and(|flags| flags & HIDDEN != 0);
        (kind == "Redact" || !(is_drawn || is_hidden)).then_some((kind, annotation))
    };
    all.iter::<Dict>().filter_map(with_kind).collect()
}

pub fn left_out(pages: &[Page]) -> Vec<String> {
    let mut parts = Vec::new();
    for (kind, annotation) in pages.iter().flat_map(undrawn) {
        let has_value = |field: &Dict| field.contains_key(b"V");
        parts.push(match kind.as_str() {
            "Widget" if has_value(&annotation) || annotation.get::<Dict>(b"Parent").as_ref().is_some_and(has_value) => {
                "what is typed in a form's fields"
            }
            "Redact" => "what is marked for redaction",
            "FreeText" | "Text" | "Stamp" => "notes or stamps that were added to it",
            _ => continue,
        });
    }
    parts.sort_unstable();
    parts.dedup();
    parts.into_iter().map(str::to_owned).collect()
}

/// Draws the boxes, lines and marker strokes that may cover words.
pub fn draw_covers(page: &Page, context: &mut RenderContext, transform: Affine) {
    context.set_transform(transform);
    context.reset_paint_transform();
    for (kind, annotation) in undrawn(page) {
        let [x0, y0, x1, y1] = numbers(&annotation, b"Rect")[..] else { continue };
        let rect = Rect::new(x0, y0, x1, y1).abs();
        let opacity = annotation.get::<f32>(b"CA").unwrap_or(1.0).clamp(0.0, 1.0);
        let outline = color(&annotation, b"C");
        let interior = color(&annotation, b"IC");
        let marked = || shape_of(marked_lines(&annotation, rect));
        let (path, fill, stroke) = match kind.as_str() {
            "Redact" => (marked(), Some(BLACK), None),
            "Highlight" => (marked(), Some(highlighter(outline.unwrap_or(BLACK))), None),
            "StrikeOut" => {
                let middle = |line: Rect| line.inflate(0.0, -0.45 * line.height());
                (shape_of(marked_lines(&annotation, rect).into_iter().map(middle)), outline.or(Some(BLACK)), None)
            }
            "Square" => (shape_of([rect]), interior, outline),
            "Circle" => (Ellipse::from_rect(rect).to_path(0.1), interior, outline),
            "FreeText" => (shape_of([rect]), outline, None),
            "Widget" => (shape_of([rect]), annotation.get::<Dict>(b"MK").and_then(|look| color(&look, b"BG")), None),
            // Nothing says what a stamp looks like, or how much it hides.
            "Stamp" => (shape_of([rect]), Some(WHITE), None),
            "Polygon" => (line_through([numbers(&annotation, b"Vertices")]), interior, outline),
            "PolyLine" => (line_through([numbers(&annotation, b"Vertices")]), None, outline.or(Some(BLACK))),
            "Line" => (line_through([numbers(&annotation, b"L")]), None, outline.or(Some(BLACK))),
            "Ink" => (
                line_through(annotation.get::<Vec<Vec<f64>>>(b"InkList").unwrap_or_default()),
                None,
                outline.or(Some(BLACK)),
            ),
            _ => continue,
        };
        if let Some(fill) = fill {
            context.set_paint(fill.multiply_alpha(if kind == "Redact" { 1.0 } else { opacity }));
            context.fill_path(&path);
        }
        if let Some(stroke) = stroke {
            let style_width = annotation.get::<Dict>(b"BS").and_then(|style| style.get::<f64>(b"W"));
            let width = style_width.or(numbers(&annotation, b"Border").get(2).copied()).unwrap_or(1.0);
            context.set_paint(stroke.multiply_alpha(opacity));
            context.set_stroke(Stroke::new(width).with_caps(Cap::Round).with_join(Join::Round));
            context.stroke_path(&path);
        }
    }
}

fn numbers(annotation: &Dict, key: &[u8]) -> Vec<f64> {
    annotation.get::<Array>(key).map_or(Vec::new(), |array| array.iter::<f64>().collect())
}

/// A colour is given in grey, RGB or CMYK. An empty one is clear.
fn color(annotation: &Dict, key: &[u8]) -> Option<AlphaColor<Srgb>> {
    let rgb = match numbers(annotation, key)[..] {
        [grey] => [grey; 3],
        [red, green, blue] => [red, green, blue],
        [cyan, magenta, yellow, black] => [cyan, magenta, yellow].map(|ink| (1.0 - ink) * (1.0 - black)),
        _ => return None,
    };
    let [red, green, blue] = rgb.map(|channel| channel.clamp(0.0, 1.0) as f32);
    Some(AlphaColor::new([red, green, blue, 1.0]))
}

/// Black words cannot be read through a dark highlighter.
fn highlighter(color: AlphaColor<Srgb>) -> AlphaColor<Srgb> {
    let is_dark = color.components[..3].iter().all(|&channel| channel < 0.3);
    if is_dark { color } else { color.with_alpha(HIGHLIGHT_OPACITY) }
}

fn points(numbers: &[f64]) -> impl Iterator<Item = Point> {
    numbers.as_chunks().0.iter().map(|&[x, y]| Point::new(x, y))
}

/// The box around each line of text that an annotation marks, or else its whole `rect`.
fn marked_lines(annotation: &Dict, rect: Rect) -> Vec<Rect> {
    let around =
        |corners| points(corners).map(|corner| Rect::from_points(corner, corner)).reduce(|all, one| all.union(one));
    let corners = numbers(annotation, b"QuadPoints");
    let lines: Vec<Rect> = corners.chunks_exact(8).filter_map(around).collect();
    if lines.is_empty() { vec![rect] } else { lines }
}

fn shape_of(rects: impl IntoIterator<Item = Rect>) -> BezPath {
    rects.into_iter().flat_map(|rect| rect.path_elements(0.1)).collect()
}

fn line_through(strokes: impl IntoIterator<Item = Vec<f64>>) -> BezPath {
    let mut path = BezPath::new();
    for stroke in strokes {
        for (index, point) in points(&stroke).enumerate() {
            if index == 0 { path.move_to(point) } else { path.line_to(point) }
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use crate::raster::Size;
    use crate::services::readers::pdf::render_page;
    use crate::show::content::Source;

    /// Draws a page whose only print is a red block, under an annotation with these entries.
    fn is_readable_under(entries: &str) -> (bool, Vec<String>) {
        let text = format!(
            "%PDF-1.4
            1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
            2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj
            3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 100]/Rotate 90/Contents 4 0 R
            /Annots[<</Rect[10 10 90 50]{entries}>>]>>endobj
            4 0 obj<</Length 27>>stream\n1 0 0 rg 40 25 20 10 re f  \nendstream endobj
            trailer<</Root 1 0 R>>"
        );
        let source = Source::Text { name: "a.pdf".into(), text: text.into() };
        let (info, pixels) = render_page(&source, 0, Size { width: 200, height: 200 }).unwrap();
        let is_red = |pixel: &u32| matches!(pixel.to_be_bytes(), [_, 200..=255, 0..=120, 0..=120]);
        (pixels.data.iter().any(is_red), info.left_out)
    }

    #[test]
    fn what_an_annotation_covers_stays_covered() {
        for entries in [
            "/Subtype/Square/IC[0]",
            "/Subtype/Circle/IC[1 1 1]",
            "/Subtype/Highlight/C[0 0 0 1]/QuadPoints[10 50 90 50 10 10 90 10]",
            "/Subtype/Ink/BS<</W 30>>/InkList[[10 30 90 30]]",
            "/Subtype/Polygon/IC[0]/Vertices[10 10 90 10 90 50 10 50]",
            "/Subtype/Redact",
        ] {
            assert!(!is_readable_under(entries).0, "{entries}");
        }
        for entries in
            ["/Subtype/Square/C[0]", "/Subtype/Square/IC[0]/F 2", "/Subtype/Highlight/C[1 1 0]", "/Subtype/Link"]
        {
            assert_eq!(is_readable_under(entries), (true, Vec::new()), "{entries}");
        }
    }

    #[test]
    fn a_field_that_cannot_be_drawn_is_named_without_its_value() {
        assert_eq!(is_readable_under("/Subtype/Widget/FT/Tx/V(Ada)").1, ["what is typed in a form's fields"]);
    }
}
