//! Web pages: what a browser would show of one, without running its scripts.

mod css;
mod place;
mod script;
mod selector;
mod style;
mod table;
mod tree;

use std::mem;

use self::css::StyleSheet;
use self::place::Place;
use self::style::{BROWSER_RULES, Style, USUAL_RULES};
use self::tree::{BLOCKS, Element, Node};
pub use self::tree::{SOFT_BREAK, TreeBuilder};
use super::ink::Concealed;
use super::label::{Numbering, label};
use super::linked::LinkedFiles;
use super::pictures::PictureFile;
use super::writer::{Article, Writer};
use crate::services::readers::table::{aligned, clean};
use crate::show::content::notice::{Block, BlockKind, MAX_TITLE_LENGTH};
use crate::text::{Unplayable, decode_text};

/// chess-results.com starts a page's title so.
const RESULTS_TITLE: &str = "Chess-Results Server Chess-results.com - ";
const MAX_STYLE_SHEETS: usize = 16;
const MAX_STYLE_SHEET_MIB: u64 = 2;

pub fn read(text: &str, files: &LinkedFiles) -> Result<Article, Unplayable> {
    let mut tree = TreeBuilder::default();
    tree.feed(text)?;
    let page = tree.finish();
    let mut article = read_tree(&page, Some(files))?;
    let mut tab_title = None;
    page.for_each(&mut |element| {
        if tab_title.is_none() && element.is_any(&["title"]) {
            tab_title = Some(clean(&element.own_text()).into_owned());
        }
    });
    let tab_title = tab_title.unwrap_or_default();
    let starts_with_heading = article.blocks.first().is_some_and(|block| block.kind == BlockKind::Heading);
    let title = match tab_title.strip_prefix(RESULTS_TITLE) {
        Some(tournament) => Some(tournament.to_owned()),
        None => article.title.take().or((!starts_with_heading).then_some(tab_title)),
    };
    article.title = title.filter(|title| !title.is_empty()).map(|title| title.chars().take(MAX_TITLE_LENGTH).collect());
    Ok(article)
}

/// The article's title is the first `h1`. Markdown has no `files`, and no menus either.
pub fn read_tree(page: &Element, files: Option<&LinkedFiles>) -> Result<Article, Unplayable> {
    let (own_rules, is_whole) = style_sheets(page, files.unwrap_or(&LinkedFiles::default()));
    let sheet = StyleSheet::new(&[BROWSER_RULES, if is_whole { "" } else { USUAL_RULES }, &own_rules].concat(), page);
    let mut reader = Reader { sheet, ..Reader::default() };
    reader.writer.article.is_web_page = files.is_some();
    if !is_whole {
        reader.writer.leave_out("a style sheet that is not in the show's folder, so text that it hides may be shown");
    }
    reader.read_children(&Place::of_root(page), Context { style: Style::PAGE, link: None, is_preformatted: false })?;
    let Reader { writer, results, .. } = reader;
    let mut article = writer.finish();
    if !results.is_empty() {
        // Everything on that site but its lists and their headings is the same for every tournament.
        article.blocks.retain(|block| match block.kind {
            BlockKind::Table(index) => results.contains(&index),
            _ => block.kind == BlockKind::Heading,
        });
        article.leave_out("the text around the tables");
    }
    Ok(article)
}

/// The text of all the page's style sheets, in their order, with what its scripts hide, and whether each could be read.
fn style_sheets(page: &Element, files: &LinkedFiles) -> (String, bool) {
    let mut css = String::new();
    let mut by_scripts = String::new();
    let mut links = 0;
    let mut is_whole = true;
    page.for_each(&mut |element| {
        if !element.attribute("media").is_none_or(|media| css::applies(&format!("@media {media}"))) {
            return;
        }
        let is_link = element.attribute("rel").is_some_and(|relation| relation.eq_ignore_ascii_case("stylesheet"));
        if element.is_any(&["style"]) {
            css += &element.own_text();
        } else if element.is_any(&["script"]) {
            by_scripts += &script::hiding_rules(&element.own_text());
        } else if let Some(address) = element.attribute("href").filter(|_| is_link) {
            links += 1;
            let bytes = (links <= MAX_STYLE_SHEETS).then(|| files.read(address, MAX_STYLE_SHEET_MIB, "style sheet"));
            match bytes {
                Some(Ok(bytes)) => css += &decode_text(&bytes),
                _ => is_whole = false,
            }
        }
    });
    is_whole &= !css.contains("@import");
    (css + &by_scripts, is_whole)
}

/// What an element passes on to the text inside it.
#[derive(Clone, Copy)]
struct Context<'a> {
    style: Style,
    link: Option<&'a str>,
    is_preformatted: bool,
}

#[derive(Default)]
struct Reader {
    writer: Writer,
    sheet: StyleSheet,
    /// For each open list, how it counts and its next number. One with bullets has None.
    lists: Vec<Option<(Numbering, u32)>>,
    /// How many texts outside links have been written. A table or a list that adds none is a menu.
    unlinked_texts: usize,
    /// The visible text of the open `pre` element, with its spaces.
    typed: String,
    /// The indexes of the grids that are lists of chess-results.com.
    results: Vec<usize>,
}

impl Reader {
    fn read_children(&mut self, place: &Place, context: Context) -> Result<(), Unplayable> {
        let is_folded = place.element.is_any(&["details"]) && place.element.attribute("open").is_none();
        let mut elements = place.children();
        for node in &place.element.children {
            let child = if let Node::Element(_) = node { elements.next() } else { None };
            match (node, child) {
                (_, Some(child)) if !is_folded || child.element.is_any(&["summary"]) => {
                    self.read_element(&child, context)?
                }
                (Node::Text(text), _) if !is_folded || text.trim().is_empty() => self.write(text, context),
                _ => Concealed::Hidden.report(&mut self.writer),
            }
        }
        Ok(())
    }

    fn write(&mut self, text: &str, context: Context) {
        if text.trim().is_empty() && !context.is_preformatted {
            return self.writer.write(text, false);
        }
        let concealment = context.style.concealment();
        if context.is_preformatted {
            self.typed.extend(text.chars().map(|c| if concealment.is_some() && c != '\n' { ' ' } else { c }));
        }
        if let Some(concealed) = concealment {
            return concealed.report(&mut self.writer);
        }
        for line in text.split_inclusive('\n') {
            self.writer.write(line, context.style.is_emphasized);
            if context.is_preformatted && line.ends_with('\n') {
                self.writer.start_unless_empty(BlockKind::Line);
            }
        }
        match context.link {
            Some(address) if address.contains("://") || address.starts_with("www.") => self.writer.link(address),
            Some(_) => {}
            None => self.unlinked_texts += 1,
        }
    }

    /// The context inside an element, unless the element is not drawn.
    fn enter<'a>(&mut self, place: &Place<'a>, outer: Context<'a>) -> Option<Context<'a>> {
        let element = place.element;
        let style = outer.style.of_child(place, &self.sheet);
        if style.is_removed {
            if element.has_text() {
                Concealed::Hidden.report(&mut self.writer);
            }
            return None;
        }
        let link = element.attribute("href").filter(|_| element.is_any(&["a"])).or(outer.link);
        Some(Context { style, link, is_preformatted: outer.is_preformatted || element.is_any(&["pre"]) })
    }

    fn read_element<'a>(&mut self, place: &Place<'a>, outer: Context<'a>) -> Result<(), Unplayable> {
        let element = place.element;
        if element.is_any(&["script", "style", "title", "template", "noscript", "noframes", "xml", "datalist"]) {
            return Ok(());
        }
        let Some(context) = self.enter(place, outer) else { return Ok(()) };
        match &*element.name {
            _ if let Some(what) = undrawable(element) => self.writer.leave_out(what),
            "br" if context.is_preformatted => self.write("\n", context),
            "br" => self.writer.start_unless_empty(BlockKind::Line),
            SOFT_BREAK => self.writer.end_line(element.attribute("next").unwrap_or_default()),
            "img" if context.style.is_invisible => {}
            "img" => self.writer.picture(PictureFile::Linked(element.attribute("src").unwrap_or_default().to_owned())),
            "table" => self.read_table(place, context)?,
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "caption" => self.read_heading(place, context)?,
            "ul" | "ol" => self.read_list(place, context)?,
            "pre" if !outer.is_preformatted => self.read_typed(place, context)?,
            "li" => self.read_item(place, context)?,
            _ if element.is_any(&BLOCKS) => {
                let kind = if self.lists.is_empty() { BlockKind::Paragraph } else { BlockKind::Line };
                self.writer.start_unless_empty(kind.clone());
                self.read_children(place, context)?;
                self.writer.start_unless_empty(kind);
            }
            _ => {
                self.mark_edge(element, context.style);
                self.read_children(place, context)?;
                self.mark_edge(element, context.style);
            }
        }
        Ok(())
    }

    /// Keeps apart the parts of a line that a browser sets apart by their look alone.
    fn mark_edge(&mut self, element: &Element, style: Style) {
        if style.stands_apart {
            self.writer.write(" ", false);
        } else if !element.is_any(&["span", "font"]) || element.attribute("class").is_some() {
            // Office programs start a plain `span` or `font` anywhere, even inside a number.
            self.writer.end_number();
        }
    }

    fn read_heading(&mut self, place: &Place, context: Context) -> Result<(), Unplayable> {
        let outer = self.writer.begin_inner();
        self.read_children(place, context)?;
        let (lines, others): (Vec<Block>, Vec<Block>) =
            self.writer.end_inner(outer).into_iter().partition(|block| !block.text.is_empty());
        if place.element.is_any(&["h1"]) && self.writer.article.title.is_none() {
            self.writer.article.title = lines.first().map(|line| line.text.clone());
        }
        self.writer.append(lines.into_iter().map(|line| Block { kind: BlockKind::Heading, ..line }).chain(others));
        Ok(())
    }

    /// Pairing programs write their lists as text in aligned columns, which is a table like any other.
    fn read_typed(&mut self, place: &Place, context: Context) -> Result<(), Unplayable> {
        let outer = self.writer.begin_inner();
        self.read_children(place, context)?;
        let lines = self.writer.end_inner(outer);
        let typed = mem::take(&mut self.typed);
        if aligned::is_convincing(&typed) {
            self.writer.table(aligned::read(&typed)?);
        } else {
            self.writer.append(lines);
        }
        Ok(())
    }

    /// Whether there are several `entries`, and all that was written since `unlinked_before` is links.
    fn is_menu(&self, entries: usize, unlinked_before: usize) -> bool {
        self.writer.article.is_web_page && entries > 2 && self.unlinked_texts == unlinked_before
    }

    fn read_list(&mut self, place: &Place, context: Context) -> Result<(), Unplayable> {
        let first = place.element.attribute("start").and_then(|start| start.parse().ok()).unwrap_or(1);
        let numbering = Numbering::named(place.element.attribute("type").unwrap_or_default());
        let unlinked_before = self.unlinked_texts;
        let outer = self.writer.begin_inner();
        self.lists.push(place.element.is_any(&["ol"]).then_some((numbering, first)));
        self.read_children(place, context)?;
        self.lists.pop();
        let items = self.writer.end_inner(outer);
        if self.is_menu(items.iter().filter(|item| !item.text.is_empty()).count(), unlinked_before) {
            self.writer.leave_out(MENUS);
        } else {
            self.writer.append(items);
        }
        Ok(())
    }

    fn read_item(&mut self, place: &Place, context: Context) -> Result<(), Unplayable> {
        let label = self.lists.last_mut().and_then(Option::as_mut).map(|(numbering, next)| {
            let number = place.element.attribute("value").and_then(|value| value.parse().ok()).unwrap_or(*next);
            *next = number.saturating_add(1);
            label(*numbering, number) + "."
        });
        self.writer.start(BlockKind::item(label, self.lists.len().saturating_sub(1)));
        self.read_children(place, context)?;
        self.writer.start(BlockKind::Paragraph);
        Ok(())
    }
}

const MENUS: &str = "the page's menus";

/// Names an element that a browser shows and a notice cannot.
fn undrawable(element: &Element) -> Option<&'static str> {
    match &*element.name {
        "nav" => Some(MENUS),
        _ if element.attribute("role") == Some("navigation") => Some(MENUS),
        "input" if element.attribute("type") == Some("hidden") => None,
        "input" | "select" | "textarea" | "button" => Some("a form's fields"),
        "svg" | "canvas" | "math" => Some("a drawing or a formula"),
        "iframe" | "frame" | "video" | "audio" | "object" | "embed" => Some("an embedded page, video or sound"),
        _ => None,
    }
}
