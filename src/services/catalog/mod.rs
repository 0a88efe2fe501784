//! Keeps the plan true while files come and go: it surveys the disks, makes the plan, and watches for changes.

pub mod folder;
mod kind;
mod lists;
mod locate;
mod memory;
mod survey;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

pub use self::folder::{FOLDER_LIST, is_folder_list, is_ignored, natural_order};
pub use self::locate::find_file;
pub use self::memory::Memory;
use self::survey::{Known, Survey};
use super::outbox::Outbox;
use super::progress::Progress;
use super::watch::{Watch, Watched};
use super::worker::Worker;
use crate::platform::Bell;
use crate::platform::panics::contained;
use crate::show::ShowTime;
use crate::show::content::{Source, builtin};
use crate::show::messages::library::{Event, NotOpened};
use crate::show::plan::facts::Body;
use crate::show::plan::{FileProblem, Flags, Plan, ShowInfo, Verdict};
use crate::show::playlist::{Entry, EntryId, FileKind, ItemSettings};
use crate::text::{Unplayable, hash};

const SURVEY_PAUSE: Duration = Duration::from_secs(1);

/// A path that was asked for.
#[derive(Clone)]
pub struct Root {
    pub source: Source,
    pub settings: Arc<ItemSettings>,
}

impl Root {
    pub fn new(source: Source) -> Root {
        Root { source, settings: Arc::default() }
    }
}

/// Makes one plan after another for the same show.
#[derive(Default)]
pub struct Surveyor {
    pub roots: Vec<Root>,
    pub flags: Flags,
    pub worker: Worker,
    pub memory: Memory,
    /// What the last survey learnt.
    pub known: Option<Known>,
    /// The entry on screen.
    pub shown: Option<Arc<Entry>>,
    /// The next plan carries this number.
    pub ticket: u64,
}

/// What one survey gives.
pub struct Findings {
    pub plan: Plan,
    watch: Watch,
    /// Why the memory could not be written.
    complaint: Option<String>,
}

impl Surveyor {
    /// It blocks until all the disks have been read.
    pub fn survey(&mut self, opened: &[Root], previous: &Plan, now: ShowTime) -> Findings {
        let mut survey = Survey::new(self.known.as_ref(), &mut self.memory, &self.worker, now);
        survey.shown = self.shown.as_deref();
        let facts = survey.run(&self.roots, opened);
        let Survey { mut watch, known, .. } = survey;
        self.known = Some(known);
        let mut plan = Plan { ticket: self.ticket, ..Plan::new(&facts, self.flags, previous) };
        if let Some(mix) = &mut plan.mix {
            mix.entries = builtin_plan_with(&mix.settings).entries;
        }
        for root in &facts.roots {
            root.file.for_each(&mut |file| match (&file.body, &file.real_path) {
                (Body::Item(FileKind::Live) | Body::LiveFolder(_), Some(path)) => {
                    self.memory.keep_round(path, plan.delay)
                }
                // Each write puts off the time at which such a file may be shown.
                (Body::Games(write), _) if !plan.delay.is_zero() || write.former_delay.is_some() => {
                    watch.add_as_seen(file.source.path(), file.stamp);
                }
                _ => {}
            });
        }
        let complain =
            |error| format!("the last good playlists and exports cannot be stored, so a restart forgets them: {error}");
        Findings { plan, watch, complaint: self.memory.save().err().map(complain) }
    }

    /// For a command that looks only once.
    pub fn plan(mut self) -> Plan {
        self.survey(&[], &Plan::default(), ShowTime::START).plan
    }
}

/// The plan of the built-in show, which stands in while a club's own has nothing to play.
pub fn builtin_plan() -> Plan {
    builtin_plan_with(&Arc::default())
}

fn builtin_plan_with(settings: &Arc<ItemSettings>) -> Plan {
    let root = |source| Root { source, settings: Arc::clone(settings) };
    let show = builtin::find(builtin::SHOW.trim_start_matches(builtin::PREFIX));
    Surveyor { roots: show.into_iter().map(root).collect(), ..Surveyor::default() }.plan()
}

type SurveyResult = (Surveyor, Result<Findings, Unplayable>);

pub struct Catalog {
    pub plan: Arc<Plan>,
    /// None while a survey has it.
    surveyor: Option<Surveyor>,
    survey: Option<Receiver<SurveyResult>>,
    /// A survey rings it when it is done.
    bell: Bell,
    pub watch: Watch,
    opened: Vec<Root>,
    /// What somebody has asked to open, and whether the survey that is under way includes it.
    opening: Option<(Source, bool)>,
    /// Some disks keep time in steps of two seconds and would hide a second change, so a change is surveyed again.
    surveys_owed: u8,
    next_survey: ShowTime,
    /// Whether the last survey's plan was passed over, which the next may not be.
    was_put_off: bool,
    has_plan: bool,
    /// The highest number that a survey has been asked for with.
    ticket: u64,
}

impl Catalog {
    /// `was_locked` is whether a list had locked the screen when the show last ran.
    pub fn new(surveyor: Surveyor, was_locked: bool, bell: Bell) -> Catalog {
        Catalog {
            plan: Arc::new(Plan { info: ShowInfo { is_locked: was_locked, ..ShowInfo::default() }, ..Plan::default() }),
            surveyor: Some(surveyor),
            survey: None,
            bell,
            watch: Watch::default(),
            opened: Vec::new(),
            opening: None,
            surveys_owed: 1,
            next_survey: ShowTime::START,
            was_put_off: false,
            has_plan: false,
            ticket: 0,
        }
    }

    /// Mending a file that has failed may be what lets the show go on.
    pub fn watch_failed(&mut self, entry: &Entry) {
        if entry.kind != FileKind::Live {
            self.watch.add_as_seen(entry.source.path(), entry.stamp);
        }
        if entry.source.path().is_some_and(super::disk::is_stalled) {
            self.survey_at_once();
        }
    }

    pub fn next_work(&self) -> ShowTime {
        match self.surveys_owed {
            _ if self.survey.is_some() => ShowTime::NEVER,
            0 => self.watch.next_round(),
            _ => self.watch.next_round().min(self.next_survey),
        }
    }

    /// Adds a path to the show, unless it is part of it.
    pub fn open(&mut self, source: Source, outbox: &mut Outbox) {
        let is_pasted = matches!(source, Source::Piped(_));
        match (self.entry_of(&source), FileKind::of(&source)) {
            (Some(entry), _) if !is_pasted => outbox.send(Event::Opened(Ok(entry))),
            (_, Err(why)) => outbox.send(Event::Opened(Err(NotOpened::Because(why.located_in(&source.title()))))),
            (_, Ok(FileKind::Playlist)) if is_pasted => outbox.send(Event::Opened(Err(NotOpened::PastedList))),
            (_, Ok(_)) => {
                self.opened.push(Root::new(source.clone()));
                self.opening = Some((source, false));
                self.survey_at_once();
            }
        }
    }

    fn entry_of(&self, source: &Source) -> Option<EntryId> {
        let real_path = source.path().and_then(|path| super::disk::canonicalize(path).ok());
        let is_same = |entry: &&Arc<Entry>| match &real_path {
            Some(path) => entry.real_path.as_deref() == Some(path),
            None => entry.source.name() == source.name(),
        };
        self.plan.entries.iter().find(is_same).map(|entry| entry.id)
    }

    pub fn forget_opened(&mut self) {
        if !std::mem::take(&mut self.opened).is_empty() {
            self.survey_at_once();
        }
    }

    pub fn survey_for(&mut self, ticket: u64) {
        self.ticket = self.ticket.max(ticket);
        self.survey_at_once();
    }

    fn survey_at_once(&mut self) {
        self.surveys_owed = self.surveys_owed.max(1);
        self.next_survey = ShowTime::START;
    }

    /// Looks for changes, or starts the survey that follows one.
    pub fn look(&mut self, now: ShowTime, shown: Option<&Arc<Entry>>) -> Progress {
        if self.survey.is_some() {
            return Progress::Idle;
        }
        if self.surveys_owed > 0 && now >= self.next_survey {
            self.start_survey(now, shown);
            return Progress::Busy;
        }
        match self.watch.step(now) {
            Watched::Changed => self.surveys_owed = 3,
            Watched::NoNews => {}
            Watched::NotDue => return Progress::Idle,
        }
        Progress::Busy
    }

    fn start_survey(&mut self, now: ShowTime, shown: Option<&Arc<Entry>>) {
        let Some(mut surveyor) = self.surveyor.take() else { return };
        surveyor.shown = shown.cloned();
        surveyor.ticket = self.ticket;
        self.surveys_owed -= 1;
        self.next_survey = now + SURVEY_PAUSE;
        self.opening.iter_mut().for_each(|(_, is_surveyed)| *is_surveyed = true);
        let (opened, previous, bell) = (self.opened.clone(), Arc::clone(&self.plan), self.bell.clone());
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let findings = contained(|| surveyor.survey(&opened, &previous, now)).map_err(Unplayable::from);
            let _ = sender.send((surveyor, findings));
            bell.ring();
        });
        self.survey = Some(receiver);
    }

    /// Hands on the plan of a survey that is done. `shown` is the entry on screen.
    pub fn take_plan(&mut self, now: ShowTime, shown: Option<&Arc<Entry>>, outbox: &mut Outbox) -> Progress {
        let Some(receiver) = &self.survey else { return Progress::Idle };
        let Ok((surveyor, findings)) = receiver.try_recv() else { return Progress::Waiting };
        self.survey = None;
        self.surveyor = Some(surveyor);
        if self.next_survey != ShowTime::START {
            self.next_survey = now + SURVEY_PAUSE;
        }
        match findings {
            Ok(Findings { plan, watch, complaint }) => {
                self.watch = watch;
                complaint.into_iter().for_each(|complaint| outbox.log(complaint));
                self.adopt(plan, now, shown, outbox);
            }
            Err(why) => {
                outbox.log(why.located_in("the show's files"));
                outbox.send(Event::Plan(Arc::clone(&self.plan)));
            }
        }
        Progress::Busy
    }

    fn adopt(&mut self, plan: Plan, now: ShowTime, shown: Option<&Arc<Entry>>, outbox: &mut Outbox) {
        let opening = self.opening.take_if(|(_, is_surveyed)| *is_surveyed).map(|(source, _)| source);
        let old: HashSet<EntryId> = self.plan.entries.iter().map(|entry| entry.id).collect();
        let first_new = plan.entries.iter().map(|entry| entry.id).find(|entry| !old.contains(entry));
        let has_arrivals = plan.rows.iter().any(|row| matches!(row.verdict, Verdict::Arriving));
        let loses_shown = shown
            .is_some_and(|shown| old.contains(&shown.id) && !plan.entries.iter().any(|entry| entry.id == shown.id));
        // An editor in the middle of a save may have taken a list or a file away, so such a plan must stand twice.
        let may_be_passing = self.has_plan && opening.is_none() && (first_new.is_some() || loses_shown || has_arrivals);
        self.was_put_off = may_be_passing && !self.was_put_off;
        if self.was_put_off || has_arrivals {
            self.surveys_owed = self.surveys_owed.max(1);
        }
        if self.was_put_off {
            return;
        }

        let key = |problem: &FileProblem| hash((problem.source.name(), problem.why.line, &problem.why.message));
        let logged: HashSet<u64> = self.plan.problems.iter().map(key).collect();
        for problem in plan.problems.iter().filter(|problem| !logged.contains(&key(problem))) {
            if problem.is_in_list() {
                outbox.log(format!("{} ({})", problem.why.located_in(&problem.source.name()), problem.outcome));
            } else {
                outbox.skip(&problem.source.name(), &problem.why, false);
            }
        }
        for entry in plan.entries.iter().filter(|entry| entry.embargo.is_some_and(|end| end > now)) {
            outbox
                .log(format!("{}: it may be a round in play, and waits until it has been still", entry.source.name()));
        }
        self.has_plan = true;
        self.plan = Arc::new(plan);
        outbox.send(Event::Plan(Arc::clone(&self.plan)));
        if let Some(source) = opening {
            let opened = first_new.ok_or_else(|| NotOpened::Because(why_not_opened(&source, &self.plan)));
            outbox.send(Event::Opened(opened));
        }
    }
}

fn why_not_opened(source: &Source, plan: &Plan) -> String {
    let problem = plan.problems.iter().rfind(|problem| problem.source.name() == source.name());
    problem
        .map_or_else(|| Unplayable::new("it holds nothing to play"), |problem| problem.why.clone())
        .located_in(&source.title())
}
