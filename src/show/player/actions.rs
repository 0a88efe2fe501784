//! Which part gets each thing that a person asks for.

use shakmaty::Color;

use crate::show::control::{Action, ListKind};
use crate::show::items::{Answer, Item, Series, say};
use crate::show::messages::Request;
use crate::show::messages::store::Write;
use crate::show::status::PlayerStatus;
use crate::show::studio::{self};
use crate::show::ui::{ListSources, Reaction};
use crate::show::words::answers;

use super::Player;

impl Player {
    pub(super) fn act(&mut self, action: Action) {
        let was_asleep = self.is_asleep();
        self.kiosk.note_person(self.now);
        if was_asleep && action != Action::Quit {
            return;
        }
        let was_invited = self.ui.note_action(action);
        if let Some(studio) = &mut self.studio {
            return studio.act(action);
        }
        if let Some(game) = self.lobby.challenge().filter(|_| was_invited && action == Action::Open(ListKind::NewGame))
        {
            return self.start_game(game, true);
        }
        if let Action::Point { .. } = action {
            self.stage.act(action, self.ui.uses_remote, &mut self.requests);
            return;
        }
        self.stage.touch();
        self.note_take();
        if let Some(answer) = self.answer(action) {
            self.ui.tell(&answer);
        }
        self.note_take();
    }

    /// The lock sees an action first, then the lists, and then the show under them.
    fn answer(&mut self, action: Action) -> Answer {
        let status = self.status();
        if status.is_locked && action.is_for_organiser() {
            return say(answers::LOCKED);
        }
        let Player { stage, sequence, programme, lobby, options, .. } = self;
        let sources = ListSources { stage, sequence, programme, lobby, bindings: &options.bindings, status };
        match self.ui.act(action, &sources, &mut self.requests) {
            Reaction::Answer(answer) => answer,
            Reaction::Act(chosen) => self.answer(chosen),
            Reaction::GoTo { entry, game } => {
                self.programme.go_to_chosen(entry, game, &mut self.sequence);
                None
            }
            Reaction::PassOn => self.act_on_show(action, status),
        }
    }

    fn act_on_show(&mut self, action: Action, status: PlayerStatus) -> Answer {
        match action {
            Action::Item(direction) => self.sequence.go(direction),
            Action::NextFile => self.sequence.go_to_next_file(),
            Action::Mute | Action::Quieter | Action::Louder => {
                return self.loudness.act(action, status, &mut self.requests);
            }
            Action::NewGame { .. } | Action::Rematch if self.lobby.has_game() => {
                return say(answers::PHONES_ARE_PLAYING);
            }
            Action::NewGame { opponent, side } => {
                return self.start_at_screen(Series::new(opponent, side, self.lobby.at_screen.speed), status);
            }
            Action::Rematch => return self.start_at_screen(self.lobby.rematch(self.stage.series()?), status),
            Action::NextGameSpeed => {
                self.lobby.at_screen.speed = self.lobby.at_screen.speed.next();
                self.answer(Action::Open(ListKind::NewGame));
                self.ui.select_last_row();
            }
            Action::PlayAs { player, is_for_belt } => {
                let opponent = self.lobby.play_as(player);
                let next = Action::NewGame { opponent, side: Color::White };
                return self.answer(if is_for_belt { next } else { Action::Open(ListKind::NewGame) });
            }
            Action::SaveGame => match self.item().and_then(Item::as_game) {
                Some(item) => self.requests.push(Request::Store(Write::Game(item.game.to_pgn()))),
                None => return say(answers::ONLY_FOR_GAMES),
            },
            Action::Edit if self.lobby.has_game() => return say(answers::PHONES_ARE_PLAYING),
            Action::Edit => {
                let request = studio::request_to_open(self.stage.showing.as_ref(), &self.options);
                self.requests.push(Request::Store(Write::Editor(request)));
            }
            Action::Paste => self.requests.push(Request::Paste),
            Action::Fullscreen => self.requests.push(Request::ToggleFullscreen),
            Action::Quit => self.requests.push(Request::Quit),
            Action::PrintShizmoo => {
                self.requests.push(Request::Log(answers::NO_SHIZMOO.text()));
                return say(answers::NO_SHIZMOO);
            }
            Action::Cancel | Action::Back => {
                if !self.stage.go_back() && action == Action::Back {
                    return self.answer(Action::Quit);
                }
            }
            Action::Resume if !self.stage.playback.is_paused => {}
            Action::Pause | Action::Resume => {
                // The panel says "Paused", so that a paused picture is still at once.
                self.ui.toast = None;
                self.stage.act(Action::Pause, self.ui.uses_remote, &mut self.requests);
            }
            _ => return self.stage.act(action, self.ui.uses_remote, &mut self.requests),
        }
        None
    }
}
