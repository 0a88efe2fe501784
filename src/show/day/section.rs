//! One tournament of the day, with all that its electronic boards have added, and how far its round has come.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use super::join::{self, Link};
use super::live::LiveRound;
use crate::show::ShowTime;
use crate::show::content::feed::NewsTime;
use crate::show::content::tournament::{Export, PairingRow, PlayerId, Tournament, TournamentListKind};
use crate::show::playlist::{Entry, TournamentView};
use crate::text::{hash, printable};

/// New pairings keep the screen for this long at least, and for this long after play has begun.
const MIN_SEATING_TIME: Duration = Duration::from_secs(120);
const TIME_TO_SIT_DOWN: Duration = Duration::from_secs(60);
/// Pairings may be out days ahead, so they give the screen back after this long, even if no play is seen.
const MAX_SEATING_TIME: Duration = Duration::from_secs(30 * 60);
const MAX_SEATING_TIME_WITHOUT_BOARDS: Duration = Duration::from_secs(10 * 60);
/// Play that is noticed this soon after the pairings was already under way, as it is after a restart.
const FIRST_LOOK: Duration = Duration::from_secs(3);

/// What the hall wants of a section's lists just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Focus {
    /// People are looking for their seats. If those of other sections are too, the screen is shared.
    Seating {
        is_shared: bool,
    },
    /// The lists come between turns of the live boards.
    BetweenBoards,
    Usual,
}

impl Focus {
    pub fn is_seating(self) -> bool {
        matches!(self, Focus::Seating { .. })
    }
}

/// What lasts for as long as a round's pairings do, from one export to the next.
#[derive(Clone)]
struct RoundMemory {
    /// This is the hash of who plays whom.
    pairings: u64,
    /// The time of the pairing is not known of a round that had results when it was first seen.
    paired: Option<NewsTime>,
    first_seen: ShowTime,
    begun: Option<NewsTime>,
    was_seating: bool,
    /// What each feed last said of this round still counts once that feed has gone on to the next.
    heard: HashMap<String, Vec<Link>>,
    /// Each result that waits for its delayed board has the time at which the file first had it, and that delay.
    withheld: BTreeMap<[PlayerId; 2], (NewsTime, Duration)>,
}

impl RoundMemory {
    fn withheld_at(&self, now: ShowTime) -> impl Iterator<Item = [PlayerId; 2]> {
        let waiting = self.withheld.iter().filter(move |(_, (written, delay))| written.age_at(now) < *delay);
        waiting.map(|(&players, _)| players)
    }
}

pub struct Section {
    pub entry: Arc<Entry>,
    pub title: String,
    /// This is the arbiter's file with the boards' numbers and provisional results added.
    pub tournament: Arc<Tournament>,
    pub focus: Focus,
    export: Arc<Export>,
    /// The links are found by the feed's name, and then by the game's key.
    pub(super) links: HashMap<String, HashMap<u64, Link>>,
    memory: RoundMemory,
    has_open_games: bool,
    has_played_games: bool,
    /// The seats, the results and the standings each have a hash, and the time at which that last changed.
    changes: [(u64, NewsTime); 3],
}

impl Section {
    /// Returns None unless the entry is a tournament. `before` are the sections as they last were.
    pub(super) fn new(
        entry: &Arc<Entry>,
        rounds: &[&LiveRound],
        tables: &[&[PairingRow]],
        before: &[Section],
        now: ShowTime,
    ) -> Option<Section> {
        let export = entry.export.as_ref()?;
        let file = &export.tournament;
        let round = file.round();
        let games = file.games(round);
        let mut pairs: Vec<_> = games.iter().map(|game| (&game.white.name, &game.black.name)).collect();
        pairs.sort();
        let pairings = hash((round, pairs));
        let has_played_games = games.iter().any(|game| matches!(game.result(), "1-0" | "0-1" | "1/2-1/2"));
        let earlier =
            before.iter().filter(|old| old.memory.pairings == pairings).max_by_key(|old| old.entry.id == entry.id);
        let mut memory = earlier.map(|old| old.memory.clone()).unwrap_or(RoundMemory {
            pairings,
            paired: (!has_played_games).then_some(export.written),
            first_seen: now,
            begun: None,
            was_seating: false,
            heard: HashMap::new(),
            withheld: BTreeMap::new(),
        });

        let shows_pairings = entry.settings.view != Some(TournamentView::Standings);
        let link = |live: &&LiveRound| (live.feed.name.clone(), join::link(export, live, shows_pairings));
        let mut links: HashMap<_, _> = rounds.iter().map(link).collect();
        memory.heard.retain(|name, _| links.contains_key(name));
        for (name, links) in &links {
            let current: Vec<Link> = links.values().filter(|link| link.is_current).copied().collect();
            if !current.is_empty() {
                memory.heard.insert(name.clone(), current);
            }
        }
        let withhold = |link: &Link| {
            let written = memory.withheld.get(&link.players).map_or(export.written, |&(written, _)| written);
            Some((link.players, (written, link.withheld_for?)))
        };
        let current = links.values().flat_map(HashMap::values).filter(|link| link.is_current);
        memory.withheld = current.filter_map(withhold).collect();
        let tournament = joined(export, tables, &memory, now);
        let boards = tournament.boards();
        let number_of: HashMap<PlayerId, u32> = (boards.games.iter())
            .filter_map(|(number, game)| Some((number.as_ref()?.parse().ok()?, game)))
            .flat_map(|(number, game)| [(game.white.id, number), (game.black.id, number)])
            .collect();
        for link in links.values_mut().flat_map(HashMap::values_mut).filter(|link| link.is_current) {
            link.number = number_of.get(&link.players[0]).copied();
        }

        let is_same_file = earlier.is_some_and(|old| Arc::ptr_eq(&old.export, export));
        let changed = if is_same_file { NewsTime { seen_at: now, age: Duration::ZERO } } else { export.written };
        let mut changes = fingerprints(&tournament).map(|fingerprint| (fingerprint, changed));
        for (change, old) in changes.iter_mut().zip(earlier.iter().flat_map(|old| old.changes)) {
            if change.0 == old.0 {
                *change = old;
            }
        }
        let given_title = entry.settings.title.as_deref().map(printable);
        Some(Section {
            title: given_title.or(file.title.clone()).unwrap_or_else(|| printable(&entry.source.title())),
            entry: Arc::clone(entry),
            focus: Focus::Usual,
            export: Arc::clone(export),
            has_open_games: games.iter().any(|game| !game.is_finished()),
            tournament,
            links,
            memory,
            has_played_games,
            changes,
        })
    }

    /// Makes the section of a file that is no part of the day.
    pub fn alone(entry: &Entry, tables: &[&[PairingRow]], now: ShowTime) -> Option<Section> {
        Section::new(&Arc::new(entry.clone()), &[], tables, &[], now)
    }

    /// When a list last changed.
    pub fn changed(&self, list: TournamentListKind) -> NewsTime {
        use TournamentListKind::*;
        let [(_, seats), (_, results), (_, standings)] = self.changes;
        match list {
            ByName => seats,
            Matches | ByBoard => results,
            TeamStandings | Standings | Podium => standings,
        }
    }

    fn all_links(&self) -> impl Iterator<Item = &Link> {
        self.links.values().flat_map(HashMap::values)
    }

    /// How many of the arbiter's results the lists must not tell yet.
    pub(super) fn withheld_results(&self, now: ShowTime) -> usize {
        self.memory.withheld_at(now).count()
    }

    pub(super) fn has_live_boards(&self) -> bool {
        self.all_links().any(|link| link.round.is_some())
    }

    pub(super) fn shows_pairings(&self) -> bool {
        self.entry.settings.view != Some(TournamentView::Standings)
    }

    /// Whether its file lies in the folder that `wall` follows, or beside the file that it follows.
    pub(super) fn lies_beside(&self, wall: &Entry) -> bool {
        let Some((own, other)) = self.entry.source.path().zip(wall.source.path()) else { return false };
        own.starts_with(other) || own.parent() == other.parent()
    }

    fn is_seating(&self, longest: Duration, now: ShowTime) -> bool {
        let Some(age) = self.memory.paired.map(|paired| paired.age_at(now)) else { return false };
        let are_all_seated = self.memory.begun.is_some_and(|begun| begun.age_at(now) >= TIME_TO_SIT_DOWN);
        self.has_open_games && self.shows_pairings() && age < longest && (age < MIN_SEATING_TIME || !are_all_seated)
    }
}

fn joined(export: &Export, tables: &[&[PairingRow]], memory: &RoundMemory, now: ShowTime) -> Arc<Tournament> {
    let mut tournament = Arc::clone(&export.tournament);
    let round = tournament.round();
    for (white, board) in tables.iter().flat_map(|table| join::boards_in(table, export)) {
        Arc::make_mut(&mut tournament).known_boards.insert(white, board);
    }
    // A late entry may have changed the starting numbers since a game was heard of.
    let still_meet = |link: &&Link| {
        export
            .tournament
            .players
            .get(&link.players[0])
            .is_some_and(|white| white.entry(round).opponent == Some(link.players[1]))
    };
    for link in memory.heard.values().flatten().filter(still_meet) {
        join::add_game(Arc::make_mut(&mut tournament), round, link);
    }
    for players in memory.withheld_at(now) {
        join::withhold_result(Arc::make_mut(&mut tournament), round, players);
    }
    tournament
}

fn fingerprints(tournament: &Tournament) -> [u64; 3] {
    let boards = tournament.boards().games;
    let seats =
        hash(boards.iter().map(|(number, game)| (number, &game.white.name, &game.black.name)).collect::<Vec<_>>());
    let results = hash((boards.iter().map(|(_, game)| game.result()).collect::<Vec<_>>(), &tournament.provisional));
    let standings = tournament.standings();
    let standings = standings.iter().map(|(place, player)| (place, &player.name, tournament.points(player)));
    [hash((seats, tournament.players.len())), hash((seats, results)), hash((results, standings.collect::<Vec<_>>()))]
}

/// Sections whose files have the same title get their files' names as well.
pub(super) fn tell_titles_apart(sections: &mut [Section]) {
    let mut files = HashMap::<String, Vec<String>>::new();
    for section in sections.iter() {
        files.entry(section.title.clone()).or_default().push(section.entry.source.title());
    }
    for section in sections {
        let own = section.entry.source.title();
        if files[&section.title].iter().any(|other| *other != own) {
            section.title = format!("{} · {}", section.title, printable(&own));
        }
    }
}

/// Follows the rounds in time. Returns whether people have just begun to look for their seats in any section.
pub(super) fn set_focus(sections: &mut [Section], now: ShowTime) -> bool {
    // Sections start together, so play on any board shows that one with no electronic boards has begun too.
    let is_in_play = |link: &Link| link.is_current && link.has_moves && link.result.or(link.ruling).is_none();
    let has_play = sections.iter().flat_map(Section::all_links).any(is_in_play);
    let has_boards = sections.iter().any(Section::has_live_boards);
    let longest = if has_boards { MAX_SEATING_TIME } else { MAX_SEATING_TIME_WITHOUT_BOARDS };
    for section in sections.iter_mut().filter(|section| section.memory.begun.is_none()) {
        if has_play || section.has_played_games || !section.tournament.provisional.is_empty() {
            let memory = &mut section.memory;
            let just_now = NewsTime { seen_at: now, age: Duration::ZERO };
            memory.begun = memory.paired.filter(|_| now - memory.first_seen < FIRST_LOOK).or(Some(just_now));
        }
    }
    let was_played = |section: &Section| {
        section.has_open_games && section.memory.heard.values().flatten().any(|link| link.has_moves)
    };
    let is_between_boards = has_play || sections.iter().any(was_played);
    let is_shared = sections.iter().filter(|section| section.is_seating(longest, now)).count() > 1;
    let mut has_news = false;
    for section in sections {
        section.focus = match section.is_seating(longest, now) {
            true => Focus::Seating { is_shared },
            false if is_between_boards => Focus::BetweenBoards,
            false => Focus::Usual,
        };
        has_news |= section.focus.is_seating() && !std::mem::replace(&mut section.memory.was_seating, true);
    }
    has_news
}
