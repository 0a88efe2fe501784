//! What `chessreel check` finds in notices and documents.

use serde::Serialize;

use crate::raster::Size;
use crate::services::worker::{Job, Worker};
use crate::show::content::document::PageRequest;
use crate::show::playlist::Entry;
use crate::text::Unplayable;

/// The fields that `--json` has for these kinds.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Details {
    Notice { title: String },
    Document { pages: usize },
}

pub fn read_notice(entry: &Entry, worker: &Worker) -> Result<Details, Unplayable> {
    let notice = worker.run(Job::notice(&entry.settings), entry.source.clone()).notice()?;
    Ok(Details::Notice { title: notice.title.unwrap_or_else(|| entry.source.title()) })
}

/// Every page is drawn, though small, since any of them may be damaged.
pub fn read_document(entry: &Entry, worker: &Worker) -> Result<Details, Unplayable> {
    let first = PageRequest::first(entry.source.clone(), Size { width: 64, height: 64 });
    let draw = |number| first.finish(worker.run(Job::PdfPage { number, screen: first.screen }, first.source.clone()));
    let pages = draw(0)?.info.page_count;
    for number in 1..pages {
        draw(number).map_err(|why| Unplayable::new(format!("page {}: {why}", number + 1)))?;
    }
    Ok(Details::Document { pages })
}
