//! A panic in one item costs that item, not the show.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use crate::text::Unplayable;

thread_local! {
    /// While this thread contains its panics, this holds what the latest one said.
    static CAUGHT: Cell<Option<String>> = const { Cell::new(None) };
}

/// What a panic said, and where.
#[derive(Debug)]
pub struct Panic(String);

impl From<Panic> for Unplayable {
    fn from(Panic(message): Panic) -> Unplayable {
        Unplayable::new(format!("chessreel failed on it, which is a bug: {message}"))
    }
}

/// Runs `work`, and turns a panic into an error. Nothing is printed, since an item
/// that fails on every pass would fill the log.
pub fn contained<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    static HOOK: std::sync::Once = std::sync::Once::new();
    HOOK.call_once(|| {
        let default = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match CAUGHT.take() {
            Some(_) => CAUGHT.set(Some(panic.to_string())),
            None => default(panic),
        }));
    });
    let outer = CAUGHT.replace(Some(String::new()));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    let message = CAUGHT.replace(outer).unwrap_or_default();
    outcome.map_err(|_| Panic(message))
}
