//! A page's elements, with the end tags that HTML lets an author leave out.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::text::Unplayable;

/// The name of the element that stands for the end of a line in Markdown. No tag can have it.
pub const SOFT_BREAK: &str = "soft break";

const MAX_ELEMENTS: usize = 250_000;
const MAX_DEPTH: usize = 400;
const MAX_TABLE_DEPTH: usize = 64;

const VOID: [&str; 14] =
    ["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "wbr", SOFT_BREAK];
/// These start on a line of their own, and end an open paragraph.
pub const BLOCKS: [&str; 33] = [
    "address",
    "article",
    "aside",
    "blockquote",
    "center",
    "dd",
    "details",
    "div",
    "dl",
    "dt",
    "fieldset",
    "figcaption",
    "figure",
    "footer",
    "form",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "header",
    "hr",
    "li",
    "main",
    "nav",
    "ol",
    "p",
    "pre",
    "section",
    "summary",
    "table",
    "ul",
];
/// These go on after the element around them has ended, until their own end tag.
const FORMATTING: [&str; 7] = ["b", "em", "font", "i", "s", "strike", "strong"];
pub const ROW_GROUPS: [&str; 3] = ["thead", "tbody", "tfoot"];
pub const CELLS: [&str; 2] = ["td", "th"];

pub enum Node {
    Text(Box<str>),
    Element(Box<Element>),
}

#[derive(Default)]
pub struct Element {
    pub name: Box<str>,
    attributes: Box<[(Box<str>, Box<str>)]>,
    pub children: Vec<Node>,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| **own == *name).map(|(_, value)| &**value)
    }

    pub fn is_any(&self, names: &[&str]) -> bool {
        names.contains(&&*self.name)
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.attribute("class").is_some_and(|classes| classes.split_whitespace().any(|own| own == class))
    }

    pub fn elements(&self) -> impl DoubleEndedIterator<Item = &Element> {
        self.children.iter().filter_map(|node| if let Node::Element(element) = node { Some(&**element) } else { None })
    }

    /// Calls `visit` for this element and all within it, in the order of the page.
    pub fn for_each<'a>(&'a self, visit: &mut impl FnMut(&'a Element)) {
        visit(self);
        self.elements().for_each(|child| child.for_each(visit));
    }

    /// The text that is directly inside it.
    pub fn own_text(&self) -> String {
        self.children.iter().filter_map(|node| if let Node::Text(text) = node { Some(&**text) } else { None }).collect()
    }

    pub fn has_text(&self) -> bool {
        !self.own_text().trim().is_empty() || self.elements().any(Element::has_text)
    }
}

#[derive(Default)]
pub struct TreeBuilder {
    root: Element,
    /// The elements whose end has not come yet, from the outermost.
    open: Vec<Element>,
    count: usize,
}

impl TreeBuilder {
    pub fn feed(&mut self, html: &str) -> Result<(), Unplayable> {
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
            match &token {
                Token::StartTag(tag) => {
                    let attributes: Vec<_> =
                        tag.attributes.iter().map(|(name, value)| (text(name), text(&value.value))).collect();
                    self.open(text(&tag.name), &attributes)?;
                    if tag.self_closing && self.open.iter().any(|element| element.is_any(&["svg", "math"])) {
                        self.close(text(&tag.name));
                    }
                }
                Token::EndTag(tag) => self.close(text(&tag.name)),
                Token::String(words) => self.text(text(&words.value)),
                _ => {}
            }
        }
        Ok(())
    }

    pub fn open(&mut self, name: &str, attributes: &[(&str, &str)]) -> Result<(), Unplayable> {
        self.make_place_for(name)?;
        self.count += 1;
        if self.count > MAX_ELEMENTS || self.open.len() >= MAX_DEPTH {
            return Err(Unplayable::new(format!(
                "it is over the limit of 250,000 elements, nested {MAX_DEPTH} deep; save only the part that is to be shown"
            )));
        }
        if name == "table" && self.open.iter().filter(|outer| outer.is_any(&["table"])).count() >= MAX_TABLE_DEPTH {
            return Err(Unplayable::new(format!("its tables are nested past the limit of {MAX_TABLE_DEPTH}")));
        }
        let attributes = attributes.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        self.open.push(Element { name: name.into(), attributes, children: Vec::new() });
        if VOID.contains(&name) {
            self.end_innermost();
        }
        Ok(())
    }

    pub fn close(&mut self, name: &str) {
        match name {
            // What follows these still belongs to the page.
            "body" | "html" => {}
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => self.end(&["h1", "h2", "h3", "h4", "h5", "h6"], &CELLS),
            "table" => self.end(&[name], &[]),
            "tr" | "td" | "th" | "thead" | "tbody" | "tfoot" | "caption" => self.end(&[name], &["table"]),
            _ => self.end(&[name], &["table", "td", "th"]),
        }
    }

    pub fn text(&mut self, text: &str) {
        let parent = self.open.last_mut().unwrap_or(&mut self.root);
        if !(text.trim().is_empty() && (parent.is_any(&["table", "tr"]) || parent.is_any(&ROW_GROUPS))) {
            parent.children.push(Node::Text(text.into()));
        }
    }

    pub fn finish(mut self) -> Element {
        while !self.open.is_empty() {
            self.end_innermost();
        }
        self.root
    }

    /// Ends the elements that one of this name cannot be inside, and opens those that it must be inside.
    fn make_place_for(&mut self, name: &str) -> Result<(), Unplayable> {
        if BLOCKS.contains(&name) {
            self.end(&["p"], &["table", "td", "th"]);
        }
        match name {
            "body" => self.end(&["head"], &[]),
            "a" => self.end(&["a"], &CELLS),
            "li" => self.end(&["li"], &["ul", "ol", "td", "th"]),
            "dt" | "dd" => self.end(&["dt", "dd"], &["dl", "td", "th"]),
            "option" => self.end(&["option"], &["select"]),
            "thead" | "tbody" | "tfoot" => self.end(&["thead", "tbody", "tfoot", "caption", "colgroup"], &["table"]),
            "tr" => self.end(&["tr", "caption", "colgroup"], &["table"]),
            "td" | "th" => self.end(&["td", "th", "caption", "colgroup"], &["table"]),
            _ => {}
        }
        let is_in = |names: &[&str]| self.open.last().is_some_and(|parent| parent.is_any(names));
        match name {
            "tr" if is_in(&["table"]) => self.open("tbody", &[]),
            "td" | "th" if is_in(&["table"]) || is_in(&ROW_GROUPS) => self.open("tr", &[]),
            _ => Ok(()),
        }
    }

    /// Ends the innermost element with one of these `names`, unless it is outside one of the `walls`.
    fn end(&mut self, names: &[&str], walls: &[&str]) {
        let found = self.open.iter().rposition(|element| element.is_any(names) || element.is_any(walls));
        let Some(depth) = found.filter(|&depth| self.open[depth].is_any(names)) else { return };
        let ended = &self.open[depth];
        let is_of_table =
            ended.is_any(&["table", "tr", "caption"]) || ended.is_any(&CELLS) || ended.is_any(&ROW_GROUPS);
        // A misplaced `</font>` does not end a block that was opened after it.
        let is_inline = !ended.is_any(&BLOCKS);
        let goes_on = |inner: &&Element| inner.is_any(&FORMATTING) || (is_inline && inner.is_any(&BLOCKS));
        let reopened: Vec<Element> = (self.open[depth + 1..].iter().filter(goes_on).filter(|_| !is_of_table))
            .map(|inner| Element {
                name: inner.name.clone(),
                attributes: inner.attributes.clone(),
                children: Vec::new(),
            })
            .collect();
        while self.open.len() > depth {
            self.end_innermost();
        }
        for inner in reopened {
            // Old pages open a `<font>` in every paragraph and end none. As in a browser, three of a name are kept.
            let around = self.open.iter().rev().take_while(|outer| outer.is_any(&FORMATTING));
            if around.filter(|outer| outer.name == inner.name).count() < 3 {
                self.count += 1;
                self.open.push(inner);
            }
        }
    }

    fn end_innermost(&mut self) {
        let Some(mut element) = self.open.pop() else { return };
        element.children.shrink_to_fit();
        self.open.last_mut().unwrap_or(&mut self.root).children.push(Node::Element(Box::new(element)));
    }
}

/// The tokenizer gives bytes, though it was given text.
fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}
