//! Where each wall was when it last left the screen, so that a short turn does not always show the same page.

use std::collections::HashMap;

use crate::show::items::{Item, Resume};

const MAX_WALLS: usize = 1000;

#[derive(Default)]
pub struct WallPlaces(HashMap<String, Resume>);

impl WallPlaces {
    /// Call it whenever one item takes the place of another.
    pub fn change_over(&mut self, old: Option<&Item>, new: &mut Item) {
        if let Some(Item::Wall(wall)) = old {
            if self.0.len() >= MAX_WALLS {
                self.0.clear();
            }
            self.0.insert(wall.feed.name.clone(), wall.resume_point());
        }
        if let Item::Wall(wall) = new
            && let Some(&resume) = self.0.get(&wall.feed.name)
        {
            wall.resume(resume);
        }
    }
}
