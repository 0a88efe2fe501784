//! Keyboards, mice and touch screens through evdev. Pads are left to gilrs.

use std::fs;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use evdev::{AbsoluteAxisCode as Absolute, KeyCode, RelativeAxisCode as Relative};

use super::pointer::Pointer;
use super::remote;
use super::translator::Translator;
use crate::platform::node;
use crate::show::control::{self, Input};

#[derive(Clone, Copy, PartialEq)]
enum DeviceKind {
    Keyboard,
    Mouse,
    TouchScreen,
    Pad,
}

impl DeviceKind {
    /// Returns None for power buttons, touchpads and the like, which stay with the system.
    fn of(device: &evdev::Device) -> Option<DeviceKind> {
        let has =
            |keys: &[KeyCode]| device.supported_keys().is_some_and(|all| keys.iter().any(|&key| all.contains(key)));
        let is_relative = device.supported_relative_axes().is_some_and(|axes| axes.contains(Relative::REL_X));
        let is_absolute = device.supported_absolute_axes().is_some_and(|axes| axes.contains(Absolute::ABS_X));
        if has(&[KeyCode::BTN_SOUTH, KeyCode::BTN_TRIGGER]) && !has(&[KeyCode::KEY_A]) && !is_relative {
            Some(DeviceKind::Pad)
        } else if has(&[KeyCode::KEY_ENTER, KeyCode::KEY_PAGEDOWN]) || is_remote(device) {
            Some(DeviceKind::Keyboard)
        } else if has(&[KeyCode::BTN_LEFT]) && is_relative {
            Some(DeviceKind::Mouse)
        } else {
            (has(&[KeyCode::BTN_LEFT, KeyCode::BTN_TOUCH]) && is_absolute && !has(&[KeyCode::BTN_TOOL_FINGER]))
                .then_some(DeviceKind::TouchScreen)
        }
    }
}

fn is_remote(device: &evdev::Device) -> bool {
    device.supported_keys().is_some_and(|all| remote::is_remote(|key| all.contains(key)))
}

fn event_paths() -> Vec<PathBuf> {
    node::list("/dev/input", "event")
}

fn open(path: &Path) -> io::Result<evdev::Device> {
    evdev::Device::from_fd(node::open(path)?.into())
}

struct Device {
    path: PathBuf,
    kind: DeviceKind,
    events: evdev::Device,
    translator: Translator,
}

impl Device {
    fn take(path: &Path) -> Option<Device> {
        let mut events = open(path).ok()?;
        let kind = DeviceKind::of(&events).filter(|&kind| kind != DeviceKind::Pad)?;
        // Otherwise every key would also reach the login prompt or shell behind the picture.
        let _ = events.grab();
        let axes = events.get_abs_state().ok().filter(|_| kind == DeviceKind::TouchScreen);
        let axes = axes.map(|axes| [axes[0], axes[1]].map(|axis| (axis.minimum..axis.maximum, axis.value)));
        let mut translator = Translator { axes, ..Translator::default() };
        translator.keyboard.is_remote = is_remote(&events);
        Some(Device { path: path.to_owned(), kind, events, translator })
    }

    /// Reads only once. If there is more, the descriptor wakes the loop again.
    fn read(&mut self, pointer: &mut Pointer, inputs: &mut Vec<Input>) -> io::Result<()> {
        self.translator.translate(self.events.fetch_events()?, pointer, inputs);
        Ok(())
    }
}

#[derive(Default)]
pub struct InputDevices {
    open: Vec<Device>,
    /// The inode, group and mode of each file when it was tried. udev sets the last two late.
    tried: Vec<(u64, u32, u32)>,
}

impl InputDevices {
    /// Closing an event device is slow, so each is tried only once.
    pub fn rescan(&mut self) {
        let tried = std::mem::take(&mut self.tried);
        for path in event_paths() {
            let Ok(file) = fs::metadata(&path).map(|file| (file.ino(), file.gid(), file.mode())) else { continue };
            if !tried.contains(&file) && self.open.iter().all(|device| device.path != path) {
                self.open.extend(Device::take(&path));
            }
            self.tried.push(file);
        }
    }

    pub fn read(&mut self, pointer: &mut Pointer, inputs: &mut Vec<Input>) {
        let before = self.open.len();
        self.open.retain_mut(|device| {
            device.read(pointer, inputs).err().is_none_or(|error| error.kind() == io::ErrorKind::WouldBlock)
        });
        // Another device may have taken the name of the one that is gone.
        if self.open.len() < before {
            self.tried.clear();
        }
    }

    pub fn kinds(&self) -> control::Devices {
        let is_remote = |device: &Device| device.translator.keyboard.is_remote;
        control::Devices {
            has_keyboard: self.open.iter().any(|device| device.kind == DeviceKind::Keyboard && !is_remote(device)),
            has_pointer: self.open.iter().any(|device| device.kind != DeviceKind::Keyboard),
            has_remote: self.open.iter().any(is_remote),
        }
    }

    pub fn take_wanted_console(&mut self) -> Option<u16> {
        self.open.iter_mut().find_map(|device| device.translator.keyboard.wanted_console.take())
    }

    pub fn wakers(&self) -> impl Iterator<Item = BorrowedFd<'_>> {
        self.open.iter().map(|device| device.events.as_fd())
    }
}

pub struct InputSurvey {
    /// A line for each keyboard, mouse and touch screen.
    pub found: Vec<String>,
    /// The names of what looks like a pad.
    pub pads: Vec<String>,
    /// This says why the first device that failed to open did so.
    pub refusal: Option<String>,
}

pub fn survey() -> InputSurvey {
    let mut survey = InputSurvey { found: Vec::new(), pads: Vec::new(), refusal: None };
    for path in event_paths() {
        match open(&path) {
            Err(error) => survey.refusal = survey.refusal.or_else(|| Some(node::explain(&path, &error))),
            Ok(device) => {
                let name = device.name().unwrap_or("unnamed").trim();
                match DeviceKind::of(&device) {
                    Some(DeviceKind::Keyboard) => survey.found.push(format!("keyboard: {name}")),
                    Some(DeviceKind::Mouse) => survey.found.push(format!("mouse: {name}")),
                    Some(DeviceKind::TouchScreen) => survey.found.push(format!("touch screen: {name}")),
                    Some(DeviceKind::Pad) => survey.pads.push(name.to_owned()),
                    None => {}
                }
            }
        }
    }
    survey
}
