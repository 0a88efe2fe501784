//! A notice: its title, and its blocks divided into pages.

mod block;
mod pages;

use serde::{Deserialize, Serialize};

pub use self::block::*;
use crate::text::Unplayable;

/// In characters. A longer first line is no title.
pub const MAX_TITLE_LENGTH: usize = 120;

#[derive(Debug, Serialize, Deserialize)]
pub struct Notice {
    pub title: Option<String>,
    /// There is at least one page.
    pub pages: Vec<Page>,
    /// Names what the file holds and the screen does not show, without its content.
    pub left_out: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Page {
    pub blocks: Vec<Block>,
    /// The web addresses that get a QR code.
    pub links: Vec<String>,
}

impl Notice {
    /// With a `given_title`, the first line is kept as a part of the text.
    pub fn new(mut blocks: Vec<Block>, given_title: Option<&str>) -> Result<Notice, Unplayable> {
        let is_title = |first: &Block| match given_title {
            Some(title) => first.text == title,
            None => !matches!(first.kind, BlockKind::Item { .. }) && first.text.chars().count() <= MAX_TITLE_LENGTH,
        };
        let heading = if blocks.first().is_some_and(is_title) { blocks.remove(0) } else { Block::default() };
        let title = given_title.map(str::to_owned).or(Some(heading.text)).filter(|title| !title.is_empty());
        if title.is_none() && blocks.is_empty() {
            return Err(Unplayable::new("it holds no text; if it is made of pictures, save it as a PDF"));
        }
        Ok(Notice { title, pages: pages::split(blocks, heading.links), left_out: Vec::new() })
    }
}
