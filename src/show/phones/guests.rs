//! The evening's phones, and their queue.

use std::collections::HashMap;
use std::time::Duration;

use super::messages::{PhoneId, Wish};
use super::views::EndNote;
use crate::show::ShowTime;
use crate::show::items::GameSpeed;
use crate::show::words::{Message, phones as words};

const MAX_QUEUE: usize = 50;
const MAX_GUESTS: usize = 400;
/// A phone keeps its place for this long while it is locked, out of reach, or without an opponent.
const MAX_WAIT_IN_VAIN: Duration = Duration::from_secs(600);
/// The evening ends for a phone after it has been away for so long.
const NIGHT: Duration = Duration::from_secs(6 * 3600);

#[derive(Default)]
pub struct Guest {
    pub absent_since: Option<ShowTime>,
    /// What it asked for last, for "Play again".
    pub wish: Option<Wish>,
    pub speed: GameSpeed,
    /// How its last game or wait has ended. It stays until the phone asks for something else.
    pub end_note: Option<EndNote>,
    /// The serial of the puzzle that it has closed.
    pub closed_puzzle: Option<u64>,
}

#[derive(Clone, Copy)]
struct Waiting {
    phone: PhoneId,
    wish: Wish,
    /// A winner stays on for the next who wants a person, but holds nobody up.
    is_champion: bool,
    since: ShowTime,
}

/// Whom a phone in the queue will play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    /// It is the computer or the challenge that the phone has asked for.
    AsWished(Wish),
    Phone(PhoneId),
    /// It is whoever wins the last game between people before its own.
    Winner,
    NobodyYet,
}

/// What the queue holds for a phone, if all who are there now stay.
#[derive(Clone, Copy, Debug)]
pub struct Booking {
    pub phone: PhoneId,
    pub rival: Rival,
    /// So many games from the queue come first.
    pub games_ahead: usize,
}

#[derive(Default)]
pub struct Guests {
    pub by_phone: HashMap<PhoneId, Guest>,
    queue: Vec<Waiting>,
}

impl Guests {
    pub fn connect(&mut self, phone: PhoneId) {
        if self.by_phone.len() >= MAX_GUESTS && !self.by_phone.contains_key(&phone) {
            let absent = self.by_phone.iter().filter_map(|(phone, guest)| Some((guest.absent_since?, phone.0)));
            let Some((_, longest)) = absent.min() else { return };
            self.by_phone.remove(&PhoneId(longest));
            self.leave(PhoneId(longest));
        }
        self.by_phone.entry(phone).or_default().absent_since = None;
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

    /// How long a phone has been away, if it is.
    pub fn absence(&self, phone: PhoneId, now: ShowTime) -> Option<Duration> {
        self.by_phone.get(&phone).map_or(Some(NIGHT), |guest| guest.absent_since.map(|since| now - since))
    }

    pub fn tell(&mut self, phone: PhoneId, end_note: Option<EndNote>) {
        if let Some(guest) = self.by_phone.get_mut(&phone) {
            guest.end_note = end_note;
        }
    }

    /// One who is waiting already only changes their wish.
    pub fn join(&mut self, phone: PhoneId, wish: Wish, now: ShowTime) {
        let is_full = self.is_full();
        let Some(guest) = self.by_phone.get_mut(&phone) else { return };
        guest.wish = Some(wish);
        guest.end_note = None;
        match self.queue.iter_mut().find(|waiting| waiting.phone == phone) {
            Some(waiting) if !waiting.is_champion => waiting.wish = wish,
            Some(_) if wish == Wish::Person => {}
            _ if is_full => guest.end_note = Some(EndNote::of_queue(words::QUEUE_FULL)),
            _ => {
                self.leave(phone);
                self.queue.push(Waiting { phone, wish, is_champion: false, since: now });
            }
        }
    }

    pub fn leave(&mut self, phone: PhoneId) {
        self.queue.retain(|waiting| waiting.phone != phone);
    }

    pub fn is_full(&self) -> bool {
        self.queue.len() >= MAX_QUEUE
    }

    /// Takes out of the queue all for whom there is a reason, and tells them of it. Returns whether there were any.
    fn dismiss(&mut self, reason: impl Fn(&Guests, &Waiting) -> Option<Message>) -> bool {
        let leavers: Vec<_> = self.queue.iter().filter_map(|own| Some((*own, reason(self, own)?))).collect();
        for &(Waiting { phone, is_champion, .. }, why) in &leavers {
            self.leave(phone);
            // A winner who was locked out of reach has yet to read of the win.
            if !is_champion || self.is_here(phone) {
                self.tell(phone, Some(EndNote::of_queue(why)));
            }
        }
        !leavers.is_empty()
    }

    pub fn close_queue(&mut self, why: Message) -> bool {
        self.dismiss(|_, _| Some(why))
    }

    /// Returns the phone's place in the queue, counted from 1.
    pub fn place_of(&self, phone: PhoneId) -> Option<usize> {
        self.queue.iter().position(|waiting| waiting.phone == phone).map(|index| index + 1)
    }

    pub fn waiting(&self) -> impl Iterator<Item = PhoneId> {
        self.queue.iter().map(|waiting| waiting.phone)
    }

    pub fn present(&self) -> impl Iterator<Item = PhoneId> {
        self.by_phone.iter().filter(|(_, guest)| guest.absent_since.is_none()).map(|(&phone, _)| phone)
    }

    /// A phone that is away keeps its place, and is passed over.
    fn waiting_here(&self) -> impl Iterator<Item = &Waiting> {
        self.queue.iter().filter(|waiting| self.is_here(waiting.phone))
    }

    fn is_here(&self, phone: PhoneId) -> bool {
        self.by_phone.get(&phone).is_some_and(|guest| guest.absent_since.is_none())
    }

    /// The one who wants a person to play, if nobody else does.
    pub fn challenger(&self) -> Option<PhoneId> {
        let mut wanting = self.waiting_here().filter(|waiting| waiting.wish == Wish::Person);
        wanting.next().filter(|_| wanting.next().is_none()).map(|waiting| waiting.phone)
    }

    /// Plays the queue through, in the order of its games. `has_winner` says that the game on screen will leave one.
    pub fn bookings(&self, mut has_winner: bool) -> Vec<Booking> {
        let (mut bookings, mut games_ahead) = (Vec::<Booking>::new(), 0);
        let (champions, others): (Vec<&Waiting>, Vec<_>) = self.waiting_here().partition(|own| own.is_champion);
        for &&Waiting { phone, wish, is_champion, .. } in others.iter().chain(&champions) {
            if bookings.iter().any(|booking| booking.phone == phone) {
                continue;
            }
            let partner = self.waiting_here().find(|other| other.wish == Wish::Person && other.phone != phone);
            let rival = match partner {
                _ if wish != Wish::Person => Rival::AsWished(wish),
                _ if is_champion => Rival::NobodyYet,
                _ if has_winner => Rival::Winner,
                Some(partner) => Rival::Phone(partner.phone),
                None => Rival::NobodyYet,
            };
            bookings.push(Booking { phone, rival, games_ahead });
            if let Rival::Phone(partner) = rival {
                bookings.push(Booking { phone: partner, rival: Rival::Phone(phone), games_ahead });
                has_winner = true;
            }
            games_ahead += usize::from(rival != Rival::NobodyYet);
        }
        bookings
    }

    /// The game that would start now.
    pub fn next_booking(&self) -> Option<Booking> {
        self.bookings(false).into_iter().find(|booking| booking.rival != Rival::NobodyYet)
    }

    pub fn stay_on(&mut self, phone: PhoneId, now: ShowTime) {
        for waiting in &mut self.queue {
            waiting.is_champion = false;
        }
        self.leave(phone);
        self.queue.insert(0, Waiting { phone, wish: Wish::Person, is_champion: true, since: now });
    }

    /// Forgets those who have gone. Returns whether the queue has changed.
    pub fn pass_time(&mut self, now: ShowTime) -> bool {
        self.by_phone.retain(|_, guest| guest.absent_since.is_none_or(|since| now - since < NIGHT));
        let challenger = self.challenger();
        self.dismiss(|guests, waiting| match guests.absence(waiting.phone, now) {
            Some(absence) => (absence >= MAX_WAIT_IN_VAIN).then_some(words::AWAY_TOO_LONG),
            None => (challenger == Some(waiting.phone) && now - waiting.since >= MAX_WAIT_IN_VAIN)
                .then_some(words::NOBODY_CAME),
        })
    }

    /// The wait for an opponent counts from the end of the last game.
    pub fn restart_waits(&mut self, now: ShowTime) {
        for waiting in &mut self.queue {
            waiting.since = now;
        }
    }
}
