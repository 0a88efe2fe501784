//! Word documents: what Word shows of their text, lists, tables, text boxes and pictures.

mod area;
mod flow;
mod layers;
mod lists;
mod package;
mod shapes;
mod styles;
mod xml;

use std::collections::{HashMap, HashSet};
use std::mem;

use roxmltree::{Document, NodeId};

use self::layers::Layers;
use self::lists::Lists;
use self::package::{Package, damaged};
use self::shapes::Fill;
use self::styles::{Look, Styles, is_heading};
use self::xml::{Xml, attribute, child, hex_color, name, number, parts, switch};
use super::cells::{Cell, Row, write_table};
use super::ink::{Concealed, Rgb, WHITE};
use super::pictures::PictureFile;
use super::writer::{Article, Writer};
use crate::show::content::notice::{Block, BlockKind};
use crate::text::{self, Unplayable};

const MAX_DEPTH: usize = 128;

pub fn read(file: Box<dyn text::Reader>) -> Result<Article, Unplayable> {
    let mut package = Package::open(file)?;
    let texts = [package.xml(package.main_part)?, package.xml("styles.xml")?, package.xml("numbering.xml")?];
    let [Ok(document), Ok(styles), Ok(numbering)] = texts.each_ref().map(|text| Document::parse(text)) else {
        return Err(damaged());
    };
    let root = Some(document.root_element()).filter(|&root| name(root) == "document").ok_or_else(damaged)?;
    let styles = Styles::new(styles.root_element());
    let paper = child(root, "background").and_then(|paper| attribute(paper, "color")).and_then(hex_color);
    // A letterhead or a watermark may lie behind only a part of the page, so white words count as hidden even then.
    let paper = paper.unwrap_or(WHITE);
    let look = styles.plain(Some(paper));
    let layers = layers::find(child(root, "body").unwrap_or(root), &styles, &mut package);
    let mut reader = Reader {
        writer: Writer::default(),
        package,
        styles,
        lists: Lists::new(numbering.root_element()),
        paper,
        layers,
        boxes: Vec::new(),
        fields: Vec::new(),
        seen_parts: HashSet::new(),
    };
    reader.read_children(root, Context { look, link: None, depth: 0 })?;
    Ok(reader.writer.finish())
}

/// What an element passes on to those inside it.
#[derive(Clone, Copy)]
struct Context<'a> {
    look: Look,
    /// The id of the link that the text is in.
    link: Option<&'a str>,
    depth: usize,
}

/// A field whose end has not come yet. It has an instruction, which is not shown, and then a result.
#[derive(Default)]
struct Field {
    instruction: String,
    has_result: bool,
}

struct Reader<'a> {
    writer: Writer,
    package: Package,
    styles: Styles<'a>,
    lists: Lists<'a>,
    paper: Rgb,
    layers: HashMap<NodeId, Layers>,
    /// The blocks of the text boxes in the open paragraph. They follow it.
    boxes: Vec<Block>,
    fields: Vec<Field>,
    /// The ids of the headers and footers that have been looked at.
    seen_parts: HashSet<&'a str>,
}

impl<'a> Reader<'a> {
    fn read_children(&mut self, node: Xml<'a>, context: Context<'a>) -> Result<(), Unplayable> {
        if context.depth >= MAX_DEPTH {
            return Err(Unplayable::new(format!("its parts are nested past the limit of {MAX_DEPTH}")));
        }
        let context = Context { depth: context.depth + 1, ..context };
        node.children().filter(Xml::is_element).try_for_each(|child| self.read_element(child, context))
    }

    /// Adds to a look what lies over and under `node`, if that has a place of its own on the page.
    fn layered(&self, node: Xml, look: Look) -> Look {
        self.layers.get(&node.id()).map_or(look, |&layers| look.among(layers, self.paper))
    }

    fn read_element(&mut self, node: Xml<'a>, mut context: Context<'a>) -> Result<(), Unplayable> {
        context.look = self.layered(node, context.look);
        match name(node) {
            "p" => self.read_paragraph(node, context)?,
            "tbl" => self.read_table(node, context)?,
            "r" => {
                context.look = self.styles.apply_to_run(context.look, node);
                self.read_children(node, context)?;
            }
            "t" => self.write(node.text().unwrap_or_default(), context),
            "textpath" => self.write(attribute(node, "string").unwrap_or_default(), context),
            "tab" | "ptab" => self.writer.write(" ", false),
            "noBreakHyphen" => self.write("-", context),
            "br" | "cr" => self.writer.start_unless_empty(BlockKind::Line),
            "hyperlink" => self.read_children(node, Context { link: attribute(node, "id"), ..context })?,
            "fldChar" | "instrText" => self.read_field_part(node),
            "del" | "moveFrom" => self.writer.leave_out("deleted text"),
            // The other choices, and the fallback, are copies for older programs.
            "AlternateContent" => {
                node.first_element_child().map_or(Ok(()), |first| self.read_children(first, context))?
            }
            "pPr" => child(node, "sectPr").map_or(Ok(()), |section| self.read_children(section, context))?,
            "rPr" | "sdtPr" | "background" => {}
            "headerReference" | "footerReference" => self.name_header(node)?,
            _ if context.look.is_hidden || shapes::is_hidden(node) => {
                if node.descendants().any(|part| matches!(name(part), "t" | "blip" | "imagedata")) {
                    Concealed::Hidden.report(&mut self.writer);
                }
            }
            "txbxContent" => self.read_text_box(node, context)?,
            "blip" | "imagedata" if context.look.is_covered => Concealed::Covered.report(&mut self.writer),
            "blip" | "imagedata" => match self.package.picture(shapes::picture_id(node)) {
                Ok(bytes) => self.writer.picture(PictureFile::Embedded(bytes, shapes::cut(node))),
                Err(what) => self.writer.leave_out(&what),
            },
            "commentReference" => self.writer.leave_out("comments"),
            "footnoteReference" | "endnoteReference" => self.writer.leave_out("footnotes"),
            "sym" => self.writer.leave_out("a sign from a symbol font"),
            "oMath" => self.writer.leave_out("a formula"),
            "chart" | "relIds" => self.writer.leave_out("a chart or a diagram"),
            "object" | "altChunk" => self.writer.leave_out("an embedded object"),
            _ => self.read_children(node, context)?,
        }
        Ok(())
    }

    fn write(&mut self, text: &str, context: Context) {
        if self.fields.iter().any(|field| !field.has_result) {
            return;
        }
        match context.look.concealment() {
            Some(_) if text.trim().is_empty() => self.writer.write(text, false),
            Some(concealed) => concealed.report(&mut self.writer),
            None => {
                if context.look.is_raised_or_lowered {
                    self.writer.end_number();
                }
                self.writer.write(text, context.look.is_emphasized());
                let in_field =
                    self.fields.last().and_then(|field| field.instruction.trim().strip_prefix("HYPERLINK \""));
                let target = context.link.and_then(|id| self.package.target(id));
                if let Some(target) = target.or(in_field.and_then(|rest| rest.split('"').next())) {
                    self.writer.link(target);
                }
            }
        }
    }

    fn read_field_part(&mut self, node: Xml) {
        match (attribute(node, "fldCharType"), self.fields.last_mut()) {
            (Some("begin"), _) => self.fields.push(Field::default()),
            (Some("separate"), Some(field)) => field.has_result = true,
            (Some("end"), _) => _ = self.fields.pop(),
            (_, Some(field)) => field.instruction += node.text().unwrap_or_default(),
            (_, None) => {}
        }
        if node.descendants().any(|part| matches!(name(part), "checkBox" | "ddList")) {
            self.writer.leave_out("a form's fields");
        }
    }

    /// Many files have a header or a footer with nothing in it, which is not worth naming.
    fn name_header(&mut self, reference: Xml<'a>) -> Result<(), Unplayable> {
        let id = attribute(reference, "id").filter(|id| self.seen_parts.insert(id));
        let Some(part) = id.and_then(|id| self.package.target(id)).map(str::to_owned) else { return Ok(()) };
        let text = self.package.xml(&part)?;
        let has_content =
            |part: Document| part.descendants().any(|node| matches!(node.tag_name().name(), "t" | "drawing" | "pict"));
        if Document::parse(&text).is_ok_and(has_content) {
            self.writer.leave_out("the pages' headers and footers");
        }
        Ok(())
    }

    fn read_paragraph(&mut self, paragraph: Xml<'a>, mut context: Context<'a>) -> Result<(), Unplayable> {
        let styles = self.styles.of_paragraph(paragraph);
        for &style in &styles {
            context.look = context.look.with_shading(style, "pPr").with_run_properties(style);
        }
        context.look = context.look.with_shading(paragraph, "pPr");
        // An item whose end mark is hidden or deleted takes no number.
        let is_gone = child(paragraph, "pPr").is_some_and(|properties| {
            self.styles.apply_to_run(context.look, properties).is_hidden
                || child(properties, "rPr").is_some_and(|mark| child(mark, "del").or(child(mark, "moveFrom")).is_some())
        });
        let item = if is_gone { None } else { self.lists.count(paragraph, &styles) };
        match item {
            _ if is_heading(paragraph, &styles) => {
                self.writer.start(BlockKind::Heading);
                if let Some(label) = item.and_then(|item| item.label).filter(|_| context.look.concealment().is_none()) {
                    self.writer.write(&(label + " "), false);
                }
            }
            Some(item) => self.writer.start(BlockKind::item(item.label, item.level)),
            None => self.writer.start(BlockKind::Paragraph),
        }
        let outer_boxes = mem::take(&mut self.boxes);
        self.read_children(paragraph, context)?;
        self.writer.append(mem::replace(&mut self.boxes, outer_boxes));
        Ok(())
    }

    fn read_text_box(&mut self, content: Xml<'a>, context: Context<'a>) -> Result<(), Unplayable> {
        let look = match content.ancestors().nth(2).map_or(Fill::Clear, shapes::fill) {
            Fill::Solid(color) => context.look.on(Some(color)),
            Fill::Clear => context.look,
            Fill::Unknown => context.look.on(None),
        };
        let outer = self.writer.begin_inner();
        self.read_children(content, Context { look: self.styles.plain_in(look), link: None, ..context })?;
        self.boxes.extend(self.writer.end_inner(outer));
        Ok(())
    }

    fn read_table(&mut self, table: Xml<'a>, context: Context<'a>) -> Result<(), Unplayable> {
        let mut rows = Vec::new();
        let row_nodes = parts(table, &["tr"]);
        for (row_index, &row) in row_nodes.iter().enumerate() {
            let properties = child(row, "trPr");
            let is = |property| properties.and_then(|properties| switch(properties, property)).unwrap_or(false);
            if is("hidden") || is("del") {
                self.writer.leave_out("a hidden or deleted row");
                continue;
            }
            let skipped = properties.and_then(|properties| number(properties, "gridBefore")).filter(|&count| count > 0);
            let mut cells = Vec::from_iter(skipped.map(|count| Cell {
                blocks: Vec::new(),
                columns: count as usize,
                rows: 1,
                shade: None,
            }));
            let context = Context { look: self.layered(row, context.look), ..context };
            let cell_nodes = parts(row, &["tc"]);
            for (index, &cell) in cell_nodes.iter().enumerate() {
                let edges = [
                    ("firstRow", row_index == 0),
                    ("lastRow", row_index + 1 == row_nodes.len()),
                    ("firstCol", index == 0),
                    ("lastCol", index + 1 == cell_nodes.len()),
                ];
                let edges: Vec<&str> = edges.into_iter().filter_map(|(edge, is_in)| is_in.then_some(edge)).collect();
                let look = self.styles.apply_to_cell(context.look, table, &edges);
                cells.push(self.read_cell(cell, Context { look, ..context })?);
            }
            rows.push(Row { cells, is_header: is("tblHeader") });
        }
        write_table(&mut self.writer, rows)
    }

    fn read_cell(&mut self, cell: Xml<'a>, context: Context<'a>) -> Result<Cell, Unplayable> {
        let properties = child(cell, "tcPr");
        let look = context.look.with_shading(cell, "tcPr");
        // A cell that is merged into the one above keeps its text in the file, and Word does not show that.
        let merge = properties.and_then(|properties| child(properties, "vMerge"));
        let outer = self.writer.begin_inner();
        if merge.is_none_or(|merge| attribute(merge, "val") == Some("restart")) {
            self.read_children(cell, Context { look, ..context })?;
        }
        Ok(Cell {
            blocks: self.writer.end_inner(outer),
            columns: properties.and_then(|properties| number(properties, "gridSpan")).unwrap_or(1) as usize,
            rows: 1,
            shade: look.ground.filter(|_| look.ground != context.look.ground),
        })
    }
}
