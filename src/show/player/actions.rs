//! What each action does to the show as a whole. The rest go to the open list or to the item.

use std::path::PathBuf;

use super::Player;
use crate::chess::movie::PlaySpeed;
use crate::show::content::builtin;
use crate::show::content::builtin::SHIPPED;
use crate::show::control::{Action, Direction, ListKind, Opponent};
use crate::show::items::{ActionContext, Answer, Item, ItemRequest, Series, say};
use crate::show::messages::Request;
use crate::show::messages::store::Write;
use crate::show::speed;
use crate::show::words::answers;

impl Player {
    /// Someone is there, so the screen stays awake and a kiosk waits.
    pub(super) fn note_person(&mut self) {
        self.kiosk.last_input = Some(self.clock);
        self.kiosk.woken_at = Some(self.clock);
    }

    pub(super) fn act(&mut self, action: Action) {
        let was_asleep = self.sleep().is_some();
        self.note_person();
        if was_asleep && action != Action::Quit {
            return;
        }
        let was_invited = self.ui.invitation.timer.is_some() && self.ui.overlay.is_none();
        self.ui.invitation.put_off();
        if was_invited && action == Action::Open(ListKind::NewGame) && self.accept_challenge() {
            return;
        }
        if let Action::Point { at, .. } = action {
            self.ui.show_pointer(at);
            self.act_on_item(action);
            return;
        }
        if let Some((at, _)) = self.ui.pointer {
            self.ui.show_pointer(at);
        }
        if let Some(item) = self.stage.item_mut() {
            item.touch();
        }
        // What a person does to the item must show at once.
        self.stage.land_flight();
        self.note_take();
        if let Some(answer) = self.answer(action) {
            self.ui.tell(&answer);
        }
        self.note_take();
    }

    pub(super) fn answer(&mut self, action: Action) -> Answer {
        let open = self.ui.overlay.as_ref().map(|overlay| overlay.kind);
        match action {
            _ if !self.allows(action) => say(answers::LOCKED),
            Action::Open(kind) if open != Some(kind) => self.open_overlay(kind),
            _ if self.is_remotes_way_out(action) => self.open_overlay(ListKind::Menu),
            Action::Search => self.open_overlay(ListKind::Games),
            Action::Open(_)
            | Action::Type(_)
            | Action::Erase
            | Action::Scroll(_)
            | Action::Choose
            | Action::ClickRow(_) => self.act_on_overlay(action),
            Action::Cancel | Action::Back if open.is_some() => self.act_on_overlay(action),
            _ => {
                self.close_overlay();
                self.act_on_show(action)
            }
        }
    }

    /// Visitors to a locked screen may not quit, save or leave the show.
    pub(super) fn allows(&self, action: Action) -> bool {
        use Action::{Debug, Fullscreen, Paste, PrintMovie, PrintPosition, PrintShizmoo, Quit, Save};
        let is_for_organiser =
            matches!(action, Quit | Save | Paste | Fullscreen | PrintMovie | PrintPosition | PrintShizmoo | Debug)
                || action == Action::Open(ListKind::PadSetup);
        !self.is_locked() || !is_for_organiser
    }

    fn act_on_show(&mut self, action: Action) -> Answer {
        let choices = &mut self.choices;
        match action {
            Action::Restart if matches!(self.stage.item(), Some(Item::Wall(_))) => return self.act_on_item(action),
            Action::Slow | Action::Fast | Action::SkipAhead | Action::Restart if choices.is_paused => {
                return say(answers::RESUME_FIRST);
            }
            Action::Slow => return self.choose_speed(PlaySpeed::SLOW),
            Action::Fast if choices.chosen_speed == Some(PlaySpeed::FAST) => {
                return self.choose_speed(PlaySpeed::FASTER);
            }
            Action::Fast => return self.choose_speed(PlaySpeed::FAST),
            Action::Slower => return self.choose_speed(speed::step(self.speed(), Direction::Back)),
            Action::Faster => return self.choose_speed(speed::step(self.speed(), Direction::Forward)),
            Action::StandardSpeed => {
                choices.is_paused = false;
                choices.chosen_speed = None;
                choices.base_speed = PlaySpeed::STANDARD;
                return say(answers::STANDARD_SPEED);
            }
            Action::StandardSettings => {
                choices.chosen_speed = None;
                return self.act_on_item(action);
            }
            Action::Pause => {
                choices.is_paused = !choices.is_paused;
                // The panel says "Paused", so that a paused picture is still at once.
                self.ui.toast = None;
                self.act_on_item(action);
            }
            Action::Resume if choices.is_paused => return self.act_on_show(Action::Pause),
            Action::Resume => {}
            Action::Item(direction) => self.sequence.go(direction),
            Action::NextFile => self.sequence.go_to_next_file(),
            Action::Flip => {
                choices.flip = !choices.flip;
                let showing = self.stage.showing.as_mut()?;
                showing.flipped = !showing.flipped;
            }
            Action::Helperlines(direction) => {
                choices.helperlines = choices.helperlines.neighbour(direction);
                return Some(answers::helperlines(choices.helperlines));
            }
            Action::NextPack => return self.choose_next_pack(),
            Action::Mute | Action::Quieter | Action::Louder => return self.act_on_sound(action),
            Action::Debug => choices.shows_debug = !choices.shows_debug,
            Action::PrintShizmoo => {
                self.requests.push(Request::Log(answers::NO_SHIZMOO.text()));
                return say(answers::NO_SHIZMOO);
            }
            Action::NewGame { opponent: Opponent::Friend, .. } if self.phones.lobby.challenger().is_some() => {
                self.accept_challenge();
            }
            Action::NewGame { opponent, side } => self.start_game(Series::new(opponent, side)),
            Action::Rematch => self.start_game(self.series()?),
            Action::Paste => self.requests.push(Request::Paste),
            Action::RestartNow => {
                choices.is_paused = false;
                return self.act_on_item(Action::Restart);
            }
            Action::Fullscreen => self.requests.push(Request::ToggleFullscreen),
            Action::Quit => self.requests.push(Request::Quit),
            Action::Cancel | Action::Back => {
                let speed = self.speed();
                let went_back = self.stage.item_mut().is_some_and(|item| item.go_back(speed));
                if !went_back && !std::mem::take(&mut self.choices.shows_debug) && action == Action::Back {
                    return self.answer(Action::Quit);
                }
            }
            _ => return self.act_on_item(action),
        }
        None
    }

    fn act_on_item(&mut self, action: Action) -> Answer {
        let speed = self.speed();
        let showing = self.stage.showing.as_mut()?;
        let mut context = ActionContext {
            speed,
            flipped: showing.flipped,
            is_paused: self.choices.is_paused,
            uses_remote: self.ui.uses_remote,
            output: None,
        };
        let answer = showing.item.act(action, &mut context);
        self.choices.is_paused = context.is_paused;
        self.requests.extend(context.output.map(|output| match output {
            ItemRequest::Print(text) => Request::Print(text),
            ItemRequest::Save(text) => Request::Store(Write::Movie(text)),
        }));
        answer
    }

    fn choose_speed(&mut self, speed: PlaySpeed) -> Answer {
        self.choices.chosen_speed = Some(speed);
        Some(answers::speed(speed))
    }

    /// Goes through the shipped packs, and then back to the show's own.
    fn choose_next_pack(&mut self) -> Answer {
        let named = |name: &str| PathBuf::from(format!("{}{name}", builtin::PREFIX));
        let place_of =
            |pack: Option<&PathBuf>| pack.map_or(Some(0), |pack| SHIPPED.iter().position(|name| named(name) == *pack));
        let is_own_shipped = place_of(self.options.pack.as_ref().or(self.loading.listed_pack.as_ref())).is_some();
        let next = place_of(self.pack()).map_or(0, |place| place + 1);
        let name = SHIPPED.get(next).or(SHIPPED.first().filter(|_| is_own_shipped)).copied();
        self.choices.pack = name.map(named).or_else(|| self.options.pack.clone());
        Some(answers::pack(name))
    }
}
