//! The routes that need the password.

use std::time::Duration;

use http_body_util::{BodyExt, Limited};
use hyper::body::Incoming;
use hyper::http::request::Parts;
use hyper::{StatusCode, header};
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::guard::is_same_secret;
use super::hub::Hub;
use super::items::Items;
use super::message::{Answer, Question};
use super::pool::Place;
use super::response::{HttpResult, Request, done, ok, refusal, with_body};
use super::{commands, upload};
use crate::services::store::uploads::{BinNote, UploadFolder};
use crate::show::control::CONTROLS;

const MAX_JSON_KIB: usize = 64;
const MAX_JSON_TIME: Duration = Duration::from_secs(10);
const SWITCHES: [&str; 3] = ["phone_play", "phone_interrupts", "phone_during_live"];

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
    /// Since 1970.
    seconds: i64,
    zone: Option<String>,
}

pub async fn route(hub: &Hub, place: &Place, request: Request) -> HttpResult {
    let (head, mut body) = request.into_parts();
    let outcome = match check_password(hub, place, &head).await {
        Ok(()) => carry_out(hub, &head, &mut body).await,
        Err(refusal) => Err(refusal),
    };
    // A client that is still sending would meet a closed connection, and never read why.
    let _ = timeout(Duration::from_millis(500), async { while let Some(Ok(_)) = body.frame().await {} }).await;
    outcome
}

async fn check_password(hub: &Hub, place: &Place, head: &Parts) -> HttpResult<()> {
    let no_password =
        || refusal(StatusCode::FORBIDDEN, "the organiser's pages are off; --web-password-file turns them on");
    let password = hub.settings.password.as_ref().ok_or_else(no_password)?;
    let given = head.headers.get(header::AUTHORIZATION).and_then(|value| value.as_bytes().split_at_checked(7));
    let guess = given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case(b"bearer ")).map(|(_, guess)| guess);
    let is_right = match guess {
        Some(guess) => hub.try_guess(place.address, || is_same_secret(guess, password.as_bytes())).await?,
        None => false,
    };
    place.is_trusted.set(is_right);
    if is_right { Ok(()) } else { Err(refusal(StatusCode::UNAUTHORIZED, "that needs the organiser's password")) }
}

async fn carry_out(hub: &Hub, head: &Parts, body: &mut Incoming) -> HttpResult {
    let path = head.uri.path().trim_start_matches("/api/");
    let (route, rest) = path.split_once('/').unwrap_or((path, ""));
    let rest = percent_decode_str(rest)
        .decode_utf8()
        .map_err(|_| refusal(StatusCode::BAD_REQUEST, "the name is not UTF-8"))?;
    let rest = rest.into_owned();
    let not_found = || refusal(StatusCode::NOT_FOUND, "there is no such route");
    match (head.method.as_str(), route) {
        ("GET", "status") => {
            let Answer::Status(mut status) = hub.ask(Question::Status).await?.message else { return Err(not_found()) };
            status["free_bytes"] = json!(hub.upload_folder().ok().and_then(|folder| folder.free_bytes().ok()));
            ok(&status)
        }
        ("GET", "screen") => Ok(with_body("image/png", hub.screen().await?)),
        ("POST", "actions") => act(hub, rest).await,
        ("GET", "files") if rest.is_empty() => in_folder(hub, |folder| Ok(sorted(folder.names()))).await,
        ("PUT", "files") => {
            let mut query = form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes());
            upload::put(hub, &rest, query.any(|(key, value)| key == "replace" && value == "true"), body).await
        }
        ("DELETE", "files") => change(hub, move |folder| Items::remove_file(folder, &rest)).await,
        ("GET", "items") => in_folder(hub, |folder| Items::open(folder)?.into_json()).await,
        ("POST", "items") => {
            let row_change = read_json(body).await?;
            change(hub, |folder| Items::open(folder)?.change(row_change)).await
        }
        ("POST", "broadcasts") => {
            let Broadcast { address } = read_json(body).await?;
            change(hub, move |folder| Items::open(folder)?.add_broadcast(&address)).await
        }
        ("GET", "bin") => {
            let entry = |(number, note): (u32, BinNote)| json!({ "number": number, "label": note.label });
            in_folder(hub, move |folder| Ok(folder.bin().into_iter().map(entry).collect())).await
        }
        ("POST", "bin") => {
            let number = rest.parse().map_err(|_| not_found())?;
            change(hub, move |folder| Items::restore(folder, number)).await
        }
        ("DELETE", "bin") if rest.is_empty() => change(hub, |folder| Ok(folder.empty_bin()?)).await,
        ("PUT", "settings") if SWITCHES.contains(&rest.as_str()) => {
            let is_on: bool = read_json(body).await?;
            change(hub, move |folder| Items::open(folder)?.set_own(&rest, is_on.into())).await
        }
        ("POST", "preview") => preview(hub, read_json(body).await?).await,
        ("POST", "clock") => set_clock(hub, read_json(body).await?).await,
        _ => Err(not_found()),
    }
}

fn sorted(mut names: Vec<String>) -> Value {
    names.sort_by(|one, other| natord::compare_ignore_case(one, other));
    names.into()
}

async fn read_json<T: DeserializeOwned>(body: &mut Incoming) -> HttpResult<T> {
    let too_much = || refusal(StatusCode::PAYLOAD_TOO_LARGE, format!("it is over the limit of {MAX_JSON_KIB} KiB"));
    let collected = timeout(MAX_JSON_TIME, Limited::new(body, MAX_JSON_KIB << 10).collect()).await;
    let collected = collected.map_err(|_| refusal(StatusCode::REQUEST_TIMEOUT, "the request has stalled"))?;
    serde_json::from_slice(&collected.map_err(|_| too_much())?.to_bytes())
        .map_err(|error| refusal(StatusCode::BAD_REQUEST, error))
}

/// One at a time, and away from the thread that carries the phones' moves.
async fn in_folder(hub: &Hub, work: impl FnOnce(UploadFolder) -> HttpResult<Value> + Send + 'static) -> HttpResult {
    let folder = hub.upload_folder()?;
    let _lock = hub.folder_lock.lock().await;
    ok(&tokio::task::spawn_blocking(|| work(folder)).await??)
}

async fn change(hub: &Hub, work: impl FnOnce(UploadFolder) -> HttpResult<()> + Send + 'static) -> HttpResult {
    in_folder(hub, |folder| work(folder).map(|()| json!({}))).await
}

async fn act(hub: &Hub, name: String) -> HttpResult {
    if matches!(name.as_str(), "quit" | "open") {
        Err(refusal(StatusCode::FORBIDDEN, "that can only be done at the screen"))
    } else if CONTROLS.iter().any(|control| control.name == name) {
        hub.ask(Question::Act(name)).await?;
        done()
    } else {
        Err(refusal(StatusCode::NOT_FOUND, "there is no such action"))
    }
}

async fn preview(hub: &Hub, subject: Preview) -> HttpResult {
    let scratch = tempfile::tempdir()?;
    let file = match subject {
        Preview::File(name) => hub.upload_folder()?.resolve(&name)?,
        Preview::Text(text) => {
            let file = scratch.path().join("notice.md");
            std::fs::write(&file, text)?;
            file
        }
    };
    let language = hub.style.borrow().language.clone();
    let pack = hub.pack.borrow().clone();
    let _lock = hub.folder_lock.lock().await;
    Ok(with_body("image/png", commands::preview(&file, &language, pack).await?))
}

async fn set_clock(hub: &Hub, PhoneClock { seconds, zone }: PhoneClock) -> HttpResult {
    /// From 2020 to 2200.
    const PLAUSIBLE: std::ops::Range<i64> = 1_577_836_800..7_258_118_400;
    if !PLAUSIBLE.contains(&seconds) {
        return Err(refusal(StatusCode::UNPROCESSABLE_ENTITY, "that time cannot be right"));
    }
    hub.ask(Question::SetClock(seconds)).await?;
    match zone.filter(|zone| jiff::tz::TimeZone::get(zone).is_ok() && hub.upload_folder().is_ok()) {
        Some(zone) => change(hub, |folder| Items::open(folder)?.set_own("timezone", zone.into())).await,
        None => done(),
    }
}
