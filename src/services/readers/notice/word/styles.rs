//! How a run of text looks, once its table's, its paragraph's and its own styles have been applied.

use std::collections::HashMap;

use super::layers::Layers;
use super::xml::{Xml, attribute, child, children, hex_color, is_on, name, number, switch, value};
use crate::services::readers::notice::ink::{BLACK, Concealed, Rgb, WHITE, is_dark};

/// A style may be based on another, to this depth. The limit also ends a circle.
const MAX_BASES: usize = 16;
/// Type of this many half points, or fewer, is a row of dots.
const MAX_TINY_SIZE: u32 = 4;
const DEFAULT_SIZE: u32 = 20;

#[derive(Clone, Copy, Default)]
pub struct Look {
    pub is_hidden: bool,
    pub is_covered: bool,
    pub is_raised_or_lowered: bool,
    is_bold: bool,
    is_italic: bool,
    is_struck: bool,
    is_struck_twice: bool,
    /// It is in half points.
    size: Option<u32>,
    is_transparent: bool,
    /// None is Word's automatic colour.
    ink: Option<Rgb>,
    highlight: Option<Rgb>,
    /// None where it is not known, as over a picture.
    pub ground: Option<Rgb>,
    /// This is the colour of a drawing behind some or all of the text.
    backdrop: Option<Rgb>,
}

impl Look {
    /// Applies the `rPr` that `holder` has, if any.
    pub fn with_run_properties(mut self, holder: Xml) -> Look {
        let Some(properties) = child(holder, "rPr") else { return self };
        let switches = [
            (&mut self.is_hidden, "vanish"),
            (&mut self.is_bold, "b"),
            (&mut self.is_italic, "i"),
            (&mut self.is_struck, "strike"),
            (&mut self.is_struck_twice, "dstrike"),
        ];
        for (field, property) in switches {
            *field = switch(properties, property).unwrap_or(*field);
        }
        self.size = number(properties, "sz").or(self.size);
        self.is_raised_or_lowered =
            value(properties, "vertAlign").map_or(self.is_raised_or_lowered, |place| place != "baseline");
        self.ink = value(properties, "color").map_or(self.ink, hex_color);
        self.highlight = value(properties, "highlight").map_or(self.highlight, highlight_color);
        if let Some(fill) = child(properties, "textFill") {
            self.is_transparent = child(fill, "noFill").is_some() && child(properties, "textOutline").is_none();
        }
        self.with_shading(holder, "rPr")
    }

    /// Applies the shading in the child of `holder` that is named `properties`.
    pub fn with_shading(self, holder: Xml, properties: &str) -> Look {
        let shade = child(holder, properties).and_then(|properties| child(properties, "shd")).and_then(|shading| {
            let color = |name| attribute(shading, name).and_then(hex_color);
            match attribute(shading, "val") {
                Some("nil") => None,
                Some("solid") => Some(color("color").unwrap_or(BLACK)),
                _ => color("fill"),
            }
        });
        if shade.is_some() { self.on(shade) } else { self }
    }

    pub fn on(self, ground: Option<Rgb>) -> Look {
        Look { ground, backdrop: None, ..self }
    }

    pub fn among(self, Layers { is_covered, backdrop, is_off_paper }: Layers, paper: Rgb) -> Look {
        Look { is_covered, backdrop, ground: (!is_off_paper).then_some(paper), ..self }
    }

    /// The size of the type, in points.
    pub fn size(self) -> f32 {
        self.size.unwrap_or(DEFAULT_SIZE) as f32 / 2.0
    }

    pub fn is_emphasized(self) -> bool {
        self.is_bold || self.is_italic
    }

    pub fn concealment(self) -> Option<Concealed> {
        // The automatic colour turns white on dark shading, but stays black under a black highlighter.
        let automatic = if self.ground.is_some_and(is_dark) { WHITE } else { BLACK };
        if self.is_hidden || self.size.is_some_and(|size| size <= MAX_TINY_SIZE) || self.is_transparent {
            Some(Concealed::Hidden)
        } else if self.is_covered {
            Some(Concealed::Covered)
        } else if self.is_struck || self.is_struck_twice {
            Some(Concealed::StruckOut)
        } else {
            let on = |ground| Concealed::by_color(self.ink.or(Some(automatic)), self.highlight.or(ground));
            on(self.ground).or(on(self.backdrop))
        }
    }
}

fn highlight_color(name: &str) -> Option<Rgb> {
    let (level, hue) = name.strip_prefix("dark").map_or((u8::MAX, name), |hue| (0x80, hue));
    let channels = match hue.to_ascii_lowercase().as_str() {
        "lightgray" => return Some([0xc0; 3]),
        "black" => [0, 0, 0],
        "white" | "gray" => [1, 1, 1],
        "red" => [1, 0, 0],
        "green" => [0, 1, 0],
        "blue" => [0, 0, 1],
        "yellow" => [1, 1, 0],
        "cyan" => [0, 1, 1],
        "magenta" => [1, 0, 1],
        _ => return None,
    };
    Some(channels.map(|channel| channel * level))
}

pub struct Styles<'a> {
    by_id: HashMap<&'a str, Xml<'a>>,
    /// The style of a paragraph that names none.
    normal: Option<&'a str>,
    run_defaults: Option<Xml<'a>>,
    pub paragraph_defaults: Option<Xml<'a>>,
}

impl<'a> Styles<'a> {
    pub fn new(root: Xml<'a>) -> Styles<'a> {
        let id = |style| attribute(style, "styleId");
        let is_normal = |&style: &Xml| {
            attribute(style, "type") == Some("paragraph") && attribute(style, "default").is_some_and(is_on)
        };
        Styles {
            by_id: children(root, "style").filter_map(|style| Some((id(style)?, style))).collect(),
            normal: children(root, "style").find(is_normal).and_then(id),
            run_defaults: child(root, "docDefaults").and_then(|defaults| child(defaults, "rPrDefault")),
            paragraph_defaults: child(root, "docDefaults").and_then(|defaults| child(defaults, "pPrDefault")),
        }
    }

    /// The look of text that has no style, on this ground.
    pub fn plain(&self, ground: Option<Rgb>) -> Look {
        self.run_defaults.into_iter().fold(Look { ground, ..Look::default() }, Look::with_run_properties)
    }

    /// The look of text that has no style, in the same place as text that has the look `outer`.
    pub fn plain_in(&self, outer: Look) -> Look {
        Look { is_covered: outer.is_covered, backdrop: outer.backdrop, ..self.plain(outer.ground) }
    }

    /// A style and those that it is based on, with the one that wins last.
    fn chain(&self, id: Option<&str>) -> Vec<Xml<'a>> {
        let find = |id: Option<&str>| self.by_id.get(id?).copied();
        let mut chain: Vec<Xml> =
            std::iter::successors(find(id), |&style| find(value(style, "basedOn"))).take(MAX_BASES).collect();
        chain.reverse();
        chain
    }

    pub fn of_paragraph(&self, paragraph: Xml) -> Vec<Xml<'a>> {
        self.chain(child(paragraph, "pPr").and_then(|properties| value(properties, "pStyle")).or(self.normal))
    }

    /// `holder` is a run, or the properties of a paragraph, which hold those of its end mark.
    pub fn apply_to_run(&self, look: Look, holder: Xml) -> Look {
        let styles = self.chain(child(holder, "rPr").and_then(|properties| value(properties, "rStyle")));
        styles.into_iter().fold(look, Look::with_run_properties).with_run_properties(holder)
    }

    /// `edges` names those of `firstRow`, `lastRow`, `firstCol` and `lastCol` that the cell is in.
    pub fn apply_to_cell(&self, mut look: Look, table: Xml, edges: &[&str]) -> Look {
        // The properties come before the rows, which may be thousands.
        let mut before_rows = table.children().take_while(|&part| name(part) != "tr");
        let Some(properties) = before_rows.find(|&part| name(part) == "tblPr") else { return look };
        let styles = self.chain(value(properties, "tblStyle"));
        let is_used = |edge: &str| {
            let (switch, bit) = match edge {
                "firstRow" => ("firstRow", 0x20),
                "lastRow" => ("lastRow", 0x40),
                "firstCol" => ("firstColumn", 0x80),
                _ => ("lastColumn", 0x100),
            };
            let options = child(properties, "tblLook");
            let bits = options.and_then(|options| u32::from_str_radix(attribute(options, "val")?, 16).ok());
            options.and_then(|options| attribute(options, switch)).map_or(bits.unwrap_or(0xa0) & bit != 0, is_on)
        };
        let is_for_cell =
            |&part: &Xml| attribute(part, "type").is_some_and(|edge| edges.contains(&edge) && is_used(edge));
        let parts = styles.iter().flat_map(|&style| children(style, "tblStylePr")).filter(is_for_cell);
        for style in styles.iter().copied().chain(parts) {
            look = look.with_shading(style, "tblPr").with_shading(style, "tcPr").with_run_properties(style);
        }
        look.with_shading(table, "tblPr")
    }
}

/// Word stores the names of its own styles in English, whatever its user's language.
pub fn is_heading(paragraph: Xml, styles: &[Xml]) -> bool {
    let is_named =
        |name: &str| ["heading", "title", "subtitle"].iter().any(|start| name.to_lowercase().starts_with(start));
    let level = styles.iter().chain([&paragraph]).rev().find_map(|&holder| number(child(holder, "pPr")?, "outlineLvl"));
    level.is_some_and(|level| level < 9) || styles.last().and_then(|&style| value(style, "name")).is_some_and(is_named)
}
