//! The one loop: time and input in, a frame out if anything changed, then work or sleep.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::containment::contained;
use super::frame_budget::FrameBudget;
use super::stats::Stats;
use super::{Failure, log};
use crate::control::{Controller, Input};
use crate::platform::{Gamepads, Mounted, Mounting, Output, Signals, Watchdog, sleep};
use crate::screen::Screen;
use crate::show::{Player, Request};
use crate::store;
use crate::view::FrameOptions;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// Long work is done this long at a time, between looks at the input.
const SLICE: Duration = Duration::from_millis(3);
/// While pieces move, the words around the board are laid out only this often.
const WORDS_LIFE: Duration = Duration::from_millis(150);
/// While no device has woken the loop, they are asked only this often, for plugs and timers.
const DEVICE_REST: Duration = Duration::from_millis(150);
/// Time beyond this after a planned wake is a stall or a suspend, and is not caught up.
const MAX_OVERSLEEP: Duration = Duration::from_millis(500);

pub struct Loop {
    player: Player,
    output: Mounted,
    screen: Screen,
    controller: Controller,
    pads: Gamepads,
    stats: Stats,
    frame_budget: FrameBudget,
    /// Until then, frames of mere motion may keep the words of the last.
    words_last_until: Instant,
    /// When the process started. Frames fall on a grid from here.
    started: Instant,
    /// The player has been advanced up to this.
    advanced_to: Instant,
    /// When the next frame is to be drawn.
    due: Instant,
    last_frame: Instant,
    last_input: Instant,
    /// The last sleep ran its course, so no input is waiting.
    is_undisturbed: bool,
    quitting: bool,
}

impl Loop {
    pub fn new(player: Player, output: Mounted, started: Instant) -> Loop {
        Loop {
            screen: Screen::new(output.size()),
            controller: Controller::new(player.bindings().clone()),
            player,
            output,
            pads: Gamepads::none(),
            stats: Stats::new(),
            frame_budget: FrameBudget::default(),
            words_last_until: started,
            started,
            advanced_to: started,
            due: started,
            last_frame: started,
            last_input: started,
            is_undisturbed: false,
            quitting: false,
        }
    }

    pub fn stats(&self) -> serde_json::Value {
        self.stats.to_json(&self.player)
    }

    pub fn run(&mut self, exit_after: Option<Duration>) -> Result<(), Failure> {
        let outcome = self.run_until_stopped(exit_after);
        self.player.shut_down();
        outcome.and(self.serve_requests())
    }

    fn run_until_stopped(&mut self, exit_after: Option<Duration>) -> Result<(), Failure> {
        let signals = Signals::catch();
        self.surviving(|this| {
            this.work(Instant::now() + SLICE);
            this.draw(false).map(drop)
        })?;
        self.stats.first_frame = Some(self.started.elapsed());
        // Pads are looked for once there is something to see.
        self.pads = Gamepads::connect();
        let mut watchdog = Watchdog::start();
        (self.advanced_to, self.due) = (Instant::now(), Instant::now());
        let end = exit_after.and_then(|length| self.advanced_to.checked_add(length));
        while !self.quitting {
            let now = end.map_or_else(Instant::now, |end| end.min(Instant::now()));
            self.quitting = signals.ask_to_stop() || Some(now) == end;
            let wake_by = [now.checked_add(watchdog.feed(now)), end].into_iter().flatten().min();
            self.surviving(|this| this.turn(now, wake_by))?;
        }
        Ok(())
    }

    fn surviving(&mut self, step: impl FnOnce(&mut Loop) -> Result<(), Failure>) -> Result<(), Failure> {
        contained(|| step(self)).unwrap_or_else(|panic| {
            let _ = contained(|| self.player.recover_takes());
            self.player.abandon_item(&panic);
            self.screen.reset();
            // If every item fails, that must not take a whole core.
            std::thread::sleep(FRAME * 6);
            Ok(())
        })
    }

    fn turn(&mut self, now: Instant, wake_by: Option<Instant>) -> Result<(), Failure> {
        self.advance(now);
        let exposed = self.take_input(now);
        self.serve_requests()?;
        if self.quitting {
            return Ok(());
        }
        if exposed || now >= self.due {
            let due = self.due.min(now);
            let changed = self.draw(exposed)?;
            self.stats.late_frames += u64::from(changed && due.elapsed() > 2 * FRAME);
            self.due = self.frame_after(now + self.player.next_change());
        }
        let has_more =
            self.work(Instant::now() + self.due.saturating_duration_since(Instant::now()).clamp(SLICE / 3, SLICE));
        self.serve_requests()?;
        if !has_more && !self.quitting {
            let next_work = self.player.next_work().and_then(|wait| now.checked_add(wait));
            self.sleep_until(wake_by.into_iter().chain(next_work).fold(self.due, Instant::min));
        }
        Ok(())
    }

    fn advance(&mut self, now: Instant) {
        let until = now.min(self.due.max(self.advanced_to) + MAX_OVERSLEEP);
        self.player.advance(until.saturating_duration_since(self.advanced_to));
        if (now - self.started).as_secs() != (self.advanced_to - self.started).as_secs() {
            self.screen.check_files();
        }
        self.advanced_to = now;
    }

    fn frame_after(&self, moment: Instant) -> Instant {
        let into_frame = (moment - self.started).as_nanos() % FRAME.as_nanos();
        moment + FRAME - Duration::from_nanos(into_frame as u64)
    }

    /// Asks for a frame at once, or with the next one if there has just been one.
    fn hurry(&mut self, now: Instant) {
        self.due = self.due.min(now.max(self.frame_after(self.last_frame)));
        self.words_last_until = self.started;
    }

    /// Returns whether the output lost its picture.
    fn take_input(&mut self, now: Instant) -> bool {
        let is_repeat_due = self.pads.next_repeat(now).is_zero();
        if std::mem::take(&mut self.is_undisturbed) && now - self.last_input < DEVICE_REST && !is_repeat_due {
            return false;
        }
        self.last_input = now;
        let mut inputs = Vec::new();
        let exposed = self.output.poll(&mut inputs);
        self.pads.poll(now, &mut inputs);
        if !inputs.is_empty() || self.output.size() != self.screen.frame().size {
            self.hurry(now);
        }
        for input in inputs {
            if let Some(action) = self.controller.translate(input, self.player.mode(), self.screen.regions()) {
                self.player.act(action);
                // Quick keys must each meet the item that the one before has opened.
                if self.player.playlist.is_searching() && !matches!(input, Input::PointerMoved(_)) {
                    self.work(Instant::now() + SLICE);
                }
            }
        }
        exposed
    }

    /// Returns whether anything changed.
    fn draw(&mut self, exposed: bool) -> Result<bool, Failure> {
        self.last_frame = Instant::now();
        self.player.refresh();
        let station = self.player.station();
        self.output.mount(Mounting {
            quarter_turns: station.quarter_turns.unwrap_or(0),
            margin_percent: station.margin_percent.unwrap_or(0),
        });
        self.screen.resize(self.output.size());
        self.player.playlist.picture_size = self.output.size();
        let is_moving = self.player.next_change().is_zero();
        let reuses_panel = is_moving && self.last_frame < self.words_last_until;
        if !reuses_panel {
            self.words_last_until = if is_moving { self.last_frame + WORDS_LIFE } else { self.started };
        }
        let damage = self.screen.draw_with(
            &self.player,
            FrameOptions { reuses_panel, reduces_effects: self.frame_budget.reduces_effects() },
        );
        let damage = if exposed { vec![self.output.size().rect()] } else { damage };
        self.output.show_pointer(self.player.pointer.is_some());
        self.output.present(self.screen.frame(), &damage).map_err(Failure::Input)?;
        if !damage.is_empty() {
            let cost = self.last_frame.elapsed();
            self.stats.count_frame(cost);
            self.frame_budget.count_frame(cost);
            self.screen.set_frame_cost(cost);
        }
        Ok(!damage.is_empty())
    }

    /// Returns whether there may be more to do.
    fn work(&mut self, deadline: Instant) -> bool {
        let serial = |player: &Player| player.showing.as_ref().map(|showing| showing.serial);
        let before = serial(&self.player);
        if !self.player.work() {
            return false;
        }
        let mut has_more = true;
        while has_more && Instant::now() < deadline {
            has_more = self.player.work();
        }
        let now = Instant::now();
        match self.player.news_due() {
            Some(Duration::ZERO) => self.hurry(now),
            Some(wait) => self.due = self.due.min(self.frame_after(now + wait)),
            None => {}
        }
        if serial(&self.player) != before {
            // The time that a picture took to decode is not taken from its fade.
            (self.advanced_to, self.due) = (self.advanced_to.max(now - SLICE), self.due.max(now));
        }
        has_more
    }

    fn sleep_until(&mut self, deadline: Instant) {
        let now = Instant::now();
        if let Some(mut wakers) = self.output.wakers() {
            wakers.extend(self.pads.wakers());
            self.is_undisturbed =
                sleep(&wakers, deadline.saturating_duration_since(now).min(self.pads.next_repeat(now)));
        }
    }

    fn serve_requests(&mut self) -> Result<(), Failure> {
        self.screen.take_messages().into_iter().for_each(|message| _ = self.player.playlist.say(message));
        for request in self.player.take_requests() {
            match request {
                Request::Log(message) => log(&message),
                Request::Print(text) => io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush())?,
                Request::Save(text) => {
                    let saved = store::save_new(store::saved_movies(), "take", &text);
                    saved.iter().for_each(|path| log(&format!("the movie was saved as {}", path.display())));
                    self.player
                        .saved(saved.map(|path| path.display().to_string()).map_err(|error| error.kind().to_string()));
                }
                Request::Recover(text) => keep_recovery_copy(&text),
                Request::Bookmark(bookmark) => {
                    if let Some(Err(error)) = store::state_folder().map(|folder| bookmark.save(&folder)) {
                        self.player
                            .playlist
                            .say(format!("the place in the show cannot be stored, so a restart begins anew: {error}"));
                    }
                }
                Request::ToggleFullscreen => self.output.toggle_fullscreen(),
                Request::Quit => self.quitting = true,
            }
        }
        Ok(())
    }
}

fn keep_recovery_copy(take: &str) {
    match store::save_new(store::state_folder().map(|folder| folder.join("recovered")), "take", take) {
        Ok(path) => log(&format!("a copy of the unsaved take is in {}", path.display())),
        Err(error) => {
            log(&format!("the unsaved take cannot be written to disk ({}), so here it is:", error.kind()));
            take.lines().for_each(log);
        }
    }
}
