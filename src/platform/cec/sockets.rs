//! Every HDMI socket's adapter, found and kept ready while the show runs.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Power;
use super::adapter::{self, Adapter, AdapterRole};
use super::conversation::Conversation;
use crate::platform::Waker;
use crate::show::control::Input;

/// The adapters are asked this often whether a TV has come or gone, which is just under the loop's usual sleep.
const CHECK_INTERVAL: Duration = Duration::from_millis(900);
/// How often to look for adapters, whose driver may start after the show.
const SEARCH_INTERVAL: Duration = Duration::from_secs(4);
/// If more are waiting, the descriptor wakes the loop again.
const MAX_MESSAGES_A_POLL: usize = 32;

struct HdmiSocket {
    path: PathBuf,
    adapter: Adapter,
    conversation: Conversation,
    /// Whether the last check found that someone else had changed the adapter.
    was_changed: bool,
}

impl HdmiSocket {
    fn open(path: &Path) -> Option<HdmiSocket> {
        let adapter = Adapter::open(path).ok()?;
        if adapter.role().ok()? == AdapterRole::Other {
            return None;
        }
        adapter.listen().ok()?;
        Some(HdmiSocket { path: path.to_owned(), adapter, conversation: Conversation::default(), was_changed: true })
    }

    fn read_role(&mut self) -> io::Result<AdapterRole> {
        let role = self.adapter.role()?;
        match role {
            AdapterRole::Player(address) => self.conversation.set_address(address),
            AdapterRole::Unclaimed | AdapterRole::PlayerForSystem => self.conversation.set_address(None),
            AdapterRole::Other => return Err(io::ErrorKind::ResourceBusy.into()),
        }
        Ok(role)
    }

    fn check(&mut self) -> io::Result<()> {
        let is_changed = !matches!(self.read_role()?, AdapterRole::Player(_));
        // A `cec-ctl` that has just set the adapter up gets one interval to send its message.
        if is_changed && self.was_changed {
            // It is tried again at the next check.
            let _ = self.adapter.claim();
        }
        self.was_changed = is_changed;
        Ok(())
    }

    fn read(&mut self, inputs: &mut Vec<Input>) -> io::Result<()> {
        for _ in 0..MAX_MESSAGES_A_POLL {
            match self.adapter.receive() {
                Ok(Some((message, at))) => {
                    // The TV asks its questions as soon as we have an address, which may be before the next check.
                    self.read_role()?;
                    inputs.extend(self.conversation.hear(&message, at));
                }
                Ok(None) => {}
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => break,
                Err(error) => return Err(error),
            }
        }
        self.send();
        Ok(())
    }

    fn send(&mut self) {
        for message in self.conversation.take_outgoing() {
            // What matters is sent again until the TV confirms it.
            let _ = self.adapter.send(&message);
        }
    }
}

#[derive(Default)]
pub struct Tv {
    sockets: Vec<HdmiSocket>,
    next_check: Option<Instant>,
    next_search: Option<Instant>,
}

impl Tv {
    /// Switches the TV when `wanted` changes. With None it is never switched.
    pub fn follow(&mut self, wanted: Option<Power>, now: Instant) {
        if self.next_search.is_none_or(|due| due <= now) {
            self.next_search = Some(now + SEARCH_INTERVAL);
            for path in adapter::paths() {
                if self.sockets.iter().all(|socket| socket.path != path) {
                    self.sockets.extend(HdmiSocket::open(&path));
                }
            }
        }
        if self.next_check.is_none_or(|due| due <= now) {
            self.next_check = Some(now + CHECK_INTERVAL);
            self.sockets.retain_mut(|socket| socket.check().is_ok());
        }
        for socket in &mut self.sockets {
            socket.conversation.follow(wanted, now);
            socket.send();
        }
    }

    /// Whether a TV has given us an address, so that its remote can reach us.
    pub fn is_connected(&self) -> bool {
        self.sockets.iter().any(|socket| socket.conversation.has_address())
    }

    /// Collects the remote's keys, and answers the TV.
    pub fn poll(&mut self, inputs: &mut Vec<Input>) {
        self.sockets.retain_mut(|socket| socket.read(inputs).is_ok());
    }

    pub fn wakers(&self) -> impl Iterator<Item = Waker<'_>> {
        self.sockets.iter().map(|socket| socket.adapter.waker())
    }
}
