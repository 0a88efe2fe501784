//! Away from Linux there is no `aplay` to start.

use std::path::Path;
use std::time::Duration;

pub enum Aplay {}

impl Aplay {
    pub fn start(_: &Path, _: &str) -> Result<Aplay, String> {
        Err("the show plays sound only on Linux".to_owned())
    }

    pub fn unread(&self) -> usize {
        match *self {}
    }

    pub fn check(&mut self) -> Result<(), String> {
        match *self {}
    }

    pub fn write(&mut self, _: &[i16]) -> Result<(), String> {
        match *self {}
    }

    pub fn finish(&mut self, _: Duration) -> Result<(), String> {
        match *self {}
    }
}
