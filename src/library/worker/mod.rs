//! Work that may take longer than a frame, done by this same program as a child process.
//!
//! [`Worker::start`] gives a [`Task`] to poll. Dropping the task ends its process.

mod job;
pub mod reply;
mod task;

pub use job::{ARGUMENT, Job, limit_this_process, serve};
pub use reply::Reply;
pub use task::{Task, Worker};
