//! What a file is: a telling extension decides, and the content decides only the rest.

use crate::chess::{movie, pgn};
use crate::services::disk;
use crate::services::file::HEAD_BYTES;
use crate::services::readers::office::{self, Format};
use crate::services::readers::{notice, picture, table, tournament, zip};
use crate::show::content::Source;
use crate::show::playlist::{FileKind, looks_like_list};
use crate::text::{self, Unplayable};

const EMPTY: &str = "the file is empty";
const NOT_TEXT: &str = "it is not a text file; save games as PGN, and movies as plain text";

impl FileKind {
    pub fn of(source: &Source) -> Result<FileKind, Unplayable> {
        if source.path().is_some_and(disk::is_folder) {
            return Ok(FileKind::Folder);
        }
        of_file(source, source.stamp()?.length)
    }
}

/// `length` is that of the file, which is an ordinary one.
pub(super) fn of_file(source: &Source, length: u64) -> Result<FileKind, Unplayable> {
    let kind = match source {
        Source::Text { .. } => return Ok(FileKind::Notice),
        Source::Builtin { name, .. } => crate::show::content::builtin::kind_of(name),
        _ => FileKind::of_name(&source.short_name()),
    };
    let kind = match kind {
        // An empty list has a meaning.
        Some(FileKind::Playlist) => return Ok(FileKind::Playlist),
        _ if length == 0 => return Err(Unplayable::new(EMPTY)),
        // The reader of these would show any bytes at all, or could not name the cause.
        Some(kind @ (FileKind::Notice | FileKind::Document)) => confirm(source, kind)?,
        Some(kind) => kind,
        None => by_content(source)?,
    };
    let stem = source.path().and_then(|path| path.file_stem()).unwrap_or_default();
    if kind == FileKind::Notice && notice::is_readme(&stem.to_string_lossy()) {
        return Err(Unplayable::new("a README or licence is no notice; rename it to show it"));
    }
    Ok(kind)
}

fn confirm(source: &Source, kind: FileKind) -> Result<FileKind, Unplayable> {
    let head = source.read_head()?;
    let text = text::decode_text(&head);
    match office_format(source, &head)? {
        None if text.trim().is_empty() && head.len() < HEAD_BYTES => Err(Unplayable::new(EMPTY)),
        None if is_binary(&text) => text::refuse_wide(&text)
            .and(Err(Unplayable::new("it is not what its name says; save or download it again"))),
        Some(Format::Pdf) => Ok(FileKind::Document),
        Some(Format::Docx) | None => Ok(kind),
    }
}

fn by_content(source: &Source) -> Result<FileKind, Unplayable> {
    let head = source.read_head()?;
    let text = text::decode_text(&head);
    let is_whole = head.len() < HEAD_BYTES;
    let extension = source.extension();
    if picture::is_picture(&head) {
        return Ok(FileKind::Picture);
    } else if text.trim().is_empty() && is_whole {
        return Err(Unplayable::new(EMPTY));
    } else if tournament::is_trf(&text) {
        return Ok(FileKind::Tournament);
    }

    let commands = movie::count_commands(&text);
    let evidence = pgn::evidence(&text);
    let is_list = looks_like_list(&text);
    let has_moves = commands > 0 || evidence.lines > 0 || evidence.has_game || is_list;
    // Moves may stand in a workbook or on a web page, but plain text that has them is a game or a movie.
    let is_table = table::Format::of(&head, &text, &extension)
        .is_some_and(|format| !has_moves || matches!(format, table::Format::Workbook | table::Format::WebPage));
    if is_table {
        return Ok(FileKind::Table);
    }
    let is_plain_text = extension == "txt" && !source.short_name().to_lowercase().ends_with(".pgn.txt");
    Ok(match office_format(source, &head)? {
        Some(Format::Pdf) => FileKind::Document,
        Some(Format::Docx) => FileKind::Notice,
        None if zip::may_hold_games(source, &head) => FileKind::Zip,
        None if is_binary(&text) && evidence.lines < 3 && commands < 3 => {
            return text::refuse_wide(&text).and(Err(Unplayable::new(NOT_TEXT)));
        }
        None if is_list => FileKind::Playlist,
        None if is_plain_text && notice::is_prose(&text) => FileKind::Notice,
        None if commands > evidence.lines => FileKind::Movie,
        None if evidence.has_game => FileKind::Pgn,
        None if is_whole => movie::read(&text).map(|_| FileKind::Movie)?,
        None => FileKind::Movie,
    })
}

/// The error names a format that cannot be shown.
fn office_format(source: &Source, head: &[u8]) -> Result<Option<Format>, Unplayable> {
    const TAIL_LENGTH: u64 = 64 << 10;
    let tail = || source.stamp().and_then(|stamp| source.read(stamp.length.saturating_sub(TAIL_LENGTH), TAIL_LENGTH));
    office::format_of(head, &source.extension(), || tail().unwrap_or_default())
}

fn is_binary(text: &str) -> bool {
    text.chars().filter(|&c| c.is_control() && !c.is_whitespace()).count() * 20 > text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_telling_extension_decides_and_the_content_only_the_rest() {
        let folder = tempfile::tempdir().unwrap();
        let page = "<html><p>\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0\n</p></html>";
        for (name, text, kind) in [
            ("report.html", page, FileKind::Table),
            ("report.php", page, FileKind::Table),
            ("agm.md", "# AGM\n[[item]]\n[White \"Ann\"]\n1. e4 e5", FileKind::Notice),
            ("openings.CSV", "e2 e4 100\ne7 e5 100", FileKind::Table),
            ("game.txt", "1. e4 e5 2. Nf3 *", FileKind::Pgn),
            ("movie", "e2 e4 100", FileKind::Movie),
            ("agm.txt", "Please read this first.\n[[Agenda items]]\nThank you.", FileKind::Notice),
            ("show.txt", "[[item]]\npath = 'a'", FileKind::Playlist),
        ] {
            std::fs::write(folder.path().join(name), text).unwrap();
            assert_eq!(FileKind::of(&Source::File(folder.path().join(name))), Ok(kind), "{name}");
        }
    }
}
