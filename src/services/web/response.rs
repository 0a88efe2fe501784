//! Answers to requests, and refusals as JSON with a `message`.

use std::io;

use axum::body::Body;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::services::store::uploads::is_out_of_room;

pub type HttpResult<T = Response> = Result<T, HttpRefusal>;

/// The pages load nothing from elsewhere, run no inline script, and cannot be framed.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; \
    connect-src 'self' ws:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

#[derive(Debug)]
pub struct HttpRefusal {
    pub status: StatusCode,
    pub message: String,
    pub problems: Vec<Value>,
    /// The id of the message that the page shows in its own language, if there is one.
    pub id: Option<String>,
}

impl HttpRefusal {
    pub fn with_id(self, id: impl Into<String>) -> HttpRefusal {
        HttpRefusal { id: Some(id.into()), ..self }
    }
}

pub fn refusal(status: StatusCode, message: impl ToString) -> HttpRefusal {
    HttpRefusal { status, message: message.to_string(), problems: Vec::new(), id: None }
}

/// Refuses a request that is understood, but whose content will not do.
pub fn unprocessable(message: impl ToString) -> HttpRefusal {
    refusal(StatusCode::UNPROCESSABLE_ENTITY, message)
}

/// Refuses a request that the folder, as it is now, stands in the way of.
pub fn conflict(message: impl ToString) -> HttpRefusal {
    refusal(StatusCode::CONFLICT, message)
}

pub fn no_answer() -> HttpRefusal {
    refusal(StatusCode::SERVICE_UNAVAILABLE, "the screen does not answer")
}

impl From<io::Error> for HttpRefusal {
    fn from(error: io::Error) -> HttpRefusal {
        if is_out_of_room(&error) {
            let why = "the disk is full; empty the bin, or delete a file for good";
            return refusal(StatusCode::PAYLOAD_TOO_LARGE, why).with_id("web-disk-full");
        }
        let status = match error.kind() {
            io::ErrorKind::NotFound => StatusCode::NOT_FOUND,
            io::ErrorKind::AlreadyExists => StatusCode::CONFLICT,
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidFilename => StatusCode::BAD_REQUEST,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        refusal(status, error)
    }
}

impl From<tokio::task::JoinError> for HttpRefusal {
    fn from(error: tokio::task::JoinError) -> HttpRefusal {
        refusal(StatusCode::INTERNAL_SERVER_ERROR, error)
    }
}

impl IntoResponse for HttpRefusal {
    fn into_response(self) -> Response {
        let body = json!({ "message": self.message, "problems": self.problems, "id": self.id });
        let mut response = with_json(self.status, &body);
        if self.status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

pub async fn add_safety_headers(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

pub fn with_body(content_type: &'static str, body: impl Into<Body>) -> Response {
    ([(header::CONTENT_TYPE, content_type)], body.into()).into_response()
}

pub fn with_json(status: StatusCode, value: &Value) -> Response {
    let escaped = crate::text::safe_json(value.to_string()).replace('<', "\\u003c");
    (status, with_body("application/json", escaped)).into_response()
}

pub fn ok(value: &Value) -> HttpResult {
    Ok(with_json(StatusCode::OK, value))
}

pub fn done() -> HttpResult {
    ok(&json!({}))
}
