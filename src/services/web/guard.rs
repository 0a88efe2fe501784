//! Who may come in: the site that a request is from, the password, and the code on the screen.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::time::{Duration, Instant};

use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use subtle::ConstantTimeEq;

use super::response::{HttpResult, refusal};
use crate::show::phones::PhoneId;

pub const MAX_PASSWORD_BYTES: usize = 200;
/// The pause after a wrong guess starts at this length, and doubles with each further one.
const FIRST_PAUSE: Duration = Duration::from_millis(125);
const MAX_PAUSE: Duration = Duration::from_secs(2);
const FORGIVEN_AFTER: Duration = Duration::from_secs(300);
const MAX_REMEMBERED: usize = 2000;

pub const CODE_TIME: Duration = Duration::from_secs(60);
/// With so many, a code works for three to four minutes after it appears.
const CODES_ACCEPTED: usize = 4;
/// No two of these look alike, and they spell no word.
const CODE_LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";
const CODE_LENGTH: usize = 6;
/// A phone that has shown the code need not do so again for this long.
const ADMISSION_TIME: Duration = Duration::from_secs(3600);

/// Another site can make a browser send requests here: from its own pages, or by pointing its own name at us.
pub fn check_site(headers: &HeaderMap) -> HttpResult<()> {
    const LOCAL_ENDINGS: [&str; 5] = [".local", ".lan", ".home.arpa", ".internal", ".localhost"];
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default().to_ascii_lowercase();
    let name = host.parse::<Authority>().map(|host| host.host().to_owned()).unwrap_or_default();
    let is_local = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || !(name.is_empty() || name.contains('.'))
        || LOCAL_ENDINGS.iter().any(|ending| name.ends_with(ending));
    let own_origin = format!("http://{host}");
    let mut origins = headers.get_all(header::ORIGIN).iter();
    if !is_local {
        Err(refusal(StatusCode::FORBIDDEN, "use the numeric address that the screen shows"))
    } else if origins.any(|origin| !origin.as_bytes().eq_ignore_ascii_case(own_origin.as_bytes())) {
        Err(refusal(StatusCode::FORBIDDEN, "requests from other sites are refused"))
    } else {
        Ok(())
    }
}

/// The comparison takes as long for any secret of any length, so its time tells nothing.
pub fn is_same_secret(guess: &[u8], secret: &[u8]) -> bool {
    let padded = |text: &[u8]| -> [u8; MAX_PASSWORD_BYTES] { std::array::from_fn(|at| *text.get(at).unwrap_or(&0)) };
    (padded(guess).ct_eq(&padded(secret)) & guess.len().ct_eq(&secret.len())).into()
}

/// Forgets what has reached `max_age`, and then the oldest if it is still full.
fn make_room<K, V>(remembered: &mut HashMap<K, V>, age: impl Fn(&V) -> Duration, max_age: Duration) {
    remembered.retain(|_, value| age(value) < max_age);
    if remembered.len() >= MAX_REMEMBERED {
        let oldest = remembered.values().map(&age).max();
        remembered.retain(|_, value| Some(age(value)) != oldest);
    }
}

/// Slows down each address that guesses wrongly, and no other.
#[derive(Default)]
pub struct Throttle(HashMap<IpAddr, (Duration, Instant)>);

impl Throttle {
    /// How long an address must wait before its next guess is looked at.
    pub fn wait(&self, address: IpAddr, now: Instant) -> Duration {
        self.0.get(&address).map_or(Duration::ZERO, |&(pause, at)| (at + pause).saturating_duration_since(now))
    }

    pub fn note_wrong_guess(&mut self, address: IpAddr, now: Instant) {
        make_room(&mut self.0, |&(_, at)| now - at, FORGIVEN_AFTER);
        let pause = self.0.get(&address).map_or(FIRST_PAUSE, |&(pause, _)| (pause * 2).min(MAX_PAUSE));
        self.0.insert(address, (pause, now));
    }
}

/// The latest codes, and the phones that have shown one.
#[derive(Default)]
pub struct Codes {
    latest: VecDeque<String>,
    admitted: HashMap<PhoneId, Instant>,
}

impl Codes {
    pub fn renew(&mut self) -> Result<String, getrandom::Error> {
        let letter = |_| Ok(char::from(CODE_LETTERS[getrandom::u32()? as usize % CODE_LETTERS.len()]));
        let code: String = (0..CODE_LENGTH).map(letter).collect::<Result<_, _>>()?;
        self.latest.push_front(code.clone());
        self.latest.truncate(CODES_ACCEPTED);
        Ok(code)
    }

    pub fn admit(&mut self, phone: PhoneId, code: &str, now: Instant) -> bool {
        let code = code.trim().to_ascii_uppercase();
        let is_right = self.latest.iter().any(|known| is_same_secret(code.as_bytes(), known.as_bytes()));
        if is_right {
            make_room(&mut self.admitted, |&at| now - at, ADMISSION_TIME);
            self.admitted.insert(phone, now);
        }
        is_right
    }

    pub fn is_admitted(&self, phone: PhoneId, now: Instant) -> bool {
        self.admitted.get(&phone).is_some_and(|&at| now - at < ADMISSION_TIME)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_code_and_an_old_admission_stop_working() {
        let mut codes = Codes::default();
        let now = Instant::now();
        let first = codes.renew().unwrap();
        for renewals in 0..6 {
            assert_eq!(codes.admit(PhoneId(renewals), &first.to_lowercase(), now), renewals < 4);
            codes.renew().unwrap();
        }
        assert!(!codes.admit(PhoneId(9), "", now));
        assert!(codes.is_admitted(PhoneId(0), now) && !codes.is_admitted(PhoneId(5), now));
        assert!(!codes.is_admitted(PhoneId(0), now + ADMISSION_TIME));
    }

    #[test]
    fn guessing_slows_down_only_the_guesser() {
        let mut throttle = Throttle::default();
        let now = Instant::now();
        let [guesser, other] = [[127, 0, 0, 2], [127, 0, 0, 3]].map(IpAddr::from);
        let waits = [(); 6].map(|()| {
            throttle.note_wrong_guess(guesser, now);
            throttle.wait(guesser, now).as_millis()
        });
        assert_eq!(waits, [125, 250, 500, 1000, 2000, 2000]);
        assert_eq!([throttle.wait(other, now), throttle.wait(guesser, now + MAX_PAUSE)], [Duration::ZERO; 2]);
    }

    #[test]
    fn a_secret_matches_only_whole() {
        let long = [b'a'; MAX_PASSWORD_BYTES + 1];
        assert!(is_same_secret(b"knight", b"knight"));
        assert!([&b"knigh"[..], b"knight\0", b"Knight", b""].iter().all(|guess| !is_same_secret(guess, b"knight")));
        assert!(!is_same_secret(&long, &long[1..]));
    }
}
