//! The difference between two scenes, as rectangles to repaint.

use super::paint::Caches;
use super::{Element, Rect};

/// How far apart two scenes may drift before their elements count as replaced.
const MAX_MATCH_DISTANCE: usize = 48;
/// Two rectangles become one if that repaints at most this many pixels more.
const CHEAP_WASTE: usize = 2048;

/// Elements that both scenes have in the same order need no repainting, so any common subsequence is
/// a right answer. This finds a long one quickly, since scenes change little.
pub(super) fn between(mut old: &[Element], mut new: &[Element], canvas: Rect, caches: &Caches) -> Vec<Rect> {
    let mut damage = Damage { rects: Vec::new(), canvas, caches };
    while let (Some(before), Some(after)) = (old.first(), new.first()) {
        let (gone, come) = if before == after {
            old = &old[1..];
            new = &new[1..];
            continue;
        } else {
            next_match(old, new).unwrap_or((1, 1))
        };
        damage.replace(&old[..gone], &new[..come]);
        old = &old[gone..];
        new = &new[come..];
    }
    damage.replace(old, new);
    let area: usize = damage.rects.iter().map(|rect| rect.size().area()).sum();
    if area > canvas.size().area() { vec![canvas] } else { damage.rects }
}

/// The fewest elements to drop from each scene so that they start alike.
fn next_match(old: &[Element], new: &[Element]) -> Option<(usize, usize)> {
    let splits = (1..=MAX_MATCH_DISTANCE).flat_map(|dropped| (0..=dropped).map(move |gone| (gone, dropped - gone)));
    { splits }.find(|&(gone, come)| old.get(gone).is_some_and(|element| Some(element) == new.get(come)))
}

struct Damage<'a> {
    rects: Vec<Rect>,
    canvas: Rect,
    caches: &'a Caches,
}

impl Damage<'_> {
    fn replace(&mut self, gone: &[Element], come: &[Element]) {
        for index in 0..gone.len().max(come.len()) {
            match (gone.get(index), come.get(index)) {
                // A fill that grows or drains changes only a strip.
                (Some(&Element::Fill { rect: before, color }), Some(&Element::Fill { rect: after, color: same }))
                    if color == same =>
                {
                    for strip in before.without(after).into_iter().chain(after.without(before)) {
                        self.add(strip);
                    }
                }
                (before, after) => {
                    for element in before.into_iter().chain(after) {
                        self.add(self.caches.inked(element));
                    }
                }
            }
        }
    }

    fn add(&mut self, rect: Rect) {
        let mut rect = rect.intersection(self.canvas);
        if rect.is_empty() {
            return;
        }
        let area = |rect: Rect| rect.size().area();
        while let Some(index) =
            self.rects.iter().position(|&other| area(rect.union(other)) <= area(rect) + area(other) + CHEAP_WASTE)
        {
            rect = rect.union(self.rects.swap_remove(index));
        }
        self.rects.push(rect);
    }
}
