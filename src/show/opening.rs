//! The player's work with files: opening items, and keeping them true to the disk.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::live::Feed;
use super::playlist::{Content, Item, Kind, Playlist, Progress};
use super::sheets::{Contents, Overlay};
use super::speed::Speed;
use super::stage::{GameStage, MovieStage, Stage, WallStage};
use super::{Player, Request, Showing, count_of};
use crate::movie::{self, Timeline};
use crate::source::{Problem, Source, Stamp, printable};

const NAMES_KEPT: usize = 100;
const DEFAULT_MOVE_TIME: Duration = Duration::from_millis(1500);
/// While long work goes on, what it has found is shown this often.
const PROGRESS: Duration = Duration::from_millis(100);

/// The file of the item on screen.
pub(super) struct OwnFile {
    source: Source,
    stamp: Option<Stamp>,
    state: FileState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FileState {
    AsShown,
    Changing,
    Reopening,
}

impl Player {
    /// One small step of whatever long work is waiting. Returns false if there is none.
    pub fn work(&mut self) -> bool {
        if self.work_on_feeds() {
            return true;
        }
        let mut progress = self.playlist.work();
        if let Progress::Idle = progress {
            if let Some(Overlay { contents: Contents::Games(games), .. }) = &mut self.overlay {
                let has_worked = games.work(self.playlist.entries_mut());
                has_worked.then(|| self.show_within(PROGRESS));
                return has_worked;
            }
            if let Some(movie) = self.movie().filter(|movie| movie.timeline.is_looking_ahead()) {
                movie.timeline.look_ahead();
                self.show_within(PROGRESS);
                return true;
            }
            progress = self.playlist.renew();
        }
        match progress {
            Progress::Idle => return false,
            Progress::Working => return true,
            Progress::Opened(content) => self.open(content),
            Progress::Renewed => self.take_up_renewal(),
            Progress::Finished => self.requests.push(Request::Quit),
            Progress::NothingToPlay if self.is_kiosk() && !self.playlist.is_standing_in() => self.playlist.stand_in(),
            Progress::NothingToPlay if matches!(self.stage(), Some(Stage::Notice { .. })) => return true,
            Progress::NothingToPlay => {
                let advice =
                    "The files of the show cannot be read just now. It goes on as soon as they can.".to_owned();
                self.begin(Stage::Notice { heading: "Nothing to play".to_owned(), advice }, Rc::default(), None);
            }
        }
        self.show_within(Duration::ZERO);
        true
    }

    fn show_within(&mut self, time: Duration) {
        self.news_due = Some(self.news_due.map_or(time, |due| due.min(time)));
    }

    fn work_on_feeds(&mut self) -> bool {
        let (now, playlist) = (self.clock, &mut self.playlist);
        let wall = self
            .showing
            .as_mut()
            .and_then(|showing| if let Stage::Wall(wall) = &mut showing.stage { Some(wall) } else { None });
        let replayed = wall.as_ref().map(|wall| &wall.feed).filter(|feed| feed.borrow().is_replay);
        let Some(feed) = replayed.into_iter().chain(&self.feeds).find(|feed| feed.borrow_mut().work(now)) else {
            return false;
        };
        feed.borrow_mut().messages.drain(..).for_each(|message| _ = playlist.say(message));
        if !feed.borrow().is_polling() && wall.is_some_and(|wall| wall.catch_up(now)) {
            self.show_within(Duration::ZERO);
        }
        true
    }

    /// A feed is followed off screen too, so that its clocks and its delay are right.
    fn feed_of(&mut self, source: &Source) -> Rc<RefCell<Feed>> {
        let known = self.feeds.iter().find(|feed| feed.borrow().source.name() == source.name()).cloned();
        known.unwrap_or_else(|| {
            let feed = Rc::new(RefCell::new(Feed::follow(source.clone(), self.options.delay)));
            self.feeds.push(Rc::clone(&feed));
            feed
        })
    }

    fn take_up_renewal(&mut self) {
        let live = &self.playlist.findings().live;
        self.feeds.retain(|feed| live.iter().any(|source| source.name() == feed.borrow().source.name()));
        self.take_item_pack();
        if let Some(Stage::Notice { .. }) = self.stage() {
            self.playlist.reopen();
        }
    }

    fn take_item_pack(&mut self) {
        if let Some((_, entry)) = self.playlist.current() {
            self.item_pack = entry.item.pack.clone().or_else(|| entry.item.nearby_pack.clone());
        }
    }

    /// Call it once a second.
    pub(super) fn check_files(&mut self) {
        /// Files that could not be read are tried again this often, changed or not.
        const RETRY_SECONDS: u64 = 5;
        const MAX_FEEDS: usize = 32;
        self.playlist.look_for_changes();
        let live: Vec<Source> = self.playlist.findings().live.iter().take(MAX_FEEDS).cloned().collect();
        live.iter().for_each(|source| _ = self.feed_of(source));
        self.give_advice(false);
        if self.playlist.is_searching() {
            return;
        }
        if matches!(self.stage(), Some(Stage::Notice { .. })) && self.clock.as_secs().is_multiple_of(RETRY_SECONDS) {
            return self.playlist.reopen();
        }
        let Some(Showing { stage, file: Some(file), item, .. }) = &mut self.showing else { return };
        let stamp = file.source.stamp().ok();
        let has_changed = std::mem::replace(&mut file.stamp, stamp) != stamp;
        match stage {
            // An editor may leave the file empty or missing for a moment. The old one plays on.
            Stage::Movie(stage) if has_changed => {
                let Ok((script, problems)) = movie::load(&file.source) else { return };
                stage.title = movie_title(item, &script, &file.source);
                stage.reload(script);
                stage.warning = report_skipped_lines(&mut self.playlist, &file.source, &problems);
                self.tell("The movie was changed and has been reloaded");
            }
            _ if has_changed => file.state = FileState::Changing,
            _ if file.state == FileState::Changing && stamp.is_some_and(|stamp| stamp.length > 0) => {
                file.state = FileState::Reopening;
                self.playlist.reopen();
            }
            _ => {}
        }
    }

    /// The header has room for only the start of it, so it is shown whole when new, and now and then.
    fn give_advice(&mut self, is_time_to_repeat: bool) {
        let advice = self.advice();
        if std::mem::replace(&mut self.advice_given, advice.clone()) != advice || is_time_to_repeat {
            advice.into_iter().for_each(|advice| self.tell(advice));
        }
    }

    /// The first movie gets the seed itself, so that it plays as `trace` prints it.
    pub(super) fn next_seed(&mut self) -> u64 {
        if self.items_played == 0 { self.options.seed } else { self.seeds.next_value() }
    }

    fn open(&mut self, content: Content) {
        let Some((_, entry)) = self.playlist.current() else { return };
        let (source, item) = (entry.source.clone(), Rc::clone(&entry.item));
        let speed = Speed { base: item.speed.unwrap_or(self.options.speed), chosen: self.chosen_speed };
        let move_time = item.move_time.or(self.options.move_time).unwrap_or(DEFAULT_MOVE_TIME);
        let is_live = entry.kind == Kind::Live;
        self.take_item_pack();
        let stage = match content {
            Content::Movie { script, problems } => {
                let title = movie_title(&item, &script, &source);
                let mut stage =
                    MovieStage::new(Timeline::new(Rc::new(script), self.options.rules, self.next_seed()), title, speed);
                stage.warning = report_skipped_lines(&mut self.playlist, &source, &problems);
                Stage::Movie(Box::new(stage))
            }
            Content::Game { game, number } => {
                for problem in &game.problems {
                    self.playlist.say(problem.in_game(number).located_in(&source.name()));
                }
                let title = item.title.clone().or_else(|| game.header.event.clone()).unwrap_or_else(|| source.title());
                let stage = GameStage::new(*game, number, printable(&title), move_time, speed.of_viewer());
                let Some(stage) = self.unless_reloaded(Box::new(stage), &source) else { return };
                Stage::Game(stage)
            }
            Content::Picture(picture) => Stage::Picture(picture),
            Content::Wall => {
                let replay =
                    || Rc::new(RefCell::new(Feed::replay(source.clone(), item.games.clone().unwrap_or_default())));
                let feed = if is_live { self.feed_of(&source) } else { replay() };
                Stage::Wall(Box::new(WallStage::new(feed, item.title.as_deref().map(printable), move_time, self.clock)))
            }
        };
        let file = OwnFile { stamp: source.stamp().ok(), source: source.clone(), state: FileState::AsShown };
        self.begin(stage, item, (!is_live).then_some(file));
        self.count_item(source.name());
        self.mark_place_if_due(true);
        self.give_advice(self.items_played.is_multiple_of(5));
    }

    /// If this is the game on screen, read again because its file changed, it keeps its place.
    fn unless_reloaded(&mut self, mut new: Box<GameStage>, source: &Source) -> Option<Box<GameStage>> {
        let Some(Showing { stage: Stage::Game(old), file: Some(file), .. }) = &mut self.showing else {
            return Some(new);
        };
        let is_same_game = (old.number, &old.game.header.players) == (new.number, &new.game.header.players);
        if file.state != FileState::Reopening || file.source.name() != source.name() || !is_same_game {
            return Some(new);
        }
        new.take_over(old, old.main_depth());
        (new.banner, new.revision, file.state) = (None, old.revision + 1, FileState::AsShown);
        *old = new;
        None
    }

    fn count_item(&mut self, name: String) {
        if self.played.len() == NAMES_KEPT {
            self.played.pop_front();
        }
        self.played.push_back(name);
        self.items_played += 1;
    }

    pub(super) fn begin(&mut self, stage: Stage, item: Rc<Item>, file: Option<OwnFile>) {
        self.recover_takes();
        let old_mode = self.showing.as_ref().and_then(|old| old.item.helperlines);
        self.helperlines =
            item.helperlines.unwrap_or(if old_mode.is_some() { self.options.helperlines } else { self.helperlines });
        let flipped = self.options.flip != item.flip.unwrap_or(false);
        self.items_begun += 1;
        let serial = self.items_begun;
        self.leaving = self.showing.replace(Showing { stage, flipped, serial, item, file, played_for: Duration::ZERO });
        (self.opened_at, self.paused) = (self.clock, false);
    }
}

fn movie_title(item: &Item, script: &movie::Script, source: &Source) -> String {
    printable(item.title.as_ref().or(script.title.as_ref()).unwrap_or(&source.title()))
}

/// Logs a movie's problems, and returns a line about them for the screen.
fn report_skipped_lines(playlist: &mut Playlist, source: &Source, problems: &[Problem]) -> Option<String> {
    problems.iter().for_each(|problem| _ = playlist.say(problem.located_in(&source.name())));
    problems.first().map(|first| format!("{} skipped, from line {}", count_of(problems.len(), "line"), first.line))
}
