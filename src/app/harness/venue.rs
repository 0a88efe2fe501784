//! A club's screen with its visitors and its organiser. Their phones speak in JSON, with no server between.

use std::path::Path;
use std::sync::Arc;

use serde_json::Value;

use super::rig::{Rig, kiosk_setup};
use crate::raster::Size;
use crate::services::catalog::Root;
use crate::services::store::uploads::UploadFolder;
use crate::services::web::items::{Items, StoredList};
use crate::show::Event;
use crate::show::content::Source;
use crate::show::items::{Item, MovieItem};
use crate::show::phones::{Access, PhoneId};
use crate::show::playlist::ItemSettings;

/// The visitors' game that is on screen.
pub struct VisitorsGame {
    pub players: usize,
    /// Whether its countdown is over and no piece is on its way.
    pub is_at_rest: bool,
    pub is_over: bool,
    pub has_white_won: bool,
}

impl Rig {
    /// As [`Rig::kiosk`], with `--live LIVE_FOLDER`, `--web` and a password.
    pub fn with_phones(folder: &Path, live_folder: &Path, program: &Path, state: &Path, now: &str) -> Rig {
        let mut setup = kiosk_setup(folder, program, state, now);
        let settings = Arc::new(ItemSettings { live: Some(true), ..ItemSettings::default() });
        setup.library.roots.push(Root { source: Source::File(live_folder.to_owned()), settings });
        setup.options.takes_uploads = true;
        let mut rig = Rig::start(setup, Size { width: 48, height: 32 });
        rig.open_to_phones();
        rig
    }

    pub(crate) fn open_to_phones(&mut self) {
        self.send(Event::Access(Some(Access { host: "127.0.0.1:8064".to_owned(), code: "BCD234".to_owned() })));
    }

    /// Besides what a page sends, the message can be "connect" or "disconnect".
    pub fn use_phone(&mut self, phone: u64, message: Value) {
        self.send(Event::Phone(PhoneId(phone), serde_json::from_value(message).expect("a phone can say that")));
    }

    pub(crate) fn visitors_movie(&self) -> Option<&MovieItem> {
        self.session.player().item().and_then(Item::as_movie).filter(|movie| movie.series.is_some())
    }

    pub fn visitors_game(&self) -> Option<VisitorsGame> {
        self.visitors_movie().map(|movie| VisitorsGame {
            players: movie.teams.members.len(),
            is_at_rest: movie.countdown.is_zero() && self.movers() == 0,
            is_over: movie.verdict.is_some(),
            has_white_won: movie.verdict.as_ref().is_some_and(|own| own.winner == Some(shakmaty::Color::White)),
        })
    }

    pub fn players_in_records(&self) -> usize {
        self.session.player().records().rows().len()
    }

    fn items(&self, folder: &Path) -> Items {
        let folder = UploadFolder::among(&[folder.into()]).expect("the folder is writable");
        let plan = self.session.player().plan_report(&StoredList::of(&folder).path);
        Items::open(folder, plan)
    }

    /// What the organiser's page shows of the upload folder. It has a `fault` until the show has seen the last edit.
    pub fn organisers_page(&self, folder: &Path) -> Value {
        self.items(folder).into_json()
    }

    /// Makes a change as the organiser's page does. Panics if it is refused.
    pub fn organise(&mut self, folder: &Path, edit: Value) {
        let edit = serde_json::from_value(edit).expect("the page can ask for that");
        self.items(folder).apply(edit).expect("the change is allowed");
    }
}
