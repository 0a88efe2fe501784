//! x11rb's connection, without the system calls that it would make in vain for every frame.

use std::cell::Cell;
use std::io::{self, IoSlice};
use std::os::fd::{AsFd, BorrowedFd};

use x11rb::reexports::x11rb_protocol::parse_display::parse_display;
use x11rb::reexports::x11rb_protocol::xauth::get_auth;
use x11rb::rust_connection::{DefaultStream, PollMode, RustConnection, Stream};
use x11rb::utils::RawFdContainer;

use super::error::XResult;

pub type XConnection = RustConnection<Socket>;

/// Connects to a display, and returns the number of its screen as well.
pub fn connect(name: &str) -> XResult<(XConnection, usize)> {
    let display = parse_display(Some(name))?;
    let attempts = display.connect_instruction().map(|address| DefaultStream::connect(&address));
    let mut failure = io::ErrorKind::NotFound.into();
    for attempt in attempts {
        match attempt {
            Ok((stream, (family, address))) => {
                let (method, key) = get_auth(family, &address, display.display).ok().flatten().unwrap_or_default();
                let socket = Socket { stream, is_full: Cell::new(false), has_read: Cell::new(false) };
                let screen = display.screen.into();
                return Ok((RustConnection::connect_to_stream_with_auth_info(socket, screen, method, key)?, screen));
            }
            Err(error) => failure = error,
        }
    }
    Err(failure.into())
}

pub struct Socket {
    stream: DefaultStream,
    /// Whether the last write would have blocked.
    is_full: Cell<bool>,
    has_read: Cell<bool>,
}

impl Socket {
    pub fn descriptor(&self) -> BorrowedFd<'_> {
        self.stream.as_fd()
    }

    /// Whether x11rb may hold events that it has read already, and that would wake nobody.
    pub fn may_hold_events(&self) -> bool {
        self.has_read.get()
    }

    /// Call it when x11rb has said that it has no event.
    pub fn note_no_events(&self) {
        self.has_read.set(false);
    }

    fn note_write(&self, outcome: io::Result<usize>) -> io::Result<usize> {
        self.is_full.set(outcome.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock));
        outcome
    }
}

impl Stream for Socket {
    /// x11rb polls before each request, and tries again if the write would block.
    fn poll(&self, mode: PollMode) -> io::Result<()> {
        if mode.writable() && !self.is_full.get() { Ok(()) } else { self.stream.poll(mode) }
    }

    fn read(&self, buffer: &mut [u8], descriptors: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.stream.read(buffer, descriptors).inspect(|_| self.has_read.set(true))
    }

    fn write(&self, bytes: &[u8], descriptors: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.note_write(self.stream.write(bytes, descriptors))
    }

    fn write_vectored(&self, parts: &[IoSlice<'_>], descriptors: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.note_write(self.stream.write_vectored(parts, descriptors))
    }
}
