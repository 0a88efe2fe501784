//! A game's moves: the main line as a table, and each variation as a paragraph under its move.

use std::collections::HashMap;

use shakmaty::Color;

use super::builder::{SMALL, SceneBuilder};
use super::text::Pen;
use crate::chess::pgn::{NodeId, Ply};
use crate::raster::Rect;
use crate::show::control::{Action, ClickTarget};
use crate::show::items::GameItem;
use crate::show::words::move_in_letters;

const ROW: f32 = 48.0;
const MAX_INDENT: usize = 4;
/// Laying out more plies on either side of the current one, or more moves in all, would cost a frame.
const WINDOW: usize = 600;
const MAX_MOVES: usize = 8000;

enum CellContent {
    Number(u32),
    Main {
        node: NodeId,
        depth: usize,
    },
    Variation {
        node: NodeId,
        numbered: bool,
    },
    /// Dots stand where White's move would be, after a variation.
    Ellipsis,
}

struct MoveCell {
    content: CellContent,
    x: i32,
    width: i32,
}

#[derive(Default)]
struct MoveRow {
    cells: Vec<MoveCell>,
    /// How deep in variations it is.
    level: usize,
    /// The ply of the main line that it belongs to.
    depth: usize,
}

/// What a list was laid out for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ListKey {
    serial: u64,
    revision: u64,
    area: Rect,
    /// In a very long game, only the plies around this one are laid out.
    middle: usize,
}

impl ListKey {
    pub fn new(item: &GameItem, serial: u64, area: Rect) -> ListKey {
        ListKey { serial, revision: item.revision, area, middle: item.main_depth() / WINDOW * WINDOW }
    }
}

pub struct MoveList {
    pub key: ListKey,
    rows: Vec<MoveRow>,
    row_of: HashMap<NodeId, usize>,
}

/// Writes a move with its number and signs, as in "12… ♞f6!? ±".
pub fn move_text(item: &GameItem, node: NodeId, ply: Ply, numbered: bool) -> String {
    let mut text = if numbered { format!("{}{} ", ply.number, ply.mover.fold_wb(".", "…")) } else { String::new() };
    text += &move_in_letters(ply.san);
    let nags = item.game.note(node).map_or(&[][..], |note| &note.nags);
    for judges_move in [true, false] {
        for symbol in nags.iter().filter(|nag| nag.judges_move() == judges_move).filter_map(|nag| nag.symbol()) {
            text += if judges_move { "" } else { " " };
            text += symbol;
        }
    }
    text
}

impl MoveList {
    pub fn new(scene: &SceneBuilder, item: &GameItem, key: ListKey) -> MoveList {
        let mut list = MoveList { key, rows: Vec::new(), row_of: HashMap::new() };
        let area = key.area;
        let number_width = scene.px(92.0 + 16.0 * (key.middle / 2).max(100).ilog10().saturating_sub(2) as f32);
        // A wide list holds two moves of each side in a row.
        let pairs = if area.width >= scene.px(760.0) { 2 } else { 1 };
        let (pair_width, mut pair) = (area.width / pairs, pairs);
        let move_width = (pair_width - number_width) / 2;
        let mut is_interrupted = true;
        for (depth, pair_of_nodes) in
            (1..).zip(item.main_line.windows(2)).skip(key.middle.saturating_sub(WINDOW)).take(3 * WINDOW)
        {
            let (parent, node) = (pair_of_nodes[0], pair_of_nodes[1]);
            let Some(ply) = item.ply(node) else { continue };
            if ply.mover == Color::White || is_interrupted {
                pair += 1;
                if pair >= pairs || is_interrupted {
                    list.rows.push(MoveRow { depth, ..MoveRow::default() });
                    pair = 0;
                }
                list.add(CellContent::Number(ply.number), pair * pair_width, number_width);
                if ply.mover == Color::Black {
                    list.add(CellContent::Ellipsis, pair * pair_width + number_width, move_width);
                }
            }
            list.add(
                CellContent::Main { node, depth },
                pair * pair_width + number_width + ply.mover.fold_wb(0, move_width),
                move_width,
            );
            is_interrupted = list.add_variations(scene, item, parent, 1, depth);
        }
        if let Some(&last) = item.main_line.last() {
            list.add_variations(scene, item, last, 1, item.game.plies);
        }
        list
    }

    fn add(&mut self, content: CellContent, x: i32, width: i32) {
        if let CellContent::Main { node, .. } | CellContent::Variation { node, .. } = content {
            self.row_of.insert(node, self.rows.len() - 1);
        }
        if let Some(row) = self.rows.last_mut() {
            row.cells.push(MoveCell { content, x, width });
        }
    }

    /// Adds the variations that start after `fork`. Returns whether there are any.
    fn add_variations(
        &mut self,
        scene: &SceneBuilder,
        item: &GameItem,
        fork: NodeId,
        level: usize,
        depth: usize,
    ) -> bool {
        let style = scene.pen(SMALL, scene.theme.muted).style;
        let indent = scene.px(12.0 + 22.0 * level.min(MAX_INDENT) as f32);
        for &first in item.game.branches(fork) {
            let (mut x, mut is_interrupted, mut previous) = (0, true, None);
            for node in item.game.line_from(first) {
                if self.row_of.len() >= MAX_MOVES {
                    return true;
                }
                let Some(ply) = item.ply(node) else { continue };
                let numbered = is_interrupted || ply.mover == Color::White;
                let width = scene.fonts.width(&move_text(item, node, ply, numbered), style) + scene.px(16.0);
                if is_interrupted || x + width > self.key.area.width {
                    self.rows.push(MoveRow { cells: Vec::new(), level, depth });
                    x = indent;
                }
                self.add(CellContent::Variation { node, numbered }, x, width.min(self.key.area.width - x));
                x += width;
                is_interrupted = previous
                    .replace(node)
                    .is_some_and(|parent| self.add_variations(scene, item, parent, level + 1, depth));
            }
            if let Some(last) = previous {
                self.add_variations(scene, item, last, level + 1, depth);
            }
        }
        !item.game.branches(fork).is_empty()
    }

    pub fn draw(&self, scene: &mut SceneBuilder, item: &GameItem) {
        let height = scene.px(ROW).max(1);
        let visible = (self.key.area.height / height) as usize;
        let current = item.chosen_variation().unwrap_or(item.node());
        let revealed = item.revealed().unwrap_or(usize::MAX);
        let row_count = self.rows.partition_point(|row| row.depth <= revealed);
        let max_first_row = row_count.saturating_sub(visible);
        let followed = self.row_of.get(&current).map_or(0, |row| row.saturating_sub(visible / 2));
        let first_row = item.first_row.unwrap_or(followed).min(max_first_row);

        let mut area = self.key.area;
        if max_first_row > 0 && visible > 0 {
            scene.region(area, ClickTarget::MoveList { first_row, max_first_row });
            let track = Rect::new(area.right() + scene.px(8.0), area.y, scene.px(6.0), visible as i32 * height);
            scene.scroll_bar(track, first_row..first_row + visible, row_count);
        }
        for (index, row) in
            self.rows.iter().enumerate().skip(first_row).take(visible).filter(|(_, row)| row.depth <= revealed)
        {
            let strip = area.cut_top(height);
            if row.level > 0 {
                let rule = Rect::new(
                    strip.x + scene.px(22.0 * row.level.min(MAX_INDENT) as f32),
                    strip.y,
                    scene.px(3.0),
                    height,
                );
                scene.fill(rule, scene.theme.rest.faded(0.8));
            } else if index % 2 == 0 {
                scene.rounded(strip, 8.0, scene.theme.card.faded(0.55));
            }
            for cell in &row.cells {
                draw_cell(
                    scene,
                    item,
                    &cell.content,
                    Rect::new(strip.x + cell.x, strip.y, cell.width, height),
                    revealed,
                );
            }
        }
    }
}

fn draw_cell(scene: &mut SceneBuilder, item: &GameItem, content: &CellContent, rect: Rect, revealed: usize) {
    let theme = scene.theme;
    let (node, numbered, pen, padding) = match *content {
        CellContent::Number(number) => {
            scene.line(rect.inset(scene.px(12.0), 0), &format!("{number}."), scene.pen(SMALL, theme.muted).right());
            return;
        }
        CellContent::Ellipsis => {
            scene.line(rect.inset(scene.px(12.0), 0), "…", scene.pen(SMALL, theme.muted));
            return;
        }
        CellContent::Main { depth, .. } if depth > revealed => return,
        CellContent::Main { node, depth } => {
            let is_to_come = depth > item.main_depth();
            (
                node,
                false,
                if is_to_come { scene.pen(32.0, theme.faint) } else { scene.pen(32.0, theme.text).bold() },
                12.0,
            )
        }
        CellContent::Variation { node, numbered } => (node, numbered, scene.pen(SMALL, theme.muted), 7.0),
    };
    let Some(ply) = item.ply(node) else { return };
    let highlight = rect.inset(0, scene.px(2.0));
    let pen = if node == item.node() {
        scene.rounded(highlight, 8.0, theme.accent);
        Pen { color: theme.background_bottom, ..pen }.flat()
    } else if Some(node) == item.chosen_variation() {
        scene.rounded(highlight, 8.0, theme.rest);
        Pen { color: theme.rest.ink(), ..pen }.flat()
    } else {
        pen
    };
    scene.button(highlight, Action::GoToMove(node));
    let (text, inside) = (move_text(item, node, ply, numbered), rect.inset(scene.px(padding), 0));
    scene.line(inside, &text, scene.shrunk(pen, &text, inside.width));
}
