//! A session on the wall clock: time and input in, a frame out if anything changed, then work or sleep.

mod frame_budget;
mod stats;

use std::time::{Duration, Instant};

use super::cli::terminal::{Failure, log, write_out};
use super::run_loop::frame_budget::FrameBudget;
use super::run_loop::stats::Stats;
use crate::app::session::{Effect, Session};
use crate::platform::cec::{Power, Tv};
use crate::platform::panics::contained;
use crate::platform::sound::Speaker;
use crate::platform::{FittedOutput, Gamepads, Output, Pacer, ScreenFit, Signals, Watchdog};
use crate::services::Progress;
use crate::show::Event;
use crate::show::control::{Input, PadLayouts};
use crate::text::Unplayable;
use crate::view::FrameOptions;

/// Long work is done this long at a time, between looks at the input.
const SLICE: Duration = Duration::from_millis(3);
/// The window waits this long for the plan, which says whether it is to fill the screen.
const MAX_OPENING_WAIT: Duration = Duration::from_secs(1);
/// The first frame waits this long for the first item.
const MAX_FIRST_WAIT: Duration = Duration::from_millis(300);
/// While no device has woken the loop, they are asked only this often, for plugs and timers.
const DEVICE_INTERVAL: Duration = Duration::from_millis(500);
/// Time beyond this after a planned wake is a stall or a suspend, and is not caught up.
const MAX_OVERSLEEP: Duration = Duration::from_millis(500);

pub struct Loop {
    session: Session,
    output: FittedOutput,
    pads: Gamepads,
    tv: Tv,
    speaker: Speaker,
    stats: Stats,
    budget: FrameBudget,
    /// Whether there has been input or news since the last frame.
    has_news: bool,
    pacer: Pacer,
    /// When the process started.
    started: Instant,
    /// The session has been advanced up to this.
    advanced_to: Instant,
    /// When the next frame is to be drawn.
    due: Instant,
    last_frame: Instant,
    last_input: Instant,
    /// The last sleep ran its course, so no input is waiting.
    is_undisturbed: bool,
    /// The output has lost its picture, and not yet been sent another.
    is_exposed: bool,
    is_quitting: bool,
}

/// Works until there is something to show, or that needs the worker or takes long.
pub fn open_first_item(session: &mut Session) -> Result<(), Failure> {
    wait_for_item(session, MAX_OPENING_WAIT, Session::is_opening);
    for effect in session.take_effects() {
        match effect {
            Effect::Log(message) => log(&message),
            Effect::Fail(message) => return Err(Failure::Input(message)),
            _ => {}
        }
    }
    Ok(())
}

fn wait_for_item(session: &mut Session, longest: Duration, is_worth_waiting: fn(&Session) -> bool) {
    let deadline = Instant::now() + longest;
    while session.player().item().is_none() && Instant::now() < deadline {
        match session.work() {
            Progress::Busy => {}
            _ if !is_worth_waiting(session) => break,
            _ => _ = session.sleep(Vec::new(), deadline.saturating_duration_since(Instant::now())),
        }
    }
}

impl Loop {
    pub fn new(session: Session, output: FittedOutput, started: Instant) -> Loop {
        Loop {
            session,
            output,
            pads: Gamepads::default(),
            tv: Tv::default(),
            speaker: Speaker::default(),
            stats: Stats::new(),
            budget: FrameBudget::default(),
            has_news: true,
            pacer: Pacer::new(started),
            started,
            advanced_to: started,
            due: started,
            last_frame: started,
            last_input: started,
            is_undisturbed: false,
            is_exposed: false,
            is_quitting: false,
        }
    }

    /// Call it before [`Loop::run`].
    pub fn use_pad_layouts(&mut self, layouts: PadLayouts) {
        self.pads = Gamepads::new(layouts);
    }

    pub fn stats(&self) -> serde_json::Value {
        self.stats.to_json(&self.session)
    }

    pub fn run(&mut self, exit_after: Option<Duration>) -> Result<(), Failure> {
        // The session contains its own panics. One in a device ends the program, but in order.
        let outcome = contained(|| self.run_until_stopped(exit_after));
        self.session.shut_down();
        let last_effects = self.carry_out_effects();
        outcome.map_err(|panic| Failure::unplayable("the display", &Unplayable::from(panic)))?.and(last_effects)
    }

    fn run_until_stopped(&mut self, exit_after: Option<Duration>) -> Result<(), Failure> {
        let signals = Signals::catch();
        self.draw_first_frame()?;
        // Pads are looked for once there is something to see.
        self.pads.start();
        let mut watchdog = Watchdog::start();
        self.advanced_to = Instant::now();
        self.due = self.advanced_to;
        let end = exit_after.and_then(|length| self.advanced_to.checked_add(length));
        while !self.is_quitting {
            let turn_began = Instant::now();
            let now = end.map_or(turn_began, |end| end.min(turn_began));
            self.is_quitting = signals.stop_requested() || Some(now) == end;
            let wake_by = [now.checked_add(watchdog.feed(now)), end].into_iter().flatten().min();
            let progress = self.turn(now)?;
            self.stats.longest_turn = self.stats.longest_turn.max(turn_began.elapsed());
            if progress != Progress::Busy && !self.is_quitting {
                let next_frame = self.pacer.wake_for(self.due);
                // Work that falls just before a frame waits for it, since each waking costs.
                let next_work = now.checked_add(self.session.next_work());
                let next_work = next_work.filter(|&at| next_frame.saturating_duration_since(at) > self.pacer.period());
                self.sleep_until(wake_by.into_iter().chain(next_work).fold(next_frame, Instant::min));
            }
        }
        Ok(())
    }

    fn draw_first_frame(&mut self) -> Result<(), Failure> {
        self.fit_output();
        wait_for_item(&mut self.session, MAX_FIRST_WAIT, |session| session.player().is_loading());
        self.work(Instant::now() + SLICE);
        self.draw(false)?;
        self.stats.first_frame = Some(self.started.elapsed());
        Ok(())
    }

    fn turn(&mut self, now: Instant) -> Result<Progress, Failure> {
        let until = now.min(self.due.max(self.advanced_to) + MAX_OVERSLEEP);
        self.session.advance(until.saturating_duration_since(self.advanced_to));
        self.advanced_to = now;
        self.is_exposed |= self.take_input(now);
        self.exchange_pad_news(now);
        self.tv.follow(self.wanted_power(), now);
        self.carry_out_effects()?;
        if self.is_quitting {
            return Ok(Progress::Idle);
        }
        self.due = self.pacer.follow(self.output.refresh(now), now, self.due);
        if self.pacer.is_ready() && (self.is_exposed || now >= self.due) {
            let is_exposed = std::mem::take(&mut self.is_exposed);
            let due = self.due.min(now);
            let has_changed = self.draw(is_exposed)?;
            self.stats.late_frames += u64::from(has_changed && due.elapsed() > 2 * self.pacer.period());
            self.due = self.pacer.frame_after(now + self.session.next_change());
        }
        let spare_time = self.due.saturating_duration_since(Instant::now());
        let progress = self.work(Instant::now() + spare_time.clamp(SLICE / 3, SLICE));
        self.carry_out_effects()?;
        Ok(progress)
    }

    fn exchange_pad_news(&mut self, now: Instant) {
        for news in self.pads.take_news() {
            self.session.send(Event::PadNews(news));
        }
        self.pads.follow_prompts(self.session.player().is_setting_up_pad(), now);
    }

    fn wanted_power(&self) -> Option<Power> {
        let player = self.session.player();
        let power = if player.is_asleep() { Power::Standby } else { Power::On };
        (player.screen_settings().cec == Some(true)).then_some(power)
    }

    /// Asks for a frame at once, or with the next one if there has just been one.
    fn hurry(&mut self, now: Instant) {
        self.due = self.due.min(now.max(self.pacer.frame_after(self.last_frame)));
        self.has_news = true;
    }

    /// Returns whether the output lost its picture.
    fn take_input(&mut self, now: Instant) -> bool {
        let is_repeat_due = self.pads.next_repeat(now).is_zero();
        if std::mem::take(&mut self.is_undisturbed) && now - self.last_input < DEVICE_INTERVAL && !is_repeat_due {
            return false;
        }
        self.last_input = now;
        let mut inputs = Vec::new();
        let is_exposed = self.output.poll(&mut inputs);
        self.tv.poll(&mut inputs);
        self.pads.poll(now, &mut inputs);
        if (self.pads.count() > 0) != self.session.player().state().ui.has_pad {
            self.session.send(Event::Pads(self.pads.count()));
        }
        let mut devices = self.output.devices();
        devices.has_remote |= self.tv.is_connected();
        if Some(devices) != self.session.player().state().ui.devices {
            self.session.send(Event::Devices(devices));
        }
        if let Some(text) = self.output.take_pasted() {
            self.session.paste(text);
        }
        if !inputs.is_empty() || self.output.size() != self.session.frame().size {
            self.hurry(now);
        }
        let deadline = Instant::now() + 3 * SLICE;
        for input in inputs {
            self.session.input(input);
            // Quick keys should each meet what the one before has opened, if that is quickly done.
            if !matches!(input, Input::PointerMoved(_)) && Instant::now() < deadline {
                self.work(Instant::now() + SLICE);
            }
        }
        is_exposed
    }

    fn fit_output(&mut self) {
        let settings = self.session.player().screen_settings();
        self.output.set_fit(ScreenFit {
            quarter_turns: settings.quarter_turns.unwrap_or(0),
            margin_percent: settings.margin_percent.unwrap_or(0),
        });
        self.session.resize(self.output.size());
    }

    /// Returns whether anything changed.
    fn draw(&mut self, is_exposed: bool) -> Result<bool, Failure> {
        self.last_frame = Instant::now();
        self.fit_output();
        let damage = self.session.draw(FrameOptions {
            only_time_passed: !std::mem::take(&mut self.has_news) && !self.session.needs_frame(),
            is_moving: self.session.next_change().is_zero(),
            reduces_effects: self.budget.reduces_effects(),
            last_frame_cost: self.budget.last_cost,
            board_only: false,
        });
        let damage = if is_exposed { vec![self.output.size().rect()] } else { damage };
        self.output.show_pointer(self.session.player().state().ui.pointer.is_some());
        self.output.present(self.session.frame(), &damage).map_err(Failure::Input)?;
        if !damage.is_empty() {
            let cost = self.last_frame.elapsed();
            self.stats.count_frame(cost);
            self.budget.count_frame(cost);
        }
        Ok(!damage.is_empty())
    }

    fn work(&mut self, deadline: Instant) -> Progress {
        let mut progress = self.session.work();
        while progress == Progress::Busy && Instant::now() < deadline {
            progress = self.session.work();
        }
        if self.session.needs_frame() {
            self.hurry(Instant::now());
        }
        progress
    }

    fn sleep_until(&mut self, deadline: Instant) {
        let now = Instant::now();
        if let Some(mut wakers) = self.output.wakers() {
            wakers.extend(self.pads.wakers());
            wakers.extend(self.tv.wakers());
            self.is_undisturbed =
                self.session.sleep(wakers, deadline.saturating_duration_since(now).min(self.pads.next_repeat(now)));
        }
    }

    fn carry_out_effects(&mut self) -> Result<(), Failure> {
        if let Some(message) = self.speaker.play(self.session.player().volume(), self.session.take_cues()) {
            log(&message);
        }
        for effect in self.session.take_effects() {
            match effect {
                Effect::Log(message) => log(&message),
                Effect::Print(text) => write_out(text)?,
                Effect::Paste => self.output.paste(),
                Effect::ToggleFullscreen => self.output.toggle_fullscreen(),
                Effect::Quit => self.is_quitting = true,
                Effect::Fail(message) => return Err(Failure::Input(message)),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::harness::setup_of;
    use crate::platform::Null;
    use crate::raster::Size;
    use crate::show::Options;

    /// The faulty item would never end by itself, so the bug is met however slow the machine is.
    #[test]
    fn a_panic_costs_only_the_item_that_caused_it() {
        let folder = tempfile::tempdir().unwrap();
        let names = ["1-good", "2-panic-in-load", "3-good"];
        for name in names {
            let text = if name.ends_with("good") { "e2 e4 0\n+ restart 1" } else { "e2 e4 8000000" };
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let size = Size { width: 64, height: 48 };
        let session = Session::new(setup_of(&[folder.path()], Options { once: true, ..Options::default() }), size);
        let mut running = Loop::new(session, FittedOutput::new(Box::new(Null(size))), Instant::now());
        running.run(None).unwrap();
        let stats = running.stats();
        let played: Vec<&str> = stats["played"].as_array().unwrap().iter().map(|path| path.as_str().unwrap()).collect();
        assert_eq!(played.iter().filter(|path| path.ends_with("good")).count(), 2, "{played:?}");
        assert_eq!(stats["items_skipped"], 1);
    }
}
