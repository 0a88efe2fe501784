//! A game's piece letters and letter case, and which legal move a spelling means in them.

use shakmaty::variant::VariantPosition;
use shakmaty::{File, Move, Position, Role};

use super::lexer::Lexer;
use super::notation::{self, PieceMove, Spelling};
use super::token::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Language {
    pub name: &'static str,
    /// These name the king, queen, rook, bishop and knight. Cyrillic letters that look Latin are Latin here.
    letters: &'static str,
}

pub(super) const LANGUAGES: [Language; 21] = {
    const fn language(name: &'static str, letters: &'static str) -> Language {
        Language { name, letters }
    }
    [
        language("English", "KQRBN"),
        language("German", "KDTLS"),
        language("French", "RDTFC"),
        language("Spanish", "RDTAC"),
        language("Dutch", "KDTLP"),
        language("Portuguese", "RDTBC"),
        language("Russian", "♔ФЛCK"),
        language("Polish", "KHWGS"),
        language("Czech", "KDVSJ"),
        language("Hungarian", "KVBFH"),
        language("Romanian", "RDTNC"),
        language("Finnish", "KDTLR"),
        language("Ukrainian", "♔ФTCK"),
        language("Turkish", "ŞVKFA"),
        language("Greek", "ΡΒΠΑΙ"),
        language("Bulgarian", "ЦДTOK"),
        language("Serbian", "KДTЛC"),
        language("Icelandic", "KDHBR"),
        language("Estonian", "KLVOR"),
        language("Latvian", "KDTLZ"),
        language("Lithuanian", "KVBRŽ"),
    ]
};

impl Language {
    fn role(self, letter: char) -> Option<Role> {
        const ROLES: [Role; 6] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
        let place_in = |letters: &str| letters.chars().position(|known| known == letter);
        let place = place_in(self.letters).or(place_in("♔♕♖♗♘♙")).or(place_in("♚♛♜♝♞♟"));
        place.map(|place| ROLES[place]).or((letter == 'P').then_some(Role::Pawn))
    }

    fn knows(self, piece_move: &PieceMove) -> bool {
        // A game in any language may promote to Q.
        let promotion = piece_move.promotion.filter(|&letter| letter != 'Q');
        piece_move.letter.into_iter().chain(promotion).all(|letter| self.role(letter).is_some())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Case {
    /// Pieces are in upper case and files in lower, as PGN has it.
    Proper,
    /// The case is proper, but for some slips.
    Mixed,
    /// The moves are all lower, all upper or all capitalised, so their case tells nothing.
    Uniform,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dialect {
    pub language: Language,
    pub case: Case,
}

/// Why a word is not one move.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum MoveError {
    UnknownLetter,
    Illegal,
    Ambiguous(Vec<Move>),
    /// It could be a pawn's move or a piece's, and only letter case could tell.
    PawnOrPiece([Move; 2]),
    NoPromotion,
}

impl Dialect {
    pub const STANDARD: Dialect = Dialect { language: LANGUAGES[0], case: Case::Proper };

    /// Whether a legal move in standard notation can mean nothing else.
    pub fn includes_standard(self) -> bool {
        self.case != Case::Uniform && self.language == LANGUAGES[0]
    }

    /// The move that one of a word's readings means. None is a null move.
    pub fn resolve(self, readings: &[Spelling], position: &VariantPosition) -> Result<Option<Move>, MoveError> {
        let mut piece_moves = Vec::new();
        for reading in readings {
            match reading {
                Spelling::Null => return Ok(None),
                Spelling::Castle(side) => {
                    return position
                        .castling_moves(*side)
                        .first()
                        .map(|&castle| Some(castle))
                        .ok_or(MoveError::Illegal);
                }
                Spelling::PieceMove(piece_move) => piece_moves.push(piece_move),
            }
        }
        piece_moves.retain(|piece_move| {
            self.language.knows(piece_move) && (piece_move.proper_case || self.case != Case::Proper)
        });
        piece_moves.sort_by_key(|piece_move| !piece_move.proper_case);
        if self.case == Case::Mixed
            && piece_moves.first().is_some_and(|first| first.proper_case && first.letter.is_some())
        {
            piece_moves.truncate(1);
        }
        let mut results = piece_moves.iter().map(|piece_move| self.resolve_piece_move(piece_move, position));
        match (results.next().ok_or(MoveError::UnknownLetter)?, results.next()) {
            (Ok(one), Some(Ok(other))) if self.case == Case::Uniform && one != other => {
                Err(MoveError::PawnOrPiece([one, other]))
            }
            (Err(MoveError::Illegal), Some(other)) => other.map(Some),
            (first, _) => first.map(Some),
        }
    }

    fn resolve_piece_move(self, piece_move: &PieceMove, position: &VariantPosition) -> Result<Move, MoveError> {
        let names_origin = piece_move.from_file.is_some() && piece_move.from_rank.is_some();
        let role =
            piece_move.letter.and_then(|letter| self.language.role(letter)).or((!names_origin).then_some(Role::Pawn));
        let promotion = piece_move.promotion.map(|letter| self.language.role(letter).unwrap_or(Role::Queen));
        let goes_to =
            |file: File, rank| file == piece_move.to_file && piece_move.to_rank.is_none_or(|wanted| wanted == rank);

        let mut moves = position.legal_moves();
        moves.retain(|candidate| {
            let Some(from) = candidate.from() else {
                return piece_move.drop
                    && role == Some(candidate.role())
                    && goes_to(candidate.to().file(), candidate.to().rank());
            };
            let arrives = match candidate.castling_side() {
                Some(side) => {
                    names_origin
                        && [side.king_to_file(), candidate.to().file()]
                            .into_iter()
                            .any(|file| goes_to(file, from.rank()))
                }
                None => goes_to(candidate.to().file(), candidate.to().rank()),
            };
            // "d5" is never a capture.
            let pawn_says_so = candidate.role() != Role::Pawn
                || piece_move.from_file.is_some()
                || piece_move.letter.is_some()
                || piece_move.capture == candidate.is_capture();
            arrives
                && pawn_says_so
                && !piece_move.drop
                && role.is_none_or(|role| role == candidate.role())
                && piece_move.from_file.is_none_or(|file| file == from.file())
                && piece_move.from_rank.is_none_or(|rank| rank == from.rank())
        });
        if promotion.is_none() && moves.iter().any(|candidate| candidate.is_promotion()) {
            return Err(MoveError::NoPromotion);
        }
        moves.retain(|candidate| candidate.promotion() == promotion);
        // In Chess960, "f1g1" can be a step as well as castling.
        if moves.iter().any(|candidate| !candidate.is_castle()) {
            moves.retain(|candidate| !candidate.is_castle());
        }
        match moves[..] {
            [] => Err(MoveError::Illegal),
            [only] => Ok(only),
            _ => Err(MoveError::Ambiguous(moves.to_vec())),
        }
    }
}

/// The readings of every word of a game that names a square.
pub(super) struct MoveSample(Vec<Vec<PieceMove>>);

impl MoveSample {
    pub fn new(movetext: Lexer) -> MoveSample {
        const ENOUGH: usize = 2000;
        let piece_moves = |written: notation::Written| -> Vec<PieceMove> {
            written
                .readings
                .iter()
                .filter_map(|reading| match reading {
                    Spelling::PieceMove(piece_move) if piece_move.to_rank.is_some() => Some(*piece_move),
                    _ => None,
                })
                .collect()
        };
        let words = movetext.take_while(|token| !matches!(token, Token::Result(_))).filter_map(|token| match token {
            Token::Word(word) => notation::read(word).map(piece_moves).filter(|piece_moves| !piece_moves.is_empty()),
            _ => None,
        });
        MoveSample(words.take(ENOUGH).collect())
    }

    pub fn case(&self) -> Case {
        let count = |wanted: fn(&[PieceMove]) -> bool| self.0.iter().filter(|readings| wanted(readings)).count();
        let slips = count(|readings| readings.iter().all(|piece_move| !piece_move.proper_case));
        let proper_pieces =
            count(|readings| readings.iter().any(|piece_move| piece_move.proper_case && piece_move.letter.is_some()));
        let proper_pawns =
            count(|readings| readings.iter().any(|piece_move| piece_move.proper_case && piece_move.letter.is_none()));
        if slips > proper_pieces.min(proper_pawns) { Case::Uniform } else { Case::Mixed }
    }

    /// How many of the words a language has the letters for.
    pub fn coverage(&self, language: Language) -> usize {
        self.0.iter().filter(|readings| readings.iter().any(|piece_move| language.knows(piece_move))).count()
    }
}
