//! A display through DRM/KMS: one dumb buffer, drawn into while it is shown.
//!
//! The kernel brings the text console back when the card is closed, however the program ends.

use std::fs::{self, File};
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use drm::Device as _;
use drm::buffer::{Buffer, DrmFourcc};
use drm::control::connector::{self, Interface, State};
use drm::control::dumbbuffer::DumbBuffer;
use drm::control::{ClipRect, Device as _, Mode, ModeFlags, ModeTypeFlags, framebuffer};
use memmap2::{MmapMut, MmapOptions};

use super::display::Display;
use super::mode::{self, ModeInfo};
use super::node;
use super::pixels::{Format, Surface};
use crate::platform::output::OpenError;
use crate::raster::{Rect, Size};

const NO_CARD: &str = "there is no graphics card under /dev/dri";
const NO_TV: &str = "none is connected and switched on";
/// While nothing is shown, every so many checks ask the sockets themselves, as some announce nothing.
const CHECKS_PER_PROBE: u32 = 5;
/// The kernel takes no more rectangles in one call.
const MAX_CLIPS: usize = 256;

struct Card {
    file: File,
    path: PathBuf,
}

impl AsFd for Card {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.file.as_fd()
    }
}

impl drm::Device for Card {}
impl drm::control::Device for Card {}

impl Card {
    fn open(path: &Path) -> Result<Card, String> {
        let file = node::open(path).map_err(|error| node::explain(path, &error))?;
        let card = Card { file, path: path.to_owned() };
        if card.sockets(false).is_empty() {
            return Err(format!("{} has no socket for a display", path.display()));
        }
        Ok(card)
    }

    fn claim(&self) -> Result<(), OpenError> {
        self.acquire_master_lock().map_err(|_| OpenError {
            why: format!("{} is in use by a desktop, the chessreel service or another program", self.path.display()),
            is_taken: true,
        })
    }

    /// Probing reads the TV's modes afresh. It is slow, and can make the picture flicker.
    fn sockets(&self, probe: bool) -> Vec<connector::Info> {
        let Ok(resources) = self.resource_handles() else { return Vec::new() };
        resources.connectors().iter().filter_map(|&socket| self.get_connector(socket, probe).ok()).collect()
    }

    /// How the TV describes itself, which changes when some TVs wake without ever having seemed unplugged.
    fn edid(&self, socket: &connector::Info) -> Vec<u8> {
        let card = self.path.file_name().unwrap_or_default().display();
        fs::read(format!("/sys/class/drm/{card}-{socket}/edid")).unwrap_or_default()
    }
}

pub fn card_paths() -> Vec<PathBuf> {
    node::list("/dev/dri", "card")
}

fn size_of(mode: &Mode) -> Size {
    Size { width: mode.size().0.into(), height: mode.size().1.into() }
}

fn best_mode(socket: &connector::Info, wanted: Option<Size>) -> Option<Mode> {
    let describe = |mode: &Mode| ModeInfo {
        size: size_of(mode),
        hertz: mode.vrefresh(),
        is_interlaced: mode.flags().contains(ModeFlags::INTERLACE),
        is_preferred: mode.mode_type().contains(ModeTypeFlags::PREFERRED),
    };
    let modes: Vec<ModeInfo> = socket.modes().iter().map(describe).collect();
    mode::choose(&modes, wanted).filter(|_| socket.state() != State::Disconnected).map(|index| socket.modes()[index])
}

/// A buffer that a TV is showing.
struct Scanout {
    card: Rc<Card>,
    buffer: DumbBuffer,
    framebuffer: Option<framebuffer::Handle>,
    memory: Option<MmapMut>,
}

impl Scanout {
    fn start(card: &Rc<Card>, socket: &connector::Info, mode: Mode) -> io::Result<Scanout> {
        let (width, height) = mode.size();
        let buffer = card.create_dumb_buffer((width.into(), height.into()), DrmFourcc::Xrgb8888, 32)?;
        // Made early, so that a failure below gives the buffer back.
        let mut scanout = Scanout { card: Rc::clone(card), buffer, framebuffer: None, memory: None };
        scanout.framebuffer = Some(card.add_framebuffer(&buffer, 24, 32)?);
        let offset = drm_ffi::mode::dumbbuffer::map(card.as_fd(), buffer.handle().into(), 0, 0)?.offset;
        let length = buffer.pitch() as usize * usize::from(height);
        // SAFETY: the buffer is ours alone, has this length, and lives as long as it is mapped.
        scanout.memory = Some(unsafe { MmapOptions::new().offset(offset).len(length).map_mut(&card.file)? });

        let resources = card.resource_handles()?;
        let encoders = socket.current_encoder().into_iter().chain(socket.encoders().iter().copied());
        let mut failure = io::Error::other("the card has no controller for this socket");
        for encoder in encoders.filter_map(|encoder| card.get_encoder(encoder).ok()) {
            for crtc in encoder.crtc().into_iter().chain(resources.filter_crtcs(encoder.possible_crtcs())) {
                match card.set_crtc(crtc, scanout.framebuffer, (0, 0), &[socket.handle()], Some(mode)) {
                    Ok(()) => return Ok(scanout),
                    Err(error) => failure = error,
                }
            }
        }
        Err(failure)
    }
}

impl Drop for Scanout {
    fn drop(&mut self) {
        // These fail only if the card is gone, and its buffers with it.
        let _ = self.framebuffer.map(|framebuffer| self.card.destroy_framebuffer(framebuffer));
        let _ = self.card.destroy_dumb_buffer(self.buffer);
    }
}

pub struct Kms {
    wanted: Option<Size>,
    /// Every card with sockets, as a TV may turn up on any of them.
    cards: Vec<Rc<Card>>,
    scanout: Result<Scanout, String>,
    /// The state and EDID of each socket when a TV was last looked for.
    seen: Vec<(State, Vec<u8>)>,
    checks_without_tv: u32,
}

impl Kms {
    /// It takes no card before its first check.
    pub fn idle(wanted: Option<Size>) -> Kms {
        Kms {
            wanted,
            cards: Vec::new(),
            scanout: Err(NO_TV.into()),
            seen: Vec::new(),
            checks_without_tv: CHECKS_PER_PROBE,
        }
    }

    /// It succeeds with no TV, if there is a card to wait on.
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
        let seen = sockets.iter().map(|(card, socket)| (socket.state(), card.edid(socket))).collect();
        // An analogue socket cannot tell whether anything is plugged in.
        let is_analogue = |kind| matches!(kind, Interface::Composite | Interface::SVideo | Interface::TV);
        sockets.sort_by_key(|(_, socket)| (socket.state() != State::Connected, is_analogue(socket.interface())));
        let mut scanout = Err(NO_TV.to_owned());
        for (card, socket) in sockets {
            if let (Err(_), Some(mode)) = (&scanout, best_mode(&socket, self.wanted)) {
                scanout = Scanout::start(card, &socket, mode)
                    .map_err(|error| format!("{socket} cannot be set to {}: {error}", size_of(&mode)));
            }
        }
        self.scanout = scanout;
        self.seen = seen;
        self.checks_without_tv = 0;
    }
}

impl Display for Kms {
    fn check(&mut self) -> bool {
        let is_card_gone = self.scanout.as_ref().is_ok_and(|scanout| scanout.card.resource_handles().is_err());
        self.checks_without_tv += u32::from(self.scanout.is_err());
        let now = self.sockets(false).map(|(card, socket)| (socket.state(), card.edid(&socket)));
        if now.eq(self.seen.iter().cloned()) && !is_card_gone && self.checks_without_tv < CHECKS_PER_PROBE {
            return false;
        }
        self.open_cards();
        self.look_for_tv();
        self.scanout.is_ok()
    }

    fn surface(&mut self) -> Result<Surface<'_>, &str> {
        let Scanout { buffer, memory, .. } = self.scanout.as_mut().map_err(|why| why.as_str())?;
        let (width, height) = buffer.size();
        Ok(Surface {
            memory: memory.as_mut().ok_or(NO_TV)?,
            size: Size { width: width as i32, height: height as i32 },
            stride: buffer.pitch() as usize,
            format: Format::XRGB8888,
        })
    }

    fn release(&mut self) {
        *self = Kms::idle(self.wanted);
    }

    fn flush(&mut self, changed: &[Rect]) {
        let Ok(Scanout { card, framebuffer: Some(framebuffer), .. }) = &self.scanout else { return };
        let clip = |rect: &Rect| ClipRect::new(rect.x as u16, rect.y as u16, rect.right() as u16, rect.bottom() as u16);
        for rects in changed.chunks(MAX_CLIPS) {
            // A card that shows its memory directly has no use for this, and says so with an error.
            let _ = card.dirty_framebuffer(*framebuffer, &rects.iter().map(clip).collect::<Vec<_>>());
        }
    }
}

/// A line for each socket, and for each card that cannot be used.
pub fn survey() -> Vec<String> {
    let describe = |path: &PathBuf| match Card::open(path) {
        Err(why) => vec![why],
        Ok(card) => (card.sockets(true).iter())
            .map(|socket| match best_mode(socket, None) {
                Some(mode) => format!("{} {socket}: {} at {} Hz", path.display(), size_of(&mode), mode.vrefresh()),
                None => format!("{} {socket}: nothing is connected, or the TV is off", path.display()),
            })
            .chain(card.claim().err().map(|refusal| refusal.why))
            .collect(),
    };
    let paths = card_paths();
    if paths.is_empty() { vec![NO_CARD.to_owned()] } else { paths.iter().flat_map(describe).collect() }
}
