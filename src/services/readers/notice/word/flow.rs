//! About where the paragraphs and the table rows of a document's body lie.

use super::area::{Area, Bounds, Extent};
use super::styles::Styles;
use super::xml::{Xml, attribute, child, measure, name, parts, switch};

/// Word measures text in twentieths of a point, and drawings in these units.
const TWIPS_A_POINT: f32 = 20.0;
pub const EMUS_A_POINT: f32 = 12_700.0;
/// A line of the usual fonts is this many times as high as its type.
const LINE_HEIGHT: Bounds = Bounds { least: 1.1, most: 1.35 };
/// The narrowest usual fonts take this share of the room of the widest.
const NARROW_FONT: f32 = 0.65;
/// A letterhead may push the text down by this much.
const MAX_HEADER_HEIGHT: f32 = 100.0;
const MAX_CELL_PADDING: f32 = 12.0;

/// The sizes of a page come in pairs: across, and then down.
pub struct Page {
    pub size: [f32; 2],
    /// These are the left and the top margin.
    pub margin: [f32; 2],
    pub text: [f32; 2],
    has_header: bool,
    /// In columns, or centred between the margins, a line may be anywhere on its page.
    is_plain: bool,
}

impl Page {
    pub fn of(body: Xml) -> Page {
        let section = child(body, "sectPr");
        let points = |part, side, usual| {
            let twips = section.and_then(|section| measure(child(section, part)?, side));
            twips.map_or(usual, |twips| twips.abs() / TWIPS_A_POINT)
        };
        let size = [points("pgSz", "w", 595.0), points("pgSz", "h", 842.0)];
        let [left, top, right, bottom] = ["left", "top", "right", "bottom"].map(|side| points("pgMar", side, 72.0));
        let moves_text = |node: Xml| match name(node) {
            "cols" => measure(node, "num").is_some_and(|count| count > 1.0),
            "vAlign" => node.parent().map(name) == Some("sectPr") && attribute(node, "val") != Some("top"),
            _ => false,
        };
        Page {
            size,
            margin: [left, top],
            text: [size[0] - left - right, size[1] - top - bottom].map(|length| length.max(1.0)),
            has_header: body.descendants().any(|node| name(node) == "headerReference"),
            is_plain: !body.descendants().any(moves_text),
        }
    }
}

/// A paragraph or a row of a table.
pub struct Strip<'a> {
    pub node: Xml<'a>,
    pub area: Area,
    /// This is the depth at which its page's text starts, if that is known.
    pub page_top: Option<Bounds>,
}

pub fn strips<'a>(body: Xml<'a>, page: &Page, styles: &Styles<'a>) -> Vec<Strip<'a>> {
    let [width, height] = page.text;
    let below_header = |top: Bounds| top.plus(0.0, if page.has_header { MAX_HEADER_HEIGHT } else { 0.0 });
    let mut page_top = Bounds::default();
    let mut depth = below_header(page_top);
    let mut has_break = false;
    let mut strips = Vec::new();
    for node in parts(body, &["p", "tr"]) {
        let paragraph = (name(node) == "p").then(|| Paragraph::measure(node, width, styles));
        if has_break || paragraph.as_ref().is_some_and(|paragraph| paragraph.starts_page) {
            page_top = depth.plus(2.0 * page.size[1], 2.0 * page.size[1]);
            depth = below_header(page_top);
        }
        has_break = paragraph.as_ref().is_some_and(|paragraph| paragraph.ends_page);
        let (across, length, advance) = match paragraph {
            Some(paragraph) => (paragraph.across, paragraph.text_height, paragraph.height),
            None => {
                let row = row_height(node, width, styles);
                (Extent { length: width, ..Extent::default() }, row.most, row)
            }
        };
        let mut area = Area { origin: depth, across, down: Extent { length, ..Extent::default() } };
        if !page.is_plain {
            [area.across.doubt, area.down.doubt] = page.size;
        }
        strips.push(Strip { node, area, page_top: (depth.most - page_top.most < height).then_some(page_top) });
        depth = depth.plus(advance.least, advance.most);
    }
    strips
}

fn row_height<'a>(row: Xml<'a>, width: f32, styles: &Styles<'a>) -> Bounds {
    let cells = parts(row, &["tc"]);
    let asked = child(row, "trPr").and_then(|properties| measure(child(properties, "trHeight")?, "val"));
    let asked = asked.unwrap_or(0.0) / TWIPS_A_POINT;
    let mut height = Bounds { least: asked.max(1.0), most: asked };
    for &cell in &cells {
        let own = child(cell, "tcPr").and_then(|properties| child(properties, "tcW"));
        let own = own.filter(|&own| attribute(own, "type") == Some("dxa")).and_then(|own| measure(own, "w"));
        let room = own.map_or(width / cells.len() as f32, |own| own / TWIPS_A_POINT) - MAX_CELL_PADDING;
        let paragraphs = parts(cell, &["p"]).into_iter().map(|node| Paragraph::measure(node, room.max(1.0), styles));
        let (least, most) = paragraphs.fold((0.0, MAX_CELL_PADDING), |(least, most), paragraph| {
            // A table's style may take the paragraphs' spacing away, and a column may grow to fit its text.
            (paragraph.line_height.max(least), most + paragraph.height.most)
        });
        height = Bounds { least: height.least.max(least), most: height.most.max(most) };
    }
    height
}

struct Paragraph {
    across: Extent,
    /// A line has at least this height.
    line_height: f32,
    /// Its words end at most this far below its top, and `height` includes the space after them.
    text_height: f32,
    height: Bounds,
    starts_page: bool,
    ends_page: bool,
}

impl Paragraph {
    fn measure<'a>(paragraph: Xml<'a>, room: f32, styles: &Styles<'a>) -> Paragraph {
        let chain = styles.of_paragraph(paragraph);
        let look = chain.iter().fold(styles.plain(None), |look, &style| look.with_run_properties(style));
        let holders = styles.paragraph_defaults.into_iter().chain(chain).chain([paragraph]);
        let all: Vec<Xml> = holders.filter_map(|holder| child(holder, "pPr")).rev().collect();
        let setting = |property, part| all.iter().find_map(|&own| attribute(child(own, property)?, part));
        let has = |property| all.iter().find_map(|&own| switch(own, property)).unwrap_or(false);
        let spacing = |part| setting("spacing", part).and_then(|twips| twips.parse::<f32>().ok());

        let end_mark = child(paragraph, "pPr").map_or(look, |own| styles.apply_to_run(look, own)).size();
        let mut size = Bounds { least: f32::MAX, most: end_mark };
        let (mut width, mut breaks, mut pictures) = (0.0, 0.0, Bounds::default());
        let (mut is_shifted, mut ends_page) = (has("ind") || has("numPr") || has("bidi"), false);
        for run in parts(paragraph, &["r"]) {
            let look = styles.apply_to_run(look, run);
            size = Bounds { least: size.least.min(look.size()), most: size.most.max(look.size()) };
            for part in parts(run, &["t", "tab", "br", "inline", "anchor"]).into_iter().filter(|_| !look.is_hidden) {
                let height = child(part, "extent").and_then(|size| measure(size, "cy")).unwrap_or(0.0) / EMUS_A_POINT;
                match name(part) {
                    "t" => width += look.size() * part.text().unwrap_or_default().chars().map(widest).sum::<f32>(),
                    "br" if attribute(part, "type") == Some("page") => ends_page = true,
                    "br" => breaks += 1.0,
                    "anchor" if child(part, "wrapNone").is_some() => {}
                    "anchor" => (is_shifted, pictures.most) = (true, pictures.most + height),
                    _ => (is_shifted, pictures) = (true, Bounds { least: height, most: pictures.most + height }),
                }
            }
        }
        size.least = size.least.min(size.most);

        let natural = Bounds { least: size.least * LINE_HEIGHT.least, most: size.most * LINE_HEIGHT.most };
        let asked = spacing("line").unwrap_or(240.0);
        let [least_line, most_line] =
            [natural.least, natural.most].map(|natural| match setting("spacing", "lineRule") {
                Some("exact") => asked / TWIPS_A_POINT,
                Some("atLeast") => natural.max(asked / TWIPS_A_POINT),
                _ => natural * asked / 240.0,
            });
        let least_lines = (NARROW_FONT * width / room).ceil().max(breaks + 1.0);
        let most_lines = (width / room).ceil().max(1.0) + breaks;
        let [before, after] = ["before", "after"].map(|side| spacing(side).unwrap_or(0.0) / TWIPS_A_POINT);
        let text_height = before + most_lines * most_line + pictures.most;
        let least_gap = if has("contextualSpacing") { 0.0 } else { after };

        let length = if is_shifted { room } else { width.min(room) };
        let share_before = match setting("jc", "val") {
            Some("center") => 0.5,
            Some("right" | "end") => 1.0,
            _ => 0.0,
        };
        Paragraph {
            across: Extent { start: share_before * (room - length), length, doubt: 0.0 },
            line_height: least_line,
            text_height,
            height: Bounds {
                least: pictures.least.max(least_lines * least_line) + least_gap,
                most: text_height + after,
            },
            starts_page: has("pageBreakBefore"),
            ends_page,
        }
    }
}

/// About how wide a letter is in a wide font, as a share of the size of its type.
fn widest(letter: char) -> f32 {
    match letter {
        ' ' => 0.35,
        _ if letter.is_lowercase() || letter.is_ascii_punctuation() => 0.6,
        _ if letter.is_uppercase() || letter.is_ascii() => 0.75,
        _ => 1.0,
    }
}
