//! Word documents: their text, headings, lists, bold type and links.

use std::collections::HashMap;
use std::io::{Read, Seek};

use roxmltree::{Document, Node};
use zip::ZipArchive;

use super::MAX_TEXT_MIB;
use crate::services::readers::container;
use crate::show::content::notice::Writer;
use crate::show::content::notice::{Block, BlockKind};
use crate::text::{Unplayable, decode_text};

const MAX_PART_MIB: u64 = 16;

pub fn read(file: impl Read + Seek) -> Result<Vec<Block>, Unplayable> {
    let mut archive = ZipArchive::new(file).map_err(|_| damaged())?;
    container::check_limits(&archive)?;
    // Word on the web gives its main part the second name.
    let name = if archive.index_for_name("word/document2.xml").is_some() { "document2" } else { "document" };
    let body = part(&mut archive, &format!("word/{name}.xml"))?;
    let mut reader = Reader {
        targets: targets(&part(&mut archive, &format!("word/_rels/{name}.xml.rels"))?),
        first_numbers: first_numbers(&part(&mut archive, "word/numbering.xml")?),
        ..Reader::default()
    };
    let document = Document::parse(&body).map_err(|_| damaged())?;
    for node in document.descendants().filter(Node::is_element) {
        reader.take(node);
    }
    let blocks = reader.writer.finish();
    if blocks.iter().map(|block| block.text.len() as u64).sum::<u64>() > MAX_TEXT_MIB << 20 {
        return Err(Unplayable::new(format!("it is over the limit of {MAX_TEXT_MIB} MiB of text for a notice")));
    }
    Ok(blocks)
}

fn damaged() -> Unplayable {
    Unplayable::new("the Word document is damaged or only partly copied; copy it again, or save it as a PDF")
}

/// Empty if there is no such part.
fn part(archive: &mut ZipArchive<impl Read + Seek>, name: &str) -> Result<String, Unplayable> {
    let mut bytes = Vec::new();
    if let Ok(file) = archive.by_name(name) {
        file.take((MAX_PART_MIB << 20) + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
    }
    if bytes.len() as u64 > MAX_PART_MIB << 20 {
        return Err(Unplayable::new(format!("its text and formatting are over the limit of {MAX_PART_MIB} MiB")));
    }
    Ok(decode_text(&bytes))
}

/// Where each link leads, by its id.
fn targets(xml: &str) -> HashMap<String, String> {
    let Ok(document) = Document::parse(xml) else { return HashMap::new() };
    let target = |node: Node| Some((node.attribute("Id")?.to_owned(), node.attribute("Target")?.to_owned()));
    document.descendants().filter_map(target).collect()
}

/// The first number of each level of each list that is counted, by the list's id and the level.
fn first_numbers(xml: &str) -> HashMap<(u32, u32), u32> {
    let mut numbers = HashMap::new();
    let Ok(document) = Document::parse(xml) else { return numbers };
    let all = |name| document.root_element().children().filter(move |node| node.has_tag_name(name));
    let formats: HashMap<_, _> = all("abstractNum").map(|node| (attribute(node, "abstractNumId"), node)).collect();
    for list in all("num") {
        let Some(format) = formats.get(&value(list, "abstractNumId")) else { continue };
        for level in format.children().filter(|&level| value(level, "numFmt") == Some("decimal")) {
            let key = (number(attribute(list, "numId")), number(attribute(level, "ilvl")));
            numbers.insert(key, number(value(level, "start")));
        }
    }
    numbers
}

#[derive(Default)]
struct Reader {
    writer: Writer,
    targets: HashMap<String, String>,
    first_numbers: HashMap<(u32, u32), u32>,
    /// How many items each level of each list has had.
    counts: HashMap<u32, Vec<u32>>,
    /// The byte at which the element ends that is being left out.
    hidden_until: usize,
    is_emphasized: bool,
}

impl Reader {
    fn take(&mut self, node: Node) {
        if node.range().start < self.hidden_until {
            return;
        }
        match node.tag_name().name() {
            // What is deleted, a text box's second copy for old programs, and formatting.
            "del" | "moveFrom" | "Fallback" | "pPr" => self.hidden_until = node.range().end,
            "r" if is_set(node, "vanish") => self.hidden_until = node.range().end,
            "r" => {
                self.is_emphasized = is_set(node, "b") || is_set(node, "i");
                // Without its line, what is struck out would read as true.
                if is_set(node, "strike") || is_set(node, "dstrike") {
                    self.hidden_until = node.range().end;
                }
            }
            "tr" => self.writer.start(BlockKind::Line),
            "tc" if node.prev_siblings().skip(1).any(|cell| cell.has_tag_name("tc")) => self.writer.write(" · ", false),
            "p" if node.parent().is_some_and(|parent| parent.has_tag_name("tc")) => self.writer.write(" ", false),
            "p" => {
                let kind = self.kind_of(node);
                self.writer.start(kind);
            }
            "t" => self.writer.write(node.text().unwrap_or_default(), self.is_emphasized),
            "tab" => self.writer.write(" ", false),
            "noBreakHyphen" => self.writer.write("-", self.is_emphasized),
            "br" | "cr" => self.writer.start_unless_empty(BlockKind::Line),
            "hyperlink" => {
                if let Some(target) = attribute(node, "id").and_then(|id| self.targets.get(id)) {
                    self.writer.link(target);
                }
            }
            "instrText" => {
                let field = node.text().unwrap_or_default().trim_start().strip_prefix("HYPERLINK \"");
                self.writer.link(field.and_then(|rest| rest.split('"').next()).unwrap_or_default());
            }
            _ => {}
        }
    }

    fn kind_of(&mut self, paragraph: Node) -> BlockKind {
        // Word names its styles in the language of the user, without the accented letters.
        const HEADING_STYLES: [&str; 6] = ["heading", "tit", "berschrift", "ttulo", "kop", "subtitle"];
        let Some(properties) = child(paragraph, "pPr") else { return BlockKind::Paragraph };
        let style = value(properties, "pStyle").unwrap_or_default().to_ascii_lowercase();
        let list = child(properties, "numPr").filter(|&list| value(list, "numId") != Some("0"));
        if HEADING_STYLES.iter().any(|name| style.starts_with(name)) {
            BlockKind::Heading
        } else if let Some(list) = list {
            let id = number(value(list, "numId"));
            let level = number(value(list, "ilvl")).min(8);
            let counts = self.counts.entry(id).or_default();
            counts.resize(level as usize + 1, 0);
            let before = counts[level as usize];
            counts[level as usize] += 1;
            let first = self.first_numbers.get(&(id, level));
            BlockKind::item(first.map(|first| first.saturating_add(before)), level as usize)
        } else if style.starts_with("listbullet") || style.starts_with("listnumber") {
            BlockKind::item(None, 0)
        } else {
            BlockKind::Paragraph
        }
    }
}

fn child<'a>(node: Node<'a, 'a>, name: &str) -> Option<Node<'a, 'a>> {
    node.children().find(|child| child.tag_name().name() == name)
}

/// In any namespace, since there are two editions of the format.
fn attribute<'a>(node: Node<'a, 'a>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}

fn value<'a>(node: Node<'a, 'a>, child_name: &str) -> Option<&'a str> {
    attribute(child(node, child_name)?, "val")
}

fn number(text: Option<&str>) -> u32 {
    text.and_then(|text| text.parse().ok()).unwrap_or(0)
}

fn is_set(run: Node, property: &str) -> bool {
    let switch = child(run, "rPr").and_then(|properties| child(properties, property));
    switch.is_some_and(|switch| !matches!(attribute(switch, "val"), Some("0" | "false" | "off")))
}
