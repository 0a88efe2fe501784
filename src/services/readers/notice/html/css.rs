//! Style sheets: which declarations apply to an element on a wide screen.

use std::collections::HashSet;
use std::rc::Rc;

use super::place::Place;
use super::selector::{self, MAX_NESTING, Selector, SelectorList};
use super::tree::Element;

pub struct Declaration {
    pub name: String,
    pub value: String,
    pub is_important: bool,
}

/// Reads the inside of a rule, or a `style` attribute, in lower case.
pub fn declarations(text: &str) -> impl Iterator<Item = Declaration> {
    text.split(';').filter_map(|declaration| {
        let (name, value) = declaration.split_once(':')?;
        let (value, flag) = value.split_once('!').unwrap_or((value, ""));
        let [name, value] = [name, value].map(|part| part.trim().to_ascii_lowercase());
        Some(Declaration { name, value, is_important: !flag.is_empty() })
    })
}

/// Whether the rules under an at-rule, or for a `media` attribute, hold on a wide screen with light colours.
pub fn applies(prelude: &str) -> bool {
    const OTHER_MEDIA: [&str; 7] = ["print", "max-", "(width<", "portrait", ":dark", ":reduce", "speech"];
    let prelude = prelude.to_ascii_lowercase();
    let holds =
        |query: &str| OTHER_MEDIA.iter().any(|word| query.replace(' ', "").contains(word)) == query.contains("not ");
    match prelude.strip_prefix("@media").or(prelude.strip_prefix("@container")) {
        Some(queries) => queries.split(',').any(holds),
        None => prelude.starts_with("@supports") || prelude.starts_with("@layer"),
    }
}

#[derive(Default)]
pub struct StyleSheet {
    /// The rules are in the order of their specificity, so that a later one wins.
    rules: Vec<(Selector, Rc<[Declaration]>)>,
}

/// What holds inside a brace that is open.
#[derive(Clone, Default)]
struct Block {
    /// These are the selectors of the innermost rule.
    selectors: Option<SelectorList>,
    is_ignored: bool,
}

impl StyleSheet {
    /// Most of a site's rules are for classes that `page` does not have, and these are dropped for speed.
    pub fn new(css: &str, page: &Element) -> StyleSheet {
        let mut classes = HashSet::new();
        page.for_each(&mut |element| classes.extend(element.attribute("class").unwrap_or_default().split_whitespace()));
        let mut rules = Vec::new();
        let mut open: Vec<Block> = Vec::new();
        for piece in without_comments(css).split_inclusive(['{', '}']) {
            let mut block = open.last().cloned().unwrap_or_default();
            let (text, prelude) = match piece.strip_suffix('{') {
                Some(before) => before.rsplit_once(';').map_or(("", Some(before)), |(text, last)| (text, Some(last))),
                None => (piece.trim_end_matches('}'), None),
            };
            if let Some(selectors) = block.selectors.as_ref().filter(|_| !block.is_ignored) {
                let declarations: Rc<[Declaration]> = declarations(text).collect();
                let used = selectors.iter().filter(|selector| selector.classes().all(|class| classes.contains(class)));
                rules.extend(used.map(|selector| (selector.clone(), Rc::clone(&declarations))));
            }
            let Some(prelude) = prelude.map(str::trim) else {
                open.pop();
                continue;
            };
            if prelude.starts_with('@') || open.len() >= MAX_NESTING {
                block.is_ignored |= !applies(prelude);
            } else {
                block.selectors = Some(selector::parse_list(prelude, block.selectors.as_ref()));
            }
            open.push(block);
        }
        rules.sort_by_key(|(selector, _)| selector.specificity);
        StyleSheet { rules }
    }

    pub fn declarations_for(&self, place: &Place) -> impl Iterator<Item = &Declaration> {
        let matching = self.rules.iter().filter(|(selector, _)| selector.matches(place));
        matching.flat_map(|(_, declarations)| declarations.iter())
    }
}

fn without_comments(css: &str) -> String {
    let mut pieces = css.split("/*");
    let first = pieces.next().unwrap_or_default().to_owned();
    let css = pieces.fold(first, |kept, piece| kept + piece.split_once("*/").map_or("", |(_, after)| after));
    css.replace("<!--", "").replace("-->", "")
}
