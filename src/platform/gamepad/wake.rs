//! gilrs has no descriptor to sleep on, so on Linux each pad is opened a second time to wake the loop.
//! On Windows a timer wakes it, for as long as the pad is there.

#[cfg(target_os = "linux")]
pub use self::linux::WakeHandle;
#[cfg(windows)]
pub use self::windows::WakeHandle;

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;
    use std::io::{ErrorKind, Read};
    use std::os::fd::AsFd;
    use std::path::PathBuf;

    use gilrs::{Gamepad, LinuxGamepadExt};
    use rustix::fs::{Mode, OFlags};

    use crate::platform::sleep::Waker;

    pub struct WakeHandle {
        file: File,
        path: PathBuf,
    }

    impl WakeHandle {
        pub fn open(pad: &Gamepad) -> Option<WakeHandle> {
            let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
            let file = rustix::fs::open(pad.devpath(), flags, Mode::empty()).ok()?.into();
            Some(WakeHandle { file, path: pad.devpath().to_owned() })
        }

        pub fn belongs_to(&self, pad: &Gamepad) -> bool {
            self.path == pad.devpath()
        }

        /// Drops the waiting events. Returns false if the pad is gone, as it would then wake the loop for ever.
        pub fn drain(&mut self) -> bool {
            let mut events = [0; 1536];
            loop {
                match self.file.read(&mut events) {
                    Ok(1..) => {}
                    other => return other.is_err_and(|error| error.kind() == ErrorKind::WouldBlock),
                }
            }
        }

        pub fn waker(&self) -> Option<Waker<'_>> {
            Some(self.file.as_fd())
        }
    }
}

#[cfg(windows)]
mod windows {
    use std::os::windows::io::{AsHandle, OwnedHandle};
    use std::time::Duration;

    use gilrs::{Gamepad, GamepadId};

    use crate::platform::sleep::Waker;
    use crate::platform::windows::wait::new_timer;

    /// gilrs itself asks the pads this often.
    const PERIOD: Duration = Duration::from_millis(8);

    pub struct WakeHandle {
        pad: GamepadId,
        timer: OwnedHandle,
    }

    impl WakeHandle {
        pub fn open(pad: &Gamepad) -> Option<WakeHandle> {
            Some(WakeHandle { pad: pad.id(), timer: new_timer(PERIOD).ok()? })
        }

        pub fn belongs_to(&self, pad: &Gamepad) -> bool {
            self.pad == pad.id()
        }

        pub fn drain(&mut self) -> bool {
            true
        }

        pub fn waker(&self) -> Option<Waker<'_>> {
            Some(self.timer.as_handle())
        }
    }
}
