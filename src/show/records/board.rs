//! Who leads, as the screen and the organiser are told it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::book::{Feats, PlayerId, Profile, Win, in_week};
use super::{PlayerName, Records};
use crate::chess::kungfu::Level;
use crate::chess::movie::{self, Script};
use crate::show::ladder;
use crate::show::words::games;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Week,
    AllTime,
}

/// Each list has the best first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Leaders {
    /// Each has the number of steps that the player has passed.
    pub belts: Vec<(PlayerName, usize)>,
    pub streaks: Vec<(PlayerName, u32)>,
    /// There is one for each level that has been beaten.
    pub wins: Vec<FastestWin>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FastestWin {
    pub player: PlayerName,
    pub level: Level,
    pub win: Win,
}

/// A player, in the list that a pad picks from and the organiser edits.
#[derive(Serialize, Deserialize)]
pub struct PlayerRow {
    pub id: PlayerId,
    pub generated_name: String,
    pub real_name: Option<String>,
    pub belt: String,
}

impl Leaders {
    /// A list has at most so many.
    pub const PLACES: usize = 5;

    pub fn is_empty(&self) -> bool {
        *self == Leaders::default()
    }
}

impl Records {
    fn feats(&self, profile: &Profile, span: Span) -> Feats {
        let mut feats = Feats::default();
        match span {
            Span::Week => in_week(&profile.days, self.today).for_each(|day| feats.add(day)),
            Span::AllTime => feats.add(&profile.best),
        }
        feats
    }

    /// Of two who are equal, the one with the older name comes first.
    pub fn leaders(&self, span: Span) -> Leaders {
        let players = self.book.players.iter().filter(|profile| profile.has_played && self.is_on());
        let all: Vec<(&Profile, Feats)> = players.map(|profile| (profile, self.feats(profile, span))).collect();
        let top = |figure: fn(&Feats) -> usize| {
            let mut ranked: Vec<_> = all.iter().map(|(profile, feats)| (*profile, figure(feats))).collect();
            ranked.retain(|&(_, figure)| figure > 0);
            ranked.sort_by_key(|&(profile, figure)| (Reverse(figure), profile.id));
            ranked.into_iter().take(Leaders::PLACES).map(|(profile, figure)| (self.name(profile), figure))
        };
        let fastest = |level: Level| {
            let wins = all.iter().filter_map(|(profile, feats)| Some((profile, feats.wins[level as usize]?)));
            let (profile, win) = wins.min_by_key(|(profile, win)| (win.ticks, profile.id))?;
            Some(FastestWin { player: self.name(profile), level, win })
        };
        Leaders {
            belts: top(|feats| feats.steps.min(ladder::LENGTH)).collect(),
            streaks: top(|feats| feats.streak as usize).map(|(name, streak)| (name, streak as u32)).collect(),
            wins: Level::ALL.into_iter().rev().filter_map(fastest).collect(),
        }
    }

    pub(super) fn record_holders(&self) -> Vec<PlayerId> {
        let Leaders { belts, streaks, wins } = self.leaders(Span::AllTime);
        let names = belts.into_iter().map(|(name, _)| name).chain(streaks.into_iter().map(|(name, _)| name));
        names.chain(wins.into_iter().map(|win| win.player)).map(|name| name.id).collect()
    }

    pub fn has_best_win(&self) -> bool {
        self.is_on() && in_week(&self.book.replays, self.today).next().is_some()
    }

    /// The week's best win, as a movie.
    pub fn best_win(&self) -> Option<Script> {
        let replay = in_week(&self.book.replays, self.today).max_by_key(|replay| replay.merit())?;
        let player = self.name_of(replay.player).filter(|_| self.is_on())?;
        let (script, _) = movie::read(&replay.take).ok()?;
        Some(Script { title: Some(games::best_win_of(&player.text)), ..script })
    }

    /// Lists those who are stored, the latest to play first.
    pub fn rows(&self) -> Vec<PlayerRow> {
        let players = self.stored.as_ref().unwrap_or(&self.book).players.iter().rev();
        let row = |profile: &Profile| PlayerRow {
            id: profile.id,
            generated_name: games::player_name(profile.id),
            real_name: profile.real_name.clone(),
            belt: games::rank(profile.best.steps.min(ladder::LENGTH)),
        };
        players.filter(|profile| profile.has_played).map(row).collect()
    }
}
