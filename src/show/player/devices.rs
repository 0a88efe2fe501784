//! What the show does about the TV's remote, and about a pad that is being set up.

use super::Player;
use crate::show::control::{Action, Button, ListKind, PadId, PadNews};
use crate::show::items::Item;
use crate::show::messages::Request;
use crate::show::messages::store::Write;
use crate::show::ui::menus;
use crate::show::words::devices;

impl Player {
    /// Whether the prompts are on screen.
    pub fn is_setting_up_pad(&self) -> bool {
        self.ui.overlay.as_ref().is_some_and(|overlay| overlay.kind == ListKind::PadSetup)
    }

    pub(super) fn hear_of_pads(&mut self, news: PadNews) {
        match news {
            PadNews::Unknown => self.ui.tell(&devices::UNKNOWN_PAD.text()),
            // Even on a locked screen, where such a pad would otherwise stay useless.
            PadNews::WantsSetup => {
                self.note_person();
                self.open_overlay(ListKind::PadSetup);
            }
            PadNews::Step(step) => {
                self.note_person();
                if let Some(overlay) = self.ui.overlay.as_mut().filter(|overlay| overlay.kind == ListKind::PadSetup) {
                    overlay.list = menus::pad_setup(step);
                }
            }
            PadNews::SetUp(layouts) => {
                self.requests.push(Request::Store(Write::Pads(layouts)));
                self.close_overlay();
                self.ui.tell(&devices::PAD_SET_UP.text());
            }
            PadNews::GivenUp => {
                self.close_overlay();
                self.ui.tell(&devices::PAD_UNCHANGED.text());
            }
        }
        self.requests.push(Request::Redraw);
    }

    /// A remote may have no key for the menu, so in a game its Back opens that when it has no piece to put back.
    pub(super) fn is_remotes_way_out(&self, action: Action) -> bool {
        let Some(Item::Movie(movie)) = self.item() else { return false };
        let mut cursors = movie.cursors.iter().flatten();
        action == Action::Steer(PadId::REMOTE, Button::B)
            && !cursors.any(|cursor| cursor.pad == Some(PadId::REMOTE) && cursor.held.is_some())
    }
}
