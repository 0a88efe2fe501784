//! Who plays in a movie. There are no turns, so any number of people can share a side.

use shakmaty::{Color, Square};

use super::item::MovieItem;
use crate::chess::kungfu::{Route, Tick, Ticks};
use crate::show::control::PadId;
use crate::show::items::cursor::PadCursor;
use crate::show::phones::PhoneId;
use crate::show::records::PlayerName;
use crate::show::words::{games, side_name};

/// Each member has a colour from the pack, and its number for those who cannot tell colours apart.
pub const MAX_MEMBERS: usize = 16;
/// A member who has done nothing for this long makes way for a newcomer to a full game.
const IDLE_TIME: Ticks = Ticks(20 * 100);

#[derive(Clone, Copy, Debug)]
pub enum Seat {
    /// The member plays at the screen, with the mouse or a pad.
    Screen(PadCursor),
    Phone(PhoneId),
}

#[derive(Clone, Debug)]
pub struct Member {
    pub side: Color,
    pub seat: Seat,
    /// Members are numbered from 1, and a number that is free is given again.
    pub number: usize,
    /// Someone at the screen has no name until they pick one.
    pub player: Option<PlayerName>,
    pub has_moved: bool,
    pub active_at: Tick,
}

impl Member {
    pub fn name(&self) -> String {
        self.player.as_ref().map_or_else(|| games::pad_name(self.number), |player| player.text.clone())
    }

    pub fn phone(&self) -> Option<PhoneId> {
        if let Seat::Phone(phone) = self.seat { Some(phone) } else { None }
    }

    pub fn cursor(&self) -> Option<PadCursor> {
        if let Seat::Screen(cursor) = self.seat { Some(cursor) } else { None }
    }

    pub fn is_idle(&self, now: Tick) -> bool {
        now - self.active_at >= IDLE_TIME
    }
}

#[derive(Default)]
pub struct Teams {
    pub members: Vec<Member>,
    /// Whether a phone has ever had a seat.
    pub has_had_phones: bool,
    /// For each side and square, this has the number of the member who last sent a piece there.
    senders: Vec<(Color, Square, usize)>,
}

impl Teams {
    /// Returns the new member's number, or None if the game is full.
    pub fn add(&mut self, side: Color, seat: Seat, player: Option<PlayerName>, now: Tick) -> Option<usize> {
        let number = (1..=MAX_MEMBERS).find(|&number| self.member(number).is_none())?;
        self.has_had_phones |= matches!(seat, Seat::Phone(_));
        self.members.push(Member { side, seat, number, player, has_moved: false, active_at: now });
        Some(number)
    }

    pub(super) fn remove(&mut self, number: usize) {
        self.members.retain(|member| member.number != number);
        self.senders.retain(|&(.., sender)| sender != number);
    }

    pub fn is_full(&self) -> bool {
        self.members.len() == MAX_MEMBERS
    }

    /// Whether a newcomer can have a seat, be it that of an idle member.
    pub fn has_room(&self, now: Tick) -> bool {
        !self.is_full() || self.idlest(now).is_some()
    }

    /// The member who would make way for a newcomer.
    pub fn idlest(&self, now: Tick) -> Option<&Member> {
        let spare = self.members.iter().filter(|member| member.is_idle(now) && !self.is_alone(member));
        spare.min_by_key(|member| member.active_at)
    }

    pub fn member(&self, number: usize) -> Option<&Member> {
        self.members.iter().find(|member| member.number == number)
    }

    pub(super) fn member_mut(&mut self, number: usize) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.number == number)
    }

    pub fn with_phone(&self, phone: PhoneId) -> Option<&Member> {
        self.members.iter().find(|member| member.phone() == Some(phone))
    }

    /// With no pad given, it finds a seat at the screen that no pad has taken yet.
    pub fn with_pad(&self, pad: Option<PadId>) -> Option<&Member> {
        self.members.iter().find(|member| member.cursor().is_some_and(|cursor| cursor.pad == pad))
    }

    /// The mouse plays for a side's first member at the screen.
    pub(super) fn with_mouse(&self, side: Color) -> Option<&Member> {
        self.on(side).find(|member| member.cursor().is_some())
    }

    pub fn on(&self, side: Color) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |member| member.side == side)
    }

    pub fn is_alone(&self, member: &Member) -> bool {
        self.on(member.side).count() == 1
    }

    /// Whether any side is shared, so that people need their colours.
    pub fn has_team_mates(&self) -> bool {
        self.members.iter().any(|member| !self.is_alone(member))
    }

    /// A side has no name if it is the computer's, or if all who play are nameless and alone at the screen.
    pub fn name_of(&self, side: Color) -> Option<String> {
        let is_plain = !self.has_had_phones && !self.has_team_mates();
        let names: Vec<String> =
            self.on(side).filter(|member| member.player.is_some() || !is_plain).map(Member::name).collect();
        games::team_name(&names)
    }

    pub(super) fn cursors_mut(&mut self) -> impl Iterator<Item = &mut PadCursor> {
        self.members.iter_mut().filter_map(|member| match &mut member.seat {
            Seat::Screen(cursor) => Some(cursor),
            Seat::Phone(_) => None,
        })
    }

    pub(super) fn note_move(&mut self, number: usize, route: Route, now: Tick) {
        let Some(member) = self.member_mut(number) else { return };
        member.has_moved = true;
        member.active_at = now;
        let side = member.side;
        self.senders.retain(|&(own_side, square, _)| (own_side, square) != (side, route.to));
        self.senders.push((side, route.to, number));
    }

    /// Who last sent one of a side's pieces to a square.
    pub fn sender(&self, side: Color, to: Square) -> Option<&Member> {
        let &(.., number) = self.senders.iter().find(|&&(own_side, square, _)| (own_side, square) == (side, to))?;
        self.member(number)
    }
}

impl MovieItem {
    /// The name of a side in a visitor's game.
    pub fn side_name(&self, side: Color) -> String {
        let opponent = self.robot(side).map(|(robot, _)| robot.name().to_owned());
        self.teams.name_of(side).or(opponent).unwrap_or_else(|| side_name(side))
    }

    /// Whether it is a visitor's game that others can still join.
    pub fn can_be_joined(&self) -> bool {
        self.verdict.is_none() && self.series.is_some_and(|series| series.is_open(series.side))
    }

    /// Gives a visitor's game the names of its sides as its title, once people have names. A challenge keeps its own.
    pub fn name_after_sides(&mut self) {
        let has_names = Color::ALL.into_iter().any(|side| self.teams.name_of(side).is_some());
        if has_names && self.run().script().goal.is_none() {
            self.title = games::versus(&self.side_name(Color::White), &self.side_name(Color::Black));
        }
    }
}
