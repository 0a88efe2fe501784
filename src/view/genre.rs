//! The colours by which a lesson, a duel and a classic are told apart from across the room.

use crate::raster::Color;
use crate::show::items::MovieItem;
use crate::show::words::screen;
use crate::view::pack::Theme;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Genre {
    Lesson,
    Duel,
    Play,
    Classic,
    Puzzle,
}

impl Genre {
    pub fn of_movie(movie: &MovieItem) -> Genre {
        if movie.is_open_game() {
            Genre::Play
        } else if movie.has_captions() {
            Genre::Lesson
        } else {
            Genre::Duel
        }
    }

    pub fn label(self) -> String {
        match self {
            Genre::Lesson => screen::LESSON_LABEL.text(),
            Genre::Duel => screen::DUEL_LABEL.text(),
            Genre::Play => screen::PLAY_LABEL.text(),
            Genre::Classic => screen::CLASSIC_LABEL.text(),
            Genre::Puzzle => screen::PUZZLE_LABEL.text(),
        }
    }

    pub fn color(self, theme: &Theme) -> Color {
        match self {
            Genre::Lesson => theme.blue,
            Genre::Duel => theme.red,
            Genre::Play => theme.green,
            Genre::Classic | Genre::Puzzle => theme.accent,
        }
    }

    /// Returns the ground colour of the card that the panel leads with.
    pub fn ground(self, theme: &Theme) -> Color {
        if matches!(self, Genre::Classic | Genre::Puzzle) {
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
