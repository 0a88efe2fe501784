//! Keyboards, mice and touch screens through evdev. Pads are left to gilrs.

use std::fs;
use std::io;
use std::ops::Range;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use evdev::{AbsoluteAxisCode as Absolute, EventSummary, KeyCode, RelativeAxisCode as Relative};

use super::keyboard::Keyboard;
use super::node;
use super::pointer::Pointer;
use crate::control::Input;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Keyboard,
    Mouse,
    TouchScreen,
    Pad,
}

impl Kind {
    /// None for power buttons, touchpads and the like, which stay with the system.
    fn of(device: &evdev::Device) -> Option<Kind> {
        let has =
            |keys: &[KeyCode]| device.supported_keys().is_some_and(|all| keys.iter().any(|&key| all.contains(key)));
        let is_relative = device.supported_relative_axes().is_some_and(|axes| axes.contains(Relative::REL_X));
        let is_absolute = device.supported_absolute_axes().is_some_and(|axes| axes.contains(Absolute::ABS_X));
        if has(&[KeyCode::BTN_SOUTH, KeyCode::BTN_TRIGGER]) && !has(&[KeyCode::KEY_A]) && !is_relative {
            Some(Kind::Pad)
        } else if has(&[KeyCode::KEY_ENTER, KeyCode::KEY_PAGEDOWN]) {
            Some(Kind::Keyboard)
        } else if has(&[KeyCode::BTN_LEFT]) && is_relative {
            Some(Kind::Mouse)
        } else {
            (has(&[KeyCode::BTN_LEFT, KeyCode::BTN_TOUCH]) && is_absolute && !has(&[KeyCode::BTN_TOOL_FINGER]))
                .then_some(Kind::TouchScreen)
        }
    }
}

fn event_paths() -> Vec<PathBuf> {
    node::list("/dev/input", "event")
}

fn open(path: &Path) -> io::Result<evdev::Device> {
    evdev::Device::from_fd(node::open(path)?.into())
}

struct Device {
    path: PathBuf,
    events: evdev::Device,
    keyboard: Keyboard,
    /// For a touch screen, the range and the latest value of each axis.
    axes: Option<[(Range<i32>, i32); 2]>,
}

impl Device {
    fn take(path: &Path) -> Option<Device> {
        let mut events = open(path).ok()?;
        let kind = Kind::of(&events).filter(|&kind| kind != Kind::Pad)?;
        // Otherwise every key would also reach the login prompt or shell behind the picture.
        let _ = events.grab();
        let axes = events.get_abs_state().ok().filter(|_| kind == Kind::TouchScreen);
        let axes = axes.map(|axes| [axes[0], axes[1]].map(|axis| (axis.minimum..axis.maximum, axis.value)));
        Some(Device { path: path.to_owned(), events, keyboard: Keyboard::default(), axes })
    }

    /// One read's worth: if there is more, the descriptor wakes the loop again.
    fn read(&mut self, pointer: &mut Pointer, inputs: &mut Vec<Input>) -> io::Result<()> {
        // A report's click counts where its movement ends, whichever came first in it.
        let (mut has_moved, mut click) = (false, None);
        for event in self.events.fetch_events()? {
            match event.destructure() {
                EventSummary::Key(_, KeyCode::BTN_LEFT | KeyCode::BTN_TOUCH, value @ (0 | 1)) => {
                    click = Some(value == 1)
                }
                EventSummary::Key(_, code, value) => inputs.extend(self.keyboard.translate(code, value)),
                EventSummary::RelativeAxis(_, Relative::REL_WHEEL, up) => inputs.push(Input::Wheel(-up.signum())),
                EventSummary::RelativeAxis(_, axis @ (Relative::REL_X | Relative::REL_Y), by) => {
                    if axis == Relative::REL_X {
                        pointer.nudge(by, 0)
                    } else {
                        pointer.nudge(0, by)
                    }
                    has_moved = true;
                }
                EventSummary::AbsoluteAxis(_, axis @ (Absolute::ABS_X | Absolute::ABS_Y), value) => {
                    let Some(axes) = &mut self.axes else { continue };
                    axes[usize::from(axis.0)].1 = value;
                    pointer.place(share(&axes[0]), share(&axes[1]));
                    has_moved = true;
                }
                EventSummary::Synchronization(..) => {
                    let at = pointer.at();
                    if std::mem::take(&mut has_moved) {
                        inputs.pop_if(|last| matches!(last, Input::PointerMoved(_)));
                        inputs.push(Input::PointerMoved(at));
                    }
                    inputs.extend(
                        click.take().map(|down| if down { Input::PointerDown(at) } else { Input::PointerUp(at) }),
                    );
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn share((range, value): &(Range<i32>, i32)) -> f32 {
    (*value as f32 - range.start as f32) / (range.end as f32 - range.start as f32 + 1.0)
}

#[derive(Default)]
pub struct Devices {
    open: Vec<Device>,
    /// The inode, group and mode of each file when it was tried. udev sets the last two late.
    tried: Vec<(u64, u32, u32)>,
}

impl Devices {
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

    pub fn take_wanted_console(&mut self) -> Option<u16> {
        self.open.iter_mut().find_map(|device| device.keyboard.wanted_console.take())
    }

    pub fn wakers(&self) -> impl Iterator<Item = BorrowedFd<'_>> {
        self.open.iter().map(|device| device.events.as_fd())
    }
}

pub struct Survey {
    /// A line for each keyboard, mouse and touch screen.
    pub found: Vec<String>,
    /// The names of what looks like a pad.
    pub pads: Vec<String>,
    /// Why the first device that did not open did not.
    pub refusal: Option<String>,
}

pub fn survey() -> Survey {
    let mut survey = Survey { found: Vec::new(), pads: Vec::new(), refusal: None };
    for path in event_paths() {
        match open(&path) {
            Err(error) => survey.refusal = survey.refusal.or_else(|| Some(node::explain(&path, &error))),
            Ok(device) => {
                let name = device.name().unwrap_or("unnamed").trim();
                match Kind::of(&device) {
                    Some(Kind::Keyboard) => survey.found.push(format!("keyboard: {name}")),
                    Some(Kind::Mouse) => survey.found.push(format!("mouse: {name}")),
                    Some(Kind::TouchScreen) => survey.found.push(format!("touch screen: {name}")),
                    Some(Kind::Pad) => survey.pads.push(name.to_owned()),
                    None => {}
                }
            }
        }
    }
    survey
}
