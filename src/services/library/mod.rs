//! All reading of content, on a thread of its own, so that the loop never waits for a disk.
//!
//! A session gives its [`Library`] requests and takes what it delivers. On the wall clock the thread keeps its own
//! appointments. On a simulated clock it works only while the session waits for it, so that every run is the same.

mod parts;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use self::parts::{Command, Parts};
use super::catalog::Root;
use super::engine::EngineSettings;
use super::live::feed::NetworkSettings;
use super::outbox::Delivery;
use super::packs;
use super::progress::Progress;
use super::sentry::Sentry;
use super::worker::Worker;
use crate::platform::{Bell, Waker, sleep};
use crate::raster::Size;
use crate::show::ShowTime;
use crate::show::messages::library::{Event, Request};
use crate::show::plan::Flags;
use crate::show::playlist::Entry;
use crate::text::Unplayable;
use crate::view::pack::{Layer, Pack};

/// While it waits for a child, the thread looks at that child's deadline this often.
const MAX_WAIT: Duration = Duration::from_millis(500);
/// The loop tells the time at least every five seconds, so any longer is a suspend, which the show does not count.
const MAX_TIME_UNTOLD: Duration = Duration::from_secs(6);

#[derive(Clone, Default)]
pub struct LibraryOptions {
    pub roots: Vec<Root>,
    pub flags: Flags,
    pub network: NetworkSettings,
    /// Whether a list had locked the screen when the show last ran.
    pub was_locked: bool,
    pub is_real_time: bool,
    /// An export has no use for edits, and would look for them in each second that it simulates.
    pub ignores_changes: bool,
    /// Where the last good playlists are kept.
    pub state_folder: Option<PathBuf>,
    /// Where takes are saved, for the loader to offer.
    pub saved_movies: Option<PathBuf>,
    pub worker: Worker,
    pub engine: Option<EngineSettings>,
}

/// The show's clock, as the session last told it.
#[derive(Clone, Copy)]
struct ToldTime {
    clock: ShowTime,
    at: Instant,
    /// A sleeping screen looks at its files no sooner than this after each telling.
    rest: Duration,
}

enum Report {
    /// It comes with the count of loads that had been asked for or cancelled by then.
    Delivery(Box<Delivery>, u64),
    /// The thread has had this many batches of commands, and has nothing to do at once.
    Rest { batches: u64, progress: Progress, next_work: ShowTime },
}

/// The session's end.
pub struct Library {
    /// None only while it is being dropped.
    thread: Option<(Sender<Vec<Command>>, JoinHandle<()>)>,
    reports: Receiver<Report>,
    own_bell: Bell,
    thread_bell: Bell,
    time: Arc<Mutex<ToldTime>>,
    is_real_time: bool,
    default_layer: Arc<Layer>,
    unsent: Vec<Command>,
    delivered: VecDeque<(Box<Delivery>, u64)>,
    batches: u64,
    loads: u64,
    /// What the thread last said of the latest batch. It is busy until it has said anything.
    progress: Progress,
    next_work: ShowTime,
    sizes: (Size, Size),
    is_finding_glyphs: bool,
}

impl Library {
    pub fn new(options: LibraryOptions, screen: Size) -> Library {
        let is_real_time = options.is_real_time;
        let default_layer = packs::default_layer();
        let time = Arc::new(Mutex::new(ToldTime { clock: ShowTime::START, at: Instant::now(), rest: Duration::ZERO }));
        let (command_sender, commands) = mpsc::channel();
        let (reports, report_receiver) = mpsc::channel();
        let (own_bell, thread_bell) = (Bell::new(), Bell::new());
        let end =
            ThreadEnd { commands, reports, session_bell: own_bell.clone(), time: Arc::clone(&time), is_real_time };
        let (layer, bell) = (Arc::clone(&default_layer), thread_bell.clone());
        let thread = thread::spawn(move || end.run(Parts::new(options, screen, layer, bell)));
        Library {
            thread: Some((command_sender, thread)),
            reports: report_receiver,
            own_bell,
            thread_bell,
            time,
            is_real_time,
            default_layer,
            unsent: Vec::new(),
            delivered: VecDeque::new(),
            batches: 0,
            loads: 0,
            progress: Progress::Busy,
            next_work: ShowTime::START,
            sizes: (screen, screen),
            is_finding_glyphs: false,
        }
    }

    /// Starts another show on the same screen, which keeps the pack in use.
    pub fn restart(&mut self, options: LibraryOptions) {
        self.delivered.retain(|(delivery, _)| !matches!(**delivery, Delivery::Show(_)));
        self.sizes.1 = self.sizes.0;
        self.unsent.push(Command::Restart(Box::new(options)));
    }

    pub fn default_pack(&self) -> Pack {
        Pack::new(Layer::default(), Arc::clone(&self.default_layer))
    }

    pub fn request(&mut self, request: Request) {
        self.loads += u64::from(request.replaces_load());
        self.unsent.push(Command::Request(request));
    }

    /// Passes over an entry until its file changes.
    pub fn refuse(&mut self, entry: Arc<Entry>, why: Unplayable) {
        self.unsent.push(Command::Refuse(entry, why));
    }

    /// `room` is what an item has of the screen.
    pub fn set_screen(&mut self, screen: Size, room: Size) {
        if std::mem::replace(&mut self.sizes, (screen, room)) != (screen, room) {
            // What is asked for with it is to be made for this size.
            let place = self.unsent.iter().rposition(|command| !matches!(command, Command::Request(_)));
            self.unsent.insert(place.map_or(0, |place| place + 1), Command::Screen { screen, room });
        }
    }

    /// Looks among the installed fonts for the characters and words that `missing` gives, unless it is busy with others.
    pub fn find_glyphs(&mut self, missing: impl FnOnce() -> Vec<String>) {
        let texts = if self.is_finding_glyphs { Vec::new() } else { missing() };
        if !texts.is_empty() {
            self.is_finding_glyphs = true;
            self.unsent.push(Command::FindGlyphs(texts));
        }
    }

    pub fn is_finding_glyphs(&self) -> bool {
        self.is_finding_glyphs
    }

    /// Whether it is at work on the latest requests, as against waiting for a child, a survey or nothing.
    pub fn is_busy(&self) -> bool {
        self.progress == Progress::Busy
    }

    /// Sends what has been asked for, and takes in what has come. `rest` is how long a sleeping screen needs nothing.
    /// On a simulated clock it returns once all the work that is due is done.
    pub fn exchange(&mut self, clock: ShowTime, rest: Duration) {
        let told = ToldTime { clock, at: Instant::now(), rest };
        let before = std::mem::replace(&mut *self.time.lock().unwrap_or_else(PoisonError::into_inner), told);
        let has_woken = rest.is_zero() && !before.rest.is_zero();
        let is_due = if self.is_real_time { has_woken || self.batches == 0 } else { self.next_work <= clock };
        if let Some((commands, _)) = self.thread.as_ref().filter(|_| is_due || !self.unsent.is_empty()) {
            self.batches += 1;
            self.progress = Progress::Busy;
            let _ = commands.send(std::mem::take(&mut self.unsent));
            self.thread_bell.ring();
        }
        loop {
            let waits = !self.is_real_time && self.progress != Progress::Idle;
            let report = if waits { self.reports.recv().map_err(Into::into) } else { self.reports.try_recv() };
            // Ending the program lets a service manager start it again, where going on would show one item for ever.
            assert!(!matches!(report, Err(TryRecvError::Disconnected)), "the library's thread has ended");
            match report.ok() {
                Some(Report::Delivery(delivery, loads)) => self.delivered.push_back((delivery, loads)),
                Some(Report::Rest { batches, progress, next_work }) if batches == self.batches => {
                    (self.progress, self.next_work) = (progress, next_work);
                }
                Some(Report::Rest { .. }) => {}
                None => return,
            }
        }
    }

    pub fn has_no_delivery(&self) -> bool {
        self.delivered.is_empty()
    }

    /// The answer to a load that another has since replaced is dropped.
    pub fn take_delivery(&mut self) -> Option<Delivery> {
        loop {
            match self.delivered.pop_front().map(|(delivery, loads)| (*delivery, loads))? {
                (Delivery::Show(Event::Loaded(_) | Event::Failed { .. } | Event::PassIsOver), loads)
                    if loads != self.loads => {}
                (delivery, _) => {
                    self.is_finding_glyphs &= !matches!(delivery, Delivery::Glyphs(_));
                    return Some(delivery);
                }
            }
        }
    }

    /// Whether [`Library::exchange`] has something to send, or something is still to come.
    pub fn progress(&self) -> Progress {
        if self.unsent.is_empty() && self.delivered.is_empty() {
            self.progress.min(Progress::Waiting)
        } else {
            Progress::Busy
        }
    }

    /// Call it after a sleep that this waker may have ended.
    pub fn silence_waker(&self) {
        self.own_bell.silence();
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        self.own_bell.waker()
    }

    /// When, by a simulated clock, there is work that no request leads to.
    pub fn next_work(&self) -> ShowTime {
        if self.is_real_time { ShowTime::NEVER } else { self.next_work }
    }
}

impl Drop for Library {
    /// The thread ends its children as it goes.
    fn drop(&mut self) {
        if let Some((commands, thread)) = self.thread.take() {
            drop(commands);
            self.thread_bell.ring();
            let _ = thread.join();
        }
    }
}

struct ThreadEnd {
    commands: Receiver<Vec<Command>>,
    reports: Sender<Report>,
    session_bell: Bell,
    time: Arc<Mutex<ToldTime>>,
    is_real_time: bool,
}

impl ThreadEnd {
    fn run(self, mut parts: Parts) {
        let mut next_batch = self.commands.recv().ok();
        let (mut batches, mut now) = (0, ShowTime::START);
        let mut reported = None;
        let sentry = self.is_real_time.then(|| Sentry::start(parts.bell.clone()));
        loop {
            let batch = match next_batch.take().map_or_else(|| self.commands.try_recv(), Ok) {
                Err(TryRecvError::Disconnected) => return,
                batch => batch.ok(),
            };
            batches += u64::from(batch.is_some());
            let told = *self.time.lock().unwrap_or_else(PoisonError::into_inner);
            now = if self.is_real_time {
                now.max(told.clock + told.at.elapsed().min(MAX_TIME_UNTOLD))
            } else {
                told.clock
            };
            let progress = parts.work(batch.unwrap_or_default(), now);
            while let Some(delivery) = parts.outbox.pop() {
                self.report(Report::Delivery(Box::new(delivery), parts.loads));
            }
            if progress == Progress::Busy {
                continue;
            }
            if let Some(sentry) = &sentry {
                sentry.set_screen_asleep(!told.rest.is_zero());
                parts.watches().for_each(|watch| watch.leave_to(sentry));
            }
            // A child's news keeps to no simulated clock, so it is looked for whenever the session asks.
            let has_children = parts.wakers().len() > parts.bell.waker().iter().count();
            let next_work = if has_children && !self.is_real_time { now } else { parts.next_work() };
            if reported.replace((batches, progress)) != Some((batches, progress)) {
                self.report(Report::Rest { batches, progress, next_work });
            }
            if !self.is_real_time && progress == Progress::Idle {
                next_batch = self.commands.recv().ok();
                continue;
            }
            let wait = next_work.max(told.clock + told.rest) - now;
            let wait = if progress == Progress::Waiting && !self.is_real_time { MAX_WAIT } else { wait };
            if !sleep(&parts.wakers(), wait.min(if progress == Progress::Waiting { MAX_WAIT } else { MAX_TIME_UNTOLD }))
            {
                parts.bell.silence();
            }
        }
    }

    fn report(&self, report: Report) {
        let _ = self.reports.send(report);
        if self.is_real_time {
            self.session_bell.ring();
        }
    }
}
