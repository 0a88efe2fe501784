//! Reads the organiser's password and the token for Lichess, from files that the show cannot put on the screen.

use std::path::{Path, PathBuf};

use super::opening::plan_of;
use super::terminal::Failure;
use crate::services::live::network::LichessToken;
use crate::services::web::MAX_PASSWORD_BYTES;
use crate::show::content::Source;
use crate::show::plan::{Row, Verdict};
use crate::show::playlist::FileKind;
use crate::text::Unplayable;

/// Whether a file is a path of the show, or lies in that folder. Its `real_path` has no links in it.
fn lies_in(real_path: &Path, show_path: &Path) -> bool {
    show_path.canonicalize().is_ok_and(|folder| real_path.starts_with(folder))
}

/// Whether a path of the show is a playlist, in whose folder the file lies.
fn lies_beside(real_path: &Path, show_path: &Path) -> bool {
    let Ok(list) = show_path.canonicalize() else { return false };
    let is_near = list.parent().is_some_and(|folder| real_path.starts_with(folder));
    is_near && list.is_file() && FileKind::of(&Source::File(list)) == Ok(FileKind::Playlist)
}

/// Whether a playlist leads to the file. Even one that cannot be played is quoted in the list of problems.
fn is_listed(real_path: &Path, list: &Path) -> bool {
    let is_the_file =
        |row: &Row| row.source.path().and_then(|path| path.canonicalize().ok()).as_deref() == Some(real_path);
    let is_read = |row: &Row| !matches!(row.verdict, Verdict::Private | Verdict::Unlisted(_));
    plan_of(Source::File(list.to_owned())).rows.iter().any(|row| is_read(row) && is_the_file(row))
}

/// `paths` are the show's. A hidden file may lie among them, since a folder does not play it.
pub fn read_password(file: &Path, paths: &[PathBuf]) -> Result<String, Failure> {
    let read = || {
        let text = Source::File(file.to_owned()).read_text(1, "password file")?;
        let real_path = file.canonicalize()?;
        let is_hidden = real_path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let shows_it = |path: &PathBuf| {
            (lies_in(&real_path, path) && !is_hidden) || (lies_beside(&real_path, path) && is_listed(&real_path, path))
        };
        let password = text.lines().next().unwrap_or_default().trim();
        if paths.iter().any(shows_it) {
            Err(Unplayable::new("it would be shown on the screen; keep it outside the show's folders"))
        } else if password.is_empty() {
            Err(Unplayable::new("its first line is empty, and should be the password"))
        } else if password.len() > MAX_PASSWORD_BYTES {
            Err(Unplayable::new(format!("the password is over the limit of {MAX_PASSWORD_BYTES} bytes")))
        } else {
            Ok(password.to_owned())
        }
    };
    read().map_err(|why| Failure::unplayable(&file.to_string_lossy(), &why))
}

/// `paths` are the show's. A file among them, or beside a playlist, could be shown on the screen or given to a phone.
pub fn read_token(file: Option<&Path>, paths: &[PathBuf]) -> Result<Option<LichessToken>, Failure> {
    let read = |file: &Path| {
        let real_path = file.canonicalize()?;
        if paths.iter().any(|path| lies_in(&real_path, path) || lies_beside(&real_path, path)) {
            return Err(Unplayable::new("it could be shown on the screen; keep it outside the show's folders"));
        }
        LichessToken::new(&Source::File(real_path).read_text(1, "token file")?)
    };
    // Someone may give the token itself in the place of its file, so the name is not repeated.
    file.map(read).transpose().map_err(|why| Failure::unplayable("--lichess-token-file", &why))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_password_beside_a_playlist_is_refused_only_if_the_list_leads_to_it() {
        let folder = tempfile::tempdir().unwrap();
        let list = folder.path().join("club.toml");
        for name in ["key.txt", "password"] {
            let file = folder.path().join(name);
            fs::write(&file, "rook and pawn ending\n").unwrap();
            for (path, is_refused) in [(".", true), (name, true), ("builtin:begin", false)] {
                fs::write(&list, format!("[[item]]\npath = '{path}'\n")).unwrap();
                assert_eq!(read_password(&file, std::slice::from_ref(&list)).is_err(), is_refused, "{name} by {path}");
            }
        }
    }
}
