//! The parts that run on the library's thread. Each request goes to one of them, and they work in turn, in small steps.

use std::path::PathBuf;
use std::sync::Arc;

use super::LibraryOptions;
use crate::platform::panics::contained;
use crate::platform::{Bell, Waker};
use crate::raster::Size;
use crate::services::catalog::{self, Catalog, Memory, Surveyor};
use crate::services::engine::Engine;
use crate::services::live::feed::Feeds;
use crate::services::loader::Loader;
use crate::services::loader::game_table::GameTable;
use crate::services::loader::indexes::Indexes;
use crate::services::loader::reading::Resources;
use crate::services::outbox::{Delivery, Outbox};
use crate::services::packs::Packs;
use crate::services::progress::{Progress, Step};
use crate::services::readers::pdf::PageLoader;
use crate::services::watch::Watch;
use crate::services::worker::{Job, Task};
use crate::show::ShowTime;
use crate::show::content::Source;
use crate::show::messages::library::{Event, Request};
use crate::show::playlist::{Entry, FileKind};
use crate::text::Unplayable;
use crate::view::pack::Layer;

pub enum Command {
    Request(Request),
    Refuse(Arc<Entry>, Unplayable),
    Screen { screen: Size, room: Size },
    FindGlyphs(Vec<String>),
    Restart(Box<LibraryOptions>),
}

pub struct Parts {
    pub outbox: Outbox,
    /// It ends the thread's sleep.
    pub bell: Bell,
    /// How many loads have been asked for or cancelled.
    pub loads: u64,
    catalog: Catalog,
    /// The plan's entries that are followed all the time, on screen or not.
    live: Vec<Arc<Entry>>,
    loader: Loader,
    packs: Packs,
    pages: PageLoader,
    screen: Size,
    resources: Resources,
    engine: Option<Engine>,
    game_table: Option<GameTable>,
    glyph_search: Option<(Vec<String>, Task)>,
    saved_movies: Option<PathBuf>,
    is_real_time: bool,
    ignores_changes: bool,
}

impl Parts {
    pub fn new(options: LibraryOptions, screen: Size, default_layer: Arc<Layer>, bell: Bell) -> Parts {
        let packs = Packs::new(default_layer, options.worker.clone(), screen);
        Parts::with_packs(options, screen, packs, bell)
    }

    fn with_packs(options: LibraryOptions, screen: Size, packs: Packs, bell: Bell) -> Parts {
        let LibraryOptions { roots, flags, worker, .. } = options;
        let memory = options.state_folder.map(|folder| Memory::open(&folder, true)).unwrap_or_default();
        let surveyor = Surveyor { roots, flags, worker: worker.clone(), memory, ..Surveyor::default() };
        Parts {
            outbox: Outbox::default(),
            catalog: Catalog::new(surveyor, options.was_locked, bell.clone()),
            bell,
            loads: 0,
            live: Vec::new(),
            loader: Loader::default(),
            packs,
            pages: PageLoader::default(),
            screen,
            resources: Resources::new(Feeds::new(flags.delay, options.network, worker.clone()), worker, screen),
            engine: options.engine.map(Engine::new),
            game_table: None,
            glyph_search: None,
            saved_movies: options.saved_movies,
            is_real_time: options.is_real_time,
            ignores_changes: options.ignores_changes,
        }
    }

    /// Carries out the commands, and does one small step of the most pressing work.
    pub fn work(&mut self, commands: Vec<Command>, now: ShowTime) -> Progress {
        self.resources.now = now;
        if self.ignores_changes {
            self.watches().for_each(|watch| *watch = Watch::default());
        }
        for command in commands {
            self.survive(|this| this.carry_out(command));
        }
        self.survive(Parts::step).unwrap_or(Progress::Busy)
    }

    /// After a panic, it drops the work on games that may be half done. Loads, feeds and surveys contain their own.
    fn survive<T>(&mut self, work: impl FnOnce(&mut Parts) -> T) -> Option<T> {
        let result = contained(|| work(self)).map_err(Unplayable::from);
        if let Err(why) = &result {
            self.outbox.log(why.located_in("the show's files"));
            self.game_table = None;
            self.resources.indexes = Indexes::default();
        }
        result.ok()
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::Request(request) => self.answer(request),
            Command::Refuse(entry, why) => self.loader.refuse(entry.id, entry.stamp, why),
            Command::Screen { screen, room } => {
                if std::mem::replace(&mut self.resources.screen, room) != room {
                    self.loader.screen_has_changed(&mut self.outbox);
                }
                if std::mem::replace(&mut self.screen, screen) != screen {
                    self.packs.set_screen(screen);
                }
            }
            Command::FindGlyphs(texts) => {
                let task = self.resources.worker.start(Job::Glyphs(texts.clone()), Source::File(PathBuf::new()));
                self.glyph_search = Some((texts, task));
            }
            Command::Restart(options) => {
                let (packs, glyph_search) = (std::mem::take(&mut self.packs), self.glyph_search.take());
                let new = Parts::with_packs(*options, self.screen, packs, self.bell.clone());
                *self = Parts { loads: self.loads, glyph_search, ..new };
            }
        }
    }

    fn answer(&mut self, request: Request) {
        self.loads += u64::from(request.replaces_load());
        match request {
            Request::Load(load) => self.loader.load(load),
            Request::CancelLoad => self.loader.cancel(),
            Request::Prepare(entry) => self.loader.prepare(entry),
            Request::UsePack(name) => _ = self.packs.want(&name),
            Request::Open(source) => self.catalog.open(source, &mut self.outbox),
            Request::FollowAddresses(entries) => self.resources.feeds.addresses_in_date = entries,
            Request::Survey(ticket) => self.catalog.survey_for(ticket),
            Request::ForgetOpened => self.catalog.forget_opened(),
            Request::BuiltinShow => self.outbox.send(Event::BuiltinShow(catalog::builtin_plan().entries)),
            Request::Browse(folder) => {
                self.outbox.send(Event::Folder(catalog::folder::browse(&folder, self.saved_movies.as_deref())));
            }
            Request::Evaluate(positions) => {
                if let Some(engine) = &mut self.engine {
                    engine.want(positions);
                }
            }
            Request::Page(request) => self.pages.ask(request, &self.resources.worker),
            Request::ListGames(query) => {
                self.game_table = query.map(|query| GameTable::new(query, self.game_table.take()))
            }
        }
    }

    pub fn watches(&mut self) -> impl Iterator<Item = &mut Watch> {
        [&mut self.catalog.watch, &mut self.packs.watch].into_iter().chain(self.loader.watch())
    }

    /// What to sleep on.
    pub fn wakers(&self) -> Vec<Waker<'_>> {
        let glyphs = self.glyph_search.as_ref().and_then(|(_, task)| task.waker());
        let engine = self.engine.as_ref().and_then(Engine::waker);
        let others = self.resources.feeds.wakers().chain(glyphs).chain(engine).chain(self.pages.waker());
        self.loader.wakers().chain(self.bell.waker()).chain(self.packs.waker()).chain(others).collect()
    }

    /// When there is work that no request leads to.
    pub fn next_work(&self) -> ShowTime {
        let engine = self.engine.as_ref().map_or(ShowTime::NEVER, Engine::next_work);
        let others = self.loader.next_work().min(self.packs.next_work()).min(self.resources.feeds.next_work());
        self.catalog.next_work().min(others).min(engine)
    }

    fn step(&mut self) -> Progress {
        // On a simulated clock a plan is taken last, so that how long its survey took changes nothing.
        let steps: [fn(&mut Parts) -> Progress; 10] = [
            |this| if this.is_real_time { this.take_plan() } else { Progress::Idle },
            |this| this.resources.feeds.step(this.resources.now, &this.live, &mut this.outbox),
            Parts::load,
            |this| this.packs.step(this.resources.now, &mut this.outbox),
            Parts::search_glyphs,
            Parts::draw_page,
            Parts::evaluate,
            |this| this.catalog.look(this.resources.now, this.loader.shown()),
            Parts::list_games,
            |this| this.loader.background_step(&mut this.resources, &mut this.outbox),
        ];
        let mut most = Progress::Idle;
        for step in steps {
            most = most.max(step(self));
            if most == Progress::Busy {
                return most;
            }
        }
        self.resources.indexes.close();
        if most == Progress::Idle { self.take_plan() } else { most }
    }

    fn take_plan(&mut self) -> Progress {
        let progress = self.catalog.take_plan(self.resources.now, self.loader.shown(), &mut self.outbox);
        if progress == Progress::Busy {
            let plan = &self.catalog.plan;
            self.live = plan.entries.iter().filter(|entry| entry.kind == FileKind::Live).cloned().collect();
            self.resources.feeds.is_locked = plan.info.is_locked;
            let planned: std::collections::HashSet<_> = plan.entries.iter().map(|entry| entry.id).collect();
            self.resources.indexes.retain(|entry| planned.contains(&entry));
            self.loader.retain(|entry| planned.contains(&entry));
        }
        progress
    }

    fn load(&mut self) -> Progress {
        let (progress, failed) = self.loader.load_step(&mut self.resources, &mut self.packs, &mut self.outbox);
        if let Some(entry) = failed {
            self.catalog.watch_failed(&entry);
        }
        progress
    }

    fn evaluate(&mut self) -> Progress {
        self.engine.as_mut().map_or(Progress::Idle, |engine| engine.step(self.resources.now, &mut self.outbox))
    }

    fn list_games(&mut self) -> Progress {
        let Some(table) = &mut self.game_table else { return Progress::Idle };
        table.step(&mut self.resources.indexes, &mut self.outbox)
    }

    fn draw_page(&mut self) -> Progress {
        let (request, page) = match self.pages.step() {
            Step::Pending(progress) => return progress,
            Step::Done(outcome) => outcome,
        };
        if let Err(why) = &page {
            self.outbox.log(format!("{}: page {}: {why} (skipped)", request.source.name(), request.number + 1));
        }
        self.outbox.send(Event::Page(request, page.ok().map(Box::new)));
        Progress::Busy
    }

    fn search_glyphs(&mut self) -> Progress {
        let Some((texts, task)) = &mut self.glyph_search else { return Progress::Idle };
        match task.poll() {
            Step::Pending(progress) => progress,
            Step::Done(reply) => {
                let outlines = reply.head::<Vec<_>>().unwrap_or_default().into_iter().chain(std::iter::repeat(None));
                self.outbox.push(Delivery::Glyphs(texts.iter().cloned().zip(outlines).collect()));
                self.glyph_search = None;
                Progress::Busy
            }
        }
    }
}
