//! The evening's players: their names, their queue and their streaks.

use std::collections::HashMap;
use std::time::Duration;

use super::messages::{PhoneId, Wish};
use crate::show::ShowTime;
use crate::show::words::phones::player_name;

const MAX_QUEUE: usize = 50;
const MAX_GUESTS: usize = 400;
const BEST_SHOWN: usize = 3;
/// A phone that is locked or out of reach keeps its place for this long.
const MAX_ABSENCE: Duration = Duration::from_secs(120);
/// A phone waits no longer than this for an opponent while nobody else is in the queue.
const MAX_WAIT_ALONE: Duration = Duration::from_secs(180);
/// The evening ends after so long without a phone.
const NIGHT: Duration = Duration::from_secs(6 * 3600);

pub struct Guest {
    pub name: String,
    pub streak: u32,
    pub absent_since: Option<ShowTime>,
}

#[derive(Clone, Copy)]
struct Waiting {
    phone: PhoneId,
    wish: Wish,
    /// A winner stays on for the next who wants a person, but holds nobody up.
    is_champion: bool,
    since: ShowTime,
}

#[derive(Default)]
pub struct Guests {
    pub by_phone: HashMap<PhoneId, Guest>,
    /// These are the names with the longest streaks, the best first.
    pub best: Vec<(String, u32)>,
    queue: Vec<Waiting>,
    names_given: usize,
}

impl Guests {
    pub fn connect(&mut self, phone: PhoneId) {
        if self.by_phone.len() >= MAX_GUESTS && !self.by_phone.contains_key(&phone) {
            let absent = self.by_phone.iter().filter_map(|(phone, guest)| Some((guest.absent_since?, phone.0)));
            let Some((_, longest)) = absent.min() else { return };
            self.by_phone.remove(&PhoneId(longest));
            self.leave(PhoneId(longest));
        }
        let guest = self.by_phone.entry(phone).or_insert_with(|| {
            self.names_given += 1;
            Guest { name: player_name(self.names_given - 1), streak: 0, absent_since: None }
        });
        guest.absent_since = None;
    }

    pub fn disconnect(&mut self, phone: PhoneId, now: ShowTime) {
        if let Some(guest) = self.by_phone.get_mut(&phone) {
            guest.absent_since.get_or_insert(now);
        }
    }

    pub fn disconnect_all(&mut self, now: ShowTime) {
        for guest in self.by_phone.values_mut() {
            guest.absent_since.get_or_insert(now);
        }
    }

    /// One who is waiting already only changes their wish.
    pub fn join(&mut self, phone: PhoneId, wish: Wish, now: ShowTime) {
        let is_welcome = self.by_phone.contains_key(&phone) && !self.is_full();
        match self.queue.iter_mut().find(|waiting| waiting.phone == phone) {
            Some(waiting) if !waiting.is_champion => waiting.wish = wish,
            Some(_) if wish == Wish::Person => {}
            _ if is_welcome => {
                self.leave(phone);
                self.queue.push(Waiting { phone, wish, is_champion: false, since: now });
            }
            _ => {}
        }
    }

    pub fn leave(&mut self, phone: PhoneId) {
        self.queue.retain(|waiting| waiting.phone != phone);
    }

    pub fn is_full(&self) -> bool {
        self.queue.len() >= MAX_QUEUE
    }

    pub fn close_queue(&mut self) {
        self.queue.clear();
    }

    pub fn name_of(&self, phone: PhoneId) -> &str {
        self.by_phone.get(&phone).map_or("", |guest| &guest.name)
    }

    /// Returns the phone's place in the queue, counted from 1.
    pub fn place_of(&self, phone: PhoneId) -> Option<usize> {
        self.queue.iter().position(|waiting| waiting.phone == phone).map(|index| index + 1)
    }

    pub fn waiting_names(&self) -> impl Iterator<Item = &str> {
        self.queue.iter().map(|waiting| self.name_of(waiting.phone))
    }

    pub fn has_phones(&self) -> bool {
        self.by_phone.values().any(|guest| guest.absent_since.is_none())
    }

    fn present(&self) -> impl Iterator<Item = &Waiting> {
        let is_present = |phone| self.by_phone.get(&phone).is_some_and(|guest| guest.absent_since.is_none());
        self.queue.iter().filter(move |waiting| is_present(waiting.phone))
    }

    /// The one who wants a person to play, if nobody else does.
    pub fn challenger(&self) -> Option<PhoneId> {
        let mut wanting = self.present().filter(|waiting| waiting.wish == Wish::Person);
        wanting.next().filter(|_| wanting.next().is_none()).map(|waiting| waiting.phone)
    }

    /// Who plays next: White with their wish, and Black if that is a phone too.
    pub fn next_game(&self) -> Option<(PhoneId, Wish, Option<PhoneId>)> {
        self.present().filter(|waiting| !waiting.is_champion).find_map(|first| {
            if first.wish != Wish::Person {
                return Some((first.phone, first.wish, None));
            }
            let other = self.present().find(|other| other.wish == Wish::Person && other.phone != first.phone)?;
            Some((first.phone, first.wish, Some(other.phone)))
        })
    }

    pub fn note_loss(&mut self, phone: PhoneId) {
        if let Some(guest) = self.by_phone.get_mut(&phone) {
            guest.streak = 0;
        }
    }

    /// The winner stays on, unless they came for the computer and nobody wants a person.
    pub fn note_win(&mut self, phone: PhoneId, was_against_person: bool, now: ShowTime) {
        let Some(guest) = self.by_phone.get_mut(&phone) else { return };
        guest.streak += 1;
        match self.best.iter_mut().find(|(name, _)| *name == guest.name) {
            Some((_, best)) => *best = guest.streak.max(*best),
            None => self.best.push((guest.name.clone(), guest.streak)),
        }
        self.best.sort_by_key(|&(_, streak)| std::cmp::Reverse(streak));
        self.best.truncate(BEST_SHOWN);
        if was_against_person || self.challenger().is_some() {
            for waiting in &mut self.queue {
                waiting.is_champion = false;
            }
            self.leave(phone);
            self.queue.insert(0, Waiting { phone, wish: Wish::Person, is_champion: true, since: now });
        }
    }

    /// Forgets those who have gone.
    pub fn pass_time(&mut self, now: ShowTime) {
        let absence = |guest: &Guest| guest.absent_since.map_or(Duration::ZERO, |since| now - since);
        self.by_phone.retain(|_, guest| absence(guest) < NIGHT);
        self.queue
            .retain(|waiting| self.by_phone.get(&waiting.phone).is_some_and(|guest| absence(guest) < MAX_ABSENCE));
        if let [alone] = self.queue[..]
            && alone.wish == Wish::Person
            && now - alone.since > MAX_WAIT_ALONE
        {
            self.queue.clear();
        }
        if self.by_phone.is_empty() {
            self.best.clear();
            self.names_given = 0;
        }
    }

    /// The wait for an opponent counts from the end of the last game.
    pub fn restart_waits(&mut self, now: ShowTime) {
        for waiting in &mut self.queue {
            waiting.since = now;
        }
    }
}
