//! From the address of a page to where its games are.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use ureq::http::Uri;

use crate::text::Unplayable;

const MAX_LENGTH: usize = 2000;
/// A browser shows these characters plainly in its address bar, but sends them encoded.
const UNSENDABLE: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`');

#[derive(Debug, PartialEq, Eq)]
pub enum Endpoint {
    /// Only the response tells whether it is a file or a stream.
    Pgn(String),
    Broadcast(BroadcastAddress),
    /// This is the address of a Lichess study's export.
    Study(String),
    /// If no round is named, the one that is being played is followed.
    LiveChess {
        folder: String,
        round: Option<usize>,
    },
}

/// A round or a tournament on Lichess.
#[derive(Debug, PartialEq, Eq)]
pub struct BroadcastAddress {
    origin: String,
    id: String,
    pub is_tournament: bool,
}

impl BroadcastAddress {
    pub fn export(&self) -> String {
        format!("{}/api/broadcast/{}{}.pgn", self.origin, if self.is_tournament { "" } else { "round/" }, self.id)
    }

    pub fn stream(&self) -> String {
        let kind = if self.is_tournament { "tour" } else { "round" };
        format!("{}/api/stream/broadcast/{kind}/{}.pgn", self.origin, self.id)
    }

    /// Returns one of this tournament's rounds.
    pub fn round(&self, id: &str) -> Option<BroadcastAddress> {
        let round = || BroadcastAddress { origin: self.origin.clone(), id: id.to_owned(), is_tournament: false };
        (self.is_tournament && is_id(id)).then(round)
    }
}

/// Checks that an address is well formed, without using the network.
pub fn check_address(address: &str) -> Result<(), Unplayable> {
    Endpoint::of(address).map(|_| ())
}

impl Endpoint {
    /// Pages are known by their shape, so that a mirror works as the service itself does.
    pub fn of(address: &str) -> Result<Endpoint, Unplayable> {
        if address.len() > MAX_LENGTH {
            return Err(Unplayable::new("the address is over the limit of 2,000 characters"));
        }
        let malformed = || Unplayable::new("it is not a web address; copy it whole from the browser");
        let (address, fragment) = address.split_once('#').unwrap_or((address, ""));
        let uri: Uri = utf8_percent_encode(address, UNSENDABLE).to_string().parse().map_err(|_| malformed())?;
        let (Some(scheme), Some(authority)) = (uri.scheme_str(), uri.authority()) else { return Err(malformed()) };
        let host = authority.host().to_ascii_lowercase();
        if host.is_empty() {
            return Err(malformed());
        }
        let origin = format!("{scheme}://{authority}");
        let segments: Vec<&str> = uri.path().split('/').filter(|segment| !segment.is_empty()).collect();
        if host == "view.livechesscloud.com" {
            let origin = format!("{scheme}://1.pool.livechesscloud.com");
            return livechess(&origin, fragment)
                .or_else(|| livechess(&origin, uri.path()))
                .ok_or_else(|| Unplayable::new("it names no tournament; copy it with the part after the #"));
        }
        let is_lichess = host == "lichess.org";
        let page = if segments.is_empty() {
            livechess(&origin, fragment)
        } else {
            lichess(&origin, segments.clone(), is_lichess)
        };
        match page {
            None if is_lichess && !matches!(*segments, ["api" | "game" | "games", ..]) => {
                Err(Unplayable::new("of Lichess's pages, only a broadcast or a study can be followed"))
            }
            page => Ok(page.unwrap_or_else(|| Endpoint::Pgn(uri.to_string()))),
        }
    }
}

fn is_id(text: &str) -> bool {
    text.len() == 8 && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn lichess(origin: &str, mut segments: Vec<&str>, is_lichess: bool) -> Option<Endpoint> {
    // On another server, a page's address with `.pgn` on its end is an ordinary file.
    if is_lichess || segments.first() == Some(&"api") {
        let last = segments.last_mut()?;
        *last = last.trim_end_matches(".pgn");
    }
    let broadcast = |id: &str, is_tournament| {
        let address = BroadcastAddress { origin: origin.to_owned(), id: id.to_owned(), is_tournament };
        is_id(id).then_some(Endpoint::Broadcast(address))
    };
    match *segments.strip_prefix(&["embed"]).unwrap_or(&segments) {
        ["broadcast", _, _, id, game] if is_id(game) => broadcast(id, false),
        ["broadcast", _, _, id] | ["api", "broadcast", "round", id] | ["api", "stream", "broadcast", "round", id] => {
            broadcast(id, false)
        }
        ["broadcast", _, id] | ["api", "broadcast", id] | ["api", "stream", "broadcast", "tour", id] => {
            broadcast(id, true)
        }
        ["study", id] | ["api", "study", id] if is_id(id) => {
            Some(Endpoint::Study(format!("{origin}/api/study/{id}.pgn")))
        }
        ["study", id, chapter] if is_id(id) && is_id(chapter) => lichess(origin, vec!["study", id], is_lichess),
        _ => None,
    }
}

fn livechess(origin: &str, fragment: &str) -> Option<Endpoint> {
    let mut parts = fragment.split('/').filter(|part| !part.is_empty());
    let id = parts.next().filter(|id| id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'))?;
    let round = parts.next().and_then(|round| round.parse().ok());
    Some(Endpoint::LiveChess { folder: format!("{origin}/get/{id}"), round })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_lead_to_their_games() {
        for (page, expected) in [
            ("https://lichess.org/broadcast/open/round-3/Ab3dEf7h#boards", "round/Ab3dEf7h"),
            ("https://lichess.org/broadcast/open/round-3/Ab3dEf7h/GameGame?x=1", "round/Ab3dEf7h"),
            ("HTTPS://lichess.org/broadcast/open/TourTour/", "tour/TourTour"),
            ("https://lichess.org/broadcast/open/round-3/Ab3dEf7h.pgn", "round/Ab3dEf7h"),
            ("https://lichess.org/api/broadcast/round/Ab3dEf7h.pgn", "round/Ab3dEf7h"),
            ("https://lichess.org/api/broadcast/TourTour.pgn", "tour/TourTour"),
        ] {
            let Ok(Endpoint::Broadcast(address)) = Endpoint::of(page) else { panic!("{page}") };
            assert_eq!(address.stream(), format!("https://lichess.org/api/stream/broadcast/{expected}.pgn"));
        }
        for (page, round) in [("/#0a-1b/4", Some(4)), ("#0a-1b", None), ("/0a-1b/4", Some(4))] {
            let folder = "https://1.pool.livechesscloud.com/get/0a-1b".to_owned();
            let endpoint = Endpoint::of(&format!("https://view.livechesscloud.com{page}"));
            assert_eq!(endpoint, Ok(Endpoint::LiveChess { folder, round }));
        }
        for page in ["study/StudyId1", "study/StudyId1/Chapter1#4", "study/StudyId1.pgn"] {
            let export = "https://lichess.org/api/study/StudyId1.pgn".to_owned();
            assert_eq!(Endpoint::of(&format!("https://lichess.org/{page}")), Ok(Endpoint::Study(export)));
        }
        assert!(matches!(Endpoint::of("http://club.example/broadcast/a/b/round001.pgn"), Ok(Endpoint::Pgn(_))));
        let file = "http://club.example/broadcast/a/R%C3%BCck%20runde%201.pgn".to_owned();
        assert_eq!(Endpoint::of("http://club.example/broadcast/a/Rück runde%201.pgn#top"), Ok(Endpoint::Pgn(file)));
        for wrong in ["https://", "http://a b/", "https://view.livechesscloud.com/", "https://lichess.org/GameGame"] {
            assert!(check_address(wrong).is_err(), "{wrong}");
        }
    }
}
