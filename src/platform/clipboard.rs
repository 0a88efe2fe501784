//! Reading the clipboard. Its owner is another program, which may answer late or never, so a thread waits for it.

use std::io;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::bell::Bell;
use super::desktop::clipboard::load;
use super::sleep::Waker;

const MAX_MIB: usize = 4;
pub const NO_TEXT: &str = "the clipboard is empty, or holds no text";
pub const UNREADABLE: &str = "the clipboard cannot be read";

/// One request for the clipboard's text.
pub struct Paste {
    answer: Receiver<Result<String, String>>,
    answered: Bell,
}

impl Paste {
    pub fn start() -> io::Result<Paste> {
        let (sender, answer) = mpsc::channel();
        let answered = Bell::new();
        let bell = answered.clone();
        std::thread::Builder::new().spawn(move || {
            let _ = sender.send(load().and_then(text_of));
            bell.ring();
        })?;
        Ok(Paste { answer, answered })
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        self.answered.waker()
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

fn text_of(bytes: Vec<u8>) -> Result<String, String> {
    if bytes.is_empty() {
        return Err(NO_TEXT.to_owned());
    }
    if bytes.len() > MAX_MIB << 20 {
        return Err(format!("the clipboard's text is over the limit of {MAX_MIB} MiB"));
    }
    String::from_utf8(bytes).map_err(|_| "the clipboard's text is not UTF-8".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_exact_and_each_refusal_has_its_reason() {
        let limit = MAX_MIB << 20;
        assert_eq!(text_of(vec![b'a'; limit]).map(|text| text.len()), Ok(limit));
        for (bytes, reason) in
            [(vec![b'a'; limit + 1], "limit of 4 MiB"), (Vec::new(), NO_TEXT), (b"R\xe9ti".to_vec(), "not UTF-8")]
        {
            assert!(text_of(bytes).unwrap_err().contains(reason), "{reason}");
        }
    }
}
