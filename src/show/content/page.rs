//! The pages that the show makes itself, from what has happened in it. Each is named as `builtin:NAME`.

use super::Source;
use crate::show::records::Span;
use crate::show::words::{Message, cast, games};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnPage {
    League,
    Records(Span),
    /// It is played as a movie, and is a page only while there is no such win.
    BestWin,
}

impl OwnPage {
    pub const ALL: [OwnPage; 4] =
        [OwnPage::League, OwnPage::Records(Span::Week), OwnPage::Records(Span::AllTime), OwnPage::BestWin];

    /// No file has this path. It gives the page its name, and its place among what is built in.
    pub fn path(self) -> &'static str {
        match self {
            OwnPage::League => "pages/league",
            OwnPage::Records(Span::Week) => "pages/records",
            OwnPage::Records(Span::AllTime) => "pages/all-time-records",
            OwnPage::BestWin => "pages/best-win",
        }
    }

    pub fn title(self) -> Message {
        match self {
            OwnPage::League => cast::LEAGUE,
            OwnPage::Records(span) => games::records_title(span),
            OwnPage::BestWin => games::BEST_WIN,
        }
    }

    /// A page's source holds only its path.
    pub fn of(source: &Source) -> Option<OwnPage> {
        let Source::Builtin { bytes, .. } = source else { return None };
        OwnPage::ALL.into_iter().find(|page| page.path().as_bytes() == *bytes)
    }
}
