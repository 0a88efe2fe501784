//! Which graphics pack is in force. A pack is named by its folder, by its zip, or as `builtin:NAME`.

use std::path::PathBuf;

use crate::show::content::builtin::{self, SHIPPED};
use crate::show::items::Answer;
use crate::show::messages::{Request, library};
use crate::show::playlist::Entry;
use crate::show::words::answers;

#[derive(Default)]
pub struct PackChoice {
    by_flag: Option<PathBuf>,
    by_person: Option<PathBuf>,
    by_list: Option<PathBuf>,
    /// The pack that the library was last told of, unless it has loaded an item since.
    requested: Option<Option<PathBuf>>,
}

impl PackChoice {
    pub fn new(by_flag: Option<PathBuf>) -> PackChoice {
        PackChoice { by_flag, ..PackChoice::default() }
    }

    pub fn in_force(&self) -> Option<&PathBuf> {
        self.by_person.as_ref().or(self.own())
    }

    /// The show's own pack is the one that it has until a person chooses another.
    fn own(&self) -> Option<&PathBuf> {
        self.by_flag.as_ref().or(self.by_list.as_ref())
    }

    pub fn follow(&mut self, entry: &Entry) {
        self.by_list = entry.settings.wanted_pack();
    }

    /// Takes up what the list now says of the entry on screen. A new look there wins over one chosen at the screen.
    pub fn follow_change(&mut self, entry: &Entry) {
        if self.by_list != entry.settings.wanted_pack() {
            self.forget_person();
        }
        self.follow(entry);
    }

    pub fn has_flag(&self) -> bool {
        self.by_flag.is_some()
    }

    pub fn forget_person(&mut self) {
        self.by_person = None;
    }

    /// The pack that the library is to make ready along with `entry`.
    pub fn for_load(&mut self, entry: &Entry) -> Option<PathBuf> {
        self.requested = None;
        self.by_person.clone().or_else(|| self.by_flag.clone()).or_else(|| entry.settings.wanted_pack())
    }

    /// Tells the library of the pack in force, unless it knows.
    pub fn take_request(&mut self) -> Option<Request> {
        if self.requested.as_ref().map(Option::as_ref) == Some(self.in_force()) {
            return None;
        }
        self.requested = Some(self.in_force().cloned());
        Some(library::Request::UsePack(self.in_force().cloned()).into())
    }

    /// Goes through the shipped packs, and then back to the show's own.
    pub fn choose_next(&mut self) -> Answer {
        let named = |name: &str| PathBuf::from(format!("{}{name}", builtin::PREFIX));
        let place_of =
            |pack: Option<&PathBuf>| pack.map_or(Some(0), |pack| SHIPPED.iter().position(|name| named(name) == *pack));
        let is_own_shipped = place_of(self.own()).is_some();
        let next = place_of(self.in_force()).map_or(0, |place| place + 1);
        let name = SHIPPED.get(next).or(SHIPPED.first().filter(|_| is_own_shipped)).copied();
        self.by_person = name.map(named);
        Some(answers::pack(name))
    }
}
