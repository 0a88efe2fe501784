//! The colours by which a lesson, a duel and a classic are told apart from across the room.

use crate::raster::Color;
use crate::show::items::MovieItem;
use crate::show::words::screen;
use crate::view::pack::Theme;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Lesson,
    Duel,
    Play,
    Classic,
    Puzzle,
}

impl Look {
    pub fn of_movie(movie: &MovieItem) -> Look {
        if movie.is_open_game() {
            Look::Play
        } else if movie.has_captions() {
            Look::Lesson
        } else {
            Look::Duel
        }
    }

    pub fn label(self) -> String {
        match self {
            Look::Lesson => screen::LESSON_LABEL.text(),
            Look::Duel => screen::DUEL_LABEL.text(),
            Look::Play => screen::PLAY_LABEL.text(),
            Look::Classic => screen::CLASSIC_LABEL.text(),
            Look::Puzzle => screen::PUZZLE_LABEL.text(),
        }
    }

    pub fn color(self, theme: &Theme) -> Color {
        match self {
            Look::Lesson => theme.blue,
            Look::Duel => theme.red,
            Look::Play => theme.green,
            Look::Classic | Look::Puzzle => theme.accent,
        }
    }

    /// Returns the ground colour of the card that the panel leads with.
    pub fn ground(self, theme: &Theme) -> Color {
        if matches!(self, Look::Classic | Look::Puzzle) {
            theme.on_dark
        } else {
            Color::rgb(self.color(theme).mix(theme.background_bottom, 1, 4))
        }
    }

    pub fn ink(self, theme: &Theme) -> Color {
        let ink = self.ground(theme).ink();
        if ink == theme.background_bottom.ink() { ink } else { theme.background_bottom }
    }
}
