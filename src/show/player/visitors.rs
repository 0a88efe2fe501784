//! A visitor's games: starting one, and what is offered after it.

use super::Player;
use crate::control::ListKind;
use crate::movie::PlaySpeed;
use crate::show::items::{Item, MovieItem, Series};

impl Player {
    /// The score so far, with the game on screen if that is decided.
    pub(super) fn series(&self) -> Option<Series> {
        if let Some(Item::Movie(movie)) = self.item() { movie.score() } else { None }
    }

    pub(super) fn start_game(&mut self, series: Series) {
        self.choices.chosen_speed = Some(PlaySpeed::STANDARD);
        let movie = MovieItem::for_visitor(series, self.options.rules, self.next_seed());
        self.begin(Item::Movie(Box::new(movie)), None);
        if let Some(showing) = &mut self.stage.showing {
            showing.flipped = series.side.is_black();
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
