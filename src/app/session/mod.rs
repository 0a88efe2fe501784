//! The wiring: the one place where the library, the show, the store and the screen meet.
//!
//! The window, the console, export, tests and benchmarks all drive a [`Session`], and differ only in
//! their clock and their output:
//!
//! ```text
//! loop {
//!     session.advance(elapsed);
//!     session.input(input);                       // for each
//!     present(session.draw(options));             // if a frame is due
//!     while session.work() == Busy { .. }         // as long as there is time
//!     carry_out(session.take_effects());
//!     play(session.take_cues());
//!     session.sleep(devices, session.next_change().min(session.next_work()));
//! }
//! ```

mod clock;
mod language;
mod log;
mod screen;
mod web;

use std::sync::Arc;
use std::time::Duration;

use self::clock::WallClock;
use self::language::LanguageChoice;
use self::log::Log;
use self::screen::Screen;
use crate::platform::panics::contained;
use crate::platform::{self, Waker};
use crate::raster::{Frame, Rect, Size};
use crate::services::store::{CrashNote, Folders, Store, WriteResult};
use crate::services::web::{ServerLink, ToServer};
use crate::services::{Delivery, Library, LibraryOptions, Progress};
use crate::show::content::Source;
use crate::show::control::{Action, Controller, Input, Mode};
use crate::show::messages::library;
use crate::show::playlist::Entry;
use crate::show::{Event, Options, Player, Request, ShowTime};
use crate::sound::Cue;
use crate::text::{Unplayable, hash};
use crate::view::{self, FrameOptions, wall_columns};

/// While a write is under way, its outcome is looked for this often.
const STORE_POLL: Duration = Duration::from_millis(20);

#[derive(Clone, Default)]
pub struct Setup {
    pub options: Options,
    pub library: LibraryOptions,
    /// A session that has no folders writes nothing at all.
    pub folders: Option<Folders>,
}

/// What is left for whoever drives the session to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Log(String),
    Print(String),
    /// The driver reads the clipboard, and answers with [`Session::paste`].
    Paste,
    ToggleFullscreen,
    Quit,
    Fail(String),
}

pub struct Session {
    player: Player,
    library: Library,
    clock: WallClock,
    language: LanguageChoice,
    store: Option<Store>,
    crash_note: Option<CrashNote>,
    controller: Controller,
    screen: Screen,
    log: Log,
    web: Option<ServerLink>,
    effects: Vec<Effect>,
    cues: Vec<Cue>,
    /// Whether work has changed the picture since it was drawn.
    needs_frame: bool,
    /// Tests have no server, and read here what it would have been told.
    #[cfg(test)]
    phone_news: Vec<crate::show::phones::PhoneNews>,
}

/// Adds what the library must know of the show's options.
fn library_for(options: &Options, mut library: LibraryOptions) -> LibraryOptions {
    library.flags.is_open_to_others = options.kiosk || options.screen.locked == Some(true) || options.takes_uploads;
    library.flags.takes_uploads = options.takes_uploads;
    let was_locked = options.bookmark.as_ref().is_some_and(|mark| mark.locked && mark.belongs_to(&options.show));
    LibraryOptions { was_locked, is_real_time: options.is_real_time, ..library }
}

impl Session {
    pub fn new(Setup { options, library, folders }: Setup, size: Size) -> Session {
        let library =
            LibraryOptions { state_folder: folders.as_ref().and_then(|folders| folders.state.clone()), ..library };
        let library = Library::new(library_for(&options, library), size);
        let runtime = folders.as_ref().and_then(|folders| folders.runtime.as_deref());
        let mut language = LanguageChoice::new(options.system_language.clone());
        language.follow(options.language.as_ref());
        Session {
            language,
            crash_note: runtime.and_then(|folder| CrashNote::open(folder, &options.show)),
            controller: Controller::new(options.bindings.clone()),
            screen: Screen::new(size, library.default_pack()),
            clock: WallClock::new(&options),
            store: folders.map(Store::new),
            player: Player::new(options),
            library,
            log: Log::default(),
            web: None,
            effects: Vec::new(),
            cues: Vec::new(),
            needs_frame: false,
            #[cfg(test)]
            phone_news: Vec::new(),
        }
    }

    /// Starts another show with the fonts and sprites that are at hand.
    pub fn restart(&mut self, options: Options, library: LibraryOptions) {
        self.controller = Controller::new(options.bindings.clone());
        self.clock = WallClock::new(&options);
        self.library.restart(library_for(&options, library));
        self.player = Player::new(options);
        self.screen.forget_frame();
    }

    /// The server starts with the next work.
    pub fn serve_phones(&mut self, link: ServerLink) {
        self.web = Some(link);
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn items_skipped(&self) -> u64 {
        self.log.items_skipped
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.log.lines.drain(..).map(Effect::Log).chain(self.effects.drain(..)).collect()
    }

    /// The sounds that are to start now.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.send(Event::Elapsed(elapsed));
    }

    pub fn input(&mut self, input: Input) {
        let is_press =
            matches!(input, Input::Key { .. } | Input::PadDown { .. } | Input::Remote { .. } | Input::PointerDown(_));
        let is_remote = matches!(input, Input::Remote { .. });
        if is_press && is_remote != self.player.state().ui.uses_remote {
            self.send(Event::UsesRemote(is_remote));
        }
        let action = self.controller.translate(input, self.player.mode(), &self.screen.regions);
        // A key that means nothing still wakes the screen.
        if let Some(action) = action.or((is_press && self.player.is_asleep()).then_some(Action::Cancel)) {
            self.send(Event::Action(action));
        }
    }

    /// Takes the clipboard's text, or why there is none.
    pub fn paste(&mut self, text: Result<String, String>) {
        if self.player.mode() == Mode::Editing {
            return self.send(Event::PastedText(text));
        }
        let source = text.and_then(|text| Source::spool(&mut text.as_bytes()).map_err(|error| error.to_string()));
        self.send(Event::Pasted(source));
    }

    pub fn send(&mut self, event: Event) {
        // Only the last frame knows what is above and below a board.
        let event = match event {
            Event::Action(Action::Variation(direction)) if self.player.mode() == Mode::Wall => {
                Event::Action(Action::StepRow { direction, columns: wall_columns(&self.screen.regions) })
            }
            other => other,
        };
        self.tell_time();
        self.update(event);
        self.tell_time();
    }

    fn tell_time(&mut self) {
        if let Some(time) = self.clock.tick(self.player.clock(), self.player.time_zone()) {
            self.update(Event::LocalTime(time));
        }
    }

    fn update(&mut self, event: Event) {
        match contained(|| self.player.update(event)) {
            Ok(requests) => self.serve(requests),
            Err(panic) => self.recover(panic.into(), false),
        }
        self.follow_language();
    }

    fn follow_language(&mut self) {
        if self.language.follow(self.player.language()) {
            self.screen.forget_frame();
            self.needs_frame = true;
            self.send_style();
        }
    }

    /// Call it when an item has come, and with it its pack.
    fn report_missing_language(&mut self) {
        if let Some(language) = self.player.language().filter(|language| !self.language.has_words_for(language)) {
            self.log.say(format!(
                "the language \"{language}\" is not built in and the pack has no {language}.ftl, so English stands in"
            ));
        }
    }

    fn recover(&mut self, why: Unplayable, while_drawing: bool) {
        self.screen.forget_frame();
        self.needs_frame = true;
        let requests = contained(|| self.player.update(Event::Panicked { why, while_drawing }));
        self.serve(requests.unwrap_or_default());
    }

    fn serve(&mut self, requests: Vec<Request>) {
        for request in requests {
            match request {
                Request::Library(request) => {
                    if let library::Request::Load(load) = &request {
                        self.note_opening(&load.entry);
                    }
                    self.library.request(request);
                }
                Request::Store(write) => {
                    if let Some(store) = &mut self.store {
                        store.write(write);
                    }
                }
                Request::Phones(news) => {
                    #[cfg(test)]
                    self.phone_news.push(news.clone());
                    self.tell_server(ToServer::News(news));
                }
                Request::Redraw => self.needs_frame = true,
                Request::Sound(sound) if self.cues.iter().any(|cue| cue.sound == sound) => {}
                Request::Sound(sound) => self.cues.push(self.screen.pack().cue(sound)),
                Request::Log(message) => self.log.say(message),
                Request::Skipped(message) => self.log.skip(message, true),
                Request::Print(text) => self.effects.push(Effect::Print(text)),
                Request::Paste => self.effects.push(Effect::Paste),
                Request::ToggleFullscreen => self.effects.push(Effect::ToggleFullscreen),
                Request::Quit => self.effects.push(Effect::Quit),
                Request::Fail(message) => self.effects.push(Effect::Fail(message)),
            }
        }
    }

    fn note_opening(&mut self, entry: &Arc<Entry>) {
        let Some(note) = self.crash_note.as_mut().filter(|_| self.player.is_kiosk()) else { return };
        let item = hash((entry.id, entry.stamp));
        if note.blames(item) {
            let why =
                Unplayable::new("chessreel crashed while it was opening this, so it is passed over until it changes");
            self.library.refuse(Arc::clone(entry), why);
        } else {
            note.set(Some(item));
        }
    }

    /// Does one small step of whatever is waiting.
    pub fn work(&mut self) -> Progress {
        let progress = self.work_on_web().max(self.work_on_files());
        if progress != Progress::Busy && self.player.next_work() <= self.player.clock() {
            self.send(Event::SpareTime);
            return Progress::Busy;
        }
        progress
    }

    fn work_on_files(&mut self) -> Progress {
        if let Some(outcome) = self.store.as_mut().and_then(|store| store.take_outcome(false)) {
            self.take_outcome(outcome);
        }
        if self.library.has_no_delivery() {
            let size = self.frame().size;
            // A playlist's ticker can change the room at any time.
            self.library.set_screen(size, view::room(size, &self.player.state()));
            self.library.exchange(self.player.clock(), self.player.next_look_in_sleep().unwrap_or_default());
        }
        let mut progress = self.library.progress();
        if let Some(delivery) = self.library.take_delivery() {
            progress = Progress::Busy;
            match delivery {
                Delivery::Show(event) => {
                    if matches!(event, library::Event::Loaded(_)) {
                        self.report_missing_language();
                    }
                    self.send(Event::Library(event));
                }
                Delivery::Pack(pack) => {
                    self.language.use_pack(pack.translation());
                    self.language.follow(self.player.language());
                    self.screen.use_pack(*pack);
                    self.send_style();
                    self.needs_frame = true;
                }
                Delivery::Glyphs(outlines) => {
                    self.screen.add_glyphs(outlines);
                    self.needs_frame = true;
                }
                Delivery::Log(message) => self.log.say(message),
                Delivery::Skipped { message, counts_again } => self.log.skip(message, counts_again),
            }
        }
        progress
    }

    fn take_outcome(&mut self, outcome: WriteResult) {
        match outcome {
            WriteResult::Saved(saved) => {
                let saved = saved.map(|path| path.display().to_string());
                if let Ok(name) = &saved {
                    let what = if name.ends_with(".pgn") { "game" } else { "movie" };
                    self.log.say(format!("the {what} was saved as {name}"));
                }
                self.send(Event::Saved(saved));
            }
            WriteResult::Editor(event) => self.send(Event::Editor(event)),
            WriteResult::Log(message) => self.log.say(message),
            WriteResult::Unwritten { take, text, why } => self.log.hold_take(take, text, &why),
            WriteResult::Done => {}
        }
    }

    /// For a driver whose clock stands still meanwhile: finishes all work, and waits for the worker and
    /// the disk. Looking ahead in a movie could take hours, so the player gets only `max_steps`.
    pub fn settle(&mut self, max_steps: usize) {
        let mut steps = 0;
        loop {
            match self.work_on_files() {
                Progress::Busy | Progress::Waiting => {}
                Progress::Idle if steps < max_steps && self.player.next_work() <= self.player.clock() => {
                    // These steps run in a row, since each costs less than a look at the library.
                    while steps < max_steps && self.player.next_work() <= self.player.clock() {
                        self.send(Event::SpareTime);
                        steps += 1;
                    }
                }
                Progress::Idle => return self.finish_writing(),
            }
        }
    }

    fn finish_writing(&mut self) {
        while let Some(outcome) = self.store.as_mut().and_then(|store| store.take_outcome(true)) {
            self.take_outcome(outcome);
        }
    }

    /// Sleeps until there is news for the session or on one of the `wakers`. Returns whether it is sure that none came.
    pub fn sleep<'a>(&'a self, mut wakers: Vec<Waker<'a>>, longest: Duration) -> bool {
        wakers.extend(self.library.waker());
        wakers.extend(self.web.as_ref().and_then(ServerLink::waker));
        let is_undisturbed = platform::sleep(&wakers, longest);
        if !is_undisturbed {
            self.library.silence_waker();
        }
        is_undisturbed
    }

    /// Whether the show's files are still being looked at, as against waiting for a worker or for nothing.
    pub fn is_opening(&self) -> bool {
        !self.player.has_plan() || self.library.is_busy()
    }

    /// How long until there is work that nothing else leads to.
    pub fn next_work(&self) -> Duration {
        let web = self.web.as_ref().map_or(ShowTime::NEVER, |link| link.next_work(self.player.clock()));
        let wait = self.library.next_work().min(self.player.next_work()) - self.player.clock();
        let wait = wait.max(self.player.next_look_in_sleep().unwrap_or_default());
        let wait = wait.min(web - self.player.clock());
        if self.store.as_ref().is_some_and(Store::is_writing) { wait.min(STORE_POLL) } else { wait }
    }

    pub fn needs_frame(&self) -> bool {
        self.needs_frame
    }

    /// How long the picture stays as it was last drawn, unless there is input or work.
    pub fn next_change(&self) -> Duration {
        self.player.next_change().min(self.screen.next_change)
    }

    pub fn resize(&mut self, size: Size) {
        self.screen.resize(size);
    }

    /// Makes the next frame paint everything.
    pub fn invalidate(&mut self) {
        self.screen.invalidate();
    }

    /// Returns where the picture changed.
    pub fn draw(&mut self, options: FrameOptions) -> Vec<Rect> {
        self.needs_frame = false;
        let damage = contained(|| self.screen.draw(&self.player.state(), options)).unwrap_or_else(|panic| {
            self.recover(panic.into(), true);
            Vec::new()
        });
        self.library.find_glyphs(|| self.screen.take_missing_glyphs());
        if let Some(note) = self.crash_note.as_mut().filter(|_| !self.player.is_loading()) {
            note.set(None);
        }
        damage
    }

    /// Draws again until no glyph is still being looked for. For a driver whose clock stands still meanwhile.
    pub fn draw_settled(&mut self, options: FrameOptions) -> Vec<Rect> {
        let mut damage = self.draw(options);
        // Glyphs that have their true widths may bring others into view.
        for _ in 0..4 {
            if self.library.is_finding_glyphs() {
                self.settle(0);
                damage = self.draw(options);
            }
        }
        damage
    }

    pub fn frame(&self) -> Frame<'_> {
        self.screen.frame()
    }

    /// Stores whatever must outlive the program.
    pub fn shut_down(&mut self) {
        self.send(Event::ShutDown);
        self.finish_writing();
        self.log.release_take();
        if let Some(note) = self.crash_note.take() {
            note.remove();
        }
    }
}

#[cfg(test)]
mod tests;
