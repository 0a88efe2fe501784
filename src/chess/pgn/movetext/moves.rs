//! Words that are moves: finding the move, checking its number, and playing it.

use shakmaty::san::San;
use shakmaty::variant::VariantPosition;
use shakmaty::{Color, Move, Position, Role};

use super::parser::{Detail, Doubts, Parser};
use crate::chess::pgn::dialect::MoveError;
use crate::chess::pgn::node::{Label, Node};
use crate::chess::pgn::notation::{self, Spelling, Written};
use crate::chess::pgn::token::{MoveNumber, Token};
use crate::chess::pgn::{glyph, start};
use crate::text::excerpt;

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn word(&mut self, word: &'a [u8]) {
        if !self.state.line.has_moves {
            self.choose_branch_point();
        }
        if self.state.parsed.dialect.includes_standard()
            && let Some((played, signs)) = standard_move(word, &self.state.line.position)
        {
            self.play(Some(played), word);
            if self.movetext.detail == Detail::Annotations && !signs.is_empty() {
                self.annotate(glyph::in_signs(&String::from_utf8_lossy(signs)));
            }
        } else {
            self.unusual_word(word);
        }
    }

    #[cold]
    fn unusual_word(&mut self, word: &'a [u8]) {
        let written = notation::read(word);
        let is_null = written.as_ref().is_some_and(|written| written.readings == [Spelling::Null]);
        if is_null && self.take_filler(word) {
            return;
        }
        let resolved = written.as_ref().map(|written| self.resolve(written));
        if let (Some(written), Some(Ok(played))) = (&written, &resolved) {
            self.play(*played, word);
            return self.annotate(glyph::in_signs(&written.suffix));
        }
        if self.join_spaced_move(word) {
            return;
        }
        match resolved {
            Some(Err(why))
                if notation::looks_like_move(word) || self.state.number.is_some() || why != MoveError::Illegal =>
            {
                if self.number_fits(word) {
                    self.state.parsed.stumbled = true;
                    self.end_line(word, &self.explain(word, &why));
                }
            }
            _ => match glyph::in_word(&notation::plain_characters(word)) {
                Some(nags) => self.annotate(nags),
                None => self.prose(word),
            },
        }
    }

    /// Dashes also hold the place of White's move on a score sheet, and rule off text. Then they are no null move.
    fn take_filler(&mut self, word: &[u8]) -> bool {
        let is_blacks_turn = self.state.line.position.turn() == Color::Black;
        let next = self.lexer.clone().find(|token| !matches!(token, Token::Comment { .. } | Token::Nag(_)));
        let next_is_move = matches!(next, Some(Token::Word(word)) if notation::looks_like_move(word));
        match (&mut self.state.number, next) {
            (Some(number), _) => {
                let holds_place = is_blacks_turn && !number.black && next_is_move;
                number.black |= holds_place;
                holds_place
            }
            (None, Some(Token::Number(number))) => number.black && is_blacks_turn,
            (None, Some(Token::Open | Token::Close)) => false,
            (None, _) => notation::plain_characters(word) == "---" && !next_is_move,
        }
    }

    fn resolve(&mut self, written: &Written) -> Result<Option<Move>, MoveError> {
        let resolved = self.state.parsed.dialect.resolve(&written.readings, &self.state.line.position);
        if let (Err(MoveError::PawnOrPiece(moves)), true) = (&resolved, self.is_main_line()) {
            let doubt = self.state.parsed.doubts;
            self.state.parsed.doubts += 1;
            if let Doubts::Choose(choices) = self.state.parsed.choices {
                return Ok(Some(moves[(choices.checked_shr(doubt).unwrap_or(0) & 1) as usize]));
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
        let mut ahead = self.lexer.clone();
        let mut joined = first.to_vec();
        let mut previous = first;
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
                && let Ok(played) = self.state.parsed.dialect.resolve(&written.readings, &self.state.line.position)
            {
                found = Some((played, written.suffix, ahead.clone()));
            }
        }
        let Some((played, suffix, after)) = found else { return false };
        self.play(played, first);
        self.annotate(glyph::in_signs(&suffix));
        self.lexer = after;
        self.state.has_spaced_moves = true;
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
        self.state.number.is_none()
            && !self.state.has_spaced_moves
            && !self.lexer.clone().take(400).any(is_spaced_piece)
    }

    /// A variation replaces the move before it, unless its number says that it follows that move.
    fn choose_branch_point(&mut self) {
        let Some(MoveNumber { value, black }) = self.state.number else { return };
        let fits = |position: &VariantPosition| {
            position.turn() == Color::from_black(black)
                && value.is_none_or(|value| i64::from(value) == self.number_of(position))
        };
        if self.state.line.other.as_ref().is_some_and(|(_, after)| fits(after))
            && let Some((node, after)) = self.state.line.other.take()
        {
            self.state.line.node = node;
            self.state.line.position = after;
        }
    }

    fn number_of(&self, position: &VariantPosition) -> i64 {
        i64::from(number_and_turn(position).0) + self.state.parsed.number_offset
    }

    /// Holds a move's number against the position, so that no move is played for the wrong side.
    /// Returns false if the line ended for that.
    #[inline(always)]
    fn number_fits(&mut self, word: &[u8]) -> bool {
        let Some(MoveNumber { value, black }) = self.state.number.take() else { return true };
        let slip = value.map_or(0, |value| i64::from(value) - self.number_of(&self.state.line.position));
        // Dots alone, as in "... Qb6", do not say where the numbering starts.
        let is_first_number = !self.state.has_numbered_move;
        self.state.has_numbered_move |= value.is_some();
        if slip != 0 || (black && number_and_turn(&self.state.line.position).1 == Color::White) {
            self.judge_number(word, MoveNumber { value, black }, slip, is_first_number);
        }
        !self.state.line.ended
    }

    /// Judges a move number that is `slip` moves ahead of the position's, or that names the wrong side.
    #[cold]
    fn judge_number(
        &mut self,
        word: &[u8],
        MoveNumber { value, black }: MoveNumber,
        mut slip: i64,
        is_first_number: bool,
    ) {
        let turn = self.state.line.position.turn();
        // After a FEN, the first number may be any. Moves may come before it.
        let fits_turn = turn == Color::from_black(black) || self.state.parsed.plies_in_all == 0;
        if self.movetext.has_fen && is_first_number && fits_turn {
            self.state.parsed.number_offset += std::mem::take(&mut slip);
        }
        let has_slipped = slip != 0 && Some(slip) != self.state.slipped_offset;
        if black && turn == Color::White {
            self.end_line(word, "is numbered as Black's move, but it is White's turn; a move is missing");
        } else if !black && turn == Color::Black && has_slipped {
            self.end_line(word, "is numbered as White's move, but it is Black's turn; a move is missing");
        } else if has_slipped && self.is_main_line() {
            self.state.slipped_offset = Some(slip);
            let number = value.unwrap_or(0);
            self.report(format!("{} is numbered {number}; check that no move is missing or doubled", self.name(word)));
        }
    }

    #[inline(always)]
    fn play(&mut self, played: Option<Move>, word: &[u8]) {
        if !self.number_fits(word) {
            return;
        }
        let line = &mut self.state.line;
        if self.movetext.needs_tree {
            line.remember_position();
        }
        match (played, &mut line.position) {
            (Some(played), VariantPosition::Chess(chess)) => chess.play_unchecked(played),
            (Some(played), other) => other.play_unchecked(played),
            (None, position) => match start::after_pass(position) {
                Some(after) => *position = after,
                None => return self.end_line(word, "passes while in check"),
            },
        }
        if self.movetext.needs_tree {
            self.add_node(played);
        }
        self.state.line.has_moves = true;
        self.state.parsed.plies += usize::from(self.is_main_line());
        self.state.parsed.plies_in_all += 1;
        self.attach_preface();
    }

    /// Adds the move that has just been played to the tree.
    fn add_node(&mut self, played: Option<Move>) {
        let continues_line = self.state.line.has_moves || self.is_main_line();
        let line = &mut self.state.line;
        let Some((_, before)) = &line.other else { return };
        let label = match self.movetext.detail {
            Detail::Moves => Label::default(),
            Detail::Annotations => Label::new(before, played, &line.position),
        };
        let (number, mover) = number_and_turn(before);
        let node = Node { parent: line.node, next: None, played, note: None, number, mover, label };
        line.node = self.state.parsed.tree.push(node, &line.position, continues_line);
    }

    /// Names a word in the place of the next move, as in: move 12... "Nf6".
    pub(super) fn name(&self, word: &[u8]) -> String {
        let dots = self.state.line.position.turn().fold_wb(".", "...");
        format!("move {}{dots} {}", self.number_of(&self.state.line.position), excerpt(&String::from_utf8_lossy(word)))
    }

    pub(super) fn end_line(&mut self, word: &[u8], why: &str) {
        let message = format!("{} {why}", self.name(word));
        self.state.line.ended = true;
        if self.is_main_line() {
            let is_centred_king = |word: &[u8]| {
                let square = word.trim_ascii_end().split(|byte| matches!(byte, b'+' | b'#')).next().unwrap_or(word);
                matches!(square, [b'K', .., b'd' | b'e', b'4' | b'5'])
            };
            let mut rest =
                self.lexer.clone().filter_map(|token| if let Token::Word(word) = token { Some(word) } else { None });
            self.state.parsed.ends_in_gesture =
                is_centred_king(word) && rest.by_ref().take(2).all(is_centred_king) && rest.next().is_none();
            self.state.parsed.cut_short = Some(message.clone());
            self.report(message);
        } else {
            self.report(format!("in a variation, {message}"));
        }
    }

    fn explain(&self, word: &[u8], why: &MoveError) -> String {
        let either = |moves: &[Move]| {
            let names: Vec<String> =
                moves.iter().map(|&played| San::from_move(&self.state.line.position, played).to_string()).collect();
            format!("is ambiguous; write {}", names.join(" or "))
        };
        match why {
            MoveError::UnknownLetter => {
                // In a code page, a sign such as ± can be taken for a letter.
                let advice = if word.is_ascii() { "" } else { "; if you did not type it, save the file as UTF-8" };
                format!("has a letter that names no piece in {}{advice}", self.state.parsed.dialect.language.name)
            }
            MoveError::Illegal => "is not legal in this position".to_owned(),
            MoveError::NoPromotion => "does not say what the pawn becomes; add =Q or another piece".to_owned(),
            MoveError::Ambiguous(moves) => either(moves),
            MoveError::PawnOrPiece(moves) => either(moves),
        }
    }
}

/// Asking the concrete type saves two indirect calls for each move.
#[inline(always)]
fn number_and_turn(position: &VariantPosition) -> (u32, Color) {
    match position {
        VariantPosition::Chess(chess) => (chess.fullmoves().get(), chess.turn()),
        other => (other.fullmoves().get(), other.turn()),
    }
}

/// Finds a move in standard notation quickly, and returns it with the signs after it.
#[inline]
fn standard_move<'a>(word: &'a [u8], position: &VariantPosition) -> Option<(Move, &'a [u8])> {
    let length = word.iter().rposition(|byte| !matches!(byte, b'+' | b'#' | b'!' | b'?'))? + 1;
    let san = standard_san(&word[..length])?;
    let played = match position {
        // On the concrete type, shakmaty's search for the move is compiled without the variants.
        VariantPosition::Chess(chess) => san.to_move(chess),
        other => san.to_move(other),
    };
    Some((played.ok()?, &word[length..]))
}

fn standard_san(word: &[u8]) -> Option<San> {
    let (san, parsed) = San::from_ascii_prefix(word).ok()?;
    // shakmaty would take "bb5" for a pawn's step.
    let is_lower_case_piece =
        matches!(san, San::Normal { role: Role::Pawn, file: Some(_), rank: None, capture: false, .. });
    (parsed == word.len() && !is_lower_case_piece).then_some(san)
}
