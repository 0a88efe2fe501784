//! Where every player of the day sits, for phones to look up.

use std::collections::HashSet;

use shakmaty::Color;

use super::{LiveRound, Section, TournamentDay};
use crate::show::content::tournament::Seat;
use crate::show::phones::Seating;
use crate::show::words::screen;

/// Phones are sent no more players than this.
const MAX_SEATS: usize = 2000;

impl TournamentDay {
    pub fn seating(&self) -> Vec<Seating> {
        let mut titles = HashSet::new();
        let sections: Vec<&Section> =
            self.sections.iter().filter(|section| section.shows_pairings() && titles.insert(&section.title)).collect();
        let in_files = sections.iter().flat_map(|section| seats_in_file(section, sections.len() > 1));
        let mut names = HashSet::new();
        let unlisted = self.rounds_on().filter(|round| !self.lists_cover(round) && names.insert(&round.feed.name));
        in_files.chain(unlisted.flat_map(seats_in_feed)).take(MAX_SEATS).collect()
    }
}

/// Each seat names its round, so that nobody takes the last round's board for the next one's.
fn seats_in_file(section: &Section, is_one_of_several: bool) -> Vec<Seating> {
    let round = screen::round(&section.tournament.round().to_string());
    let place = if is_one_of_several { format!("{} · {round}", section.title) } else { round };
    let seating = |[name, board, seat, opponent]: [String; 4]| {
        Seating::new(name, place.clone(), board, Seat::of(&seat).unwrap_or(Seat::Absent), opponent)
    };
    section.tournament.seats().into_iter().map(seating).collect()
}

fn seats_in_feed(round: &LiveRound) -> Vec<Seating> {
    let mut seats = Vec::new();
    for board in round.feed.boards.iter() {
        let header = &board.record.header;
        let place = header.round.as_deref().and_then(|round| round.split('.').next()).map(screen::round);
        for color in Color::ALL.into_iter().filter(|&color| header.player_with_bye() != Some(!color)) {
            let [Some(name), opponent] = [color, !color].map(|color| header.players[color].name.clone()) else {
                continue;
            };
            let (board, seat) = match header.is_bye() {
                true => (String::new(), Seat::Bye),
                false => (board.number.to_string(), color.fold_wb(Seat::White, Seat::Black)),
            };
            seats.push(Seating::new(
                name,
                place.clone().unwrap_or_default(),
                board,
                seat,
                opponent.unwrap_or_default(),
            ));
        }
    }
    seats
}
