//! What a file in a pack is for, told from its name.

use std::fmt;

use shakmaty::Color;

use crate::chess::kungfu::{Kind, Piece};
use crate::sound::Sound;

const IMAGE_EXTENSIONS: [&str; 6] = ["svg", "png", "gif", "jpg", "jpeg", "webp"];
/// Files with these extensions get a message that names their format.
const FOREIGN_EXTENSIONS: [&str; 5] = ["avif", "heic", "bmp", "tif", "tiff"];
const FOREIGN_SOUND_EXTENSIONS: [&str; 8] = ["mp3", "ogg", "opus", "flac", "m4a", "aif", "aiff", "wma"];
const FONT_EXTENSIONS: [&str; 3] = ["ttf", "otf", "ttc"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Settings,
    Tile {
        light: bool,
    },
    /// One picture holds all 64 squares.
    Board,
    PieceSheet,
    TokenSheet,
    Single(Piece),
    Background,
    Logo,
    Font,
    BoldFont,
    FallbackFont,
    Language,
    Sound(Sound),
}

impl Role {
    pub fn all() -> impl Iterator<Item = Role> {
        use Role::{Background, Board, BoldFont, FallbackFont, Font, Logo, PieceSheet, Settings, Tile, TokenSheet};
        let singles = |tokens: bool| {
            let kinds = move || Kind::ALL.into_iter().filter(move |kind| kind.is_token() == tokens);
            Color::ALL.into_iter().flat_map(move |color| kinds().map(move |kind| Role::Single(Piece { color, kind })))
        };
        let board = [Settings, Tile { light: true }, Tile { light: false }, Board, PieceSheet].into_iter();
        let extras = [Background, Logo, Font, BoldFont, FallbackFont, Role::Language];
        board
            .chain(singles(false))
            .chain([TokenSheet])
            .chain(singles(true))
            .chain(extras)
            .chain(Sound::ALL.map(Role::Sound))
    }

    /// Whether a file of this name makes its folder a pack.
    pub fn is_settings(name: &str) -> bool {
        // Notepad adds ".txt".
        ["pack.toml", "pack.toml.txt"].iter().any(|known| name.eq_ignore_ascii_case(known))
    }

    /// The role of a file, or why it has none. `has_file` tells whether a name is in the same folder.
    pub fn of(name: &str, has_file: impl Fn(&str) -> bool) -> Result<Role, &'static str> {
        let lower = name.to_lowercase();
        if Role::is_settings(name) {
            return Ok(Role::Settings);
        }
        if lower.ends_with(".ftl") || lower.ends_with(".ftl.txt") {
            let is_tagged = lower.parse::<crate::show::words::Language>().is_ok();
            return is_tagged.then_some(Role::Language).ok_or("a language file is named by its tag, such as nl.ftl");
        }
        let stem = lower.split('.').next().unwrap_or_default();
        let word: String = without_thumbnail_width(stem).chars().filter(|c| !matches!(c, '_' | '-' | ' ')).collect();
        let extension = extension(&lower);
        if FONT_EXTENSIONS.contains(&extension) {
            return match word.as_str() {
                "font" | "fontregular" => Ok(Role::Font),
                "fontbold" => Ok(Role::BoldFont),
                "fallback" | "fallbackfont" | "fontfallback" => Ok(Role::FallbackFont),
                _ => Err("to use this font, name it font, font-bold or fallback"),
            };
        }
        if FOREIGN_SOUND_EXTENSIONS.contains(&extension) {
            return Err("a sound must be a WAV file; convert it");
        }
        if matches!(extension, "wav" | "wave") {
            return sound_named(&word)
                .map(Role::Sound)
                .ok_or("to use this sound, name it set-off, landing, dodge, capture, countdown, start or result");
        }
        if !IMAGE_EXTENSIONS.contains(&extension) && !FOREIGN_EXTENSIONS.contains(&extension) {
            return Err(
                "it is not named like a PNG, JPEG, GIF, WebP or SVG picture, a TTF or OTF font, or a WAV sound",
            );
        }
        if let Some(kind) = kind_named(stem).filter(|_| stem.len() == 1) {
            let (letter, rest) = name.split_at(name.ceil_char_boundary(1));
            let is_white = letter != stem;
            let twin = if is_white { stem.to_owned() } else { stem.to_uppercase() } + rest;
            let piece = Piece { color: Color::from_white(is_white), kind };
            // A USB stick keeps only one of K.svg and k.svg, and either may have the other's picture.
            return has_file(&twin).then_some(Role::Single(piece)).ok_or("its name gives no colour; try wK or bK");
        }
        match word.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "tilewhite" | "tilelight" => Ok(Role::Tile { light: true }),
            "tileblack" | "tiledark" => Ok(Role::Tile { light: false }),
            "pieces" | "chesspiecessprite" => Ok(Role::PieceSheet),
            "board" | "chessboard" => Ok(Role::Board),
            "tokens" => Ok(Role::TokenSheet),
            "background" => Ok(Role::Background),
            "logo" => Ok(Role::Logo),
            word => piece_named(word).map(Role::Single).ok_or(
                "its name gives no role; the names are tilewhite, tileblack, board, pieces, tokens, background, logo, and wK to bP",
            ),
        }
    }
}

fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

/// Among files for one role, the least is used: a drawing, then the largest sheet, then the best format.
pub fn rank(name: &str) -> impl Ord + use<> {
    let lower = name.to_lowercase();
    let format = IMAGE_EXTENSIONS.iter().position(|&known| known == extension(&lower));
    let number = lower.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse::<u64>().ok());
    (format != Some(0), format.is_none(), std::cmp::Reverse(number), format, lower)
}

/// Wikimedia names its scaled copies `640px-NAME.svg.png`.
fn without_thumbnail_width(stem: &str) -> &str {
    stem.split_once("px-").filter(|(width, _)| width.parse::<u32>().is_ok()).map_or(stem, |(_, rest)| rest)
}

/// `word` is in lower case, with its separators gone.
fn sound_named(word: &str) -> Option<Sound> {
    Some(match word {
        "setoff" | "settingoff" => Sound::SetOff,
        "landing" | "land" | "move" => Sound::Landing,
        "dodge" => Sound::Dodge,
        "capture" => Sound::Capture,
        "countdown" => Sound::Countdown,
        "start" => Sound::Start,
        "result" => Sound::Result,
        _ => return None,
    })
}

/// `word` is a kind's name in lower case, or a chess piece's letter.
pub fn kind_named(word: &str) -> Option<Kind> {
    let letter = word.parse().ok().and_then(shakmaty::Role::from_char).map(Kind::from);
    letter.or_else(|| Kind::ALL.into_iter().find(|kind| kind.name() == word))
}

/// Reads `wk`, `whiteking`, `kingw` or Wikimedia's `chessklt`, with the separators gone.
fn piece_named(word: &str) -> Option<Piece> {
    use Color::{Black, White};
    let word = word.strip_prefix("chess").unwrap_or(word);
    let marks = [("white", White), ("black", Black), ("w", White), ("b", Black), ("lt", White), ("dt", Black)];
    marks.into_iter().find_map(|(mark, color)| {
        let kind = [word.strip_prefix(mark), word.strip_suffix(mark)].into_iter().flatten().find_map(kind_named)?;
        Some(Piece { color, kind })
    })
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Role::Single(piece) => return write!(f, "{} {}", piece.color, piece.kind.name()),
            Role::Settings => "settings",
            Role::Tile { light: true } => "light squares",
            Role::Tile { light: false } => "dark squares",
            Role::Board => "board",
            Role::PieceSheet => "pieces",
            Role::TokenSheet => "tokens",
            Role::Background => "background",
            Role::Logo => "logo",
            Role::Font => "font",
            Role::BoldFont => "bold font",
            Role::FallbackFont => "fallback font",
            Role::Language => "language",
            Role::Sound(Sound::SetOff) => "set-off sound",
            Role::Sound(Sound::Landing) => "landing sound",
            Role::Sound(Sound::Dodge) => "dodge sound",
            Role::Sound(Sound::Capture) => "capture sound",
            Role::Sound(Sound::Countdown) => "countdown beep",
            Role::Sound(Sound::Start) => "start sound",
            Role::Sound(Sound::Result) => "result sound",
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_lone_letter_needs_its_twin() {
        let king = |color| Ok(Role::Single(Piece { color, kind: Kind::King }));
        assert_eq!(Role::of("K.svg", |name| name == "k.svg"), king(Color::White));
        assert_eq!(Role::of("k.svg", |name| name == "K.svg"), king(Color::Black));
        assert!(Role::of("k.svg", |name| name == "k.svg").is_err());
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn letter_case_never_matters(name in "(w|b|é|Chess_|tile|[0-9]{1,30}px-)?(K|n|bishop|white|klt45|)[._ -]{0,2}(png|svg|ttf)") {
            prop_assert_eq!(Role::of(&name, |_| false), Role::of(&name.to_uppercase(), |_| false));
            prop_assert!(rank(&name) == rank(&name.to_uppercase()));
        }
    }
}
