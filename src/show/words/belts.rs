//! The words for the ladder's belts.

use super::language::text;
use crate::show::ladder::Belt;

/// As in "Green belt".
pub fn name(belt: Belt) -> String {
    text!(format!("belt-{}", belt.keyword()))
}
