//! Draws one cell of a sheet.

use resvg::usvg::{Options, Resolvers, Tree};
use tiny_skia::{Pixmap, Transform};

use crate::{CELL, Result};

/// `elements` are SVG, in a square of 100.
pub fn render(elements: &str) -> Result<Pixmap> {
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' stroke-linejoin='round' stroke-linecap='round' \
         viewBox='0 0 100 100'>{elements}</svg>"
    );
    let tree = Tree::from_str(&svg, &Options::default(), &Resolvers::default())?;
    let mut cell = Pixmap::new(CELL, CELL).ok_or("no cell")?;
    let scale = CELL as f32 / 100.0;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut cell.as_mut());
    Ok(cell)
}
