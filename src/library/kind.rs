//! What a file is, told from its content.

use super::{decode, notices};
use crate::playlist::{FileKind, looks_like_list};
use crate::source::{self, Source, Unplayable};
use crate::{movie, pgn};

const HEAD: u64 = 16 << 10;

impl FileKind {
    pub fn of(source: &Source) -> Result<FileKind, Unplayable> {
        if source.path().is_some_and(|path| path.is_dir()) {
            return Ok(FileKind::Folder);
        }
        let head = source.read(0, HEAD)?;
        if decode::is_picture(&head) {
            return Ok(FileKind::Picture);
        }
        let text = source::decode_text(&head);
        if text.trim().is_empty() && head.len() < HEAD as usize {
            return Err(Unplayable::new("the file is empty"));
        }
        let extension = source.path().and_then(|path| path.extension()).map(|extension| extension.to_ascii_lowercase());
        let named = |wanted: &str| extension.as_deref().is_some_and(|extension| extension == wanted);

        let (commands, evidence) = (movie::count_commands(&text), pgn::evidence(&text));
        let has_moves = commands > 0 || evidence.lines > 0 || looks_like_list(&text);
        if let Some(kind) = super::tables::kind(source, &head, &text, has_moves, evidence.has_game) {
            return Ok(kind);
        }
        let is_binary = text.chars().filter(|&c| c.is_control() && !c.is_whitespace()).count() * 20 > text.len();
        if let Some(kind) = notices::kind_of(source, &head, &text)? {
            Ok(kind)
        } else if super::zip::may_hold_games(source, &head) {
            Ok(FileKind::Zip)
        } else if is_binary && evidence.lines < 3 && commands < 3 {
            Err(Unplayable::new("it is not a text file; save games as PGN, and movies as plain text"))
        } else if looks_like_list(&text) {
            Ok(FileKind::Playlist)
        } else if commands > evidence.lines {
            Ok(FileKind::Movie)
        } else if evidence.has_game {
            Ok(FileKind::Pgn)
        } else if named("toml") || named("m3u") || named("m3u8") {
            Ok(FileKind::Playlist)
        } else if head.len() < HEAD as usize {
            movie::read(&text).map(|_| FileKind::Movie)
        } else {
            // All of the head was preamble, so only the name is left to go by.
            Ok(if named("pgn") { FileKind::Pgn } else { FileKind::Movie })
        }
    }
}
