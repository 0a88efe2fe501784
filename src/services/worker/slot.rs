//! The right to run a worker. Only one task has it at a time, so that the memory of two never adds up.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::platform::{Bell, Waker};

/// While the slot is taken, it holds the means to wait for it.
#[derive(Clone, Default)]
pub struct WorkerSlot(Arc<Mutex<Option<Ticket>>>);

/// Dropping it frees the slot.
pub struct Permit(WorkerSlot);

#[derive(Clone)]
pub struct Ticket(Bell);

pub enum Claim {
    Granted(Permit),
    Taken(Ticket),
}

impl WorkerSlot {
    pub fn claim(&self) -> Claim {
        let mut ticket = self.ticket();
        if let Some(ticket) = &*ticket {
            return Claim::Taken(ticket.clone());
        }
        *ticket = Some(Ticket(Bell::new()));
        Claim::Granted(Permit(self.clone()))
    }

    fn ticket(&self) -> MutexGuard<'_, Option<Ticket>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        if let Some(Ticket(bell)) = self.0.ticket().take() {
            bell.ring();
        }
    }
}

impl Ticket {
    /// It fires once the slot is worth claiming again.
    pub fn waker(&self) -> Option<Waker<'_>> {
        self.0.waker()
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::platform::sleep;

    #[test]
    fn whoever_finds_it_taken_is_woken_when_it_is_free() {
        let slot = WorkerSlot::default();
        let permit = slot.claim();
        let Claim::Taken(ticket) = slot.clone().claim() else { panic!("two have the slot") };
        assert!(sleep(ticket.waker().as_slice(), Duration::ZERO));
        drop(permit);
        assert!(!sleep(ticket.waker().as_slice(), Duration::from_secs(300)));
        assert!(matches!(slot.claim(), Claim::Granted(_)));
    }
}
