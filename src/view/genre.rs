//! The colours by which a lesson, a duel and a game are told apart from across the room, and their labels.

use crate::chess::pgn::GameKind;
use crate::raster::Color;
use crate::show::items::{GameItem, MovieItem};
use crate::show::words::{screen, story};
use crate::view::pack::{GenreColors, Theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Genre {
    Lesson,
    Duel,
    Play,
    Classic,
    Game(GameKind),
    /// A diagram has no moves.
    Position,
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

    pub fn of_game(item: &GameItem) -> Genre {
        let header = &item.game.header;
        if item.is_puzzle {
            Genre::Puzzle
        } else if item.game.plies == 0 && header.fen.is_some() {
            Genre::Position
        } else if item.is_famous {
            Genre::Classic
        } else {
            Genre::Game(header.kind())
        }
    }

    pub fn label(self) -> String {
        match self {
            Genre::Lesson => screen::LESSON_LABEL.text(),
            Genre::Duel => screen::DUEL_LABEL.text(),
            Genre::Play => screen::PLAY_LABEL.text(),
            Genre::Classic => screen::CLASSIC_LABEL.text(),
            Genre::Game(kind) => story::label(kind),
            Genre::Position => story::POSITION_LABEL.text(),
            Genre::Puzzle => screen::PUZZLE_LABEL.text(),
        }
    }

    pub fn colors(self, theme: &Theme) -> GenreColors {
        match self {
            Genre::Lesson => theme.lesson,
            Genre::Duel => theme.duel,
            Genre::Play => theme.play,
            Genre::Classic | Genre::Game(_) | Genre::Position | Genre::Puzzle => theme.game,
        }
    }

    /// Returns the ground colour of the card that the panel leads with.
    pub fn ground(self, theme: &Theme) -> Color {
        self.colors(theme).card
    }

    pub fn ink(self, theme: &Theme) -> Color {
        self.colors(theme).ink
    }
}
