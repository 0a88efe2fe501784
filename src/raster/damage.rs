//! The difference between two scenes, as rectangles to repaint.

use super::paint::Caches;
use super::{Element, Rect};

/// How far apart two scenes may drift before their elements count as replaced.
const MAX_MATCH_DISTANCE: usize = 48;
/// Where nothing matches, as in a fade, this many count as replaced before the next search.
const UNMATCHED_STRIDE: usize = MAX_MATCH_DISTANCE / 2;
/// Two rectangles become one if that repaints at most this many pixels more.
const CHEAP_WASTE: usize = 2048;

/// Elements that both scenes have in the same order need no repainting, so any common subsequence is
/// a right answer. This finds a long one quickly, since scenes change little.
pub(super) fn between(old: &[Element], new: &[Element], canvas: Rect, caches: &Caches) -> Vec<Rect> {
    let mut damage = Damage { rects: Vec::new(), canvas, caches };
    let mut old_left = &to_compare(old, new)[..];
    let mut new_left = &to_compare(new, old)[..];
    while let (Some(before), Some(after)) = (old_left.first(), new_left.first()) {
        let mut gone = 1;
        let mut come = 1;
        if before != after {
            let stride = (UNMATCHED_STRIDE.min(old_left.len()), UNMATCHED_STRIDE.min(new_left.len()));
            (gone, come) = next_match(old_left, new_left).unwrap_or(stride);
            damage.replace(&old_left[..gone], &new_left[..come]);
        }
        old_left = &old_left[gone..];
        new_left = &new_left[come..];
    }
    damage.replace(old_left, new_left);
    let area: usize = damage.rects.iter().map(|rect| rect.size().area()).sum();
    if area > canvas.size().area() { vec![canvas] } else { damage.rects }
}

/// A group that the other scene has too stays whole, and any other is compared member by member.
fn to_compare<'a>(scene: &'a [Element], other: &[Element]) -> Vec<&'a Element> {
    let mut elements = Vec::with_capacity(scene.len());
    for element in scene {
        match element {
            Element::Group(_) if !other.contains(element) => elements.extend(element.ungrouped()),
            _ => elements.push(element),
        }
    }
    elements
}

/// The fewest elements to drop from each scene so that they start alike.
fn next_match(old: &[&Element], new: &[&Element]) -> Option<(usize, usize)> {
    for dropped in 1..=MAX_MATCH_DISTANCE.min(old.len() + new.len()) {
        for (gone, element) in old.iter().enumerate().take(dropped + 1) {
            if new.get(dropped - gone) == Some(element) {
                return Some((gone, dropped - gone));
            }
        }
    }
    None
}

struct Damage<'a> {
    rects: Vec<Rect>,
    canvas: Rect,
    caches: &'a Caches,
}

impl Damage<'_> {
    fn replace(&mut self, gone: &[&Element], come: &[&Element]) {
        for index in 0..gone.len().max(come.len()) {
            match (gone.get(index).copied(), come.get(index).copied()) {
                // A fill that grows or drains changes only a strip.
                (Some(&Element::Fill { rect: before, color }), Some(&Element::Fill { rect: after, color: same }))
                    if color == same =>
                {
                    for strip in before.without(after).into_iter().chain(after.without(before)) {
                        self.add(strip);
                    }
                }
                // So does an animation, often.
                (
                    Some(Element::Picture { picture: before, rect, opacity }),
                    Some(Element::Picture { picture: after, rect: same_rect, opacity: same_opacity }),
                ) if (rect, opacity) == (same_rect, same_opacity) && before != after => {
                    self.add(before.difference(after, *rect))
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
