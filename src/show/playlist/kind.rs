//! The kinds of file, and the one description of each.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Folder,
    Playlist,
    /// A zip of PGN files.
    Zip,
    Movie,
    Pgn,
    Picture,
    Table,
    Tournament,
    Notice,
    /// A PDF.
    Document,
    /// A file, folder or address to follow. Only a flag or a playlist can say so.
    Live,
    /// A page that the show makes itself.
    Page,
}

pub struct Description {
    /// The `kind` of `check --json`.
    pub name: &'static str,
    /// Whether any file at all could be shown as this kind, so that a kiosk takes it only from its own folders.
    pub is_confined: bool,
    /// Whether it is so slow to read that this starts while the item before it is on screen.
    pub is_read_ahead: bool,
}

impl FileKind {
    pub fn description(self) -> Description {
        match self {
            FileKind::Folder => Description { name: "folder", is_confined: false, is_read_ahead: false },
            FileKind::Playlist => Description { name: "playlist", is_confined: false, is_read_ahead: false },
            FileKind::Movie => Description { name: "movie", is_confined: false, is_read_ahead: false },
            FileKind::Pgn | FileKind::Zip | FileKind::Live => {
                Description { name: "pgn", is_confined: false, is_read_ahead: false }
            }
            FileKind::Page => Description { name: "page", is_confined: false, is_read_ahead: false },
            FileKind::Picture => Description { name: "picture", is_confined: false, is_read_ahead: true },
            FileKind::Table => Description { name: "table", is_confined: true, is_read_ahead: false },
            FileKind::Tournament => Description { name: "tournament", is_confined: true, is_read_ahead: false },
            FileKind::Notice => Description { name: "notice", is_confined: true, is_read_ahead: false },
            FileKind::Document => Description { name: "document", is_confined: true, is_read_ahead: true },
        }
    }

    /// The kind that a name's extension tells. `.txt` tells none, since movies, games and notices all have it.
    pub fn of_name(name: &str) -> Option<FileKind> {
        let name = name.to_ascii_lowercase();
        // Notepad adds this ending unasked.
        let name = name.strip_suffix(".txt").filter(|name| name.ends_with(".toml")).unwrap_or(&name);
        Some(match name.rsplit_once('.')?.1 {
            "toml" | "m3u" | "m3u8" => FileKind::Playlist,
            "zip" => FileKind::Zip,
            "pgn" | "epd" => FileKind::Pgn,
            "png" | "jpg" | "jpeg" | "gif" | "webp" | "svg" => FileKind::Picture,
            "csv" | "tsv" | "tab" | "xlsx" | "xlsm" | "xlsb" | "xls" | "ods" => FileKind::Table,
            "html" | "htm" | "xhtml" | "shtml" => FileKind::Table,
            "trf" => FileKind::Tournament,
            "md" | "markdown" | "docx" => FileKind::Notice,
            "pdf" => FileKind::Document,
            _ => return None,
        })
    }
}
