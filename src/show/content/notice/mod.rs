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
    /// At least 1.
    pub page_count: usize,
    /// A line of JSON for each page. So a long notice passes from the worker as it is, and only the
    /// page on screen is unpacked.
    #[serde(skip)]
    pub pages: String,
}

#[derive(Debug, Default, Serialize, Deserialize)]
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
        let mut notice = Notice { title, page_count: 0, pages: String::new() };
        for page in pages::split(blocks, heading.links) {
            notice.pages += &serde_json::to_string(&page).unwrap_or_default();
            notice.pages.push('\n');
            notice.page_count += 1;
        }
        Ok(notice)
    }

    /// From 0.
    pub fn page(&self, number: usize) -> Page {
        self.pages.lines().nth(number).and_then(|line| serde_json::from_str(line).ok()).unwrap_or_default()
    }
}
