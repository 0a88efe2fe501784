//! What `chessreel check` finds in notices and documents.

use serde::Serialize;

use crate::raster::Size;
use crate::services::worker::{Job, Worker};
use crate::show::content::Content;
use crate::show::content::document::{PageInfo, PageRequest};
use crate::show::content::notice::BlockKind;
use crate::show::content::table::Tables;
use crate::show::items::{NoticeItem, SetTable};
use crate::show::playlist::Entry;
use crate::text::Unplayable;

/// The fields that `--json` has for these kinds.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Details {
    Notice {
        title: String,
        pages: usize,
        /// The text of each heading, paragraph, list item and table row, in order.
        text: Vec<String>,
        pictures: usize,
        left_out: Vec<String>,
    },
    Document {
        pages: usize,
        left_out: Vec<String>,
    },
}

pub enum Read {
    Notice(Details),
    Tables(Tables),
}

impl Details {
    pub fn left_out(&self) -> &[String] {
        let (Details::Notice { left_out, .. } | Details::Document { left_out, .. }) = self;
        left_out
    }
}

/// Pages, and the columns that do not fit them, are counted for a screen of 1920x1080.
pub fn read_notice(entry: &Entry, worker: &Worker) -> Result<Read, Unplayable> {
    let notice = match worker.run(Job::notice(entry, Size::FULL_HD), entry.source.clone()).notice(Size::FULL_HD)? {
        Content::Notice(notice) => notice,
        Content::Table(tables, _) => return Ok(Read::Tables(*tables)),
        _ => unreachable!("a notice's reply is one of these two"),
    };
    let item = NoticeItem::new(notice, &entry.settings);
    Ok(Read::Notice(Details::Notice {
        title: item.notice.title.clone().unwrap_or_else(|| entry.source.title()),
        pages: item.turner.count,
        text: lines_of(&item),
        pictures: item.notice.pictures.len(),
        left_out: item.notice.left_out,
    }))
}

fn lines_of(item: &NoticeItem) -> Vec<String> {
    let mut lines = Vec::new();
    for block in item.notice.pages.iter().flat_map(|page| &page.blocks) {
        match &block.kind {
            BlockKind::Picture(_) => {}
            BlockKind::Item { label: Some(label), .. } => lines.push(format!("{label} {}", block.text)),
            BlockKind::Table(index) => {
                let SetTable { section, rows, .. } = &item.tables[*index];
                let line = |cells: Vec<&str>| {
                    section.layout.columns.iter().map(|&at| cells[at]).collect::<Vec<_>>().join("\t")
                };
                lines.push(line(section.table.columns.iter().map(|column| column.heading.as_str()).collect()));
                lines.extend(section.table.rows.clone().map(|row| line(rows.cells(row).collect())));
            }
            _ => lines.push(block.text.clone()),
        }
    }
    lines
}

/// Every page is drawn, though small, since any of them may be damaged.
pub fn read_document(entry: &Entry, worker: &Worker) -> Result<Details, Unplayable> {
    let first = PageRequest::first(entry.source.clone(), Size { width: 64, height: 64 });
    let draw = |number| first.finish(worker.run(Job::PdfPage { number, screen: first.screen }, first.source.clone()));
    let PageInfo { page_count: pages, left_out, .. } = draw(0)?.info;
    // One worker gets through many pages. Where it stops, or if it dies, pages are drawn as the show draws them.
    let mut number = 1;
    let mut may_try_many = true;
    while number < pages {
        if may_try_many {
            let reached = worker.run(Job::PdfTrial(number), entry.source.clone()).head();
            may_try_many = reached.is_ok();
            number = reached.unwrap_or(number);
        }
        if number < pages {
            draw(number).map_err(|why| Unplayable::new(format!("page {}: {why}", number + 1)))?;
            number += 1;
        }
    }
    Ok(Details::Document { pages, left_out })
}
