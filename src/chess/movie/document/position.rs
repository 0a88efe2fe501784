//! Setting up pieces in a document. At tick 0 that changes the starting position, and later it begins or changes a scene.

use shakmaty::Square;

use super::Document;
use crate::chess::kungfu::{Percent, Piece, Tick};
use crate::chess::movie::{Command, Instruction, Line, Script};

/// The square on which the line puts a piece at this tick.
fn square_filled(line: &Line, tick: Tick) -> Option<Square> {
    match (line, line.instruction_at(tick)) {
        (Line::Stands(_, square), _) if tick == Tick::ZERO => Some(*square),
        (_, Some(Instruction::New { square, .. })) => Some(*square),
        _ => None,
    }
}

fn clears_at(line: &Line, tick: Tick) -> bool {
    line.instruction_at(tick) == Some(&Instruction::Clear)
}

impl Document {
    fn names_pieces(&self) -> bool {
        self.commands().any(|(_, line)| {
            matches!(line, Line::Stands(..) | Line::Timed { command: Command::Do(Instruction::New { .. }), .. })
        })
    }

    fn has_clear_at(&self, tick: Tick) -> bool {
        self.commands().any(|(_, line)| clears_at(line, tick))
    }

    /// A file that names no piece means the standard position, which must be spelt out before one is named.
    pub fn spell_out_position(&mut self) {
        if !self.names_pieces() && !self.has_clear_at(Tick::ZERO) {
            for (piece, square) in Script::standard_position() {
                self.insert_in_order(format!("- {piece} {square}"));
            }
        }
    }

    /// A file whose last piece has gone must say so, or it would start from the standard position.
    pub fn keep_board_empty(&mut self, before: &Document) {
        if before.names_pieces() && !self.names_pieces() && !self.has_clear_at(Tick::ZERO) {
            self.add(&Instruction::Clear, Tick::ZERO);
        }
    }

    /// Takes away the piece that stands on a square at this tick.
    pub fn take_piece(&mut self, square: Square, tick: Tick) {
        self.spell_out_position();
        let before = self.clone();
        if !self.remove_where(|line| square_filled(line, tick) == Some(square)) {
            self.add(&Instruction::Remove(square), tick);
        }
        self.keep_board_empty(&before);
    }

    /// Puts a piece on a square that is free at this tick.
    pub fn put_piece(&mut self, piece: Piece, square: Square, tick: Tick) {
        self.spell_out_position();
        if !self.names_pieces() {
            self.remove_where(|line| clears_at(line, Tick::ZERO));
        }
        if tick == Tick::ZERO && !self.has_clear_at(tick) {
            self.insert_in_order(format!("- {piece} {square}"));
        } else {
            self.add(&Instruction::New { piece, square, rest_left: Percent::ZERO }, tick);
        }
    }

    /// Puts these pieces in the place of all that are on the board at this tick.
    pub fn set_position(&mut self, pieces: &[(Piece, Square)], tick: Tick) {
        if tick > Tick::ZERO {
            self.spell_out_position();
        }
        let before = self.clone();
        self.remove_where(|line| {
            use Instruction::{Clear, Delay, Place, Remove};
            square_filled(line, tick).is_some()
                || matches!(line.instruction_at(tick), Some(Clear | Delay { .. } | Place(_) | Remove(_)))
        });
        if tick > Tick::ZERO {
            self.keep_board_empty(&before);
        }
        if tick > Tick::ZERO || !self.names_pieces() {
            self.add(&Instruction::Clear, tick);
        }
        for &(piece, square) in pieces {
            self.put_piece(piece, square, tick);
        }
    }

    /// Removes all that happens, and keeps the starting position with its settings.
    pub fn keep_only_setup(&mut self) {
        use Instruction::{Clear, Delay, New, Setting};
        self.spell_out_position();
        let before = self.clone();
        self.remove_where(|line| {
            let sets_up =
                matches!(line.instruction_at(Tick::ZERO), Some(Clear | Delay { .. } | New { .. } | Setting(_)));
            !sets_up && !matches!(line, Line::Stands(..))
        });
        self.keep_board_empty(&before);
    }
}
