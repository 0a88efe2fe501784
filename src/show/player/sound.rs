//! Whether the show is heard, and how loud.

use super::Player;
use crate::show::control::Action;
use crate::show::items::{Answer, say};
use crate::show::messages::Request;
use crate::show::words::answers;
use crate::sound::{Sound, Volume};

/// A kiosk does not put these back: whoever has asked for quiet is to get it.
#[derive(Default)]
pub(super) struct SoundChoices {
    volume: Volume,
    is_muted: bool,
}

impl Player {
    /// Flags win over files.
    fn has_sound(&self) -> bool {
        self.options.sound.or(self.info.sound).unwrap_or(false)
    }

    /// None while it is to be silent.
    pub fn volume(&self) -> Option<Volume> {
        (self.has_sound() && !self.sound.is_muted && self.sleep().is_none()).then_some(self.sound.volume)
    }

    /// Whether it is a control of the sound, in a show that has none.
    pub(super) fn lacks_sound_for(&self, action: Action) -> bool {
        matches!(action, Action::Mute | Action::Quieter | Action::Louder) && !self.has_sound()
    }

    pub(super) fn pass_on_sounds(&mut self) {
        let sounds = self.stage.item_mut().map(|item| item.take_sounds()).unwrap_or_default();
        if !sounds.is_empty() && self.volume().is_some() {
            self.requests.extend(sounds.into_iter().map(Request::Sound));
        }
    }

    pub(super) fn act_on_sound(&mut self, action: Action) -> Answer {
        if !self.has_sound() {
            return say(answers::NO_SOUND);
        }
        let sound = &mut self.sound;
        sound.is_muted = action == Action::Mute && !sound.is_muted;
        match action {
            Action::Quieter => sound.volume = sound.volume.quieter(),
            Action::Louder => sound.volume = sound.volume.louder(),
            _ if sound.is_muted => return say(answers::MUTED),
            _ => {}
        }
        // Something to judge the volume by.
        self.requests.push(Request::Sound(Sound::Landing));
        Some(answers::volume(sound.volume))
    }
}
