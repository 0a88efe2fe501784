//! An element with its place in the page, which selectors ask about.

use std::iter::successors;

use super::tree::{Element, Node};

#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub element: &'a Element,
    parent: Option<&'a Place<'a>>,
    /// This is its index among all its parent's children.
    index: usize,
    /// This is its number, from 1, among those that are elements.
    pub number: usize,
}

impl<'a> Place<'a> {
    pub fn of_root(element: &'a Element) -> Place<'a> {
        Place { element, parent: None, index: 0, number: 1 }
    }

    /// The places of the elements that are directly inside it.
    pub fn children(&'a self) -> impl Iterator<Item = Place<'a>> {
        let elements = elements(&self.element.children, 0).zip(1..);
        elements.map(|((index, element), number)| Place { element, parent: Some(self), index, number })
    }

    /// Here and among the siblings, the nearest comes first.
    pub fn ancestors(self) -> impl Iterator<Item = Place<'a>> {
        successors(self.parent, |place| place.parent).copied()
    }

    pub fn earlier(self) -> impl Iterator<Item = Place<'a>> {
        let siblings = self.parent.map_or(&[][..], |parent| &parent.element.children[..self.index]);
        let elements = elements(siblings, 0).rev().zip((1..self.number).rev());
        elements.map(move |((index, element), number)| Place { element, index, number, ..self })
    }

    pub fn later(self) -> impl Iterator<Item = Place<'a>> {
        let siblings = self.parent.map_or(&[][..], |parent| &parent.element.children[self.index + 1..]);
        let elements = elements(siblings, self.index + 1).zip(self.number + 1..);
        elements.map(move |((index, element), number)| Place { element, index, number, ..self })
    }
}

/// The elements among nodes of which the first has the index `first`, each with its own index.
fn elements(nodes: &[Node], first: usize) -> impl DoubleEndedIterator<Item = (usize, &Element)> {
    nodes.iter().enumerate().filter_map(move |(index, node)| match node {
        Node::Element(element) => Some((first + index, &**element)),
        Node::Text(_) => None,
    })
}
