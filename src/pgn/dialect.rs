//! A game's piece letters and letter case, and which legal move a spelling means in them.

use shakmaty::variant::VariantPosition;
use shakmaty::{File, Move, Position, Role};

use super::lexer::{Lexer, Token};
use super::notation::{self, Spelling, Travel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Language {
    pub name: &'static str,
    /// King, queen, rook, bishop, knight. Cyrillic letters that look Latin are Latin here.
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

    fn knows(self, travel: &Travel) -> bool {
        // A game in any language may promote to Q.
        let promotion = travel.promotion.filter(|&letter| letter != 'Q');
        travel.letter.into_iter().chain(promotion).all(|letter| self.role(letter).is_some())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Case {
    /// As PGN has it: pieces upper, files lower.
    Proper,
    /// Proper, with slips.
    Mixed,
    /// All lower, all upper, or every move capitalised: case tells nothing.
    Uniform,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dialect {
    pub language: Language,
    pub case: Case,
}

/// Why a word is not one move.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Unplayed {
    UnknownLetter,
    Illegal,
    Ambiguous(Vec<Move>),
    /// A pawn's move or a piece's, and only letter case could tell.
    Fork([Move; 2]),
    NoPromotion,
}

impl Dialect {
    pub const STANDARD: Dialect = Dialect { language: LANGUAGES[0], case: Case::Proper };

    /// The move that one of a word's readings means. None is a null move.
    pub fn resolve(self, readings: &[Spelling], position: &VariantPosition) -> Result<Option<Move>, Unplayed> {
        let mut travels = Vec::new();
        for reading in readings {
            match reading {
                Spelling::Null => return Ok(None),
                Spelling::Castle(side) => {
                    return position.castling_moves(*side).first().map(|&castle| Some(castle)).ok_or(Unplayed::Illegal);
                }
                Spelling::Travel(travel) => travels.push(travel),
            }
        }
        travels.retain(|travel| self.language.knows(travel) && (travel.proper_case || self.case != Case::Proper));
        travels.sort_by_key(|travel| !travel.proper_case);
        if self.case == Case::Mixed && travels.first().is_some_and(|first| first.proper_case && first.letter.is_some())
        {
            travels.truncate(1);
        }
        let mut results = travels.iter().map(|travel| self.resolve_travel(travel, position));
        match (results.next().ok_or(Unplayed::UnknownLetter)?, results.next()) {
            (Ok(one), Some(Ok(other))) if self.case == Case::Uniform && one != other => {
                Err(Unplayed::Fork([one, other]))
            }
            (Err(Unplayed::Illegal), Some(other)) => other.map(Some),
            (first, _) => first.map(Some),
        }
    }

    fn resolve_travel(self, travel: &Travel, position: &VariantPosition) -> Result<Move, Unplayed> {
        let names_origin = travel.from_file.is_some() && travel.from_rank.is_some();
        let role =
            travel.letter.and_then(|letter| self.language.role(letter)).or((!names_origin).then_some(Role::Pawn));
        let promotion = travel.promotion.map(|letter| self.language.role(letter).unwrap_or(Role::Queen));
        let goes_to = |file: File, rank| file == travel.to_file && travel.to_rank.is_none_or(|wanted| wanted == rank);

        let mut moves = position.legal_moves();
        moves.retain(|candidate| {
            let Some(from) = candidate.from() else {
                return travel.drop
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
                || travel.from_file.is_some()
                || travel.letter.is_some()
                || travel.capture == candidate.is_capture();
            arrives
                && pawn_says_so
                && !travel.drop
                && role.is_none_or(|role| role == candidate.role())
                && travel.from_file.is_none_or(|file| file == from.file())
                && travel.from_rank.is_none_or(|rank| rank == from.rank())
        });
        if promotion.is_none() && moves.iter().any(|candidate| candidate.is_promotion()) {
            return Err(Unplayed::NoPromotion);
        }
        moves.retain(|candidate| candidate.promotion() == promotion);
        // In Chess960, "f1g1" can be a step as well as castling.
        if moves.iter().any(|candidate| !candidate.is_castle()) {
            moves.retain(|candidate| !candidate.is_castle());
        }
        match moves[..] {
            [] => Err(Unplayed::Illegal),
            [only] => Ok(only),
            _ => Err(Unplayed::Ambiguous(moves.to_vec())),
        }
    }
}

/// The readings of every word of a game that names a square.
pub(super) struct Survey(Vec<Vec<Travel>>);

impl Survey {
    pub fn new(movetext: Lexer) -> Survey {
        const ENOUGH: usize = 2000;
        let travels = |written: notation::Written| -> Vec<Travel> {
            written
                .readings
                .iter()
                .filter_map(|reading| match reading {
                    Spelling::Travel(travel) if travel.to_rank.is_some() => Some(*travel),
                    _ => None,
                })
                .collect()
        };
        let words = movetext.take_while(|token| !matches!(token, Token::Result(_))).filter_map(|token| match token {
            Token::Word(word) => notation::read(word).map(travels).filter(|travels| !travels.is_empty()),
            _ => None,
        });
        Survey(words.take(ENOUGH).collect())
    }

    pub fn case(&self) -> Case {
        let count = |wanted: fn(&[Travel]) -> bool| self.0.iter().filter(|readings| wanted(readings)).count();
        let slips = count(|readings| readings.iter().all(|travel| !travel.proper_case));
        let proper_pieces =
            count(|readings| readings.iter().any(|travel| travel.proper_case && travel.letter.is_some()));
        let proper_pawns =
            count(|readings| readings.iter().any(|travel| travel.proper_case && travel.letter.is_none()));
        if slips > proper_pieces.min(proper_pawns) { Case::Uniform } else { Case::Mixed }
    }

    /// How many of the words a language has the letters for.
    pub fn coverage(&self, language: Language) -> usize {
        self.0.iter().filter(|readings| readings.iter().any(|travel| language.knows(travel))).count()
    }
}
