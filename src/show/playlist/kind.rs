//! What a file is, told from its content.

use crate::pack::Picture;
use crate::source::{self, Source, Unplayable};
use crate::{movie, pgn};

const HEAD: u64 = 16 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Folder,
    Playlist,
    Movie,
    Pgn,
    Picture,
    /// A file or folder to follow. Only a flag or a playlist can say so.
    Live,
}

impl Kind {
    pub fn of(source: &Source) -> Result<Kind, Unplayable> {
        if source.path().is_some_and(|path| path.is_dir()) {
            return Ok(Kind::Folder);
        }
        let head = source.read(0, HEAD)?;
        if Picture::is_one(&head) {
            return Ok(Kind::Picture);
        }
        let text = source::decode_text(&head);
        if text.trim().is_empty() && head.len() < HEAD as usize {
            return Err(Unplayable::new("the file is empty"));
        }
        let extension = source.path().and_then(|path| path.extension()).map(|extension| extension.to_ascii_lowercase());
        let named = |wanted: &str| extension.as_deref().is_some_and(|extension| extension == wanted);

        let (commands, evidence) = (movie::count_commands(&text), pgn::evidence(&text));
        let is_binary = text.chars().filter(|&c| c.is_control() && !c.is_whitespace()).count() * 20 > text.len();
        if is_binary && evidence.lines < 3 && commands < 3 {
            Err(Unplayable::new("it is not a text file; save games as PGN, and movies as plain text"))
        } else if super::list::looks_like_one(&text) {
            Ok(Kind::Playlist)
        } else if commands > evidence.lines {
            Ok(Kind::Movie)
        } else if evidence.has_game {
            Ok(Kind::Pgn)
        } else if named("toml") || named("m3u") || named("m3u8") {
            Ok(Kind::Playlist)
        } else if head.len() < HEAD as usize {
            movie::read(&text).map(|_| Kind::Movie)
        } else {
            // All of the head was preamble, so only the name is left to go by.
            Ok(if named("pgn") { Kind::Pgn } else { Kind::Movie })
        }
    }
}
