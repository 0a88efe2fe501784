//! What is over the show now, and for how much longer.

use std::time::Duration;

use super::invitation::Invitation;
use super::list::Choice;
use super::overlay::{Contents, Overlay};
use super::sources::ListSources;
use super::{game_menus, menus};
use crate::raster::Point;
use crate::show::ShowTime;
use crate::show::control::{Action, Button, Devices, ListKind, Mode, PadId, PadNews};
use crate::show::fade::FadeTimer;
use crate::show::items::{Answer, Item, Member, Series};
use crate::show::messages::store::Write;
use crate::show::messages::{Request, library};
use crate::show::playlist::EntryId;
use crate::show::words::{devices, reading_time};
use crate::text::printable;

const POINTER_TIME: Duration = Duration::from_secs(3);

/// What is left for the player to do once the lists have seen an action.
pub enum Reaction {
    Answer(Answer),
    /// This action was chosen from a list.
    Act(Action),
    GoTo {
        entry: EntryId,
        game: Option<usize>,
    },
    /// The action is for the show under the lists.
    PassOn,
}

#[derive(Default)]
pub struct Ui {
    pub has_pad: bool,
    pub uses_remote: bool,
    pub devices: Option<Devices>,
    pub invitation: Invitation,
    pub overlay: Option<Overlay>,
    pub toast: Option<(String, FadeTimer)>,
    /// Where the pointer is, while it and the buttons are shown.
    pub pointer: Option<(Point, FadeTimer)>,
}

impl Ui {
    /// Shows a short message, long enough to read it.
    pub fn tell(&mut self, message: &str) {
        let message = printable(message);
        let timer = FadeTimer::sudden(reading_time(&message).mul_f32(0.9));
        self.toast = Some((message, timer));
    }

    pub fn open_list(&self) -> Option<ListKind> {
        self.overlay.as_ref().map(|overlay| overlay.kind)
    }

    /// What the keys mean because of what lies over the show, if anything does.
    pub fn mode(&self) -> Option<Mode> {
        match self.open_list() {
            Some(ListKind::Games) => Some(Mode::Typing),
            Some(_) => Some(Mode::List),
            None => (self.invitation.timer.is_some() && self.has_pad).then_some(Mode::Invited),
        }
    }

    /// Puts off the invitation and keeps the pointer in sight. Returns whether the invitation was on screen.
    pub fn note_action(&mut self, action: Action) -> bool {
        let was_invited = self.invitation.timer.is_some() && self.overlay.is_none();
        self.invitation.put_off();
        let at = if let Action::Point { at, .. } = action { Some(at) } else { self.pointer.map(|(at, _)| at) };
        self.pointer = at.map(|at| (at, FadeTimer::sudden(POINTER_TIME)));
        was_invited
    }

    pub(in crate::show) fn act(
        &mut self,
        action: Action,
        sources: &ListSources,
        requests: &mut Vec<Request>,
    ) -> Reaction {
        match action {
            Action::Open(kind) if self.open_list() != Some(kind) => self.open(kind, sources, requests),
            _ if is_remotes_way_out(action, sources.stage.item()) => self.open(ListKind::Menu, sources, requests),
            Action::Search => self.open(ListKind::Games, sources, requests),
            Action::Open(_)
            | Action::Type(_)
            | Action::Erase
            | Action::Scroll(_)
            | Action::Choose
            | Action::ClickRow(_) => self.act_on_list(action, sources.status.now, requests),
            Action::Cancel | Action::Back if self.overlay.is_some() => {
                self.act_on_list(action, sources.status.now, requests)
            }
            _ => {
                self.close(requests);
                Reaction::PassOn
            }
        }
    }

    fn act_on_list(&mut self, action: Action, now: ShowTime, requests: &mut Vec<Request>) -> Reaction {
        let reaction = match self.overlay.as_mut().and_then(|overlay| overlay.act(action, now, requests)) {
            None => return Reaction::Answer(None),
            // The list stays open in case the file cannot be played.
            Some(Choice::Open(source)) => {
                requests.push(library::Request::Open(source).into());
                return Reaction::Answer(None);
            }
            // From the menu, a restart is meant even in a pause.
            Some(Choice::Act(Action::Restart)) => Reaction::Act(Action::RestartNow),
            Some(Choice::Act(action)) => Reaction::Act(action),
            Some(Choice::Entry(entry)) => Reaction::GoTo { entry, game: None },
            Some(Choice::Game { entry, game }) => Reaction::GoTo { entry, game: Some(game) },
            Some(Choice::Browse(_) | Choice::Close) => Reaction::Answer(None),
        };
        self.close(requests);
        reaction
    }

    fn open(&mut self, kind: ListKind, sources: &ListSources, requests: &mut Vec<Request>) -> Reaction {
        match sources.overlay(kind, self.has_pad) {
            Ok((overlay, request)) => {
                self.show(overlay, requests);
                requests.extend(request);
                Reaction::Answer(None)
            }
            Err(answer) => Reaction::Answer(answer),
        }
    }

    fn show(&mut self, overlay: Overlay, requests: &mut Vec<Request>) {
        self.close(requests);
        self.overlay = Some(overlay);
        self.toast = None;
    }

    /// Closes the list that is open, if one is.
    pub fn close(&mut self, requests: &mut Vec<Request>) {
        if self.overlay.take().is_some_and(|overlay| overlay.kind == ListKind::Games) {
            requests.push(library::Request::ListGames(None).into());
        }
    }

    pub fn offer_rematch(&mut self, series: Series, requests: &mut Vec<Request>) {
        self.show(Overlay::new(ListKind::Rematch, game_menus::rematch(series), Contents::Fixed), requests);
    }

    /// Keeps the last row chosen in a list that has been opened again.
    pub fn select_last_row(&mut self) {
        if let Some(overlay) = &mut self.overlay {
            overlay.list.scroll(i32::MAX);
        }
    }

    /// Takes the rows that the library has found for the open list.
    pub fn receive(&mut self, event: library::Event) {
        if let Some(overlay) = &mut self.overlay {
            overlay.receive(event);
        }
    }

    pub fn hear_of_pads(&mut self, news: PadNews, requests: &mut Vec<Request>) {
        match news {
            PadNews::Unknown => self.tell(&devices::UNKNOWN_PAD.text()),
            // The prompts come even on a locked screen, where such a pad would otherwise stay useless.
            PadNews::WantsSetup => {
                self.show(Overlay::new(ListKind::PadSetup, menus::pad_setup(0), Contents::Fixed), requests)
            }
            PadNews::Step(step) => {
                if let Some(overlay) = self.overlay.as_mut().filter(|overlay| overlay.kind == ListKind::PadSetup) {
                    overlay.list = menus::pad_setup(step);
                }
            }
            PadNews::SetUp(layouts) => {
                requests.push(Request::Store(Write::Pads(layouts)));
                self.close(requests);
                self.tell(&devices::PAD_SET_UP.text());
            }
            PadNews::GivenUp => {
                self.close(requests);
                self.tell(&devices::PAD_UNCHANGED.text());
            }
        }
        requests.push(Request::Redraw);
    }

    /// `is_awaited` says that someone is waiting for an opponent, so that the invitation comes sooner.
    pub fn pass(&mut self, elapsed: Duration, may_invite: bool, is_awaited: bool) {
        if may_invite && is_awaited {
            self.invitation.hurry();
        }
        self.invitation.pass(elapsed, may_invite);
        self.toast.take_if(|(_, timer)| timer.pass(elapsed));
        self.pointer.take_if(|(_, timer)| timer.pass(elapsed));
    }

    pub fn next_change(&self) -> Duration {
        let timers = self.toast.iter().map(|(_, timer)| timer).chain(self.pointer.iter().map(|(_, timer)| timer));
        timers.chain(&self.invitation.timer).map(|timer| timer.next_change()).min().unwrap_or(Duration::MAX)
    }

    /// How visible the buttons are, from 0 while they are away to 1.
    pub fn buttons_opacity(&self) -> f32 {
        self.pointer.filter(|_| self.overlay.is_none()).map_or(0.0, |(_, timer)| timer.opacity())
    }
}

/// A remote may have no key for the menu, so in a game its Back opens that when it has no piece to put back.
fn is_remotes_way_out(action: Action, item: Option<&Item>) -> bool {
    let Some(Item::Movie(movie)) = item else { return false };
    let cursor = movie.teams.with_pad(Some(PadId::REMOTE)).and_then(Member::cursor);
    action == Action::Steer(PadId::REMOTE, Button::B) && cursor.is_none_or(|cursor| cursor.held.is_none())
}
