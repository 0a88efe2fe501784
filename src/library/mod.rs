//! All reading of content.

pub mod decode;
