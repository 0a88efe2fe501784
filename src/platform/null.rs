//! An output that shows nothing, for measuring and for tests.

use super::output::Output;
use super::sleep::Waker;
use crate::raster::{Frame, Rect, Size};
use crate::show::control::Input;

pub struct Null(pub Size);

impl Output for Null {
    fn poll(&mut self, _: &mut Vec<Input>) -> bool {
        false
    }

    fn size(&self) -> Size {
        self.0
    }

    fn present(&mut self, _: Frame, _: &[Rect]) -> Result<(), String> {
        Ok(())
    }

    fn describe(&self) -> Vec<String> {
        vec![format!("output: none, drawn at {}", self.0)]
    }

    fn wakers(&mut self) -> Option<Vec<Waker<'_>>> {
        Some(Vec::new())
    }
}
