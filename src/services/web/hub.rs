//! What all connections share: the latest news from the show, and the way to ask it things.

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use axum::http::StatusCode;
use serde_json::{Value, json};
use tokio::sync::{Mutex, broadcast, oneshot, watch};

use super::guard::{Codes, Throttle};
use super::line::Mailboxes;
use super::message::{PageStyle, ServerSettings, ShowAnswer, ShowQuestion, ToServer, ToShow};
use super::pool::{Pool, PoolPlace};
use super::response::{HttpResult, no_answer, refusal};
use super::shared::Shared;
use super::storage::UploadStorage;
use crate::platform::child::{DataBlock, Packet, Parent};
use crate::raster::Frame;
use crate::show::phones::{LobbyView, PhoneId, PhoneNews, PlayerView};
use crate::view::pack::pixels::Pixels;

pub const MAX_PHONES: usize = 200;
const TIME_TO_SHOW_CODE: Duration = Duration::from_secs(10);
const MAX_ANSWER_TIME: Duration = Duration::from_secs(10);
/// A guess that would have to wait longer than this for its turn is not looked at.
const MAX_GUESS_WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct LatestNews {
    pub lobby: LobbyView,
    pub players: HashMap<PhoneId, PlayerView>,
    /// All phones are sent the same four frames, so each is encoded once.
    pub style: Utf8Bytes,
    pub game: Utf8Bytes,
    pub puzzle: Utf8Bytes,
    pub seating: Utf8Bytes,
}

pub struct Hub {
    pub password: Option<String>,
    pub storage: UploadStorage,
    pub news: watch::Sender<LatestNews>,
    pub refusals: broadcast::Sender<(PhoneId, String)>,
    pub style: Shared<PageStyle>,
    pub pack: Shared<Option<PathBuf>>,
    pub codes: Shared<Codes>,
    pub phone_places: Pool,
    /// This holds the latest connection of each admitted phone.
    pub phones: Shared<HashMap<PhoneId, Arc<PoolPlace>>>,
    pub mailboxes: Shared<Mailboxes>,
    sprites: Mutex<HashMap<String, Bytes>>,
    are_sprites_stale: AtomicBool,
    throttle: Shared<Throttle>,
    questions: Shared<HashMap<u64, oneshot::Sender<Packet<ShowAnswer>>>>,
    questions_asked: AtomicU64,
}

pub const SHOW: Parent<ToServer, ToShow> = Parent::PIPES;

pub fn tell_show(message: ToShow) {
    SHOW.send(&Packet::new(message));
}

impl Hub {
    pub fn new(settings: ServerSettings) -> Hub {
        Hub {
            password: settings.password,
            storage: UploadStorage::new(settings.paths),
            news: watch::Sender::default(),
            refusals: broadcast::Sender::new(16),
            style: Shared::default(),
            pack: Shared::default(),
            codes: Shared::default(),
            phone_places: Pool::new(MAX_PHONES, TIME_TO_SHOW_CODE),
            phones: Shared::default(),
            mailboxes: Shared::default(),
            sprites: Mutex::default(),
            are_sprites_stale: AtomicBool::new(false),
            throttle: Shared::default(),
            questions: Shared::default(),
            questions_asked: AtomicU64::new(0),
        }
    }

    pub fn receive(&self, Packet { message, blocks }: Packet<ToServer>) {
        let frame = |message: Value| Utf8Bytes::from(message.to_string());
        match message {
            ToServer::Settings(_) => {}
            ToServer::Style { style, pack } => {
                let version = crate::text::hash((&style, &pack)).to_string();
                self.news.send_modify(|news| news.style = frame(json!({ "style": version })));
                *self.style.lock() = style;
                *self.pack.lock() = pack.map(PathBuf::from);
                self.are_sprites_stale.store(true, Ordering::Relaxed);
            }
            ToServer::News(PhoneNews::Game(game)) => {
                self.news.send_modify(|news| news.game = frame(json!({ "game": game })));
            }
            ToServer::News(PhoneNews::Puzzle(puzzle)) => {
                self.news.send_modify(|news| news.puzzle = frame(json!({ "puzzle": puzzle })));
            }
            ToServer::News(PhoneNews::Seating(seating)) => {
                self.news.send_modify(|news| news.seating = frame(json!({ "seating": seating })));
            }
            ToServer::News(PhoneNews::Lobby { lobby, players }) => self.news.send_modify(|news| {
                news.lobby = lobby;
                news.players = players.into_iter().collect();
            }),
            ToServer::News(PhoneNews::Refusal { phone, why }) => _ = self.refusals.send((phone, why)),
            ToServer::Answer { number, answer } => {
                if let Some(asker) = self.questions.lock().remove(&number) {
                    let _ = asker.send(Packet { message: answer, blocks });
                }
            }
        }
    }

    pub async fn ask(&self, question: ShowQuestion) -> HttpResult<Packet<ShowAnswer>> {
        let number = self.questions_asked.fetch_add(1, Ordering::Relaxed);
        let (asker, answer) = oneshot::channel();
        self.questions.lock().retain(|_, asker| !asker.is_closed());
        self.questions.lock().insert(number, asker);
        tell_show(ToShow::Ask { number, question });
        let answer = tokio::time::timeout(MAX_ANSWER_TIME, answer).await.ok().and_then(Result::ok);
        answer.ok_or_else(no_answer)
    }

    async fn ask_for_picture(&self, question: ShowQuestion) -> HttpResult<Pixels> {
        match self.ask(question).await? {
            Packet { message: ShowAnswer::Picture(size), mut blocks } => {
                Ok(Pixels { size, data: blocks.pop().map(DataBlock::into_words).unwrap_or_default() })
            }
            _ => Err(io::Error::other("the screen has no such picture").into()),
        }
    }

    /// Returns a small PNG of what is on the screen.
    pub async fn screen(&self) -> HttpResult<Vec<u8>> {
        let Pixels { size, data } = self.ask_for_picture(ShowQuestion::Screen).await?;
        let encoding = tokio::task::spawn_blocking(move || {
            let mut png = Vec::new();
            crate::services::export::png(Frame { size, pixels: &data }, &mut png).map(|()| png)
        });
        Ok(encoding.await??)
    }

    /// Returns a PNG. Each is asked of the show once, however many want it.
    pub async fn sprite(&self, name: &str) -> HttpResult<Bytes> {
        let mut sprites = self.sprites.lock().await;
        if self.are_sprites_stale.swap(false, Ordering::Relaxed) {
            sprites.clear();
        }
        if !sprites.contains_key(name) {
            let png = self.ask_for_picture(ShowQuestion::Sprite(name.to_owned())).await?.to_png();
            sprites.insert(name.to_owned(), png.ok_or(io::Error::other("the screen has no such picture"))?.into());
        }
        Ok(sprites[name].clone())
    }

    /// Looks at a guess once its address's last wrong one has been paid for.
    pub async fn try_guess(&self, address: IpAddr, is_right: impl FnOnce() -> bool + Send) -> HttpResult<bool> {
        let deadline = Instant::now() + MAX_GUESS_WAIT;
        loop {
            let wait = self.throttle.lock().wait(address, Instant::now());
            if wait.is_zero() {
                break;
            } else if Instant::now() + wait > deadline {
                return Err(refusal(StatusCode::TOO_MANY_REQUESTS, "too many wrong guesses; wait a moment"));
            }
            tokio::time::sleep(wait).await;
        }
        let is_right = is_right();
        if !is_right {
            self.throttle.lock().note_wrong_guess(address, Instant::now());
        }
        Ok(is_right)
    }
}
