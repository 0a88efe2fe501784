//! Opening menus and other lists, and doing what is chosen in them.

use super::Player;
use crate::show::control::{Action, ListKind};
use crate::show::items::{Answer, Item, say};
use crate::show::messages::library;
use crate::show::playlist::FileKind;
use crate::show::ui::{Choice, Contents, GameTable, Loader, Overlay, menus};
use crate::show::words::answers;

impl Player {
    /// Whether an action belongs in the menu now.
    fn offers(&self, action: Action) -> bool {
        use Action::{Draw, FastSettings, Forget, JoinIn, Keep, Save, StandardSettings, Undo};
        self.allows(action)
            && match action {
                JoinIn | Draw | StandardSettings | FastSettings | Forget | Save | Keep | Undo => {
                    self.item().is_some_and(|item| item.offers(action))
                }
                _ if self.lacks_sound_for(action) => false,
                Action::Rematch => self.series().is_some(),
                Action::Open(ListKind::PadSetup) => self.ui.has_pad,
                Action::NextFile => !self.sequence.is_alone(),
                Action::Open(ListKind::Games) => {
                    self.sequence.entries().iter().any(|entry| entry.kind == FileKind::Pgn)
                }
                _ => true,
            }
    }

    pub(super) fn open_overlay(&mut self, kind: ListKind) -> Answer {
        let bindings = &self.options.bindings;
        let list = match kind {
            ListKind::Menu => menus::menu(self.item(), bindings, |action| self.offers(action)),
            ListKind::Help => menus::help(bindings, |action| self.allows(action) && !self.lacks_sound_for(action)),
            ListKind::Contents => self.contents_list(),
            ListKind::NewGame => menus::new_game(),
            ListKind::PadSetup => menus::pad_setup(0),
            ListKind::Sides(opponent) => menus::sides(opponent),
            ListKind::Rematch => menus::rematch(self.series()?),
            ListKind::Loader if self.is_locked() => {
                Loader::within_show(self.sequence.entries().iter().filter(|entry| self.timetable.is_on(entry)))
            }
            ListKind::Loader => return self.open_loader(),
            ListKind::Games => return self.open_game_table(),
        };
        self.show_overlay(Overlay::new(kind, list, Contents::Fixed));
        None
    }

    fn open_loader(&mut self) -> Answer {
        let (loader, list, request) = Loader::open(self.sequence.current().map(|(_, entry)| &entry.source));
        self.show_overlay(Overlay::new(ListKind::Loader, list, Contents::Loader(loader)));
        self.requests.push(request);
        None
    }

    fn open_game_table(&mut self) -> Answer {
        if !self.offers(Action::Open(ListKind::Games)) {
            return say(answers::NO_GAMES);
        }
        let entries = self.sequence.entries().iter().filter(|entry| entry.kind == FileKind::Pgn).cloned().collect();
        let entry = self.sequence.current().map(|(_, entry)| entry.id);
        let game = self.item().and_then(Item::as_game).map(|game| game.number);
        let (table, list, request) = GameTable::open(entries, entry.zip(game));
        self.show_overlay(Overlay::new(ListKind::Games, list, Contents::Games(table)));
        self.requests.push(request);
        None
    }

    fn show_overlay(&mut self, overlay: Overlay) {
        self.close_overlay();
        self.ui.overlay = Some(overlay);
        self.ui.toast = None;
    }

    pub(super) fn close_overlay(&mut self) {
        if self.ui.overlay.take().is_some_and(|overlay| overlay.kind == ListKind::Games) {
            self.requests.push(library::Request::ListGames(None).into());
        }
    }

    pub(super) fn act_on_overlay(&mut self, action: Action) -> Answer {
        match self.ui.overlay.as_mut()?.act(action, self.clock, &mut self.requests)? {
            Choice::Act(action) => {
                self.close_overlay();
                // From the menu, a restart is meant even in a pause.
                return self.answer(if action == Action::Restart { Action::RestartNow } else { action });
            }
            // The list stays open in case the file cannot be played.
            Choice::Open(source) => {
                self.requests.push(library::Request::Open(source).into());
                return None;
            }
            Choice::Entry(entry) => self.sequence.go_to(entry, None),
            Choice::Game { entry, game } => self.sequence.go_to(entry, Some(game)),
            Choice::Browse(_) | Choice::Close => {}
        }
        self.close_overlay();
        None
    }
}
