//! PDF pages to pictures. The worker draws one page a job, and the item on screen asks for each as it needs it.

mod annotations;
mod framing;
mod pages;
mod render;

pub use pages::PageLoader;
pub use render::{render_page, try_pages};
