//! Tournament day: the arbiter's files and the live rounds with the same players, joined into one event.
//!
//! Each file and each feed stays an entry of the plan, with its own times. This part sees those that play now, and says
//! what their lists and boards show, which of them has the screen, and which has nothing to add.

mod join;
mod live;
mod seating;
mod section;
mod wall_sections;

use std::collections::HashMap;
use std::sync::Arc;

pub use self::live::{LiveRound, Standing};
pub use self::section::{Focus, Section};
pub use self::wall_sections::WallSections;
use super::content::feed::FeedState;
use super::content::tournament::PairingRow;
use super::plan::{Now, Row, State};
use super::playlist::{Entry, EntryId, FileKind};
use crate::show::ShowTime;
use crate::text::hash;

#[derive(Default)]
pub struct TournamentDay {
    /// The sections are in the order of the show.
    sections: Vec<Section>,
    /// Every feed that has been heard from is here under its name, whether or not it is its time.
    rounds: HashMap<String, LiveRound>,
    /// These are the live entries that play now.
    walls: Vec<Arc<Entry>>,
    /// This is the hash of all that the sections were last joined from.
    inputs: u64,
    /// Whether new pairings have not been on screen yet.
    has_unseen_pairings: bool,
    revision: u64,
}

impl TournamentDay {
    /// `entries` are all the tournaments and feeds of the plan.
    pub fn hear(&mut self, feed: &FeedState, entries: &[Arc<Entry>]) {
        // A feed that is listed twice must not give its results away through the shorter delay.
        let mut own = entries.iter().filter(|entry| entry.kind == FileKind::Live && entry.source.name() == feed.name);
        if own.all(|entry| entry.settings.delay.unwrap_or_default() <= feed.delay) && !feed.is_replay {
            match self.rounds.get_mut(&feed.name) {
                Some(round) => round.follow(feed.clone()),
                None => _ = self.rounds.insert(feed.name.clone(), LiveRound::new(feed.clone())),
            }
        }
    }

    pub fn forget_feeds_but(&mut self, entries: &[Arc<Entry>]) {
        self.rounds.retain(|name, _| entries.iter().any(|entry| entry.source.name() == *name));
    }

    /// Takes the entries and the pairing tables that play now. Returns whether any list or board is to change.
    pub fn update(&mut self, entries: &[&Arc<Entry>], tables: &[&[PairingRow]], now: ShowTime) -> bool {
        self.walls =
            entries.iter().filter(|entry| entry.kind == FileKind::Live).map(|&entry| Arc::clone(entry)).collect();
        let version = |entry: &&Arc<Entry>| {
            let settings = &entry.settings;
            hash((entry.id, entry.stamp, &settings.title, settings.seconds, settings.view.map(|view| view as u8)))
        };
        let versions: Vec<u64> = entries.iter().map(version).collect();
        let feeds: Vec<u64> = self.rounds_on().map(|round| round.fingerprint).collect();
        let withheld: usize = self.sections.iter().map(|section| section.withheld_results(now)).sum();
        let inputs = hash((versions, feeds, tables, withheld));
        if std::mem::replace(&mut self.inputs, inputs) != inputs {
            let rounds: Vec<&LiveRound> = self.rounds_on().collect();
            let join = |entry: &&Arc<Entry>| Section::new(entry, &rounds, tables, &self.sections, now);
            self.sections = entries.iter().filter_map(join).collect();
            section::tell_titles_apart(&mut self.sections);
        }
        self.has_unseen_pairings |= section::set_focus(&mut self.sections, now);
        let focuses: Vec<Focus> = self.sections.iter().map(|section| section.focus).collect();
        let revision = hash((inputs, focuses));
        std::mem::replace(&mut self.revision, revision) != revision
    }

    fn rounds_on(&self) -> impl Iterator<Item = &LiveRound> {
        self.walls.iter().filter_map(|entry| self.rounds.get(&entry.source.name()))
    }

    pub fn section(&self, entry: EntryId) -> Option<&Section> {
        self.sections.iter().find(|section| section.entry.id == entry)
    }

    fn seating_sections(&self) -> impl Iterator<Item = EntryId> {
        self.sections.iter().filter(|section| section.focus.is_seating()).map(|section| section.entry.id)
    }

    /// While people look for their seats, the sections that they play in take turns, and nothing else does.
    pub fn next_for_seating(&self, shown: Option<EntryId>) -> Option<EntryId> {
        let after_shown = self.seating_sections().skip_while(|&entry| Some(entry) != shown).nth(1);
        after_shown.or(self.seating_sections().next())
    }

    /// The section whose new pairings are to take the screen from `shown`, if there is one.
    pub fn claim_screen(&mut self, shown: Option<EntryId>) -> Option<EntryId> {
        if self.seating_sections().any(|entry| Some(entry) == shown) {
            self.has_unseen_pairings = false;
        }
        self.seating_sections().next().filter(|_| self.has_unseen_pairings)
    }

    /// Whether an entry is a tournament with electronic boards, or the feed of those boards.
    pub fn is_joined(&self, entry: &Entry) -> bool {
        match entry.kind {
            FileKind::Live => self.rounds.get(&entry.source.name()).is_some_and(|round| self.lists_cover(round)),
            _ => self.section(entry.id).is_some_and(Section::has_live_boards),
        }
    }

    /// Whether most of a round's games are between players of the arbiter's files.
    fn lists_cover(&self, round: &LiveRound) -> bool {
        2 * round.games.iter().filter(|game| self.link_of(&round.feed.name, game.key).is_some()).count()
            > round.games.len()
    }

    fn link_of(&self, feed: &str, game: u64) -> Option<&join::Link> {
        let links = self.sections.iter().filter_map(|section| section.links.get(feed)?.get(&game));
        // Last week's event may have the same players, so the file that has this very game counts.
        links.max_by_key(|link| (link.is_current, link.round.is_some(), link.is_told_by_lists))
    }

    /// Whether an entry is a wall that would only repeat a part of the lists, or show a round that is history.
    pub fn has_nothing_to_add(&self, entry: &Entry) -> bool {
        if entry.kind != FileKind::Live || self.sections.is_empty() {
            return false;
        }
        let Some(round) = self.rounds.get(&entry.source.name()).filter(|round| !round.feed.boards.is_empty()) else {
            return self.sections.iter().any(|section| section.lies_beside(entry));
        };
        let adds_nothing = |game: &live::LiveGame| match self.link_of(&round.feed.name, game.key) {
            Some(link) => link.is_told_by_lists,
            None => !game.has_moves || game.result.is_some(),
        };
        self.lists_cover(round) && round.games.iter().all(adds_nothing)
    }

    /// Gives a feed the arbiter's results where its own differ, and the lists' board numbers where it has none.
    pub fn corrected(&self, feed: FeedState) -> FeedState {
        if self.sections.is_empty() || feed.is_replay {
            return feed;
        }
        let boards = feed.boards.iter().cloned().map(|mut board| {
            if let Some(link) = self.link_of(&feed.name, board.record.key) {
                board.number = board.record.header.board_number().or(link.number).unwrap_or(board.number);
                if let Some(ruling) = link.ruling.filter(|&ruling| ruling != board.record.header.result_text()) {
                    board.record = Arc::new(board.record.with_result(ruling));
                }
            }
            board
        });
        FeedState { boards: boards.collect(), ..feed }
    }

    /// Names the sections of a wall's games, if it has those of several.
    pub fn sections_on(&self, feed: &str) -> Option<WallSections> {
        let games_of = |section: &Section| -> Vec<u64> {
            let links = section.links.get(feed).into_iter().flatten();
            links.filter(|(_, link)| link.round.is_some()).map(|(&game, _)| game).collect()
        };
        let sections = self.sections.iter().map(|section| (section.title.as_str(), games_of(section)));
        WallSections::new(sections.filter(|(_, games)| !games.is_empty()).collect())
    }

    /// Adds to an entry's state what only the players of the live rounds can tell.
    pub fn state_of<'a>(&self, row: &'a Row, now: Now) -> State<'a> {
        match (row.state(now), row.entry()) {
            (State::Plays, Some(entry)) if self.has_nothing_to_add(entry) => State::WaitsForPlay,
            (State::Plays, Some(entry)) if self.is_joined(entry) => State::Joined,
            (state, _) => state,
        }
    }

    pub fn live_round(&self, name: &str) -> Option<&LiveRound> {
        self.rounds.get(name)
    }

    /// This number changes whenever a list does.
    pub fn revision(&self) -> u64 {
        self.revision
    }
}
