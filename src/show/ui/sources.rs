//! What the menus and the other lists are made from.

use super::browser::FileBrowser;
use super::games::OpenGameTable;
use super::overlay::{Contents, Overlay};
use super::{game_menus, menus};
use crate::show::control::{Action, Bindings, ListKind};
use crate::show::items::{Answer, Item, say};
use crate::show::messages::Request;
use crate::show::phones::Lobby;
use crate::show::programme::Programme;
use crate::show::sequence::Sequence;
use crate::show::stage::Stage;
use crate::show::status::PlayerStatus;
use crate::show::words::answers;

pub struct ListSources<'a> {
    pub stage: &'a Stage,
    pub sequence: &'a Sequence,
    pub programme: &'a Programme,
    pub lobby: &'a Lobby,
    pub bindings: &'a Bindings,
    pub status: PlayerStatus,
}

impl ListSources<'_> {
    /// Whether an action can be of any use on this screen.
    fn has(&self, action: Action) -> bool {
        let is_about_sound = matches!(action, Action::Mute | Action::Quieter | Action::Louder);
        let is_locked_away = self.status.is_locked && action.is_for_organiser();
        !is_locked_away && (self.status.has_sound || !is_about_sound)
    }

    /// Whether an action belongs in the menu now.
    fn offers(&self, action: Action, has_pad: bool) -> bool {
        use Action::{Draw, FastSettings, Forget, JoinIn, Keep, Save, StandardSettings, Undo};
        self.has(action)
            && match action {
                JoinIn | Draw | StandardSettings | FastSettings | Forget | Save | Keep | Undo => {
                    self.stage.chess().is_some_and(|item| item.offers(action))
                }
                Action::SaveGame => self.stage.item().and_then(Item::as_game).is_some_and(|game| game.own_changes > 0),
                Action::Rematch => self.stage.series().is_some(),
                Action::Open(ListKind::PadSetup) => has_pad,
                Action::NextFile => !self.sequence.is_alone(),
                Action::Open(ListKind::Games) => self.programme.game_files(self.sequence).next().is_some(),
                _ => true,
            }
    }

    /// Makes a list, with the request for its rows if the library has those. The error says why there is no such list.
    pub(super) fn overlay(&self, kind: ListKind, has_pad: bool) -> Result<(Overlay, Option<Request>), Answer> {
        let current = self.sequence.current().map(|(_, entry)| entry);
        let list = match kind {
            ListKind::Menu => menus::menu(self.stage.item(), self.bindings, |action| self.offers(action, has_pad)),
            ListKind::Help => menus::help(self.bindings, |action| self.has(action)),
            ListKind::Contents => self.programme.contents_list(self.status.is_locked),
            ListKind::NewGame => game_menus::new_game(self.lobby),
            ListKind::Players { is_for_belt } => game_menus::players(self.lobby, is_for_belt),
            ListKind::PadSetup => menus::pad_setup(0),
            ListKind::Sides(opponent) => game_menus::sides(opponent),
            ListKind::Rematch => game_menus::rematch(self.stage.series().ok_or(None)?),
            ListKind::FileBrowser if self.status.is_locked => {
                FileBrowser::within_show(self.programme.entries_on_now(self.sequence))
            }
            ListKind::FileBrowser => {
                let (browser, list, request) = FileBrowser::open(current.map(|entry| &entry.source));
                return Ok((Overlay::new(kind, list, Contents::FileBrowser(browser)), Some(request)));
            }
            ListKind::Games if !self.offers(Action::Open(kind), has_pad) => return Err(say(answers::NO_GAMES)),
            ListKind::Games => {
                let entries = self.programme.game_files(self.sequence).cloned().collect();
                let game = self.stage.item().and_then(Item::as_game).map(|game| game.number);
                let (table, list, request) = OpenGameTable::open(entries, current.map(|entry| entry.id).zip(game));
                return Ok((Overlay::new(kind, list, Contents::Games(table)), Some(request)));
            }
        };
        Ok((Overlay::new(kind, list, Contents::Fixed), None))
    }
}
