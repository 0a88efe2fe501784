//! The routes that need the password.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Query, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post, put};
use axum::{Extension, Router};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::editor::FolderEditor;
use super::fields::ListPart;
use super::guard::is_same_secret;
use super::hub::Hub;
use super::items::Edit;
use super::message::{ShowAnswer, ShowQuestion};
use super::pool::PoolPlace;
use super::preview::{self, Thumbnails};
use super::request::{JsonBody, Name, Switches};
use super::response::{HttpRefusal, HttpResult, done, ok, refusal, unprocessable, with_body};
use super::shared::Shared;
use super::{records, upload};
use crate::services::store::uploads::BinNote;
use crate::show::control::control_named;

/// The rest of a body is read for so long after its request has been dealt with.
const MAX_DRAIN_TIME: Duration = Duration::from_millis(500);
/// The status waits so long for the disk, and then goes without its free space.
const MAX_STATUS_DISK_TIME: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
struct PhoneClock {
    /// The time is in seconds since 1970.
    seconds: i64,
}

/// Its paths are those after `/api`.
pub fn router(hub: &Arc<Hub>) -> Router<Arc<Hub>> {
    let file = put(upload::put).delete(remove_file);
    let folder_routes = Router::new()
        // A file's route with no name is refused as a bad name, which tells a script more than a 404 would.
        .route("/files", file.clone().get(files))
        .route("/files/", file.clone().get(files))
        .route("/files/{*name}", file)
        .route("/names", post(upload::try_name))
        .route("/items", get(items).post(edit))
        .route("/undo/{number}", post(undo))
        .route("/bin", get(bin).delete(empty_bin))
        .route("/bin/{number}", post(restore))
        .route("/settings/{name}", put(set_switch))
        .route("/preview", post(preview::post).layer(Extension(Arc::<Thumbnails>::default())))
        .with_state(Arc::new(FolderEditor::new(Arc::clone(hub))));
    Router::new()
        .route("/status", get(status))
        .route("/screen", get(screen))
        .route("/actions/{name}", post(act))
        .route("/clock", post(set_clock))
        .merge(records::router())
        .merge(folder_routes)
        .method_not_allowed_fallback(async || no_route())
        .fallback(async || no_route())
        .layer(from_fn_with_state(Arc::clone(hub), admit))
}

fn no_route() -> HttpRefusal {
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

async fn apply(editor: &FolderEditor, edit: Edit) -> HttpResult {
    ok(&editor.change(|items| items.apply(edit)).await?)
}

async fn status(State(hub): State<Arc<Hub>>) -> HttpResult {
    let ShowAnswer::Status(mut status) = hub.ask(ShowQuestion::Status).await?.message else { return Err(no_route()) };
    let free_bytes = timeout(MAX_STATUS_DISK_TIME, hub.storage.look(|folder| Ok(folder.free_bytes()?))).await;
    status["free_bytes"] = json!(free_bytes.ok().and_then(Result::ok));
    status["style"] = json!(crate::text::hash(&*hub.style.lock()).to_string());
    ok(&status)
}

async fn screen(State(hub): State<Arc<Hub>>) -> HttpResult {
    Ok(with_body("image/png", hub.screen().await?))
}

async fn act(State(hub): State<Arc<Hub>>, Name(name): Name) -> HttpResult {
    if matches!(name.as_str(), "quit" | "open") {
        Err(refusal(StatusCode::FORBIDDEN, "that can only be done at the screen"))
    } else if control_named(&name).is_some() {
        hub.ask(ShowQuestion::Act(name)).await?;
        done()
    } else {
        Err(refusal(StatusCode::NOT_FOUND, "there is no such action"))
    }
}

async fn files(State(editor): State<Arc<FolderEditor>>) -> HttpResult {
    let mut names = editor.hub.storage.in_folder(|folder| Ok(folder.names())).await?;
    names.sort_by(|one, other| natord::compare_ignore_case(one, other));
    ok(&names.into())
}

async fn remove_file(
    State(editor): State<Arc<FolderEditor>>,
    Name(name): Name,
    Query(switches): Query<Switches>,
) -> HttpResult {
    let for_good = switches.is_on("for_good");
    apply(&editor, Edit::RemoveFile { name, for_good }).await
}

async fn items(State(editor): State<Arc<FolderEditor>>) -> HttpResult {
    let items = editor.items().await?;
    ok(&editor.hub.storage.look(|_| Ok(items.into_json())).await?)
}

async fn edit(State(editor): State<Arc<FolderEditor>>, JsonBody(edit): JsonBody<Edit>) -> HttpResult {
    apply(&editor, edit).await
}

async fn undo(State(editor): State<Arc<FolderEditor>>, Name(number): Name) -> HttpResult {
    editor.undo(number.parse().map_err(|_| no_route())?).await?;
    done()
}

async fn bin(State(editor): State<Arc<FolderEditor>>) -> HttpResult {
    let entry = |(number, note): (u32, BinNote)| {
        let was_replaced = !note.was_deleted && note.items.is_empty();
        json!({ "number": number, "label": note.label, "was_replaced": was_replaced })
    };
    let notes = editor.hub.storage.in_folder(|folder| Ok(folder.bin())).await?;
    ok(&Value::Array(notes.into_iter().map(entry).collect()))
}

async fn empty_bin(State(editor): State<Arc<FolderEditor>>) -> HttpResult {
    editor.hub.storage.in_folder(|folder| Ok(folder.empty_bin()?)).await?;
    done()
}

async fn restore(State(editor): State<Arc<FolderEditor>>, Name(number): Name) -> HttpResult {
    apply(&editor, Edit::Restore(number.parse().map_err(|_| no_route())?)).await
}

async fn set_switch(
    State(editor): State<Arc<FolderEditor>>,
    Name(key): Name,
    is_on: HttpResult<JsonBody<bool>>,
) -> HttpResult {
    if !ListPart::Head.is_switch(&key) {
        return Err(no_route());
    }
    let JsonBody(is_on) = is_on?;
    apply(&editor, Edit::Settings([(key, is_on.to_string())].into())).await
}

async fn set_clock(State(hub): State<Arc<Hub>>, JsonBody(clock): JsonBody<PhoneClock>) -> HttpResult {
    /// These are the years from 2020 to 2200.
    const PLAUSIBLE: std::ops::Range<i64> = 1_577_836_800..7_258_118_400;
    if !PLAUSIBLE.contains(&clock.seconds) {
        return Err(unprocessable("that time cannot be right"));
    }
    hub.ask(ShowQuestion::SetClock(clock.seconds)).await?;
    done()
}
