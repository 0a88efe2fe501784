//! A value that the server's tasks share.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A request that panics costs only itself, so the lock stays usable after one.
#[derive(Default)]
pub struct Shared<T>(Mutex<T>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Shared<T> {
        Shared(Mutex::new(value))
    }

    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
