//! Places on Word's pages, in points. The pages are not laid out, so a place is only known within bounds.

/// Two areas that share no more than this only touch.
const TOUCH: f32 = 3.0;

/// A length, or a distance down the text from its start, at the least and at the most.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub least: f32,
    pub most: f32,
}

impl Bounds {
    pub fn plus(self, least: f32, most: f32) -> Bounds {
        Bounds { least: self.least + least, most: self.most + most }
    }
}

/// The extent of an area across the page or down it.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub start: f32,
    pub length: f32,
    /// It may lie this far from `start`, either way.
    pub doubt: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Area {
    /// `down` counts from this depth, and `across` from the left margin.
    pub origin: Bounds,
    pub across: Extent,
    pub down: Extent,
}

impl Area {
    /// For each direction, where `other` may start as seen from this area's start, its length, and this area's length.
    fn offsets(self, other: Area) -> [(Bounds, f32, f32); 2] {
        // What is not known of the text above both areas moves them alike.
        let apart = [other.origin.least - self.origin.least, other.origin.most - self.origin.most];
        [(self.across, other.across, [0.0; 2]), (self.down, other.down, apart)].map(|(own, other, [one, another])| {
            let (start, doubt) = (other.start - own.start, own.doubt + other.doubt);
            let offset = Bounds { least: one.min(another), most: one.max(another) };
            (offset.plus(start - doubt, start + doubt), other.length, own.length)
        })
    }

    pub fn may_overlap(self, other: Area) -> bool {
        self.offsets(other).iter().all(|&(at, length, own)| at.least + TOUCH < own && at.most + length > TOUCH)
    }

    /// If `other` is sure to lie inside, this gives the shares of the width and of the height between which it does.
    pub fn part_under(self, other: Area) -> Option<[(f32, f32); 2]> {
        let offsets = self.offsets(other);
        let is_inside = offsets.iter().all(|&(at, length, own)| at.least >= -TOUCH && at.most + length <= own + TOUCH);
        is_inside.then(|| offsets.map(|(at, length, own)| (at.least / own, (at.most + length) / own)))
    }
}
