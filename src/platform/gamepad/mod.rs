//! Pads through gilrs. Every failure means only "no pad".

mod buttons;
pub mod mappings;
mod setup;
mod wake;

use std::time::{Duration, Instant};

use gilrs::{EventType, Gamepad, GamepadId, Gilrs, GilrsBuilder, MappingSource};

use self::buttons::{Buttons, PRESS, PadReading, RawControl, axis_of};
use self::mappings::Triggers;
pub use self::mappings::mend_pad_mappings;
use self::setup::{PadSetup, SetupProgress};
use self::wake::WakeHandle;
use super::sleep::Waker;
use crate::show::control::{Input, PadId, PadLayouts, PadNews};

/// How long after a plug event the pads are counted afresh.
const RESCAN_DELAY: Duration = Duration::from_millis(800);
/// Holding a button of an unknown pad this long sets it up.
const HOLD_TIME: Duration = Duration::from_secs(3);

struct Slot {
    pad: GamepadId,
    wake: WakeHandle,
    guid: String,
    has_mapping: bool,
    triggers: Triggers,
    is_used: bool,
}

impl Slot {
    fn open(id: GamepadId, pad: &Gamepad) -> Option<Slot> {
        let guid = guid_of(pad);
        Some(Slot {
            pad: id,
            wake: WakeHandle::open(pad)?,
            has_mapping: pad.mapping_source() == MappingSource::SdlMappings,
            triggers: Triggers::of(&guid),
            is_used: false,
            guid,
        })
    }

    fn is_unknown(&self, layouts: &PadLayouts) -> bool {
        !self.has_mapping && !layouts.contains_key(&self.guid)
    }
}

/// Returns the pad's GUID as SDL's mappings write it.
fn guid_of(pad: &Gamepad) -> String {
    format!("{:032x}", u128::from_be_bytes(pad.uuid()))
}

/// A button that is down on an unknown pad.
struct Hold {
    pad: PadId,
    code: u32,
    ends_at: Instant,
}

#[derive(Default)]
pub struct Gamepads {
    gilrs: Option<Gilrs>,
    /// A [`PadId`] is a place here. A new pad takes the first free slot, so one that is plugged in again keeps its
    /// side.
    slots: Vec<Option<Slot>>,
    buttons: Buttons,
    next_rescan: Option<Instant>,
    layouts: PadLayouts,
    hold: Option<Hold>,
    setup: Option<PadSetup>,
    news: Vec<PadNews>,
}

fn start_gilrs() -> Option<Gilrs> {
    // The default filters break the D-pad of cheap pads, and force feedback wakes 20 times a second.
    GilrsBuilder::new().with_default_filters(false).with_force_feedback(false).build().ok()
}

impl Gamepads {
    /// No pad is known until [`Gamepads::start`] is called.
    pub fn new(layouts: PadLayouts) -> Gamepads {
        Gamepads { layouts, ..Gamepads::default() }
    }

    /// Call it once: gilrs starts a thread that outlives it.
    pub fn start(&mut self) {
        self.gilrs = start_gilrs();
        self.assign_slots(&mut Vec::new());
    }

    /// Starts at once, without the layouts of pads that were set up.
    pub fn connect() -> Gamepads {
        let mut pads = Gamepads::default();
        pads.start();
        pads
    }

    /// How many pads were connected at the last poll.
    pub fn count(&self) -> usize {
        self.slots.iter().flatten().count()
    }

    pub(super) fn descriptions(&self) -> Vec<String> {
        let describe = |(_, pad): (_, Gamepad)| {
            let [vendor, product] = [pad.vendor_id(), pad.product_id()].map(Option::unwrap_or_default);
            let layout = match pad.mapping_source() {
                MappingSource::SdlMappings => format!("known as \"{}\"", pad.name()),
                _ => "unknown, so its buttons are guessed until it is set up on screen".to_owned(),
            };
            format!("{} ({vendor:04x}:{product:04x}), {layout}; GUID {}", pad.os_name().trim(), guid_of(&pad))
        };
        self.gilrs.iter().flat_map(Gilrs::gamepads).map(describe).collect()
    }

    pub fn poll(&mut self, now: Instant, inputs: &mut Vec<Input>) {
        for (index, slot) in self.slots.iter_mut().enumerate() {
            if slot.take_if(|slot| !slot.wake.drain()).is_some() {
                self.buttons.release_all(PadId(index), inputs);
            }
        }
        self.read_events(now, inputs);
        if self.next_rescan.take_if(|due| *due <= now).is_some() {
            self.restart_gilrs(inputs);
        }
        self.buttons.repeat(now, inputs);
        if let Some(hold) = self.hold.take_if(|hold| hold.ends_at <= now)
            && self.slots[hold.pad.0].is_some()
        {
            self.begin_setup(Some(hold.pad), now);
            self.news.push(PadNews::WantsSetup);
        }
        // The buttons that were down when the prompts began will come up unseen.
        for pad in (0..self.slots.len()).map(PadId) {
            if self.setup.as_ref().is_some_and(|setup| setup.listens_to(pad)) {
                self.buttons.release_all(pad, inputs);
            }
        }
        self.end_setup_if_due(now);
    }

    pub fn take_news(&mut self) -> Vec<PadNews> {
        std::mem::take(&mut self.news)
    }

    /// Call it when the show has had the news. Its prompts can also be opened from the menu, and closed by anyone.
    pub fn follow_prompts(&mut self, are_shown: bool, now: Instant) {
        if !are_shown {
            self.setup = None;
        } else if self.setup.is_none() {
            self.begin_setup(None, now);
        }
    }

    fn begin_setup(&mut self, pad: Option<PadId>, now: Instant) {
        self.hold = None;
        self.setup = Some(PadSetup::new(pad, now));
    }

    fn end_setup_if_due(&mut self, now: Instant) {
        let Some(setup) = &self.setup else { return };
        let is_unplugged = setup.pad.is_some_and(|pad| self.slots[pad.0].is_none());
        let outcome = if is_unplugged { Some(SetupProgress::GivenUp) } else { setup.outcome(now) };
        let Some(outcome) = outcome else { return };
        self.setup = None;
        if let SetupProgress::Learned(pad, layout) = outcome
            && let Some(slot) = &self.slots[pad.0]
        {
            self.layouts.insert(slot.guid.clone(), layout);
            self.news.push(PadNews::SetUp(self.layouts.clone()));
        } else {
            self.news.push(PadNews::GivenUp);
        }
    }

    fn take_reading(&mut self, pad: PadId, reading: PadReading, now: Instant, inputs: &mut Vec<Input>) {
        if let Some(setup) = self.setup.as_mut().filter(|setup| setup.listens_to(pad)) {
            let step = setup.step;
            setup.take(pad, reading, now);
            if setup.step != step {
                self.news.push(PadNews::Step(setup.step));
            }
            return;
        }
        self.watch_for_hold(pad, reading, now);
        let Some(slot) = &self.slots[pad.0] else { return };
        let ends = match self.layouts.get(&slot.guid) {
            Some(layout) => reading.learned_ends(layout),
            None => reading.mapped_ends(slot.triggers),
        };
        self.buttons.update(pad, reading, ends, now, inputs);
    }

    fn watch_for_hold(&mut self, pad: PadId, reading: PadReading, now: Instant) {
        use gilrs::Button::{DPadDown, DPadLeft, DPadRight, DPadUp};
        let Some(slot) = self.slots[pad.0].as_mut().filter(|slot| slot.is_unknown(&self.layouts)) else { return };
        let is_direction = matches!(
            reading.control,
            RawControl::Axis(_) | RawControl::Button(DPadUp | DPadDown | DPadLeft | DPadRight)
        );
        if is_direction || axis_of(reading.code).is_some() || self.setup.is_some() {
            return;
        }
        if reading.position() > PRESS {
            self.hold = Some(Hold { pad, code: reading.code, ends_at: now + HOLD_TIME });
            // Nobody may have been looking when it was plugged in.
            if !std::mem::replace(&mut slot.is_used, true) {
                self.news.push(PadNews::Unknown);
            }
        } else {
            self.hold.take_if(|hold| (hold.pad, hold.code) == (pad, reading.code));
        }
    }

    fn read_events(&mut self, now: Instant, inputs: &mut Vec<Input>) {
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let (control, value, code) = match event.event {
                EventType::ButtonChanged(button, value, code) => (RawControl::Button(button), value, code),
                EventType::AxisChanged(axis, value, code) => (RawControl::Axis(axis), value, code),
                EventType::Connected | EventType::Disconnected => {
                    self.assign_slots(inputs);
                    self.next_rescan = cfg!(target_os = "linux").then(|| now + RESCAN_DELAY);
                    continue;
                }
                _ => continue,
            };
            if let Some(index) =
                self.slots.iter().position(|slot| slot.as_ref().is_some_and(|slot| slot.pad == event.id))
            {
                self.take_reading(PadId(index), PadReading { control, code: code.into_u32(), value }, now, inputs);
            }
        }
    }

    /// Of the plug events between two polls, gilrs reports only the first, and stays behind from then
    /// on. A fresh one sees what is there. The thread of the one dropped ends at the next plug event.
    fn restart_gilrs(&mut self, inputs: &mut Vec<Input>) {
        let Some(fresh) = start_gilrs() else { return };
        // Starting takes a while, and what was pressed meanwhile is still with the old one.
        self.read_events(Instant::now(), inputs);
        self.gilrs = Some(fresh);
        self.assign_slots(inputs);
    }

    /// Makes the slots agree with gilrs.
    fn assign_slots(&mut self, inputs: &mut Vec<Input>) {
        let mut unassigned: Vec<_> = self.gilrs.iter().flat_map(Gilrs::gamepads).collect();
        for (index, slot) in self.slots.iter_mut().enumerate() {
            let Some(Slot { pad, wake, .. }) = slot else { continue };
            if let Some(found) = unassigned.iter().position(|(_, pad)| wake.belongs_to(pad)) {
                *pad = unassigned.remove(found).0;
            } else {
                *slot = None;
                self.buttons.release_all(PadId(index), inputs);
            }
        }
        for slot in unassigned.into_iter().filter_map(|(id, pad)| Slot::open(id, &pad)) {
            if slot.is_unknown(&self.layouts) {
                self.news.push(PadNews::Unknown);
            }
            match self.slots.iter_mut().find(|slot| slot.is_none()) {
                Some(free) => *free = Some(slot),
                None => self.slots.push(Some(slot)),
            }
        }
    }

    /// How long until a held button repeats, or setting up begins or ends.
    pub fn next_repeat(&self, now: Instant) -> Duration {
        let hold = self.hold.as_ref().map(|hold| hold.ends_at);
        let setup = self.setup.as_ref().map(|setup| setup.deadline);
        let due = [self.buttons.next_repeat(), hold, setup].into_iter().flatten().min();
        due.map_or(Duration::MAX, |due| due.saturating_duration_since(now))
    }

    pub fn wakers(&self) -> impl Iterator<Item = Waker<'_>> {
        self.slots.iter().flatten().filter_map(|slot| slot.wake.waker())
    }
}
