//! The show's side of drawing pages: what an item asks for, and what it gets.

use crate::platform::Waker;
use crate::raster::Size;
use crate::services::progress::{Progress, Step};
use crate::services::worker::{Job, Reply, Task, Worker};
use crate::show::content::Source;
use crate::show::content::document::PageInfo;
use crate::show::content::document::{DocumentPage, PageRequest};
use crate::text::Unplayable;

impl PageRequest {
    pub fn first(source: Source, screen: Size) -> PageRequest {
        PageRequest { stamp: source.stamp().ok(), source, screen, number: 0 }
    }

    pub fn start(&self, worker: &Worker) -> Task {
        worker.start(Job::PdfPage { number: self.number, screen: self.screen }, self.source.clone())
    }

    pub fn finish(&self, reply: Reply) -> Result<DocumentPage, Unplayable> {
        let info: PageInfo = reply.head()?;
        let picture = reply.picture(info.size)?;
        Ok(DocumentPage { request: self.clone(), info, soft_copy: picture.soft_copy(), picture })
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
