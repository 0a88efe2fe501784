//! Fetching the clipboard's text from the program that owns it.

use std::time::Duration;

use x11_clipboard::Clipboard;
use x11_clipboard::error::Error;

use crate::platform::clipboard::{NO_TEXT, UNREADABLE};

const TIMEOUT: Duration = Duration::from_secs(5);

pub fn load() -> Result<Vec<u8>, String> {
    let clipboard = Clipboard::new().map_err(explain)?;
    let atoms = &clipboard.getter.atoms;
    clipboard.load(atoms.clipboard, atoms.utf8_string, atoms.property, TIMEOUT).map_err(explain)
}

fn explain(error: Error) -> String {
    match error {
        Error::UnexpectedType(_) => NO_TEXT.to_owned(),
        Error::Timeout => format!("the clipboard gave no answer within {} seconds", TIMEOUT.as_secs()),
        error => format!("{UNREADABLE}: {error}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_failure_has_its_reason() {
        assert_eq!(explain(Error::UnexpectedType(4)), NO_TEXT);
        assert!(explain(Error::Timeout).contains("no answer"));
    }
}
