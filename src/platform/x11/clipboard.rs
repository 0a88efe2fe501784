//! Reading the clipboard. Its owner is another program, which answers by events, late or never.

use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt as _, CreateWindowAux, EventMask, GetPropertyReply, Property, Window, WindowClass,
};

use super::connection::XConnection;
use super::error::XResult;

const MAX_MIB: usize = 4;
const MAX_BYTES: usize = MAX_MIB << 20;
const TIMEOUT: Duration = Duration::from_secs(2);
const NO_TEXT: &str = "the clipboard is empty, or holds no text";

x11rb::atom_manager! {
    Atoms: AtomsCookie { CLIPBOARD, UTF8_STRING, INCR, }
}

pub struct Clipboard {
    atoms: Atoms,
    /// Receives the text. Each request has a new one, so that a late answer is not taken for the next.
    window: Option<Window>,
    transfer: Option<Transfer>,
}

impl Clipboard {
    pub fn new(connection: &XConnection) -> XResult<Clipboard> {
        Ok(Clipboard { atoms: Atoms::new(connection)?.reply()?, window: None, transfer: None })
    }

    /// A request that is still open goes on, and its answer serves both.
    pub fn request(&mut self, connection: &XConnection, parent: Window) -> XResult<()> {
        if self.transfer.is_some() {
            return Ok(());
        }
        self.transfer = Some(Transfer::new(Instant::now()));
        let window = connection.generate_id()?;
        if let Some(old) = self.window.replace(window) {
            connection.destroy_window(old)?;
        }
        let events = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        connection.create_window(0, window, parent, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &events)?;
        let Atoms { CLIPBOARD: clipboard, UTF8_STRING: text, .. } = self.atoms;
        connection.convert_selection(window, clipboard, text, clipboard, x11rb::CURRENT_TIME)?;
        Ok(connection.flush()?)
    }

    /// Returns whether the event brought a part of the answer.
    pub fn handle(&mut self, connection: &XConnection, event: &Event) -> XResult<bool> {
        let (Some(window), Some(transfer)) = (self.window, &mut self.transfer) else { return Ok(false) };
        let has_data = match event {
            Event::SelectionNotify(event) => event.requestor == window,
            Event::PropertyNotify(event) => {
                event.window == window && event.state == Property::NEW_VALUE && transfer.state == State::Incremental
            }
            _ => false,
        };
        if has_data {
            // After a refusal there is no property, which reads as an empty one.
            let property = self.atoms.CLIPBOARD;
            let words = (MAX_BYTES / 4 + 1) as u32;
            let reply = connection.get_property(false, window, property, AtomEnum::ANY, 0, words)?.reply()?;
            transfer.receive(&reply, &self.atoms);
            // This asks the owner for the next part.
            connection.delete_property(window, property)?;
            connection.flush()?;
        }
        Ok(has_data)
    }

    pub fn take_answer(&mut self) -> Option<Result<String, String>> {
        self.transfer.take_if(|transfer| transfer.is_over(Instant::now())).map(Transfer::into_text)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Requested,
    /// The text comes in parts, and an empty one ends it.
    Incremental,
    Complete,
}

struct Transfer {
    state: State,
    deadline: Instant,
    /// One byte over the limit at most. The rest is read and dropped, as an owner left halfway may hang.
    bytes: Vec<u8>,
}

impl Transfer {
    fn new(now: Instant) -> Transfer {
        Transfer { state: State::Requested, deadline: now + TIMEOUT, bytes: Vec::new() }
    }

    fn receive(&mut self, property: &GetPropertyReply, atoms: &Atoms) {
        if property.type_ == atoms.INCR {
            self.state = State::Incremental;
            return;
        }
        if property.type_ == atoms.UTF8_STRING {
            let room = MAX_BYTES + 1 - self.bytes.len();
            self.bytes.extend(&property.value[..property.value.len().min(room)]);
        }
        if self.state == State::Requested || property.value.is_empty() {
            self.state = State::Complete;
        }
    }

    fn is_over(&self, now: Instant) -> bool {
        self.state == State::Complete || now >= self.deadline
    }

    fn into_text(self) -> Result<String, String> {
        if self.bytes.len() > MAX_BYTES {
            Err(format!("the clipboard's text is over the limit of {MAX_MIB} MiB"))
        } else if self.state != State::Complete {
            Err(format!("the clipboard gave no answer within {} seconds", TIMEOUT.as_secs()))
        } else if self.bytes.is_empty() {
            Err(NO_TEXT.to_owned())
        } else {
            String::from_utf8(self.bytes).map_err(|_| "the clipboard's text is not UTF-8".to_owned())
        }
    }
}

#[cfg(test)]
mod tests {
    use x11rb::protocol::xproto::Atom;

    use super::*;

    const TEXT: Atom = 2;
    const INCR: Atom = 3;
    const PICTURE: Atom = 4;

    /// Whether it is over before the deadline, and the answer.
    fn answer(parts: &[(Atom, &[u8])]) -> (bool, Result<String, String>) {
        let now = Instant::now();
        let mut transfer = Transfer::new(now);
        for &(type_, value) in parts {
            assert!(!transfer.is_over(now));
            let property = GetPropertyReply { type_, value: value.to_vec(), ..GetPropertyReply::default() };
            transfer.receive(&property, &Atoms { CLIPBOARD: 1, UTF8_STRING: TEXT, INCR });
        }
        assert!(transfer.is_over(now + TIMEOUT));
        (transfer.is_over(now), transfer.into_text())
    }

    #[test]
    fn text_arrives_whole_or_in_parts_that_may_split_a_letter() {
        let expected = (true, Ok("Réti".to_owned()));
        assert_eq!(answer(&[(TEXT, "Réti".as_bytes())]), expected);
        assert_eq!(answer(&[(INCR, b""), (TEXT, b"R\xc3"), (TEXT, b"\xa9ti"), (TEXT, b"")]), expected);
    }

    #[test]
    fn the_limit_is_exact() {
        let full = vec![b'a'; MAX_BYTES];
        assert_eq!(answer(&[(TEXT, &full)]).1.map(|text| text.len()), Ok(MAX_BYTES));
        let (_, over) = answer(&[(INCR, b""), (TEXT, &full), (TEXT, b"a"), (TEXT, &full)]);
        assert!(over.unwrap_err().contains("limit of 4 MiB"));
    }

    #[test]
    fn anything_else_gets_its_reason() {
        for part in [(x11rb::NONE, &b""[..]), (TEXT, b""), (PICTURE, b"GIF89a")] {
            assert_eq!(answer(&[part]), (true, Err(NO_TEXT.to_owned())));
        }
        assert!(answer(&[(TEXT, b"R\xe9ti")]).1.unwrap_err().contains("UTF-8"));
        for parts in [&[][..], &[(INCR, &b""[..]), (TEXT, b"1. e4")]] {
            let (is_over, text) = answer(parts);
            assert!(!is_over && text.unwrap_err().contains("no answer"));
        }
    }
}
