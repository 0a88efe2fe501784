//! The players of a round, in the order of the alphabet.

use shakmaty::Color;
use unicode_normalization::UnicodeNormalization;

use crate::show::content::feed::LiveBoard;
use crate::text::hash;

#[derive(Clone, Copy)]
pub struct RosterEntry {
    /// This indexes the feed's boards.
    pub board: usize,
    pub color: Color,
}

#[derive(Default)]
pub struct Roster {
    pub seats: Vec<RosterEntry>,
    /// The names are in the order of their bytes, which puts those that start alike together.
    names: Vec<String>,
    fingerprint: u64,
}

impl Roster {
    /// Sorts only if the players have changed.
    pub fn update(&mut self, boards: &[LiveBoard]) {
        let name = |seat: &RosterEntry| boards[seat.board].record.header.players[seat.color].name.as_deref();
        let mut seats = Vec::new();
        for (board, LiveBoard { record, .. }) in boards.iter().enumerate() {
            let alone = record.header.player_with_bye();
            let colors = [Color::White, Color::Black].into_iter().filter(|&color| alone != Some(!color));
            seats.extend(colors.map(|color| RosterEntry { board, color }));
        }
        let fingerprint = hash(seats.iter().map(|seat| (seat.board, seat.color, name(seat))).collect::<Vec<_>>());
        if fingerprint == self.fingerprint {
            return;
        }
        seats.sort_by_cached_key(|seat| (name(seat).is_none(), name(seat).map(sort_key)));
        let mut names: Vec<String> = seats.iter().filter_map(name).map(str::to_owned).collect();
        names.sort_unstable();
        names.dedup();
        *self = Roster { seats, names, fingerprint };
    }

    /// The names that are most easily taken for `name`.
    pub fn namesakes(&self, name: &str) -> impl Iterator<Item = &str> {
        const EACH_SIDE: usize = 4;
        let place = self.names.partition_point(|other| other.as_str() < name);
        self.names[place.saturating_sub(EACH_SIDE)..].iter().take(2 * EACH_SIDE + 1).map(String::as_str)
    }
}

/// People look for "Ångström" under A, and for "de Vries" under D.
fn sort_key(name: &str) -> String {
    let letters = name.nfd().flat_map(char::to_lowercase).filter(|&c| c.is_alphanumeric() || matches!(c, ' ' | ','));
    let without_stroke = |c| match c {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ı' => 'i',
        ',' => ' ',
        other => other,
    };
    letters.map(without_stroke).collect()
}
