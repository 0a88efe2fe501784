//! How the screen passes from the show to a visitor's game, and back.

use crate::show::items::{Answer, Item, Series, say};
use crate::show::messages::Request;
use crate::show::phones::{PhoneNews, ScreenClaim, VisitorMatch};
use crate::show::playlist::Entry;
use crate::show::stage::Showing;
use crate::show::status::PlayerStatus;
use crate::show::words::games;

use super::Player;

impl Player {
    /// A game `interrupts` an item that has not come to its end, and that is to go on afterwards.
    pub(super) fn start_game(&mut self, game: VisitorMatch, interrupts: bool) {
        let interrupts = interrupts && !self.sequence.is_leaving();
        self.is_resuming = false;
        self.make_way_for(None);
        self.ui.close(&mut self.requests);
        let showing = self.stage.begin_game(game.series, interrupts, &self.options);
        showing.flipped = game.series.side.is_black();
        self.lobby.seat(game, showing, self.now);
        self.requests.push(Request::Redraw);
    }

    /// Phones that have waited through one game at the screen do not wait through the next.
    pub(super) fn start_at_screen(&mut self, series: Series, status: PlayerStatus) -> Answer {
        let has_played = self.stage.showing.as_ref().is_some_and(Showing::is_visitors_game);
        let waiting = self.lobby.next_match(self.item(), status).filter(|_| has_played);
        self.start_game(waiting.unwrap_or_else(|| self.lobby.match_at_screen(series)), true);
        waiting.and_then(|_| say(games::PHONES_ARE_NEXT))
    }

    /// Goes on with the item that a game has interrupted. It is read again first, since it may have changed or gone.
    fn return_to_show(&mut self) {
        self.stage.playback.is_paused = false;
        let current = self.sequence.current().map(|(_, entry)| entry.id);
        let is_on = |id| self.programme.entries_on_now(&self.sequence).any(|entry| entry.id == id);
        let may_go_on = |id| self.sequence.is_at_mixed(id) || (current == Some(id) && is_on(id));
        match self.stage.interrupted_entry().filter(|entry| may_go_on(entry.id)).cloned() {
            Some(entry) if entry.source.is_builtin() => self.resume(&entry),
            Some(_) => {
                self.is_resuming = true;
                self.sequence.reload();
            }
            None => self.programme.go_on(&mut self.sequence, self.now),
        }
    }

    pub(super) fn resume(&mut self, entry: &Entry) {
        self.stage.resume();
        self.programme.note_begun(Some(entry), self.now);
        self.requests.push(Request::Redraw);
    }

    pub(super) fn serve_visitors(&mut self) {
        if self.is_resuming && !self.sequence.is_searching() {
            self.is_resuming = false;
            self.programme.go_on(&mut self.sequence, self.now);
        }
        self.pass_on_refusals();
        // The lobby looks again at a game that has just begun, so that its phones are told at once.
        while let Some(claim) = self.lobby.follow(self.status(), &mut self.stage, &mut self.requests) {
            match claim {
                ScreenClaim::Game(game) => self.start_game(game, true),
                ScreenClaim::Show => self.return_to_show(),
            }
        }
        let announcement = self.lobby.take_announcement();
        self.tell(announcement);
        if self.lobby.access().is_some() {
            self.lobby.tell_phones(&self.stage, &self.programme.day, self.status(), &mut self.requests);
        }
    }

    /// An order that could not be carried out is answered where it was given.
    fn pass_on_refusals(&mut self) {
        let Some(movie) = self.stage.item_mut().and_then(Item::as_movie_mut) else { return };
        for (number, why) in movie.take_refusals() {
            match number.and_then(|number| movie.teams.member(number)?.phone()) {
                Some(phone) => self.requests.push(Request::Phones(PhoneNews::Refusal { phone, why })),
                None => self.ui.tell(&why),
            }
        }
    }
}
