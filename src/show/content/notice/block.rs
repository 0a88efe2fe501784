//! A notice's paragraphs, and how the readers put them together.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::text::printable;

/// In bytes. The code of a longer address is too fine to scan from a screen.
const MAX_LINK_LENGTH: usize = 300;
const MAX_DEPTH: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum BlockKind {
    Heading,
    #[default]
    Paragraph,
    /// It follows the block before with no gap, and is indented as that one is.
    Line,
    /// Of a list. One with no number has a bullet.
    Item {
        number: Option<u32>,
        depth: u8,
    },
}

impl BlockKind {
    pub fn item(number: Option<u32>, depth: usize) -> BlockKind {
        BlockKind::Item { number, depth: depth.min(MAX_DEPTH) as u8 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub kind: BlockKind,
    /// Words with one space between them.
    pub text: String,
    /// Bytes of `text`, in order.
    pub emphasis: Vec<Range<usize>>,
    #[serde(skip)]
    pub links: Vec<String>,
}

impl Block {
    pub fn paragraph(text: String) -> Block {
        Block { text, ..Block::default() }
    }
}

#[derive(Default)]
pub struct Writer {
    blocks: Vec<Block>,
    open: Block,
}

impl Writer {
    pub fn start(&mut self, kind: BlockKind) {
        let mut block = std::mem::replace(&mut self.open, Block { kind, ..Block::default() });
        block.text.truncate(block.text.trim_end().len());
        if let Some(last) = block.emphasis.last_mut() {
            last.end = last.end.min(block.text.len());
        }
        // The text that a phone's camera takes for a network to join.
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
        if !block.text.is_empty() {
            self.blocks.push(block);
        }
    }

    /// Starts a block, unless one has been started and is still empty.
    pub fn start_unless_empty(&mut self, kind: BlockKind) {
        if !self.open.text.is_empty() {
            self.start(kind);
        }
    }

    pub fn write(&mut self, text: &str, is_emphasized: bool) {
        let Block { text: written, emphasis, .. } = &mut self.open;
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

    /// For an address that stands behind the text.
    pub fn link(&mut self, target: &str) {
        self.open.links.extend(web_address(&printable(target).replace(' ', "%20")));
    }

    /// The end of a typed line. It is kept, unless it only served to wrap a sentence.
    pub fn end_line(&mut self, next: &str) {
        const MIN_WRAPPED_LENGTH: usize = 40;
        let text = self.open.text.trim_end();
        let is_wrapped = text.len() >= MIN_WRAPPED_LENGTH
            && !text.ends_with(['.', '!', '?', ':'])
            && (next.starts_with(char::is_lowercase) || text.ends_with(','))
            && next.split(' ').next().and_then(web_address).is_none();
        if is_wrapped { self.write(" ", false) } else { self.start_unless_empty(BlockKind::Line) }
    }

    pub fn finish(mut self) -> Vec<Block> {
        self.start(BlockKind::Paragraph);
        self.blocks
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
