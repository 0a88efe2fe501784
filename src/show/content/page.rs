//! The pages that the show makes itself, from what has happened in it. Each is named as `builtin:NAME`.

use super::Source;
use crate::show::words::{Message, cast};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnPage {
    League,
}

impl OwnPage {
    pub const ALL: [OwnPage; 1] = [OwnPage::League];

    /// No file has this path. It gives the page its name, and its place among what is built in.
    pub fn path(self) -> &'static str {
        match self {
            OwnPage::League => "pages/league",
        }
    }

    pub fn title(self) -> Message {
        match self {
            OwnPage::League => cast::LEAGUE,
        }
    }

    /// A page's source holds only its path.
    pub fn of(source: &Source) -> Option<OwnPage> {
        let Source::Builtin { bytes, .. } = source else { return None };
        OwnPage::ALL.into_iter().find(|page| page.path().as_bytes() == *bytes)
    }
}
