//! Looks things up by their local names, since the format has two editions with different namespaces.

use roxmltree::Node;

use crate::services::readers::notice::ink::Rgb;

pub type Xml<'a> = Node<'a, 'a>;

pub fn name<'a>(node: Xml<'a>) -> &'a str {
    node.tag_name().name()
}

pub fn children<'a>(node: Xml<'a>, wanted: &'a str) -> impl Iterator<Item = Xml<'a>> {
    node.children().filter(move |&child| name(child) == wanted)
}

pub fn child<'a>(node: Xml<'a>, wanted: &str) -> Option<Xml<'a>> {
    node.children().find(|&child| name(child) == wanted)
}

pub fn attribute<'a>(node: Xml<'a>, wanted: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == wanted).map(|attribute| attribute.value())
}

/// The `val` of a child, which is how Word gives most properties.
pub fn value<'a>(node: Xml<'a>, property: &str) -> Option<&'a str> {
    attribute(child(node, property)?, "val")
}

pub fn number(node: Xml, property: &str) -> Option<u32> {
    value(node, property)?.parse().ok()
}

/// A property that is on if it is there with no value. It is None if it is not there.
pub fn switch(node: Xml, property: &str) -> Option<bool> {
    child(node, property).map(|switch| attribute(switch, "val").is_none_or(is_on))
}

pub fn is_on(value: &str) -> bool {
    !matches!(value, "0" | "false" | "off")
}

pub fn hex_color(text: &str) -> Option<Rgb> {
    let [_, rgb @ ..] = u32::from_str_radix(text, 16).ok()?.to_be_bytes();
    Some(rgb)
}

/// An attribute that is a number.
pub fn measure(node: Xml, wanted: &str) -> Option<f32> {
    attribute(node, wanted)?.parse().ok().filter(|number: &f32| number.is_finite())
}

/// The outermost elements of these names in `parent`, whatever is wrapped around them, but for what Word does not show.
pub fn parts<'a>(parent: Xml<'a>, wanted: &[&str]) -> Vec<Xml<'a>> {
    let mut found = Vec::new();
    let mut pending: Vec<Xml> = parent.children().rev().collect();
    while let Some(node) = pending.pop() {
        if wanted.contains(&name(node)) {
            found.push(node);
        } else if !matches!(name(node), "Fallback" | "del" | "moveFrom" | "txbxContent" | "pPr") {
            pending.extend(node.children().rev());
        }
    }
    found
}
