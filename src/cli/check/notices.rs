//! What `chessreel check` finds in notices and documents.

use serde::Serialize;

use crate::library::PageRequest;
use crate::library::worker::{Job, Worker};
use crate::playlist::{Entry, FileKind};
use crate::raster::Size;
use crate::source::Unplayable;

/// The fields that `--json` has for these kinds.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Details {
    Notice { title: String },
    Document { pages: usize },
}

/// The name of its kind, and what reading it comes to.
pub fn read(entry: &Entry, worker: &Worker) -> (&'static str, Result<Details, Unplayable>) {
    if entry.kind == FileKind::Document {
        return ("document", read_document(entry, worker));
    }
    let notice = worker.run(Job::notice(&entry.settings), entry.source.clone()).notice();
    ("notice", notice.map(|notice| Details::Notice { title: notice.title.unwrap_or_else(|| entry.source.title()) }))
}

/// Every page is drawn, though small, since any of them may be damaged.
fn read_document(entry: &Entry, worker: &Worker) -> Result<Details, Unplayable> {
    let first = PageRequest::first(entry.source.clone(), Size { width: 64, height: 64 });
    let draw = |number| first.finish(worker.run(Job::PdfPage { number, screen: first.screen }, first.source.clone()));
    let pages = draw(0)?.info.page_count;
    for number in 1..pages {
        draw(number).map_err(|why| Unplayable::new(format!("page {}: {why}", number + 1)))?;
    }
    Ok(Details::Document { pages })
}
