//! The labels that Word writes before the items of a list, such as "Round 2:" or "b)".

use std::collections::{HashMap, HashSet};

use super::xml::{Xml, attribute, child, children, number, value};
use crate::services::readers::notice::label::{Numbering, label};
use crate::text::printable;

const LEVELS: usize = 9;
/// A longer label would leave its item no room.
const MAX_LABEL_LENGTH: usize = 24;

pub struct Item {
    /// An item with no label has a bullet.
    pub label: Option<String>,
    pub level: usize,
}

pub struct Lists<'a> {
    lists: HashMap<&'a str, Xml<'a>>,
    formats: HashMap<&'a str, Xml<'a>>,
    /// The last number of each level, by the id of the format. Lists that share a format count on from each other.
    counts: HashMap<&'a str, [Option<u32>; LEVELS]>,
    /// The lists and levels that have had an item.
    begun: HashSet<(&'a str, usize)>,
}

impl<'a> Lists<'a> {
    pub fn new(root: Xml<'a>) -> Lists<'a> {
        let by_id = |name, id| children(root, name).filter_map(|node| Some((attribute(node, id)?, node))).collect();
        Lists {
            lists: by_id("num", "numId"),
            formats: by_id("abstractNum", "abstractNumId"),
            counts: HashMap::new(),
            begun: HashSet::new(),
        }
    }

    /// Counts a paragraph, if it is in a list by its own properties or those of its `styles`.
    pub fn count(&mut self, paragraph: Xml<'a>, styles: &[Xml<'a>]) -> Option<Item> {
        let holders =
            || styles.iter().chain([&paragraph]).rev().filter_map(|&holder| child(child(holder, "pPr")?, "numPr"));
        let id = holders().find_map(|numbering| value(numbering, "numId")).filter(|&id| id != "0")?;
        let level =
            holders().find_map(|numbering| number(numbering, "ilvl")).map_or(0, |level| level as usize).min(LEVELS - 1);
        Some(Item { label: self.next_label(id, level), level })
    }

    fn next_label(&mut self, id: &'a str, level: usize) -> Option<String> {
        let list = *self.lists.get(id)?;
        let format_id = value(list, "abstractNumId")?;
        let format = *self.formats.get(format_id)?;
        let at_level = |parent, name, level: usize| {
            children(parent, name).find(|&node| attribute(node, "ilvl").and_then(|own| own.parse().ok()) == Some(level))
        };
        let definition = |level| {
            at_level(list, "lvlOverride", level)
                .and_then(|own| child(own, "lvl"))
                .or_else(|| at_level(format, "lvl", level))
        };
        let first = |level| definition(level).and_then(|definition| number(definition, "start")).unwrap_or(0);

        let restart = at_level(list, "lvlOverride", level).and_then(|own| number(own, "startOverride"));
        let restart = restart.filter(|_| self.begun.insert((id, level)));
        let counts = self.counts.entry(format_id).or_default();
        counts[level] = restart.or(counts[level].map(|last| last.saturating_add(1))).or(Some(first(level)));
        counts[level + 1..].fill(None);

        let numbering =
            |level| definition(level).and_then(|definition| value(definition, "numFmt")).unwrap_or_default();
        if numbering(level) == "bullet" {
            return None;
        }
        let mut text = value(definition(level)?, "lvlText").map_or(format!("%{}.", level + 1), printable);
        for (outer, count) in counts.iter().enumerate().take(level + 1) {
            let digits = match numbering(outer) {
                "none" | "bullet" => String::new(),
                name => label(Numbering::named(name), count.unwrap_or_else(|| first(outer))),
            };
            text = text.replace(&format!("%{}", outer + 1), &digits);
        }
        Some(text.trim().chars().take(MAX_LABEL_LENGTH).collect())
    }
}
