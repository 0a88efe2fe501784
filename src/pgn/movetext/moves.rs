//! Words that are moves: finding the move, checking its number, and playing it.

use shakmaty::san::San;
use shakmaty::variant::VariantPosition;
use shakmaty::{Color, Move, Position, Role};

use super::{Forks, Reader};
use crate::pgn::dialect::{Dialect, Unplayed};
use crate::pgn::game::Node;
use crate::pgn::lexer::{MoveNumber, Token};
use crate::pgn::notation::{self, Written};
use crate::pgn::{Detail, NodeId, glyph, shortcut, start};
use crate::source::excerpt;

impl<'a> Reader<'a> {
    #[inline]
    pub(super) fn word(&mut self, word: &'a [u8]) {
        if !self.line.has_moves {
            self.choose_branch_point();
        }
        if self.reading.dialect == Dialect::STANDARD
            && let Some((played, signs)) = standard_move(word, &self.line.position)
        {
            self.play(Some(played), word);
            if self.setting.detail == Detail::Annotations {
                self.annotate(glyph::in_signs(&String::from_utf8_lossy(signs)));
            }
        } else {
            self.unusual_word(word);
        }
    }

    #[cold]
    fn unusual_word(&mut self, word: &'a [u8]) {
        let written = notation::read(word);
        let resolved = written.as_ref().map(|written| self.resolve(written));
        if let (Some(written), Some(Ok(played))) = (&written, &resolved) {
            self.play(*played, word);
            return self.annotate(glyph::in_signs(&written.suffix));
        }
        if self.join_spaced_move(word) {
            return;
        }
        match resolved {
            Some(Err(why)) if notation::looks_like_move(word) || self.number.is_some() || why != Unplayed::Illegal => {
                if self.number_fits(word) {
                    self.reading.stumbled = true;
                    self.end_line(word, &self.explain(&why));
                }
            }
            _ => match glyph::in_word(&notation::plain_characters(word)) {
                Some(nags) => self.annotate(nags),
                None => self.prose(word),
            },
        }
    }

    fn resolve(&mut self, written: &Written) -> Result<Option<Move>, Unplayed> {
        let resolved = self.reading.dialect.resolve(&written.readings, &self.line.position);
        if let (Err(Unplayed::Fork(moves)), true) = (&resolved, self.is_main_line()) {
            let fork = self.reading.forks;
            self.reading.forks += 1;
            if let Forks::Choose(choices) = self.forks {
                return Ok(Some(moves[(choices.checked_shr(fork).unwrap_or(0) & 1) as usize]));
            }
        }
        resolved
    }

    /// Plays a move that was typed with spaces in it, such as "e2 - e4", "♘ f3" or "e8 = Q".
    fn join_spaced_move(&mut self, first: &'a [u8]) -> bool {
        let is_one_sign =
            |word: &[u8]| notation::plain_characters(word).trim_end_matches(['+', '#', '!', '?']).chars().count() == 1;
        if first == b"N" && self.marks_novelty()
            || !notation::plain_characters(first).starts_with(|c: char| c.is_alphabetic() || matches!(c, '♔'..='♟'))
        {
            return false;
        }
        let (mut ahead, mut joined, mut previous) = (self.lexer.clone(), first.to_vec(), first);
        let mut found = None;
        while let Some(Token::Word(part)) = ahead.next() {
            // Two whole squares side by side are two moves.
            if !(is_one_sign(previous) || is_one_sign(part) || part.starts_with(b"=")) || joined.len() > 16 {
                break;
            }
            if found.is_some() && part == b"N" {
                break;
            }
            joined.extend_from_slice(part);
            previous = part;
            let has_move_part =
                part.iter().any(u8::is_ascii_alphanumeric) && part != b"x" || !part.is_ascii() && part.len() > 2;
            if let Some(written) =
                notation::read(&joined).filter(|_| has_move_part && notation::looks_like_move(&joined))
                && let Ok(played) = self.reading.dialect.resolve(&written.readings, &self.line.position)
            {
                found = Some((played, written.suffix, ahead.clone()));
            }
        }
        let Some((played, suffix, after)) = found else { return false };
        self.play(played, first);
        self.annotate(glyph::in_signs(&suffix));
        (self.lexer, self.has_spaced_moves) = (after, true);
        true
    }

    /// After a move, a lone N marks a novelty, unless the game puts spaces into its moves.
    fn marks_novelty(&self) -> bool {
        let mut after_number = false;
        let is_spaced_piece = |token: Token| {
            let is_piece = matches!(token, Token::Word(b"N" | b"B" | b"R" | b"Q" | b"K")) && after_number;
            after_number = matches!(token, Token::Number(_));
            is_piece
        };
        self.number.is_none() && !self.has_spaced_moves && !self.lexer.clone().take(400).any(is_spaced_piece)
    }

    /// A variation replaces the move before it, unless its number says that it follows that move.
    fn choose_branch_point(&mut self) {
        let Some(MoveNumber { value, black }) = self.number else { return };
        let fits = |position: &VariantPosition| {
            position.turn() == Color::from_black(black)
                && value.is_none_or(|value| i64::from(value) == self.number_of(position))
        };
        if self.line.other.as_ref().is_some_and(|(_, after)| fits(after))
            && let Some((node, after)) = self.line.other.take()
        {
            (self.line.node, self.line.position) = (node, after);
        }
    }

    fn number_of(&self, position: &VariantPosition) -> i64 {
        i64::from(position.fullmoves().get()) + self.reading.number_offset
    }

    /// Holds a move's number against the position, so that no move is played for the wrong side.
    /// Returns false if the line ended for that.
    #[inline]
    fn number_fits(&mut self, word: &[u8]) -> bool {
        let Some(MoveNumber { value, black }) = self.number.take() else { return true };
        let turn = self.line.position.turn();
        let mut slip = value.map_or(0, |value| i64::from(value) - self.number_of(&self.line.position));
        if self.setting.has_fen && self.reading.nodes.len() == 1 {
            self.reading.number_offset += std::mem::take(&mut slip);
        }
        let has_slipped = slip != 0 && Some(slip) != self.slipped_offset;
        if black && turn == Color::White {
            self.end_line(word, "is numbered as Black's move, but it is White's turn; a move is missing");
        } else if !black && turn == Color::Black && has_slipped {
            self.end_line(word, "is numbered as White's move, but it is Black's turn; a move is missing");
        } else if has_slipped && self.is_main_line() {
            self.slipped_offset = Some(slip);
            let number = value.unwrap_or(0);
            self.report(format!("{} is numbered {number}; check that no move is missing or doubled", self.name(word)));
        }
        !self.line.ended
    }

    #[inline]
    fn play(&mut self, played: Option<Move>, word: &[u8]) {
        if !self.number_fits(word) {
            return;
        }
        let (parent, node) = (self.line.node, NodeId(self.reading.nodes.len() as u32));
        match (&mut self.line.other, &self.line.position) {
            // In place and without the enum, this copy is a few instructions and no call.
            (Some((before, VariantPosition::Chess(copy))), VariantPosition::Chess(chess)) => {
                (*before, *copy) = (parent, chess.clone())
            }
            (other, position) => *other = Some((parent, position.clone())),
        }
        match played {
            Some(played) => self.line.position.play_unchecked(played),
            None => match start::after_pass(&self.line.position) {
                Some(after) => self.line.position = after,
                None => return self.end_line(word, "passes while in check"),
            },
        }
        self.reading.nodes.push(Node { parent, next: None, played, note: None });
        if self.line.has_moves || self.is_main_line() {
            self.reading.nodes[parent.index()].next = Some(node);
        } else {
            self.note(parent).branches.push(node);
        }
        self.reading.plies += usize::from(self.is_main_line());
        (self.line.node, self.line.has_moves) = (node, true);
        if !self.preface.is_empty() {
            for text in std::mem::take(&mut self.preface) {
                self.comment(text);
            }
        }
    }

    /// A word in the place of the next move, as in: move 12... "Nf6".
    pub(super) fn name(&self, word: &[u8]) -> String {
        let dots = self.line.position.turn().fold_wb(".", "...");
        format!("move {}{dots} {}", self.number_of(&self.line.position), excerpt(&String::from_utf8_lossy(word)))
    }

    pub(super) fn end_line(&mut self, word: &[u8], why: &str) {
        let message = format!("{} {why}", self.name(word));
        self.line.ended = true;
        if self.is_main_line() {
            let is_centred_king = |word: &[u8]| {
                let square = word.trim_ascii_end().split(|byte| matches!(byte, b'+' | b'#')).next().unwrap_or(word);
                matches!(square, [b'K', .., b'd' | b'e', b'4' | b'5'])
            };
            let mut rest =
                self.lexer.clone().filter_map(|token| if let Token::Word(word) = token { Some(word) } else { None });
            self.reading.ends_in_gesture =
                is_centred_king(word) && rest.by_ref().take(2).all(is_centred_king) && rest.next().is_none();
            self.reading.cut_short = Some(message.clone());
            self.report(message);
        } else {
            self.report(format!("in a variation, {message}"));
        }
    }

    fn explain(&self, why: &Unplayed) -> String {
        let either = |moves: &[Move]| {
            let names: Vec<String> =
                moves.iter().map(|&played| San::from_move(&self.line.position, played).to_string()).collect();
            format!("is ambiguous; write {}", names.join(" or "))
        };
        match why {
            Unplayed::UnknownLetter => {
                format!("has a letter that names no piece in {}", self.reading.dialect.language.name)
            }
            Unplayed::Illegal => "is not legal in this position".to_owned(),
            Unplayed::NoPromotion => "does not say what the pawn becomes; add =Q or another piece".to_owned(),
            Unplayed::Ambiguous(moves) => either(moves),
            Unplayed::Fork(moves) => either(moves),
        }
    }
}

/// The fast way for the usual spelling. Also returns the signs after the move.
#[inline]
fn standard_move<'a>(word: &'a [u8], position: &VariantPosition) -> Option<(Move, &'a [u8])> {
    let length = word.iter().rposition(|byte| !matches!(byte, b'+' | b'#' | b'!' | b'?'))? + 1;
    let (san, parsed) = San::from_ascii_prefix(&word[..length]).ok()?;
    // shakmaty would take "bb5" for a pawn's step.
    let is_lower_case_piece =
        matches!(san, San::Normal { role: Role::Pawn, file: Some(_), rank: None, capture: false, .. });
    if parsed < length || is_lower_case_piece {
        return None;
    }
    let played = match position {
        VariantPosition::Chess(chess) => shortcut::plain_move(san, chess).map_or_else(|| san.to_move(chess), Ok),
        other => san.to_move(other),
    };
    Some((played.ok()?, &word[length..]))
}
