//! A PDF's pages, which the item on screen asks for one at a time.

use serde::{Deserialize, Serialize};

use super::{Source, Stamp};
use crate::raster::{Picture, Size};

#[derive(Clone, Debug)]
pub struct PageRequest {
    pub source: Source,
    /// The file as it was opened. No page is taken from another.
    pub stamp: Option<Stamp>,
    pub screen: Size,
    /// The first page has the number 0.
    pub number: usize,
}

impl PageRequest {
    pub fn is_same(&self, other: &PageRequest) -> bool {
        (self.stamp, self.screen, self.number) == (other.stamp, other.screen, other.number)
    }
}

#[derive(Clone)]
pub struct DocumentPage {
    pub request: PageRequest,
    pub info: PageInfo,
    pub picture: Picture,
    /// It fills the room around a page that does not fill the screen.
    pub soft_copy: Option<Picture>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PageInfo {
    pub page_count: usize,
    pub size: Size,
    /// About this many letters are printed on the page.
    pub letters: usize,
    /// Names what is not drawn on any page of the file, without its content.
    pub left_out: Vec<String>,
}
