//! A panic in one item costs that item, not the show.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

thread_local! {
    /// While this thread contains its panics: what the latest one said.
    static CAUGHT: Cell<Option<String>> = const { Cell::new(None) };
}

/// Runs `work`, and turns a panic into its message and place. Nothing is printed, since an item
/// that fails on every pass would fill the log.
pub fn contained<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: std::sync::Once = std::sync::Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match CAUGHT.take() {
            Some(_) => CAUGHT.set(Some(panic.to_string())),
            None => usual(panic),
        }));
    });
    let outer = CAUGHT.replace(Some(String::new()));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    let message = CAUGHT.replace(outer).unwrap_or_default();
    outcome.map_err(|_| message)
}
