//! The routes that need the password.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post, put};
use axum::{Extension, Router};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::guard::is_same_secret;
use super::hub::Hub;
use super::items::{Items, RowChange};
use super::message::{Answer, Question};
use super::pool::PoolPlace;
use super::request::{JsonBody, Name};
use super::response::{HttpResult, Refusal, done, ok, refusal, with_body};
use super::shared::Shared;
use super::{commands, upload};
use crate::services::store::uploads::{BinNote, UploadFolder};
use crate::show::control::CONTROLS;

const SWITCHES: [&str; 3] = ["phone_play", "phone_interrupts", "phone_during_live"];
/// The rest of a body is read for so long after its request has been dealt with.
const MAX_DRAIN_TIME: Duration = Duration::from_millis(500);
/// The status waits so long for the disk, and then goes without its free space.
const MAX_STATUS_DISK_TIME: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Preview {
    File(String),
    Text(String),
}

#[derive(Deserialize)]
struct Broadcast {
    address: String,
}

#[derive(Deserialize)]
struct PhoneClock {
    /// The time is in seconds since 1970.
    seconds: i64,
    zone: Option<String>,
}

/// Its paths are those after `/api`.
pub fn router(hub: &Arc<Hub>) -> Router<Arc<Hub>> {
    let file = put(upload::put).delete(remove_file);
    Router::new()
        .route("/status", get(status))
        .route("/screen", get(screen))
        .route("/actions/{name}", post(act))
        // A file's route with no name is refused as a bad name, which tells a script more than a 404 would.
        .route("/files", file.clone().get(files))
        .route("/files/", file.clone().get(files))
        .route("/files/{*name}", file)
        .route("/items", get(items).post(change_item))
        .route("/broadcasts", post(add_broadcast))
        .route("/bin", get(bin).delete(empty_bin))
        .route("/bin/{number}", post(restore))
        .route("/settings/{name}", put(set_switch))
        .route("/preview", post(preview))
        .route("/clock", post(set_clock))
        .method_not_allowed_fallback(async || no_route())
        .fallback(async || no_route())
        .layer(from_fn_with_state(Arc::clone(hub), admit))
}

fn no_route() -> Refusal {
    refusal(StatusCode::NOT_FOUND, "there is no such route")
}

/// Every request passes through here, and goes on only with the password.
async fn admit(
    State(hub): State<Arc<Hub>>,
    Extension(place): Extension<Arc<PoolPlace>>,
    request: Request,
    next: Next,
) -> Response {
    let (head, body) = request.into_parts();
    let body = Arc::new(Shared::new(body.into_data_stream().fuse()));
    let lend_body = || {
        let body = Arc::clone(&body);
        stream::poll_fn(move |context| body.lock().poll_next_unpin(context))
    };
    let response = match check_password(&hub, &place, &head.headers).await {
        Ok(()) => next.run(Request::from_parts(head, Body::from_stream(lend_body()))).await,
        Err(refusal) => refusal.into_response(),
    };
    // A client that is still sending would meet a closed connection, and never read why.
    let mut rest = lend_body();
    let _ = timeout(MAX_DRAIN_TIME, async { while let Some(Ok(_)) = rest.next().await {} }).await;
    response
}

async fn check_password(hub: &Hub, place: &PoolPlace, headers: &HeaderMap) -> HttpResult<()> {
    let no_password =
        || refusal(StatusCode::FORBIDDEN, "the organiser's pages are off; --web-password-file turns them on");
    let password = hub.password.as_ref().ok_or_else(no_password)?;
    let given = headers.get(header::AUTHORIZATION).and_then(|value| value.as_bytes().split_at_checked(7));
    let guess = given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case(b"bearer ")).map(|(_, guess)| guess);
    let is_right = match guess {
        Some(guess) => hub.try_guess(place.address, || is_same_secret(guess, password.as_bytes())).await?,
        None => false,
    };
    place.set_trusted(is_right);
    if is_right { Ok(()) } else { Err(refusal(StatusCode::UNAUTHORIZED, "that needs the organiser's password")) }
}

async fn change(hub: &Hub, work: impl FnOnce(UploadFolder) -> HttpResult<()> + Send + 'static) -> HttpResult {
    hub.storage.in_folder(work).await?;
    done()
}

async fn status(State(hub): State<Arc<Hub>>) -> HttpResult {
    let Answer::Status(mut status) = hub.ask(Question::Status).await?.message else { return Err(no_route()) };
    let free_bytes = timeout(MAX_STATUS_DISK_TIME, hub.storage.look(|folder| Ok(folder.free_bytes()?))).await;
    status["free_bytes"] = json!(free_bytes.ok().and_then(Result::ok));
    ok(&status)
}

async fn screen(State(hub): State<Arc<Hub>>) -> HttpResult {
    Ok(with_body("image/png", hub.screen().await?))
}

async fn act(State(hub): State<Arc<Hub>>, Name(name): Name) -> HttpResult {
    if matches!(name.as_str(), "quit" | "open") {
        Err(refusal(StatusCode::FORBIDDEN, "that can only be done at the screen"))
    } else if CONTROLS.iter().any(|control| control.name == name) {
        hub.ask(Question::Act(name)).await?;
        done()
    } else {
        Err(refusal(StatusCode::NOT_FOUND, "there is no such action"))
    }
}

async fn files(State(hub): State<Arc<Hub>>) -> HttpResult {
    let mut names = hub.storage.in_folder(|folder| Ok(folder.names())).await?;
    names.sort_by(|one, other| natord::compare_ignore_case(one, other));
    ok(&names.into())
}

async fn remove_file(State(hub): State<Arc<Hub>>, Name(name): Name) -> HttpResult {
    change(&hub, move |folder| Items::remove_file(folder, &name)).await
}

async fn items(State(hub): State<Arc<Hub>>) -> HttpResult {
    ok(&hub.storage.in_folder(|folder| Items::open(folder)?.into_json()).await?)
}

async fn change_item(State(hub): State<Arc<Hub>>, JsonBody(row_change): JsonBody<RowChange>) -> HttpResult {
    change(&hub, |folder| Items::open(folder)?.change(row_change)).await
}

async fn add_broadcast(State(hub): State<Arc<Hub>>, JsonBody(broadcast): JsonBody<Broadcast>) -> HttpResult {
    change(&hub, move |folder| Items::open(folder)?.add_broadcast(&broadcast.address)).await
}

async fn bin(State(hub): State<Arc<Hub>>) -> HttpResult {
    let entry = |(number, note): (u32, BinNote)| json!({ "number": number, "label": note.label });
    let notes = hub.storage.in_folder(|folder| Ok(folder.bin())).await?;
    ok(&Value::Array(notes.into_iter().map(entry).collect()))
}

async fn empty_bin(State(hub): State<Arc<Hub>>) -> HttpResult {
    change(&hub, |folder| Ok(folder.empty_bin()?)).await
}

async fn restore(State(hub): State<Arc<Hub>>, Name(number): Name) -> HttpResult {
    let number = number.parse().map_err(|_| no_route())?;
    change(&hub, move |folder| Items::restore(folder, number)).await
}

async fn set_switch(State(hub): State<Arc<Hub>>, Name(key): Name, is_on: HttpResult<JsonBody<bool>>) -> HttpResult {
    if !SWITCHES.contains(&key.as_str()) {
        return Err(no_route());
    }
    let JsonBody(is_on) = is_on?;
    change(&hub, move |folder| Items::open(folder)?.set_own(&key, is_on.into())).await
}

async fn preview(State(hub): State<Arc<Hub>>, JsonBody(subject): JsonBody<Preview>) -> HttpResult {
    let language = hub.style.lock().language.clone();
    let pack = hub.pack.lock().clone();
    let draw = move |file: PathBuf| commands::preview(&file, &language, pack);
    let png = match subject {
        Preview::File(name) => hub.storage.in_folder(move |folder| draw(folder.resolve(&name)?)).await?,
        Preview::Text(text) => {
            let drawing = hub.storage.alone(move || {
                let scratch = tempfile::tempdir()?;
                let file = scratch.path().join("notice.md");
                std::fs::write(&file, text)?;
                draw(file)
            });
            drawing.await?
        }
    };
    Ok(with_body("image/png", png))
}

async fn set_clock(State(hub): State<Arc<Hub>>, JsonBody(clock): JsonBody<PhoneClock>) -> HttpResult {
    /// These are the years from 2020 to 2200.
    const PLAUSIBLE: std::ops::Range<i64> = 1_577_836_800..7_258_118_400;
    if !PLAUSIBLE.contains(&clock.seconds) {
        return Err(refusal(StatusCode::UNPROCESSABLE_ENTITY, "that time cannot be right"));
    }
    hub.ask(Question::SetClock(clock.seconds)).await?;
    match clock.zone.filter(|zone| jiff::tz::TimeZone::get(zone).is_ok()) {
        Some(zone) if hub.storage.look(Ok).await.is_ok() => {
            change(&hub, |folder| Items::open(folder)?.set_own("timezone", zone.into())).await
        }
        _ => done(),
    }
}
