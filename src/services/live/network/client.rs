//! Requests, and their failures in words for the organiser.

use std::cmp::Ordering;
use std::io::{self, Read};
use std::net::IpAddr;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use ureq::config::{ConfigBuilder, RedirectAuthHeaders};
use ureq::http::{Response, StatusCode, header};
use ureq::typestate::AgentScope;
use ureq::unversioned::transport::DefaultConnector;
use ureq::{Agent, Body};

use super::message::{Dating, Recency};
use super::private::FilteringResolver;
use super::token::LichessToken;
use crate::platform::child::while_waiting;

const USER_AGENT: &str = concat!("chessreel/", env!("CARGO_PKG_VERSION"), " (a chess display)");
const MAX_ANSWER_TIME: Duration = Duration::from_secs(15);
const MAX_FILE_TIME: Duration = Duration::from_secs(60);
/// Lichess sends a space after each idle minute.
pub const MAX_READ_WAIT: Duration = Duration::from_secs(150);
const MAX_REDIRECTS: u32 = 5;
const MIN_PAUSE_AFTER_429: Duration = Duration::from_secs(60);
const MAX_RETRY_AFTER: Duration = Duration::from_secs(3600);

#[derive(Debug)]
pub struct FetchError {
    pub message: String,
    /// How long the server wants to be left alone.
    pub min_pause: Duration,
    /// There is a status if the server has answered with one.
    pub status: Option<StatusCode>,
}

impl FetchError {
    pub fn new(message: impl Into<String>) -> FetchError {
        FetchError { message: message.into(), min_pause: Duration::ZERO, status: None }
    }

    pub fn over_limit(mib: usize) -> FetchError {
        FetchError::new(format!("what the server sends is over the limit of {mib} MiB"))
    }

    pub fn too_slow(limit: Duration) -> FetchError {
        FetchError::new(format!("fetching it passed the limit of {} seconds", limit.as_secs()))
    }

    pub fn stream_closed() -> FetchError {
        FetchError::new("the server has closed the stream")
    }

    fn of_status(status: StatusCode, retry_after: Option<&str>) -> FetchError {
        let asked = Duration::from_secs(retry_after.and_then(|seconds| seconds.parse().ok()).unwrap_or(0));
        let least = if status == StatusCode::TOO_MANY_REQUESTS { MIN_PAUSE_AFTER_429 } else { Duration::ZERO };
        FetchError {
            message: format!("the server answers {status}"),
            min_pause: asked.clamp(least, MAX_RETRY_AFTER),
            status: Some(status),
        }
    }
}

impl From<ureq::Error> for FetchError {
    fn from(error: ureq::Error) -> FetchError {
        FetchError::new(match error {
            ureq::Error::Other(why) => why.to_string(),
            ureq::Error::Timeout(_) => "the server has not answered in time".to_owned(),
            ureq::Error::TooManyRedirects => format!("it is over the limit of {MAX_REDIRECTS} redirects"),
            ureq::Error::RequireHttpsOnly(_) => "it redirects from https to http, which is not safe".to_owned(),
            error if error.to_string().contains("certificate") => {
                format!("the server's certificate is refused; check this machine's date too ({error})")
            }
            ureq::Error::Io(error) => format!("the connection failed: {error}"),
            error => format!("the connection failed: {error}"),
        })
    }
}

impl From<io::Error> for FetchError {
    fn from(error: io::Error) -> FetchError {
        ureq::Error::from(error).into()
    }
}

/// What lets a server say that a file has not changed.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Validators {
    tag: Option<String>,
    modified: Option<String>,
}

impl Validators {
    pub fn of(response: &Response<Body>) -> Validators {
        // A file that was written in this very second may change again under the same date.
        let modified = text_of(response, header::LAST_MODIFIED);
        Validators {
            tag: text_of(response, header::ETAG).map(str::to_owned),
            modified: modified.filter(|_| modified != text_of(response, header::DATE)).map(str::to_owned),
        }
    }
}

/// The latest date that a server has given a file.
#[derive(Clone, Copy, Default)]
pub struct NewestDate(Option<Timestamp>);

impl NewestDate {
    /// The age goes by the server's own clock, since this machine's may be wrong.
    pub fn dating_of(self, response: &Response<Body>) -> Dating {
        let Some(modified) = date_of(response, header::LAST_MODIFIED) else {
            return Dating { recency: Recency::Unknown, ..Dating::default() };
        };
        let recency = match Some(modified).cmp(&self.0) {
            Ordering::Greater => Recency::Newest,
            Ordering::Equal => Recency::Unknown,
            Ordering::Less => Recency::Earlier,
        };
        let age = date_of(response, header::DATE).and_then(|now| now.duration_since(modified).try_into().ok());
        Dating { age: age.unwrap_or_default(), recency }
    }

    pub fn after(self, response: &Response<Body>) -> NewestDate {
        NewestDate(self.0.max(date_of(response, header::LAST_MODIFIED)))
    }
}

fn date_of(response: &Response<Body>, name: header::HeaderName) -> Option<Timestamp> {
    DateTimeParser::new().parse_timestamp(text_of(response, name)?).ok()
}

fn text_of(response: &Response<Body>, name: header::HeaderName) -> Option<&str> {
    response.headers().get(name)?.to_str().ok()
}

pub struct Client {
    agent: Agent,
    pub token: Option<LichessToken>,
}

impl Client {
    pub fn new(is_allowed: fn(IpAddr) -> bool, token: Option<LichessToken>) -> Client {
        let resolver = FilteringResolver { is_allowed };
        Client { agent: Agent::with_parts(Client::config().build(), DefaultConnector::new(), resolver), token }
    }

    fn config() -> ConfigBuilder<AgentScope> {
        Agent::config_builder()
            .user_agent(USER_AGENT)
            .http_status_as_error(false)
            // A proxy would resolve names where the rule on private addresses cannot see them.
            .proxy(None)
            .max_redirects(MAX_REDIRECTS)
            .redirect_auth_headers(RedirectAuthHeaders::Never)
            .timeout_resolve(Some(MAX_ANSWER_TIME))
            .timeout_connect(Some(MAX_ANSWER_TIME))
            .timeout_send_request(Some(MAX_ANSWER_TIME))
            .timeout_recv_response(Some(MAX_ANSWER_TIME))
            .timeout_per_read(Some(MAX_READ_WAIT))
    }

    pub fn get_anew(&self, address: &str) -> Result<Response<Body>, FetchError> {
        self.get(address, &Validators::default())?.ok_or_else(|| FetchError::new("the server has sent nothing"))
    }

    /// Returns None if the file has not changed since `known` was noted.
    pub fn get(&self, address: &str, known: &Validators) -> Result<Option<Response<Body>>, FetchError> {
        let mut request = self.agent.get(address).config().https_only(address.starts_with("https:")).build();
        let authorization = self.token.as_ref().and_then(|token| token.header_for(address));
        for (name, value) in [
            (header::IF_NONE_MATCH, &known.tag),
            (header::IF_MODIFIED_SINCE, &known.modified),
            (header::AUTHORIZATION, &authorization),
        ] {
            if let Some(value) = value {
                request = request.header(name, value);
            }
        }
        // Resolving, connecting, asking and the answer each have their own limit.
        let response = while_waiting(4 * MAX_ANSWER_TIME, || request.call())?;
        match response.status() {
            StatusCode::NOT_MODIFIED => Ok(None),
            status if status.is_success() => Ok(Some(response)),
            status => Err(FetchError::of_status(status, text_of(&response, header::RETRY_AFTER))),
        }
    }
}

/// The limit applies to the file once it is unpacked.
pub fn read_file(response: Response<Body>, max_mib: usize) -> Result<Vec<u8>, FetchError> {
    let max_length = (max_mib << 20) as u64;
    if response.body().content_length().is_some_and(|length| length > max_length) {
        return Err(FetchError::over_limit(max_mib));
    }
    let started = Instant::now();
    let mut reader = response.into_body().into_reader();
    let mut bytes = Vec::new();
    let mut buffer = [0; 16 << 10];
    loop {
        let length = while_waiting(MAX_READ_WAIT, || reader.read(&mut buffer))?;
        if length == 0 {
            return Ok(bytes);
        } else if (bytes.len() + length) as u64 > max_length {
            return Err(FetchError::over_limit(max_mib));
        } else if started.elapsed() > MAX_FILE_TIME {
            return Err(FetchError::too_slow(MAX_FILE_TIME));
        }
        bytes.extend_from_slice(&buffer[..length]);
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::{Ipv4Addr, SocketAddr, TcpListener};
    use std::sync::Arc;

    use rustls::pki_types::PrivateKeyDer;
    use ureq::config::Config;
    use ureq::http::Uri;
    use ureq::tls::TlsConfig;
    use ureq::unversioned::resolver::{ResolvedSocketAddrs, Resolver};
    use ureq::unversioned::transport::NextTimeout;

    use super::*;

    #[test]
    fn the_pause_after_429_is_a_minute_or_what_the_server_asks() {
        for (status, asked, seconds) in [
            (429, None, 60),
            (429, Some("5"), 60),
            (429, Some("300"), 300),
            (429, Some("99999999"), 3600),
            (503, Some("7"), 7),
            (500, None, 0),
        ] {
            assert_eq!(
                FetchError::of_status(StatusCode::from_u16(status).unwrap(), asked).min_pause.as_secs(),
                seconds
            );
        }
    }

    /// It leads every name to one server of the test's own, and looks nothing up.
    #[derive(Debug)]
    struct Loopback(SocketAddr);

    impl Resolver for Loopback {
        fn resolve(&self, _: &Uri, _: &Config, _: NextTimeout) -> Result<ResolvedSocketAddrs, ureq::Error> {
            let mut addresses = self.empty();
            addresses.push(self.0);
            Ok(addresses)
        }
    }

    #[test]
    fn the_token_goes_to_lichess_and_follows_no_redirect() {
        let certificate = include_bytes!("../../../../tests/data/network/self-signed.der").to_vec().into();
        let key = include_bytes!("../../../../tests/data/network/self-signed-key.der").to_vec().into();
        let builder = rustls::ServerConfig::builder_with_provider(rustls::crypto::aws_lc_rs::default_provider().into());
        let builder = builder.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let tls = Arc::new(builder.with_single_cert(vec![certificate], PrivateKeyDer::Pkcs8(key)).unwrap());
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let resolver = Loopback(listener.local_addr().unwrap());
        let server = std::thread::spawn(move || {
            let redirect = |to: &str| format!("302 Found\r\nLocation: {to}");
            let answers = [
                redirect("https://club.example/"),
                "200 OK".to_owned(),
                "200 OK".to_owned(),
                redirect("http://lichess.org/"),
            ];
            answers.map(|answer| {
                let connection = rustls::ServerConnection::new(Arc::clone(&tls)).unwrap();
                let mut socket = rustls::StreamOwned::new(connection, listener.accept().unwrap().0);
                let lines = BufReader::new(&mut socket).lines().map_while(Result::ok);
                let request: String = lines.take_while(|line| !line.is_empty()).collect();
                write!(socket, "HTTP/1.1 {answer}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n").unwrap();
                socket.flush().unwrap();
                (request.contains("host: lichess.org"), request.contains("lip_secret"))
            })
        });
        let config = Client::config().tls_config(TlsConfig::builder().disable_verification(true).build()).build();
        let agent = Agent::with_parts(config, DefaultConnector::new(), resolver);
        let client = Client { agent, token: LichessToken::new("lip_secret").ok() };
        client.get_anew("https://lichess.org/api/a").unwrap();
        client.get_anew("https://club.example/api/a").unwrap();
        assert!(client.get_anew("https://lichess.org/api/a").unwrap_err().message.contains("https to http"));
        assert_eq!(server.join().unwrap(), [(true, true), (false, false), (false, false), (true, true)]);
    }

    /// One loopback address stands for the internet, and another for what must not be reached.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_redirect_cannot_lead_to_a_forbidden_address() {
        let [open, forbidden] = ["127.0.0.1:0", "127.0.0.2:0"].map(|address| TcpListener::bind(address).unwrap());
        let [first, second] = [&open, &forbidden].map(|server| format!("http://{}/", server.local_addr().unwrap()));
        std::thread::spawn(move || {
            let (mut socket, _) = open.accept().unwrap();
            BufReader::new(&socket).lines().map_while(Result::ok).find(String::is_empty);
            write!(socket, "HTTP/1.1 302 Found\r\nLocation: {second}\r\nContent-Length: 0\r\n\r\n").unwrap();
        });
        let client = Client::new(|address| address == Ipv4Addr::LOCALHOST, None);
        assert!(client.get(&first, &Validators::default()).unwrap_err().message.contains("private address"));
        forbidden.set_nonblocking(true).unwrap();
        assert_eq!(forbidden.accept().unwrap_err().kind(), io::ErrorKind::WouldBlock);
    }
}
