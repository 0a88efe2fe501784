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
    Lichess {
        export: String,
        stream: String,
        has_rounds: bool,
    },
    /// If no round is named, the one that is being played is followed.
    LiveChess {
        folder: String,
        round: Option<usize>,
    },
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
            return livechess(&format!("{scheme}://1.pool.livechesscloud.com"), fragment)
                .ok_or_else(|| Unplayable::new("it names no tournament; copy it with the part after the #"));
        }
        let page = if segments.is_empty() { livechess(&origin, fragment) } else { lichess(&origin, &segments) };
        Ok(page.unwrap_or_else(|| Endpoint::Pgn(uri.to_string())))
    }
}

fn lichess(origin: &str, segments: &[&str]) -> Option<Endpoint> {
    let is_id = |text: &str| text.len() == 8 && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let round = |id: &str| Endpoint::Lichess {
        export: format!("{origin}/api/broadcast/round/{id}.pgn"),
        stream: format!("{origin}/api/stream/broadcast/round/{id}.pgn"),
        has_rounds: false,
    };
    match *segments.strip_prefix(&["embed"]).unwrap_or(segments) {
        ["broadcast", _, _, id] if is_id(id) => Some(round(id)),
        ["broadcast", _, _, id, game] if is_id(id) && is_id(game) => Some(round(id)),
        ["broadcast", _, id] if is_id(id) => Some(Endpoint::Lichess {
            export: format!("{origin}/api/broadcast/{id}.pgn"),
            stream: format!("{origin}/api/stream/broadcast/tour/{id}.pgn"),
            has_rounds: true,
        }),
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
        ] {
            let Ok(Endpoint::Lichess { stream, .. }) = Endpoint::of(page) else { panic!("{page}") };
            assert_eq!(stream, format!("https://lichess.org/api/stream/broadcast/{expected}.pgn"));
        }
        for (page, round) in [("/#0a-1b/4", Some(4)), ("#0a-1b", None)] {
            let folder = "https://1.pool.livechesscloud.com/get/0a-1b".to_owned();
            let endpoint = Endpoint::of(&format!("https://view.livechesscloud.com{page}"));
            assert_eq!(endpoint, Ok(Endpoint::LiveChess { folder, round }));
        }
        let file = "http://club.example/broadcast/a/R%C3%BCck%20runde%201.pgn".to_owned();
        assert_eq!(Endpoint::of("http://club.example/broadcast/a/Rück runde%201.pgn#top"), Ok(Endpoint::Pgn(file)));
        for wrong in ["https://", "http://a b/", "https://view.livechesscloud.com/"] {
            assert!(check_address(wrong).is_err(), "{wrong}");
        }
    }
}
