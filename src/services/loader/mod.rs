//! The item that is wanted, the one after it, and the one on screen.

pub mod game_table;
pub mod indexes;
pub mod reading;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::loader::indexes::game_count;
use super::loader::reading::{Failure, Reading, Resources};
use super::outbox::Outbox;
use super::packs::Packs;
use super::progress::{Progress, Step};
use super::watch::{Watch, Watched};
use crate::platform::Waker;
use crate::platform::panics::contained;
use crate::platform::sleep;
use crate::raster::Size;
use crate::services::live::feed::{Feeds, NetworkSettings};
use crate::services::worker::Worker;
use crate::show::ShowTime;
use crate::show::content::{Content, Stamp};
use crate::show::messages::library::{Event, Load};
use crate::show::playlist::{Entry, EntryId, GameChoice};
use crate::text::Unplayable;

/// A refusal that took this long to reach is remembered for a while. A quicker one is
/// tried again on the next pass, since it may have been a passing fault of the disk.
const MIN_COSTLY_TIME: Duration = Duration::from_millis(300);

/// Not for ever: its worker may only have been killed, or held up by other programs.
const COSTLY_REFUSAL_TIME: Duration = Duration::from_secs(3600);

/// An entry on its way to being content.
struct Loading {
    entry: Arc<Entry>,
    game: GameChoice,
    /// It starts before the reading does, and goes on while the item is on screen.
    watch: Watch,
    stamp: Option<Stamp>,
    state: State,
    is_costly: bool,
    started: Instant,
}

#[expect(clippy::large_enum_variant, reason = "there are at most two of them")]
enum State {
    New,
    Reading(Box<Reading>),
    Done(Result<Content, Failure>),
}

impl Loading {
    fn new(entry: Arc<Entry>, game: GameChoice) -> Loading {
        Loading {
            entry,
            game,
            watch: Watch::default(),
            stamp: None,
            state: State::New,
            is_costly: false,
            started: Instant::now(),
        }
    }

    /// It is idle once it is done.
    fn step(&mut self, resources: &mut Resources, refused: &Refused) -> Progress {
        let outcome = contained(|| self.try_step(resources, refused));
        match outcome.unwrap_or_else(|panic| Err(Failure::File(panic.into()))) {
            Ok(progress) => progress,
            Err(failure) => {
                self.state = State::Done(Err(failure));
                Progress::Busy
            }
        }
    }

    fn try_step(&mut self, resources: &mut Resources, refused: &Refused) -> Result<Progress, Failure> {
        match &mut self.state {
            State::New => {
                #[cfg(test)]
                crate::testing::panic_if_named("load", &self.entry.source);
                if let Some(path) = self.entry.source.path().filter(|_| !self.entry.is_followed()) {
                    self.watch.add(path);
                }
                self.stamp = self.entry.source.stamp().ok();
                if let Some(refusal) = refused.get(&self.entry.id)
                    && refusal.stamp == self.stamp
                    && resources.now < refusal.until
                {
                    return Err(refusal.why.clone().into());
                }
                self.state = State::Reading(Box::new(Reading::start(&self.entry, &self.game, resources)?));
            }
            State::Reading(reading) => {
                // Why a collection fails may depend on the game that was asked for.
                self.is_costly = !matches!(**reading, Reading::Game(_)) && self.started.elapsed() > MIN_COSTLY_TIME;
                match reading.step(&self.entry, resources)? {
                    Step::Done(content) => self.state = State::Done(Ok(content)),
                    Step::Pending(progress) => return Ok(progress),
                }
            }
            State::Done(_) => return Ok(Progress::Idle),
        }
        Ok(Progress::Busy)
    }
}

/// It holds only for as long as the file has that stamp.
struct Refusal {
    why: Unplayable,
    stamp: Option<Stamp>,
    until: ShowTime,
}

type Refused = HashMap<EntryId, Refusal>;

#[derive(Default)]
pub struct Loader {
    wanted: Option<(Load, Loading)>,
    /// The next picture, decoded ahead of need.
    ahead: Option<Loading>,
    refused: Refused,
    shown: Option<Shown>,
}

struct Shown {
    entry: Arc<Entry>,
    watch: Watch,
    /// Whether it was made for the size of the screen.
    follows_screen: bool,
    needs_counting: bool,
}

impl Loader {
    pub fn shown(&self) -> Option<&Arc<Entry>> {
        self.shown.as_ref().map(|shown| &shown.entry)
    }

    /// The watch on the file that is on screen.
    pub fn watch(&mut self) -> Option<&mut Watch> {
        self.shown.as_mut().map(|shown| &mut shown.watch)
    }

    pub fn load(&mut self, load: Load) {
        let is_fresh =
            |ahead: &Loading| ahead.entry.is_same(&load.entry) && ahead.stamp == load.entry.source.stamp().ok();
        let ahead = self.ahead.take().filter(is_fresh);
        let loading = ahead.unwrap_or_else(|| Loading::new(Arc::clone(&load.entry), load.game.clone()));
        self.wanted = Some((load, loading));
    }

    pub fn cancel(&mut self) {
        self.wanted = None;
    }

    pub fn prepare(&mut self, entry: Arc<Entry>) {
        if entry.kind.description().is_read_ahead && self.wanted.is_none() {
            self.ahead = Some(Loading::new(entry, GameChoice::default()));
        }
    }

    /// Passes over an entry until its file changes.
    pub fn refuse(&mut self, entry: EntryId, stamp: Option<Stamp>, why: Unplayable) {
        self.refused.insert(entry, Refusal { why, stamp, until: ShowTime::NEVER });
    }

    pub fn retain(&mut self, is_listed: impl Fn(EntryId) -> bool) {
        self.refused.retain(|&entry, _| is_listed(entry));
    }

    /// Slides are decoded for the screen's size.
    pub fn screen_has_changed(&mut self, outbox: &mut Outbox) {
        self.ahead = None;
        match self.wanted.take() {
            Some((load, _)) => self.load(load),
            None if self.shown.as_ref().is_some_and(|shown| shown.follows_screen) => outbox.send(Event::ScreenChanged),
            None => {}
        }
    }

    pub fn wakers(&self) -> impl Iterator<Item = Waker<'_>> {
        let loadings = self.wanted.iter().map(|(_, loading)| loading).chain(&self.ahead);
        loadings.filter_map(|loading| if let State::Reading(reading) = &loading.state { reading.waker() } else { None })
    }

    pub fn next_work(&self) -> ShowTime {
        self.shown.as_ref().filter(|_| self.wanted.is_none()).map_or(ShowTime::NEVER, |shown| shown.watch.next_round())
    }

    /// One step towards the item that is wanted. Also returns the entry, if that has failed.
    pub fn load_step(
        &mut self,
        resources: &mut Resources,
        packs: &mut Packs,
        outbox: &mut Outbox,
    ) -> (Progress, Option<Arc<Entry>>) {
        let Some((load, loading)) = &mut self.wanted else { return (Progress::Idle, None) };
        match loading.step(resources, &self.refused) {
            Progress::Idle => {}
            progress => return (progress, None),
        }
        if matches!(loading.state, State::Done(Ok(_))) && !packs.want(&load.pack) {
            return (Progress::Idle, None);
        }
        let Some((load, Loading { state: State::Done(outcome), entry, watch, stamp, is_costly, .. })) =
            self.wanted.take()
        else {
            return (Progress::Idle, None);
        };
        let (game, why) = match outcome {
            Ok(content) => {
                log_problems(&entry, &content, outbox);
                let follows_screen = matches!(
                    content,
                    Content::Slide(_) | Content::Document(_) | Content::Table(..) | Content::Tournament(_)
                ) || matches!(&content, Content::Notice(notice) if notice.depends_on_screen());
                let needs_counting = matches!(content, Content::Game { games, .. } if !games.is_complete);
                self.shown = Some(Shown { entry, watch, follows_screen, needs_counting });
                outbox.send(Event::Loaded(content));
                return (Progress::Busy, None);
            }
            Err(Failure::PassIsOver) => {
                outbox.send(Event::PassIsOver);
                return (Progress::Busy, None);
            }
            Err(Failure::Game(game, why)) => (Some(game), why),
            Err(Failure::File(why)) => (None, why),
        };
        if !load.is_reload {
            outbox.skip(&entry.source.name(), &why, true);
        }
        if is_costly {
            self.refused
                .insert(entry.id, Refusal { why: why.clone(), stamp, until: resources.now + COSTLY_REFUSAL_TIME });
        }
        outbox.send(Event::Failed { entry: Arc::clone(&entry), why, game });
        (Progress::Busy, Some(entry))
    }

    /// One step of watching or counting what is on screen, or of preparing what is next.
    pub fn background_step(&mut self, resources: &mut Resources, outbox: &mut Outbox) -> Progress {
        if let Some(shown) = self.shown.as_mut().filter(|_| self.wanted.is_none()) {
            match shown.watch.step(resources.now) {
                Watched::Changed => {
                    outbox.send(Event::ItemChanged);
                    return Progress::Busy;
                }
                Watched::NoNews => return Progress::Busy,
                Watched::NotDue => {}
            }
            if shown.needs_counting {
                let index = resources.indexes.of(&shown.entry);
                if let Err(why) = index.step() {
                    outbox.log(why.located_in(&shown.entry.source.name()));
                }
                if index.is_complete() {
                    shown.needs_counting = false;
                    outbox.send(Event::Counted(game_count(index)));
                }
                return Progress::Busy;
            }
        }
        self.ahead.as_mut().map_or(Progress::Idle, |ahead| ahead.step(resources, &self.refused))
    }
}

/// Reads an entry as the show would, and says why it could not be shown. It blocks until then.
pub fn try_entry(entry: &Arc<Entry>, worker: &Worker) -> Result<Option<Content>, Unplayable> {
    let feeds = Feeds::new(Duration::ZERO, NetworkSettings::default(), worker.clone());
    let mut resources = Resources::new(feeds, worker.clone(), Size { width: 640, height: 360 });
    resources.now = entry.embargo.unwrap_or_default();
    let choice = GameChoice { selection: entry.settings.games.clone().unwrap_or_default(), ..GameChoice::default() };
    let mut loading = Loading::new(Arc::clone(entry), choice);
    loop {
        match (loading.step(&mut resources, &Refused::new()), &loading.state) {
            (_, State::Done(Err(Failure::File(why)))) => return Err(why.clone()),
            (_, State::Done(_)) => break,
            (Progress::Waiting, State::Reading(reading)) => {
                _ = sleep(reading.waker().as_slice(), Duration::from_secs(1))
            }
            _ => {}
        }
    }
    Ok(if let State::Done(outcome) = loading.state { outcome.ok() } else { None })
}

fn log_problems(entry: &Entry, content: &Content, outbox: &mut Outbox) {
    let problems = match content {
        Content::Movie { problems, .. } => problems.clone(),
        Content::Game { game, chosen, .. } => {
            game.problems.iter().map(|problem| problem.in_game(chosen.number)).collect()
        }
        _ => Vec::new(),
    };
    for problem in problems {
        outbox.log(problem.located_in(&entry.source.name()));
    }
}
