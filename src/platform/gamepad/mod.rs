//! Pads through gilrs. Every failure means only "no pad".

mod buttons;
mod wake;

use std::time::{Duration, Instant};

use gilrs::{EventType, Gamepad, GamepadId, Gilrs, GilrsBuilder, MappingSource};

use self::buttons::{Buttons, Control};
use self::wake::WakeHandle;
use super::sleep::Waker;
use crate::control::{Input, PadId};

/// How long after a plug event the pads are counted afresh.
const RESCAN_DELAY: Duration = Duration::from_millis(800);

struct Slot {
    pad: GamepadId,
    wake: WakeHandle,
}

pub struct Gamepads {
    gilrs: Option<Gilrs>,
    /// By [`PadId`]. A new pad takes the first free slot, so one that is plugged in again keeps its side.
    slots: Vec<Option<Slot>>,
    buttons: Buttons,
    next_rescan: Option<Instant>,
}

fn start_gilrs() -> Option<Gilrs> {
    // The default filters break the D-pad of cheap pads, and force feedback wakes 20 times a second.
    GilrsBuilder::new().with_default_filters(false).with_force_feedback(false).build().ok()
}

impl Gamepads {
    pub fn none() -> Gamepads {
        Gamepads { gilrs: None, slots: Vec::new(), buttons: Buttons::default(), next_rescan: None }
    }

    /// Call it once: gilrs starts a thread that outlives it.
    pub fn connect() -> Gamepads {
        let mut pads = Gamepads { gilrs: start_gilrs(), ..Gamepads::none() };
        pads.assign_slots(&mut Vec::new());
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
                _ => "unknown, so its buttons are guessed".to_owned(),
            };
            format!("{} ({vendor:04x}:{product:04x}), {layout}", pad.os_name().trim())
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
    }

    fn read_events(&mut self, now: Instant, inputs: &mut Vec<Input>) {
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let (control, value, code) = match event.event {
                EventType::ButtonChanged(button, value, code) => (Control::Button(button), value, code),
                EventType::AxisChanged(axis, value, code) => (Control::Axis(axis), value, code),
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
                self.buttons.update(PadId(index), control, code.into_u32(), value, now, inputs);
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
            let Some(Slot { pad, wake }) = slot else { continue };
            if let Some(found) = unassigned.iter().position(|(_, pad)| wake.belongs_to(pad)) {
                *pad = unassigned.remove(found).0;
            } else {
                *slot = None;
                self.buttons.release_all(PadId(index), inputs);
            }
        }
        for slot in unassigned.into_iter().filter_map(|(id, pad)| Some(Slot { pad: id, wake: WakeHandle::open(&pad)? }))
        {
            match self.slots.iter_mut().find(|slot| slot.is_none()) {
                Some(free) => *free = Some(slot),
                None => self.slots.push(Some(slot)),
            }
        }
    }

    /// How long until a held button repeats.
    pub fn next_repeat(&self, now: Instant) -> Duration {
        self.buttons.next_repeat().map_or(Duration::MAX, |due| due.saturating_duration_since(now))
    }

    pub fn wakers(&self) -> impl Iterator<Item = Waker<'_>> {
        self.slots.iter().flatten().filter_map(|slot| slot.wake.waker())
    }
}
