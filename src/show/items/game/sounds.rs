//! What is heard of a game: the moves that are played, by itself or by hand, and never those that are stepped through.

use super::item::GameItem;
use crate::sound::Sound;

/// How far the pieces have slid when a capture's burst begins.
const CAPTURE_PROGRESS: f32 = 2.0 / 3.0;

impl GameItem {
    /// Call it when the pieces have just set off for the move on the board.
    pub(super) fn sound_move(&mut self) {
        if let Some(played) = self.game.played(self.node()) {
            let arrival = if played.is_capture() { (Sound::Capture, CAPTURE_PROGRESS) } else { (Sound::Landing, 1.0) };
            self.sounds.extend([(Sound::SetOff, 0.0), arrival]);
        }
    }

    pub(super) fn take_due_sounds(&mut self) -> Vec<Sound> {
        let progress = self.slide_progress();
        self.sounds.extract_if(.., |(_, due)| *due <= progress).map(|(sound, _)| sound).collect()
    }
}
