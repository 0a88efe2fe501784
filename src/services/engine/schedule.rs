//! When the engine works, on what, and when it is started again.

use std::collections::VecDeque;
use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use shakmaty::Chess;

use super::process::{EngineProcess, PositionSearch};
use crate::chess::pgn::Eval;
use crate::platform::Waker;
use crate::platform::child::Backoff;
use crate::services::outbox::Outbox;
use crate::services::progress::{Progress, Step};
use crate::show::ShowTime;
use crate::show::messages::library::Event;

/// It is suspended for so many times as long as it ran, which holds it to a quarter of a core.
const REST_FACTOR: u32 = 3;
/// How often a silent engine's deadline is looked at.
const DEADLINE_CHECK: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct EngineSettings {
    pub program: PathBuf,
    /// Whether it pauses between searches. An export waits for every answer, so there it does not.
    pub rests: bool,
}

/// On Windows, `.exe` may be left out.
pub fn find_program(name: &Path) -> Option<PathBuf> {
    let places = if name.components().count() > 1 {
        vec![name.to_owned()]
    } else {
        let path = env::var_os("PATH").unwrap_or_default();
        env::split_paths(&path).chain(usual_folder()).map(|folder| folder.join(name)).collect()
    };
    let with_extension = |file: PathBuf| [file.with_added_extension(env::consts::EXE_EXTENSION), file];
    places.into_iter().flat_map(with_extension).find(|file| file.is_file())
}

/// Debian keeps engines in `/usr/games`, which is not on the path of root or of a service. Windows has no such
/// folder, so there an engine may lie beside this program.
fn usual_folder() -> Option<PathBuf> {
    if cfg!(windows) { Some(env::current_exe().ok()?.parent()?.to_owned()) } else { Some("/usr/games".into()) }
}

pub struct Engine {
    settings: EngineSettings,
    wanted: VecDeque<Chess>,
    search: Option<PositionSearch>,
    process: Option<EngineProcess>,
    /// The time on the show's clock before which no search begins.
    next_step: ShowTime,
    backoff: Backoff,
    last_failure: String,
}

impl Engine {
    /// Its process starts with the first position.
    pub fn new(settings: EngineSettings) -> Engine {
        Engine {
            settings,
            wanted: VecDeque::new(),
            search: None,
            process: None,
            next_step: ShowTime::START,
            backoff: Backoff::default(),
            last_failure: String::new(),
        }
    }

    /// Takes the place of what was wanted before. What has waited longest stays first, so that no board starves.
    pub fn want(&mut self, positions: Vec<Chess>) {
        self.wanted.retain(|position| positions.contains(position));
        for position in positions {
            let is_under_way = self.search.as_ref().is_some_and(|search| search.position == position);
            if !is_under_way && !self.wanted.contains(&position) {
                self.wanted.push_back(position);
            }
        }
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        self.search.as_ref().and(self.process.as_ref())?.child.waker()
    }

    /// The time on the show's clock at which it needs a step, even if its waker has not fired.
    pub fn next_work(&self) -> ShowTime {
        if self.search.is_none() && self.wanted.is_empty() { ShowTime::NEVER } else { self.next_step }
    }

    pub fn step(&mut self, now: ShowTime, outbox: &mut Outbox) -> Progress {
        let Some(mut search) = self.search.take().or_else(|| self.begin_search(now)) else { return Progress::Idle };
        let outcome = self.poll(&mut search);
        let rest = search.started.elapsed() * REST_FACTOR;
        match outcome {
            Ok(Step::Pending(progress)) => {
                self.search = Some(search);
                self.next_step = now + DEADLINE_CHECK;
                return progress;
            }
            Ok(Step::Done(eval)) => {
                if let Some(process) = &mut self.process {
                    process.child.set_suspended(true);
                }
                self.next_step = if self.settings.rests { now + rest } else { now };
                self.backoff.reset();
                if let Some(eval) = eval {
                    outbox.send(Event::Evaluated(Box::new(search.position), eval));
                }
            }
            Err(why) => {
                self.give_up(why, outbox);
                self.next_step = now + rest.max(self.backoff.next_pause());
                // The position goes to the back, in case it is itself the cause.
                self.wanted.push_back(search.position);
            }
        }
        Progress::Busy
    }

    fn begin_search(&mut self, now: ShowTime) -> Option<PositionSearch> {
        let position = self.wanted.pop_front_if(|_| now >= self.next_step)?;
        if let Some(process) = &mut self.process {
            process.child.set_suspended(false);
        }
        Some(PositionSearch::new(position))
    }

    fn poll(&mut self, search: &mut PositionSearch) -> Result<Step<Option<Eval>>, String> {
        let process = match &mut self.process {
            Some(process) => process,
            none => {
                let program = find_program(&self.settings.program).ok_or("there is no such program")?;
                none.insert(EngineProcess::start(&program).map_err(|error| format!("it cannot be started: {error}"))?)
            }
        };
        process.poll(search)
    }

    fn give_up(&mut self, why: String, outbox: &mut Outbox) {
        self.process = None;
        if why != self.last_failure {
            outbox.log(format!("the engine {}: {why} (it will be tried again)", self.settings.program.display()));
            self.last_failure = why;
        }
    }
}
