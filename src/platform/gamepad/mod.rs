//! Pads through gilrs. Every failure means only "no pad".

mod bell;
mod buttons;

use std::time::{Duration, Instant};

use gilrs::{EventType, Gamepad, GamepadId, Gilrs, GilrsBuilder, MappingSource};

use self::bell::Bell;
use self::buttons::{Buttons, Signal};
use super::Waker;
use crate::control::{Input, PadId};

/// How long after a plug event the pads are counted afresh.
const SETTLING: Duration = Duration::from_millis(800);

struct Seat {
    pad: GamepadId,
    bell: Bell,
}

pub struct Gamepads {
    gilrs: Option<Gilrs>,
    /// By [`PadId`]. A new pad takes the first free seat, so one that is plugged in again keeps its side.
    seats: Vec<Option<Seat>>,
    buttons: Buttons,
    recount: Option<Instant>,
}

fn start_gilrs() -> Option<Gilrs> {
    // The default filters break the D-pad of cheap pads, and force feedback wakes 20 times a second.
    GilrsBuilder::new().with_default_filters(false).with_force_feedback(false).build().ok()
}

impl Gamepads {
    pub fn none() -> Gamepads {
        Gamepads { gilrs: None, seats: Vec::new(), buttons: Buttons::default(), recount: None }
    }

    /// Call it once: gilrs starts a thread that outlives it.
    pub fn connect() -> Gamepads {
        let mut pads = Gamepads { gilrs: start_gilrs(), ..Gamepads::none() };
        pads.seat_pads(&mut Vec::new());
        pads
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
        for (place, seat) in self.seats.iter_mut().enumerate() {
            if seat.take_if(|seat| !seat.bell.silence()).is_some() {
                self.buttons.release_all(PadId(place), inputs);
            }
        }
        self.read_events(now, inputs);
        if self.recount.take_if(|due| *due <= now).is_some() {
            self.restart_gilrs(inputs);
        }
        self.buttons.repeat(now, inputs);
    }

    fn read_events(&mut self, now: Instant, inputs: &mut Vec<Input>) {
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let (signal, value, code) = match event.event {
                EventType::ButtonChanged(button, value, code) => (Signal::Button(button), value, code),
                EventType::AxisChanged(axis, value, code) => (Signal::Axis(axis), value, code),
                EventType::Connected | EventType::Disconnected => {
                    self.seat_pads(inputs);
                    self.recount = cfg!(target_os = "linux").then(|| now + SETTLING);
                    continue;
                }
                _ => continue,
            };
            if let Some(place) =
                self.seats.iter().position(|seat| seat.as_ref().is_some_and(|seat| seat.pad == event.id))
            {
                self.buttons.update(PadId(place), signal, code.into_u32(), value, now, inputs);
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
        self.seat_pads(inputs);
    }

    /// Makes the seats agree with gilrs.
    fn seat_pads(&mut self, inputs: &mut Vec<Input>) {
        let mut unseated: Vec<_> = self.gilrs.iter().flat_map(Gilrs::gamepads).collect();
        for (place, seat) in self.seats.iter_mut().enumerate() {
            let Some(Seat { pad, bell }) = seat else { continue };
            if let Some(found) = unseated.iter().position(|(_, pad)| bell.is_on(pad)) {
                *pad = unseated.remove(found).0;
            } else {
                *seat = None;
                self.buttons.release_all(PadId(place), inputs);
            }
        }
        for seat in unseated.into_iter().filter_map(|(id, pad)| Some(Seat { pad: id, bell: Bell::hang(&pad)? })) {
            match self.seats.iter_mut().find(|seat| seat.is_none()) {
                Some(free) => *free = Some(seat),
                None => self.seats.push(Some(seat)),
            }
        }
    }

    /// How long until a held button repeats.
    pub fn next_repeat(&self, now: Instant) -> Duration {
        self.buttons.next_repeat().map_or(Duration::MAX, |due| due.saturating_duration_since(now))
    }

    pub fn wakers(&self) -> impl Iterator<Item = Waker<'_>> {
        self.seats.iter().flatten().filter_map(|seat| seat.bell.waker())
    }
}
