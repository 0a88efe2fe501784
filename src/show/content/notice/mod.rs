//! A notice: its title, and its text, pictures and tables divided into pages.

mod block;
mod pages;
mod room;

use serde::{Deserialize, Serialize};

pub use self::block::{Block, BlockKind};
pub use self::pages::split_into_pages;
pub use self::room::{picture_room, table_room};
use super::table::{Rows, Table};
use crate::raster::{Picture, Size};

/// A first line of more characters than this is no title.
pub const MAX_TITLE_LENGTH: usize = 120;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Notice {
    pub title: Option<String>,
    /// There is at least one page.
    pub pages: Vec<Page>,
    pub tables: Vec<NoticeTable>,
    /// Each has the size at which it is drawn.
    #[serde(skip)]
    pub pictures: Vec<Picture>,
    /// Names what the file holds and the screen does not show, without its content.
    pub left_out: Vec<String>,
    /// The screen that its pictures and tables are fitted to.
    pub screen: Size,
}

impl Notice {
    /// Whether it must be read again when the screen changes its size.
    pub fn depends_on_screen(&self) -> bool {
        !self.tables.is_empty() || !self.pictures.is_empty()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Page {
    /// At most one of them is a picture or a table.
    pub blocks: Vec<Block>,
    /// The web addresses that get a QR code.
    pub links: Vec<String>,
}

impl Page {
    pub fn picture(&self) -> Option<usize> {
        self.blocks.iter().find_map(|block| if let BlockKind::Picture(index) = block.kind { Some(index) } else { None })
    }

    pub fn table(&self) -> Option<usize> {
        self.blocks.iter().find_map(|block| if let BlockKind::Table(index) = block.kind { Some(index) } else { None })
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct NoticeTable {
    pub table: Table,
    cells: Vec<Vec<String>>,
}

impl NoticeTable {
    pub fn new(table: Table, rows: &Rows) -> NoticeTable {
        let cells = (0..rows.count()).map(|row| rows.cells(row).map(str::to_owned).collect()).collect();
        NoticeTable { table, cells }
    }

    pub fn rows(&self) -> Rows {
        let mut rows = Rows::default();
        self.cells.iter().for_each(|cells| rows.push(cells));
        rows
    }
}
