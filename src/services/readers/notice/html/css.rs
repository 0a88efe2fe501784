//! Style sheets: which declarations apply to an element on a wide screen.

use std::collections::HashSet;

use simplecss::{AttributeOperator, PseudoClass, Selector, SelectorToken, SelectorTokenizer};

use super::tree::{Element, Node};

/// An element with its place in the page, which selectors ask about.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub element: &'a Element,
    parent: Option<&'a Place<'a>>,
    /// Its index among all its parent's children, and its number, from 1, among those that are elements.
    index: usize,
    number: usize,
}

impl<'a> Place<'a> {
    pub fn of_root(element: &'a Element) -> Place<'a> {
        Place { element, parent: None, index: 0, number: 1 }
    }

    /// The places of the elements that are directly inside it.
    pub fn children(&'a self) -> impl Iterator<Item = Place<'a>> {
        let elements = self.element.children.iter().enumerate().filter_map(|(index, node)| match node {
            Node::Element(element) => Some((index, &**element)),
            Node::Text(_) => None,
        });
        elements.zip(1..).map(|((index, element), number)| Place { element, parent: Some(self), index, number })
    }

    /// Answers for the pseudo-classes that [`rewrite`] has turned into attributes.
    fn has_pseudo_class(&self, name: &str, argument: &str) -> bool {
        let siblings = self.parent.map_or(&[][..], |parent| &parent.element.children);
        let counts = |node: &&Node| matches!(node, Node::Element(other) if !name.ends_with("of-type") || other.name == self.element.name);
        let mut before = siblings.iter().take(self.index).rev().filter(counts);
        let mut after = siblings.iter().skip(self.index + 1).filter(counts);
        let matches_any = || {
            rewrite(argument)
                .iter()
                .filter_map(|text| Selector::parse(text.trim()))
                .any(|selector| selector.matches(self))
        };
        match name {
            "nth-child" => is_nth(argument, self.number),
            // A row has only rows beside it, and counting thousands of them for each would take long.
            "nth-of-type" if self.element.is_any(&["tr"]) => is_nth(argument, self.number),
            "nth-of-type" => is_nth(argument, 1 + before.count()),
            "nth-last-child" | "nth-last-of-type" => is_nth(argument, 1 + after.count()),
            "first-child" | "first-of-type" => before.next().is_none(),
            "last-child" | "last-of-type" => after.next().is_none(),
            "link" => self.element.attribute("href").is_some(),
            "root" => &*self.element.name == "html",
            "not" => !matches_any(),
            "is" | "where" => matches_any(),
            _ => false,
        }
    }
}

/// Whether `number` is one of those that a formula such as `2n+1` gives.
fn is_nth(formula: &str, number: usize) -> bool {
    let formula = formula.replace(' ', "").replace("odd", "2n+1").replace("even", "2n");
    let (step, offset) = formula.split_once('n').unwrap_or(("0", &formula));
    let step: i32 = step.parse().unwrap_or(if step == "-" { -1 } else { 1 });
    let distance = number as i64 - i64::from(offset.parse::<i32>().unwrap_or(0));
    distance == 0 || (step != 0 && distance % i64::from(step) == 0 && distance / i64::from(step) > 0)
}

impl simplecss::Element for Place<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.parent.copied()
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        let mut earlier = self.parent?.element.children[..self.index].iter().enumerate().rev();
        earlier.find_map(|(index, node)| match node {
            Node::Element(element) => Some(Place { element, index, number: self.number - 1, ..*self }),
            Node::Text(_) => None,
        })
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.element.name.eq_ignore_ascii_case(name)
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        match (name.strip_prefix("pseudo-"), operator) {
            (Some(name), AttributeOperator::Matches(argument)) => self.has_pseudo_class(name, argument),
            (None, AttributeOperator::Contains(class)) if name == "class" => self.element.has_class(class),
            _ => self.element.attribute(name).is_some_and(|value| operator.matches(value)),
        }
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.number == 1
    }
}

#[derive(Clone)]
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

/// Each selector of these style sheets, with its declarations. `simplecss` has a parser for this, but it skips
/// `@media` and gives up at values that it does not know, which would show what the page hides.
pub fn split_rules(css: &str) -> Vec<(String, Vec<Declaration>)> {
    let mut pieces = css.split("/*");
    let first = pieces.next().unwrap_or_default().to_owned();
    let css = pieces.fold(first, |kept, piece| kept + piece.split_once("*/").map_or("", |(_, after)| after));
    let css = css.replace("<!--", "").replace("-->", "");
    let mut rules = Vec::new();
    // The text before each brace that is still open.
    let mut preludes: Vec<&str> = Vec::new();
    for piece in css.split_inclusive(['{', '}']) {
        if let Some(before) = piece.strip_suffix('{') {
            preludes.push(before.rsplit(';').next().unwrap_or_default().trim());
        } else if let Some(selectors) = preludes.pop()
            && preludes.iter().all(|prelude| applies(prelude))
        {
            let declarations: Vec<Declaration> = declarations(piece.trim_end_matches('}')).collect();
            rules.extend(rewrite(selectors).into_iter().map(|selector| (selector, declarations.clone())));
        }
    }
    rules
}

/// Whether the rules under an at-rule, or for a `media` attribute, hold on a wide screen with light colours.
pub fn applies(prelude: &str) -> bool {
    let prelude = prelude.to_ascii_lowercase();
    let holds = |query: &str| {
        ["print", "max-", "portrait", "prefers-", "speech"].iter().any(|word| query.contains(word))
            == query.contains("not ")
    };
    match prelude.strip_prefix("@media") {
        Some(queries) => queries.split(',').any(holds),
        None => prelude.starts_with("@supports") || prelude.starts_with("@layer"),
    }
}

/// Splits a list of selectors, and writes `:nth-child(3)` as `[pseudo-nth-child="3"]`, which `simplecss` can match.
fn rewrite(mut list: &str) -> Vec<String> {
    let mut selectors = Vec::new();
    let mut selector = String::new();
    while let Some(at) = list.find([',', ':']) {
        selector += &list[..at];
        let rest = &list[at + 1..];
        if list[at..].starts_with(',') {
            selectors.push(std::mem::take(&mut selector));
            list = rest;
            continue;
        }
        let (name, rest) = rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && c != '-').unwrap_or(rest.len()));
        let (argument, rest) = rest.strip_prefix('(').and_then(|inside| inside.split_once(')')).unwrap_or(("", rest));
        selector += &format!("[pseudo-{name}=\"{}\"]", argument.replace('"', "'"));
        list = rest;
    }
    selectors.push(selector + list);
    selectors
}

#[derive(Default)]
pub struct StyleSheet<'a> {
    /// The rules are in the order of their specificity, so that a later one wins.
    rules: Vec<(Selector<'a>, &'a [Declaration])>,
}

impl<'a> StyleSheet<'a> {
    /// Most of a site's rules are for classes that `page` does not have, and these are dropped for speed.
    pub fn new(rules: &'a [(String, Vec<Declaration>)], page: &Element) -> StyleSheet<'a> {
        let mut classes = HashSet::new();
        page.for_each(&mut |element| classes.extend(element.attribute("class").unwrap_or_default().split_whitespace()));
        let is_unused = |token| matches!(token, Ok(SelectorToken::ClassSelector(class)) if !classes.contains(class));
        let mut rules: Vec<_> = (rules.iter())
            .filter(|(selector, _)| !SelectorTokenizer::from(selector.trim()).any(is_unused))
            .filter_map(|(selector, declarations)| Some((Selector::parse(selector.trim())?, &declarations[..])))
            .collect();
        rules.sort_by_key(|(selector, _)| selector.specificity());
        StyleSheet { rules }
    }

    pub fn declarations_for(&self, place: &Place) -> impl Iterator<Item = &'a Declaration> {
        self.rules.iter().filter(|(selector, _)| selector.matches(place)).flat_map(|(_, declarations)| *declarations)
    }
}
