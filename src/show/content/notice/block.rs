//! The parts of a document, which are the same for every format.

use std::ops::Range;

use serde::{Deserialize, Serialize};

const MAX_DEPTH: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum BlockKind {
    Heading,
    #[default]
    Paragraph,
    /// It follows the block before with no gap, and is indented as that one is.
    Line,
    /// An item of a list has a label, such as "3." or "Round 2:", or else a bullet.
    Item {
        label: Option<String>,
        depth: u8,
    },
    /// It has an index into its document's pictures, and no text.
    Picture(usize),
    /// It has an index into its document's tables, and no text.
    Table(usize),
}

impl BlockKind {
    pub fn item(label: Option<String>, depth: usize) -> BlockKind {
        BlockKind::Item { label, depth: depth.min(MAX_DEPTH) as u8 }
    }

    pub fn is_figure(&self) -> bool {
        matches!(self, BlockKind::Picture(_) | BlockKind::Table(_))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub kind: BlockKind,
    /// Its words have one space between them.
    pub text: String,
    /// The bytes of `text` that are bold or italic, in order.
    pub emphasis: Vec<Range<usize>>,
    /// Its web addresses move to its page, once it has one.
    #[serde(skip)]
    pub links: Vec<String>,
}

impl Block {
    pub fn paragraph(text: String) -> Block {
        Block { text, ..Block::default() }
    }
}
