//! Reading the clipboard. Its owner is another program, which may answer late or never, so a thread waits for it.

use std::io::{self, PipeReader};
use std::os::fd::AsFd;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use x11_clipboard::Clipboard;
use x11_clipboard::error::Error;

use crate::platform::sleep::Waker;

const MAX_MIB: usize = 4;
const TIMEOUT: Duration = Duration::from_secs(5);
const NO_TEXT: &str = "the clipboard is empty, or holds no text";
pub const UNREADABLE: &str = "the clipboard cannot be read";

/// One request for the clipboard's text.
pub struct Paste {
    answer: Receiver<Result<String, String>>,
    /// The thread closes the other end once it has answered, which wakes the loop.
    done: PipeReader,
}

impl Paste {
    pub fn start() -> io::Result<Paste> {
        let (sender, answer) = mpsc::channel();
        let (done, busy) = io::pipe()?;
        std::thread::Builder::new().spawn(move || {
            let _ = sender.send(text_of(load()));
            drop(busy);
        })?;
        Ok(Paste { answer, done })
    }

    pub fn waker(&self) -> Waker<'_> {
        self.done.as_fd()
    }

    /// The text, or why there is none, once the thread has answered.
    pub fn answer(&self) -> Option<Result<String, String>> {
        match self.answer.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(UNREADABLE.to_owned())),
        }
    }
}

fn load() -> Result<Vec<u8>, Error> {
    let clipboard = Clipboard::new()?;
    let atoms = &clipboard.getter.atoms;
    clipboard.load(atoms.clipboard, atoms.utf8_string, atoms.property, TIMEOUT)
}

fn text_of(loaded: Result<Vec<u8>, Error>) -> Result<String, String> {
    match loaded {
        Ok(bytes) if bytes.is_empty() => Err(NO_TEXT.to_owned()),
        Ok(bytes) if bytes.len() > MAX_MIB << 20 => {
            Err(format!("the clipboard's text is over the limit of {MAX_MIB} MiB"))
        }
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| "the clipboard's text is not UTF-8".to_owned()),
        Err(Error::UnexpectedType(_)) => Err(NO_TEXT.to_owned()),
        Err(Error::Timeout) => Err(format!("the clipboard gave no answer within {} seconds", TIMEOUT.as_secs())),
        Err(error) => Err(format!("{UNREADABLE}: {error}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_exact_and_each_refusal_has_its_reason() {
        let limit = MAX_MIB << 20;
        assert_eq!(text_of(Ok(vec![b'a'; limit])).map(|text| text.len()), Ok(limit));
        for (loaded, reason) in [
            (Ok(vec![b'a'; limit + 1]), "limit of 4 MiB"),
            (Ok(Vec::new()), NO_TEXT),
            (Ok(b"R\xe9ti".to_vec()), "not UTF-8"),
            (Err(Error::UnexpectedType(4)), NO_TEXT),
            (Err(Error::Timeout), "no answer"),
        ] {
            assert!(text_of(loaded).unwrap_err().contains(reason), "{reason}");
        }
    }
}
