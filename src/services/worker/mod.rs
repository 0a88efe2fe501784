//! Work that may take longer than a frame, done by this same program as a child process.
//!
//! [`Worker::start`] gives a [`Task`] to poll. Dropping the task ends its process. The fetcher and the server
//! are started the same way, with [`Worker::spawn`].

mod child;
mod job;
pub mod reply;
mod task;

pub use child::{ChildProcess, Worker, limit_this_process};
pub use job::{ARGUMENT, Job, serve};
pub use reply::Reply;
pub use task::Task;
