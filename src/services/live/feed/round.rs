//! The boards of a round, from all its files, as the public may see them.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::delay::DelayQueue;
use super::folder;
use super::followed::{FollowedFile, OVER_LIMIT};
use crate::services::disk;
use crate::services::live::game_copies::{MAX_BOARDS, key_of};
use crate::services::live::network::FetcherLink;
use crate::services::progress::Progress;
use crate::show::ShowTime;
use crate::show::content::Source;
use crate::show::content::feed::{FeedHealth, FeedState, FeedStatus, LiveBoard, NewsTime};
use crate::show::content::record::Record;
use crate::show::playlist::Selection;
use crate::text::Unplayable;

const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// A file that is gone for this long takes its boards with it, if other files remain.
const MAX_LOST_TIME: Duration = Duration::from_secs(20);
/// Sorting more in one step would cost a frame. The others join at the next poll.
const MAX_NEW_FILES_A_POLL: usize = 2000;
const QUIET_TIME: Duration = Duration::from_secs(5 * 60);
/// The badge counts whole minutes. A smaller age may also be only the difference between two machines' clocks.
const MIN_AGE: Duration = Duration::from_secs(60);
/// How long results stay up when the next round's pairings were there all along.
const RESULTS_TIME: Duration = Duration::from_secs(10 * 60);
/// The files of earlier rounds are looked at this often, for the standings.
const HISTORY_INTERVAL: Duration = Duration::from_secs(60);
const MAX_EARLIER_GAMES: usize = 2000;

pub struct Feed {
    pub source: Source,
    boards: Arc<[LiveBoard]>,
    earlier: Arc<[Arc<Record>]>,
    /// The first poll leaves the earlier rounds out, so that the boards come up at once.
    next_history: Option<ShowTime>,
    pub(super) delay: Duration,
    /// Only a feed that follows an address has a link.
    pub(super) link: Option<FetcherLink>,
    is_replay: bool,
    /// These lines wait to be written to the log.
    pub messages: Vec<String>,
    /// The files are in the order of the wall, each with the number of its round.
    files: Vec<(Option<u32>, FollowedFile)>,
    /// While a poll is under way, so many files are left. A poll goes from the last round back.
    unpolled: Option<usize>,
    pub next_poll: ShowTime,
    has_polled: bool,
    queue: DelayQueue,
    /// Whether a poll has reached its last stage, in which the delay lets through what is due.
    is_releasing: bool,
    news: NewsTime,
    /// How old the first boards were when they were read. It is kept until the delay lets them through.
    first_age: Option<Duration>,
}

impl Feed {
    pub(super) fn follow(source: Source) -> Feed {
        Feed {
            source,
            boards: Arc::default(),
            earlier: Arc::default(),
            next_history: None,
            delay: Duration::ZERO,
            link: None,
            is_replay: false,
            messages: Vec::new(),
            files: Vec::new(),
            unpolled: None,
            next_poll: ShowTime::START,
            has_polled: false,
            queue: DelayQueue::default(),
            is_releasing: false,
            news: NewsTime::default(),
            first_age: None,
        }
    }

    /// Makes a feed of the games of an ordinary file, which is read once.
    pub fn replay(source: Source, games: Selection) -> Feed {
        let files = vec![(None, FollowedFile::new(source.clone(), Some(games)))];
        Feed { is_replay: true, files, ..Feed::follow(source) }
    }

    /// There is no state until the first poll is over, nor while another is under way.
    pub fn state(&self, now: ShowTime) -> Option<FeedState> {
        (self.has_polled && !self.is_polling()).then(|| FeedState {
            name: self.source.name(),
            boards: Arc::clone(&self.boards),
            earlier: Arc::clone(&self.earlier),
            status: self.status(now),
            delay: self.delay,
            is_replay: self.is_replay,
            failure: self.link_failure().map(|(why, _)| why.clone()),
            news: self.news,
        })
    }

    /// A connection that drops and is soon back is no problem of the organiser's.
    pub(super) fn health(&self, now: ShowTime) -> FeedHealth {
        let is_missing = |(_, file): &(_, FollowedFile)| file.lost_since.is_some();
        match self.link_failure() {
            Some((why, since)) if self.boards.is_empty() || now - *since >= MAX_LOST_TIME => {
                FeedHealth::Failed(Unplayable::new(why.clone()))
            }
            _ if self.link.as_ref().is_some_and(|link| !link.has_fetched()) => FeedHealth::Waiting,
            _ if !self.files.is_empty() && self.files.iter().all(is_missing) => FeedHealth::Waiting,
            _ => FeedHealth::Working,
        }
    }

    /// Whether its address has answered, and the answer has been read.
    pub(super) fn has_answer(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.has_answered) && !self.is_polling()
    }

    /// Returns how long its address can go without being asked, unless it has games to follow.
    pub(super) fn time_to_spare(&self, now: ShowTime) -> Option<Duration> {
        const WITHOUT_GAMES: Duration = Duration::from_secs(60);
        const ABANDONED_TIME: Duration = Duration::from_secs(2 * 3600);
        let boards = self.queue.newest();
        let is_abandoned = matches!(self.status(now), FeedStatus::Quiet { .. } | FeedStatus::Lost)
            && self.news.age_at(now) >= ABANDONED_TIME;
        if boards.is_empty() {
            Some(WITHOUT_GAMES)
        } else {
            (is_abandoned || boards.iter().all(|board| board.record.is_over())).then_some(RESULTS_TIME)
        }
    }

    fn is_polling(&self) -> bool {
        self.unpolled.is_some() || self.is_releasing
    }

    fn link_failure(&self) -> Option<&(String, ShowTime)> {
        self.link.as_ref()?.failure.as_ref()
    }

    fn status(&self, now: ShowTime) -> FeedStatus {
        let records = || self.boards.iter().map(|board| &board.record);
        let silence = self.news.age_at(now);
        // A clock that runs out during the silence shows that a move or a result has failed to come.
        let is_missed = |board: &LiveBoard| {
            board.is_overdue(now) && (!self.news.age.is_zero() || !board.is_overdue(self.news.seen_at))
        };
        let is_lost = |since: Option<ShowTime>| since.is_some_and(|since| now - since >= MAX_LOST_TIME);
        let mut files = self.files.iter().map(|(_, file)| file).filter(|file| file.arrived.is_some());
        if self.boards.is_empty() {
            FeedStatus::NoGames
        } else if records().all(|record| record.is_over()) {
            FeedStatus::Results
        } else if is_lost(self.link_failure().map(|(_, since)| *since)) || files.all(|file| is_lost(file.lost_since)) {
            FeedStatus::Lost
        } else if records().all(|record| record.plies == 0) {
            FeedStatus::Pairings
        } else if silence >= QUIET_TIME || (silence >= MIN_AGE && self.boards.iter().any(is_missed)) {
            FeedStatus::Quiet { minutes: silence.as_secs() / 60 }
        } else {
            FeedStatus::Live
        }
    }

    /// Call it after a panic. The boards, and all that the delay holds back, stay as they were.
    pub fn give_up_poll(&mut self) {
        self.unpolled = None;
        self.is_releasing = false;
        self.has_polled = true;
    }

    /// Takes one small step. It is idle if there is nothing to do before the next poll.
    pub fn work(&mut self, now: ShowTime) -> Progress {
        let progress = if self.is_polling() { Progress::Idle } else { self.listen(now) };
        if progress == Progress::Idle && self.poll(now) { Progress::Busy } else { progress }
    }

    /// Takes in what the network has brought, and has it read at once.
    fn listen(&mut self, now: ShowTime) -> Progress {
        let Some(link) = &mut self.link else { return Progress::Idle };
        let before = link.failure.clone();
        let progress = link.step(now);
        if let Some((why, _)) = link.failure.as_ref().filter(|_| link.failure != before && !link.subscription.is_once) {
            self.messages.push(format!("{}: {why}", self.source.name()));
        }
        let Some((round, dating)) = link.take_round() else { return progress };
        if self.files.is_empty() {
            self.files.push((None, FollowedFile::new(round.clone(), None)));
        }
        let (_, file) = &mut self.files[0];
        (file.source, file.dating) = (round, Some(dating));
        self.unpolled = Some(1);
        progress
    }

    /// Returns false if no poll is due.
    fn poll(&mut self, now: ShowTime) -> bool {
        if self.is_releasing {
            self.is_releasing = self.queue.step(self.delay, now);
            if !self.is_releasing {
                self.has_polled = true;
                self.show_news(now);
            }
            return true;
        }

        match self.unpolled {
            None if now < self.next_poll => return false,
            None => {
                let polls = now.since_start().as_millis() / POLL_INTERVAL.as_millis() + 1;
                let next_poll = ShowTime::START + Duration::from_millis((polls * POLL_INTERVAL.as_millis()) as u64);
                self.next_poll = if self.is_replay { ShowTime::NEVER } else { next_poll };
                if let Some(folder) = self.source.path().filter(|path| disk::is_folder(path)) {
                    self.update_files(folder::pgn_files(folder), now);
                } else if self.files.is_empty() && self.source.address().is_none() {
                    self.files.push((None, FollowedFile::new(self.source.clone(), None)));
                }
                self.unpolled = Some(self.files.len());
            }
            Some(0) => {
                self.unpolled = None;
                self.receive(now);
                self.note_history(now);
                self.is_releasing = true;
            }
            Some(left) => {
                let (round, file) = &mut self.files[left - 1];
                if !file.step(now) {
                    let round = *round;
                    self.messages.extend(file.trouble.take());
                    let ends_round = left == 1 || self.files[left - 2].0 != round;
                    // Rounds before one that is under way are history.
                    let is_enough =
                        ends_round && self.files[self.range_of(round)].iter().any(|(_, file)| file.has_play());
                    self.unpolled = Some(if is_enough && !self.is_history_due(now) { 0 } else { left - 1 });
                }
            }
        }
        true
    }

    /// `arrivals` are all the files that the folder has now.
    fn update_files(&mut self, mut arrivals: Vec<PathBuf>, now: ShowTime) {
        let Some(root) = self.source.path() else { return };
        let listed: HashSet<&Path> = arrivals.iter().map(|path| path.as_path()).collect();
        let is_listed = |file: &FollowedFile| file.source.path().is_some_and(|path| listed.contains(path));
        if self.files.iter().any(|(_, file)| is_listed(file) && file.arrived.is_some()) || self.boards.is_empty() {
            let is_briefly_lost = |file: &FollowedFile| {
                file.arrived.is_some()
                    && now - file.lost_since.unwrap_or(now) < MAX_LOST_TIME
                    && !file.source.path().is_some_and(disk::exists)
            };
            self.files.retain(|(_, file)| is_listed(file) || is_briefly_lost(file));
        }
        let known: HashSet<&Path> = self.files.iter().filter_map(|(_, file)| file.source.path()).collect();
        arrivals.retain(|path| !known.contains(path.as_path()));
        arrivals.truncate(MAX_NEW_FILES_A_POLL);
        if !arrivals.is_empty() {
            let followed = |path: PathBuf| (folder::round_of(&path, root), FollowedFile::new(Source::File(path), None));
            self.files.extend(arrivals.into_iter().map(followed));
            self.files.sort_by(|(one_round, one), (other_round, other)| {
                let [one, other] = [one, other].map(|file| file.source.path().unwrap_or(root));
                folder::order((*one_round, one), (*other_round, other))
            });
        }
    }

    fn is_history_due(&self, now: ShowTime) -> bool {
        self.next_history.is_some_and(|due| due <= now) && self.files.len() <= MAX_EARLIER_GAMES
    }

    /// Takes the games of the earlier rounds' files, once the delay has passed for them.
    fn note_history(&mut self, now: ShowTime) {
        if self.is_history_due(now) {
            let files = self.files[..self.current_round(now).start].iter().map(|(_, file)| file);
            let games = files.filter(|file| now - file.changed >= self.delay).flat_map(FollowedFile::records);
            let games: Vec<Arc<Record>> = games.take(MAX_EARLIER_GAMES).cloned().collect();
            if !games.iter().map(|game| game.hash).eq(self.earlier.iter().map(|game| game.hash)) {
                self.earlier = games.into();
            }
            self.next_history = Some(now + HISTORY_INTERVAL);
        }
        self.next_history.get_or_insert(now);
    }

    fn range_of(&self, round: Option<u32>) -> Range<usize> {
        self.files.partition_point(|(own, _)| *own < round)..self.files.partition_point(|(own, _)| *own <= round)
    }

    /// The current round is the last with moves in it, until the next round's pairings are the news.
    fn current_round(&self, now: ShowTime) -> Range<usize> {
        let played = self.files.iter().rfind(|(_, file)| file.has_play()).map(|(round, _)| self.range_of(*round));
        let later = &self.files[played.as_ref().map_or(0, |range| range.end)..];
        let next = later.iter().find_map(|(round, file)| Some((self.range_of(*round), file.arrived?)));
        let (played, (next, arrived)) = match (played, next) {
            (Some(played), Some(next)) => (played, next),
            (played, next) => return played.or(next.map(|(range, _)| range)).unwrap_or_default(),
        };
        let files = || self.files[played.clone()].iter().map(|(_, file)| file);
        let changed = files().map(|file| file.changed).max().unwrap_or_default();
        let is_over = files().flat_map(FollowedFile::records).all(|record| record.is_over());
        if arrived > changed + POLL_INTERVAL || (is_over && now - changed >= RESULTS_TIME) { next } else { played }
    }

    /// Puts the files' games together, each once, and holds them back if they are news.
    fn receive(&mut self, now: ShowTime) {
        let mut boards: Vec<LiveBoard> = Vec::new();
        // For each pairing: its place, its file, and the board in that file's name.
        let mut firsts = HashMap::new();
        let mut is_over_limit = false;
        for (index, (_, file)) in self.files[self.current_round(now)].iter().enumerate() {
            let is_per_board = file.records().len() == 1;
            let named = file.source.path().filter(|_| is_per_board).and_then(folder::board_of);
            for record in file.records() {
                let number = record.header.board_number().or(named).unwrap_or(boards.len() as u32 + 1);
                let board = LiveBoard { record: Arc::clone(record), number, received: now, age: Duration::ZERO };
                let has_names = record.header.players.iter().any(|player| player.name.is_some());
                let pairing = key_of(&record.header).filter(|_| has_names);
                let is_copy = |&&(_, first_index, first_named): &&(usize, usize, Option<u32>)| {
                    first_index != index && first_named.zip(named).is_none_or(|(one, other)| one == other)
                };
                match pairing.and_then(|pairing| firsts.get(&pairing)).filter(is_copy) {
                    Some(&(place, ..)) if is_per_board => boards[place] = board,
                    Some(_) => {}
                    None if boards.len() == MAX_BOARDS => is_over_limit = true,
                    None => {
                        firsts.extend(pairing.map(|pairing| (pairing, (boards.len(), index, named))));
                        boards.push(board);
                    }
                }
            }
        }
        if is_over_limit {
            self.messages.push(format!("{}: {OVER_LIMIT}", self.source.name()));
        }
        if self.queue.is_full() {
            let why = "the delay is over the limit of 32 MiB, so moves come later still";
            self.messages.push(format!("{}: {why}", self.source.name()));
        }
        if self.boards.is_empty() && !self.is_replay {
            let age = self.files[self.current_round(now)].iter().filter_map(|(_, file)| file.age()).min();
            self.first_age = age.filter(|&age| age >= MIN_AGE);
        }
        self.queue.push(boards, self.delay, now);
    }

    fn show_news(&mut self, now: ShowTime) {
        let Some(mut boards) = self.queue.take_news() else { return };
        let age = self.first_age.take_if(|_| self.queue.has_released()).unwrap_or_default();
        let earlier: HashMap<u64, &LiveBoard> = self.boards.iter().map(|board| (board.record.key, board)).collect();
        let running = |record: &Record| (record.plies, record.thinker().map(|color| record.times[color]));
        for board in &mut boards {
            let unchanged =
                earlier.get(&board.record.key).filter(|earlier| running(&earlier.record) == running(&board.record));
            (board.received, board.age) = unchanged.map_or((now, age), |earlier| (earlier.received, earlier.age));
        }
        self.boards = boards.into();
        self.news = NewsTime { seen_at: now, age };
    }
}
