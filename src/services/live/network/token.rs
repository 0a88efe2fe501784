//! The Lichess token, and the one place that it may go.

use std::fmt;

use serde::{Deserialize, Serialize};
use ureq::http::Uri;

use crate::text::Unplayable;

const MAX_LENGTH: usize = 512;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LichessToken(String);

impl LichessToken {
    /// Takes the first line of a file's text. A refusal never quotes it.
    pub fn new(text: &str) -> Result<LichessToken, Unplayable> {
        let token = text.lines().next().unwrap_or_default().trim();
        if token.len() > MAX_LENGTH {
            Err(Unplayable::new(format!("the token is over the limit of {MAX_LENGTH} bytes")))
        } else if token.is_empty() || !token.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
            Err(Unplayable::new("its first line should be the token alone, from lichess.org/account/oauth/token"))
        } else {
            Ok(LichessToken(token.to_owned()))
        }
    }

    /// Returns the `Authorization` header for a request, unless that would go anywhere but to Lichess over https.
    pub(super) fn header_for(&self, address: &str) -> Option<String> {
        let uri: Uri = address.parse().ok()?;
        let is_lichess = uri.scheme_str()? == "https" && uri.authority()?.as_str().eq_ignore_ascii_case("lichess.org");
        is_lichess.then(|| format!("Bearer {}", self.0))
    }
}

impl fmt::Debug for LichessToken {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("LichessToken(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_for_lichess_over_https_alone_and_is_never_quoted() {
        let token = LichessToken::new(" lip_secret\r\nmore").unwrap();
        assert_eq!(token.header_for("https://Lichess.org/api/a").as_deref(), Some("Bearer lip_secret"));
        for origin in [
            "http://lichess.org",
            "https://lichess.org:8443",
            "https://lichess.org.example",
            "https://lichess.org@club.example",
            "https://club.example/lichess.org",
            "https://notlichess.org",
        ] {
            assert_eq!(token.header_for(&format!("{origin}/api/a")), None, "{origin}");
        }
        assert!(!format!("{token:?} {:?}", LichessToken::new("Bearer lip_secret").unwrap_err()).contains("secret"));
    }
}
