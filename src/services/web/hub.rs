//! What all connections share: the latest news from the show, and the way to ask it things.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use hyper::StatusCode;
use hyper::body::Bytes;
use serde_json::{Value, json};
use tokio::sync::{Mutex, broadcast, oneshot, watch};

use super::guard::{Codes, Throttle};
use super::message::{Answer, Question, ServerSettings, Style, ToServer, ToShow};
use super::pool::{Place, Pool};
use super::response::{HttpResult, refusal};
use crate::platform::child::{Block, Packet, Parent};
use crate::raster::Frame;
use crate::services::store::uploads::UploadFolder;
use crate::show::phones::{PhoneId, PhoneNews, PlayerView};
use crate::view::pack::pixels::Pixels;

pub const MAX_PHONES: usize = 200;
const TIME_TO_SHOW_CODE: Duration = Duration::from_secs(10);
const MAX_ANSWER_TIME: Duration = Duration::from_secs(10);
/// A guess that would have to wait longer than this for its turn is not looked at.
const MAX_GUESS_WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct News {
    pub may_play: bool,
    pub is_queue_full: bool,
    pub players: HashMap<PhoneId, PlayerView>,
    /// The style's version, the game, the puzzle and the seating, as the messages that tell them.
    pub shared: [Rc<str>; 4],
}

pub struct Hub {
    pub settings: ServerSettings,
    pub news: watch::Sender<News>,
    pub refusals: broadcast::Sender<(PhoneId, String)>,
    pub style: RefCell<Style>,
    pub pack: RefCell<Option<PathBuf>>,
    pub codes: RefCell<Codes>,
    pub phone_places: Pool,
    /// The latest connection of each admitted phone.
    pub phones: RefCell<HashMap<PhoneId, Rc<Place>>>,
    /// Held while the upload folder changes or a command runs, so that the memory of two never adds up.
    pub folder_lock: Mutex<()>,
    sprites: Mutex<HashMap<String, Bytes>>,
    are_sprites_stale: Cell<bool>,
    throttle: RefCell<Throttle>,
    questions: RefCell<HashMap<u64, oneshot::Sender<Packet<Answer>>>>,
    questions_asked: Cell<u64>,
}

pub const SHOW: Parent<ToServer, ToShow> = Parent::PIPES;

pub fn tell_show(message: ToShow) {
    SHOW.send(&Packet::new(message));
}

impl Hub {
    pub fn new(settings: ServerSettings) -> Hub {
        Hub {
            settings,
            news: watch::Sender::default(),
            refusals: broadcast::Sender::new(16),
            style: RefCell::default(),
            pack: RefCell::default(),
            codes: RefCell::default(),
            phone_places: Pool::new(MAX_PHONES, TIME_TO_SHOW_CODE),
            phones: RefCell::default(),
            folder_lock: Mutex::default(),
            sprites: Mutex::default(),
            are_sprites_stale: Cell::new(false),
            throttle: RefCell::default(),
            questions: RefCell::default(),
            questions_asked: Cell::new(0),
        }
    }

    pub fn receive(&self, Packet { message, blocks }: Packet<ToServer>) {
        let share =
            |slot: usize, message: Value| self.news.send_modify(|news| news.shared[slot] = message.to_string().into());
        match message {
            ToServer::Settings(_) => {}
            ToServer::Style { style, pack } => {
                share(0, json!({ "style": crate::text::hash((&style, &pack)).to_string() }));
                self.style.replace(style);
                self.pack.replace(pack.map(PathBuf::from));
                self.are_sprites_stale.set(true);
            }
            ToServer::News(PhoneNews::Game(game)) => share(1, json!({ "game": game })),
            ToServer::News(PhoneNews::Puzzle(puzzle)) => share(2, json!({ "puzzle": puzzle })),
            ToServer::News(PhoneNews::Seating(seating)) => share(3, json!({ "seating": seating })),
            ToServer::News(PhoneNews::Lobby { may_play, is_queue_full, players }) => self.news.send_modify(|news| {
                news.may_play = may_play;
                news.is_queue_full = is_queue_full;
                news.players = players.into_iter().collect();
            }),
            ToServer::News(PhoneNews::Refusal { phone, why }) => _ = self.refusals.send((phone, why)),
            ToServer::Answer { number, answer } => {
                if let Some(asker) = self.questions.borrow_mut().remove(&number) {
                    let _ = asker.send(Packet { message: answer, blocks });
                }
            }
        }
    }

    pub async fn ask(&self, question: Question) -> HttpResult<Packet<Answer>> {
        let number = self.questions_asked.replace(self.questions_asked.get() + 1);
        let (asker, answer) = oneshot::channel();
        self.questions.borrow_mut().retain(|_, asker| !asker.is_closed());
        self.questions.borrow_mut().insert(number, asker);
        tell_show(ToShow::Ask { number, question });
        let answer = tokio::time::timeout(MAX_ANSWER_TIME, answer).await.ok().and_then(Result::ok);
        answer.ok_or_else(|| refusal(StatusCode::SERVICE_UNAVAILABLE, "the screen does not answer"))
    }

    async fn ask_for_picture(&self, question: Question) -> HttpResult<Pixels> {
        match self.ask(question).await? {
            Packet { message: Answer::Picture(size), mut blocks } => {
                Ok(Pixels { size, data: blocks.pop().map(Block::into_words).unwrap_or_default() })
            }
            _ => Err(io::Error::other("the screen has no such picture").into()),
        }
    }

    /// As a PNG.
    pub async fn screen(&self) -> HttpResult<Vec<u8>> {
        let Pixels { size, data } = self.ask_for_picture(Question::Screen).await?;
        let encoding = tokio::task::spawn_blocking(move || {
            let mut png = Vec::new();
            crate::services::export::png(Frame { size, pixels: &data }, &mut png).map(|()| png)
        });
        Ok(encoding.await??)
    }

    /// As a PNG. Each is asked of the show once, however many want it.
    pub async fn sprite(&self, name: &str) -> HttpResult<Bytes> {
        let mut sprites = self.sprites.lock().await;
        if self.are_sprites_stale.take() {
            sprites.clear();
        }
        if !sprites.contains_key(name) {
            let png = self.ask_for_picture(Question::Sprite(name.to_owned())).await?.to_png();
            sprites.insert(name.to_owned(), png.ok_or(io::Error::other("the screen has no such picture"))?.into());
        }
        Ok(sprites[name].clone())
    }

    /// Looks at a guess once its address's last wrong one has been paid for.
    pub async fn try_guess(&self, address: IpAddr, is_right: impl FnOnce() -> bool) -> HttpResult<bool> {
        let deadline = Instant::now() + MAX_GUESS_WAIT;
        loop {
            let wait = self.throttle.borrow().wait(address, Instant::now());
            if wait.is_zero() {
                break;
            } else if Instant::now() + wait > deadline {
                return Err(refusal(StatusCode::TOO_MANY_REQUESTS, "too many wrong guesses; wait a moment"));
            }
            tokio::time::sleep(wait).await;
        }
        let is_right = is_right();
        if !is_right {
            self.throttle.borrow_mut().note_wrong_guess(address, Instant::now());
        }
        Ok(is_right)
    }

    pub fn upload_folder(&self) -> HttpResult<UploadFolder> {
        let why = "none of the show's paths is a folder that can be written to";
        UploadFolder::among(&self.settings.paths).ok_or_else(|| refusal(StatusCode::CONFLICT, why))
    }
}
