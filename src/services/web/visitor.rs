//! One phone's conversation. All that it can do is be admitted, queue, move and answer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout_at;

use super::hub::{Hub, tell_show};
use super::line::PhoneLine;
use super::message::ToShow;
use super::pool::PoolPlace;
use crate::show::phones::{PhoneEvent, PhoneId, PlayerView};

const MAX_MESSAGES_A_SECOND: f32 = 20.0;
/// Wi-Fi delivers in bursts, so unused messages are saved up to this.
const MAX_BURST: f32 = 40.0;
/// The page says something more than once a second. After the first of these times it counts as away, and after the
/// second its line is closed.
const LOST_AFTER: Duration = Duration::from_millis(2500);
const MAX_SILENCE: Duration = Duration::from_secs(10);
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
    Ping(f64),
    #[serde(untagged)]
    Event(PhoneEvent),
}

pub(super) async fn serve(hub: Arc<Hub>, line: PhoneLine, place: Arc<PoolPlace>) {
    let mut visitor =
        Visitor { hub, line, place: Arc::clone(&place), phone: None, is_lost: false, sent: Default::default() };
    tokio::select! {
        _ = visitor.run() => {}
        () = place.eviction.notified() => {}
    }
    if let Some(phone) = visitor.current_phone() {
        visitor.hub.phones.lock().remove(&phone);
        tell_show(ToShow::Phone(phone, PhoneEvent::Disconnect));
    }
}

struct Visitor {
    hub: Arc<Hub>,
    line: PhoneLine,
    place: Arc<PoolPlace>,
    /// The phone is unknown until it has shown the code.
    phone: Option<PhoneId>,
    /// Whether the show has been told that it has fallen silent.
    is_lost: bool,
    /// These are the last frames that it was sent. A slow phone skips those that are already out of date.
    sent: [Utf8Bytes; 6],
}

/// Each method returns None when the line is to end.
impl Visitor {
    async fn run(&mut self) -> Option<()> {
        let mut news = self.hub.news.subscribe();
        let mut refusals = self.hub.refusals.subscribe();
        let mut allowance = MAX_BURST;
        let mut heard_at = Instant::now();
        loop {
            let patience = if self.is_lost { MAX_SILENCE } else { LOST_AFTER };
            tokio::select! {
                            message = timeout_at((heard_at + patience).into(), self.line.receive()) => {
                                let Ok(message) = message else {
                                    if self.is_lost { return None; }
            self.set_lost(true);
                                    continue;
                                };
                                allowance = (allowance + heard_at.elapsed().as_secs_f32() * MAX_MESSAGES_A_SECOND).min(MAX_BURST) - 1.0;
                                heard_at = Instant::now();
                                if allowance < 0.0 {
                                    let why = format!("over the limit of {MAX_MESSAGES_A_SECOND} messages a second");
                                    return self.send(json!({ "refusal": why })).await;
                                }
                                let text = message?;
                                self.set_lost(false);
                                if !text.is_empty() {
                                    self.handle(serde_json::from_str(&text).ok()?).await?;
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

    /// The phone, unless it has gone on to a newer line.
    fn current_phone(&self) -> Option<PhoneId> {
        self.phone.filter(|phone| self.hub.phones.lock().get(phone).is_some_and(|own| Arc::ptr_eq(own, &self.place)))
    }

    fn set_lost(&mut self, is_lost: bool) {
        let has_changed = is_lost != self.is_lost;
        self.is_lost = is_lost;
        if has_changed && let Some(phone) = self.current_phone() {
            tell_show(ToShow::Phone(phone, if is_lost { PhoneEvent::Disconnect } else { PhoneEvent::Connect }));
        }
    }

    async fn handle(&mut self, message: FromPhone) -> Option<()> {
        let event = match message {
            FromPhone::Hello { token, code } => return self.handle_hello(&token, &code).await,
            FromPhone::Ping(time) => return self.send(json!({ "pong": time })).await,
            // Only the server can say whether a phone is there.
            FromPhone::Event(PhoneEvent::Connect | PhoneEvent::Disconnect) => return None,
            FromPhone::Event(event) => event,
        };
        let phone = self.phone?;
        let wants_game = matches!(event, PhoneEvent::Join(_) | PhoneEvent::Help { .. });
        if wants_game && !self.hub.codes.lock().is_admitted(phone, Instant::now()) {
            return self.send(json!({ "admitted": false })).await;
        }
        tell_show(ToShow::Phone(phone, event));
        Some(())
    }

    /// A code is looked at even if the phone is admitted already, so that a fresh scan renews its hour.
    async fn handle_hello(&mut self, token: &str, code: &str) -> Option<()> {
        let phone = PhoneId(u64::from_str_radix(token, 16).ok().filter(|_| token.len() == 16)?);
        let hub = &self.hub;
        let address = self.place.address;
        if !code.is_empty() {
            let _ = hub.try_guess(address, || hub.codes.lock().admit(phone, code, Instant::now())).await;
        }
        let is_engaged = hub.news.borrow().players.get(&phone).is_some_and(PlayerView::is_engaged);
        let is_admitted = is_engaged || hub.codes.lock().is_admitted(phone, Instant::now());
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

    /// A stranger learns only whether there is a code to ask for, and why not.
    async fn send_news(&mut self) -> Option<()> {
        let frames: Vec<Utf8Bytes> = {
            let news = self.hub.news.borrow();
            let door = json!({ "door": { "shows_code": news.lobby.shows_code, "closed": news.lobby.closed } });
            let mut frames = vec![door.to_string().into()];
            if let Some(phone) = self.phone {
                let lobby = json!({ "lobby": { "teams": news.lobby.teams, "you": news.players.get(&phone) } });
                frames.extend([&news.style, &news.game, &news.puzzle, &news.seating].map(Utf8Bytes::clone));
                frames.push(lobby.to_string().into());
            }
            frames
        };
        for (slot, frame) in frames.into_iter().enumerate() {
            if self.sent[slot] != frame {
                self.sent[slot] = frame.clone();
                self.line.send(frame).await?;
            }
        }
        Some(())
    }

    async fn send(&mut self, message: Value) -> Option<()> {
        self.line.send(message.to_string().into()).await
    }
}
