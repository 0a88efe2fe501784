//! Which request leads where, and the routes that need no password.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode};
use axum::middleware::{map_request, map_response};
use axum::routing::get;
use serde_json::json;

use super::hub::Hub;
use super::request::Name;
use super::response::{HttpRefusal, HttpResult, add_safety_headers, ok, refusal, with_body};
use super::{assets, guard, line, organiser};
use crate::chess::kungfu::Piece;

/// Each request must carry its connection's [`PoolPlace`](super::pool::PoolPlace) as an extension.
pub fn router(hub: Arc<Hub>) -> Router {
    let mut router = Router::new();
    for &(path, content_type, text) in assets::FILES {
        router = router.route(path, get(async move || with_body(content_type, text)));
    }
    router
        .merge(line::router())
        .route("/style.json", get(style))
        .route("/art/{name}", get(sprite))
        .method_not_allowed_fallback(no_page)
        .fallback(no_page)
        .nest("/api", organiser::router(&hub))
        .layer(map_request(async |request: Request| guard::check_site(request.headers()).map(|()| request)))
        .layer(map_response(add_safety_headers))
        .with_state(hub)
}

async fn style(State(hub): State<Arc<Hub>>) -> HttpResult {
    ok(&json!(*hub.style.lock()))
}

async fn sprite(State(hub): State<Arc<Hub>>, Name(file): Name) -> HttpResult {
    let is_sprite = |name: &&str| {
        matches!(*name, "light" | "dark") || Piece::from_name(name).is_some_and(|piece| piece.to_string() == *name)
    };
    match file.strip_suffix(".png").filter(is_sprite) {
        Some(name) => Ok(with_body("image/png", hub.sprite(name).await?)),
        None => Err(no_page(Method::GET).await),
    }
}

async fn no_page(method: Method) -> HttpRefusal {
    match method {
        Method::GET | Method::HEAD => refusal(StatusCode::NOT_FOUND, "there is no such page"),
        _ => refusal(StatusCode::METHOD_NOT_ALLOWED, "that can only be fetched"),
    }
}
