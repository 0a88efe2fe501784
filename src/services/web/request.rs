//! The parts of a request that handlers take. Unlike axum's own extractors, they refuse in JSON.

use std::collections::HashMap;
use std::time::Duration;

use axum::RequestPartsExt;
use axum::body::to_bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::response::{HttpRefusal, HttpResult, refusal};

const MAX_JSON_KIB: usize = 64;
const MAX_JSON_TIME: Duration = Duration::from_secs(10);

/// The one parameter of a route's path. It is empty if the route has none.
pub struct Name(pub String);

impl<S: Sync> FromRequestParts<S> for Name {
    type Rejection = HttpRefusal;

    async fn from_request_parts(head: &mut Parts, _: &S) -> HttpResult<Name> {
        let name = head.extract::<Option<Path<String>>>().await;
        let name = name.map_err(|_| refusal(StatusCode::BAD_REQUEST, "the name is not UTF-8"))?;
        Ok(Name(name.map(|Path(name)| name).unwrap_or_default()))
    }
}

/// A body of JSON. Its `Content-Type` is not looked at, since scripts seldom set it.
pub struct JsonBody<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for JsonBody<T> {
    type Rejection = HttpRefusal;

    async fn from_request(request: Request, _: &S) -> HttpResult<JsonBody<T>> {
        let bytes = timeout(MAX_JSON_TIME, to_bytes(request.into_body(), MAX_JSON_KIB << 10))
            .await
            .map_err(|_| refusal(StatusCode::REQUEST_TIMEOUT, "the request has stalled"))?
            .map_err(|_| {
                refusal(StatusCode::PAYLOAD_TOO_LARGE, format!("it is over the limit of {MAX_JSON_KIB} KiB"))
            })?;
        let not_understood = |_| refusal(StatusCode::BAD_REQUEST, "the request is not the JSON that this route takes");
        serde_json::from_slice(&bytes).map(JsonBody).map_err(not_understood)
    }
}

/// The parameters after the `?` of a request.
#[derive(serde::Deserialize)]
#[serde(transparent)]
pub struct Switches(HashMap<String, String>);

impl Switches {
    pub fn is_on(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(|value| value == "true")
    }
}
