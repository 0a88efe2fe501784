//! Fetching the clipboard's text.

use clipboard_win::formats::CF_UNICODETEXT;
use clipboard_win::{Clipboard, raw};

use crate::platform::clipboard::{NO_TEXT, UNREADABLE};

/// Another program may have the clipboard open. The attempts are 5 ms apart.
const MAX_ATTEMPTS: usize = 200;

pub fn load() -> Result<Vec<u8>, String> {
    let unreadable = |error| format!("{UNREADABLE}: {error}");
    let _open = Clipboard::new_attempts(MAX_ATTEMPTS).map_err(unreadable)?;
    if !raw::is_format_avail(CF_UNICODETEXT) {
        return Err(NO_TEXT.to_owned());
    }
    let mut text = Vec::new();
    raw::get_string(&mut text).map_err(unreadable)?;
    Ok(text)
}
