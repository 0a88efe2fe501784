//! What to say to one TV, and what its messages mean. It touches no device.

use std::time::{Duration, Instant};

use super::Power;
use super::message::{self, Address, EVERYONE, Message, TV, UNREGISTERED};
use crate::show::control::{Input, RemoteKey};

/// A TV that is starting up misses messages, so they are sent again until it confirms them.
const RETRY_INTERVAL: Duration = Duration::from_secs(4);
const MAX_TRIES: u8 = 5;
/// A TV sends a held key again within this time.
const MAX_REPEAT_GAP: Duration = Duration::from_millis(550);

/// Whose picture the TV shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum TvSource {
    #[default]
    Unknown,
    Ours,
    Another,
}

#[derive(Default)]
pub struct Conversation {
    address: Option<Address>,
    source: TvSource,
    wanted: Option<Power>,
    tries_left: u8,
    next_try: Option<Instant>,
    /// Whether the switch to `wanted` has yet to be sent from a proper address.
    awaits_address: bool,
    /// The key that is down, and when it was last sent.
    held: Option<(RemoteKey, Duration)>,
    outgoing: Vec<Message>,
}

impl Conversation {
    pub fn take_outgoing(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn has_address(&self) -> bool {
        self.address.is_some()
    }

    pub fn set_address(&mut self, address: Option<Address>) {
        self.address = address;
        // Someone who switches the TV on at night does not want a standby that is hours old.
        let is_still_wanted = self.wanted == Some(Power::On) || self.tries_left > 0;
        if address.is_some() && self.awaits_address && is_still_wanted {
            self.tries_left = MAX_TRIES;
            self.next_try = None;
        }
    }

    /// Only a change is sent, so that whoever has the remote has the last word.
    pub fn follow(&mut self, wanted: Option<Power>, now: Instant) {
        if wanted != self.wanted {
            self.wanted = wanted;
            self.tries_left = MAX_TRIES;
            self.next_try = None;
            self.awaits_address = true;
        }
        let Some(power) = wanted else { return };
        if self.tries_left == 0 || self.next_try.is_some_and(|due| now < due) {
            return;
        }
        self.tries_left -= 1;
        self.next_try = Some(now + RETRY_INTERVAL);
        self.awaits_address &= self.address.is_none();
        match power {
            Power::On => {
                self.say(TV, &[message::IMAGE_VIEW_ON]);
                self.take_input();
            }
            Power::Standby if self.source == TvSource::Another => return self.stop_trying(),
            Power::Standby => self.say(TV, &[message::STANDBY]),
        }
        self.say(TV, &[message::GIVE_POWER_STATUS]);
    }

    fn stop_trying(&mut self) {
        self.tries_left = 0;
        self.awaits_address = false;
    }

    /// `at` is when the message came, by any steady clock.
    pub fn hear(&mut self, heard: &Message, at: Duration) -> Option<Input> {
        let own = self.address?.physical;
        let from_tv = heard.from == TV;
        if let Some(key) = message::key_in(&heard.body) {
            return Some(self.press(key, at));
        }
        match *heard.body.as_slice() {
            [message::KEY_PRESSED | message::KEY_RELEASED, ..] => self.held = None,
            [message::SET_STREAM_PATH | message::ROUTING_INFORMATION, high, low, ..]
            | [message::ROUTING_CHANGE, _, _, high, low, ..] => {
                if [high, low] == own {
                    self.take_input();
                } else {
                    self.source = TvSource::Another;
                }
            }
            [message::ACTIVE_SOURCE, ..] => self.source = TvSource::Another,
            [message::REQUEST_ACTIVE_SOURCE, ..] if self.source == TvSource::Ours => self.take_input(),
            [message::STANDBY, ..] => {
                self.source = TvSource::Unknown;
                self.stop_trying();
            }
            [message::GIVE_POWER_STATUS, ..] => {
                self.say(heard.from, &[message::REPORT_POWER_STATUS, message::POWER_ON]);
            }
            [message::MENU_REQUEST, ..] => self.say(heard.from, &[message::MENU_STATUS, message::MENU_ACTIVATED]),
            [message::REPORT_POWER_STATUS, status, ..] if from_tv => self.hear_power(status),
            [message::FEATURE_ABORT, message::GIVE_POWER_STATUS, ..] if from_tv => self.stop_trying(),
            [message::FEATURE_ABORT | message::REPORT_POWER_STATUS, ..] => {}
            [opcode, ..] if heard.to != EVERYONE && heard.from != UNREGISTERED => {
                self.say(heard.from, &[message::FEATURE_ABORT, opcode, message::UNRECOGNIZED_OPCODE]);
            }
            _ => {}
        }
        None
    }

    fn press(&mut self, key: RemoteKey, at: Duration) -> Input {
        // A TV sends keys only to the source that it shows.
        self.source = TvSource::Ours;
        let last = self.held.replace((key, at));
        let repeat = last.is_some_and(|(held, since)| held == key && at.saturating_sub(since) < MAX_REPEAT_GAP);
        Input::Remote { key, repeat }
    }

    fn hear_power(&mut self, status: u8) {
        match (self.wanted, status) {
            (Some(Power::On), message::POWER_ON) => {
                // As it started, it may have gone back to the input that it showed last.
                if self.source != TvSource::Ours && self.tries_left > 0 {
                    self.take_input();
                }
                self.stop_trying();
            }
            (Some(Power::Standby), message::POWER_STANDBY | message::POWER_GOING_TO_STANDBY) => self.stop_trying(),
            _ => {}
        }
    }

    fn take_input(&mut self) {
        let Some(Address { physical: [high, low], .. }) = self.address else { return };
        self.source = TvSource::Ours;
        self.say(EVERYONE, &[message::ACTIVE_SOURCE, high, low]);
        // This asks the TV to pass on its remote's keys.
        self.say(TV, &[message::MENU_STATUS, message::MENU_ACTIVATED]);
    }

    fn say(&mut self, to: u8, body: &[u8]) {
        let from = match self.address {
            Some(address) => address.logical,
            // A TV in standby may cut the line that gives us an address. The kernel then sends only this.
            None if body == [message::IMAGE_VIEW_ON] => UNREGISTERED,
            None => return,
        };
        self.outgoing.push(Message { from, to, body: body.to_vec() });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ADDRESS: Address = Address { logical: 4, physical: [0x20, 0] };
    const TAKE_INPUT: &str = "4f:82:20:00 40:8e:00";
    const SWITCH_ON: &str = "40:04 4f:82:20:00 40:8e:00 40:8f";

    /// Messages are written as their bytes in hex, and the first byte holds the sender and the destination.
    struct Bus {
        conversation: Conversation,
        now: Instant,
    }

    impl Bus {
        fn new(address: Option<Address>) -> Bus {
            Bus { conversation: Conversation { address, ..Conversation::default() }, now: Instant::now() }
        }

        fn said(&mut self) -> String {
            let written = |message: Message| {
                let body: Vec<String> = message.body.iter().map(|byte| format!("{byte:02x}")).collect();
                format!("{:x}{:x}:{}", message.from, message.to, body.join(":"))
            };
            self.conversation.take_outgoing().into_iter().map(written).collect::<Vec<_>>().join(" ")
        }

        fn input(&mut self, text: &str, millisecond: u64) -> Option<Input> {
            let bytes: Vec<u8> = text.split(':').map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect();
            let message = Message { from: bytes[0] >> 4, to: bytes[0] & 0xf, body: bytes[1..].to_vec() };
            self.conversation.hear(&message, Duration::from_millis(millisecond))
        }

        fn answer(&mut self, text: &str) -> String {
            assert_eq!(self.input(text, 0), None);
            self.said()
        }

        fn later(&mut self, wanted: Option<Power>) -> String {
            self.now += RETRY_INTERVAL;
            self.conversation.follow(wanted, self.now);
            self.said()
        }
    }

    #[test]
    fn the_tv_gets_the_answers_that_a_player_owes_it() {
        let mut bus = Bus::new(Some(ADDRESS));
        for (heard, answer) in [
            ("04:8f", "40:90:00"),
            ("04:8d:02", "40:8e:00"),
            ("0f:85", ""),
            ("0f:86:20:00", TAKE_INPUT),
            ("0f:85", TAKE_INPUT),
            ("0f:80:20:00:10:00", ""),
            ("0f:85", ""),
            ("0f:80:10:00:20:00", TAKE_INPUT),
            ("04:1a:01", "40:00:1a:00"),
            ("04:00:8e:00", ""),
            ("f4:1a:01", ""),
            ("0f:87:00:00:f0", ""),
            ("04:44:40", ""),
            ("04:44:6c", ""),
            ("04", ""),
        ] {
            assert_eq!(bus.answer(heard), answer, "to {heard}");
        }
        assert_eq!(bus.later(None), "");
    }

    #[test]
    fn a_key_repeats_only_while_it_is_held() {
        let mut bus = Bus::new(Some(ADDRESS));
        let heard = [("04:44:00", 0), ("04:44:00", 400), ("04:45", 450), ("04:44:00", 500), ("04:44:00", 1100)];
        let inputs: Vec<Input> = heard.into_iter().filter_map(|(text, at)| bus.input(text, at)).collect();
        assert_eq!(inputs, [false, true, false, false].map(|repeat| Input::Remote { key: RemoteKey::Ok, repeat }));
    }

    #[test]
    fn a_slow_tv_is_asked_until_it_is_on_and_then_left_alone() {
        let mut bus = Bus::new(Some(ADDRESS));
        assert_eq!(bus.later(Some(Power::On)), SWITCH_ON);
        assert_eq!(bus.answer("04:90:02"), "");
        assert_eq!(bus.later(Some(Power::On)), SWITCH_ON);
        bus.answer("0f:82:00:00");
        assert_eq!(bus.answer("04:90:00"), TAKE_INPUT);
        for address in [None, Some(ADDRESS)] {
            bus.conversation.set_address(address);
            assert_eq!(bus.later(Some(Power::On)), "");
        }
        assert_eq!(bus.later(Some(Power::Standby)), "40:36 40:8f");
        bus.answer("04:90:01");
        assert_eq!(bus.later(Some(Power::Standby)), "");
    }

    #[test]
    fn a_tv_that_gives_no_address_is_woken_and_gets_its_input_when_it_does() {
        let mut bus = Bus::new(None);
        let said = [(); 7].map(|()| bus.later(Some(Power::On)));
        assert_eq!(said, ["f0:04", "f0:04", "f0:04", "f0:04", "f0:04", "", ""]);
        bus.conversation.set_address(Some(ADDRESS));
        assert_eq!(bus.later(Some(Power::On)), SWITCH_ON);
    }

    #[test]
    fn standby_spares_whoever_is_watching() {
        let mut bus = Bus::new(Some(ADDRESS));
        bus.answer("8f:82:10:00");
        assert_eq!(bus.later(Some(Power::Standby)), "");

        let mut bus = Bus::new(None);
        for _ in 0..MAX_TRIES {
            bus.later(Some(Power::Standby));
        }
        bus.conversation.set_address(Some(ADDRESS));
        assert_eq!(bus.later(Some(Power::Standby)), "");
    }
}
