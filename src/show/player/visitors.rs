//! A visitor's games: starting one, and what is offered after it.

use std::sync::Arc;

use super::Player;
use crate::chess::movie::PlaySpeed;
use crate::show::control::ListKind;
use crate::show::items::{Item, MovieItem, Series};
use crate::show::playlist::ItemSettings;

impl Player {
    /// The score so far, with the game on screen if that is decided.
    pub(super) fn series(&self) -> Option<Series> {
        self.item()?.as_movie()?.score()
    }

    pub(super) fn start_game(&mut self, series: Series) {
        let movie = MovieItem::for_visitor(series, self.options.rules, self.next_seed());
        self.begin_game(movie);
        if let Some(showing) = &mut self.stage.showing {
            showing.flipped = series.side.is_black();
        }
    }

    /// It runs at the standard speed, and the show keeps its own for the items that follow.
    pub(super) fn begin_game(&mut self, movie: MovieItem) {
        self.choices.chosen_speed = None;
        self.begin(Item::Movie(Box::new(movie)), None);
        if let Some(showing) = &mut self.stage.showing {
            showing.settings = Arc::new(ItemSettings { speed: Some(PlaySpeed::STANDARD), ..ItemSettings::default() });
        }
    }

    /// Once for each game, so that whoever closes the list can look at the board.
    pub(super) fn offer_rematch_if_due(&mut self) {
        if let Some(Item::Movie(movie)) = self.stage.item_mut()
            && movie.take_rematch_offer()
        {
            self.open_overlay(ListKind::Rematch);
        }
    }
}
