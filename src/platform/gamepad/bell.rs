//! gilrs has no descriptor to sleep on, so on Linux each pad is opened a second time to wake the loop.

#[cfg(target_os = "linux")]
pub use self::linux::Bell;
#[cfg(not(target_os = "linux"))]
pub use self::silent::Bell;

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;
    use std::io::{ErrorKind, Read};
    use std::os::fd::AsFd;
    use std::path::PathBuf;

    use gilrs::{Gamepad, LinuxGamepadExt};
    use rustix::fs::{Mode, OFlags};

    use crate::platform::Waker;

    pub struct Bell {
        file: File,
        path: PathBuf,
    }

    impl Bell {
        pub fn hang(pad: &Gamepad) -> Option<Bell> {
            let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
            let file = rustix::fs::open(pad.devpath(), flags, Mode::empty()).ok()?.into();
            Some(Bell { file, path: pad.devpath().to_owned() })
        }

        pub fn is_on(&self, pad: &Gamepad) -> bool {
            self.path == pad.devpath()
        }

        /// Returns false if the pad is gone, as its bell then rings for ever.
        pub fn silence(&mut self) -> bool {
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

#[cfg(not(target_os = "linux"))]
mod silent {
    use gilrs::{Gamepad, GamepadId};

    use crate::platform::Waker;

    pub struct Bell(GamepadId);

    impl Bell {
        pub fn hang(pad: &Gamepad) -> Option<Bell> {
            Some(Bell(pad.id()))
        }

        pub fn is_on(&self, pad: &Gamepad) -> bool {
            self.0 == pad.id()
        }

        pub fn silence(&mut self) -> bool {
            true
        }

        pub fn waker(&self) -> Option<Waker<'_>> {
            None
        }
    }
}
