//! Whether the show is heard, and how loud.

use super::control::Action;
use super::items::{Answer, say};
use super::messages::Request;
use super::status::PlayerStatus;
use super::words::answers;
use crate::sound::{Sound, Volume};

/// A kiosk does not put this back: whoever has asked for quiet is to get it.
#[derive(Default)]
pub struct Loudness {
    volume: Volume,
    is_muted: bool,
}

impl Loudness {
    /// The volume is None while the show is to be silent.
    pub fn volume(&self, status: PlayerStatus) -> Option<Volume> {
        (status.has_sound && !self.is_muted && !status.is_asleep).then_some(self.volume)
    }

    pub fn act(&mut self, action: Action, status: PlayerStatus, requests: &mut Vec<Request>) -> Answer {
        if !status.has_sound {
            return say(answers::NO_SOUND);
        }
        self.is_muted = action == Action::Mute && !self.is_muted;
        match action {
            Action::Quieter => self.volume = self.volume.quieter(),
            Action::Louder => self.volume = self.volume.louder(),
            _ if self.is_muted => return say(answers::MUTED),
            _ => {}
        }
        // People need a sound to judge the volume by.
        requests.push(Request::Sound(Sound::Landing));
        Some(answers::volume(self.volume))
    }
}
