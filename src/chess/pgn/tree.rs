//! Where a game's moves and notes are stored.

use std::num::NonZeroU32;

use shakmaty::Color;
use shakmaty::variant::VariantPosition;

use super::node::{Label, Node, NodeId};
use super::note::Note;

/// A note is five times the size of a move.
pub(super) const MAX_NOTES: usize = 200_000;
/// The position of every so many nodes is kept, so that none is far to replay. It is a prime, so that no regular
/// pattern of variations keeps them all off the main line.
const CHECKPOINT_INTERVAL: usize = 251;

#[derive(Debug)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    notes: Vec<Note>,
    checkpoints: Vec<VariantPosition>,
    /// Whether a note was refused.
    pub is_over_limit: bool,
}

impl Tree {
    pub fn new() -> Tree {
        const TYPICAL_NODES: usize = 128;
        let mut nodes = Vec::with_capacity(TYPICAL_NODES);
        nodes.push(Node {
            parent: NodeId::START,
            next: None,
            played: None,
            note: None,
            number: 0,
            mover: Color::Black,
            label: Label::default(),
        });
        Tree { nodes, notes: Vec::new(), checkpoints: Vec::new(), is_over_limit: false }
    }

    /// The start counts as one of the nodes.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next.map(|index| NodeId(index.get()))
    }

    /// Adds a move that leads to `after`: as its parent's next, or else as the start of a variation.
    #[inline]
    pub fn push(&mut self, node: Node, after: &VariantPosition, continues_line: bool) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        if continues_line {
            self.nodes[node.parent.index()].next = NonZeroU32::new(id.0);
        } else if let Some(note) = self.note_mut(node.parent) {
            note.branches.push(id);
        }
        if id.index().is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(after.clone());
        }
        self.nodes.push(node);
        id
    }

    /// The position at `id`, if it is one of those that are kept.
    pub fn checkpoint(&self, id: NodeId) -> Option<&VariantPosition> {
        let place = (id.index() / CHECKPOINT_INTERVAL).checked_sub(1)?;
        id.index().is_multiple_of(CHECKPOINT_INTERVAL).then(|| &self.checkpoints[place])
    }

    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub fn notes_mut(&mut self) -> &mut [Note] {
        &mut self.notes
    }

    pub fn note(&self, id: NodeId) -> Option<&Note> {
        self.node(id).note.map(|place| &self.notes[place.get() as usize - 1])
    }

    /// Makes the node's note if it has none yet, unless the limit of notes is reached.
    pub fn note_mut(&mut self, id: NodeId) -> Option<&mut Note> {
        let node = &mut self.nodes[id.index()];
        if node.note.is_none() && self.notes.len() < MAX_NOTES {
            self.notes.push(Note::default());
            node.note = NonZeroU32::new(self.notes.len() as u32);
        }
        self.is_over_limit |= node.note.is_none();
        node.note.map(|place| &mut self.notes[place.get() as usize - 1])
    }

    pub fn shrink_to_fit(&mut self) {
        self.nodes.shrink_to_fit();
        self.notes.shrink_to_fit();
    }
}
