//! Pads through gilrs. Every failure means only "no pad".

mod buttons;

use std::fs::File;
use std::io::Read;
use std::time::{Duration, Instant};

use gilrs::{EventType, Gilrs, GilrsBuilder};

use self::buttons::{Buttons, Signal};
use super::Waker;
use crate::control::{Input, PadId};

pub struct Gamepads {
    gilrs: Option<Gilrs>,
    buttons: Buttons,
    /// gilrs has no descriptor to sleep on, so each pad is opened a second time to wake the loop.
    bells: Vec<File>,
}

impl Gamepads {
    pub fn none() -> Gamepads {
        Gamepads { gilrs: None, buttons: Buttons::default(), bells: Vec::new() }
    }

    /// Call it once: gilrs starts a thread that never ends.
    pub fn connect() -> Gamepads {
        // The default filters break the D-pad of cheap pads, and force feedback wakes 20 times a second.
        let gilrs = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false).build().ok();
        let mut pads = Gamepads { gilrs, ..Gamepads::none() };
        pads.hang_bells();
        pads
    }

    pub fn names(&self) -> Vec<String> {
        self.gilrs.iter().flat_map(Gilrs::gamepads).map(|(_, pad)| pad.os_name().to_owned()).collect()
    }

    fn hang_bells(&mut self) {
        self.bells = event_devices_named(&self.names());
    }

    pub fn poll(&mut self, now: Instant, inputs: &mut Vec<Input>) {
        // A bell whose pad is gone would ring for ever.
        self.bells.retain_mut(|bell| {
            let mut sink = [0; 24 * 64];
            loop {
                match bell.read(&mut sink) {
                    Ok(1..) => {}
                    other => return other.is_err_and(|error| error.kind() == std::io::ErrorKind::WouldBlock),
                }
            }
        });
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let pad = PadId(event.id.into());
            match event.event {
                EventType::ButtonChanged(button, value, code) => {
                    self.buttons.update(pad, Signal::Button(button), code.into_u32(), value, now, inputs)
                }
                EventType::AxisChanged(axis, value, code) => {
                    self.buttons.update(pad, Signal::Axis(axis), code.into_u32(), value, now, inputs)
                }
                EventType::Connected | EventType::Disconnected => {
                    self.buttons.release_all(pad);
                    self.hang_bells();
                }
                _ => {}
            }
        }
        self.buttons.repeat(now, inputs);
    }

    /// How long until a held button repeats.
    pub fn next_repeat(&self, now: Instant) -> Duration {
        self.buttons.next_repeat().map_or(Duration::MAX, |due| due.saturating_duration_since(now))
    }

    #[cfg(target_os = "linux")]
    pub fn wakers(&self) -> impl Iterator<Item = Waker<'_>> {
        self.bells.iter().map(std::os::fd::AsFd::as_fd)
    }

    #[cfg(not(target_os = "linux"))]
    pub fn wakers(&self) -> impl Iterator<Item = Waker<'_>> {
        std::iter::empty()
    }
}

#[cfg(target_os = "linux")]
fn event_devices_named(names: &[String]) -> Vec<File> {
    use rustix::fs::{Mode, OFlags};
    let devices = std::fs::read_dir("/sys/class/input").into_iter().flatten().flatten();
    let pads = devices.filter(|device| {
        let name = std::fs::read_to_string(device.path().join("device/name")).unwrap_or_default();
        device.file_name().as_encoded_bytes().starts_with(b"event")
            && names.iter().any(|known| known.trim() == name.trim())
    });
    let open = |device: std::fs::DirEntry| {
        let path = std::path::Path::new("/dev/input").join(device.file_name());
        rustix::fs::open(path, OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty()).ok().map(File::from)
    };
    pads.filter_map(open).collect()
}

#[cfg(not(target_os = "linux"))]
fn event_devices_named(_: &[String]) -> Vec<File> {
    Vec::new()
}
