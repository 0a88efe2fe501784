//! The organiser's routes for the players in the records.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, put};
use serde_json::json;

use super::hub::Hub;
use super::message::{ShowAnswer, ShowQuestion};
use super::request::{JsonBody, Name};
use super::response::{HttpResult, done, ok, refusal, unprocessable};
use crate::show::records::{MAX_NAME_LENGTH, PlayerId, PlayerRow, RecordEdit};
use crate::text::printable;

pub fn router() -> Router<Arc<Hub>> {
    Router::new().route("/records", get(list)).route("/records/{id}", put(rename).delete(remove).post(restore))
}

async fn players(hub: &Hub) -> HttpResult<Vec<PlayerRow>> {
    Ok(if let ShowAnswer::Players(rows) = hub.ask(ShowQuestion::Players).await?.message { rows } else { Vec::new() })
}

async fn known_player(hub: &Hub, id: &str) -> HttpResult<PlayerId> {
    let known = players(hub).await?.into_iter().map(|row| row.id).find(|known| id.parse() == Ok(known.0));
    known.ok_or_else(|| refusal(StatusCode::NOT_FOUND, "there is no such player"))
}

async fn list(State(hub): State<Arc<Hub>>) -> HttpResult {
    ok(&json!(players(&hub).await?))
}

async fn rename(State(hub): State<Arc<Hub>>, Name(id): Name, JsonBody(name): JsonBody<String>) -> HttpResult {
    if name.trim().chars().count() > MAX_NAME_LENGTH {
        let why = format!("the name is over the limit of {MAX_NAME_LENGTH} characters");
        return Err(unprocessable(why));
    }
    hub.ask(ShowQuestion::EditRecords(RecordEdit::Rename(known_player(&hub, &id).await?, printable(&name)))).await?;
    done()
}

async fn remove(State(hub): State<Arc<Hub>>, Name(id): Name) -> HttpResult {
    hub.ask(ShowQuestion::EditRecords(RecordEdit::Remove(known_player(&hub, &id).await?))).await?;
    done()
}

/// Undoes a removal.
async fn restore(State(hub): State<Arc<Hub>>, Name(id): Name) -> HttpResult {
    if let Ok(number) = id.parse() {
        hub.ask(ShowQuestion::EditRecords(RecordEdit::Restore(PlayerId(number)))).await?;
    }
    known_player(&hub, &id).await?;
    done()
}
