//! What a file is, told from its content.

use crate::chess::{movie, pgn};
use crate::services::file::HEAD_BYTES;
use crate::services::readers::{notices, picture as decode, tables, zip};
use crate::show::content::Source;
use crate::show::playlist::{FileKind, looks_like_list};
use crate::text::{self, Unplayable};

impl FileKind {
    pub fn of(source: &Source) -> Result<FileKind, Unplayable> {
        if source.path().is_some_and(|path| path.is_dir()) {
            return Ok(FileKind::Folder);
        }
        let head = source.read_head()?;
        if decode::is_picture(&head) {
            return Ok(FileKind::Picture);
        }
        let text = text::decode_text(&head);
        let is_whole = head.len() < HEAD_BYTES;
        if text.trim().is_empty() && is_whole {
            return Err(Unplayable::new("the file is empty"));
        }
        let extension = source.extension();
        let commands = movie::count_commands(&text);
        let evidence = pgn::evidence(&text);
        let is_list = looks_like_list(&text);
        let has_moves = commands > 0 || evidence.lines > 0 || is_list;
        if let Some(kind) = tables::kind(source, &head, &text, has_moves, evidence.has_game) {
            return Ok(kind);
        }
        let is_binary = text.chars().filter(|&c| c.is_control() && !c.is_whitespace()).count() * 20 > text.len();
        if let Some(kind) = notices::kind_of(source, &head, &text, !is_binary && !is_list)? {
            Ok(kind)
        } else if zip::may_hold_games(source, &head) {
            Ok(FileKind::Zip)
        } else if is_binary && evidence.lines < 3 && commands < 3 {
            Err(Unplayable::new("it is not a text file; save games as PGN, and movies as plain text"))
        } else if is_list {
            Ok(FileKind::Playlist)
        } else if commands > evidence.lines {
            Ok(FileKind::Movie)
        } else if evidence.has_game {
            Ok(FileKind::Pgn)
        } else if matches!(extension.as_str(), "toml" | "m3u" | "m3u8") {
            Ok(FileKind::Playlist)
        } else if is_whole {
            movie::read(&text).map(|_| FileKind::Movie)
        } else {
            // All of the head was preamble, so only the name is left to go by.
            Ok(if extension == "pgn" { FileKind::Pgn } else { FileKind::Movie })
        }
    }
}
