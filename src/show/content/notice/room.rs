//! How much of the screen a page's picture or table gets. The title and the text are set in what is left.

use super::Page;
use super::pages::text_rows;
use crate::raster::Size;

fn share_of(screen: Size, [width, height]: [i32; 2]) -> Size {
    Size { width: (screen.width * width / 100).max(1), height: (screen.height * height / 100).max(1) }
}

/// A picture stands beside the title and the text, or above them on an upright screen.
pub fn picture_room(screen: Size, has_title: bool, has_text: bool) -> Size {
    let percents = match (screen.height > screen.width, has_text, has_title) {
        (false, true, _) => [42, 78],
        (false, false, true) => [58, 78],
        (true, true, _) => [88, 34],
        (true, false, true) => [88, 62],
        (_, false, false) => [88, 78],
    };
    share_of(screen, percents)
}

/// A table stands between the text before it and the text after it, and beside or above the QR codes.
pub fn table_room(screen: Size, page: &Page, has_countdown: bool) -> Size {
    let text = 6 * page.blocks.iter().map(text_rows).sum::<usize>() as i32;
    let countdown = 18 * i32::from(has_countdown);
    let has_codes = i32::from(!page.links.is_empty());
    let [width, height] =
        if screen.height > screen.width { [88, 68 - 26 * has_codes] } else { [88 - 26 * has_codes, 58] };
    share_of(screen, [width, (height - text - countdown).max(16)])
}
