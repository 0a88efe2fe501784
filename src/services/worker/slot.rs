//! The right to run a worker. Only one task has it at a time, so that the memory of two never adds up.

use std::io::{self, PipeReader, PipeWriter};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::platform::Waker;

/// While the slot is taken, it holds the means to wait for it.
#[derive(Clone, Default)]
pub struct WorkerSlot(Arc<Mutex<Option<Ticket>>>);

/// Dropping it frees the slot.
pub struct Permit {
    slot: WorkerSlot,
    /// Its closing wakes all who hold a ticket, on whichever thread they are.
    _pipe: PipeWriter,
}

#[derive(Clone)]
pub struct Ticket(
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "nothing polls it"))] Arc<PipeReader>,
);

pub enum Claim {
    Granted(Permit),
    Taken(Ticket),
}

impl WorkerSlot {
    pub fn claim(&self) -> io::Result<Claim> {
        let mut ticket = self.ticket();
        if let Some(ticket) = &*ticket {
            return Ok(Claim::Taken(ticket.clone()));
        }
        let (reader, writer) = io::pipe()?;
        *ticket = Some(Ticket(Arc::new(reader)));
        Ok(Claim::Granted(Permit { slot: self.clone(), _pipe: writer }))
    }

    fn ticket(&self) -> MutexGuard<'_, Option<Ticket>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        *self.slot.ticket() = None;
    }
}

impl Ticket {
    /// It fires once the slot is worth claiming again.
    pub fn waker(&self) -> Option<Waker<'_>> {
        #[cfg(target_os = "linux")]
        return Some(std::os::fd::AsFd::as_fd(&*self.0));
        #[cfg(not(target_os = "linux"))]
        None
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
        let permit = slot.claim().unwrap();
        let Claim::Taken(ticket) = slot.clone().claim().unwrap() else { panic!("two have the slot") };
        assert!(sleep(ticket.waker().as_slice(), Duration::ZERO));
        drop(permit);
        assert!(!sleep(ticket.waker().as_slice(), Duration::from_secs(300)));
        assert!(matches!(slot.claim().unwrap(), Claim::Granted(_)));
    }
}
