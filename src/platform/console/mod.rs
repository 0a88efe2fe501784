//! The bare Linux console: a display through DRM or fbdev, with the keyboards and mice of evdev.

mod card;
mod devices;
mod display;
mod fbdev;
mod flips;
mod keyboard;
mod kms;
mod mode;
mod pixels;
mod pointer;
mod remote;
mod scanout;
mod translator;
mod tty;
pub mod tv_modes;

use std::io::Write;
use std::time::{Duration, Instant};

pub(super) use self::devices::survey as survey_input;
pub(super) use self::fbdev::survey as survey_fbdev;
pub(super) use self::kms::survey as survey_drm;

use self::devices::InputDevices;
use self::display::{Display, DisplayBuffer};
use self::flips::Flips;
use self::pixels::Placement;
use self::pointer::Pointer;
use self::tty::Tty;
use super::output::{OpenError, Output, Refresh};
use super::sleep::Waker;
use crate::raster::{Frame, Rect, Size};
use crate::show::control::{self, Input};

/// What was plugged or pulled is looked for this often, which is just under the loop's longest sleep.
const CHECK_INTERVAL: Duration = Duration::from_millis(900);

pub struct Console {
    display: Box<dyn Display>,
    wanted: Option<Size>,
    /// The placement is kept while the TV is off, so that the show goes on at the same size.
    placement: Placement,
    flips: Flips,
    /// Whether the display is fbdev only for want of a card. The firmware's framebuffer comes seconds before one.
    awaits_card: bool,
    is_waiting: bool,
    devices: InputDevices,
    pointer: Pointer,
    next_check: Instant,
    tty: Option<Tty>,
    /// The virtual console to go to, if the last poll's input ends the show.
    next_console: Option<u16>,
}

impl Console {
    pub fn open_drm(size: Option<Size>) -> Result<Console, OpenError> {
        let tty = Tty::find();
        let must_wait = tty.as_ref().is_some_and(Tty::is_behind_another) && !card::card_paths().is_empty();
        let display = if must_wait { kms::Kms::idle(size) } else { kms::Kms::open(size)? };
        Ok(Console::new(Box::new(display), size, tty))
    }

    /// With `awaits_card`, it moves to DRM as soon as that can be opened.
    pub fn open_fbdev(size: Option<Size>, awaits_card: bool) -> Result<Console, OpenError> {
        let mut console = Console::new(Box::new(fbdev::Fbdev::open()?), size, Tty::find());
        console.awaits_card = awaits_card;
        Ok(console)
    }

    fn new(display: Box<dyn Display>, wanted: Option<Size>, tty: Option<Tty>) -> Console {
        let placement = Placement::on(wanted.unwrap_or(Size::FULL_HD), wanted);
        let mut console = Console {
            display,
            wanted,
            placement,
            flips: Flips::default(),
            awaits_card: false,
            is_waiting: false,
            devices: InputDevices::default(),
            pointer: Pointer::new(placement.size),
            next_check: Instant::now(),
            tty,
            next_console: None,
        };
        console.check();
        console
    }

    /// Returns whether there is a new surface to fill.
    fn check(&mut self) -> bool {
        let is_behind = self.tty.as_ref().is_some_and(Tty::is_behind_another);
        let is_new = if is_behind {
            self.release_devices();
            false
        } else {
            self.devices.rescan();
            self.move_to_card() || self.display.check()
        };
        if is_new || is_behind {
            self.flips = Flips::default();
        }
        self.follow_surface(is_behind);
        is_new
    }

    /// Returns whether the display has moved from fbdev to a card.
    fn move_to_card(&mut self) -> bool {
        if self.awaits_card
            && let Ok(display) = kms::Kms::open(self.wanted)
        {
            self.display = Box::new(display);
            self.awaits_card = false;
            let _ = writeln!(std::io::stderr(), "a graphics card has appeared: {}", self.display.describe());
            return true;
        }
        false
    }

    fn release_devices(&mut self) {
        self.display.release();
        self.devices = InputDevices::default();
    }

    fn follow_surface(&mut self, is_behind: bool) {
        let surface = if is_behind {
            Err("another virtual console is on screen")
        } else {
            self.display.surface(DisplayBuffer::First)
        };
        let has_changed = self.is_waiting != surface.is_err();
        self.is_waiting = surface.is_err();
        let message = match surface {
            Ok(surface) => {
                self.placement = Placement::on(surface.size, self.wanted);
                self.pointer.resize(self.placement.size);
                format!("the display is on, at {}", surface.size)
            }
            Err(why) => format!("waiting for a display: {why}"),
        };
        if has_changed {
            let _ = writeln!(std::io::stderr(), "{message}");
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.release_devices();
        if let (Some(tty), Some(number)) = (&mut self.tty, self.next_console) {
            tty.switch_to(number);
        }
    }
}

impl Output for Console {
    fn poll(&mut self, inputs: &mut Vec<Input>) -> bool {
        let now = Instant::now();
        let mut lost = false;
        if now >= self.next_check {
            self.next_check = now + CHECK_INTERVAL;
            lost = self.check();
        }
        self.devices.read(&mut self.pointer, inputs);
        // Changing consoles goes by way of quitting, so that a locked screen refuses both.
        let is_another = |&number: &u16| self.tty.as_ref().is_some_and(|tty| !tty.is_numbered(number));
        self.next_console = self.devices.take_wanted_console().filter(is_another);
        inputs.extend(self.next_console.map(|_| Input::Close));
        lost
    }

    fn size(&self) -> Size {
        self.placement.size
    }

    fn present(&mut self, frame: Frame, damage: &[Rect]) -> Result<(), String> {
        if self.display.surface(DisplayBuffer::First).is_err() {
            return Ok(());
        }
        if self.flips.is_blank()
            && self.display.is_shared_with_text()
            && let Some(tty) = &mut self.tty
        {
            tty.hide_text();
        }
        let visible = frame.size.rect().intersection(self.placement.size.rect());
        let damage = damage.iter().copied().chain(self.pointer.take_damage());
        let damage: Vec<Rect> = damage.map(|rect| rect.intersection(visible)).collect();
        let mut scratch = Vec::new();
        self.flips.present(self.display.as_mut(), &damage, Instant::now(), |surface, parts| {
            if parts.is_none() {
                surface.clear();
            }
            let mut changed = Vec::new();
            for rect in parts.unwrap_or(&[visible]).iter().map(|rect| rect.intersection(visible)) {
                if rect.is_empty() {
                    continue;
                }
                for (y, row) in (rect.y..).zip(frame.rows(rect)) {
                    let row = self.pointer.over(row, rect.x, y, &mut scratch);
                    self.placement.write(surface, rect.x, y, row);
                }
                changed.push(if parts.is_none() { surface.size.rect() } else { self.placement.on_screen(rect) });
            }
            changed
        });
        Ok(())
    }

    fn refresh(&mut self, now: Instant) -> Refresh {
        self.flips.refresh(self.display.as_mut(), now)
    }

    fn wakers(&mut self) -> Option<Vec<Waker<'_>>> {
        let flip = self.display.flip_waker().filter(|_| self.flips.is_pending());
        Some(self.devices.wakers().chain(flip).collect())
    }

    fn describe(&self) -> Vec<String> {
        vec![
            format!("output: {}", self.display.describe()),
            format!("flips: {}", self.flips.describe(self.display.as_ref())),
        ]
    }

    fn devices(&self) -> control::Devices {
        self.devices.kinds()
    }

    fn show_pointer(&mut self, shown: bool) {
        self.pointer.shown = shown;
    }

    fn turn_pointer(&mut self, quarter_turns: u8) {
        self.pointer.turn(quarter_turns);
    }
}
