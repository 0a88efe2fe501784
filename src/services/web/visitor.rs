//! One phone's socket. All that it can do is be admitted, queue, move and answer.

use std::net::IpAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use hyper::StatusCode;
use hyper_tungstenite::HyperWebsocketStream;
use hyper_tungstenite::tungstenite::Message;
use hyper_tungstenite::tungstenite::protocol::WebSocketConfig;
use serde::Deserialize;
use serde_json::json;
use tokio::time::{timeout, timeout_at};

use super::hub::{Hub, MAX_PHONES, tell_show};
use super::message::ToShow;
use super::pool::Place;
use super::response::{HttpResult, Request, refusal};
use crate::show::phones::{PhoneEvent, PhoneId, Wish};

const MAX_MESSAGE_BYTES: usize = 256;
const MAX_MESSAGES_A_SECOND: f32 = 20.0;
/// Wi-Fi delivers in bursts, so unused messages are saved up to this.
const MAX_BURST: f32 = 40.0;
/// The page says something every two seconds.
const MAX_SILENCE: Duration = Duration::from_secs(10);
const MAX_SEND_TIME: Duration = Duration::from_secs(5);
/// A device that makes up many names must not fill the queue with them.
const MAX_PHONES_AN_ADDRESS: usize = 4;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FromPhone {
    /// `token` is the phone's own secret, in 16 hexadecimal digits.
    Hello {
        token: String,
        code: String,
    },
    Join(Wish),
    Leave,
    Move([u8; 2]),
    Answer([u8; 2]),
    Ping(f64),
}

pub fn accept(hub: Rc<Hub>, address: IpAddr, request: Request) -> HttpResult {
    let config = WebSocketConfig::default()
        .read_buffer_size(1024)
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    let (response, upgrade) =
        hyper_tungstenite::upgrade(request, Some(config)).map_err(|error| refusal(StatusCode::BAD_REQUEST, error))?;
    let why = format!("the limit of {MAX_PHONES} phones is reached");
    let place = hub.phone_places.enter(address, Instant::now()).ok_or(refusal(StatusCode::SERVICE_UNAVAILABLE, why))?;
    tokio::task::spawn_local(async move {
        let Ok(Ok(socket)) = timeout(MAX_SEND_TIME, upgrade).await else { return };
        let mut visitor = Visitor { hub, socket, place: Rc::clone(&place), phone: None, sent: Default::default() };
        tokio::select! {
            _ = visitor.run() => {}
            () = place.eviction.notified() => {}
        }
        visitor.disconnect();
    });
    Ok(response)
}

struct Visitor {
    hub: Rc<Hub>,
    socket: HyperWebsocketStream,
    place: Rc<Place>,
    /// None until it has shown the code.
    phone: Option<PhoneId>,
    /// Its own news, and then what all are told. A slow phone skips what is already out of date.
    sent: [Rc<str>; 5],
}

/// Each gives None when the connection is to end.
impl Visitor {
    async fn run(&mut self) -> Option<()> {
        let mut news = self.hub.news.subscribe();
        let mut refusals = self.hub.refusals.subscribe();
        let mut allowance = MAX_BURST;
        let mut heard_at = Instant::now();
        loop {
            tokio::select! {
                message = timeout_at((heard_at + MAX_SILENCE).into(), self.socket.next()) => {
                    allowance = (allowance + heard_at.elapsed().as_secs_f32() * MAX_MESSAGES_A_SECOND).min(MAX_BURST) - 1.0;
                    heard_at = Instant::now();
                    if allowance < 0.0 {
                        let why = format!("over the limit of {MAX_MESSAGES_A_SECOND} messages a second");
                        return self.send(&json!({ "refusal": why }).to_string()).await;
                    }
                    match message.ok()??.ok()? {
                        Message::Text(text) => self.handle(serde_json::from_str(&text).ok()?).await?,
                        Message::Ping(_) | Message::Pong(_) => {}
                        _ => return None,
                    }
                }
                _ = news.changed() => self.send_news().await?,
                Ok((phone, why)) = refusals.recv() => {
                    if Some(phone) == self.phone {
                        self.send(&json!({ "refusal": why }).to_string()).await?;
                    }
                }
            }
        }
    }

    async fn handle(&mut self, message: FromPhone) -> Option<()> {
        let event = match message {
            FromPhone::Hello { token, code } => return self.handle_hello(&token, &code).await,
            FromPhone::Ping(time) => return self.send(&json!({ "pong": time }).to_string()).await,
            FromPhone::Join(wish) => PhoneEvent::Join(wish),
            FromPhone::Leave => PhoneEvent::Leave,
            FromPhone::Move(squares) => PhoneEvent::Move(squares),
            FromPhone::Answer(squares) => PhoneEvent::Answer(squares),
        };
        let phone = self.phone?;
        if matches!(event, PhoneEvent::Join(_)) && !self.hub.codes.borrow().is_admitted(phone, Instant::now()) {
            return self.send(&json!({ "admitted": false }).to_string()).await;
        }
        tell_show(ToShow::Phone(phone, event));
        Some(())
    }

    async fn handle_hello(&mut self, token: &str, code: &str) -> Option<()> {
        let phone = PhoneId(u64::from_str_radix(token, 16).ok().filter(|_| token.len() == 16)?);
        let hub = &self.hub;
        let address = self.place.address;
        let is_playing =
            hub.news.borrow().players.get(&phone).is_some_and(|own| own.side.is_some() || own.place.is_some());
        let admit = || hub.codes.borrow_mut().admit(phone, code, Instant::now());
        let was_admitted = is_playing || hub.codes.borrow().is_admitted(phone, Instant::now());
        // The page repeats the code that it came with, which is no guess unless it is needed.
        let is_admitted = was_admitted || (!code.is_empty() && hub.try_guess(address, admit).await.unwrap_or(false));
        let neighbours =
            hub.phones.borrow().iter().filter(|(own, place)| **own != phone && place.address == address).count();
        if self.phone.is_some_and(|own| own != phone) || (neighbours >= MAX_PHONES_AN_ADDRESS && !address.is_loopback())
        {
            return None;
        }
        if is_admitted && self.phone.replace(phone).is_none() {
            self.place.is_trusted.set(true);
            if let Some(earlier) = hub.phones.borrow_mut().insert(phone, Rc::clone(&self.place)) {
                earlier.eviction.notify_one();
            }
            tell_show(ToShow::Phone(phone, PhoneEvent::Connect));
        }
        self.send(&json!({ "admitted": is_admitted }).to_string()).await?;
        self.send_news().await
    }

    async fn send_news(&mut self) -> Option<()> {
        let Some(phone) = self.phone else { return Some(()) };
        let messages: Vec<Rc<str>> = {
            let news = self.hub.news.borrow();
            let own = news.players.get(&phone);
            let lobby = json!({ "lobby": { "may_play": news.may_play, "is_full": news.is_queue_full, "you": own } });
            std::iter::once(lobby.to_string().into()).chain(news.shared.iter().cloned()).collect()
        };
        for (slot, message) in messages.into_iter().enumerate() {
            if !Rc::ptr_eq(&self.sent[slot], &message) && self.sent[slot] != message {
                self.send(&message).await?;
                self.sent[slot] = message;
            }
        }
        Some(())
    }

    async fn send(&mut self, text: &str) -> Option<()> {
        timeout(MAX_SEND_TIME, self.socket.send(Message::text(text))).await.ok()?.ok()
    }

    fn disconnect(&self) {
        let mut phones = self.hub.phones.borrow_mut();
        if let Some(phone) =
            self.phone.filter(|phone| phones.get(phone).is_some_and(|own| Rc::ptr_eq(own, &self.place)))
        {
            phones.remove(&phone);
            tell_show(ToShow::Phone(phone, PhoneEvent::Disconnect));
        }
    }
}
