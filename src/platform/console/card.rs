//! A graphics card under `/dev/dri`, and its sockets.

use std::fs::{self, File};
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};

use drm::Device as _;
use drm::control::{Device as _, connector};

use crate::platform::node;
use crate::platform::output::OpenError;

pub struct Card {
    pub file: File,
    pub path: PathBuf,
}

impl AsFd for Card {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.file.as_fd()
    }
}

impl drm::Device for Card {}
impl drm::control::Device for Card {}

impl Card {
    pub fn open(path: &Path) -> Result<Card, String> {
        let file = node::open(path).map_err(|error| node::explain(path, &error))?;
        let card = Card { file, path: path.to_owned() };
        if card.sockets(false).is_empty() {
            return Err(format!("{} has no socket for a display", path.display()));
        }
        Ok(card)
    }

    pub fn claim(&self) -> Result<(), OpenError> {
        self.acquire_master_lock().map_err(|_| OpenError {
            why: format!("{} is in use by a desktop, the chessreel service or another program", self.path.display()),
            is_taken: true,
        })
    }

    /// Probing reads the TV's modes afresh. It is slow, and can make the picture flicker.
    pub fn sockets(&self, probe: bool) -> Vec<connector::Info> {
        let Ok(resources) = self.resource_handles() else { return Vec::new() };
        resources.connectors().iter().filter_map(|&socket| self.get_connector(socket, probe).ok()).collect()
    }

    /// How the TV describes itself, which changes when some TVs wake without ever having seemed unplugged.
    pub fn edid(&self, socket: &connector::Info) -> Vec<u8> {
        let card = self.path.file_name().unwrap_or_default().display();
        fs::read(format!("/sys/class/drm/{card}-{socket}/edid")).unwrap_or_default()
    }
}

pub fn card_paths() -> Vec<PathBuf> {
    node::list("/dev/dri", "card")
}
