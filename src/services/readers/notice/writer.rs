//! What every reader writes into, and what comes of it.

use std::collections::HashSet;
use std::mem;

use super::pictures::PictureFile;
use crate::services::readers::table::Grid;
use crate::show::content::notice::{Block, BlockKind};
use crate::text::printable;

/// The code of an address with more bytes than this is too fine to scan from a screen.
pub const MAX_LINK_LENGTH: usize = 300;
/// Longer lists of what is left out would help nobody.
const MAX_LEFT_OUT: usize = 30;

/// A document of any format, as its reader found it.
#[derive(Default)]
pub struct Article {
    /// The title, if the file states one apart from its first line.
    pub title: Option<String>,
    pub blocks: Vec<Block>,
    /// Each [`BlockKind::Table`] has an index into these.
    pub grids: Vec<Grid>,
    /// Each [`BlockKind::Picture`] has an index into these.
    pub pictures: Vec<PictureFile>,
    pub left_out: Vec<String>,
    /// A web page surrounds its tables with text that is seldom worth showing.
    pub is_web_page: bool,
}

impl Article {
    /// Names a part that is not shown. `what` never quotes the part's content.
    pub fn leave_out(&mut self, what: &str) {
        if self.left_out.len() < MAX_LEFT_OUT && !self.left_out.iter().any(|known| known == what) {
            self.left_out.push(what.to_owned());
        }
    }
}

#[derive(Default)]
pub struct Writer {
    pub article: Article,
    open: Block,
    /// Whether the style has just changed, so that a digit which follows a digit starts another number.
    ends_number: bool,
}

/// The blocks that were being written when a cell or a text box began.
pub struct Outer(Vec<Block>, Block);

impl Writer {
    pub fn start(&mut self, kind: BlockKind) {
        let mut block = mem::replace(&mut self.open, Block { kind, ..Block::default() });
        block.text.truncate(block.text.trim_end().len());
        if let Some(last) = block.emphasis.last_mut() {
            last.end = last.end.min(block.text.len());
        }
        // A phone's camera takes this text for a network to join.
        if let Some(network) = block.text.find("WIFI:").map(|at| &block.text[at..]).filter(|rest| rest.ends_with(";;"))
        {
            block.links.extend((network.len() <= MAX_LINK_LENGTH).then(|| network.to_owned()));
            block.text.truncate(block.text[..block.text.len() - network.len()].trim_end().len());
            block.emphasis.clear();
            if block.text.is_empty() {
                block.text = "Wi-Fi".to_owned();
            }
        }
        block.links.extend(block.text.split(' ').filter_map(web_address));
        let mut seen = HashSet::new();
        block.links.retain(|link| seen.insert(link.clone()));
        if !block.text.is_empty() {
            self.article.blocks.push(block);
        }
    }

    /// Starts a block, unless one has been started and is still empty.
    pub fn start_unless_empty(&mut self, kind: BlockKind) {
        if !self.open.text.is_empty() {
            self.start(kind);
        }
    }

    pub fn open_text(&self) -> &str {
        &self.open.text
    }

    pub fn write(&mut self, text: &str, is_emphasized: bool) {
        let Block { text: written, emphasis, .. } = &mut self.open;
        if mem::take(&mut self.ends_number) && written.ends_with(char::is_numeric) && text.starts_with(char::is_numeric)
        {
            written.push(' ');
        }
        let start = written.len();
        for c in printable(text).chars().filter(|c| !matches!(c, '\u{ad}' | '\u{200b}' | '\u{feff}' | '\u{fe0f}')) {
            if c != ' ' || !(written.is_empty() || written.ends_with(' ')) {
                written.push(c);
            }
        }
        match emphasis.last_mut() {
            _ if !is_emphasized || written.len() == start => {}
            Some(last) if last.end == start => last.end = written.len(),
            _ => emphasis.push(start..written.len()),
        }
    }

    /// Keeps a bold "1" and a raised "7" from reading as "17".
    pub fn end_number(&mut self) {
        self.ends_number = true;
    }

    /// Adds an address that stands behind the text.
    pub fn link(&mut self, target: &str) {
        self.open.links.extend(web_address(&printable(target).replace(' ', "%20")));
    }

    /// Ends a typed line. The break is kept, unless it only served to wrap a sentence.
    pub fn end_line(&mut self, next: &str) {
        const MIN_WRAPPED_LENGTH: usize = 40;
        let text = self.open.text.trim_end();
        let is_wrapped = text.len() >= MIN_WRAPPED_LENGTH
            && !text.ends_with(['.', '!', '?', ':'])
            && (next.starts_with(char::is_lowercase) || text.ends_with(','))
            && next.split(' ').next().and_then(web_address).is_none();
        if is_wrapped { self.write(" ", false) } else { self.start_unless_empty(BlockKind::Line) }
    }

    pub fn leave_out(&mut self, what: &str) {
        self.article.leave_out(what);
    }

    /// A picture inside a paragraph goes before it, so that the sentence stays whole.
    pub fn picture(&mut self, file: PictureFile) {
        let kind = BlockKind::Picture(self.article.pictures.len());
        self.article.pictures.push(file);
        self.article.blocks.push(Block { kind, ..Block::default() });
    }

    pub fn table(&mut self, grid: Grid) {
        let kind = BlockKind::Table(self.article.grids.len());
        self.article.grids.push(grid);
        self.append([Block { kind, ..Block::default() }]);
    }

    /// Adds finished blocks after the open one.
    pub fn append(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.start(BlockKind::Paragraph);
        self.article.blocks.extend(blocks);
    }

    /// What is written from here to [`Writer::end_inner`] is kept apart.
    pub fn begin_inner(&mut self) -> Outer {
        Outer(mem::take(&mut self.article.blocks), mem::take(&mut self.open))
    }

    pub fn end_inner(&mut self, Outer(blocks, open): Outer) -> Vec<Block> {
        self.start(BlockKind::Paragraph);
        self.open = open;
        let mut inner = mem::replace(&mut self.article.blocks, blocks);
        inner.shrink_to_fit();
        inner
    }

    pub fn finish(mut self) -> Article {
        self.start(BlockKind::Paragraph);
        self.article
    }
}

/// The address that a word is, without the punctuation around it.
pub fn web_address(word: &str) -> Option<String> {
    const COMMON_ENDINGS: [&str; 12] = ["com", "org", "net", "info", "club", "eu", "uk", "de", "fr", "es", "nl", "ch"];
    let lowercase = word.to_ascii_lowercase();
    let scheme = lowercase.find("https://").or_else(|| lowercase.find("http://"));
    let mut word = word[scheme.unwrap_or(0)..].trim_start_matches(|c: char| !c.is_alphanumeric());
    let is_punctuation = |c| ".,;:!?'\"’”“»>]*".contains(c);
    word = word.trim_end_matches(is_punctuation);
    if word.matches(')').count() > word.matches('(').count() {
        word = word.strip_suffix(')').unwrap_or(word).trim_end_matches(is_punctuation);
    }
    if word.len() > MAX_LINK_LENGTH {
        return None;
    }
    if scheme.is_some() {
        return word.split_once("://").filter(|(_, rest)| !rest.is_empty()).map(|_| word.to_owned());
    }
    let host = word.split('/').next()?;
    let (name, ending) = host.rsplit_once('.')?;
    let is_host = name.len() > 2 && host.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '-'));
    let is_known = name.to_ascii_lowercase().starts_with("www.") || COMMON_ENDINGS.contains(&ending);
    (is_host && is_known).then(|| format!("https://{word}"))
}
