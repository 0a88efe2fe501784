//! The show's side of drawing pages: what an item asks for, and what it gets.

use super::render::PageInfo;
use crate::library::progress::{Progress, Step};
use crate::library::worker::{Job, Reply, Task, Worker};
use crate::platform::Waker;
use crate::raster::{Picture, Size};
use crate::source::{Source, Stamp, Unplayable};

#[derive(Clone, Debug)]
pub struct PageRequest {
    pub source: Source,
    /// The file as it was opened. No page is taken from another.
    pub stamp: Option<Stamp>,
    pub screen: Size,
    /// From 0.
    pub number: usize,
}

#[derive(Clone)]
pub struct DocumentPage {
    pub request: PageRequest,
    pub info: PageInfo,
    pub picture: Picture,
}

impl PageRequest {
    pub fn first(source: Source, screen: Size) -> PageRequest {
        PageRequest { stamp: source.stamp().ok(), source, screen, number: 0 }
    }

    pub fn is_same(&self, other: &PageRequest) -> bool {
        (self.stamp, self.screen, self.number) == (other.stamp, other.screen, other.number)
    }

    pub fn start(&self, worker: &Worker) -> Task {
        worker.start(Job::PdfPage { number: self.number, screen: self.screen }, self.source.clone())
    }

    pub fn finish(&self, reply: Reply) -> Result<DocumentPage, Unplayable> {
        let info: PageInfo = reply.head()?;
        Ok(DocumentPage { request: self.clone(), info, picture: reply.picture(info.size)? })
    }
}

/// It holds only the latest request.
#[derive(Default)]
pub struct PageLoader(Option<(PageRequest, Task)>);

impl PageLoader {
    pub fn ask(&mut self, request: PageRequest, worker: &Worker) {
        let task = request.start(worker);
        self.0 = Some((request, task));
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        self.0.as_ref()?.1.waker()
    }

    pub fn step(&mut self) -> Step<(PageRequest, Result<DocumentPage, Unplayable>)> {
        let Some((request, mut task)) = self.0.take() else { return Step::Pending(Progress::Idle) };
        let page = match task.poll() {
            Step::Pending(progress) => {
                self.0 = Some((request, task));
                return Step::Pending(progress);
            }
            Step::Done(reply) if request.source.stamp().ok() == request.stamp => request.finish(reply),
            Step::Done(_) => Err(Unplayable::new("the file has changed since it was opened")),
        };
        Step::Done((request, page))
    }
}
