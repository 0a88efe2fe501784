//! One phone's socket. All that it can do is be admitted, queue, move and answer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{timeout, timeout_at};

use super::hub::{Hub, MAX_PHONES, tell_show};
use super::message::ToShow;
use super::pool::PoolPlace;
use super::response::{HttpResult, refusal};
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

pub async fn accept(
    State(hub): State<Arc<Hub>>,
    Extension(connection): Extension<Arc<PoolPlace>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> HttpResult {
    let upgrade = upgrade.map_err(|error| refusal(StatusCode::BAD_REQUEST, error))?;
    let upgrade = upgrade.read_buffer_size(1024).max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    let no_room = || refusal(StatusCode::SERVICE_UNAVAILABLE, format!("the limit of {MAX_PHONES} phones is reached"));
    let place = hub.phone_places.enter(connection.address, Instant::now()).ok_or_else(no_room)?;
    Ok(upgrade.on_upgrade(async move |socket| {
        let mut visitor = Visitor { hub, socket, place: Arc::clone(&place), phone: None, sent: Default::default() };
        tokio::select! {
            _ = visitor.run() => {}
            () = place.eviction.notified() => {}
        }
        visitor.disconnect();
    }))
}

struct Visitor {
    hub: Arc<Hub>,
    socket: WebSocket,
    place: Arc<PoolPlace>,
    /// The phone is unknown until it has shown the code.
    phone: Option<PhoneId>,
    /// These are the last frames that it was sent. A slow phone skips those that are already out of date.
    sent: [Utf8Bytes; 5],
}

/// Each method returns None when the connection is to end.
impl Visitor {
    async fn run(&mut self) -> Option<()> {
        let mut news = self.hub.news.subscribe();
        let mut refusals = self.hub.refusals.subscribe();
        let mut allowance = MAX_BURST;
        let mut heard_at = Instant::now();
        loop {
            tokio::select! {
                message = timeout_at((heard_at + MAX_SILENCE).into(), self.socket.recv()) => {
                    allowance = (allowance + heard_at.elapsed().as_secs_f32() * MAX_MESSAGES_A_SECOND).min(MAX_BURST) - 1.0;
                    heard_at = Instant::now();
                    if allowance < 0.0 {
                        let why = format!("over the limit of {MAX_MESSAGES_A_SECOND} messages a second");
                        return self.send(json!({ "refusal": why })).await;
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
                        self.send(json!({ "refusal": why })).await?;
                    }
                }
            }
        }
    }

    async fn handle(&mut self, message: FromPhone) -> Option<()> {
        let event = match message {
            FromPhone::Hello { token, code } => return self.handle_hello(&token, &code).await,
            FromPhone::Ping(time) => return self.send(json!({ "pong": time })).await,
            FromPhone::Join(wish) => PhoneEvent::Join(wish),
            FromPhone::Leave => PhoneEvent::Leave,
            FromPhone::Move(squares) => PhoneEvent::Move(squares),
            FromPhone::Answer(squares) => PhoneEvent::Answer(squares),
        };
        let phone = self.phone?;
        if matches!(event, PhoneEvent::Join(_)) && !self.hub.codes.lock().is_admitted(phone, Instant::now()) {
            return self.send(json!({ "admitted": false })).await;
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
        let admit = || hub.codes.lock().admit(phone, code, Instant::now());
        let was_admitted = is_playing || hub.codes.lock().is_admitted(phone, Instant::now());
        // The page repeats the code that it came with, which is no guess unless it is needed.
        let is_admitted = was_admitted || (!code.is_empty() && hub.try_guess(address, admit).await.unwrap_or(false));
        let neighbours =
            hub.phones.lock().iter().filter(|(own, place)| **own != phone && place.address == address).count();
        if self.phone.is_some_and(|own| own != phone) || (neighbours >= MAX_PHONES_AN_ADDRESS && !address.is_loopback())
        {
            return None;
        }
        if is_admitted && self.phone.replace(phone).is_none() {
            self.place.set_trusted(true);
            if let Some(earlier) = hub.phones.lock().insert(phone, Arc::clone(&self.place)) {
                earlier.eviction.notify_one();
            }
            tell_show(ToShow::Phone(phone, PhoneEvent::Connect));
        }
        self.send(json!({ "admitted": is_admitted })).await?;
        self.send_news().await
    }

    async fn send_news(&mut self) -> Option<()> {
        let Some(phone) = self.phone else { return Some(()) };
        let frames: Vec<Utf8Bytes> = {
            let news = self.hub.news.borrow();
            let own = news.players.get(&phone);
            let lobby = json!({ "lobby": { "may_play": news.may_play, "is_full": news.is_queue_full, "you": own } });
            std::iter::once(lobby.to_string().into()).chain(news.frames.iter().cloned()).collect()
        };
        for (slot, frame) in frames.into_iter().enumerate() {
            if self.sent[slot] != frame {
                self.sent[slot] = frame.clone();
                self.send_frame(frame).await?;
            }
        }
        Some(())
    }

    async fn send(&mut self, message: Value) -> Option<()> {
        self.send_frame(message.to_string().into()).await
    }

    async fn send_frame(&mut self, frame: Utf8Bytes) -> Option<()> {
        timeout(MAX_SEND_TIME, self.socket.send(Message::Text(frame))).await.ok()?.ok()
    }

    fn disconnect(&self) {
        let mut phones = self.hub.phones.lock();
        if let Some(phone) =
            self.phone.filter(|phone| phones.get(phone).is_some_and(|own| Arc::ptr_eq(own, &self.place)))
        {
            phones.remove(&phone);
            tell_show(ToShow::Phone(phone, PhoneEvent::Disconnect));
        }
    }
}
