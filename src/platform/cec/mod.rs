//! The TV at the other end of the cable, through HDMI-CEC: the keys of its remote, and switching it.
//!
//! Call [`Tv::poll`] when one of [`Tv::wakers`] has something, and [`Tv::follow`] in every turn of the loop.
//! Neither waits. Every failure means only "no TV".

#[cfg(target_os = "linux")]
mod adapter;
#[cfg(target_os = "linux")]
pub mod conversation;
#[cfg(target_os = "linux")]
pub mod message;
#[cfg(target_os = "linux")]
mod sockets;
#[cfg(target_os = "linux")]
mod survey;

#[cfg(not(target_os = "linux"))]
pub use self::portable::{Tv, survey};
#[cfg(target_os = "linux")]
pub use self::sockets::Tv;
#[cfg(target_os = "linux")]
pub use self::survey::survey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// The TV is on, and shows our input.
    On,
    Standby,
}

#[cfg(not(target_os = "linux"))]
mod portable {
    use std::time::Instant;

    use super::Power;
    use crate::platform::Waker;
    use crate::show::control::Input;

    #[derive(Default)]
    pub struct Tv {}

    impl Tv {
        pub fn follow(&mut self, _: Option<Power>, _: Instant) {}

        pub fn is_connected(&self) -> bool {
            false
        }

        pub fn poll(&mut self, _: &mut Vec<Input>) {}

        pub fn wakers(&self) -> impl Iterator<Item = Waker<'_>> {
            std::iter::empty()
        }
    }

    pub fn survey() -> Vec<String> {
        vec!["the TV's remote and switching the TV work only on Linux".to_owned()]
    }
}
