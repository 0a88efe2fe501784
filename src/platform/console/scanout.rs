//! A mode on a socket, with the dumb buffers that its TV shows.

use std::io;
use std::os::fd::AsFd;
use std::rc::Rc;

use drm::buffer::{Buffer as _, DrmFourcc};
use drm::control::dumbbuffer::DumbBuffer;
use drm::control::{ClipRect, Device as _, Event, Mode, PageFlipFlags, connector, crtc, framebuffer};
use drm::{Device as _, VblankWaitFlags, VblankWaitTarget};
use memmap2::{MmapMut, MmapOptions};
use rustix::io::Errno;

use super::card::Card;
use super::display::DisplayBuffer;
use super::pixels::{DisplaySurface, PixelFormat};
use crate::raster::{Rect, Size};

/// The kernel takes no more rectangles in one call.
const MAX_CLIPS: usize = 256;

pub fn mode_size(mode: &Mode) -> Size {
    Size { width: mode.size().0.into(), height: mode.size().1.into() }
}

/// Gives a buffer back to its card.
struct Allocation {
    card: Rc<Card>,
    buffer: DumbBuffer,
}

impl Drop for Allocation {
    fn drop(&mut self) {
        // This fails only if the card is gone, and its buffers with it.
        let _ = self.card.destroy_dumb_buffer(self.buffer);
    }
}

struct Framebuffer {
    handle: framebuffer::Handle,
    memory: MmapMut,
    allocation: Allocation,
}

impl Framebuffer {
    fn new(card: &Rc<Card>, mode: Mode) -> io::Result<Framebuffer> {
        let (width, height) = mode.size();
        let buffer = card.create_dumb_buffer((width.into(), height.into()), DrmFourcc::Xrgb8888, 32)?;
        let allocation = Allocation { card: Rc::clone(card), buffer };
        let offset = drm_ffi::mode::dumbbuffer::map(card.as_fd(), buffer.handle().into(), 0, 0)?.offset;
        let length = buffer.pitch() as usize * usize::from(height);
        // SAFETY: the buffer is ours alone, has this length, and lives as long as it is mapped.
        let memory = unsafe { MmapOptions::new().offset(offset).len(length).map_mut(&card.file)? };
        Ok(Framebuffer { handle: card.add_framebuffer(&buffer, 24, 32)?, memory, allocation })
    }
}

impl Drop for Framebuffer {
    fn drop(&mut self) {
        let _ = self.allocation.card.destroy_framebuffer(self.handle);
    }
}

pub struct Scanout {
    pub card: Rc<Card>,
    pub socket: connector::Info,
    pub mode: Mode,
    pub has_edid: bool,
    crtc: crtc::Handle,
    first: Framebuffer,
    /// The error says why frames are not flipped.
    second: Result<Framebuffer, String>,
}

impl Scanout {
    pub fn start(card: &Rc<Card>, socket: &connector::Info, mode: Mode) -> io::Result<Scanout> {
        let first = Framebuffer::new(card, mode)?;
        let crtc = set_mode(card, socket, mode, &first)?;
        let second = if copies_its_picture(card, &first) {
            Err("the card copies its picture and has no refresh to wait for".to_owned())
        } else {
            Framebuffer::new(card, mode).map_err(|error| format!("the card has no room for a second buffer: {error}"))
        };
        let has_edid = !card.edid(socket).is_empty();
        Ok(Scanout { card: Rc::clone(card), socket: socket.clone(), mode, has_edid, crtc, first, second })
    }

    pub fn why_no_flips(&self) -> Option<&str> {
        self.second.as_ref().err().map(String::as_str)
    }

    fn handle(&self, buffer: DisplayBuffer) -> framebuffer::Handle {
        match (buffer, &self.second) {
            (DisplayBuffer::Second, Ok(second)) => second.handle,
            _ => self.first.handle,
        }
    }

    pub fn surface(&mut self, buffer: DisplayBuffer) -> DisplaySurface<'_> {
        let Framebuffer { memory, allocation, .. } = match (buffer, &mut self.second) {
            (DisplayBuffer::Second, Ok(second)) => second,
            _ => &mut self.first,
        };
        let stride = allocation.buffer.pitch() as usize;
        DisplaySurface { memory, size: mode_size(&self.mode), stride, format: PixelFormat::XRGB8888 }
    }

    pub fn flush(&self, buffer: DisplayBuffer, changed: &[Rect]) {
        let clip = |rect: &Rect| ClipRect::new(rect.x as u16, rect.y as u16, rect.right() as u16, rect.bottom() as u16);
        for rects in changed.chunks(MAX_CLIPS) {
            // A card that shows its memory directly has no use for this, and says so with an error.
            let _ = self.card.dirty_framebuffer(self.handle(buffer), &rects.iter().map(clip).collect::<Vec<_>>());
        }
    }

    pub fn flip(&self, to: DisplayBuffer) -> io::Result<()> {
        // The event of a flip that was given up on, or of the mode before, must not pass for this one's.
        self.take_flip_event()?;
        self.card.page_flip(self.crtc, self.handle(to), PageFlipFlags::EVENT, None)
    }

    pub fn take_flip_event(&self) -> io::Result<Option<u32>> {
        match self.card.receive_events() {
            Ok(mut events) => {
                Ok(events.find_map(|event| if let Event::PageFlip(flip) = event { Some(flip.frame) } else { None }))
            }
            Err(error) if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

/// Sets a mode on a socket, and returns the controller that took it.
fn set_mode(card: &Card, socket: &connector::Info, mode: Mode, shown: &Framebuffer) -> io::Result<crtc::Handle> {
    let resources = card.resource_handles()?;
    let encoders = socket.current_encoder().into_iter().chain(socket.encoders().iter().copied());
    let mut failure = io::Error::other("the card has no controller for this socket");
    for encoder in encoders.filter_map(|encoder| card.get_encoder(encoder).ok()) {
        for crtc in encoder.crtc().into_iter().chain(resources.filter_crtcs(encoder.possible_crtcs())) {
            match card.set_crtc(crtc, Some(shown.handle), (0, 0), &[socket.handle()], Some(mode)) {
                Ok(()) => return Ok(crtc),
                Err(error) => failure = error,
            }
        }
    }
    Err(failure)
}

/// USB adapters, small panels and most virtual cards copy their picture, and a flip would make them copy all of it.
fn copies_its_picture(card: &Card, shown: &Framebuffer) -> bool {
    // A wait for no refreshes returns at once.
    let refusal = card.wait_vblank(VblankWaitTarget::Relative(0), VblankWaitFlags::empty(), 0, 0).err();
    let has_no_refresh = refusal.is_some_and(|error| Errno::from_io_error(&error) == Some(Errno::OPNOTSUPP));
    has_no_refresh && card.dirty_framebuffer(shown.handle, &[ClipRect::new(0, 0, 1, 1)]).is_ok()
}
