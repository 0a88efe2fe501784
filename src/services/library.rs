//! The [`Library`] itself: it hands each request to a part, and gives the parts their turns.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::catalog::browser::Browser;
use super::catalog::privacy::Privacy;
use super::catalog::{Catalog, Root};
use super::engine::{Engine, EngineSettings};
use super::live::feed::{Feeds, NetworkSettings};
use super::loader::Loader;
use super::loader::game_table::GameTable;
use super::loader::indexes::Indexes;
use super::loader::reading::Resources;
use super::outbox::{Delivery, Outbox};
use super::packs::Packs;
use super::progress::{Progress, Step};
use super::readers::pdf::PageLoader;
use super::worker::{Job, Task, Worker};
use crate::platform::Waker;
use crate::raster::Size;
use crate::show::content::{Source, Stamp};
use crate::show::messages::library::{Event, Request};
use crate::show::playlist::{Entry, EntryId};
use crate::text::Unplayable;
use crate::view::pack::Pack;

#[derive(Clone, Default)]
pub struct LibraryOptions {
    pub roots: Vec<Root>,
    /// How long live moves are held back.
    pub delay: Duration,
    pub network: NetworkSettings,
    /// Where takes are saved, for the loader to offer.
    pub saved_movies: Option<PathBuf>,
    pub worker: Worker,
    pub engine: Option<EngineSettings>,
}

pub struct Library {
    catalog: Catalog,
    loader: Loader,
    packs: Packs,
    pages: PageLoader,
    screen: Size,
    resources: Resources,
    browser: Option<Browser>,
    engine: Option<Engine>,
    game_table: Option<GameTable>,
    glyph_search: Option<(Vec<String>, Task)>,
    saved_movies: Option<PathBuf>,
    outbox: Outbox,
}

impl Library {
    pub fn new(options: LibraryOptions, screen: Size) -> Library {
        let packs = Packs::new(options.worker.clone(), screen);
        Library::with_packs(options, screen, packs)
    }

    fn with_packs(options: LibraryOptions, screen: Size, packs: Packs) -> Library {
        let LibraryOptions { roots, delay, network, saved_movies, worker, engine } = options;
        let mut privacy = Privacy::default();
        for root in &roots {
            privacy.add_root(&root.source);
        }
        Library {
            catalog: Catalog::new(roots, worker.clone()),
            loader: Loader::default(),
            packs,
            pages: PageLoader::default(),
            resources: Resources {
                worker: worker.clone(),
                indexes: Indexes::default(),
                feeds: Feeds::new(delay, network, worker),
                screen,
                privacy,
                is_kiosk: false,
                now: Duration::ZERO,
            },
            screen,
            browser: None,
            engine: engine.map(Engine::new),
            game_table: None,
            glyph_search: None,
            saved_movies,
            outbox: Outbox::default(),
        }
    }

    /// For another show on the same screen, which keeps the pack in use.
    pub fn restart(&mut self, options: LibraryOptions) {
        *self = Library::with_packs(options, self.screen, std::mem::take(&mut self.packs));
    }

    pub fn default_pack(&self) -> Pack {
        self.packs.default_pack()
    }

    pub fn request(&mut self, request: Request) {
        match request {
            Request::Load(load) => self.loader.load(load),
            Request::CancelLoad => self.loader.cancel(),
            Request::Prepare(entry) => self.loader.prepare(entry),
            Request::UsePack(name) => _ = self.packs.want(&name),
            Request::Open(source) => self.catalog.open(source, &mut self.outbox),
            Request::ForgetOpened => self.catalog.forget_opened(),
            Request::UseFallback => self.catalog.use_fallback(&mut self.outbox),
            Request::EndFallback => self.catalog.end_fallback(),
            Request::Browse(folder) => self.browser = Some(Browser::open(&folder)),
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

    /// Passes over an entry for as long as its file has this stamp.
    pub fn refuse(&mut self, entry: EntryId, stamp: Option<Stamp>, why: Unplayable) {
        self.loader.refuse(entry, stamp, why);
    }

    /// `room` is what an item has of the screen.
    pub fn set_screen(&mut self, screen: Size, room: Size) {
        if std::mem::replace(&mut self.resources.screen, room) != room {
            self.loader.screen_has_changed(&mut self.outbox);
        }
        if std::mem::replace(&mut self.screen, screen) != screen {
            self.packs.set_screen(screen);
        }
    }

    pub fn set_kiosk(&mut self, is_kiosk: bool) {
        if std::mem::replace(&mut self.resources.is_kiosk, is_kiosk) != is_kiosk {
            self.loader.forget_ahead();
        }
    }

    /// Looks among the installed fonts for the characters and words that `missing` gives, unless it is busy with others.
    pub fn find_glyphs(&mut self, missing: impl FnOnce() -> Vec<String>) {
        if self.glyph_search.is_some() {
            return;
        }
        let texts = missing();
        if !texts.is_empty() {
            let task = self.resources.worker.start(Job::Glyphs(texts.clone()), Source::File(PathBuf::new()));
            self.glyph_search = Some((texts, task));
        }
    }

    pub fn is_finding_glyphs(&self) -> bool {
        self.glyph_search.is_some()
    }

    pub fn take_delivery(&mut self) -> Option<Delivery> {
        self.outbox.pop()
    }

    /// What to sleep on while it is waiting.
    pub fn wakers(&self) -> Vec<Waker<'_>> {
        let glyphs = self.glyph_search.as_ref().and_then(|(_, task)| task.waker());
        let engine = self.engine.as_ref().and_then(Engine::waker);
        let others = self.resources.feeds.wakers().chain(glyphs).chain(engine).chain(self.pages.waker());
        self.loader.wakers().chain(self.catalog.waker()).chain(self.packs.waker()).chain(others).collect()
    }

    /// When, by the show's clock, there is work that no request leads to.
    pub fn next_work(&self) -> Duration {
        self.catalog
            .next_work()
            .min(self.loader.next_work())
            .min(self.packs.next_work())
            .min(self.resources.feeds.next_work())
            .min(self.engine.as_ref().map_or(Duration::MAX, Engine::next_work))
    }

    /// One small step of the most pressing work.
    pub fn work(&mut self, now: Duration) -> Progress {
        self.resources.now = now;
        self.resources.feeds.is_locked = self.catalog.is_locked(self.resources.feeds.is_locked);
        let parts: [fn(&mut Library) -> Progress; 11] = [
            |this| this.resources.feeds.step(this.resources.now, &this.catalog.live, &mut this.outbox),
            Library::load,
            |this| this.packs.step(this.resources.now, &mut this.outbox),
            Library::search_glyphs,
            Library::draw_page,
            Library::browse,
            Library::evaluate,
            Library::list_games,
            |this| this.catalog.list(&mut this.outbox),
            Library::update_catalog,
            |this| this.loader.background_step(&mut this.resources, &mut this.outbox),
        ];
        let mut most = Progress::Idle;
        for part in parts {
            most = most.max(part(self));
            if most == Progress::Busy {
                return most;
            }
        }
        self.resources.indexes.close();
        self.resources.worker.reap();
        most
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

    fn load(&mut self) -> Progress {
        // A list that is still to be read may lock the screen, and so forbid what lies outside.
        let is_outside = |entry: &Arc<Entry>| self.resources.privacy.is_outside(entry.kind, &entry.source);
        if !self.catalog.is_listed() && self.loader.wanted().is_some_and(is_outside) {
            return Progress::Idle;
        }
        let (progress, failed) = self.loader.load_step(&mut self.resources, &mut self.packs, &mut self.outbox);
        if let Some(entry) = failed {
            self.catalog.watch(&entry.source);
        }
        progress
    }

    fn update_catalog(&mut self) -> Progress {
        let was_rescanning = self.catalog.is_rescanning();
        let may_change = !self.loader.is_loading();
        let progress = self.catalog.update(self.resources.now, self.loader.shown(), may_change, &mut self.outbox);
        if was_rescanning && !self.catalog.is_rescanning() {
            self.resources.indexes.retain(|entry| self.catalog.contains(entry));
            self.loader.retain(|entry| self.catalog.contains(entry));
        }
        progress
    }

    fn browse(&mut self) -> Progress {
        if let Some(done) = self.browser.take_if(|browser| !browser.step()) {
            self.outbox.send(Event::Folder(done.finish(self.saved_movies.as_deref())));
            return Progress::Busy;
        }
        if self.browser.is_some() { Progress::Busy } else { Progress::Idle }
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

    /// Drops the work on lists that a panic may have left half done. Loads and feeds contain their own.
    pub fn recover(&mut self) {
        self.browser = None;
        self.game_table = None;
        self.resources.indexes = Indexes::default();
    }
}
