//! A display through DRM/KMS: finding the TV, and following it as it comes, goes and wakes.
//!
//! The kernel brings the text console back when the card is closed, however the program ends.

use std::os::fd::AsFd;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;
use std::{fs, io};

use drm::Device as _;
use drm::control::connector::{self, Interface, State};
use drm::control::{Device as _, Mode, ModeFlags, ModeTypeFlags};

use super::card::{Card, card_paths};
use super::display::{Display, DisplayBuffer};
use super::mode::{self, ModeInfo};
use super::pixels::DisplaySurface;
use super::scanout::{Scanout, mode_size};
use super::tv_modes;
use crate::platform::output::{DEFAULT_PERIOD, OpenError};
use crate::platform::sleep::Waker;
use crate::raster::{Rect, Size};

const NO_CARD: &str = "there is no graphics card under /dev/dri";
const NO_TV: &str = "none is connected and switched on";
/// While nothing is shown or the TV's modes are unknown, every so many checks ask the sockets
/// themselves, as some announce nothing.
const CHECKS_PER_PROBE: u32 = 5;

fn best_of(modes: &[Mode], wanted: Option<Size>) -> Option<Mode> {
    let describe = |mode: &Mode| ModeInfo {
        size: mode_size(mode),
        hertz: mode.vrefresh(),
        is_interlaced: mode.flags().contains(ModeFlags::INTERLACE),
        is_preferred: mode.mode_type().contains(ModeTypeFlags::PREFERRED),
    };
    let infos: Vec<ModeInfo> = modes.iter().map(describe).collect();
    mode::choose(&infos, wanted).map(|index| modes[index])
}

/// Lists the modes with the best first. There are none if nothing is connected.
fn modes_to_try(card: &Card, socket: &connector::Info, wanted: Option<Size>) -> Vec<Mode> {
    if socket.state() == State::Disconnected {
        return Vec::new();
    }
    let mut modes = Vec::new();
    if card.edid(socket).is_empty() {
        let command_line = fs::read_to_string("/proc/cmdline").unwrap_or_default();
        modes.extend(best_of(&tv_modes::asked_for(&command_line, &socket.to_string()), wanted));
    }
    modes.extend(best_of(socket.modes(), wanted));
    modes
}

/// Whether the TV may yet say what it can do. Built-in panels never will, and probing an analogue socket can flicker.
fn awaits_edid(scanout: &Scanout) -> bool {
    use Interface::{DVID, DVII, DisplayPort, HDMIA, HDMIB, Virtual};
    !scanout.has_edid && matches!(scanout.socket.interface(), HDMIA | HDMIB | DVID | DVII | DisplayPort | Virtual)
}

/// What the kernel last learnt of a socket.
#[derive(PartialEq)]
struct Sighting {
    state: State,
    edid: Vec<u8>,
    modes: Vec<Mode>,
}

impl Sighting {
    fn of(card: &Card, socket: &connector::Info) -> Sighting {
        Sighting { state: socket.state(), edid: card.edid(socket), modes: socket.modes().to_vec() }
    }
}

pub struct Kms {
    wanted: Option<Size>,
    /// Every card with sockets, as a TV may turn up on any of them.
    cards: Vec<Rc<Card>>,
    scanout: Result<Scanout, String>,
    /// This is how each socket stood when a TV was last looked for.
    seen: Vec<Sighting>,
    checks_since_probe: u32,
}

impl Kms {
    /// The display takes no card before its first check.
    pub fn idle(wanted: Option<Size>) -> Kms {
        Kms {
            wanted,
            cards: Vec::new(),
            scanout: Err(NO_TV.into()),
            seen: Vec::new(),
            checks_since_probe: CHECKS_PER_PROBE,
        }
    }

    /// Opening succeeds with no TV, if there is a card to wait on.
    pub fn open(wanted: Option<Size>) -> Result<Kms, OpenError> {
        let mut kms = Kms::idle(wanted);
        let refusals = kms.open_cards();
        kms.look_for_tv();
        let is_taken = refusals.iter().any(|refusal| refusal.is_taken);
        if kms.scanout.is_ok() || !(kms.cards.is_empty() || is_taken) {
            return Ok(kms);
        }
        let reasons: Vec<String> = refusals.into_iter().map(|refusal| refusal.why).collect();
        Err(OpenError { why: if reasons.is_empty() { NO_CARD.into() } else { reasons.join(", and ") }, is_taken })
    }

    /// Cards come and go too: during boot the real driver replaces the firmware's.
    fn open_cards(&mut self) -> Vec<OpenError> {
        self.cards.retain(|card| card.resource_handles().is_ok());
        let mut paths = card_paths();
        paths.retain(|path| self.cards.iter().all(|card| card.path != *path));
        let mut take = |path: &Path| {
            let card = Card::open(path)?;
            card.claim().map(|()| self.cards.push(Rc::new(card)))
        };
        paths.iter().filter_map(|path| take(path).err()).collect()
    }

    fn sockets(&self, probe: bool) -> impl Iterator<Item = (&Rc<Card>, connector::Info)> {
        self.cards.iter().flat_map(move |card| card.sockets(probe).into_iter().map(move |socket| (card, socket)))
    }

    fn look_for_tv(&mut self) {
        // Letting go first turns the signal off, so that a TV that has just woken gets a fresh one.
        self.scanout = Err(NO_TV.into());
        let mut sockets: Vec<_> = self.sockets(true).collect();
        let seen = sockets.iter().map(|(card, socket)| Sighting::of(card, socket)).collect();
        // An analogue socket cannot tell whether anything is plugged in.
        let is_analogue = |kind| matches!(kind, Interface::Composite | Interface::SVideo | Interface::TV);
        // A socket that is forced on counts as connected, but only a TV gives an EDID.
        sockets.sort_by_cached_key(|(card, socket)| {
            (socket.state() != State::Connected, is_analogue(socket.interface()), card.edid(socket).is_empty())
        });
        let mut scanout = Err(NO_TV.to_owned());
        for (card, socket) in sockets {
            for mode in modes_to_try(card, &socket, self.wanted) {
                scanout = scanout.or_else(|_| {
                    Scanout::start(card, &socket, mode)
                        .map_err(|error| format!("{socket} cannot be set to {}: {error}", mode_size(&mode)))
                });
            }
        }
        self.scanout = scanout;
        self.seen = seen;
        self.checks_since_probe = 0;
    }
}

impl Display for Kms {
    fn check(&mut self) -> bool {
        let is_card_gone = self.scanout.as_ref().is_ok_and(|scanout| scanout.card.resource_handles().is_err());
        self.checks_since_probe = self.checks_since_probe.saturating_add(1);
        let is_probe_due = self.checks_since_probe >= CHECKS_PER_PROBE;
        if is_probe_due && let Some(scanout) = self.scanout.as_ref().ok().filter(|scanout| awaits_edid(scanout)) {
            // The picture stays unless this finds something new.
            let _ = scanout.card.get_connector(scanout.socket.handle(), true);
            self.checks_since_probe = 0;
        }
        let now: Vec<Sighting> = self.sockets(false).map(|(card, socket)| Sighting::of(card, &socket)).collect();
        let must_look = now != self.seen || is_card_gone || (is_probe_due && self.scanout.is_err());
        if !must_look {
            return false;
        }
        self.open_cards();
        self.look_for_tv();
        self.scanout.is_ok()
    }

    fn surface(&mut self, buffer: DisplayBuffer) -> Result<DisplaySurface<'_>, &str> {
        self.scanout.as_mut().map(|scanout| scanout.surface(buffer)).map_err(|why| why.as_str())
    }

    fn release(&mut self) {
        *self = Kms::idle(self.wanted);
    }

    fn describe(&self) -> String {
        let Scanout { card, socket, mode, has_edid, .. } = match &self.scanout {
            Ok(scanout) => scanout,
            Err(why) => return format!("drm, waiting for a display: {why}"),
        };
        let driver = card.get_driver().map(|driver| driver.name).unwrap_or_default();
        format!(
            "drm, {socket} of {}: {} at {} Hz and {} MHz; the TV's own modes {}",
            driver.display(),
            mode_size(mode),
            mode.vrefresh(),
            f64::from(mode.clock()) / 1000.0,
            if *has_edid { "were read" } else { "cannot be read" },
        )
    }

    fn flush(&mut self, buffer: DisplayBuffer, changed: &[Rect]) {
        if let Ok(scanout) = &self.scanout {
            scanout.flush(buffer, changed);
        }
    }

    fn period(&self) -> Duration {
        // A panel with no refresh of its own makes one up.
        let hertz = self.scanout.as_ref().map_or(0, |scanout| scanout.mode.vrefresh());
        if (24..=240).contains(&hertz) { Duration::from_secs(1) / hertz } else { DEFAULT_PERIOD }
    }

    fn why_no_flips(&self) -> Option<&str> {
        self.scanout.as_ref().map_or(Some("there is no display"), Scanout::why_no_flips)
    }

    fn flip(&mut self, to: DisplayBuffer) -> io::Result<()> {
        self.scanout.as_ref().map_err(|_| io::ErrorKind::NotConnected)?.flip(to)
    }

    fn take_flip_event(&mut self) -> io::Result<Option<u32>> {
        self.scanout.as_ref().map_err(|_| io::ErrorKind::NotConnected)?.take_flip_event()
    }

    fn flip_waker(&self) -> Option<Waker<'_>> {
        self.scanout.as_ref().ok().map(|scanout| scanout.card.as_fd())
    }
}

/// Returns a line for each socket, and for each card that cannot be used.
pub fn survey() -> Vec<String> {
    let describe = |path: &PathBuf| match Card::open(path) {
        Err(why) => vec![why],
        Ok(card) => describe_sockets(&card),
    };
    let paths = card_paths();
    if paths.is_empty() { vec![NO_CARD.to_owned()] } else { paths.iter().flat_map(describe).collect() }
}

fn describe_sockets(card: &Card) -> Vec<String> {
    let path = card.path.display();
    let describe = |socket: &connector::Info| match modes_to_try(card, socket, None).first() {
        Some(mode) => format!("{path} {socket}: {} at {} Hz", mode_size(mode), mode.vrefresh()),
        None => format!("{path} {socket}: nothing is connected, or the TV is off"),
    };
    let mut lines: Vec<String> = card.sockets(true).iter().map(describe).collect();
    lines.extend(card.claim().err().map(|refusal| refusal.why));
    lines
}
