//! The two ways to a phone: a WebSocket, or plain requests where a browser cannot open one.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::to_bytes;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Extension, Router};
use serde_json::json;
use tokio::sync::{Mutex, mpsc};
use tokio::time::timeout;

use super::hub::{Hub, MAX_PHONES};
use super::pool::PoolPlace;
use super::request::Name;
use super::response::{HttpResult, done, ok, refusal, with_body};
use super::visitor;

const MAX_MESSAGE_BYTES: usize = 256;
/// So many messages fit in one request, and may wait in each direction.
const MAX_BATCH: usize = 16;
const MAX_SEND_TIME: Duration = Duration::from_secs(5);
/// A request for news is answered after this long, even if there is none.
const MAX_POLL_TIME: Duration = Duration::from_secs(2);

pub enum PhoneLine {
    Socket(Box<WebSocket>),
    Requests { incoming: mpsc::Receiver<Utf8Bytes>, outgoing: mpsc::Sender<Utf8Bytes> },
}

/// The ends that requests reach of each line of requests, by its secret.
pub type Mailboxes = HashMap<String, Arc<Mailbox>>;

pub struct Mailbox {
    incoming: mpsc::Sender<Utf8Bytes>,
    outgoing: Mutex<mpsc::Receiver<Utf8Bytes>>,
}

/// Each method returns None when the line has ended.
impl PhoneLine {
    /// A socket's own pings come as empty text, so that they count towards the limit too.
    pub async fn receive(&mut self) -> Option<Utf8Bytes> {
        match self {
            PhoneLine::Requests { incoming, .. } => incoming.recv().await,
            PhoneLine::Socket(socket) => match socket.recv().await?.ok()? {
                Message::Text(text) => Some(text),
                Message::Ping(_) | Message::Pong(_) => Some(Utf8Bytes::default()),
                Message::Binary(_) | Message::Close(_) => None,
            },
        }
    }

    pub async fn send(&mut self, frame: Utf8Bytes) -> Option<()> {
        match self {
            PhoneLine::Requests { outgoing, .. } => outgoing.send_timeout(frame, MAX_SEND_TIME).await.ok(),
            PhoneLine::Socket(socket) => timeout(MAX_SEND_TIME, socket.send(Message::Text(frame))).await.ok()?.ok(),
        }
    }
}

pub fn router() -> Router<Arc<Hub>> {
    Router::new().route("/play", get(upgrade)).route("/line", post(open)).route("/line/{name}", get(poll).post(deliver))
}

fn take_place(hub: &Hub, connection: &PoolPlace) -> HttpResult<Arc<PoolPlace>> {
    let no_room = || refusal(StatusCode::SERVICE_UNAVAILABLE, format!("the limit of {MAX_PHONES} phones is reached"));
    hub.phone_places.enter(connection.address, Instant::now()).ok_or_else(no_room)
}

async fn upgrade(
    State(hub): State<Arc<Hub>>,
    Extension(connection): Extension<Arc<PoolPlace>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> HttpResult {
    let upgrade = upgrade.map_err(|error| refusal(StatusCode::BAD_REQUEST, error))?;
    let upgrade = upgrade.read_buffer_size(1024).max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    let place = take_place(&hub, &connection)?;
    Ok(upgrade.on_upgrade(move |socket| visitor::serve(hub, PhoneLine::Socket(Box::new(socket)), place)))
}

/// Answers with the secret by which further requests find the line.
async fn open(State(hub): State<Arc<Hub>>, Extension(connection): Extension<Arc<PoolPlace>>) -> HttpResult {
    let place = take_place(&hub, &connection)?;
    let secret =
        format!("{:016x}", getrandom::u64().map_err(|error| refusal(StatusCode::INTERNAL_SERVER_ERROR, error))?);
    let ((to_visitor, incoming), (outgoing, from_visitor)) = (mpsc::channel(MAX_BATCH), mpsc::channel(MAX_BATCH));
    let mailbox = Mailbox { incoming: to_visitor, outgoing: Mutex::new(from_visitor) };
    hub.mailboxes.lock().insert(secret.clone(), Arc::new(mailbox));
    let answer = ok(&json!(secret));
    tokio::spawn(async move {
        visitor::serve(Arc::clone(&hub), PhoneLine::Requests { incoming, outgoing }, place).await;
        hub.mailboxes.lock().remove(&secret);
    });
    answer
}

fn gone() -> super::response::HttpRefusal {
    refusal(StatusCode::NOT_FOUND, "that line has ended")
}

/// Answers with a list of all the messages that are waiting, as soon as there is one.
async fn poll(State(hub): State<Arc<Hub>>, Name(secret): Name) -> HttpResult {
    let mailbox = hub.mailboxes.lock().get(&secret).cloned().ok_or_else(gone)?;
    let mut frames = Vec::new();
    let waiting = async { mailbox.outgoing.lock().await.recv_many(&mut frames, MAX_BATCH).await };
    if timeout(MAX_POLL_TIME, waiting).await == Ok(0) {
        return Err(gone());
    }
    let frames: Vec<&str> = frames.iter().map(Utf8Bytes::as_str).collect();
    Ok(with_body("application/json", format!("[{}]", frames.join(","))))
}

/// The body has a message on each line.
async fn deliver(State(hub): State<Arc<Hub>>, Name(secret): Name, request: Request) -> HttpResult {
    let mailbox = hub.mailboxes.lock().get(&secret).cloned().ok_or_else(gone)?;
    let too_long =
        || refusal(StatusCode::PAYLOAD_TOO_LARGE, format!("a message is over the limit of {MAX_MESSAGE_BYTES} bytes"));
    let body = to_bytes(request.into_body(), MAX_BATCH * MAX_MESSAGE_BYTES).await.map_err(|_| too_long())?;
    for message in String::from_utf8_lossy(&body).lines() {
        if message.len() > MAX_MESSAGE_BYTES {
            return Err(too_long());
        }
        mailbox.incoming.send(message.into()).await.map_err(|_| gone())?;
    }
    done()
}
